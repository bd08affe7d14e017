import type { ProjectFile } from "../files/project-files.ts";
import type { IndexedSymbol } from "./symbols.ts";

/** What one TokenSave index holds, whether or not the files have changed since. */
export interface Store {
	/** `database` reads TokenSave's SQLite file. `commands` starts TokenSave once for each file, which is far slower. */
	access: "database" | "commands";
	/** The files that TokenSave has parsed. */
	files: ReadonlyMap<string, FileRecord>;
	/** The extensions that TokenSave has a parser for, where the index tells. Some builds have fewer. */
	extensions?: string[];
	/** The last finished sync began at this time or a little later. */
	syncStartMs: number;
	/** Undefined if there are too many to list. */
	filesDefining(name: string): Promise<string[] | undefined>;
	/** By file and line. With `name`, only the symbols that have it. */
	symbolsIn(files: string[], name?: string): Promise<IndexedSymbol[]>;
	/** The nodes that the graph's queries can start from. */
	nodesNamed(name: string, file: string): Promise<GraphNode[]>;
	close(): void;
}

export interface FileRecord {
	/** The SHA-256 of the text that was parsed, where the index tells it. */
	hash?: string;
	/** Whether the file's size and times show no write since it was parsed. */
	looksUntouched(file: ProjectFile): boolean;
	/** Whether an incremental sync would skip the file, as it does any with its old size and modification time. */
	escapesSync(file: ProjectFile): boolean;
}

export interface GraphNode {
	id: string;
	line: number;
	qualifiedName: string;
}

/** Stands in for an index that cannot be read at the moment, so that every file counts as new. */
export function emptyStore(access: Store["access"]): Store {
	const nothing = async (): Promise<never[]> => [];
	return {
		access,
		files: new Map(),
		syncStartMs: 0,
		filesDefining: nothing,
		symbolsIn: nothing,
		nodesNamed: nothing,
		close() {},
	};
}
