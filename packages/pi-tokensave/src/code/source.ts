// Tells a file's code from its comments and strings, so that the rest can search text without a parser.

import { escapeRegExp } from "../escape.ts";
import type { Delimiters, Language } from "../languages.ts";

/** A comment, or the text of a string without its quotes and the code inside it, as offsets into the joined lines. */
export interface Span {
	kind: "comment" | "string";
	start: number;
	end: number;
}

/** Code inside strings inside code may nest this deep. Deeper strings are taken to hold no code. */
const MAX_NESTING = 20;

/** A file's joined lines, with its comments and strings. */
interface Scanned {
	text: string;
	spans: Span[];
	/** The text with the spans blanked. Columns, quotes and code inside a string are kept. */
	code: string;
}

/** The readers of definitions, uses and comments all start from the same lines. */
const scanned = new WeakMap<string[], Scanned>();

export function scan(lines: string[], language: Language): Scanned {
	const known = scanned.get(lines);
	if (known) return known;
	const text = lines.join("\n");
	const spans = findSpans(text, language);
	const result = { text, spans, code: blank(text, spans) };
	scanned.set(lines, result);
	return result;
}

/** The lines with comments and the text of strings blanked. */
export function codeOnly(lines: string[], language: Language | undefined): string[] {
	return language ? scan(lines, language).code.split("\n") : lines;
}

/** The text with spaces in place of the spans. */
export function blank(text: string, spans: Span[]): string {
	let result = "";
	let done = 0;
	for (const { start, end } of spans) {
		const lines = text.slice(start, end).split("\n");
		result += text.slice(done, start) + lines.map((line) => " ".repeat(line.length)).join("\n");
		done = end;
	}
	return result + text.slice(done);
}

function findSpans(text: string, language: Language): Span[] {
	const spans: Span[] = [];
	const delimited = [...language.blockComments, ...language.strings];
	const openers = [...delimited.map(({ open }) => open), language.lineComment, language.otherLiteral ?? /(?!)/];
	const anyOpener = openers.map(({ source }) => `(${source})`).join("|");
	const inFile = new RegExp(anyOpener, "gm");
	const inInterpolation = new RegExp(`${anyOpener}|[{}()]`, "gm");
	const stops = new Map<string, RegExp>();
	/** Up to where each kind of quote is known to have no partner, so that no text is searched for one twice. */
	const unclosedUntil = new Map<Delimiters, number>();

	/** Reads code to the end of the text, or inside a string to its closing bracket. Gives the offset after that. */
	function readCode(from: number, nesting: number): number {
		const pattern = nesting > 0 ? inInterpolation : inFile;
		let brackets = 0;
		let at = from;
		for (let match = next(pattern, at); match; match = next(pattern, at)) {
			const [opening] = match;
			const which = match.findIndex((group, position) => position > 0 && group !== undefined) - 1;
			const delimiters = delimited[which];
			at = match.index + opening.length;
			if (delimiters) {
				at = readDelimited(delimiters, opening, at, nesting);
			} else if (openers[which] === language.lineComment) {
				// Inside a string, `#` and `//` are more often a format or a division than a comment.
				if (nesting > 0) continue;
				at = endOfLine(at);
				spans.push({ kind: "comment", start: match.index, end: at });
			} else if (which >= 0) {
				spans.push({ kind: "string", start: match.index + 1, end: at - 1 });
			} else {
				brackets += opening === "{" || opening === "(" ? 1 : -1;
				if (brackets < 0) return at;
			}
		}
		return text.length;
	}

	/** Reads a string or block comment from just after its opening. A quote that is never closed is taken for code. */
	function readDelimited(delimiters: Delimiters, opening: string, from: number, nesting: number): number {
		if (from <= (unclosedUntil.get(delimiters) ?? -1)) return from;
		const stop = stopsOf(delimiters, opening);
		const spansBefore = spans.length;
		let start = from;
		let at = from;
		for (let match = next(stop, at); match; match = next(stop, at)) {
			const [found, closing, interpolation] = match;
			at = match.index + found.length;
			if (closing !== undefined) {
				const isComment = language.blockComments.includes(delimiters);
				if (isComment) spans.push({ kind: "comment", start: from - opening.length, end: at });
				else spans.push({ kind: "string", start, end: match.index + closing.search(/\S/) });
				return at;
			}
			if (interpolation !== undefined && nesting < MAX_NESTING) {
				spans.push({ kind: "string", start, end: at });
				at = readCode(at, nesting + 1);
				start = at - 1;
			} else if (found === "\n") {
				break;
			}
		}
		spans.length = spansBefore;
		unclosedUntil.set(delimiters, delimiters.isMultiline ? text.length : endOfLine(Math.max(from, at - 1)));
		return from;
	}

	/** What can end or interrupt a string: its closing, the start of code, an escape, or the end of the line. */
	function stopsOf({ close, interpolation, isRaw, isMultiline }: Delimiters, opening: string): RegExp {
		const known = stops.get(opening);
		if (known) return known;
		const closing = typeof close === "string" ? close : close(opening);
		const choices = [
			`(${typeof closing === "string" ? escapeRegExp(closing) : closing.source})`,
			// Where one brace starts code, two are a plain brace.
			interpolation === "{" && "\\{\\{",
			interpolation && `(${escapeRegExp(interpolation)})`,
			!isRaw && "\\\\[^]",
			!isMultiline && "\n",
		];
		const stop = new RegExp(choices.filter(Boolean).join("|"), "g");
		stops.set(opening, stop);
		return stop;
	}

	function next(pattern: RegExp, from: number): RegExpExecArray | null {
		pattern.lastIndex = from;
		return pattern.exec(text);
	}

	function endOfLine(from: number): number {
		const end = text.indexOf("\n", from);
		return end < 0 ? text.length : end;
	}

	readCode(0, 0);
	return spans;
}

/** Where each line starts, once the lines are joined. */
export function lineStartsOf(lines: string[]): number[] {
	const starts: number[] = [];
	let start = 0;
	for (const line of lines) {
		starts.push(start);
		start += line.length + 1;
	}
	return starts;
}

/** How many of the sorted items have a key of at most `limit`. */
export function countUpTo<Item>(items: Item[], limit: number, key: (item: Item) => number): number {
	let [low, high] = [0, items.length];
	while (low < high) {
		const middle = (low + high) >> 1;
		if (key(items[middle] as Item) <= limit) low = middle + 1;
		else high = middle;
	}
	return low;
}
