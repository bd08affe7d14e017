/** Draws a row's header: its state, what the call is for, and what came of it. */
import type { Theme, ThemeColor } from "@earendil-works/pi-coding-agent";
import { count, oneLine } from "@stagefright5/pi-extension-utils/text";
import type { Summary } from "../summary/summaries.ts";
import { clip } from "../text/line.ts";
import { subjectOf } from "../tools/explain.ts";
import type { Change, FileName } from "../tools/tool.ts";
import { shortenPath, shortenPathsIn } from "./folders.ts";
import { columnsOf, cut, flow, formatDuration, INDENT } from "./layout.ts";
import type { View } from "./view.ts";

/** What moves in a row. It stands still while the row is off the screen. */
export interface Motion {
	frame: number;
	elapsedMs: number;
}

export interface Canvas {
	theme: Theme;
	width: number;
	link(text: string, absolutePath: string): string;
}

export const STILL: Motion = { frame: 0, elapsedMs: 0 };

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const DOTS = ["●∙∙", "∙●∙", "∙∙●"];
const FRAMES_PER_DOT = 3;
const NAME_LENGTH = 128;
const SUBJECT_LENGTH = 300;
const LEAST_SUBJECT_COLUMNS = 20;
/** Anything shorter would read as 0.0s. */
const LEAST_DURATION_MS = 50;
/** A shorter time is not worth a line of its own. */
const NOTABLE_DURATION_MS = 1000;
const NESTED_STATUSES = ["ok", "failed", "running", "cancelled"] as const;

const STATES: Record<View["status"], { icon?: string; color: ThemeColor; before?: string; after: string }> = {
	streaming: { color: "accent", before: "Calling ", after: " tool" },
	running: { icon: "◐", color: "warning", before: "Running ", after: " tool" },
	ok: { icon: "✓", color: "success", after: " tool completed" },
	answer: { icon: "✓", color: "success", after: " tool completed" },
	"hidden-failure": { icon: "⚠", color: "warning", after: " tool completed" },
	failed: { icon: "✗", color: "error", after: " tool failed" },
	blocked: { icon: "⊘", color: "muted", after: " tool blocked" },
	abandoned: { icon: "⊘", color: "muted", after: " tool has no result" },
};

/** The header, wrapped under its icon. A path loses folders where that saves a line. A summary is never cut. */
export function headerLines(view: View, summary: Summary, motion: Motion, canvas: Canvas): string[] {
	const { theme } = canvas;
	const muted = (text: string): string => theme.fg("muted", text);
	const { icon = SPINNER.charAt(motion.frame % SPINNER.length), color, before, after } = STATES[view.status];
	const room = Math.max(1, canvas.width - INDENT.length);
	const isLive = view.status === "streaming" || view.status === "running";
	const showsDots = summary.state === "pending" && !isLive;
	const name = theme.fg("toolTitle", theme.bold(clip(oneLine(view.call.toolName), NAME_LENGTH)));
	const title = `${before ? muted(before) : ""}${name}${muted(after)}`;
	const time = showsDots ? [] : timeOf(view, motion);
	const facts = [...factsOf(view), ...time].map((fact) => muted(`· ${fact}`));
	const factColumns = facts.reduce((sum, fact) => sum + 1 + columnsOf(fact), 0);
	const afterTitle = room - columnsOf(title) - ": ".length;

	const described = (text: string): string => title + muted(": ") + theme.fg("accent", text);
	const standingIn = (text: string): string => title + muted(isLive ? "… " : ": ") + text;
	function fileAfter(lead: string): string[] {
		const lines = flow([], [lead], room);
		if (!view.changedFile) return lines;
		const ownLine = room - "· ".length;
		const sameLine = ownLine - columnsOf(lines.at(-1) ?? "") - 1;
		const choices = [sameLine - factColumns, ownLine - factColumns, ownLine];
		return flow(lines, [muted("· ") + changedFileText(view.changedFile, view.change, choices, canvas)], room);
	}
	function opening(): string[] {
		if (summary.state === "ready") return fileAfter(described(oneLine(summary.text)));
		if (showsDots) return fileAfter(described(DOTS[Math.floor(motion.frame / FRAMES_PER_DOT) % DOTS.length] ?? ""));
		if (summary.state === "pending") return fileAfter(title + muted("…"));
		const choices = [afterTitle - factColumns, afterTitle];
		if (view.label) return fileAfter(described(labelText(view.label, view.file, choices, canvas)));
		if (view.changedFile) {
			return flow([], [standingIn(changedFileText(view.changedFile, view.change, choices, canvas))], room);
		}
		const subject = view.status === "streaming" ? linesSoFar(view) : subjectText(view);
		if (!subject) return flow([], [isLive ? title + muted("…") : title], room);
		const columns = Math.max(LEAST_SUBJECT_COLUMNS, afterTitle - factColumns);
		return flow([], [standingIn(muted(cut(subject, columns)))], room);
	}
	const lines = flow(opening(), facts, room);
	const isQuick = !isLive && (view.durationMs ?? 0) < NOTABLE_DURATION_MS;
	if (isQuick && lines.length > 1 && time.length > 0 && lines.at(-1) === facts.at(-1)) lines.pop();
	return lines.map((line, index) => (index === 0 ? `${theme.fg(color, icon)} ` : INDENT) + line);
}

