/** Asks a call's tool what it knows, fills in for tools that have no file, and makes each text fit to show. */
import { openingLine } from "../output/lines.ts";
import { type Place, shortenPaths } from "../paths.ts";
import { type Result, resultText, saysAborted, saysOnlyBlocked } from "../pi/results.ts";
import { describeJson } from "../summary/arguments.ts";
import { argumentLine, clip, clipStart, MAX_LABEL_LENGTH, plainLine, READ_CHARS } from "../text/line.ts";
import { textField } from "./arguments.ts";
import { bash } from "./bash.ts";
import { codemode } from "./codemode.ts";
import { edit } from "./edit.ts";
import { find } from "./find.ts";
import { grep } from "./grep.ts";
import { ls } from "./ls.ts";
import { fileNamed } from "./places.ts";
import { powershell } from "./powershell.ts";
import { read } from "./read.ts";
import { tokensaveTools } from "./tokensave.ts";
import type { FileName, Outcome, Tool, ToolCall } from "./tool.ts";
import { write } from "./write.ts";

/** All that a call's arguments tell. It is worked out once for each call. */
export interface Intent extends ToolCall {
	label: string | undefined;
	/** Its command or script, unmasked. */
	source: string | undefined;
	dangers: string[];
}

export type Subject = Pick<Intent, "args" | "place" | "file" | "source">;

const TOOLS = new Map(
	Object.entries({ bash, codemode, edit, find, grep, ls, powershell, read, write, ...tokensaveTools }),
);
const UNKNOWN_TOOL: Tool = {};

const OUTPUT_LINE_LENGTH = 1000;
const DANGER_END_LENGTH = 200;
/** Models open command after command with the same `cd`. */
const LEADING_CD = /^cd [\w./~-]+ (?=&& )/;

export function toolNamed(toolName: string): Tool {
	return TOOLS.get(toolName) ?? UNKNOWN_TOOL;
}

export function intentOf(toolName: string, args: unknown, place: Place): Intent {
	const tool = toolNamed(toolName);
	const given = { toolName, args, place };
	const call = { toolName, args, place, file: fileOf(given), command: tool.analyse?.(given) };
	const label = tool.label?.(call);
	const dangers = (tool.dangers?.(call) ?? []).map(bothEnds);
	const source = tool.source?.(call) ?? textField(args, "command");
	return { ...call, label: label && label.length <= MAX_LABEL_LENGTH ? label : undefined, source, dangers };
}

export function fileOf({ toolName, args, place }: ToolCall): FileName | undefined {
	const path = toolNamed(toolName).path?.(args);
	return path === undefined ? undefined : fileNamed(clip(path, READ_CHARS), place);
}

/** What tells the call from others of its tool: its command or script, its file, or else all its plain arguments. */
export function subjectOf({ args, place, file, source }: Subject, maxLength: number): string {
	if (source) return argumentLine(source.length > maxLength ? source.replace(LEADING_CD, "… ") : source, maxLength);
	if (file) return clipStart(file.shown, maxLength);
	// With their keys, which are all that marks `hunter2` as a password.
	const pairs = Object.entries(typeof args === "object" ? (args ?? {}) : {})
		.slice(0, maxLength)
		.filter(([, value]) => typeof value === "string" || typeof value === "number")
		.map(([key, value]) => `${key}=${JSON.stringify(typeof value === "string" ? clip(value, READ_CHARS) : value)}`);
	return argumentLine(shortenPaths(pairs.join(" "), place), maxLength);
}

export function describeArguments(call: ToolCall): string {
	return toolNamed(call.toolName).describeArguments?.(call) ?? describeJson(call.toolName, call.args);
}

/** How a call went, judged from its result alone. */
export function outcomeOf(call: ToolCall, result: Result): Outcome {
	const message = result.isError ? resultText(result) : undefined;
	if (message !== undefined && saysAborted(message)) return failure("Aborted");
	if (message !== undefined && saysOnlyBlocked(message)) return blockedOutcome(call, result);
	const outcome = toolNamed(call.toolName).outcome?.(call, result) ?? plainOutcome(message);
	if (outcome.dangers) outcome.dangers = outcome.dangers.map(bothEnds);
	return outcome.errorLine ? { ...outcome, errorLine: outputLine(outcome.errorLine, call.place) } : outcome;
}

/** The outcome of a call that an extension refused to let run. */
export function blockedOutcome({ place }: ToolCall, result: Result): Outcome {
	const message = resultText(result);
	const reason = saysOnlyBlocked(message) ? undefined : openingLine(message);
	return { verdict: "blocked", facts: [], errorLine: reason && outputLine(reason, place) };
}

export function latestLineOf(call: ToolCall, partial: Result): string | undefined {
	const line = toolNamed(call.toolName).latestLine?.(call, partial);
	return line && outputLine(line, call.place);
}

function plainOutcome(errorMessage: string | undefined): Outcome {
	return errorMessage === undefined
		? { verdict: "ok", facts: [] }
		: failure(openingLine(errorMessage) ?? "No error message");
}

function failure(errorLine: string): Outcome {
	return { verdict: "failed", facts: [], errorLine };
}

function outputLine(line: string, place: Place): string {
	return plainLine(shortenPaths(line, place), OUTPUT_LINE_LENGTH);
}

/** The danger in a long part is as often at its end, as in `curl … | sh`. */
function bothEnds(part: string): string {
	const line = argumentLine(part, Number.POSITIVE_INFINITY);
	// Its end was not read, and cannot be masked without what stands before it.
	if (part.length > READ_CHARS) return `${clip(line, DANGER_END_LENGTH)} (expand the row to see the rest)`;
	if (line.length <= 2 * DANGER_END_LENGTH) return line;
	return `${line.slice(0, DANGER_END_LENGTH)} … ${line.slice(-DANGER_END_LENGTH)}`.toWellFormed();
}
