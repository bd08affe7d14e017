import { stripTerminalSequences } from "@earendil-works/pi-tui";
import { maskForScreen } from "../secrets/mask.ts";

export const MAX_LABEL_LENGTH = 200;

/** Masking reads far more than is ever kept, yet not all of a text of any size. */
const MAX_MASKED_LENGTH = 50_000;
/** Far past any line of a row, so that a secret at the cut is still seen whole. */
export const READ_CHARS = 8192;
/** Control characters but tab and newline, and the invisible marks that split or reorder text in a terminal. */
const CONTROLS = /[^\P{Cc}\t\n]|[\u200b\u200e\u200f\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text that a terminal only prints. What was inside an escape sequence stays visible. */
export function withoutControls(text: string): string {
	return text.replace(CONTROLS, "").toWellFormed();
}

export function oneLine(text: string): string {
	return withoutControls(stripTerminalSequences(text))
		.replace(/[\t\n]/g, " ")
		.trim();
}

/** Untrusted text as one masked, plain line of at most `max` characters. */
export function plainLine(text: string, max: number): string {
	const masked = maskOpening(text).slice(0, max * 10);
	const line = oneLine(masked).replace(/\s+/g, " ");
	// Masked again, since an escape may have split a token.
	return clip(line === masked ? line : maskForScreen(line), max);
}

/** A plain line from an argument of any size. An escape sequence in it is shown, so that it can hide nothing. */
export function argumentLine(text: string, max: number): string {
	return plainLine(withoutControls(clip(text, READ_CHARS)), max);
}

export function maskOpening(text: string): string {
	return maskForScreen(opening(text));
}

/** As much of the text as is worth masking. The word at the cut is dropped, since half a secret matches no pattern. */
export function opening(text: string): string {
	if (text.length <= MAX_MASKED_LENGTH) return text;
	const start = text.slice(0, MAX_MASKED_LENGTH);
	const lastBreak = Math.max(...[" ", "\n", '"'].map((separator) => start.lastIndexOf(separator)), 0);
	return `${start.slice(0, lastBreak)}…`;
}

/** Masked first, then cut. */
export function excerpt(text: string, max: number): string {
	return clip(maskOpening(text), max);
}

export function clip(text: string, max: number): string {
	return (text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, "")}…`).toWellFormed();
}