export function changeText(change: Change | undefined, theme: Theme): string {
	if (!change) return "";
	if ("lines" in change) return theme.fg("muted", `, ${count(change.lines, "line")}`);
	return ` ${theme.fg("toolDiffAdded", `+${change.added}`)} ${theme.fg("toolDiffRemoved", `−${change.removed}`)}`;
}

/** The text shortened to the first of the widths that it can be made to fit, or else the whole text. */
function fitted(text: string, widths: number[], shorten: (text: string, columns: number) => string): string {
	for (const columns of widths) {
		const short = shorten(text, columns);
		if (columnsOf(short) <= columns) return short;
	}
	return text;
}

function fileText({ shown, absolute }: FileName, widths: number[], beside: string, { link }: Canvas): string {
	const taken = columnsOf(beside);
	const name = fitted(
		shown,
		widths.map((columns) => columns - taken),
		shortenPath,
	);
	return absolute === undefined ? name : link(name, absolute);
}

function changedFileText(file: FileName, change: Change | undefined, widths: number[], canvas: Canvas): string {
	const size = changeText(change, canvas.theme);
	return canvas.theme.fg("muted", fileText(file, widths, size, canvas)) + size;
}

function labelText(label: string, file: FileName | undefined, widths: number[], canvas: Canvas): string {
	if (!file) return fitted(label, widths, shortenPathsIn);
	if (!label.endsWith(` ${file.shown}`)) return file.absolute === undefined ? label : canvas.link(label, file.absolute);
	const words = label.slice(0, -file.shown.length);
	return words + fileText(file, widths, words, canvas);
}

function subjectText({ call: { args, place }, file, source }: View): string {
	return subjectOf({ args, place, file, source }, SUBJECT_LENGTH);
}

/** Some models write a file's content before its path. */
function linesSoFar({ change }: View): string {
	return change && "lines" in change ? count(change.lines, "line") : "";
}

function factsOf({ nested = [], outcome }: View): string[] {
	const counts = NESTED_STATUSES.flatMap((status) => {
		const amount = nested.filter((call) => call.status === status).length;
		return amount > 0 ? `${amount} ${status}` : [];
	});
	const calls = counts.length > 0 ? [`${count(nested.length, "call")}: ${counts.join(", ")}`] : [];
	return [...calls, ...(outcome?.facts ?? [])];
}

function timeOf({ status, durationMs = 0 }: View, { elapsedMs }: Motion): string[] {
	if (status === "running") return [`Elapsed ${formatDuration(elapsedMs)}`];
	return durationMs >= LEAST_DURATION_MS ? [`Took ${formatDuration(durationMs)}`] : [];
}
