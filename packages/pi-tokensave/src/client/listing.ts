import { hash } from "node:crypto";
import { readFileSync, type Stats } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { attempt, COARSEST_TICK_MS, fileState, marksOf, stat, writeCache } from "./files.ts";
import { indexPath, isWorkTree } from "./project.ts";
import type { Reach } from "./reach.ts";
import { mapInSlices } from "./slices.ts";

/** Each directory that is neither ignored nor out of TokenSave's reach. All paths are absolute, ready for `stat`. */
export type Listing = Map<string, Directory>;

interface Directory {
	/** While these two hold, so do its entries. No marks where it must be read again. */
	marks: number[];
	rules: string;
	/** Whether it has a `.gitignore`, which may well ignore itself. */
	hasRules: boolean;
	files: string[];
	directories: string[];
}

/** What to leave out of a listing. */
export interface Filter {
	reach: Reach;
	/** The state of each file of ignore rules that lies outside the project. */
	outerRules: string[];
	findIgnored(paths: string[]): Promise<Set<string> | undefined>;
}

interface Place {
	path: string;
	/** The state of the rules that come from above. */
	rules: string;
}

const CACHE = "pi-tokensave.listing";
const RULES = ".gitignore";

/**
 * Lists the project, reading only the directories that have changed since `known`: an entry cannot come or go without
 * moving its directory's times. Undefined when git cannot tell what it ignores.
 */
export async function relist(root: string, known: Listing, filter: Filter): Promise<Listing | undefined> {
	const listing: Listing = new Map();
	const rulesIn = ({ path, rules }: Place, hasRules = false): string =>
		hasRules ? digest([rules, fileState(join(path, RULES))]) : rules;

	function holds(place: Place, stats: Stats | undefined, old: Directory | undefined): old is Directory {
		const isSame = marksOf(stats).every((mark, at) => mark === old?.marks?.[at]);
		return isSame && old?.rules === rulesIn(place, old?.hasRules);
	}

	function read(place: Place, stats: Stats | undefined): Directory {
		const entries = filter.reach.entries(place.path);
		const paths = (isDirectory: boolean): string[] =>
			(entries ?? []).filter((entry) => entry.isDirectory() === isDirectory).map(({ name }) => join(place.path, name));
		const hasRules = entries?.some(({ name }) => name === RULES) ?? false;
		// A directory that changed within the last tick may change again unmarked.
		const marks = entries && stats && Math.abs(Date.now() - stats.ctimeMs) > COARSEST_TICK_MS ? marksOf(stats) : [];
		// TokenSave obeys an inner repository's excludes, of which git says nothing from out here.
		const excludes = place.path !== root && isWorkTree(place.path) ? [join(place.path, ".git/info/exclude")] : [];
		const files = [...paths(false), ...excludes];
		return { marks, rules: rulesIn(place, hasRules), hasRules, files, directories: paths(true) };
	}

	// A level at a time, so that one run of git serves it and no ignored directory is entered.
	let level = [{ path: root, rules: digest([filter.reach.settings, ...filter.outerRules]) }];
	while (level.length > 0) {
		const unfiltered: Directory[] = [];
		const visited = await mapInSlices(level, (place) => {
			const old = known.get(place.path);
			const stats = stat(place.path);
			const directory = holds(place, stats, old) ? old : read(place, stats);
			if (directory !== old) unfiltered.push(directory);
			listing.set(place.path, directory);
			return directory;
		});
		const ignored = await filter.findIgnored(
			unfiltered.flatMap(({ files, directories }) => [...files, ...directories]),
		);
		if (!ignored) return undefined;
		for (const directory of unfiltered) {
			// TokenSave obeys an `.ignore` even if git ignores it.
			directory.files = directory.files.filter((path) => !ignored.has(path) || basename(path) === ".ignore");
			directory.directories = directory.directories.filter((path) => !ignored.has(path));
		}
		level = [];
		for (const { rules, directories } of visited) for (const path of directories) level.push({ path, rules });
	}
	return listing;
}

/** It needs no checking: a directory's entries are used only while its inode and change time match. */
export function loadListing(root: string): Listing {
	const read = (): Listing => new Map(JSON.parse(gunzipSync(readFileSync(indexPath(root, CACHE))).toString()));
	return attempt(read) ?? new Map();
}

/** Spares the next Pi a walk of the whole project. Compressed, or `grep -r` for any file's name would print it all. */
export function saveListing(root: string, listing: Listing): void {
	writeCache(indexPath(root, CACHE), gzipSync(JSON.stringify([...listing]), { level: 1 }));
}

function digest(parts: string[]): string {
	return hash("sha1", parts.join(), "base64url");
}
