/** Finds the lines of one file that hold some text. It works on bytes, so only the lines that match are decoded. */

import { escapeRegExp } from "../escape.ts";

export interface FoundLine {
	line: number;
	/** With its indentation and without its line ending. A very long line is cut to the part around the match. */
	text: string;
}

const NEWLINE = 10;
const MAX_LINE_LENGTH = 2000;
const WORD_CHARACTER = "[\\p{L}\\p{N}_]";

export function createLineFinder(texts: string[], wholeWord: boolean): (bytes: Buffer) => Generator<FoundLine> {
	const wanted = texts.filter((text) => text !== "");
	const needles = wanted.map((text) => Buffer.from(text));
	const alternatives = wanted.map(escapeRegExp).join("|");
	const source = wholeWord ? `(?<!${WORD_CHARACTER})(?:${alternatives})(?!${WORD_CHARACTER})` : alternatives;
	const pattern = new RegExp(source, "u");

	return function* (bytes) {
		const nextOf = (needle: Buffer, from: number): number => {
			const at = bytes.indexOf(needle, from);
			return at < 0 ? Number.POSITIVE_INFINITY : at;
		};
		const next = needles.map((needle) => ({ needle, at: nextOf(needle, 0) }));
		let [line, start, end] = [0, 0, -1];
		for (;;) {
			const nearest = next.reduce((least, { at }) => Math.min(least, at), Number.POSITIVE_INFINITY);
			if (nearest > bytes.length) return;
			for (; end < nearest; line++) {
				start = end + 1;
				end = endOfLine(bytes, start);
			}
			for (const one of next) if (one.at <= end) one.at = nextOf(one.needle, end + 1);
			const text = bytes.toString("utf8", start, end).replace(/^\uFEFF|\r$/g, "");
			const column = text.search(pattern);
			const from = text.length > MAX_LINE_LENGTH ? Math.max(0, column - MAX_LINE_LENGTH / 4) : 0;
			if (column >= 0) yield { line, text: text.slice(from, from + MAX_LINE_LENGTH) };
		}
	};
}

function endOfLine(bytes: Buffer, from: number): number {
	const end = bytes.indexOf(NEWLINE, from);
	return end < 0 ? bytes.length : end;
}
