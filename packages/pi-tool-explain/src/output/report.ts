/** Says how a shell command went, from its output and exit code alone. */
import { checkErrorLine, errorLine } from "../row/error-line.ts";
import type { ShellText } from "./shell-text.ts";

export interface ShellResult extends ShellText {
	/** Undefined for a shell whose syntax is not analysed. */
	command: object | undefined;
}

export interface ShellReport {
	/**
	 * `answer` is a search, comparison or lookup whose result is "none" or "different", whatever its exit code.
	 * `hidden-failure` is a failure that the output shows although the exit code is 0.
	 */
	verdict: "ok" | "answer" | "hidden-failure" | "failed";
	/** Short phrases that the output proves, such as "2 failed, 11 passed". */
	facts: string[];
	/** The place and cause of a failure. Every `failed` and `hidden-failure` has one. It is not masked. */
	errorLine?: string;
	/** Present when the call built, tested or linted something and its outcome is known. */
	check?: { passed: boolean; facts: string[] };
}

export function readShellResult({ output, exitCode, stopped }: ShellResult): ShellReport {
	if (exitCode !== 0) return { verdict: "failed", facts: [], errorLine: stopped ?? errorLine(output) ?? "No output" };
	const line = checkErrorLine(output);
	return line ? { verdict: "hidden-failure", facts: [], errorLine: line } : { verdict: "ok", facts: [] };
}
