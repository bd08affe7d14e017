import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const INDEX_DIRECTORY = ".tokensave";
export const DATABASE = "tokensave.db";

/** The nearest directory at or above `cwd` that has an index, without leaving the git work tree. */
export function findRoot(cwd: string): string | undefined {
	const stop = nearest(cwd, (directory) => hasIndex(directory) || isWorkTree(directory));
	return stop !== undefined && hasIndex(stop) ? stop : undefined;
}

export function findWorkTree(cwd: string): string | undefined {
	return nearest(cwd, isWorkTree);
}

/** The directory alone proves nothing: TokenSave keeps its own settings in `~/.tokensave`. */
export function hasIndex(directory: string): boolean {
	return existsSync(indexPath(directory, DATABASE));
}

export function indexPath(root: string, name = ""): string {
	return join(root, INDEX_DIRECTORY, name);
}

export function isWorkTree(directory: string): boolean {
	return existsSync(join(directory, ".git"));
}

function nearest(start: string, matches: (directory: string) => boolean): string | undefined {
	for (let directory = resolve(start); ; directory = dirname(directory)) {
		if (matches(directory)) return directory;
		if (directory === dirname(directory)) return undefined;
	}
}
