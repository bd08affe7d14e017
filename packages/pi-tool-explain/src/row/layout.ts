import { sliceByColumn, visibleWidth, wrapTextWithAnsi } from "@earendil-works/pi-tui";

export const INDENT = "  ";

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes and links start with ESC
const STYLES = /\x1b\[[\d;]*m|\x1b\]8;;[^\x1b]*\x1b\\/g;
/** ASCII and the marks that rows are drawn with, all one column wide. */
const NARROW = /^[ -~·…−–✓✗⚠⊘│]*$/;

/** A line's width. Pi's own measure segments any line with a ✓ or a · in it, which adds up when a session opens. */
export function columnsOf(line: string): number {
	const text = line.replace(STYLES, "");
	return NARROW.test(text) ? text.length : visibleWidth(line);
}

/** Cuts unstyled text to a number of terminal columns. */
export function cut(text: string, columns: number): string {
	if (columnsOf(text) <= columns) return text;
	const kept = Math.max(0, columns - 1);
	return `${NARROW.test(text) ? text.slice(0, kept) : sliceByColumn(text, 0, kept, true)}…`;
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

/** Adds parts to the lines so far. A line breaks between parts, and inside one only when it is wider than a line. */
export function flow(start: readonly string[], parts: readonly string[], width: number): string[] {
	const lines = [...start];
	for (const part of parts) {
		const joined = `${lines.at(-1)} ${part}`;
		if (lines.length > 0 && columnsOf(joined) <= width) lines[lines.length - 1] = joined;
		else if (columnsOf(part) <= width) lines.push(part);
		else lines.push(...wrapTextWithAnsi(part, width));
	}
	return lines;
}

export function formatDuration(ms: number): string {
	if (ms < 59_950) return `${(ms / 1000).toFixed(1)}s`;
	const seconds = Math.round(ms / 1000);
	const minutes = Math.floor(seconds / 60);
	return minutes < 60
		? `${minutes}m ${seconds % 60}s`
		: `${Math.floor(minutes / 60)}h ${minutes % 60}m ${seconds % 60}s`;
}
