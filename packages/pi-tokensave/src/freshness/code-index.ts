// Joins the main index, for unchanged files, with the side index, for the rest.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import type { ProjectFile, ProjectFiles } from "../files/project-files.ts";
import { createGraph, type Graph, type SymbolPlace } from "../tokensave/graph.ts";
import type { MainIndex } from "../tokensave/main-index.ts";
import type { Query } from "../tokensave/queries.ts";
import { type IndexedSymbol, querySearch } from "../tokensave/symbols.ts";
import type { Changes } from "./changes.ts";
import { type Hasher, isSameFile } from "./hashes.ts";
import type { SideIndex } from "./side-index.ts";

export type { Call } from "../tokensave/graph.ts";
export type { IndexedSymbol } from "../tokensave/symbols.ts";

/** A project's symbols, true of its files as they are now. Paths are relative to `root`, with forward slashes. */
export interface CodeIndex {
	root: string;
	signal: AbortSignal;
	files: ProjectFiles;
	/** Every symbol with exactly this name, by file and line. */
	symbolsNamed(name: string): Promise<IndexedSymbol[]>;
	/** The symbols of each file, by line. A file that TokenSave does not parse has an empty list. */
	symbolsIn(files: string[]): Promise<Map<string, IndexedSymbol[]>>;
	/** TokenSave's keyword search in its own order, after any match by name in changed files. `limit` is at most 500. */
	searchSymbols(words: string, limit: number): Promise<IndexedSymbol[]>;
	/** Undefined during a sync, when TokenSave's edges are wrong. */
	graph: Graph | undefined;
}

/** It may run more than once for one answer, so it must have no effects. */
export type Reader<Result> = (index: CodeIndex) => Promise<Result>;

/** A project at one moment. */
export interface Snapshot {
	root: string;
	signal: AbortSignal;
	files: ProjectFiles;
	main: MainIndex;
	changes: Changes;
	query: Query;
	hashOf: Hasher;
	side: SideIndex;
}

/** A name found in more left-out files than this lies in real build output, and a search is not worth more parsing. */
const MAX_OPTIONAL_FILES = 100;

