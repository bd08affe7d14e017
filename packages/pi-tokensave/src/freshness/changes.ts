import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ProjectFile, ProjectFiles } from "../files/project-files.ts";
import { forEachInSlices } from "../files/slices.ts";
import { statOf } from "../tokensave/project.ts";
import { readScope } from "../tokensave/scope.ts";
import type { Store } from "../tokensave/store.ts";
import type { Hasher } from "./hashes.ts";

/** How a project's source files stand to its main index. Files that have no symbols or must not be shown are in none. */
export interface Changes {
	/** The main index has these as they are now. */
	unchanged: Set<string>;
	/** New or edited since the last sync. */
	changed: ProjectFile[];
	/** Source that syncs pass over: in a folder such as `bin/`, or in a file that TokenSave failed to parse. */
	leftOut: ProjectFile[];
	removed: string[];
	/** Whether an incremental sync would skip one of the changed files. */
	needsFullSync: boolean;
}

export interface Comparison {
	root: string;
	files: ProjectFiles;
	store: Store;
	hashOf: Hasher;
	/** Whether a sync may be part of the way through replacing a file's symbols. */
	isMidSync: boolean;
	signal: AbortSignal;
}

/** Goes by each file's size and times, and reads it only where those leave doubt. */
export async function findChanges({ root, files, store, hashOf, isMidSync, signal }: Comparison): Promise<Changes> {
	const homeOf = readScope(root, store);
	const unchanged = new Set<string>();
	const changed: ProjectFile[] = [];
	const leftOut: ProjectFile[] = [];
	const doubtful: ProjectFile[] = [];
	await forEachInSlices(files.list, signal, (file) => {
		if (file.hidden) return;
		const record = store.files.get(file.path);
		if (!record) {
			const home = homeOf(file.path);
			if (home === "main" && !wasThereAt(root, file, store.syncStartMs)) changed.push(file);
			else if (home) leftOut.push(file);
		} else if (record.looksUntouched(file)) unchanged.add(file.path);
		// A sync writes a file's symbols before its hash, so the old hash proves nothing of a file that it may visit.
		else if (record.hash === undefined || (isMidSync && !record.escapesSync(file))) changed.push(file);
		else doubtful.push(file);
	});

	const hashes = await hashOf(files, doubtful);
	for (const file of doubtful) {
		const hash = hashes.get(file.path);
		if (hash === store.files.get(file.path)?.hash) unchanged.add(file.path);
		else if (hash !== undefined) changed.push(file);
	}

	const removed: string[] = [];
	await forEachInSlices(store.files.keys(), signal, (path) => {
		if (!files.get(path) && !existsSync(join(root, path))) removed.push(path);
	});
	const needsFullSync = changed.some((file) => store.files.get(file.path)?.escapesSync(file));
	return { unchanged, changed, leftOut, removed, needsFullSync };
}

/** Moving a folder leaves no mark on the files in it, so the folders above the file must be as old too. */
function wasThereAt(root: string, { path, ctimeMs }: ProjectFile, timeMs: number): boolean {
	if (ctimeMs >= timeMs) return false;
	for (let folder = dirname(path); folder !== "."; folder = dirname(folder))
		if ((statOf(join(root, folder))?.ctimeMs ?? timeMs) >= timeMs) return false;
	return true;
}
