// Scores every file from what is cheap to know: its words, its name, and TokenSave's matches in it.

import { posix } from "node:path";
import type { ProjectFile, ProjectFiles } from "../../files/project-files.ts";
import { forEachInSlices } from "../../files/slices.ts";
import type { IndexedSymbol } from "../../freshness/code-index.ts";
import { createPriorities } from "./priority.ts";
import { isFormOf, type Question, splitWords, type Term } from "./question.ts";
import { countTerms, coverage, createTermFinder, saturated, type TermSet, weighTerms } from "./terms.ts";

export interface FileScore {
	file: string;
	/** Before `priority`. */
	score: number;
	/** From 0 to 1: how likely this kind of file is to be what the question wants. */
	priority: number;
	/** How much of the question its best line covers, from 0 to 1. */
	bestLine: number;
}

export interface TermCounts {
	/** The files that have any term. */
	files: { file: string; size: number; linesWithTerm: number[]; lineSets: TermSet[] }[];
	filesWithTerm: number[];
	/** Each term's share of the question. */
	weights: number[];
	averageSize: number;
}

const WEIGHT = { body: 4, symbols: 3.3, fileName: 3 };
const NAMED_BY_FOLDER = new Set(["index", "mod", "__init__"]);

export async function countTermsInFiles(
	project: ProjectFiles,
	files: ProjectFile[],
	terms: Term[],
): Promise<TermCounts> {
	const findTerms = createTermFinder(terms);
	// For English words the encoding makes no difference, and Latin-1 is much quicker to decode.
	const encoding = terms.every(({ prefix }) => /^\w+$/.test(prefix)) ? "latin1" : "utf8";
	const matching: TermCounts["files"] = [];
	await project.scan(files, ({ path, size }, bytes) => {
		const sets = [...findTerms(bytes.toString(encoding)).values()];
		if (sets.length === 0) return;
		matching.push({ file: path, size, linesWithTerm: countTerms(sets, terms.length), lineSets: [...new Set(sets)] });
	});
	const filesWithTerm = terms.map((_, at) => matching.filter(({ linesWithTerm }) => linesWithTerm[at]).length);
	const averageSize = files.reduce((sum, { size }) => sum + size, 0) / files.length;
	return { files: matching, filesWithTerm, weights: weighTerms(terms, filesWithTerm, files.length), averageSize };
}

/** `symbols` are TokenSave's matches, best first. */
export async function scoreFiles(
	{ files, weights, averageSize }: TermCounts,
	symbols: IndexedSymbol[],
	question: Question,
	signal: AbortSignal,
): Promise<FileScore[]> {
	const votes = new Map<string, number>();
	for (const [rank, { file }] of symbols.entries()) votes.set(file, (votes.get(file) ?? 0) + 1 / (3 + rank));
	const bodies = files.map(({ linesWithTerm, size }) =>
		saturated(linesWithTerm, weights, 1.5 * (1 + size / averageSize)),
	);
	const bestBody = bodies.reduce((best, body) => Math.max(best, body), 0);
	const priorityOf = createPriorities(
		files.map(({ file }) => file),
		question.wantsTests,
	);
	const scores: FileScore[] = [];
	await forEachInSlices(files.entries(), signal, ([at, { file, lineSets }]) => {
		const body = (bodies[at] ?? 0) / bestBody;
		const vote = votes.get(file) ?? 0;
		scores.push({
			file,
			// A name counts only as far as the text bears it out, or `response.py` would answer every question on responses.
			score:
				body * (WEIGHT.body + WEIGHT.fileName * shareOfNameAsked(file, question)) +
				(WEIGHT.symbols * vote) / (vote + 0.3),
			priority: priorityOf(file),
			bestLine: lineSets.reduce((best, set) => Math.max(best, coverage(set, weights)), 0),
		});
	});
	return scores;
}

function shareOfNameAsked(file: string, { terms, wantsTests }: Question): number {
	const { name, dir } = posix.parse(file);
	const all = splitWords(NAMED_BY_FOLDER.has(name) ? posix.basename(dir) : name);
	const words = wantsTests ? all.filter((word) => !word.startsWith("test") && word !== "spec") : all;
	return words.filter((word) => terms.some((term) => isFormOf(word, term))).length / (words.length || 1);
}
