import { assertionIn } from "../assertion.ts";
import { crashIn } from "../crashes.ts";
import {
	failedTest,
	firstMatch,
	judged,
	lastMatch,
	located,
	numberBefore,
	type Reader,
	type Statement,
	statementsIn,
	textAfter,
	textBefore,
	upTo,
} from "../reader.ts";

/** Vitest and Jest count files on one line and tests on the next. A file that does not load fails only in the first. */
function filesAndTests([, files = "", tests = ""]: RegExpExecArray): Statement {
	const failed = numberBefore("failed", tests);
	const broken = (failed === 0 && numberBefore("failed", files)) || undefined;
	return judged({ passed: numberBefore("passed", tests), failed, broken });
}

const vitest: Reader = {
	statements: (text) => [
		...statementsIn(text, /^(?: ?Test Files {2}(.*)\n)? *Tests {2}(no tests|\d+ [a-z]+\b.*\(\d+\))$/gm, filesAndTests),
		...statementsIn(text, /^ ?Test Files {2}\d+ failed.*/gm, () => ({ verdict: "fail" })),
		...statementsIn(text, /^ *Errors {2}(\d+) errors?$/gm, ([, broken]) => judged({ broken: Number(broken) })),
		...statementsIn(text, /^ERROR: Coverage for .*/gm, () => ({ verdict: "fail" })),
		...statementsIn(text, /^No test files found, exiting with code/gm, () => judged({ passed: 0 })),
	],
	failure(text) {
		// Tests that fail with the same error are listed together, above it.
		const heading = firstMatch(/^ FAIL {2}(\S.*)\n(?: FAIL {2}.*\n)*/m, text);
		if (heading) {
			const cause = /^[\w$]+(?: \[\w+\])?: /.test(textAfter(heading)) ? assertionIn(textAfter(heading)) : undefined;
			return failedTest(heading[1]?.replace(/ \[ \S+ \]$/, ""), cause);
		}
		const unhandled = firstMatch(/^⎯+ (Unhandled Rejection|Uncaught Exception|Startup Error) ⎯+\n(.+)/m, text);
		const file = firstMatch(/^This error originated in "(.+?)"/m, text)?.[1];
		if (unhandled) return located(file, `${unhandled[1]}: ${unhandled[2]}`);
		const listed = firstMatch(/^ +× (\S.*) \d+ms$(?:\n +→ (.*))?/m, text);
		return listed ? failedTest(listed[1], listed[2]) : undefined;
	},
};

const jest: Reader = {
	statements: (text) => [
		...statementsIn(text, /^(?:Test Suites: (.*)\n)?Tests: +((?:\d+ [a-z]+, )*\d+ total)$/gm, filesAndTests),
		...statementsIn(text, /^Test Suites: \d+ failed.*/gm, () => ({ verdict: "fail" })),
		...statementsIn(text, /^Jest: .*threshold.*/gm, () => ({ verdict: "fail" })),
		...statementsIn(text, /^No tests found, exiting with code/gm, () => judged({ passed: 0 })),
	],
	failure(text) {
		const file = firstMatch(/^ ?FAIL +(\S+\.[cm]?[jt]sx?)\b/m, text)?.[1];
		const heading = firstMatch(/^ {2}● (?!Console$|Cannot log after)(\S.*)$/m, text);
		// The bullet alone could be any program's.
		if (heading && (file || firstMatch(/^Tests: +\d+ failed/m, text))) {
			const name = heading[1] === "Test suite failed to run" ? file : heading[1];
			const details = textAfter(heading);
			return failedTest(name, details.startsWith("\n\n") ? assertionIn(details) : undefined);
		}
		return failedTest(firstMatch(/^ +✕ (.*)/m, text)?.[1] ?? file, undefined);
	},
};

const mocha: Reader = {
	statements: (text) => [
		...statementsIn(text, /^ {2}(\d+) passing \(\d+\w+\)$/gm, ([, passed]) => ({
			...judged({ passed: Number(passed) }),
			failsElsewhere: true,
		})),
		...statementsIn(text, /^ {2}(\d+) failing$/gm, ([, failed]) => judged({ failed: Number(failed) })),
	],
	failure(text) {
		const heading = firstMatch(/^ {2}\d+\) (\S.*(?:\n {7,}\S.*){0,8}?):\n(?=\n? +[\w$]*(?:Error|Exception)\b)/m, text);
		if (heading) return failedTest(heading[1]?.replace(/\n +/g, " > "), assertionIn(textAfter(heading)));
		return firstMatch(/^ ?Exception during run: (.*)/m, text)?.[1];
	},
};

