/** Turns a call into all that its row says, apart from a model's summary and what moves. */
import type { Result } from "../pi/results.ts";
import { blockedOutcome, fileOf, latestLineOf, toolNamed } from "../tools/explain.ts";
import type { Change, FileName, Outcome, ToolCall } from "../tools/tool.ts";
import { type Call, intent, outcome, type Progress } from "./call.ts";
import { listedDangers, type NestedCall, nestedCalls } from "./nested.ts";
import type { CallRecord } from "./records.ts";

export interface View {
	call: ToolCall;
	status: "streaming" | "running" | "abandoned" | Outcome["verdict"];
	label?: string;
	/** The file of an edit or a write, which shows beside any summary. */
	changedFile?: FileName;
	change?: Change;
	durationMs?: number;
	outcome?: Outcome;
	latestLine?: string;
	dangers: readonly string[];
	/** Undefined for a tool that runs no script. */
	nested?: NestedCall[];
}

export function viewOf(call: Call, record: CallRecord | undefined): View {
	const { progress, place } = call;
	const tool = toolNamed(call.toolName);
	if (progress.phase === "streaming") {
		const lines = tool.newLines?.(call.args);
		const changedFile = tool.newLines && fileOf(call);
		return { call, status: "streaming", changedFile, change: lines ? { lines } : undefined, dangers: [] };
	}
	const known = intent(call);
	const result = resultOf(progress);
	const listed = tool.scriptCalls && (result ? tool.scriptCalls(result) : []);
	const nestedDangers = record?.nestedDangers ?? (listed ? listedDangers(listed, place) : []);
	const durationMs = progress.phase === "finished" ? progress.durationMs : undefined;
	// A saved record is found by id, which a call that did run may share.
	const isBlocked = record?.blocked && result?.isError && durationMs === undefined;
	const ended = isBlocked ? blockedOutcome(known, result) : outcome(call);
	return {
		call: known,
		status: ended?.verdict ?? (progress.phase === "running" ? "running" : "abandoned"),
		label: known.label,
		changedFile: tool.newLines && known.file,
		change: ended?.change,
		durationMs,
		outcome: ended,
		latestLine: !ended && result ? latestLineOf(known, result) : undefined,
		dangers: nestedDangers.length > 0 ? [...new Set([...known.dangers, ...nestedDangers])] : known.dangers,
		nested: listed && nestedCalls(listed, record?.findings ?? [], place),
	};
}

function resultOf(progress: Progress): Result | undefined {
	if (progress.phase === "running") return progress.partial;
	return progress.phase === "finished" ? progress.result : undefined;
}
