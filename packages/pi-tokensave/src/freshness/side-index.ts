// The symbols of files that the main index cannot answer for. A file is parsed when an answer first needs it.
import type { ProjectFile, ProjectFiles } from "../files/project-files.ts";
import type { IndexedSymbol } from "../tokensave/symbols.ts";
import { type Hasher, hashText } from "./hashes.ts";

export type SideIndex = (project: ProjectFiles, files: ProjectFile[], signal: AbortSignal) => Promise<IndexedSymbol[]>;
type Parse = (texts: Map<string, Uint8Array>, signal: AbortSignal) => Promise<IndexedSymbol[]>;

/** Bounds the memory that the copies and the remembered symbols take. */
const FILES_PER_PARSE = 500;
const MAX_REMEMBERED_FILES = 2000;

export function createSideIndex(parse: Parse, hashOf: Hasher): SideIndex {
	const parsed = new Map<string, { hash: string; symbols: IndexedSymbol[] }>();
	let lastTurn: Promise<unknown> = Promise.resolve();

	async function parseFiles(project: ProjectFiles, files: ProjectFile[], signal: AbortSignal): Promise<void> {
		const texts = new Map<string, Uint8Array>();
		await project.scan(files, ({ path }, bytes) => texts.set(path, Buffer.from(bytes)));
		const symbols = Map.groupBy(texts.size > 0 ? await parse(texts, signal) : [], ({ file }) => file);
		for (const [path, text] of texts) parsed.set(path, { hash: hashText(text), symbols: symbols.get(path) ?? [] });
	}

	const symbolsIn: SideIndex = async (project, files, signal) => {
		if (parsed.size > MAX_REMEMBERED_FILES) parsed.clear();
		const hashes = await hashOf(project, files);
		const stale = files.filter(({ path }) => parsed.get(path)?.hash !== hashes.get(path));
		for (const { path } of stale) parsed.delete(path);
		for (let at = 0; at < stale.length; at += FILES_PER_PARSE)
			await parseFiles(project, stale.slice(at, at + FILES_PER_PARSE), signal);
		return files.flatMap(({ path }) => parsed.get(path)?.symbols ?? []);
	};

	// Questions take turns, so that those of one reply parse an edited file once.
	return async (project, files, signal) => {
		if (files.length === 0) return [];
		const turn = lastTurn.then(() => symbolsIn(project, files, signal));
		lastTurn = turn.catch(() => {});
		return turn;
	};
}
