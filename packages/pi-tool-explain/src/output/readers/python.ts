import { lastException } from "../crashes.ts";
import {
	failedTest,
	firstMatch,
	judged,
	lastMatch,
	located,
	numberAfter,
	numberBefore,
	type Reader,
	statementsIn,
	textAfter,
	textBefore,
	upTo,
} from "../reader.ts";

const PYTEST_TOTAL =
	/^(?:=+ )?(?:no tests ran|(?:\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|warnings?|errors?|rerun|subtests \w+)(?:, )?)+) in [\d.]+(?:s| seconds)\b.*/gm;

const pytest: Reader = {
	statements: (text) => [
		...statementsIn(text, /^FAIL Required test coverage .*/gm, () => ({ verdict: "fail" })),
		...statementsIn(text, PYTEST_TOTAL, ([line]) => {
			const passed = numberBefore("passed", line);
			// Tests that were expected to fail did run, though they are neither passed nor failed.
			const hasOnlyExpectedFailures = passed === 0 && / x(?:failed|passed)/.test(line);
			return judged({
				passed: hasOnlyExpectedFailures ? undefined : passed,
				failed: numberBefore("failed", line),
				broken: numberBefore("error", line),
			});
		}),
	],
	failure(text) {
		const listed = firstMatch(/^(?:FAILED|ERROR) (\S+\.py(?:::\S.*?)?)(?: - (.*))?$/m, text);
		const heading = firstMatch(/^_{3,} (?:ERROR (?:at \w+ of|collecting) )?(\S.*) _{3,}$/m, text);
		const name = listed?.[1] ?? firstMatch(/^(\S+\.py::\S+) (?:FAILED|ERROR)(?: +\[|$)/m, text)?.[1];
		// The list cuts its messages to the width of a terminal.
		const message = listed?.[2];
		if (message && !message.endsWith("...")) return failedTest(name, message);
		// Details with no heading may be those of a later test than the first that is listed.
		const isOnlyFailure = !listed || !/^(?:FAILED|ERROR) /m.test(textAfter(listed));
		const explained = heading ? pytestCause(textAfter(heading)) : isOnlyFailure ? pytestCause(text) : undefined;
		if (name && explained) return failedTest(name, explained);
		if (name) return lastPytestFailure(text) ?? failedTest(name, message);
		if (explained && (heading || firstMatch(/^\S+\.py:\d+: /m, text)))
			return failedTest(heading?.[1] ?? firstMatch(/^\w+ while loading conftest '(.*)'/m, text)?.[1], explained);
		const deselected = firstMatch(/^(?:=+ )?(\d+ deselected)(?:, \d+ warnings?)? in [\d.]+s/m, text)?.[1];
		if (deselected) return `No tests ran: ${deselected}`;
		return firstMatch(
			/^ERROR: (?:file or directory )?not found: .*|^\S+\.py [.sx]*[FE][.sxFE]* +\[ *\d+%\]/m,
			text,
		)?.[0];
	},
};

/** Where `tail` cut off every heading, the details just above the list are those of the last test that failed. */
function lastPytestFailure(text: string): string | undefined {
	const endOfDetails = firstMatch(/^\S+\.py:\d+: \w+\n=+ short test summary info /m, text);
	if (!endOfDetails || firstMatch(/^_{3,} \S/m, text)) return undefined;
	const [, name, start = ""] = lastMatch(/^FAILED (\S+\.py::\S.*?)(?: - (.*?)(?:\.\.\.)?)?$/gm, text) ?? [];
	const cause = pytestCause(textBefore(endOfDetails));
	return name && cause?.startsWith(start) ? failedTest(name, cause) : undefined;
}

/** pytest marks the lines of an exception with `E`. A syntax error comes after the source that it quotes. */
function pytestCause(details: string): string | undefined {
	const ofOneTest = upTo(/^_{3,} \S/m, details);
	return (firstMatch(/^E {3,}((?:assert |[\w.]+(?:Error|Exception)\b|Failed: ).*)/m, ofOneTest) ??
		firstMatch(/^E {3,}(\S.*)/m, ofOneTest))?.[1];
}

const unittest: Reader = {
	statements: (text) => [
		...statementsIn(
			text,
			/^Ran (\d+) tests? in [\d.]+s\n+(OK|FAILED|NO TESTS RAN)(.*)/gm,
			([, ran, word, list = ""]) => {
				const failed = numberAfter("(failures=", list);
				const broken = numberAfter("errors=", list);
				const others = ["skipped=", "expected failures=", "successes="].map((label) => numberAfter(label, list));
				const passed = others.reduce((left, other) => left - other, Number(ran) - failed - broken);
				// Subtests and fixtures fail without being counted as tests, so the difference is not always those that passed.
				const isExact =
					word !== "FAILED" ||
					(passed >= 0 && !firstMatch(/^(?:FAIL|ERROR): (?:setUp|tearDown|[^(\n]*\([\w.]+\) [[(])/m, text));
				const verdict = word === "FAILED" ? "fail" : "pass";
				return { passed: isExact ? Math.max(0, passed) : undefined, failed, broken, verdict };
			},
		),
		...statementsIn(text, /^FAILED \((?:failures|errors)=\d.*/gm, () => ({ verdict: "fail" })),
	],
	failure(text) {
		const heading = firstMatch(/^(?:FAIL|ERROR): ([\w.]+) \([\w.]+\)/m, text);
		if (heading) return failedTest(heading[1], lastException(upTo(/^={20}/m, textAfter(heading)))?.message);
		const end = firstMatch(/^-{20,}\nRan \d+ tests? in .*\n+FAILED/m, text);
		return end ? lastException(textBefore(end))?.message : undefined;
	},
};

const ruff: Reader = {
	statements: (text) => [
		// Biome prints the same words, after a line of its own.
		...statementsIn(text, /^Found (\d+) errors?\.$(?<!^(?:Checked|Found) \d.*\n.*)/gm, ([, errors]) =>
			judged({ errors: Number(errors) }),
		),
		...statementsIn(text, /^Found \d+ errors? \(\d+ fixed, (\d+) remaining\)/gm, ([, errors]) =>
			judged({ errors: Number(errors) }),
		),
		...statementsIn(text, /^All checks passed!$/gm, () => ({ verdict: "pass" })),
	],
	failure(text) {
		const full = firstMatch(/^((?:[A-Z]+\d+|invalid-syntax:|unformatted:) .*)\n *--> (\S+)$/m, text);
		if (full) return located(full[2], full[1]?.replace("[*] ", "") ?? "");
		const concise = /^\S+\.(?:pyi?|ipynb):\d+:\d+: (?:[A-Z]+\d+|SyntaxError:|invalid-syntax:) .*|^Would reformat: .*/m;
		return firstMatch(concise, text)?.[0].replace("[*] ", "");
	},
};

const mypy: Reader = {
	statements: (text) => [
		...statementsIn(text, /^Found (\d+) errors? in \d+ files? \(.*/gm, ([, errors]) =>
			judged({ errors: Number(errors) }),
		),
		...statementsIn(text, /^Success: no issues found in .*/gm, () => ({ verdict: "pass" })),
	],
	// With `pretty`, a message wraps until the source line that it points at.
	failure: (text) => firstMatch(/^\S+\.pyi?(?::\d+){0,2}: error: .*(?:(?:\n\S.*){1,4}(?=\n {4}.*\n +\^))?/m, text)?.[0],
};

const black: Reader = {
	statements: (text) => statementsIn(text, /^Oh no! .*/gm, () => ({ verdict: "fail" })),
	failure: (text) => firstMatch(/^(?:would reformat \S+\.pyi?|error: cannot format .*)$/m, text)?.[0],
};

export const PYTHON_READERS: Reader[] = [mypy, ruff, black, pytest, unittest];
