/** Ruby, PHP and .NET, and any runner that has no better home. */
import { assertionIn } from "../assertion.ts";
import {
	failedTest,
	firstMatch,
	judged,
	numberAfter,
	numberBefore,
	type Reader,
	statementsIn,
	textAfter,
	upTo,
} from "../reader.ts";

const rspec: Reader = {
	statements: (text) =>
		statementsIn(text, /^(\d+) examples?, (\d+) failures?\b.*/gm, ([line, ran, failed]) =>
			judged({
				passed: Number(ran) - Number(failed) - numberBefore("pending", line),
				failed: Number(failed),
				broken: numberBefore("error", line),
			}),
		),
	failure(text) {
		const [, file, name] = firstMatch(/^rspec (\S+) # (.*)/m, text) ?? [];
		const heading = firstMatch(
			/^(?:Failures:\n\n {2}1\) (.*)|An error occurred while loading (.*)\.)\n *Failure\/Error:.*/m,
			text,
		);
		if (heading) return failedTest(heading[1] ?? heading[2], assertionIn(textAfter(heading)));
		if (name === undefined) return undefined;
		// The start of the failures may be cut off, and then the first that is whole is named.
		const later = firstMatch(/^ {2}\d+\) (.*)\n +Failure\/Error:.*/m, text);
		return later ? failedTest(later[1], assertionIn(textAfter(later))) : failedTest(`${file} ${name}`, undefined);
	},
};

const minitest: Reader = {
	statements: (text) =>
		statementsIn(text, /^(\d+) runs, \d+ assertions, (\d+) failures, (\d+) errors, (\d+) skips$/gm, (match) => {
			const [ran = 0, failed = 0, broken = 0, skipped = 0] = match.slice(1).map(Number);
			return judged({ passed: ran - failed - broken - skipped, failed, broken });
		}),
	// Rails prints the heading without a number.
	failure(text) {
		const heading = firstMatch(/^(?: +\d+\) )?(?:Failure|Error):\n([\w:]+[^#\n]*#test_.*?)(?: \[.*\])?:$/m, text);
		return heading ? failedTest(heading[1], assertionIn(textAfter(heading))) : undefined;
	},
};

const phpunit: Reader = {
	statements: (text) => [
		...statementsIn(text, /^OK \((\d+) tests?, \d+ assertions?\)$/gm, ([, passed]) =>
			judged({ passed: Number(passed) }),
		),
		...statementsIn(text, /^Tests: (\d+), Assertions: \d+.*/gm, ([line, ran]) => {
			const failed = numberAfter("Failures:", line);
			const broken = numberAfter("Errors:", line);
			const notRun = numberAfter("Skipped:", line) + numberAfter("Incomplete:", line);
			// Versions differ in whether a risky test, or one with a warning, passed.
			const isExact = !line.includes("Risky") && !line.includes("Warnings");
			return judged({ passed: isExact ? Number(ran) - failed - broken - notRun : undefined, failed, broken });
		}),
		...statementsIn(text, /^No tests executed!$/gm, () => judged({ passed: 0 })),
	],
	failure(text) {
		if (!firstMatch(/^(?:FAILURES!|ERRORS!|There (?:was|were) \d+ (?:failure|error)s?:)$/m, text)) return undefined;
		const heading = firstMatch(/^\d+\) ([\w\\]+::\w.*)/m, text);
		return heading ? failedTest(heading[1], assertionIn(upTo(/^\/\S+:\d+$/m, textAfter(heading)))) : undefined;
	},
};

const dotnetBuild: Reader = {
	statements: (text) =>
		statementsIn(text, /^ +(\d+) Warning\(s\)\n +(\d+) Error\(s\)$/gm, ([, warnings, errors]) =>
			judged({ errors: Number(errors), warnings: Number(warnings) }),
		),
	// The project's path follows each message.
	failure: (text) =>
		firstMatch(/^\S.*: error (?!TS)[A-Z]{2,6}\d{3,4}: .*/m, text)?.[0].replace(/ \[[^[]*proj[^[]*\]$/, ""),
};

const dotnetTest: Reader = {
	statements: (text) =>
		statementsIn(text, /^(?:Passed|Failed)! +- Failed: +(\d+), Passed: +(\d+), .*/gm, ([, failed, passed]) => ({
			...judged({ passed: Number(passed), failed: Number(failed) }),
			oneOfMany: "!  - Failed: ",
		})),
	failure(text) {
		const heading = firstMatch(/^ +Failed (\S.*) \[[^[\n]*s\]\n +Error Message:$/m, text);
		return heading ? failedTest(heading[1], assertionIn(upTo(/^ +Stack Trace:/m, textAfter(heading)))) : undefined;
	},
};

/** rtk runs a test runner and prints a digest of its own. */
const rtk: Reader = {
	statements: (text) => [
		...statementsIn(text, /^PASS \((\d+)\) FAIL \((\d+)\)/gm, ([, passed, failed]) =>
			judged({ passed: Number(passed), failed: Number(failed) }),
		),
		...statementsIn(text, /^Pytest: (\d+) passed\b.*/gm, ([line, passed]) =>
			judged({ passed: Number(passed), failed: numberBefore("failed", line), broken: numberBefore("error", line) }),
		),
	],
	failure: () => undefined,
};

export const OTHER_READERS: Reader[] = [rspec, minitest, phpunit, dotnetBuild, dotnetTest, rtk];
