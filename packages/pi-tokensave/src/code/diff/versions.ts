// The project before and after its uncommitted changes, so that the same readers can be asked about both.

import { type FileChange, readCommitted } from "../../files/changes.ts";
import { MAX_FILE_BYTES } from "../../files/kinds.ts";
import { forEachInSlices } from "../../files/slices.ts";
import { withLines } from "../../files/views.ts";
import type { CodeIndex } from "../../freshness/code-index.ts";
import { languageOf } from "../../languages.ts";

/** The committed lines of each changed file that can be compared. They are undefined for a new file. */
export type OldLines = Map<string, string[] | undefined>;

export interface Versions {
	before: CodeIndex;
	now: CodeIndex;
	oldLines: OldLines;
}

const MAX_FILES = 500;

/** Leaves out a file in a language without a row, and one whose text must not be shown or cannot be read. */
export async function readOldLines({ files, signal }: CodeIndex, changes: FileChange[]): Promise<OldLines> {
	const isReadable = ({ path, status }: FileChange): boolean =>
		status === "deleted" ? files.wasPrintable(path) : files.isPrintable(path);
	// New files come last, since they break nothing.
	const inOrder = changes.toSorted((a, b) => Number(a.status === "added") - Number(b.status === "added"));
	const wanted: FileChange[] = [];
	await forEachInSlices(inOrder, signal, (change) => {
		if (wanted.length < MAX_FILES && languageOf(change.path) && isReadable(change)) wanted.push(change);
	});
	const committed = await readCommitted(wanted, signal);
	const oldLines: OldLines = new Map();
	for (const { path, status } of wanted) {
		const bytes = committed.get(path);
		if (status !== "deleted" && !files.lines(path)) continue;
		if (status === "added") oldLines.set(path, undefined);
		else if (bytes && bytes.length <= MAX_FILE_BYTES && !bytes.includes(0))
			oldLines.set(path, new TextDecoder().decode(bytes).split(/\r?\n/));
	}
	return oldLines;
}

export function versionsOf(now: CodeIndex, oldLines: OldLines): Versions {
	return { now, before: withOldLines(now, oldLines), oldLines };
}

/** The project with some files as they were. TokenSave's symbols describe their new text, so they have none. */
export function withOldLines(index: CodeIndex, oldLines: OldLines): CodeIndex {
	return {
		...index,
		files: withLines(index.files, oldLines),
		symbolsNamed: async (name) => (await index.symbolsNamed(name)).filter(({ file }) => !oldLines.has(file)),
		symbolsIn: (files) => index.symbolsIn(files.filter((file) => !oldLines.has(file))),
	};
}
