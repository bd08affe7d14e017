import { homedir } from "node:os";
import { sep } from "node:path";
import { type Call, field, type Result, subjectOf, textField } from "./call.ts";
import { type Outcome, outcomeOf } from "./failures.ts";
import { listedDangers, type NestedCall, nestedCalls } from "./nested.ts";
import type { CallRecord } from "./records.ts";

export type Progress =
	| { phase: "calling" }
	| { phase: "running"; result: Result | undefined }
	/** Pi ended, or moved on, before the call had a result. */
	| { phase: "unfinished" }
	| { phase: "finished"; result: Result; durationMs: number | undefined };

/** All that a row says, apart from its summary and what moves. */
export interface View {
	toolName: string;
	status: "calling" | "running" | "unfinished" | "completed" | "failed";
	/** Stands in for a missing summary. Most rows never need it. */
	subject(): string;
	/** The file of an edit or a write. */
	file?: string;
	change?: { added: number; removed: number } | { written: number };
	durationMs?: number;
	outcome?: Outcome;
	dangers: string[];
	nested: NestedCall[];
}

const SUBJECT_CHARS = 300;

/** `dangers` are the call's own, which the caller finds once however often a running call reports. */
export function viewOf(call: Call, progress: Progress, dangers: string[], record: CallRecord | undefined): View {
	const { toolName } = call;
	if (progress.phase === "calling") return { toolName, status: "calling", subject: () => "", dangers: [], nested: [] };
	const details = toolName === "codemode" && "result" in progress ? progress.result?.details : undefined;
	const file = fileOf(call);
	const view = {
		toolName,
		file,
		subject: () => subjectOf(call, SUBJECT_CHARS),
		dangers: [...new Set([...dangers, ...(record?.nestedDangers ?? listedDangers(details))])],
		nested: nestedCalls(details, record?.findings ?? []),
	};
	if (progress.phase !== "finished") return { ...view, status: progress.phase };
	const { result, durationMs } = progress;
	const outcome = outcomeOf(call, result, record?.blocked ?? false);
	return outcome.kind === "failed"
		? { ...view, status: "failed", outcome, durationMs }
		: { ...view, status: "completed", outcome, durationMs, change: changeOf(call, result) };
}

function fileOf(call: Call): string | undefined {
	if (call.toolName !== "edit" && call.toolName !== "write") return undefined;
	const path = subjectOf(call, SUBJECT_CHARS);
	return path.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;
}

function changeOf({ toolName, args }: Call, { details }: Result): View["change"] {
	const diff = textField(details, "diff");
	if (toolName === "edit" && diff) return { added: count(`\n${diff}`, "\n+"), removed: count(`\n${diff}`, "\n-") };
	const content = field(args, "content");
	if (toolName !== "write" || typeof content !== "string") return undefined;
	return { written: count(content, "\n") + (content === "" || content.endsWith("\n") ? 0 : 1) };
}

function count(text: string, needle: string): number {
	let found = 0;
	for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) found++;
	return found;
}
