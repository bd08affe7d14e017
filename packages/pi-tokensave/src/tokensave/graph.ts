import type { Query } from "../client/queries.ts";
import type { IndexedSymbol } from "./symbols.ts";

export type SymbolPlace = Pick<IndexedSymbol, "name" | "file" | "line">;

export interface Call {
	file: string;
	line: number;
	/** The name of the function that makes the call. */
	caller: string;
}

/**
 * What only TokenSave's edges know. They are matched by name and partial, and they say nothing of a file that has
 * changed since the last sync: no result lies in such a file.
 */
export interface Graph {
	/** Whether the edges that start in this file are known. If not, its symbols have no callees here. */
	covers(file: string): boolean;
	callers(symbol: SymbolPlace): Promise<Call[]>;
	callees(symbol: SymbolPlace): Promise<IndexedSymbol[]>;
	/** What extends or implements a type, at any depth. */
	subtypes(symbol: SymbolPlace): Promise<IndexedSymbol[]>;
	/** The files that use something in this one. */
	dependents(file: string): Promise<string[]>;
	/** The test files within `depth` steps of these files. */
	affectedTests(files: string[], depth: number): Promise<string[]>;
}

const MOST_RESULTS = 500;

export function createGraph(query: Query): Graph {
	async function idOf({ name, file, line }: SymbolPlace): Promise<string | undefined> {
		const { matches } = await query("find_exact_symbol", { name, limit: 200 });
		return matches.find((match) => match.file === file && match.line === line)?.id;
	}

	return {
		covers: () => true,
		async callers(symbol) {
			const node_id = await idOf(symbol);
			const answer = node_id ? await query("callers", { node_id, max_depth: 1, limit: MOST_RESULTS }) : [];
			const callers = Array.isArray(answer) ? answer : answer.callers;
			return callers.flatMap(({ file, name, lines }) => lines.map((line) => ({ file, line, caller: name })));
		},
		async callees(symbol) {
			const node_id = await idOf(symbol);
			const answer = node_id ? await query("callees", { node_id, max_depth: 1, limit: MOST_RESULTS }) : [];
			const callees = Array.isArray(answer) ? answer : answer.callees;
			return callees.map(({ name, kind, file, line, end_line }) => ({ name, kind, file, line, endLine: end_line }));
		},
		async subtypes(symbol) {
			const node_id = await idOf(symbol);
			return node_id ? readHierarchy(await query("type_hierarchy", { node_id, max_depth: 10 })) : [];
		},
		dependents: async (file) => (await query("file_dependents", { file })).dependents,
		affectedTests: async (files, depth) => (await query("affected", { files, depth })).affected_tests,
	};
}

/** Reads lines such as `|- extends Child (class) -- src/child.py:10-20`. A diamond lists a type more than once. */
function readHierarchy(tree: string): IndexedSymbol[] {
	const types = new Map<string, IndexedSymbol>();
	for (const row of tree.matchAll(/^ *\|- \w+ (.+?) \((\w+)\) -- (.+):(\d+)-(\d+)$/gm)) {
		const [, name = "", kind = "", file = "", line, endLine] = row;
		types.set(`${file}:${line}:${name}`, { name, kind, file, line: Number(line), endLine: Number(endLine) });
	}
	return [...types.values()];
}
