import type { Theme } from "@earendil-works/pi-coding-agent";
import { wrapTextWithAnsi } from "@earendil-works/pi-tui";
import { oneLine } from "../text/line.ts";
import type { Outcome } from "./failures.ts";
import { INDENT } from "./header.ts";
import { columnsOf, cut } from "./layout.ts";
import type { NestedCall } from "./nested.ts";
import type { View } from "./view.ts";

const COLLAPSED_FAILURES = 3;
const COLLAPSED_DANGERS = 10;

/** The lines under a header: dangerous commands, hidden errors, nested failures, and last the call's own failure. */
export function noteLines(view: View, expanded: boolean, theme: Theme, width: number): string[] {
	const faint = (text: string): string => theme.style(text, { fg: "dim", dim: true });
	const warning = (text: string): string => theme.fg("warning", text);
	const cross = theme.fg("error", "✗ ");

	/** One line when collapsed, which keeps its `ending`; as many as it takes when `whole`. */
	function note(mark: string, style: (text: string) => string, text: string, whole: boolean, ending = ""): string[] {
		const margin = " ".repeat(columnsOf(mark));
		const room = Math.max(1, width - INDENT.length - margin.length);
		const lines = whole
			? wrapTextWithAnsi(oneLine(text) + ending, room)
			: [cut(oneLine(text), room - ending.length) + ending];
		return lines.map((line, index) => INDENT + (index === 0 ? mark : margin) + style(line));
	}
	function outcomeNote(outcome: Outcome | undefined, mark: string, source = ""): string[] {
		if (outcome?.kind === "hidden-error")
			return note(warning("⚠ "), warning, `${source}Exit 0, but: ${outcome.line}`, expanded);
		if (outcome?.kind !== "failed") return [];
		return note(
			mark,
			faint,
			source + outcome.line,
			expanded,
			outcome.exit === undefined ? "" : ` (exit ${outcome.exit})`,
		);
	}
	function list<Item>(items: Item[], limit: number, rest: string, draw: (item: Item) => string[]): string[] {
		const shown = expanded ? items : items.slice(0, limit);
		const more = items.length - shown.length;
		return [...shown.flatMap(draw), ...(more > 0 ? note("", faint, `+${more} more ${rest}`, false) : [])];
	}
	const nestedNote = ({ toolName, subject, outcome }: NestedCall): string[] =>
		outcomeNote(outcome, cross, `${toolName} ${subject}`.trim().concat(": "));

	const hidden = view.nested.filter((call) => call.outcome.kind === "hidden-error");
	const failed = view.nested.filter((call) => call.status === "failed");
	return [
		...list(view.dangers, COLLAPSED_DANGERS, "dangerous", (part) => note(warning("⚠ "), warning, part, true)),
		...list(hidden, COLLAPSED_FAILURES, "with errors", nestedNote),
		...list(failed, COLLAPSED_FAILURES, "failed", nestedNote),
		...outcomeNote(view.outcome, view.toolName === "codemode" ? cross : ""),
	];
}
