/** Picks the telling line of a failure that no reader knows. */
import { constants } from "node:os";
import { BROKEN_PIPE } from "./crashes.ts";
import { lineWithSequel, wordedLines } from "./lines.ts";

const LOCATED_ERROR = /^ {0,2}\S+(?:\(\d+,\d+\)|:\d+(?::\d+)?)(?::| -)? (?:fatal |syntax )?error\b/i;
const LABELLED_ERRORS = [
	/^(?:[\w./-]+: )?(?:error|ERROR|Error|fatal|FATAL)(?:\[\w+\])?: |^(?:✘ )?\[ERROR\] |^ERROR in /,
	// Python's argparse names the program as it was called: `python -m pytest` or `manage.py migrate`.
	/^[a-z_][\w./-]*(?: [\w.-]+){1,2}: error: /,
];
export const EXCEPTION = /^(?:Uncaught )?[\w.$]*(?:Error|Exception)(?: \[\w+\])?(?:: |$)/;
const COMPLAINING_WORDS = [
	/\b(?:errors?|fail(?:ed|ure)?|fatal|conflict|invalid|unknown)\b/i,
	/\b(?:cannot|can't|could not|does not|unable|denied|refused|rejected|not found|no such)\b/i,
];
/** A package manager that states its own problem: npm, pnpm, Yarn and uv. */
const PACKAGE_MANAGER_ERRORS = [
	/^npm (?:error|ERR!) (?!code |path |workspace |location |errno |syscall |command |Lifecycle |A complete log)\S/,
	/^\[?ERR_PNPM_(?!RECURSIVE)/,
	/^error (?:Couldn't find|Command ")/,
	/^× (?:No solution found|Failed to (?:build|download))/,
];
/** A task runner that reports only that something it ran has failed. */
const TASK_FAILURES = [
	/^g?make(?:\[\d+\])?: \*\*\* |^ninja: build stopped/,
	/^npm (?:error|ERR!) (?:Lifecycle|command failed)/,
	/^\[?(?:ELIFECYCLE|ERR_PNPM_RECURSIVE)/, // pnpm
	/^error Command failed/, // Yarn
	/^error: (?:Recipe `|script ")/, // just, Bun
	/^(?:\[\S+\] |mise )?ERROR +(?:task|run) failed/, // mise, Turborepo
	/^task: Failed to run/,
	/^husky - \S+ (?:script|hook) /,
];
/** Lines that are no cause, whatever words they hold. */
const NOISE = [
	/^[>$] |^g?make\S* (?:Entering|Leaving)|^Waiting for the debugger|^Debugger attached/, // banners
	/^(?:[✓✔√] |ok |PASS\b)|\b0 (?:errors|failed|failures)/i, // passes
	/^(?:npm )?warn(?:ing)?\b|^\S+: (?:warning: |note: |In function )|\(ignored\)$/i, // warnings
	/^(?:at \S|\d+ +\| )/, // stack frames and quoted source
	/^(?:hint: |npm (?:error|ERR!|notice)|exit status \d|ERROR: usage: )/, // what surrounds an error
];
/** What a program prints after its error. */
const EXPLANATION = /^\[?(?:hint|note|notice|help|usage|try|see|run|for more)\b/i;

const SIGNAL_MEANINGS = new Map([
	["SIGSEGV", "Segmentation fault"],
	["SIGABRT", "Aborted"],
	["SIGKILL", "Killed"],
	["SIGTERM", "Terminated"],
	["SIGINT", "Interrupted"],
	["SIGBUS", "Bus error"],
	["SIGFPE", "Arithmetic error"],
	["SIGILL", "Illegal instruction"],
	["SIGPIPE", "Broken pipe"],
]);
const SIGNAL_BASE = 128;

/** A shell's status is 128 plus the number of the signal that ended a program. */
export function signalOf(status: number | undefined): string | undefined {
	const signal = Object.entries(constants.signals).find(([, number]) => number + SIGNAL_BASE === status)?.[0] ?? "";
	const meaning = SIGNAL_MEANINGS.get(signal);
	return meaning && `${meaning} (${signal})`;
}

/** The likeliest cause in the output of a command that is known to have failed, or else its last line. */
export function likelyCause(text: string): string | undefined {
	const all = wordedLines(text);
	const lines = all.filter((line) => !matches(line, NOISE) && !matches(line, TASK_FAILURES));
	return (
		firstMatching(lines, [LOCATED_ERROR]) ??
		// An exception or a complaint that is far from the end is more often one that the program survived.
		lastMatching(lines, [EXCEPTION]) ??
		firstMatching(lines, LABELLED_ERRORS) ??
		firstMatching(all, PACKAGE_MANAGER_ERRORS) ??
		all.findLast(isFailedTally) ??
		lastMatching(lines, COMPLAINING_WORDS) ??
		firstMatching(all, TASK_FAILURES) ??
		lines.at(-1)
	);
}

/** An error that names its file and line, in the form that most compilers share. */
export function locatedError(text: string): string | undefined {
	return text.split("\n").find((line) => LOCATED_ERROR.test(line));
}

/** Whether a package manager or a task runner says that it failed. Their exit status is then never 0. */
export function taskFailed(text: string): boolean {
	const lines = wordedLines(text);
	const saysSo = lines.some((line) => matches(line, TASK_FAILURES) || matches(line, PACKAGE_MANAGER_ERRORS));
	return saysSo && !BROKEN_PIPE.test(text);
}

/** Whether the output holds a compiler's error or a count of failed tests, or ends with an error and its hints. */
export function endsInError(text: string, isStartCut: boolean): boolean {
	const lines = text.trimEnd().split("\n");
	if (lines.some((line) => LOCATED_ERROR.test(line) || isFailedTally(line))) return true;
	const last = lines.findLast((line) => /^\S/.test(line) && !EXPLANATION.test(line)) ?? "";
	// The end of a traceback is all that `tail -1` leaves of it.
	return (
		(matches(last, LABELLED_ERRORS) && !last.startsWith("[") && !BROKEN_PIPE.test(last)) ||
		(isStartCut && EXCEPTION.test(last))
	);
}

/** The total of a runner that no reader knows, such as `Tests: 8 passed, 1 failed` or `3 runs, 1 failures`. */
export function isFailedTally(line: string): boolean {
	const isTally =
		/^(?:[A-Za-z ]{1,20}[:|] +)?\d+ [a-z]+(?:,| \|) \d+ [a-z]/.test(line) && /\d (?:passed|tests?|runs)\b/.test(line);
	return isTally && /\b[1-9]\d* (?:failed|failures?)\b/.test(line);
}

function matches(line: string, patterns: RegExp[]): boolean {
	return patterns.some((pattern) => pattern.test(line));
}

function firstMatching(lines: string[], patterns: RegExp[]): string | undefined {
	const index = lines.findIndex((line) => matches(line, patterns));
	return lineWithSequel(lines, index);
}

function lastMatching(lines: string[], patterns: RegExp[]): string | undefined {
	const index = lines.findLastIndex((line) => matches(line, patterns));
	return lineWithSequel(lines, index);
}
