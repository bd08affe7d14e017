import type { Query } from "./queries.ts";
import { type IndexedSymbol, toSymbol } from "./symbols.ts";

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
	/** False if any file has changed since the last sync, so that results in it may be missing. */
	isUpToDate: boolean;
	callers(symbol: SymbolPlace): Promise<Call[]>;
	callees(symbol: SymbolPlace): Promise<IndexedSymbol[]>;
	/** What extends or implements a type, at any depth. */
	subtypes(symbol: SymbolPlace): Promise<IndexedSymbol[]>;
	/** The files that use something in this one. */
	dependents(file: string): Promise<string[]>;
	/** The test files within `depth` steps of these files. */
	affectedTests(files: string[], depth: number): Promise<string[]>;
}

interface GraphSource extends Pick<Graph, "covers" | "isUpToDate"> {
	query: Query;
	idOf(symbol: SymbolPlace): Promise<string | undefined>;
}

const MAX_RESULTS = 500;

export function createGraph({ query, idOf, covers, isUpToDate }: GraphSource): Graph {
	return {
		covers,
		isUpToDate,
		async callers(symbol) {
			const node_id = await idOf(symbol);
			const answer = node_id ? await query("callers", { node_id, max_depth: 1, limit: MAX_RESULTS }) : [];
			return (Array.isArray(answer) ? answer : answer.callers)
				.filter(({ file }) => covers(file))
				.flatMap(({ file, name, lines }) => lines.map((line) => ({ file, line, caller: name })));
		},
		async callees(symbol) {
			const node_id = covers(symbol.file) && (await idOf(symbol));
			const answer = node_id ? await query("callees", { node_id, max_depth: 1, limit: MAX_RESULTS }) : [];
			return (Array.isArray(answer) ? answer : answer.callees).filter(({ file }) => covers(file)).map(toSymbol);
		},
		async subtypes(symbol) {
			const node_id = await idOf(symbol);
			return node_id ? readHierarchy(await query("type_hierarchy", { node_id, max_depth: 10 }), covers) : [];
		},
		dependents: async (file) => (await query("file_dependents", { file })).dependents.filter(covers),
		affectedTests: async (files, depth) => (await query("affected", { files, depth })).affected_tests.filter(covers),
	};
}

/**
 * Reads a tree of lines such as `|- extends Child (class) -- src/child.py:10-20`. A type in a changed file may no longer
 * extend its base, so it is left out with all that lies below it. A diamond lists a type more than once.
 */
export function readHierarchy(tree: string, covers: (file: string) => boolean): IndexedSymbol[] {
	const types = new Map<string, IndexedSymbol>();
	let skipBelow = Number.POSITIVE_INFINITY;
	for (const row of tree.matchAll(/^( *)\|- \w+ (.+?) \((\w+)\) -- (.+):(\d+)-(\d+)$/gm)) {
		const [, indent = "", name = "", kind = "", file = "", line, endLine] = row;
		if (indent.length > skipBelow) continue;
		skipBelow = covers(file) ? Number.POSITIVE_INFINITY : indent.length;
		if (covers(file))
			types.set(`${file}:${line}:${name}`, { name, kind, file, line: Number(line), endLine: Number(endLine) });
	}
	return [...types.values()];
}
