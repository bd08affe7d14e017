import { oneLine } from "./text.ts";

/** Of a longer output, only this much of each end is read. Pi's bash tool keeps 50 KB. */
const END_CHARS = 32_000;
const LINE_CHARS = 1000;

/** A compiler, linter, test runner or program stating what is wrong. */
const DIAGNOSTIC = anyOf([
	/^\S+(?:\(\d+,\d+\)|:\d+(?::\d+)?)(?::| -)? (?:fatal )?error\b/, // tsc, gcc, javac, mypy, dotnet
	/^\S+\.(?:go|py):\d+:\d+: (?!warning|note)/, // go, ruff
	/^\d+:\d+ +error /, // ESLint
	/^(?:[\w./-]+: )*(?:error|ERROR|fatal|FATAL|panic)(?:\[\w+\]| [A-Z]+\d+)?: (?!test failed|could not compile)/,
	/^(?:Uncaught |Exception in thread "[^"]*" )?[\w.$]*(?:Error|Exception)(?: \[\w+\])?: /,
	/^(?:\[ERROR\]|✘ \[ERROR\]|ERROR in|e:|E {2,}) ?\S/, // Maven, esbuild, webpack, Kotlin, pytest
	/^(?:--- FAIL:|FAIL:? +\S|FAILED:? \S|not ok \d|Failure\/Error:|[✖✗✕×] (?!\d+ problem))/,
	/^thread '.*panicked at|^test \S+ \.\.\. FAILED$|: undefined reference to /,
	/: (?:command )?not found$/,
]);
/** A runner reporting that something it ran failed. It says less, so any diagnostic wins. */
const VERDICT = anyOf([
	/^npm (?:error|ERR!) (?!code |path |workspace |location |errno )\S|^ERR_PNPM_|^ELIFECYCLE|^error Command failed/,
	/^g?make(?:\[\d+\])?: \*\*\* |^error: |^BUILD FAIL|^FAILURE: |^FAIL$|^Found [1-9]\d* errors?\b/,
	/^(?:=+ |Tests?(?: Files| Suites)?:? +|test result: .*)?[1-9]\d* (?:failed|failing)\b|^[ℹ#] fail [1-9]/,
]);
const SYSTEM_ERROR = /: (?:No such file or directory|Permission denied|(?:Is|Not) a directory|File exists)\b/;
const COMPLAINT =
	/\b(?:errors?|fail(?:ed|ure)?|fatal|cannot|can't|could not|does not|unable|denied|refused|rejected|invalid|unknown|not found|no such|conflict)\b/i;
/** Banners, passing tests and warnings, whatever words they hold. */
const NOISE = /^(?:[>$] |[✓✔√] |ok |PASS\b|(?:npm )?warn(?:ing)?\b|Traceback \()|\b0 (?:errors|failed)/i;

/** The line that best says why a command failed. */
export function errorLine(output: string): string | undefined {
	const lines = linesOf(output);
	const telling = lines.filter((line) => !NOISE.test(line));
	return firstMatch(telling, [DIAGNOSTIC, SYSTEM_ERROR, VERDICT, COMPLAINT, /./]) ?? lines[0];
}

/** The first line that shows a build or test to have failed. The mere word "error" is not enough. */
export function checkErrorLine(output: string): string | undefined {
	return firstMatch(linesOf(output), [DIAGNOSTIC, VERDICT]);
}

/** The opening of a tool's own error message. */
export function openingLine(message: string): string | undefined {
	return firstMatch(linesOf(message), [/./]);
}

function firstMatch(lines: string[], ranked: RegExp[]): string | undefined {
	for (const pattern of ranked) {
		const index = lines.findIndex((line) => pattern.test(line));
		// A line that ends in a colon only introduces the next.
		if (index >= 0) return lines.slice(index, index + (lines[index]?.endsWith(":") ? 2 : 1)).join(" ");
	}
	return undefined;
}

function linesOf(output: string): string[] {
	const ends = output.length > 2 * END_CHARS ? `${output.slice(0, END_CHARS)}\n${output.slice(-END_CHARS)}` : output;
	return ends
		.split(/[\r\n]+/)
		.map((line) => oneLine(line.slice(0, LINE_CHARS)))
		.filter((line) => /[\p{L}\p{N}]/u.test(line));
}

function anyOf(patterns: RegExp[]): RegExp {
	return new RegExp(patterns.map((pattern) => pattern.source).join("|"));
}
