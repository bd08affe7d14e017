/** Turns output of any size into a bounded list of plain lines. */
import { stripVTControlCharacters } from "node:util";
import { withoutControls } from "@stagefright5/pi-extension-utils/text";

/** Of a longer output, only this much of each end is read. Pi's shell tools keep 50 KB. */
const END_LENGTH = 32_000;
const LINE_LENGTH = 1000;
const HAS_WORD = /[\p{L}\p{N}]/u;

/** Indentation is kept, since runners use it to nest results. */
export function linesOf(output: string): string[] {
	const ends = isReadWhole(output) ? output : `${output.slice(0, END_LENGTH)}\n${output.slice(-END_LENGTH)}`;
	return ends.split(/\r?\n|\r/).map(plain);
}

export function isReadWhole(output: string): boolean {
	return output.length <= 2 * END_LENGTH;
}

export function hasWord(line: string): boolean {
	return HAS_WORD.test(line);
}

/** The opening of a tool's own error message. */
export function openingLine(message: string): string | undefined {
	const [first, second] = linesOf(message.slice(0, END_LENGTH)).filter(hasWord);
	// A line that ends in a colon only introduces the next.
	return first?.endsWith(":") && second ? tidy(`${first} ${second}`) : first && tidy(first);
}

/** The last thing that a running command printed, such as a prompt or the state of a progress bar. */
export function latestLine(output: string): string | undefined {
	const line = linesOf(output.slice(-8 * LINE_LENGTH)).findLast(hasWord);
	return line && tidy(line);
}

/** A line as a row shows it: without the spacing that aligned it with its neighbours. */
export function tidy(line: string): string {
	return line.replace(/\s+/g, " ").trim().slice(0, LINE_LENGTH).toWellFormed();
}

function plain(line: string): string {
	const start = line.slice(0, LINE_LENGTH);
	return (/[^\t -~]/.test(start) ? withoutControls(stripVTControlCharacters(start)) : start).trimEnd();
}
