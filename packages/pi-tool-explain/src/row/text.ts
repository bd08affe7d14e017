import { sliceByColumn, stripTerminalSequences, visibleWidth } from "@earendil-works/pi-tui";
import { clip, plainLine } from "../summary/line.ts";

/** Control characters but tab and newline, and the marks that reorder text in a terminal. */
const CONTROLS = /[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with ESC
const COLOURS = /\x1b\[[\d;]*m/g;
/** ASCII and the marks that rows are drawn with, all one column wide. */
const NARROW = /^[ -~·…−✓✗⚠]*$/;
/** Far past any excerpt, so that a secret at the cut is still seen whole. */
export const READ_CHARS = 8192;

/** Text that a terminal only prints. What was inside an escape sequence stays visible. */
export function withoutControls(text: string): string {
	return text.replace(CONTROLS, "").toWellFormed();
}

export function oneLine(text: string): string {
	return withoutControls(stripTerminalSequences(text))
		.replace(/[\t\n]/g, " ")
		.trim();
}

/** The start of an argument of any size as one line, with secrets masked. */
export function excerpt(text: string, maxChars: number): string {
	return plainLine(withoutControls(clip(text, READ_CHARS)), maxChars);
}

/** A line's width. Pi's own measure segments any line with a ✓ or a · in it, which adds up when a session opens. */
export function columnsOf(line: string): number {
	const text = line.replace(COLOURS, "");
	return NARROW.test(text) ? text.length : visibleWidth(line);
}

/** Cuts unstyled text to a number of terminal columns. */
export function cut(text: string, columns: number): string {
	return columnsOf(text) <= columns ? text : `${sliceByColumn(text, 0, Math.max(0, columns - 1), true)}…`;
}

/** A line that cannot be too wide, which would end Pi in its regular mode. */
export function fit(line: string, width: number): string {
	return columnsOf(line) <= width ? line : sliceByColumn(line, 0, width, true);
}

/** Lines drawn between two margins. */
export function padded(width: number, padding: number, draw: (room: number) => string[]): string[] {
	const margin = " ".repeat(padding);
	return draw(Math.max(1, width - 2 * padding)).map((line) => fit(margin + line, width));
}

export function formatDuration(ms: number): string {
	if (ms < 59_950) return `${(ms / 1000).toFixed(1)}s`;
	const seconds = Math.round(ms / 1000);
	const minutes = Math.floor(seconds / 60);
	return minutes < 60
		? `${minutes}m ${seconds % 60}s`
		: `${Math.floor(minutes / 60)}h ${minutes % 60}m ${seconds % 60}s`;
}
