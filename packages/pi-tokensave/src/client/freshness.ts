import { join } from "node:path";
import type { Query } from "../tokensave/queries.ts";
import { readSource } from "./files.ts";
import { createGit, type TextMatch } from "./git.ts";

export type { Reader } from "../freshness/code-index.ts";

/** What the tools that do not yet use the typed index need. */
export interface View {
	root: string;
	query: Query;
	/** The lines of an indexed file. */
	source(file: string): string[];
	/** A whole-word search, or undefined where git cannot do it. */
	grep(words: string[], skip: string[]): Promise<TextMatch[] | undefined>;
	changedFiles(): Promise<string[] | undefined>;
}

/** A raw query is right only when the main index is up to date. */
export class NeedsSync extends Error {}

export function createView(root: string, query: Query, signal: AbortSignal, isUpToDate: boolean): View {
	const git = createGit(process.env);
	return {
		root,
		query: (tool, args) => (isUpToDate ? query(tool, args) : Promise.reject(new NeedsSync())),
		source: (file) => readSource(join(root, file)).split(/\r?\n/),
		grep: (words, skip) => git.grep(root, words, skip, signal),
		changedFiles: () => git.changedFiles(root, signal),
	};
}
