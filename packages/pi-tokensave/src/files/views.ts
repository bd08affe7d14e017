/** Other views of one listing: as it was before some changes, and prepared for many searches. */

import { isUnder } from "../paths.ts";
import { createLineFinder } from "./find-text.ts";
import type { ProjectFiles } from "./project-files.ts";

/** The project with other lines in some files. A file whose lines are undefined is not in it. */
export function withLines(files: ProjectFiles, replaced: Map<string, string[] | undefined>): ProjectFiles {
	const texts = [...replaced].flatMap(([path, lines]) => (lines ? { path, bytes: Buffer.from(lines.join("\n")) } : []));
	const own = texts.map(({ path, bytes }) => ({
		path,
		hidden: false,
		size: bytes.length,
		mtimeMs: 0,
		ctimeMs: 0,
		ino: 0,
	}));
	return {
		...files,
		list: [...files.list.filter(({ path }) => !replaced.has(path)), ...own],
		get: (path) => (replaced.has(path) ? own.find((file) => file.path === path) : files.get(path)),
		isPrintable: (path) => (replaced.has(path) ? replaced.get(path) !== undefined : files.isPrintable(path)),
		lines: (path) => (replaced.has(path) ? replaced.get(path) : files.lines(path)),
		async findText(query) {
			const isWanted = (path: string): boolean => isUnder(path, query.path ?? "") && (query.include?.(path) ?? true);
			const found = await files.findText({ ...query, include: (path) => !replaced.has(path) && isWanted(path) });
			const findLines = createLineFinder(query.words, query.wholeWord ?? false);
			const matches = texts
				.filter(({ path }) => isWanted(path))
				.flatMap(({ path, bytes }) => [...findLines(bytes)].map((line) => ({ file: path, ...line })));
			return { ...found, matches: [...found.matches, ...matches] };
		},
	};
}

interface PreparedFiles extends ProjectFiles {
	/** Whether some file holds this one of the words. */
	has(word: string): boolean;
}

/**
 * Reads the files under `within` once, so that a later search there for any of `words` opens only those that hold it.
 * Lines are kept.
 */
export async function preparedFor(files: ProjectFiles, words: string[], within = ""): Promise<PreparedFiles> {
	const holders = new Map(words.map((word) => [word, new Set<string>()]));
	const wanted = files.list.filter(({ path }) => words.length > 0 && isUnder(path, within));
	const unread = await files.scan(wanted, ({ path }, bytes) => {
		for (const [word, paths] of holders) if (bytes.includes(word)) paths.add(path);
	});
	// A search still has to count the files that it could not read.
	const skipped = new Set([...files.skipped, ...unread].map(({ path }) => path));
	const read = new Map<string, string[] | undefined>();
	return {
		...files,
		has: (word) => (holders.get(word)?.size ?? 0) > 0,
		lines(path) {
			if (!read.has(path)) read.set(path, files.lines(path));
			return read.get(path);
		},
		findText(query) {
			const mayMatch = (path: string): boolean =>
				skipped.has(path) || query.words.some((word) => holders.get(word)?.has(path) ?? true);
			return files.findText({ ...query, include: (path) => mayMatch(path) && (query.include?.(path) ?? true) });
		},
	};
}
