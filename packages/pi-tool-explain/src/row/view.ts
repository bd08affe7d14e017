/** Turns a call into all that its row says, apart from a model's summary and what moves. */
import type { Result } from "../pi/results.ts";
import { blockedOutcome, fileOf, latestLineOf, toolNamed } from "../tools/explain.ts";
import type { Change, FileName, Outcome } from "../tools/tool.ts";
import { type Call, intent, outcome, type Progress } from "./call.ts";
import { listedDangers, type NestedCall, nestedCalls } from "./nested.ts";
import type { CallRecord } from "./records.ts";

export interface View {
	/** What the view was made from. */
	call: Call;
	record: CallRecord | undefined;
	file?: FileName;
	source: string | undefined;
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

const NO_DANGERS: string[] = [];

/** A saved call is analysed only here. Its view keeps none of the analysis, since a session may have thousands. */
export function viewOf(given: Call, record: CallRecord | undefined): View {
	const call = { known: {}, ...given };
	const { toolName, args, place, progress } = call;
	const tool = toolNamed(toolName);
	if (progress.phase === "streaming") {
		const lines = tool.newLines?.(args);
		const changedFile = tool.newLines && fileOf(call);
		const change = lines ? { lines } : undefined;
		return { call: given, record, source: undefined, status: "streaming", changedFile, change, dangers: NO_DANGERS };
	}
	const known = intent(call);
	const result = resultOf(progress);
	const listed = tool.scriptCalls && (result ? tool.scriptCalls(result) : []);
	const nestedDangers = record?.nestedDangers ?? (listed ? listedDangers(listed, place) : []);
	const durationMs = progress.phase === "finished" ? progress.durationMs : undefined;
	// A saved record is found by id, which a call that did run may share.
	const isBlocked = record?.blocked && result?.isError && durationMs === undefined;
	const ended = isBlocked ? blockedOutcome(known, result) : outcome(call);
	const dangers = new Set([...(ended?.dangers ?? known.dangers), ...nestedDangers]);
	return {
		call: given,
		record,
		file: known.file,
		source: known.source,
		status: ended?.verdict ?? (progress.phase === "running" ? "running" : "abandoned"),
		label: known.label,
		changedFile: tool.newLines && known.file,
		change: ended?.change,
		durationMs,
		outcome: ended,
		latestLine: !ended && result ? latestLineOf(known, result) : undefined,
		dangers: dangers.size > 0 ? [...dangers] : NO_DANGERS,
		nested: listed && nestedCalls(listed, record?.findings ?? [], place),
	};
}

function resultOf(progress: Progress): Result | undefined {
	if (progress.phase === "running") return progress.partial;
	return progress.phase === "finished" ? progress.result : undefined;
}
