import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path, { type PlatformPath } from "node:path";
import { findRoot } from "../tokensave/project.ts";
import { isNotSource } from "./filters.ts";
import type { SymbolSearch } from "./search.ts";

/** Where a search looks, relative to the project. */
export interface SearchScope {
	directories: string[];
	/** The directory that it runs in, if it searches just that. */
	start: string | undefined;
}

/** Undefined unless every directory that the search covers is source code under `root`. */
export function scopeOf(search: SymbolSearch, cwd: string, root: string): SearchScope | undefined {
	const start = resolveWritten(search.directory, cwd);
	const directories = search.paths.map((written) => sourceDirectory(resolveWritten(written, start), root));
	if (!directories.every((directory) => directory !== undefined)) return undefined;
	// What a glob with a slash is relative to depends on the program, unless the search is of the directory that it runs in.
	const isInPlace = search.paths.every((written) => written === "." || written === "./");
	return { directories, start: isInPlace ? directories[0] : undefined };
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
	return findRoot(path.join(root, relative)) === root ? relative.replaceAll(path.sep, "/") : undefined;
}
