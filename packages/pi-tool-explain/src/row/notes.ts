/** Draws the lines under a header: dangerous commands, nested failures, and last the call's own error or latest line. */
import { wrapTextWithAnsi } from "@earendil-works/pi-tui";
import { oneLine } from "@stagefright5/pi-extension-utils/text";
import { shortenPathsIn } from "./folders.ts";
import type { Canvas, Motion } from "./header.ts";
import { columnsOf, cut, INDENT } from "./layout.ts";
import type { NestedCall } from "./nested.ts";
import type { View } from "./view.ts";

interface Note {
	mark?: string;
	style: "warning" | "text" | "muted" | "faint";
	text: string;
	/** Kept when the text is cut. */
	ending?: string;
	isNeverCut?: boolean;
}

const COLLAPSED_FAILURES = 3;
const COLLAPSED_DANGERS = 10;
/** A quicker command would only make the screen jump by a line. */
const LATEST_LINE_AFTER_MS = 400;

export function noteLines(view: View, expanded: boolean, motion: Motion, canvas: Canvas): string[] {
	const showsLatest = view.latestLine && !expanded && motion.elapsedMs >= LATEST_LINE_AFTER_MS;
	const limited = (notes: Note[], limit: number, rest: string): Note[] =>
		expanded || notes.length <= limit
			? notes
			: [...notes.slice(0, limit), { style: "faint", text: `+${notes.length - limit} more ${rest}` }];
	const dangers = view.dangers.map((text): Note => ({ mark: "⚠", style: "warning", text, isNeverCut: true }));
	const nested = view.nested ?? [];
	const notes: Note[] = [
		...limited(dangers, COLLAPSED_DANGERS, "dangerous"),
		...limited(nested.flatMap(nestedHiddenFailure), COLLAPSED_FAILURES, "with errors"),
		...limited(nested.flatMap(nestedFailure), COLLAPSED_FAILURES, "failed"),
		...ownFailure(view),
	];
	if (showsLatest) notes.push({ mark: "│", style: "text", text: view.latestLine ?? "" });
	return notes.flatMap((note) => draw(note, expanded, canvas));
}

function nestedHiddenFailure(call: NestedCall): Note[] {
	if (call.outcome.kind !== "hidden-error") return [];
	return [{ mark: "⚠", style: "warning", text: `${sourceOf(call)}: Exit 0, but: ${call.outcome.line}` }];
}

function nestedFailure(call: NestedCall): Note[] {
	if (call.status !== "failed" || call.outcome.kind !== "failed") return [];
	const { line, exit } = call.outcome;
	return [{ mark: "✗", style: "faint", text: `${sourceOf(call)}: ${line}`, ending: exitText(exit) }];
}

function ownFailure({ outcome, nested }: View): Note[] {
	const text = outcome?.errorLine;
	if (!text) return [];
	if (outcome.verdict === "hidden-failure") return [{ style: "warning", text: `Exit 0, but: ${text}` }];
	if (outcome.verdict === "blocked") return [{ style: "muted", text }];
	// A script's own error ends the list of its failed calls, and is marked like them.
	return [{ mark: nested && "✗", style: "text", text, ending: exitText(outcome.exitCode) }];
}

function sourceOf({ toolName, subject }: NestedCall): string {
	return `${toolName} ${subject}`.trim();
}

function exitText(exitCode: number | undefined): string {
	return exitCode ? ` (exit ${exitCode})` : "";
}

/** One line when collapsed, and as many as it takes when expanded. */
function draw({ mark, style, text, ending = "", isNeverCut }: Note, expanded: boolean, canvas: Canvas): string[] {
	const { theme, width } = canvas;
	const margin = mark ? "  " : "";
	const room = Math.max(1, width - INDENT.length - margin.length);
	const line = oneLine(text);
	const columns = room - ending.length;
	const isWrapped = (expanded || isNeverCut) && columnsOf(line) > columns;
	const lines = isWrapped
		? wrapTextWithAnsi(line + ending, room)
		: [cut(shortenPathsIn(line, columns), columns) + ending];
	const marked = mark ? theme.fg(mark === "✗" ? "error" : "warning", `${mark} `) : "";
	const styled = (part: string): string =>
		style === "faint" ? theme.style(part, { fg: "dim", dim: true }) : theme.fg(style, part);
	return lines.map((part, index) => INDENT + (index === 0 ? marked : margin) + styled(part));
}
