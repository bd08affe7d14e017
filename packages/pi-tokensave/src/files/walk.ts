import { lstatSync, readdirSync } from "node:fs";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { type Rules, rulesAbove, rulesInside, verdictOn, withOwnRules } from "./ignore-rules.ts";
import { MAX_FILE_BYTES, type SkipReason, skipReasonByName } from "./kinds.ts";
import { forEachInSlices } from "./slices.ts";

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

interface Directory {
	/** Empty for the root, and otherwise ending in a slash. */
	path: string;
	hidden: boolean;
	rules: Rules;
}

const NEVER_ENTERED = new Set([".git", ".hg", ".svn", ".jj", ".tokensave"]);
/** A hidden directory that holds one of these is a cache, a virtual environment or another checkout. */
const NOT_SOURCE_MARKERS = ["CACHEDIR.TAG", "pyvenv.cfg", ".git"];

/** Finds every file that no rule ignores. Like ripgrep, it follows no link. */
export async function walk(
	root: string,
	env: NodeJS.ProcessEnv,
	signal: AbortSignal | undefined,
): Promise<{ list: ProjectFile[]; skipped: SkippedFile[] }> {
	const list: ProjectFile[] = [];
	const skipped: SkippedFile[] = [];

	function addFile(path: string, name: string, hidden: boolean): void {
		let reason = skipReasonByName(name);
		if (!reason) {
			const stats = attempt(() => lstatSync(`${root}/${path}`));
			if (!stats) return;
			const { size, mtimeMs, ctimeMs, ino } = stats;
			if (size > MAX_FILE_BYTES) reason = "huge";
			else list.push({ path, hidden, size, mtimeMs, ctimeMs, ino });
		}
		if (reason && !hidden) skipped.push({ path, reason });
	}

	/** One step an entry, so that a directory of many thousands does not hold Pi up. */
	function* visit(directory: Directory): Generator<void> {
		const absolute = `${root}/${directory.path}`;
		const entries = attempt(() => readdirSync(absolute, { withFileTypes: true })) ?? [];
		const has = (name: string): boolean => entries.some((entry) => entry.name === name);
		if (directory.hidden && NOT_SOURCE_MARKERS.some(has)) return;
		const rules = withOwnRules(directory.rules, absolute, has);
		for (const entry of entries) {
			const { name } = entry;
			if (NEVER_ENTERED.has(name) || !(entry.isFile() || entry.isDirectory())) continue;
			const verdict = verdictOn(rules, entry.isFile() ? name : `${name}/`);
			const path = directory.path + name;
			const hidden = directory.hidden || (name.startsWith(".") && verdict !== "included");
			if (verdict === "ignored") continue;
			if (entry.isFile()) addFile(path, name, hidden);
			else if (name !== "node_modules") queue.push({ path: `${path}/`, hidden, rules: rulesInside(rules, name) });
			else if (!hidden) skipped.push({ path, reason: "dependencies" });
			yield;
		}
	}

	const queue: Directory[] = [{ path: "", hidden: false, rules: rulesAbove(root, env) }];
	function* visitAll(): Generator<void> {
		for (const directory of queue) yield* visit(directory);
	}
	await forEachInSlices(visitAll(), signal, () => {});
	return { list, skipped };
}
