// Reads symbols straight from TokenSave's database. None of its tools gives them for many files, or gives the hashes.
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import type { ProjectFile } from "../files/project-files.ts";
import { forEachInSlices } from "../files/slices.ts";
import { COARSEST_TICK_MS } from "../files/walk.ts";
import { reportsCorruption, TokenSaveError } from "./errors.ts";
import { type Connection, openReadOnly } from "./sqlite.ts";
import { emptyStore, type FileRecord, type GraphNode, type Store } from "./store.ts";
import { type IndexedSymbol, NOT_DEFINITIONS } from "./symbols.ts";

interface FileRow {
	path: string;
	hash: string;
	size: number;
	mtimeMs: number;
	indexedAtMs: number;
}

type SymbolRow = Omit<IndexedSymbol, "file" | "signature"> & { signature: string | null };

const MAX_SIGNATURE_LENGTH = 200;
/** Times are kept in nanoseconds, which a number of milliseconds rounds. */
const ROUNDING_MS = 0.002;

/**
 * A view of the database as it is at this moment, which later syncs do not alter. Close it soon. Undefined if the file
 * cannot be opened, or if its tables are not as TokenSave 7.16 has them.
 */
export function openDatabaseStore(path: string, signal: AbortSignal): Store | undefined {
	const connection = attempt(() => openReadOnly(path));
	if (!connection) return undefined;
	const store = attempt(() => readStore(connection, signal));
	if (store?.files.size) return store;
	connection.close();
	return store && emptyStore("database");
}

function readStore(connection: Connection, signal: AbortSignal): Store | undefined {
	function statement<Row>(sql: string): (...values: (string | null)[]) => Row[] {
		const prepared = connection.prepare(sql);
		return (...values) => {
			try {
				return prepared.all(...values) as Row[];
			} catch (error) {
				const { message } = error as Error;
				throw reportsCorruption(message) ? new TokenSaveError("corrupt") : new TokenSaveError("failed", message);
			}
		};
	}

	connection.exec("BEGIN");
	const isDefinition = `kind NOT IN (${[...NOT_DEFINITIONS].map((kind) => `'${kind}'`).join()})`;
	const selectFiles = statement<FileRow>(`
		SELECT path, content_hash AS hash, size, modified_at / 1e6 AS mtimeMs, indexed_at * 1000 AS indexedAtMs
		FROM files WHERE kind = 'code'`);
	const selectDefining = statement<{ file: string }>(`
		SELECT file_path AS file FROM nodes WHERE name = ? AND ${isDefinition}`);
	const selectSymbols = statement<SymbolRow>(`
		SELECT name, kind, start_line + 1 AS line, end_line + 1 AS endLine, qualified_name AS qualifiedName,
			substr(signature, 1, ${MAX_SIGNATURE_LENGTH + 1}) AS signature
		FROM nodes WHERE file_path = ? AND name = coalesce(?, name) AND ${isDefinition} ORDER BY start_line`);
	const selectNodes = statement<GraphNode>(`
		SELECT id, start_line + 1 AS line, qualified_name AS qualifiedName
		FROM nodes WHERE name = ? AND file_path = ? AND ${isDefinition}`);

	// A full sync drops the table's indexes, then empties and refills the tables one at a time.
	const isBeingRebuilt = statement("SELECT 1 FROM pragma_index_list('nodes') WHERE origin = 'c'")().length === 0;
	if (isBeingRebuilt) return emptyStore("database");
	const [firstFile] = statement<{ line: number }>("SELECT start_line AS line FROM nodes WHERE kind = 'file' LIMIT 1")();
	const countsLinesFromZero = (firstFile?.line ?? 0) === 0;
	if (!countsLinesFromZero) return undefined;

	const selectSetting = statement<{ value: string }>("SELECT value FROM metadata WHERE key = ?");
	const setting = (key: string): string => selectSetting(key)[0]?.value ?? "";
	return {
		access: "database",
		syncStartMs: Number(setting("last_sync_at")) * 1000 - Number(setting("last_sync_duration_ms")),
		extensions: setting("language_detection").match(/(?<=")\w+(?=")/g) ?? undefined,
		files: new Map(selectFiles().map((row) => [row.path, new DatabaseRecord(row)])),
		filesDefining: async (name) => [...new Set(selectDefining(name).map(({ file }) => file))],
		async symbolsIn(files, name) {
			const symbols: IndexedSymbol[] = [];
			await forEachInSlices(files, signal, (file) => {
				for (const row of selectSymbols(file, name ?? null))
					symbols.push({ ...row, file, signature: row.signature ? firstLineOf(row.signature) : undefined });
			});
			return symbols;
		},
		nodesNamed: async (name, file) => selectNodes(name, file),
		close: () => connection.close(),
	};
}

class DatabaseRecord implements FileRecord {
	readonly hash: string;
	readonly #row: FileRow;

	constructor(row: FileRow) {
		this.hash = row.hash;
		this.#row = row;
	}

	looksUntouched(file: ProjectFile): boolean {
		return this.escapesSync(file) && file.ctimeMs < this.#row.indexedAtMs - COARSEST_TICK_MS;
	}

	escapesSync({ size, mtimeMs }: ProjectFile): boolean {
		return size === this.#row.size && Math.abs(mtimeMs - this.#row.mtimeMs) < ROUNDING_MS;
	}
}

function firstLineOf(signature: string): string {
	const [first = ""] = signature.split("\n");
	const kept = first.slice(0, MAX_SIGNATURE_LENGTH).trimEnd();
	return kept === signature.trimEnd() ? kept : `${kept} …`;
}
