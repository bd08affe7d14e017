import { existsSync, readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";

export const INDEX_DIRECTORY = ".tokensave";
export const DATABASE = "tokensave.db";
/** For each level of a search below a directory, which must not hold Pi up. */
const MAX_DIRECTORIES = 500;

/** The nearest directory at or above `cwd` that has an index, without leaving the git work tree. */
export function findRoot(cwd: string): string | undefined {
	const stop = upwardsFrom(cwd).find((directory) => hasIndex(directory) || isWorkTree(directory));
	return stop !== undefined && hasIndex(stop) ? stop : undefined;
}

/** The indexed projects in the first two levels of directories below `cwd`. */
export function findRootsBelow(cwd: string): string[] {
	const children = subdirectoriesOf(cwd);
	const grandchildren = children.filter((child) => !hasIndex(child)).flatMap(subdirectoriesOf);
	return [...children, ...grandchildren.slice(0, MAX_DIRECTORIES)].filter(hasIndex).sort();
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
function upwardsFrom(start: string): string[] {
	const directory = resolve(start);
	const parent = dirname(directory);
	return parent === directory ? [directory] : [directory, ...upwardsFrom(parent)];
}

/** Undefined for a file that is missing or out of reach. Other processes may remove an index's files at any moment. */
export function statOf(path: string): Stats | undefined {
	return attempt(() => statSync(path, { throwIfNoEntry: false }));
}

export function readText(path: string): string | undefined {
	return attempt(() => new TextDecoder().decode(readFileSync(path)));
}

function subdirectoriesOf(directory: string): string[] {
	return (attempt(() => readdirSync(directory, { withFileTypes: true })) ?? [])
		.filter((entry) => entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules")
		.slice(0, MAX_DIRECTORIES)
		.map(({ name }) => join(directory, name));
}
