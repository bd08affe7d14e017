// Picks the definitions to start a task from, and finds what they call and are called by.

import type { Call, CodeIndex, IndexedSymbol } from "../freshness/code-index.ts";
import { isTestFile } from "../languages.ts";
import { type Definition, isCallable } from "./definition.ts";
import type { Passage } from "./rank/passages.ts";
import { type Ranking, rank } from "./rank/rank.ts";

export interface TaskContext {
	ranking: Ranking;
	/** The passages whose source is worth showing. */
	entries: Set<Passage>;
	/** For the entries that are functions. Undefined during a sync. */
	links: Links[] | undefined;
}

export interface Links {
	definition: Definition;
	/** Undefined if the file has changed since the last sync. */
	callees: IndexedSymbol[] | undefined;
	/** One call for each caller, with tests last. */
	callers: Call[];
}

const MAX_ENTRIES = 3;

export async function findContext(index: CodeIndex, task: string, path: string): Promise<TaskContext> {
	const ranking = await rank(index, task, path);
	const entries = ranking.isWeak ? [] : bestPassages(ranking);
	const functions = entries.flatMap(({ definition }) => (definition && isCallable(definition) ? definition : []));
	const { graph } = index;
	if (!graph) return { ranking, entries: new Set(entries), links: functions.length > 0 ? undefined : [] };

	const printable = <Item extends { file: string }>(items: Item[]): Item[] =>
		items.filter(({ file }) => index.files.isPrintable(file));
	const links = functions.map(async (definition): Promise<Links> => {
		const [callees, calls] = await Promise.all([
			graph.covers(definition.file) ? graph.callees(definition) : undefined,
			graph.callers(definition),
		]);
		const byCaller = Map.groupBy(printable(calls), ({ file, caller }) => `${file} ${caller}`);
		const callers = [...byCaller.values()].flatMap((group) => group.slice(0, 1));
		callers.sort((a, b) => Number(isTestFile(a.file)) - Number(isTestFile(b.file)));
		return { definition, callees: callees && printable(callees), callers };
	});
	return { ranking, entries: new Set(entries), links: await Promise.all(links) };
}

/** A file that is far ahead of the next may give all of them. */
function bestPassages({ files }: Ranking): Passage[] {
	return files
		.slice(0, MAX_ENTRIES)
		.flatMap(({ passages, share }) =>
			passages.slice(0, MAX_ENTRIES).map((passage, at) => ({ passage, merit: share / (1 + at / 2) })),
		)
		.sort((a, b) => b.merit - a.merit)
		.slice(0, MAX_ENTRIES)
		.map(({ passage }) => passage);
}
