// Chooses the parts of one file that answer a question best.

import { forEachInSlices } from "../../files/slices.ts";
import { type Definition, enclosingDefinition, isCallable, isType, isValue } from "../definition.ts";
import { spelledOut } from "./messages.ts";
import { isFormOf, type Question, splitWords } from "./question.ts";
import { countTerms, coverage, saturated, type TermSet, termSet } from "./terms.ts";

/** A definition, or a few lines outside any. */
export interface Passage {
	definition: Definition | undefined;
	line: number;
	endLine: number;
	/** The line that matches best. */
	focus: number;
	score: number;
	/** How much of the question its lines cover together, from 0 to 1. */
	coverage: number;
	/** How surely it is the definition of a name in the question, from 0 to 1. */
	definesName: number;
	/** How surely its focus is the source of a message in the question, from 0 to 1. */
	message: number;
}

export interface FileText {
	lines: string[];
	/** In order of line. */
	definitions: Definition[];
	termsByLine: Map<number, TermSet>;
}

/** From this `message` on, a passage is taken to be the source of the message. */
export const SURE_MESSAGE = 0.5;
const WINDOW_LINES = 20;
const MAX_LINES_COMPARED = 2000;
const TYPICAL_LINES = 30;
/** Beside a line of code with the same words. */
const LINE_WORTH = { header: 1.2, comment: 0.8 };
const COMMENT_START = /^\s*(?:\/\/|\/?\*|#(?![a-z])|--)/;

/** Best first. */
export async function findPassages(
	text: FileText,
	question: Question,
	weights: number[],
	signal: AbortSignal,
): Promise<Passage[]> {
	const owners = ownersByLine(text);
	const groups = Map.groupBy(text.termsByLine.keys(), (line) => owners[line] ?? Math.floor(line / WINDOW_LINES));
	// Inside `csrf.py`, the word `csrf` says little about where to look.
	const setOf = (lines: number[]): TermSet => lines.reduce((all, line) => all | (text.termsByLine.get(line) ?? 0), 0);
	const spread = countTerms([...groups.values()].map(setOf), weights.length);
	const adjusted = weights.map((weight, at) => weight * Math.log(2 + groups.size / (1 + (spread[at] ?? 0))));
	const sum = adjusted.reduce((a, b) => a + b, 0);
	const local = adjusted.map((weight) => weight / sum);
	const passages: Passage[] = [];
	await forEachInSlices(groups, signal, ([owner, lines]) => {
		const passage = describe(typeof owner === "number" ? undefined : owner, lines, text, question, local);
		passages.push({ ...passage, coverage: coverage(setOf(lines), weights) });
	});
	return passages.sort((a, b) => b.score - a.score);
}

/** The place that a stack trace names. */
export function passageAt(focus: number, definitions: Definition[]): Passage {
	const definition = enclosingDefinition(definitions, focus);
	const { line = focus, endLine = focus } = definition ?? {};
	return { definition, line, endLine, focus, score: 1, coverage: 1, definesName: 0, message: 1 };
}

/** The innermost definition of each line. The comment above a definition belongs to it. */
function ownersByLine({ lines, definitions }: FileText): (Definition | undefined)[] {
	const owners = new Array<Definition | undefined>(lines.length + 1);
	for (const definition of definitions) {
		const isMinor = definition.kind === "field" || (definition.isLocal && isValue(definition));
		if (isMinor || definition.kind === "module") continue;
		let first = definition.firstLine;
		while (COMMENT_START.test(lines[first - 2] ?? "") && definition.kind !== "section") first--;
		owners.fill(definition, first, definition.endLine + 1);
	}
	return owners;
}

function describe(
	definition: Definition | undefined,
	matching: number[],
	{ lines, termsByLine }: FileText,
	question: Question,
	weights: number[],
): Omit<Passage, "coverage"> {
	const sets = matching.map((line) => termsByLine.get(line) ?? 0);
	let best = { line: 0, score: -1, message: 0 };
	for (const [at, line] of matching.slice(0, MAX_LINES_COMPARED).entries()) {
		const set = sets[at] ?? 0;
		const text = lines[line - 1] ?? "";
		const hasSeveralTerms = (set & (set - 1)) !== 0;
		const isComment = COMMENT_START.test(text);
		const words = hasSeveralTerms && !isComment ? spelledOut(text, question) : 0;
		const message = Math.sqrt(words / question.words.length);
		const worth = line === definition?.line ? LINE_WORTH.header : isComment ? LINE_WORTH.comment : 1;
		const score = coverage(set, weights) * worth + message;
		if (score > best.score) best = { line, score, message };
	}
	const line = definition?.line ?? matching[0] ?? 1;
	const endLine = definition?.endLine ?? matching.at(-1) ?? line;
	const length = definition ? endLine - line + 1 : WINDOW_LINES;
	const halfAt = 0.5 + (0.5 * Math.min(length, 5 * TYPICAL_LINES)) / TYPICAL_LINES;
	const body = saturated(countTerms(sets, weights.length), weights, halfAt);
	const nameFit = definition ? fitOfName(definition.name, question, weights) : 0;
	const definesName = definition && question.names.includes(definition.name) ? standingOf(definition) : 0;
	const score = body + 0.5 * nameFit + 0.3 * best.score + best.message + definesName * (question.isOneName ? 2 : 0.1);
	return {
		definition,
		line,
		endLine,
		focus: best.line,
		score: score * (definition && !definition.isPrototype && definition.kind !== "impl" ? 1 : 0.7),
		definesName,
		message: best.message,
	};
}

function fitOfName(name: string, { terms }: Question, weights: number[]): number {
	const words = splitWords(name);
	const asked = words.filter((word) => terms.some((term) => isFormOf(word, term)));
	const covered = termSet(terms, (term) => asked.some((word) => isFormOf(word, term)));
	return asked.length === 0 ? 0 : coverage(covered, weights) * Math.sqrt(asked.length / words.length);
}

function standingOf(definition: Definition): number {
	if (isType(definition)) return 1;
	return isCallable(definition) ? 0.7 : 0.4;
}
