/** Finds every file that no rule ignores. Like ripgrep, it follows no link. */
import { type Dirent, lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import {
	RULE_ENTRIES,
	type Rules,
	readRuleTexts,
	rulesAbove,
	rulesInside,
	verdictOn,
	withRules,
} from "./ignore-rules.ts";
import { MAX_FILE_BYTES, NEVER_ENTERED, type SkipReason, skipReasonByName } from "./kinds.ts";
import { runInSlices } from "./slices.ts";

/** A file that may be text. Its path is relative to the root, with forward slashes. */
export interface ProjectFile {
	path: string;
	/** ripgrep would skip it, so answers may give its path and line numbers but none of its text. */
	hidden: boolean;
	size: number;
	mtimeMs: number;
	ctimeMs: number;
	ino: number;
}

export interface SkippedFile {
	path: string;
	reason: SkipReason;
}

export interface Listing {
	list: ProjectFile[];
	skipped: SkippedFile[];
	/** The outermost ignored files and directories. */
	ignored: string[];
}

interface Directory {
	/** Empty for the root, and otherwise ending in a slash. */
	path: string;
	hidden: boolean;
	inherited: Rules;
	/** As last read. An entry cannot come or go without moving the directory's times. */
	contents?: Contents;
}

interface Contents {
	/** The directory's inode and times. Undefined if it had just changed, and so could change again unmarked. */
	fingerprint: string | undefined;
	ruleEntries: string[];
	/** The text of its own ignore files. */
	rulesKey: string;
	files: { path: string; hidden: boolean }[];
	directories: Directory[];
	skipped: SkippedFile[];
	ignored: string[];
}

/** A file system's clock may be this coarse. */
export const COARSEST_TICK_MS = 2000;
/** A hidden directory that holds one of these is a cache, a virtual environment or another checkout. */
const NOT_SOURCE_MARKERS = new Set(["CACHEDIR.TAG", "pyvenv.cfg", ".git"]);

/** The directories of the project that was walked last. Reading them all again would take three times as long. */
let lastWalk: { key: string; top: Directory } | undefined;

export async function walk(root: string, env: NodeJS.ProcessEnv, signal: AbortSignal | undefined): Promise<Listing> {
	const inherited = rulesAbove(root, env);
	const key = JSON.stringify([root, inherited.map(({ kind, text, prefix }) => [kind, text, prefix])]);
	const top = lastWalk?.key === key ? lastWalk.top : { path: "", hidden: false, inherited };
	const listing: Listing = { list: [], skipped: [], ignored: [] };
	let keepsDirectoryTimes = true;

	function* visitAll(queue: Directory[]): Generator<void> {
		for (const directory of queue) {
			const absolute = `${root}/${directory.path}`;
			const stats = attempt(() => statSync(absolute));
			if (!stats) continue;
			const contents = unchangedContents(directory, absolute, stats) ?? (yield* read(directory, absolute, stats));
			directory.contents = contents;
			for (const { path, hidden } of contents.files) {
				const birth = addFile(listing, root, path, hidden)?.birthtimeMs ?? 0;
				// Some file systems leave a directory's times alone when a file is created in it.
				if (birth > stats.ctimeMs + COARSEST_TICK_MS) keepsDirectoryTimes = false;
				yield;
			}
			for (const file of contents.skipped) listing.skipped.push(file);
			for (const path of contents.ignored) listing.ignored.push(path);
			for (const child of contents.directories) queue.push(child);
			yield;
		}
	}

	await runInSlices(visitAll([top]), signal);
	lastWalk = keepsDirectoryTimes ? { key, top } : undefined;
	return listing;
}

/** Adds a file whose name gave no reason to skip it. */
export function addFile(listing: Listing, root: string, path: string, hidden: boolean): Stats | undefined {
	const stats = attempt(() => lstatSync(`${root}/${path}`));
	if (!stats?.isFile()) return undefined;
	const { size, mtimeMs, ctimeMs, ino } = stats;
	if (size <= MAX_FILE_BYTES) listing.list.push({ path, hidden, size, mtimeMs, ctimeMs, ino });
	else if (!hidden) listing.skipped.push({ path, reason: "huge" });
	return stats;
}

function unchangedContents({ contents }: Directory, absolute: string, stats: Stats): Contents | undefined {
	if (contents?.fingerprint !== fingerprintOf(stats)) return undefined;
	if (contents.ruleEntries.length === 0) return contents;
	return contents.rulesKey === JSON.stringify(readRuleTexts(absolute, contents.ruleEntries)) ? contents : undefined;
}

function* read(directory: Directory, absolute: string, stats: Stats): Generator<void, Contents> {
	const isSettled = Math.abs(Date.now() - stats.ctimeMs) > COARSEST_TICK_MS;
	const entries = attempt(() => readdirSync(absolute, { withFileTypes: true }));
	const ruleEntries = (entries ?? []).map(({ name }) => name).filter((name) => RULE_ENTRIES.has(name));
	const ruleTexts = readRuleTexts(absolute, ruleEntries);
	const contents: Contents = {
		fingerprint: entries && isSettled ? fingerprintOf(stats) : undefined,
		ruleEntries,
		rulesKey: JSON.stringify(ruleTexts),
		files: [],
		directories: [],
		skipped: [],
		ignored: [],
	};
	if (!entries || (directory.hidden && entries.some(({ name }) => NOT_SOURCE_MARKERS.has(name)))) return contents;

	const rules = withRules(directory.inherited, ruleTexts);
	const stillValid = directory.contents?.rulesKey === contents.rulesKey ? directory.contents.directories : [];
	const known = new Map(stillValid.map((child) => [child.path, child]));
	for (const entry of entries) {
		const { name } = entry;
		if (NEVER_ENTERED.has(name) || !(entry.isFile() || entry.isDirectory())) continue;
		const path = directory.path + name;
		const verdict = verdictOn(rules, entry.isFile() ? name : `${name}/`);
		const hidden = directory.hidden || (name.startsWith(".") && verdict !== "included");
		const reason = skipReasonOf(entry);
		if (verdict === "ignored") contents.ignored.push(path);
		else if (reason) {
			if (!hidden) contents.skipped.push({ path, reason });
		} else if (entry.isFile()) contents.files.push({ path, hidden });
		else
			contents.directories.push(
				known.get(`${path}/`) ?? { path: `${path}/`, hidden, inherited: rulesInside(rules, name) },
			);
		yield;
	}
	return contents;
}

function skipReasonOf(entry: Dirent): SkipReason | undefined {
	// Node puts this character in place of bytes that are not UTF-8, and the name then opens nothing.
	if (entry.name.includes("\ufffd")) return "misnamed";
	if (entry.isFile()) return skipReasonByName(entry.name);
	return entry.name === "node_modules" ? "dependencies" : undefined;
}

export function fingerprintOf({ ino, mtimeMs, ctimeMs }: Stats): string {
	return `${ino}:${mtimeMs}:${ctimeMs}`;
}
