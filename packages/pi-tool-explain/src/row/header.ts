import type { Theme, ThemeColor } from "@earendil-works/pi-coding-agent";
import { visibleWidth, wrapTextWithAnsi } from "@earendil-works/pi-tui";
import { clip } from "../summary/line.ts";
import type { Summary } from "../summary/summaries.ts";
import { cut, formatDuration, oneLine } from "./text.ts";
import type { View } from "./view.ts";

/** What moves in a row. It stands still while the row is off the screen. */
export interface Motion {
	frame: number;
	elapsedMs: number;
}

export const INDENT = "  ";

/** Stands for the spaces inside a fact such as `· Took 2.3s` while the header is wrapped. */
const UNBROKEN = "\u00a0";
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
	const { icon = SPINNER.charAt(motion.frame % SPINNER.length), color, before, after } = STATES[view.status];
	const live = view.status === "calling" || view.status === "running";
	const room = Math.max(1, width - INDENT.length);
	const name = theme.fg("toolTitle", theme.bold(clip(oneLine(view.toolName), NAME_CHARS)));
	const title = `${before ? muted(before) : ""}${name}${muted(after)}`;

	const awaited = summary.state === "pending" && !live;
	const facts = [...factsOf(view, theme), ...(awaited ? [] : timeOf(view, motion).map(muted))];
	// With no summary, the file of an edit or a write takes its place.
	const file = summary.state === "none" && view.file ? facts.shift() : undefined;
	const subject = summary.state === "none" && !file ? view.subject() : "";
	const tail = facts.map((fact) => ` ${(muted("· ") + fact).replaceAll(" ", UNBROKEN)}`).join("");

	let about = live ? muted("…") : "";
	if (summary.state === "ready") about = muted(": ") + theme.fg("accent", oneLine(summary.text));
	else if (awaited)
		about = muted(": ") + theme.fg("accent", DOTS[Math.floor(motion.frame / FRAMES_A_DOT) % DOTS.length] ?? "");
	else if (file || subject) {
		const columns = Math.max(LEAST_SUBJECT_COLUMNS, room - visibleWidth(title + tail) - 2);
		about = muted(live ? "… " : ": ") + (file ?? muted(cut(subject, columns)));
	}
	return wrapTextWithAnsi(title + about + tail, room).map(
		(line, index) => (index === 0 ? `${theme.fg(color, icon)} ` : INDENT) + line.replaceAll(UNBROKEN, " "),
	);
}

function factsOf({ file, change, nested, outcome }: View, theme: Theme): string[] {
	const facts: string[] = [];
	if (file) facts.push(theme.fg("muted", file) + changeText(change, theme));
	const counts = NESTED_STATUSES.flatMap((status) => {
		const count = nested.filter((call) => call.status === status).length;
		return count > 0 ? `${count} ${status}` : [];
	});
	if (counts.length > 0) facts.push(theme.fg("muted", `${counted(nested.length, "call")}: ${counts.join(", ")}`));
	if (outcome?.kind === "no-matches") facts.push(theme.fg("muted", "no matches"));
	return facts;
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
