import { stripTerminalSequences } from "@earendil-works/pi-tui";
import { redact } from "./redact.ts";

export const MAX_LABEL_LENGTH = 200;

/** Masking reads far more than is ever kept, yet not all of a text of any size. */
const MAX_MASKED_LENGTH = 50_000;

/** Untrusted text as one masked, plain line of at most `max` characters. */
export function plainLine(text: string, max: number): string {
	const masked = maskOpening(text).slice(0, max * 10);
	const line = stripTerminalSequences(masked)
		.replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "")
		.replace(/[\p{Cc}\s]+/gu, " ");
	// Masked again, since an escape may have split a token.
	return clip((line === masked ? line : redact(line)).trim(), max);
}

export function maskOpening(text: string): string {
	return redact(opening(text));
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
