/** The one listing of a project, which the freshness check and every text search share. */

import { closeSync, constants, openSync, readSync } from "node:fs";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { isUnder } from "../paths.ts";
import { createLineFinder, type FoundLine } from "./find-text.ts";
import { isHiddenOrIgnored } from "./ignore-rules.ts";
import { MAX_FILE_BYTES, type SkipReason } from "./kinds.ts";
import { forEachInSlices, runInSlices } from "./slices.ts";
import { trackedAmong } from "./tracked.ts";
import { addFile, type ProjectFile, type SkippedFile, walk } from "./walk.ts";

export type { ProjectFile, SkippedFile };

export interface ProjectFiles {
	/** The files that may be text, by path. An ignored file is here only if git tracks it, and then counts as hidden. */
	list: readonly ProjectFile[];
	/** What ripgrep would open but we do not. */
	skipped: readonly SkippedFile[];
	get(path: string): ProjectFile | undefined;
	/** Whether an answer may show text from this file. */
	isPrintable(path: string): boolean;
	/** The same for a file that has been deleted, going by its path. */
	wasPrintable(path: string): boolean;
	/** The file as it is now. Undefined if it must not be printed, is binary, or has gone. */
	lines(path: string): string[] | undefined;
	findText(query: TextQuery): Promise<TextMatches>;
	/** Reads the files in turn, and gives those that turned out to be binary. `bytes` is valid only during `visit`. */
	scan(files: Iterable<ProjectFile>, visit: (file: ProjectFile, bytes: Buffer) => void): Promise<SkippedFile[]>;
}

interface TextQuery {
	/** A line matches if it holds any of these. Case counts, and no character is special. */
	words: string[];
	wholeWord?: boolean;
	/** A file or directory to search in. */
	path?: string;
	/** Chooses files by their path. The search is as much quicker as it leaves out. */
	include?: (path: string) => boolean;
}

export interface TextMatch extends FoundLine {
	file: string;
}

export interface TextMatches {
	/** In order of path and line. */
	matches: TextMatch[];
	hidden: { file: string; line: number }[];
	/** Matching lines past `MAX_MATCHES`, which are only counted. */
	unlisted: number;
	/** The files within `path` and `include` that were not searched. */
	skipped: SkippedFile[];
}

const MAX_MATCHES = 50_000;
/** A file may have become a link or a pipe since it was listed. */
const READ_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/**
 * Lists the project as it is now. All the work, here and in later searches, yields to Pi and ends with `signal`.
 * The `restless` files are read once, here, so that all who ask see one version of them.
 */
export async function listProject(
	root: string,
	signal?: AbortSignal,
	env: NodeJS.ProcessEnv = process.env,
	restless: Iterable<string> = [],
): Promise<ProjectFiles> {
	const listing = await walk(root, env, signal);
	const tracked = await trackedAmong(listing.ignored, root, env, signal);
	await forEachInSlices(tracked, signal, (path) => addFile(listing, root, path, true));
	const { list, skipped } = listing;
	list.sort((a, b) => (a.path < b.path ? -1 : 1));
	const byPath = new Map(list.map((file) => [file.path, file]));
	const isPrintable = (path: string): boolean => byPath.get(path)?.hidden === false;
	const wasPrintable = (path: string): boolean =>
		!path.split("/").includes("node_modules") && !isHiddenOrIgnored(root, path, env);

	const held = new Map<string, Buffer>();
	const read = (path: string, buffer: Buffer = Buffer.allocUnsafe(MAX_FILE_BYTES + 1)): Buffer | undefined =>
		held.get(path) ?? readInto(buffer, `${root}/${path}`);
	await forEachInSlices(restless, signal, (path) => {
		const file = byPath.get(path);
		const bytes = file && read(path);
		if (!file || !bytes) return;
		held.set(path, Buffer.from(bytes));
		// Its times say nothing of the copy, so it counts as newer than any index or remembered hash.
		Object.assign(file, { size: bytes.length, ctimeMs: Number.POSITIVE_INFINITY });
	});

	function lines(path: string): string[] | undefined {
		const bytes = isPrintable(path) ? read(path) : undefined;
		return bytes && !skipReasonByContent(bytes) ? new TextDecoder().decode(bytes).split(/\r?\n/) : undefined;
	}

	/** `visit` gives the steps of its work on one file, so that Pi can run between them. */
	async function scanInSteps(
		files: Iterable<ProjectFile>,
		visit: (file: ProjectFile, bytes: Buffer) => Iterable<void>,
	): Promise<SkippedFile[]> {
		const buffer = Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
		const unread: SkippedFile[] = [];
		function* steps(): Generator<void> {
			for (const file of files) {
				const bytes = file.size > 0 ? read(file.path, buffer) : undefined;
				const reason = bytes && skipReasonByContent(bytes);
				if (bytes && !reason) yield* visit(file, bytes);
				if (reason && !file.hidden) unread.push({ path: file.path, reason });
				yield;
			}
		}
		await runInSlices(steps(), signal);
		return unread;
	}

	const scan: ProjectFiles["scan"] = (files, visit) => scanInSteps(files, (file, bytes) => [visit(file, bytes)]);

	async function findText({ words, wholeWord = false, path = "", include }: TextQuery): Promise<TextMatches> {
		const isWanted = (file: { path: string }): boolean => isUnder(file.path, path) && (include?.(file.path) ?? true);
		const findLines = createLineFinder(words, wholeWord);
		const found: TextMatches = { matches: [], hidden: [], unlisted: 0, skipped: [] };
		const unread = await scanInSteps(list.filter(isWanted), function* ({ path: file, hidden }, bytes) {
			for (const { line, text } of findLines(bytes)) {
				if (found.matches.length + found.hidden.length >= MAX_MATCHES) found.unlisted++;
				else if (hidden) found.hidden.push({ file, line });
				else found.matches.push({ file, line, text });
				yield;
			}
		});
		return { ...found, skipped: [...skipped.filter(isWanted), ...unread] };
	}

	return { list, skipped, get: (path) => byPath.get(path), isPrintable, wasPrintable, lines, findText, scan };
}

function skipReasonByContent(bytes: Buffer): SkipReason | undefined {
	if (bytes.length > MAX_FILE_BYTES) return "huge";
	return bytes.includes(0) ? "binary" : undefined;
}

/** Never reads more than the buffer holds, however the file has grown. */
function readInto(buffer: Buffer, path: string): Buffer | undefined {
	return attempt(() => {
		const descriptor = openSync(path, READ_FLAGS);
		try {
			return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, 0));
		} finally {
			closeSync(descriptor);
		}
	});
}
