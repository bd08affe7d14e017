import { hash } from "node:crypto";
import { type Dirent, readdirSync } from "node:fs";
import { extname } from "node:path";
import { attempt, fileState, marksOf, readText, stat, writeCache } from "./files.ts";
import { INDEX_DIRECTORY, indexPath } from "./project.ts";
import { mapInSlices } from "./slices.ts";

/** Each directory of a project that is not ignored, by its path from the root: `.`, `./src` and so on. */
export type Listing = Map<string, Directory>;

interface Directory {
	/** Its own state and that of the rules. While this holds, so do its entries. Empty where it must be read again. */
	key: string;
	/** Whether it has a `.gitignore`, which may well ignore itself. */
	hasRules: boolean;
	files: string[];
	directories: string[];
}

/** What to leave out of a listing. */
export interface Filter {
	extensions: string[];
	/** The files of ignore rules that lie outside the project. */
	ruleFiles: string[];
	findIgnored(paths: string[]): Promise<Set<string> | undefined>;
}

interface Place {
	path: string;
	/** The state of the rules that apply. */
	rules: string;
}

const CACHE = "pi-tokensave.listing";
const RULES = ".gitignore";
/** A file system's clock may be this coarse, so a directory that changed so lately may change again unmarked. */
const TICK_MS = 2000;

/**
 * Lists the project, reading only the directories that have changed since `known`: an entry cannot come or go without
 * moving its directory's times. Undefined when git cannot tell what it ignores.
 */
export async function relist(root: string, known: Listing, filter: Filter): Promise<Listing | undefined> {
	const listing: Listing = new Map();
	const rulesIn = ({ path, rules }: Place, hasRules: boolean): string =>
		hasRules ? digest([rules, fileState(`${root}/${path}/${RULES}`)]) : rules;
	const isWanted = (entry: Dirent): boolean =>
		![".git", INDEX_DIRECTORY].includes(entry.name) &&
		!(entry.isFile() && filter.extensions.includes(extname(entry.name).slice(1)));

	function visit(place: Place): Place & { directory: Directory } {
		const { path } = place;
		const stats = stat(`${root}/${path}`);
		const state = marksOf(stats).join(":");
		const old = known.get(path);
		if (old) {
			const rules = rulesIn(place, old.hasRules);
			if (old.key === state + rules) return { path, rules, directory: old };
		}
		const entries = attempt(() => readdirSync(`${root}/${path}`, { withFileTypes: true }).filter(isWanted));
		const paths = (isDirectory: boolean): string[] =>
			(entries ?? []).filter((entry) => entry.isDirectory() === isDirectory).map(({ name }) => `${path}/${name}`);
		const hasRules = entries?.some(({ name }) => name === RULES) ?? false;
		const rules = rulesIn(place, hasRules);
		const key = entries && stats && Math.abs(Date.now() - stats.ctimeMs) > TICK_MS ? state + rules : "";
		return { path, rules, directory: { key, hasRules, files: paths(false), directories: paths(true) } };
	}

	// A level at a time, so that one run of git serves it and no ignored directory is entered.
	let level = [{ path: ".", rules: digest([...filter.extensions, ...filter.ruleFiles.map(fileState)]) }];
	while (level.length > 0) {
		const visited = await mapInSlices(level, visit);
		const read = visited.filter(({ path, directory }) => directory !== known.get(path)).map((one) => one.directory);
		const ignored = await filter.findIgnored(read.flatMap(({ files, directories }) => [...files, ...directories]));
		if (!ignored) return undefined;
		for (const directory of read) {
			directory.files = directory.files.filter((path) => !ignored.has(path));
			directory.directories = directory.directories.filter((path) => !ignored.has(path));
		}
		for (const { path, directory } of visited) listing.set(path, directory);
		level = visited.flatMap(({ rules, directory }) => directory.directories.map((path) => ({ path, rules })));
	}
	return listing;
}

/** It needs no checking: a directory's entries are used only under a key that holds its inode and change time. */
export function loadListing(root: string): Listing {
	return attempt((): Listing => new Map(JSON.parse(readText(indexPath(root, CACHE)) ?? "[]"))) ?? new Map();
}

/** Spares the next Pi a walk of the whole project. */
export function saveListing(root: string, listing: Listing): void {
	writeCache(indexPath(root, CACHE), JSON.stringify([...listing]));
}

function digest(parts: string[]): string {
	return ` ${hash("sha1", parts.join(), "base64url")}`;
}
