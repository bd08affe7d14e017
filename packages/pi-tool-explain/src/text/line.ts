/** Untrusted text as one line for the screen. */
import { oneLine, withoutControls } from "@stagefright5/pi-extension-utils/text";
import { maskForScreen } from "../secrets/mask.ts";

export const MAX_LABEL_LENGTH = 200;

/** How much of a text is read. It is far more than any line of a row, so that a secret at the cut is still seen whole. */
export const READ_CHARS = 8192;

/** One masked, plain line of at most `max` characters. */
export function plainLine(text: string, max: number): string {
	const masked = maskForScreen(opening(text, Math.max(max, READ_CHARS))).slice(0, max * 10);
	const line = oneLine(masked).replace(/\s+/g, " ");
	// Masked again, since an escape may have split a token.
	return clip(line === masked ? line : maskForScreen(line), max);
}

/** A plain line from an argument of any size. An escape sequence in it is shown, so that it can hide nothing. */
export function argumentLine(text: string, max: number): string {
	return plainLine(withoutControls(clip(text, READ_CHARS)), max);
}

/** The start of a text, to be masked. The word at the cut is dropped, since half a secret matches no rule. */
export function opening(text: string, max: number): string {
	if (text.length <= max) return text;
	const start = text.slice(0, max);
	const lastBreak = Math.max(...[" ", "\n", '"'].map((separator) => start.lastIndexOf(separator)), 0);
	return `${start.slice(0, lastBreak)}…`;
}

/** Keeps the end of a text, which is the telling part of a path. */
export function clipStart(text: string, max: number): string {
	return text.length <= max ? text : `…${text.slice(1 - max)}`.toWellFormed();
}

export function clip(text: string, max: number): string {
	return (text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, "")}…`).toWellFormed();
}
