/** What a tool's file can say about its calls. Every part is optional: see explain.ts for what stands in. */
import type { Place } from "../paths.ts";
import type { Result } from "../pi/results.ts";
import type { ScriptCall } from "../pi/script-calls.ts";
import type { CommandAnalysis } from "../shell/analyse.ts";

export interface Tool {
	/** For a shell whose syntax is understood. */
	analyse?(call: ToolCall): CommandAnalysis | undefined;
	/** The file or directory that the call is about. */
	path?(args: unknown): string | undefined;
	/** A masked label for a call that explains itself. One that ends with the call's file links to it. */
	label?(call: ToolCall): string | undefined;
	/** The command or script that the call runs, unmasked. It stands in for a missing summary. */
	source?(call: ToolCall): string | undefined;
	/** The parts of the call that a summary must not stand in for, unmasked. */
	dangers?(call: ToolCall): readonly string[];
	/** All that a summary request may send of the arguments. */
	describeArguments?(call: ToolCall): string | undefined;
	/** For a tool that changes its file: how many lines the arguments hold, which may still be streaming. */
	newLines?(args: unknown): number;
	latestLine?(call: ToolCall, partial: Result): string | undefined;
	scriptCalls?(result: Result): ScriptCall[];
	/** Undefined leaves a success without facts, and an error with its opening line. */
	outcome?(call: ToolCall, result: Result): Outcome | undefined;
}

export interface ToolCall {
	toolName: string;
	/** A model or a session file supplied these, so they may be anything. */
	args: unknown;
	place: Place;
	file?: FileName;
	command?: CommandAnalysis;
}

export interface FileName {
	/** Masked, and relative where it can be. */
	shown: string;
	/** Undefined when a link would hold what `shown` hides. */
	absolute: string | undefined;
}

export interface Outcome {
	verdict: "ok" | "answer" | "hidden-failure" | "failed" | "blocked";
	facts: readonly string[];
	/** Why the call failed or was blocked. */
	errorLine?: string;
	exitCode?: number;
	change?: Change;
	/** Replaces the call's dangers, where only the result tells what it did. */
	dangers?: readonly string[];
	/** The result of a build, test or lint. */
	check?: { passed: boolean; facts: readonly string[] };
}

export type Change = { added: number; removed: number } | { lines: number };
