// Picks the definitions to start a task from, and finds what they call and are called by.

import { forEachInSlices } from "../files/slices.ts";
import type { Call, CodeIndex } from "../freshness/code-index.ts";
import { isTestFile } from "../languages.ts";
import { type Definition, isCallable } from "./definition.ts";
import { stemOf } from "./imports/style.ts";
import { type Passage, SURE_MESSAGE } from "./rank/passages.ts";
import { type Ranking, rank } from "./rank/rank.ts";
import { findCallees, type Relative } from "./relatives.ts";
import { isDistinctive } from "./uses/standard-names.ts";

export interface TaskContext {
	ranking: Ranking;
	/** The passages whose source is worth showing, best first. */
	entries: Passage[];
	/** For the entries that are functions. */
	links: Links[];
	/** During a sync, or if a file has changed since the last one, the graph lacks some calls. */
	lacksCalls: boolean;
}

export interface Links {
	definition: Definition;
	callees: Relative[];
	/** One call for each caller, with tests last. */
	callers: Call[];
}

const MAX_ENTRIES = 3;

export async function findContext(index: CodeIndex, task: string, path: string): Promise<TaskContext> {
	const ranking = await rank(index, task, path);
	const entries = ranking.isWeak ? [] : bestPassages(ranking);
	const functions = entries.flatMap(({ definition }) => (definition && isCallable(definition) ? definition : []));
	const links = functions.map(async (definition): Promise<Links> => {
		const siblings = ranking.files.find(({ file }) => file === definition.file)?.definitions ?? [];
		const [{ callees }, callers] = await Promise.all([
			findCallees(index, definition, siblings),
			findCallers(index, definition),
		]);
		return { definition, callees, callers };
	});
	return {
		ranking,
		entries,
		links: await Promise.all(links),
		lacksCalls: links.length > 0 && !index.graph?.isUpToDate,
	};
}

/** A file that is far ahead of the next may give all of them. */
function bestPassages({ files }: Ranking): Passage[] {
	return files
		.slice(0, MAX_ENTRIES)
		.flatMap(({ passages, share }) =>
			worthReading(passages)
				.slice(0, MAX_ENTRIES)
				.map((passage, at) => ({ passage, merit: share / (1 + at / 2) })),
		)
		.sort((a, b) => b.merit - a.merit)
		.slice(0, MAX_ENTRIES)
		.map(({ passage }) => passage);
}

/** Lines outside any definition are mostly imports, so they count only if they hold a message or nothing else matches. */
export function worthReading(passages: Passage[]): Passage[] {
	const kept = passages.filter(({ definition, message }) => definition !== undefined || message >= SURE_MESSAGE);
	return kept.length > 0 ? kept : passages;
}

/** The graph goes by name alone, so a call to a common name counts only in a file that names its class or module. */
async function findCallers(index: CodeIndex, definition: Definition): Promise<Call[]> {
	const calls = (await index.graph?.callers(definition)) ?? [];
	const home = definition.owners.at(-1) ?? stemOf(definition.file);
	const isLikely = (file: string): boolean =>
		file === definition.file ||
		isDistinctive(definition.name) ||
		(index.files.lines(file) ?? []).some((line) => line.includes(home));
	const callers: Call[] = [];
	const byFile = Map.groupBy(calls, ({ file }) => file);
	await forEachInSlices(byFile, index.signal, ([file, inFile]) => {
		if (!index.files.isPrintable(file) || !isLikely(file)) return;
		callers.push(...inFile.filter((call, at) => inFile.findIndex(({ caller }) => caller === call.caller) === at));
	});
	return callers.sort((a, b) => Number(isTestFile(a.file)) - Number(isTestFile(b.file)));
}
