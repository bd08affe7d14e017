/** Finds the lines of one file that hold some text. It works on bytes, so only the lines that match are decoded. */

export interface FoundLine {
	line: number;
	/** With its indentation and without its line ending. A very long line is cut to the part around the match. */
	text: string;
}

const NEWLINE = 10;
const MAX_LINE_LENGTH = 2000;
const WORD_CHARACTER = "[\\p{L}\\p{N}_]";

export function createLineFinder(texts: string[], wholeWord: boolean): (bytes: Buffer) => FoundLine[] {
	const wanted = texts.filter((text) => text !== "");
	const needles = wanted.map((text) => Buffer.from(text));
	const alternatives = wanted.map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|");
	const source = wholeWord ? `(?<!${WORD_CHARACTER})(?:${alternatives})(?!${WORD_CHARACTER})` : alternatives;
	const pattern = new RegExp(source, "u");

	return (bytes) => {
		const starts = new Set(needles.flatMap((needle) => startsOfLinesWith(bytes, needle)));
		const found: FoundLine[] = [];
		let line = 1;
		let position = 0;
		for (const start of [...starts].sort((a, b) => a - b)) {
			for (; position < start; line++) position = endOfLine(bytes, position) + 1;
			const text = bytes.toString("utf8", start, endOfLine(bytes, start)).replace(/^\uFEFF|\r$/g, "");
			const column = text.search(pattern);
			if (column < 0) continue;
			const from = text.length > MAX_LINE_LENGTH ? Math.max(0, column - MAX_LINE_LENGTH / 4) : 0;
			found.push({ line, text: text.slice(from, from + MAX_LINE_LENGTH) });
		}
		return found;
	};
}

function startsOfLinesWith(bytes: Buffer, needle: Buffer): number[] {
	const starts: number[] = [];
	for (let at = bytes.indexOf(needle); at >= 0; at = bytes.indexOf(needle, endOfLine(bytes, at) + 1))
		starts.push(bytes.lastIndexOf(NEWLINE, at) + 1);
	return starts;
}

function endOfLine(bytes: Buffer, from: number): number {
	const end = bytes.indexOf(NEWLINE, from);
	return end < 0 ? bytes.length : end;
}