/** What the index has given so far is no longer true of the files that are `rewritten`, nor after a sync `overlapped`. */
export function createCodeIndex(
	{ root, signal, files, main, changes, query, hashOf, side }: Snapshot,
	mayUseGraph: boolean,
): { index: CodeIndex; rewritten(): string[]; overlapped(): Promise<boolean> } {
	const { store } = main;
	const { unchanged, changed, leftOut } = changes;
	const sidePaths = new Set([...changed, ...leftOut].map(({ path }) => path));
	const describedFiles = new Set<string>();
	let hasUsedGraph = false;

	/** Sizes and times can miss a change, as when two folders swap names, so what will be shown is checked by its hash. */
	async function verified(paths: string[]): Promise<Set<string>> {
		const candidates = [...new Set(paths)].filter((path) => unchanged.has(path));
		if (store.access === "commands") return new Set(candidates);
		const hashes = await hashOf(files, listed(candidates));
		return new Set(candidates.filter((path) => hashes.get(path) === store.files.get(path)?.hash));
	}

	async function collect(paths: string[], name?: string): Promise<IndexedSymbol[]> {
		const known = [...new Set(paths)].filter((path) => unchanged.has(path) || sidePaths.has(path));
		const inMain = await verified(known);
		const [fromMain, fromSide] = await Promise.all([
			store.symbolsIn([...inMain], name),
			side(files, listed(known.filter((path) => !inMain.has(path))), signal),
		]);
		return described([...fromMain, ...fromSide.filter((symbol) => symbol.name === (name ?? symbol.name))]);
	}

	async function symbolsNamed(name: string): Promise<IndexedSymbol[]> {
		const holdsName = (bytes: Buffer): boolean => bytes.includes(name);
		const defining = (await store.filesDefining(name)) ?? (await pathsWhere(listed([...unchanged]), holdsName));
		const built = await pathsWhere(leftOut, holdsName);
		const paths = [
			...defining.filter((path) => unchanged.has(path)),
			...(await pathsWhere(changed, holdsName)),
			...(built.length > MAX_OPTIONAL_FILES ? [] : built),
		];
		return (await collect(paths, name)).sort(
			(a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line,
		);
	}

	async function searchSymbols(words: string, limit: number): Promise<IndexedSymbol[]> {
		// A query would remove the sign of an interrupted sync, and during a rebuild it would find nothing.
		const canSearch = main.activity.kind !== "interrupted" && store.files.size > 0;
		const [found, inChanged] = await Promise.all([
			canSearch ? querySearch(query, words, limit) : [],
			searchChanged(words),
		]);
		const current = await verified(found.map(({ file }) => file));
		return described([...inChanged, ...found.filter(({ file }) => current.has(file))].slice(0, limit));
	}

	/** The symbols in changed files whose names hold the most of the words. */
	async function searchChanged(words: string): Promise<IndexedSymbol[]> {
		const terms = words.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];
		const termsIn = (text: string): number => {
			const lowered = text.toLowerCase();
			return terms.filter((term) => lowered.includes(term)).length;
		};
		const paths = await pathsWhere(changed, (bytes) => termsIn(bytes.toString()) > 0);
		const symbols = await collect(paths.slice(0, MAX_OPTIONAL_FILES));
		return symbols.filter(({ name }) => termsIn(name) > 0).sort((a, b) => termsIn(b.name) - termsIn(a.name));
	}

	/** A symbol in a changed file keeps its old node, and so its callers elsewhere, if its qualified name is unique. */
	async function idOf({ name, file, line }: SymbolPlace): Promise<string | undefined> {
		const [namesakes, nodes] = await Promise.all([collect([file], name), store.nodesNamed(name, file)]);
		const symbol = namesakes.findLast((one) => one.line <= line && line <= one.endLine);
		if (!symbol) return undefined;
		if (unchanged.has(file)) return nodes.find((node) => node.line === symbol.line)?.id;
		const isSame = (other: { qualifiedName?: string }): boolean => other.qualifiedName === symbol.qualifiedName;
		const [node, ...overloads] = nodes.filter(isSame);
		return overloads.length === 0 && namesakes.filter(isSame).length === 1 ? node?.id : undefined;
	}

	const queryGraph: Query = async (tool, args) => {
		hasUsedGraph = true;
		return query(tool, args);
	};

	function listed(paths: string[]): ProjectFile[] {
		return paths.flatMap((path) => files.get(path) ?? []);
	}

	async function pathsWhere(candidates: ProjectFile[], test: (bytes: Buffer) => boolean): Promise<string[]> {
		const paths: string[] = [];
		await files.scan(candidates, ({ path }, bytes) => test(bytes) && paths.push(path));
		return paths;
	}

	function described(symbols: IndexedSymbol[]): IndexedSymbol[] {
		for (const { file } of symbols) describedFiles.add(file);
		return symbols;
	}

	function isAsListed(file: ProjectFile): boolean {
		const stats = attempt(() => lstatSync(join(root, file.path)));
		return stats !== undefined && isSameFile(stats, file);
	}

	const isUpToDate = changed.length + changes.removed.length === 0;
	const hasGraph = mayUseGraph && main.activity.kind === "idle";
	const index: CodeIndex = {
		root,
		signal,
		files,
		symbolsNamed,
		searchSymbols,
		async symbolsIn(paths) {
			const symbols = Map.groupBy(await collect(paths), ({ file }) => file);
			return new Map(paths.map((path) => [path, symbols.get(path) ?? []]));
		},
		graph: hasGraph
			? createGraph({ query: queryGraph, idOf, covers: (file) => unchanged.has(file), isUpToDate })
			: undefined,
	};
	return {
		index,
		rewritten: () => listed([...describedFiles]).flatMap((file) => (isAsListed(file) ? [] : file.path)),
		overlapped: async () => hasUsedGraph && !(await main.hasStayedIdle()),
	};
}
