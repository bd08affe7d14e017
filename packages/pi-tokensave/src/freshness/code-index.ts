import type { View } from "../client/freshness.ts";
import type { ProjectFiles } from "../files/project-files.ts";
import type { Graph } from "../tokensave/graph.ts";
import type { IndexedSymbol } from "../tokensave/symbols.ts";

export type { Call, Graph, SymbolPlace } from "../tokensave/graph.ts";
export type { IndexedSymbol } from "../tokensave/symbols.ts";

/** A project's symbols, true of its files as they are now. Paths are relative to `root`, with forward slashes. */
export interface CodeIndex extends View {
	root: string;
	signal: AbortSignal;
	files: ProjectFiles;
	/** Every symbol with exactly this name, by file and line. */
	symbolsNamed(name: string): Promise<IndexedSymbol[]>;
	/** The symbols of each file, by line. A file that TokenSave does not parse has an empty list. */
	symbolsIn(files: string[]): Promise<Map<string, IndexedSymbol[]>>;
	/** TokenSave's keyword search, in its own order. `limit` is at most 500. */
	searchSymbols(words: string, limit: number): Promise<IndexedSymbol[]>;
	/** Undefined during a sync, when TokenSave's edges are wrong. */
	graph: Graph | undefined;
}

/** It may run more than once for one answer, so it must have no effects. */
export type Reader<Result> = (index: CodeIndex) => Promise<Result>;
