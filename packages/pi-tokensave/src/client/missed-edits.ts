import { hash } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { attempt, COARSEST_TICK_MS, readSource } from "./files.ts";
import { DATABASE, indexPath } from "./project.ts";
import { mapInSlices } from "./slices.ts";

export interface IndexedFile {
	path: string;
	content_hash: string;
	size: bigint;
	modified_at: bigint;
}

/** What TokenSave last saw of each file. None of its tools tells. A damaged database is left for the sync to report. */
export function readIndexedFiles(root: string): IndexedFile[] {
	const files = attempt(() => {
		const { DatabaseSync } = process.getBuiltinModule("node:sqlite");
		const database = new DatabaseSync(indexPath(root, DATABASE), { readOnly: true, timeout: 250 });
		try {
			const select = database.prepare("SELECT path, content_hash, size, modified_at FROM files");
			select.setReadBigInts(true);
			return select.all() as unknown as IndexedFile[];
		} finally {
			database.close();
		}
	});
	return files ?? [];
}

/**
 * Whether a file has new text under its old size and modification time, as after `cp -p`. An incremental sync skips
 * such a file. Only files whose ctime has moved after `since` are read, which tells an edit from a chmod.
 */
export async function hasMissedEdit(root: string, files: IndexedFile[], since: number): Promise<boolean> {
	function isSuspect({ path, size, modified_at }: IndexedFile): boolean {
		const stats = attempt(() => statSync(join(root, path), { bigint: true }));
		if (stats?.size !== size || stats.mtimeNs !== modified_at) return false;
		return stats.ctimeNs !== stats.mtimeNs && stats.ctimeMs > since - COARSEST_TICK_MS;
	}
	const differs = ({ path, content_hash }: IndexedFile): boolean =>
		attempt(() => hash("sha256", readSource(join(root, path))) !== content_hash) ?? false;

	// Asked twice, since an ordinary edit may land between the first look and the read.
	return (await mapInSlices(files, (file) => isSuspect(file) && differs(file) && isSuspect(file))).includes(true);
}
