// Reads an index through TokenSave's tools, for when its database cannot be read. They give no hashes, so a file is
// trusted only if its times leave no doubt.

import type { ProjectFile } from "../files/project-files.ts";
import { COARSEST_TICK_MS } from "../files/walk.ts";
import type { Query } from "./queries.ts";
import type { FileRecord, Store } from "./store.ts";
import { type IndexedSymbol, NOT_DEFINITIONS, toSymbol } from "./symbols.ts";

/** The most that `find_exact_symbol` lists. */
const MAX_NAMESAKES = 200;
const PARALLEL_QUERIES = 8;
/** An ordinary write sets both of a file's times at once. A copy that keeps the modification time does not. */
const ONE_WRITE_MS = 1;

export async function openCommandStore(query: Query): Promise<Store> {
	// One after the other, since the first query may have to rebuild the database.
	const { file_count, last_sync_at = 0, last_full_sync_at = 0, last_sync_duration_ms = 0 } = await query("status", {});
	const listing = file_count > 0 ? await query("files", { format: "flat" }) : "";
	const marginMs = last_sync_duration_ms + COARSEST_TICK_MS;
	const syncStartMs = last_sync_at * 1000 - marginMs;
	const fullSyncStartMs = last_full_sync_at * 1000 - marginMs;

	function recordOf(size: number): FileRecord {
		const predatesSync = (file: ProjectFile): boolean => file.size === size && file.ctimeMs < syncStartMs;
		return {
			escapesSync: predatesSync,
			looksUntouched: (file) =>
				predatesSync(file) && (file.ctimeMs < fullSyncStartMs || Math.abs(file.ctimeMs - file.mtimeMs) < ONE_WRITE_MS),
		};
	}

	async function findNamed(name: string) {
		return (await query("find_exact_symbol", { name, limit: MAX_NAMESAKES })).matches;
	}

	async function symbolsInFile(file: string, name: string | undefined): Promise<IndexedSymbol[]> {
		const { symbols } = await query("entities", { file });
		return symbols
			.filter((node) => !NOT_DEFINITIONS.has(node.kind) && node.name === (name ?? node.name))
			.map((node) => toSymbol({ ...node, file }))
			.sort((a, b) => a.line - b.line);
	}

	const rows = [...listing.matchAll(/^(.+) \(\d+ symbols?, (\d+) bytes\)$/gm)];
	return {
		access: "commands",
		files: new Map(rows.map(([, path = "", size]) => [path, recordOf(Number(size))])),
		syncStartMs,
		async filesDefining(name) {
			const matches = await findNamed(name);
			const defining = matches.filter(({ kind }) => !NOT_DEFINITIONS.has(kind));
			return matches.length < MAX_NAMESAKES ? [...new Set(defining.map(({ file }) => file))] : undefined;
		},
		async symbolsIn(files, name) {
			const batches: IndexedSymbol[][][] = [];
			for (let at = 0; at < files.length; at += PARALLEL_QUERIES)
				batches.push(
					await Promise.all(files.slice(at, at + PARALLEL_QUERIES).map((file) => symbolsInFile(file, name))),
				);
			return batches.flat(2);
		},
		nodesNamed: async (name, file) =>
			(await findNamed(name))
				.filter((node) => node.file === file && !NOT_DEFINITIONS.has(node.kind))
				.map(({ id, line, qualified_name }) => ({ id, line, qualifiedName: qualified_name })),
		close() {},
	};
}
