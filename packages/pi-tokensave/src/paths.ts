import { homedir } from "node:os";
import path, { type PlatformPath } from "node:path";

/** Where a question is asked. TokenSave names files from `root` with forward slashes; the model names them from `cwd`. */
export interface Place {
	root: string;
	cwd: string;
}

/** An indexed file, as Pi's `read` takes it. */
export function showPath({ root, cwd }: Place, file: string, paths: PlatformPath = path): string {
	const shown = paths.relative(cwd, paths.join(root, file)).replaceAll(paths.sep, "/") || ".";
	// Before 1.11, Pi drops a leading `@`.
	return /^[~@]/.test(shown) ? `./${shown}` : shown;
}

/** A path as TokenSave names it: empty for the root itself, and undefined outside the project. */
export function indexedPath({ root, cwd }: Place, given: string, paths: PlatformPath = path): string | undefined {
	const expanded = given.replace(/^~(?=$|[/\\])/, () => homedir());
	const relative = paths.relative(root, paths.resolve(cwd, expanded));
	const segments = relative.split(paths.sep);
	return segments[0] === ".." || paths.isAbsolute(relative) ? undefined : segments.join("/");
}

/** Whether `path` is `scope` or lies in it. The empty scope is the whole project. */
export function isUnder(path: string, scope: string): boolean {
	return scope === "" || path === scope || path.startsWith(`${scope}/`);
}
