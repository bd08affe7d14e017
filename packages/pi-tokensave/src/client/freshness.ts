import { join } from "node:path";
import { listProject, type ProjectFiles } from "../files/project-files.ts";
import { createGraph, type Graph } from "../tokensave/graph.ts";
import { type IndexedSymbol, querySymbolsIn, querySymbolsNamed, searchSymbols } from "../tokensave/symbols.ts";
import type { Cli } from "./cli.ts";
import { TokenSaveError } from "./errors.ts";
import { changedSince, readSource } from "./files.ts";
import type { Git, TextMatch } from "./git.ts";
import { indexState, readActivity, readStamp, type Stamp } from "./index-state.ts";
import type { Query } from "./queries.ts";
import type { Syncer } from "./syncer.ts";
import type { Snapshot } from "./tree.ts";

/** A project's index and files, as one consistent moment. */
export interface View {
	root: string;
	query: Query;
	/** The lines of an indexed file. */
	source(file: string): string[];
	/** A whole-word search, or undefined where git cannot do it. */
	grep(words: string[], skip: string[]): Promise<TextMatch[] | undefined>;
	changedFiles(): Promise<string[] | undefined>;
}

export type Reader<Result> = (view: View & Symbols) => Promise<Result>;

interface Symbols {
	files: ProjectFiles;
	signal: AbortSignal;
	symbolsNamed(name: string): Promise<IndexedSymbol[]>;
	symbolsIn(files: string[]): Promise<Map<string, IndexedSymbol[]>>;
	searchSymbols(words: string, limit: number): Promise<IndexedSymbol[]>;
	graph: Graph | undefined;
}

type Outcome<Result> =
	{ kind: "answered"; result: Result } | { kind: "stale"; before?: Snapshot } | { kind: "overlapped" };

/**
 * Runs `reader` until it has run on an index that was up to date at some moment since the call, with no sync under
 * way. It may run several times, so it must have no effects. The signal ends the wait but never the sync.
 */
export async function readFresh<Result>(
	{ cli, git, syncer }: { cli: Cli; git: Git; syncer: Syncer },
	root: string,
	reader: Reader<Result>,
	signal: AbortSignal,
): Promise<Result> {
	const askedAt = Date.now();

	async function tryOnce(): Promise<Outcome<Result>> {
		const stamp = readStamp(root);
		if (!stamp || readActivity(root).kind === "interrupted") return { kind: "stale" };
		const index = indexState(root, cli.binary());
		const syncedSinceAsked = stamp.at >= askedAt && stamp.at <= Date.now();
		if (!syncedSinceAsked && (stamp.index !== index || stamp.tree === undefined)) return { kind: "stale" };

		// Most often nothing has changed, so the reader runs while the files are checked.
		const check = syncedSinceAsked ? undefined : syncer.snapshot(root);
		const discard = new AbortController();
		const sources = new Set<string>();
		const answer = createView(stamp, sources, AbortSignal.any([signal, discard.signal])).then(reader);
		const settled = answer.catch(() => {});
		try {
			const before = await check;
			signal.throwIfAborted();
			if (before && before.tree?.state !== stamp.tree) return { kind: "stale", before };
			await settled;
			if (readActivity(root).kind !== "idle" || indexState(root, cli.binary()) !== index) return { kind: "overlapped" };
			if ([...sources].some((path) => changedSince(path, stamp.at))) return { kind: "stale" };
			return { kind: "answered", result: await answer };
		} finally {
			discard.abort();
		}
	}

	async function createView(stamp: Stamp, sources: Set<string>, signal: AbortSignal): Promise<View & Symbols> {
		const query = cli.queries(root, signal);
		return {
			root,
			signal,
			query,
			files: await listProject(root, signal),
			graph: createGraph(query),
			symbolsNamed: (name) => querySymbolsNamed(query, name),
			searchSymbols: (words, limit) => searchSymbols(query, words, limit),
			async symbolsIn(files) {
				const symbols = new Map<string, IndexedSymbol[]>();
				for (const file of files) symbols.set(file, await querySymbolsIn(query, file));
				return symbols;
			},
			source(file) {
				sources.add(join(root, file));
				return readSource(join(root, file)).split(/\r?\n/);
			},
			grep: async (words, skip) => (stamp.tree === undefined ? undefined : git.grep(root, words, skip, signal)),
			changedFiles: () => git.changedFiles(root, signal),
		};
	}

	for (;;) {
		signal.throwIfAborted();
		await syncer.quiet(root, signal);
		const outcome = await tryOnce();
		if (outcome.kind === "answered") return outcome.result;
		if (outcome.kind === "stale" && !signal.aborted) await syncer.sync(root, outcome).catch(unlessBusy);
	}
}

export function unlessBusy(error: unknown): undefined {
	if (!(error instanceof TokenSaveError && error.kind === "busy")) throw error;
}
