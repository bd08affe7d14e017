import { type Static, Type } from "typebox";
import { exitOneMeansNoMatches, hidesCheckStatus } from "../local/outcome.ts";
import { clip } from "../text/line.ts";
import { bashCommand, type Call, type Result, resultText } from "./call.ts";
import { checkErrorLine, errorLine, openingLine } from "./error-line.ts";

export const Outcome = Type.Union([
	Type.Object({ kind: Type.Literal("ok") }),
	Type.Object({ kind: Type.Literal("no-matches") }),
	Type.Object({ kind: Type.Literal("hidden-error"), line: Type.String() }),
	Type.Object({ kind: Type.Literal("failed"), line: Type.String(), exit: Type.Optional(Type.Number()) }),
]);
export type Outcome = Static<typeof Outcome>;

const LINE_CHARS = 1000;
const SHELLS = ["bash", "powershell"];
const NO_OUTPUT = "(no output)";

// The wording below is Pi's own.
const NOTHING_FOUND = new Map([
	["grep", "No matches found"],
	["find", "No files found matching pattern"],
]);
const SHELL_STATUS = /^Command (?:exited with code (-?\d+)$|aborted$|timed out |terminated )/;
const ABORTED =
	/^(?:(?:Operation|Command|Request was|This operation was) aborted\.?|Aborted after \d+ retry attempts?)$/;
const MALFORMED = /^(?:Validation failed for tool "|Tool call "[^"]*" was not executed)/;
const BLOCKED = "Tool execution was blocked";
const SCRIPT_ERROR = "\nScript error:\n";

/** How a finished call went, judged from its result alone. `blocked` says that an extension refused to let it run. */
export function outcomeOf(call: Call, result: Result, blocked: boolean): Outcome {
	if (!result.isError) return successOf(call, result);
	const text = resultText(result);
	if (ABORTED.test(text)) return failed("Aborted");
	if (text === BLOCKED) return failed("Blocked");
	if (blocked) return failed(`Blocked: ${openingLine(text) ?? "no reason given"}`);
	if (SHELLS.includes(call.toolName)) return shellFailureOf(call, text);
	const scriptError = call.toolName === "codemode" ? text.lastIndexOf(SCRIPT_ERROR) : -1;
	if (scriptError >= 0)
		return failed(`Script error: ${openingLine(text.slice(scriptError + SCRIPT_ERROR.length)) ?? "no message"}`);
	return failed(openingLine(text) ?? "No error message");
}

/** Whether the error of a call that never ran is a refusal, rather than an abort or a call that Pi could not make. */
export function isRefusal(result: Result): boolean {
	const text = resultText(result);
	return !ABORTED.test(text) && !MALFORMED.test(text);
}

function successOf(call: Call, result: Result): Outcome {
	const nothingFound = NOTHING_FOUND.get(call.toolName);
	if (nothingFound && resultText(result) === nothingFound) return { kind: "no-matches" };
	const command = bashCommand(call);
	const line = command && hidesCheckStatus(command) && checkErrorLine(resultText(result));
	return line ? { kind: "hidden-error", line: clip(line, LINE_CHARS) } : { kind: "ok" };
}

function shellFailureOf(call: Call, text: string): Outcome {
	const lastLine = text.lastIndexOf("\n") + 1;
	const status = SHELL_STATUS.exec(text.slice(lastLine));
	if (!status) return failed(errorLine(text) ?? "No error message");
	if (status[1] === undefined) return failed(ABORTED.test(status.input) ? "Aborted" : status.input);
	const exit = Number(status[1]);
	const output = text.slice(0, lastLine).trim();
	if (output !== "" && output !== NO_OUTPUT) return { ...failed(errorLine(output) ?? "No error message"), exit };
	const command = bashCommand(call);
	return exit === 1 && command && exitOneMeansNoMatches(command)
		? { kind: "no-matches" }
		: { ...failed("No output"), exit };
}

function failed(line: string): Outcome & { kind: "failed" } {
	return { kind: "failed", line: clip(line, LINE_CHARS) };
}
