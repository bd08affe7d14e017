/**
 * Finds text that looks random, wherever it stands. Each character has two costs in bits: how surprising it is in source
 * code, given what stands before it, and how surprising it is in a string drawn at random from some alphabet. A stretch
 * of text is random when the first cost adds up to much more than the second.
 */
import { PAIR_COSTS, SYMBOLS } from "./character-costs.ts";
import type { Span } from "./span.ts";

export interface Alphabet {
	/** Matches each run of the alphabet's characters. */
	runs: RegExp;
	size: number;
	/** By how many bits a stretch must be likelier as random text than as code. */
	threshold: number;
}

const MIN_LENGTH = 10;
/** A stretch is over once the text after it has taken this many bits off its score. */
const FADE_BITS = 20;
/** The pair costs ignore case. These are added to them. */
const CASE_BITS = { capitalAfterSymbol: 1.5, lowerAfterCapitals: 5, twoCapitalsInAWord: 5 };
/** A secret is most often a whole word or string, so a stretch that starts or ends elsewhere needs more evidence. */
const EDGE_BITS = { spaceOrQuote: 0, separator: 2, otherSymbol: 4, insideWord: 8 };
const SPACES_AND_QUOTES = new Set(" \t\r\n\"'`");
const SEPARATORS = new Set("=:|,;");

export function findRandom(text: string, alphabet: Alphabet): Span[] {
	return [...text.matchAll(alphabet.runs)]
		.filter(([run]) => run.length >= MIN_LENGTH)
		.flatMap(({ 0: run, index }) => randomStretches(text, { start: index, end: index + run.length }, alphabet))
		.map((stretch) => toWholeWords(text, stretch));
}

/** One pass over the run. For each place where a stretch could end, it knows the best place for it to start. */
function randomStretches(text: string, run: Span, { size, threshold }: Alphabet): Span[] {
	const surplus = (at: number): number => costInCode(text, at) - Math.log2(size);
	// The surplus of the run up to `start`, and up to `end`.
	let [sumToStart, sumToEnd] = [0, 0];
	for (let at = run.start; at < run.start + MIN_LENGTH - 1; at++) sumToEnd += surplus(at);

	const stretches: Span[] = [];
	let opening: { start: number; score: number } | undefined;
	let best: (Span & { score: number }) | undefined;
	for (let end = run.start + MIN_LENGTH; end <= run.end; end++) {
		const start = end - MIN_LENGTH;
		const startScore = -sumToStart - edgeCost(text[start - 1]);
		sumToStart += surplus(start);
		sumToEnd += surplus(end - 1);
		if (!opening || startScore > opening.score) opening = { start, score: startScore };
		const score = opening.score + sumToEnd - edgeCost(text[end]);
		if (score >= (best?.score ?? threshold)) best = { start: opening.start, end, score };
		else if (best && score < best.score - FADE_BITS) {
			stretches.push(best);
			best = opening = undefined;
		}
	}
	return best ? [...stretches, best] : stretches;
}

function edgeCost(neighbour = " "): number {
	if (SPACES_AND_QUOTES.has(neighbour)) return EDGE_BITS.spaceOrQuote;
	if (SEPARATORS.has(neighbour)) return EDGE_BITS.separator;
	return isLetterOrDigit(neighbour) ? EDGE_BITS.insideWord : EDGE_BITS.otherSymbol;
}

function costInCode(text: string, at: number): number {
	const earlier = text[at - 2] ?? " ";
	const previous = text[at - 1] ?? " ";
	const character = text.charAt(at);
	// In camelCase, a capital does what an underscore does in snake_case.
	if (isLower(previous) && isUpper(character)) return pairCost(previous, "_") + pairCost("_", character) - 1;
	return pairCost(previous, character) + caseCost(earlier, previous, character);
}

function caseCost(earlier: string, previous: string, character: string): number {
	if (isLower(character)) return isUpper(previous) && isUpper(earlier) ? CASE_BITS.lowerAfterCapitals : 0;
	if (!isUpper(character) || isUpper(earlier)) return 0;
	return isUpper(previous) && isLower(earlier) ? CASE_BITS.twoCapitalsInAWord : CASE_BITS.capitalAfterSymbol;
}

function pairCost(first: string, second: string): number {
	// Whatever the table lacks counts as a space, which is its first symbol.
	const row = Math.max(0, SYMBOLS.indexOf(first.toLowerCase()));
	return Number.parseInt(PAIR_COSTS[row]?.[SYMBOLS.indexOf(second.toLowerCase())] ?? "0", 16);
}

/** The edges of a secret may look like a word by chance. The limit keeps the work linear, and no word is that long. */
function toWholeWords(text: string, { start, end }: Span): Span {
	const [first, last] = [Math.max(0, start - 100), Math.min(text.length, end + 100)];
	while (start > first && isLetterOrDigit(text.charAt(start - 1))) start--;
	while (end < last && isLetterOrDigit(text.charAt(end))) end++;
	return { start, end };
}

function isUpper(character: string): boolean {
	return character >= "A" && character <= "Z";
}

function isLower(character: string): boolean {
	return character >= "a" && character <= "z";
}

function isLetterOrDigit(character: string): boolean {
	return isUpper(character) || isLower(character) || (character >= "0" && character <= "9");
}
