import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path, { type PlatformPath } from "node:path";
import { findRoot } from "../client/project.ts";
import { isNotSource } from "./filters.ts";
import type { SymbolSearch } from "./search.ts";

/** The absolute directories that a search covers, or undefined unless every one is source code under `root`. */
export function searchedDirectories(search: SymbolSearch, cwd: string, root: string): string[] | undefined {
	const start = resolveWritten(search.directory, cwd);
	const directories = search.paths.map((written) => sourceDirectory(resolveWritten(written, start), root));
	return directories.every((directory) => directory !== undefined) ? directories : undefined;
}

/** A path as the shell and Pi's tools read it: `~` is home, and on Windows Git Bash's `/c/src` is `C:\src`. */
export function resolveWritten(written: string, from: string, platform: PlatformPath = path, home = homedir()): string {
	const native = platform.sep === "\\" ? written.replace(/^\/([a-z])(?:\/|$)/i, "$1:/") : written;
	return /^~(?:\/|$)/.test(native) ? platform.join(home, native.slice(1)) : platform.resolve(from, native);
}

function sourceDirectory(absolute: string, root: string): string | undefined {
	if (!statSync(absolute, { throwIfNoEntry: false })?.isDirectory()) return undefined;
	const relative = path.relative(realpathSync.native(root), realpathSync.native(absolute));
	// `..` starts with a dot, so a directory outside the root is refused along with the hidden ones.
	if (path.isAbsolute(relative) || relative.split(path.sep).some(isNotSource)) return undefined;
	const directory = path.join(root, relative);
	return findRoot(directory) === root ? directory : undefined;
}
