/** One tool call at one moment. An event replaces it with another, so a changed call is a different object. */
import type { Place } from "../paths.ts";
import type { Result } from "../pi/results.ts";
import { type Intent, intentOf, outcomeOf } from "../tools/explain.ts";
import type { Outcome } from "../tools/tool.ts";
import type { CallRecord } from "./records.ts";

export interface Call {
	readonly id: string;
	readonly toolName: string;
	readonly args: unknown;
	readonly place: Place;
	readonly progress: Progress;
	/** Undefined for a call whose events we did not see. */
	readonly record?: CallRecord;
	/** Filled on first use, so that a running call's row, its summary request and the recap share one analysis. */
	readonly known?: { intent?: Intent; outcome?: Outcome };
}

export type Progress =
	| { phase: "streaming" }
	| { phase: "running"; startedAt: number; partial?: Result }
	/** Pi ended, or moved on, before the call had a result. */
	| { phase: "abandoned" }
	| { phase: "finished"; result: Result; durationMs: number | undefined };

export function isLive({ progress }: Call): boolean {
	return progress.phase === "streaming" || progress.phase === "running";
}

/** Only for a call whose arguments are whole. */
export function intent({ toolName, args, place, known = {} }: Call): Intent {
	known.intent ??= intentOf(toolName, args, place);
	return known.intent;
}

/** Undefined until the call has finished. */
export function outcome(call: Call): Outcome | undefined {
	const { progress, known = {} } = call;
	if (progress.phase === "finished") known.outcome ??= outcomeOf(intent(call), progress.result);
	return known.outcome;
}
