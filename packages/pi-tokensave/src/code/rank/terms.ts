// Finds a question's terms in text, and weighs them. A set of terms is a number with one bit for each.

import type { Term } from "./question.ts";

export type TermSet = number;

/** Gives the terms on each line that has any, by line number. */
export type TermFinder = (text: string) => Map<number, TermSet>;

const VAGUE_WEIGHT = 0.3;

export function createTermFinder(terms: Term[]): TermFinder {
	// The longest first, so that `hand` does not hide `handle`. A match counts for each term that it starts with.
	const prefixes = terms.map(({ prefix }) => prefix).sort((a, b) => b.length - a.length);
	const termsOf = new Map(prefixes.map((found) => [found, termSet(terms, ({ prefix }) => found.startsWith(prefix))]));
	const pattern = new RegExp(prefixes.join("|") || "(?!)", "gi");

	return (text) => {
		const lines = new Map<number, TermSet>();
		let line = 0;
		let lineEnd = -1;
		for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
			const { index, 0: found } = match;
			if (continuesWord(text, index) || (found.length < 3 && continuesWord(text, index + found.length))) continue;
			for (; lineEnd < index; line++) lineEnd = endOfLine(text, lineEnd + 1);
			lines.set(line, (lines.get(line) ?? 0) | (termsOf.get(found.toLowerCase()) ?? 0));
		}
		return lines;
	};
}

export function termSet(terms: Term[], isIn: (term: Term) => boolean): TermSet {
	return terms.reduce((set, term, at) => (isIn(term) ? set | (1 << at) : set), 0);
}

/** For each of `count` terms, how many of the sets have it. */
export function countTerms(sets: Iterable<TermSet>, count: number): number[] {
	const counts = new Array<number>(count).fill(0);
	for (const set of sets) for (let at = 0; set >> at > 0; at++) counts[at] = (counts[at] ?? 0) + ((set >> at) & 1);
	return counts;
}

/** Each term's share of the question, by how few of `total` files have it. The shares add up to 1. */
export function weighTerms(terms: Term[], filesWithTerm: number[], total: number): number[] {
	const rarities = filesWithTerm.map((files, at) => {
		const rarity = Math.log(1 + (total - files + 0.5) / (files + 0.5)) + 0.5;
		return terms[at]?.isVague ? rarity * VAGUE_WEIGHT : rarity;
	});
	const sum = rarities.reduce((a, b) => a + b, 0);
	return rarities.map((rarity) => rarity / sum);
}

/** How much of the question a set of terms covers, from 0 to 1. */
export function coverage(set: TermSet, weights: number[]): number {
	return weights.reduce((sum, weight, at) => sum + weight * ((set >> at) & 1), 0);
}

/** BM25, from 0 to 1. A term that is on `halfAt` lines earns half its weight. */
export function saturated(counts: number[], weights: number[], halfAt: number): number {
	return counts.reduce((sum, count, at) => sum + ((weights[at] ?? 0) * count) / (count + halfAt), 0);
}

/** False at the start of `Header` in `parseHeader` and in `HTTPHeader`. */
function continuesWord(text: string, at: number): boolean {
	const [before, here] = [text.charCodeAt(at - 1), text.charCodeAt(at)];
	if (isLower(here)) return isLower(before) || isUpper(before);
	return isUpper(here) && isUpper(before) && !isLower(text.charCodeAt(at + 1));
}

function isLower(code: number): boolean {
	return code >= 97 && code <= 122;
}

function isUpper(code: number): boolean {
	return code >= 65 && code <= 90;
}

function endOfLine(text: string, from: number): number {
	const end = text.indexOf("\n", from);
	return end < 0 ? text.length : end;
}
