import type { Theme, ThemeColor } from "@earendil-works/pi-coding-agent";
import { wrapTextWithAnsi } from "@earendil-works/pi-tui";
import type { Summary } from "../summary/summaries.ts";
import { clip, oneLine } from "../text/line.ts";
import { columnsOf, cut, formatDuration } from "./layout.ts";
import type { View } from "./view.ts";

/** What moves in a row. It stands still while the row is off the screen. */
export interface Motion {
	frame: number;
	elapsedMs: number;
}

export const INDENT = "  ";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const DOTS = ["●∙∙", "∙●∙", "∙∙●"];
const FRAMES_A_DOT = 3;
const NAME_CHARS = 128;
const LEAST_SUBJECT_COLUMNS = 20;
const NESTED_STATUSES = ["ok", "failed", "running", "cancelled"] as const;

const STATES: Record<View["status"], { icon?: string; color: ThemeColor; before?: string; after: string }> = {
	calling: { color: "accent", before: "Calling ", after: " tool" },
	running: { icon: "◐", color: "warning", before: "Running ", after: " tool" },
	completed: { icon: "✓", color: "success", after: " tool completed" },
	failed: { icon: "✗", color: "error", after: " tool failed" },
	unfinished: { icon: "⊘", color: "muted", after: " tool has no result" },
};

/** The header, wrapped under its icon. Only the stand-in for a missing summary is ever cut. */
export function headerLines(view: View, summary: Summary, motion: Motion, theme: Theme, width: number): string[] {
	const muted = (text: string): string => theme.fg("muted", text);
	const accented = (text: string): string => muted(": ") + theme.fg("accent", text);
	const { icon = SPINNER.charAt(motion.frame % SPINNER.length), color, before, after } = STATES[view.status];
	const live = view.status === "calling" || view.status === "running";
	const room = Math.max(1, width - INDENT.length);
	const name = theme.fg("toolTitle", theme.bold(clip(oneLine(view.toolName), NAME_CHARS)));
	const title = `${before ? muted(before) : ""}${name}${muted(after)}`;

	const awaited = summary.state === "pending" && !live;
	const file = view.file && muted(view.file) + changeText(view.change, theme);
	const facts = [
		...(file && summary.state !== "none" ? [file] : []),
		...[...factsOf(view), ...(awaited ? [] : timeOf(view, motion))].map(muted),
	].map((fact) => muted("· ") + fact);

	function about(): string {
		if (summary.state === "ready") return accented(oneLine(summary.text));
		if (awaited) return accented(DOTS[Math.floor(motion.frame / FRAMES_A_DOT) % DOTS.length] ?? "");
		const standIn = summary.state === "none" && (file || subject());
		if (!standIn) return live ? muted("…") : "";
		return muted(live ? "… " : ": ") + standIn;
	}
	function subject(): string {
		const text = view.subject();
		const columns = room - columnsOf([title, ...facts].join(" ")) - ": ".length;
		return text && muted(cut(text, Math.max(LEAST_SUBJECT_COLUMNS, columns)));
	}
	return flow([title + about(), ...facts], room).map(
		(line, index) => (index === 0 ? `${theme.fg(color, icon)} ` : INDENT) + line,
	);
}

/** Breaks lines between parts, and inside one only when it is wider than a line. */
function flow(parts: string[], width: number): string[] {
	const lines: string[] = [];
	for (const part of parts) {
		const joined = `${lines.at(-1)} ${part}`;
		if (lines.length > 0 && columnsOf(joined) <= width) lines[lines.length - 1] = joined;
		else if (columnsOf(part) <= width) lines.push(part);
		else lines.push(...wrapTextWithAnsi(part, width));
	}
	return lines;
}

function factsOf({ nested, outcome }: View): string[] {
	const counts = NESTED_STATUSES.flatMap((status) => {
		const count = nested.filter((call) => call.status === status).length;
		return count > 0 ? `${count} ${status}` : [];
	});
	return [
		...(counts.length > 0 ? [`${counted(nested.length, "call")}: ${counts.join(", ")}`] : []),
		...(outcome?.kind === "no-matches" ? ["no matches"] : []),
	];
}

function changeText(change: View["change"], theme: Theme): string {
	if (!change) return "";
	if ("written" in change) return theme.fg("muted", `, ${counted(change.written, "line")}`);
	return ` ${theme.fg("toolDiffAdded", `+${change.added}`)} ${theme.fg("toolDiffRemoved", `−${change.removed}`)}`;
}

function timeOf({ status, durationMs }: View, { elapsedMs }: Motion): string[] {
	if (status === "running") return [`Elapsed ${formatDuration(elapsedMs)}`];
	return typeof durationMs === "number" ? [`Took ${formatDuration(durationMs)}`] : [];
}

function counted(count: number, noun: string): string {
	return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
