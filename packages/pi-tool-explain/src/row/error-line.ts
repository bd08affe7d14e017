import { oneLine } from "@stagefright5/pi-extension-utils/text";

/** Of a longer output, only this much of each end is read. Pi's bash tool keeps 50 KB. */
const END_CHARS = 32_000;
const LINE_CHARS = 1000;

/** A compiler, linter, test runner or program stating what is wrong. */
const DIAGNOSTIC = anyOf([
	/^(?:\S+ ){0,3}\S+(?:\(\d+,\d+\)|:\d+(?::\d+)?)(?::| -)? (?:fatal )?error\b/, // tsc, gcc, javac, mypy, dotnet
	/^\S+\.(?:go|py):\d+:\d+: (?!warning|note)/, // go, ruff
	/^\d+:\d+ +error /, // ESLint
	/^(?:[\w./-]+: )*(?:error|ERROR|fatal|FATAL|panic)(?:\[\w+\]| [A-Z]+\d+)?: (?!test failed|could not compile)/,
	/^\S+:\d+: \*\*\* |^ERROR \S+\.py\b/, // a broken Makefile, pytest's collection
	/^(?:pattern|stat) \S+: directory |^go: (?:go\.mod file not found|cannot |errors? )/,
	/^(?:\[ERROR\]|✘ \[ERROR\]|ERROR in|e:|E {2,}) ?\S/, // Maven, esbuild, webpack, Kotlin, pytest
	/^(?:--- FAIL:|FAIL:? +\S|FAILED:? \S|not ok \d|Failure\/Error:|[✖✗✕×] (?!\d+ problem))/,
	/^test \S+ \.\.\. FAILED$|: undefined reference to /,
	/: (?:command )?not found$/,
]);
/** An exception or a panic. Tests log these while they pass, so beside test results one proves nothing. */
const THROWN = anyOf([
	/^(?:Uncaught |Exception in thread "[^"]*" )?[\w.$]*(?:Error|Exception)(?: \[\w+\])?(?:: |$)/,
	/^thread '.*panicked at/,
]);
const STATED = anyOf([DIAGNOSTIC, THROWN]);
const TEST_RESULTS = /\b\d+ (?:passed|passing|failed|failing)\b|^[ℹ#] pass \d/;
/** A runner reporting that something it ran failed. It says less, so any diagnostic wins. */
const VERDICT = anyOf([
	/^npm (?:error|ERR!) (?!code |path |workspace |location |errno |syscall )\S|^ERR_PNPM_|^ELIFECYCLE|^error Command failed/,
	/^g?make(?:\[\d+\])?: \*\*\* |^error: |^BUILD FAIL|^FAILURE: |^FAIL$|^Found [1-9]\d* errors?\b/,
	/^(?:=+ |Tests?(?: Files| Suites)?:? +|test result: .*)?[1-9]\d* (?:failed|failing)\b|^[ℹ#] fail [1-9]/,
	/^(?:=+ |Errors +)?[1-9]\d* errors?(?: in |$)|^Diff in \S+:\d+:$/,
]);
const SYSTEM_ERROR =
	/: (?:No such file or directory|Permission denied|(?:Is|Not) a directory|File exists)\b|\bSegmentation fault\b/;
const COMPLAINT =
	/\b(?:errors?|fail(?:ed|ure)?|fatal|cannot|can't|could not|does not|unable|denied|refused|rejected|invalid|unknown|not found|no such|conflict|nothing to commit|no changes added|no tests ran|0 selected)\b/i;
/** Banners, passing tests, warnings and quoted source, whatever words they hold. */
const NOISE = anyOf([
	/^(?:[>$] |[✓✔√] |ok |PASS\b|(?:npm )?(?:warn|WARN|Warn)(?:ing|ING)?\b|=+ test session starts)|\b0 (?:errors|failed)/,
	/^\S+: (?:warning: |note: |In function )|^\d+ \| /,
]);
/** Python's frames, with any exception that only led to another. What is left is the one that ended the program. */
const TRACEBACK =
	/^Traceback \(most recent call last\):\r?\n(?:[ \t].*\r?\n)*(?:.+\r?\n\r?\n(?:During handling of the|The) above exception.*)?/gm;

/** The line that best says why a command failed. */
export function errorLine(output: string): string | undefined {
	const lines = linesOf(output);
	const telling = lines.filter((line) => !NOISE.test(line));
	return firstMatch(telling, [...statedErrors(lines), THROWN, SYSTEM_ERROR, VERDICT, COMPLAINT, /./]);
}

/** The first line that shows a build or test to have failed. The mere word "error" is not enough. */
export function checkErrorLine(output: string): string | undefined {
	const lines = linesOf(output);
	const unpassed = lines.filter((line) => !/^[✓✔√] /.test(line));
	return firstMatch(unpassed, [...statedErrors(lines), VERDICT]);
}

/** The opening of a tool's own error message. */
export function openingLine(message: string): string | undefined {
	return firstMatch(linesOf(message), [/./]);
}

function statedErrors(lines: string[]): RegExp[] {
	if (!lines.some((line) => TEST_RESULTS.test(line))) return [STATED];
	return lines.some((line) => VERDICT.test(line)) ? [DIAGNOSTIC, THROWN] : [DIAGNOSTIC];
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
		.replace(TRACEBACK, "")
		.split(/[\r\n]+/)
		.map((line) => oneLine(line.slice(0, LINE_CHARS)))
		.filter((line) => /[\p{L}\p{N}]/u.test(line));
}

function anyOf(patterns: RegExp[]): RegExp {
	return new RegExp(patterns.map((pattern) => pattern.source).join("|"));
}
