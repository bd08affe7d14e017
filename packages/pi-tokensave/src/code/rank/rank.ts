// Orders a project's files by how well they answer a question, for both tokensave_search and tokensave_context.

import { basename } from "node:path";
import type { ProjectFile } from "../../files/project-files.ts";
import { letPiRun } from "../../files/slices.ts";
import type { CodeIndex } from "../../freshness/code-index.ts";
import { languageOf } from "../../languages.ts";
import { isUnder } from "../../paths.ts";
import type { Definition } from "../definition.ts";
import { readDefinitions } from "../definitions-in-file.ts";
import { countTermsInFiles, type FileScore, scoreFiles } from "./file-scores.ts";
import { framesInProject } from "./frames.ts";
import { findPassages, type Passage, passageAt, SURE_MESSAGE } from "./passages.ts";
import { type Question, readQuestion } from "./question.ts";
import { createTermFinder } from "./terms.ts";

export interface Ranking {
	/** Best first. */
	files: RankedFile[];
	/** No part of the best files has most of the question. */
	isWeak: boolean;
	/** The question's words that are in none of the files read. */
	absentWords: string[];
	/** In a very large project, not every file is read. */
	read: "all" | "source" | "matches";
}

export interface RankedFile {
	file: string;
	lines: string[];
	definitions: Definition[];
	/** Its score as a share of the best file's. */
	share: number;
	/** Best first, and never empty. */
	passages: Passage[];
}

interface Limits {
	files: number;
	bytes: number;
}

/** What one question may read, which takes about a second. */
const READ_LIMITS: Limits = { files: 30_000, bytes: 100 * 2 ** 20 };
/** Finding the definitions of a larger file would hold Pi up, so it is shown by its matching lines alone. */
const PARSE_LIMITS = { lines: 12_000, characters: 450_000 };
const MAX_SYMBOLS = 500;
const MAX_FILES = 10;
const MAX_FRAMES = 6;
/** How many files get a closer look: the best by score, and the best by a single line, which may be a message. */
const CANDIDATES = { byScore: 12, byLine: 6 };
const WEIGHT = { coverage: 2, definesName: 2.5, message: 10 };
/** A file that scores less than this share of the best is left out. */
const MIN_SHARE_OF_BEST = 0.3;

export async function rank(index: CodeIndex, text: string, path: string, limits = READ_LIMITS): Promise<Ranking> {
	const question = readQuestion(text);
	const inScope = index.files.list.filter((file) => !file.hidden && isUnder(file.path, path));
	const paths = inScope.map((file) => file.path);
	const frames = framesInProject(question.frames, paths, basename(index.root)).slice(0, MAX_FRAMES);
	const { scores, weights, absentWords, read } = await scoreProject(index, question, inScope, limits);

	const best = (count: number, by: (score: FileScore) => number): FileScore[] =>
		scores.toSorted((a, b) => by(b) * b.priority - by(a) * a.priority).slice(0, count);
	const candidates = [
		...best(CANDIDATES.byScore, ({ score }) => score),
		...(question.words.length > 2 ? best(CANDIDATES.byLine, ({ bestLine, score }) => bestLine + score / 1000) : []),
	];
	const scoreOf = new Map(candidates.map((candidate) => [candidate.file, candidate]));
	const files = [...new Set([...frames.map((frame) => frame.path), ...scoreOf.keys()])];
	const symbols = await index.symbolsIn(files.filter((file) => !languageOf(file)));

	const findTerms = createTermFinder(question.terms);
	const traced: RankedFile[] = [];
	const others: (Omit<RankedFile, "share"> & { score: number })[] = [];
	for (const file of files) {
		const lines = index.files.lines(file) ?? [];
		const source = lines.join("\n");
		const isParsed = lines.length <= PARSE_LIMITS.lines && source.length <= PARSE_LIMITS.characters;
		const definitions = isParsed ? readDefinitions(file, lines, symbols.get(file)) : [];
		await letPiRun(index.signal);
		const framed = new Set(
			frames.filter(({ path, line }) => path === file && line <= lines.length).map(({ line }) => line),
		);
		if (framed.size > 0) {
			traced.push({
				file,
				lines,
				definitions,
				passages: [...framed].map((line) => passageAt(line, definitions)),
				share: 1,
			});
			continue;
		}
		const termsByLine = findTerms(source);
		await letPiRun(index.signal);
		const passages = await findPassages({ lines, definitions, termsByLine }, question, weights, index.signal);
		const { score = 0, priority = 0 } = scoreOf.get(file) ?? {};
		if (passages.length > 0)
			others.push({ file, lines, definitions, passages, score: priority * (score + bonus(passages, question)) });
	}

	others.sort((a, b) => b.score - a.score);
	// Beside the files of a trace, the best of the others counts for half.
	const top = (others[0]?.score ?? 0) * (traced.length > 0 ? 2 : 1);
	const scaled = others.map(({ score, ...file }) => ({ ...file, share: score / top }));
	const ranked = [...traced, ...scaled.filter(({ share }) => share >= MIN_SHARE_OF_BEST)].slice(0, MAX_FILES);
	return { files: ranked, isWeak: !ranked.slice(0, 3).some((file) => matchesWell(file, question)), absentWords, read };
}

async function scoreProject(
	index: CodeIndex,
	question: Question,
	inScope: ProjectFile[],
	limits: Limits,
): Promise<Pick<Ranking, "absentWords" | "read"> & { scores: FileScore[]; weights: number[] }> {
	const { terms, names } = question;
	const words = [...new Set([...terms.map(({ word }) => word), ...names])].join(" ");
	const paths = new Set(inScope.map(({ path }) => path));
	const searching = (terms.length > 0 ? index.searchSymbols(words, MAX_SYMBOLS) : Promise.resolve([])).then((symbols) =>
		symbols.filter(({ file }) => paths.has(file)),
	);

	async function chooseFiles(): Promise<{ files: ProjectFile[]; read: Ranking["read"] }> {
		const fits = (files: ProjectFile[]): boolean =>
			files.length <= limits.files && files.reduce((sum, { size }) => sum + size, 0) <= limits.bytes;
		if (fits(inScope)) return { files: inScope, read: "all" };
		const matched = new Set((await searching).map(({ file }) => file));
		const source = inScope.filter(({ path }) => matched.has(path) || languageOf(path));
		if (fits(source)) return { files: source, read: "source" };
		return { files: inScope.filter(({ path }) => matched.has(path)), read: "matches" };
	}

	const counting = chooseFiles().then(async ({ files, read }) => ({
		read,
		counts: await countTermsInFiles(index.files, files, terms),
	}));
	const [symbols, { read, counts }] = await Promise.all([searching, counting]);
	return {
		scores: await scoreFiles(counts, symbols, question, index.signal),
		weights: counts.weights,
		absentWords: terms.filter((_, at) => counts.filesWithTerm[at] === 0).map(({ word }) => word),
		read,
	};
}

/** What only a closer look at a file shows. */
function bonus(passages: Passage[], { isOneName }: Question): number {
	const most = (key: keyof typeof WEIGHT): number =>
		WEIGHT[key] * passages.reduce((best, one) => Math.max(best, one[key]), 0);
	return most("coverage") + most("message") + (isOneName ? most("definesName") : 0);
}

/** The longer a question is, the more of its words are only the asker's own, so the less of it need be found. */
function matchesWell({ passages }: RankedFile, { terms }: Question): boolean {
	const enough = Math.min(0.6, 1 / Math.sqrt(terms.length));
	return passages.some(({ coverage, message }) => coverage >= enough || message >= SURE_MESSAGE);
}
