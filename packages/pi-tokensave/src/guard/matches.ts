// Finds what a search would have printed, over the files that it would have opened.

import { type Dirent, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { MAX_ANSWER } from "../answers/budget.ts";
import { MAX_FILE_BYTES, NEVER_ENTERED, skipReasonByName } from "../files/kinds.ts";
import type { TextMatch } from "../files/project-files.ts";
import { forEachInSlices } from "../files/slices.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { isCodeFile } from "../languages.ts";
import { statOf } from "../tokensave/project.ts";
import { keeps } from "./filters.ts";
import type { SearchScope } from "./scope.ts";
import type { SymbolSearch } from "./search.ts";

export interface Matches {
	lines: TextMatch[];
	/** For a search of file names, the files and directories that it would list. */
	paths: string[];
	/** How many files that hold no code the search would have opened, and the guard did not. */
	unread: number;
}

/** How many files and directories outside the project's listing are looked at, as in `node_modules`, before giving up. */
const MAX_UNLISTED = 2000;
const MAX_UNLISTED_BYTES = 8 * MAX_FILE_BYTES;

/** Ends the work when an answer could not hold all the code that the search would print. */
class Incomplete extends Error {}

/** Undefined unless the matches are known to be complete, and may be shown. */
export async function findMatches(
	index: CodeIndex,
	search: SymbolSearch,
	scope: SearchScope,
): Promise<Matches | undefined> {
	try {
		const { files, directories } = await listCovered(index, search, scope);
		if (search.kind === "text") return await findLines(index, search, files);
		const named = search.filters.endings.length > 0 ? files : [...files, ...directories];
		return { lines: [], paths: named.filter((path) => search.matcher.test(posix.basename(path))).sort(), unread: 0 };
	} catch (error) {
		if (error instanceof Incomplete) return undefined;
		throw error;
	}
}

async function listCovered(
	{ root, files, signal }: CodeIndex,
	{ coverage, filters }: SymbolSearch,
	scope: SearchScope,
): Promise<{ files: string[]; directories: string[] }> {
	// A hidden file that ignore rules leave in has a dot in its path. Any other hidden one is tracked but ignored.
	const isCovered = ({ path, hidden }: { path: string; hidden: boolean }): boolean =>
		!hidden || (coverage !== "visible" && /(^|\/)\./.test(path));
	const known = new Set([...files.list.filter(isCovered), ...files.skipped].map(({ path }) => path));
	for (const path of known) if (path.includes("/")) known.add(posix.dirname(path));
	const dependencies = new Set(files.skipped.filter(({ reason }) => reason === "dependencies").map(({ path }) => path));
	const readsAll = coverage.startsWith("everything");

	const covered = { files: new Set<string>(), directories: new Set<string>() };
	const queue = scope.directories.map((path) => ({ path, isOpen: readsAll }));
	let unlisted = 0;
	await forEachInSlices(queue, signal, (directory) => {
		// The listing says nothing of a directory that is ignored, and a search that names one reads it.
		if (!directory.isOpen && directory.path !== "" && !known.has(directory.path)) throw new Incomplete();
		for (const entry of readdirSync(join(root, directory.path), { withFileTypes: true })) {
			const path = posix.join(directory.path, entry.name);
			const isKept = keeps(filters, entry.name, entry.isDirectory(), directory.path === scope.start);
			if (entry.isSymbolicLink() && coverage === "everything, through links" && mayLeadToCode(path))
				throw new Incomplete();
			if (!isKept || NEVER_ENTERED.has(entry.name)) continue;
			if (!known.has(path) && !directory.isOpen && !isChosen(entry)) continue;
			if (!known.has(path) && ++unlisted > MAX_UNLISTED) throw new Incomplete();
			covered[entry.isDirectory() ? "directories" : "files"].add(path);
			if (entry.isDirectory()) queue.push({ path, isOpen: directory.isOpen || dependencies.has(path) });
		}
	});
	return { files: [...covered.files], directories: [...covered.directories] };

	function mayLeadToCode(link: string): boolean {
		return isCodeFile(link) || statOf(join(root, link))?.isDirectory() === true;
	}

	/** ripgrep opens a hidden file of a type that it was given, and an ignored one that a glob names. */
	function isChosen(entry: Dirent): boolean {
		return entry.isFile() && (filters.hasGlob || (filters.endings.length > 0 && entry.name.startsWith(".")));
	}
}

async function findLines({ root, files, signal }: CodeIndex, search: SymbolSearch, paths: string[]): Promise<Matches> {
	const name = new RegExp(search.name, search.matcher.flags);
	const lines: TextMatch[] = [];
	let unread = 0;
	let roomLeft = MAX_ANSWER;
	const matchesIn = (file: string, bytes: Buffer): TextMatch[] => {
		if (!(search.loose ? name.test(bytes.toString()) : bytes.includes(search.name))) return [];
		const texts = new TextDecoder().decode(bytes).split(/\r?\n/);
		return texts.flatMap((text, at) => (search.matcher.test(text) ? { file, line: at + 1, text } : []));
	};
	const add = (file: string, bytes: Buffer): void => {
		for (const match of matchesIn(file, bytes)) {
			roomLeft -= match.text.trim().length;
			if (roomLeft < 0) throw new Incomplete();
			lines.push(match);
		}
	};

	const { listed = [], others = [] } = Object.groupBy(paths, (path) => (files.isPrintable(path) ? "listed" : "others"));
	const binaries = await files.scan(
		listed.flatMap((path) => files.get(path) ?? []),
		({ path }, bytes) => add(path, bytes),
	);
	// ripgrep reads UTF-16, which looks binary here.
	if (binaries.some(({ path }) => isCodeFile(path))) throw new Incomplete();

	const skipped = new Set(files.skipped.map(({ path }) => path));
	const folders = files.skipped.filter(({ reason }) => reason === "dependencies").map(({ path }) => `${path}/`);
	let bytesLeft = MAX_UNLISTED_BYTES;
	await forEachInSlices(others, signal, (path) => {
		const stats = lstatSync(join(root, path));
		if (!stats.isFile()) return;
		if (!isCodeFile(path) && search.filters.endings.length === 0) {
			if (skipReasonByName(posix.basename(path)) !== "binary") unread++;
			return;
		}
		bytesLeft -= stats.size;
		if (bytesLeft < 0) throw new Incomplete();
		const bytes = readFileSync(join(root, path));
		const isShowable = (skipped.has(path) || folders.some((folder) => path.startsWith(folder))) && !path.includes("/.");
		if (isShowable) add(path, bytes);
		// No answer may print a hidden or ignored file, so the search itself has to.
		else if (matchesIn(path, bytes).length > 0) throw new Incomplete();
	});
	return { lines, paths: [], unread };
}
