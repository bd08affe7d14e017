import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const INDEX_DIRECTORY = ".tokensave";
export const DATABASE = "tokensave.db";

/** The nearest directory at or above `cwd` that has an index, without leaving the git work tree. */
export function findRoot(cwd: string): string | undefined {
	const stop = upwardsFrom(cwd).find((directory) => hasIndex(directory) || isWorkTree(directory));
	return stop !== undefined && hasIndex(stop) ? stop : undefined;
}

export function findWorkTree(cwd: string): string | undefined {
	return upwardsFrom(cwd).find(isWorkTree);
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

/** The directory itself, then each one above it. */
export function upwardsFrom(start: string): string[] {
	const directory = resolve(start);
	const parent = dirname(directory);
	return parent === directory ? [directory] : [directory, ...upwardsFrom(parent)];
}