const bun: Reader = {
	statements: (text) => [
		...statementsIn(text, /^ {1,6}(\d+) pass$/gm, ([, passed]) => ({ passed: Number(passed) })),
		...statementsIn(text, /^ {1,6}(\d+) fail$/gm, ([, failed]) => judged({ failed: Number(failed) })),
		...statementsIn(text, /^ +[1-9]\d* errors?\n(?: .*\n)?Ran \d+ tests? across/gm, () => ({ verdict: "fail" })),
	],
	failure(text) {
		const listed = firstMatch(/^(?:\(fail\)|✗(?=.* \[[\d.]+m?s\]$)) (.*)/m, text);
		if (!listed)
			return firstMatch(/^# Unhandled error between tests\n(?:.*\n){1,12}?((?:error|\w+Error): .*)/m, text)?.[1];
		// The error is printed before the test's name, and after the name of the test before it.
		const before = textBefore(listed);
		const start = lastMatch(/^(?:\((?:pass|skip|todo)\)|✓) /gm, before)?.index ?? 0;
		const error = lastMatch(/^(?:error|\w+Error): /gm, before);
		const cause = error && error.index >= start ? assertionIn(before.slice(error.index)) : undefined;
		return failedTest(listed[1]?.replace(/ \[[\d.]+m?s\]$/, ""), cause ?? /^\n +\^ (.*)/.exec(textAfter(listed))?.[1]);
	},
};

const nodeTest: Reader = {
	statements: (text) => [
		...statementsIn(text, /^[ℹ#] pass +(\d+)$/gm, ([, passed]) => ({ passed: Number(passed) })),
		...statementsIn(text, /^[ℹ#] fail +(\d+)$/gm, ([, failed]) => judged({ failed: Number(failed) })),
		...statementsIn(text, /^[ℹ#] cancelled [1-9]\d*$/gm, () => ({ verdict: "fail" })),
	],
	failure(text) {
		const detailed = firstMatch(/^test at .*\n✖ (.*) \([\d.]+ms\)$/m, text);
		if (detailed) {
			// A file that does not load is listed with these words, and its error is printed above the list.
			const cause = assertionIn(upTo(/^test at /m, textAfter(detailed)));
			return failedTest(detailed[1], cause === "'test failed'" ? crashIn(text) : cause);
		}
		const tap = firstMatch(/^ *not ok \d+ (?:- )?(?!.*# (?:TODO|SKIP))(.*)/m, text);
		if (!tap) return failedTest(firstMatch(/^ *✖ (.*) \([\d.]+ms\)$/m, text)?.[1], undefined);
		const error = /^ +error: (?:\|-\n)?/m.exec(upTo(/^ +\.\.\.$/m, textAfter(tap)));
		return failedTest(tap[1], error ? assertionIn(upTo(/^ +(?:code|stack): /m, textAfter(error))) : undefined);
	},
};

const playwright: Reader = {
	statements: (text) => [
		...statementsIn(text, /^ {2}(\d+) passed \([\d.]+\w+\)$/gm, ([, passed]) => ({ passed: Number(passed) })),
		...statementsIn(text, /^ {2}(\d+) failed$/gm, ([, failed]) => judged({ failed: Number(failed) })),
	],
	failure(text) {
		// A flaky test is reported in the same way, and the run still passes.
		const heading = firstMatch(/^ {2}\d+ failed$/m, text) && firstMatch(/^ {2}\d+\) (.* › [^─\n]*)─*$/m, text);
		if (heading) return failedTest(heading[1], assertionIn(textAfter(heading)));
		return failedTest(firstMatch(/^ {2}\d+ failed\n {4}([^─\n]*)/m, text)?.[1], undefined);
	},
};

export const JAVASCRIPT_TEST_READERS: Reader[] = [vitest, jest, mocha, bun, nodeTest, playwright];
