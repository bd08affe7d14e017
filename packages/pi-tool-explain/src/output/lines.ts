/** Turns output of any size into bounded, plain text. */
import { withoutControls, withoutEscapes } from "@stagefright5/pi-extension-utils/text";

/** Of a longer output, only this much of each end is read. Pi's shell tools keep 50 KB. */
const END_LENGTH = 32_000;
const LINE_LENGTH = 600;
const HAS_WORD = /[\p{L}\p{N}]/u;

/** The output without escapes, with short lines that each end in a line feed. Indentation is kept. */
export function plainText(output: string): string {
	const ends = isReadWhole(output) ? output : `${output.slice(0, END_LENGTH)}\n${output.slice(-END_LENGTH)}`;
	const lines = ends.split(/\r\n|[\r\n]/).map(plainLine);
	return lines.at(-1) === "" ? lines.join("\n") : `${lines.join("\n")}\n`;
}

export function isReadWhole(output: string): boolean {
	return output.length <= 2 * END_LENGTH;
}

/** The lines as `head` and `tail` count them, so that a carriage return alone ends none. */
export function printedLines(output: string): string[] {
	return output === "" ? [] : output.replace(/\r?\n$/, "").split(/\r?\n/);
}

/** The lines that hold a letter or a digit, without their indentation. */
export function wordedLines(text: string): string[] {
	return text
		.split("\n")
		.filter((line) => HAS_WORD.test(line))
		.map((line) => line.trim());
}

/** The line at an index. One that ends in a colon only introduces the next, which is then added. */
export function lineWithSequel(lines: string[], index: number): string | undefined {
	const line = lines[index];
	return line?.endsWith(":") ? lines.slice(index, index + 2).join(" ") : line;
}

/** The opening of a tool's own error message. */
export function openingLine(message: string): string | undefined {
	const line = lineWithSequel(wordedLines(plainText(message.slice(0, END_LENGTH))), 0);
	return line && tidy(line);
}

/** The last thing that a running command printed, such as a prompt or the state of a progress bar. */
export function latestLine(output: string): string | undefined {
	const line = wordedLines(plainText(output.slice(-END_LENGTH))).at(-1);
	return line && tidy(line);
}

/** A line as a row shows it: without the spacing that aligned it with its neighbours. */
export function tidy(line: string): string {
	return shorten(line.replace(/\s+/g, " ").trim(), LINE_LENGTH);
}

function plainLine(line: string): string {
	const start = shorten(line, 2 * LINE_LENGTH);
	const visible = /[^\t -~]/.test(start) ? withoutControls(withoutEscapes(start)) : start;
	return shorten(visible, LINE_LENGTH).trimEnd();
}

/** The word at the cut is dropped, since half a secret could not be masked. */
function shorten(line: string, length: number): string {
	if (line.length <= length) return line;
	const lastSpace = line.lastIndexOf(" ", length - 1);
	return `${line.slice(0, lastSpace > 0 ? lastSpace : length - 1)}…`.toWellFormed();
}
