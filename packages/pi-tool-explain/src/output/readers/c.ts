import { failedAssert } from "../crashes.ts";
import { likelyCause } from "../error-line.ts";
import { everyMatch, failedTest, firstMatch, judged, type Reader, statementsIn, textAfter, upTo } from "../reader.ts";

const GCC_DIAGNOSTIC = /^\S+\.(?:[ch](?:pp|xx)?|cc|hh|mm?|cu):\d+(?::\d+)?: (?:fatal )?(error|warning): .*/gm;

/** Clang prints the same. */
const gcc: Reader = {
	statements: (text) =>
		statementsIn(text, GCC_DIAGNOSTIC, ([, level]) => ({
			...(level === "error" ? { errors: 1 } : { warnings: 1 }),
			oneOfMany: ` ${level}: `,
		})),
	failure(text) {
		const error = everyMatch(GCC_DIAGNOSTIC, text).find(([, level]) => level === "error")?.[0];
		if (error) return error;
		const unlinked = firstMatch(
			/^(?:\S*ld: )?([^\s:]+):\S* ((?:undefined reference to|multiple definition of) .*)/m,
			text,
		);
		if (unlinked) return `${unlinked[1]}: ${unlinked[2]}`;
		return firstMatch(
			/^(?:\S*ld: (?:cannot find|symbol\(s\) not found)|(?:cc1\w*|gcc|g\+\+|cc|clang\S*): (?:fatal )?error:) .*/m,
			text,
		)?.[0];
	},
};

/** A recipe that failed is left to the program that it ran. These are faults in the build itself. */
const make: Reader = {
	statements: () => [],
	failure: (text) => firstMatch(/^(?:\S+:\d+|g?make(?:\[\d+\])?): \*\*\* [A-Za-z].*Stop\.$/m, text)?.[0],
};

const cmake: Reader = {
	statements: () => [],
	failure: (text) => firstMatch(/^CMake Error(?: at .*:\n.*|: .*)/m, text)?.[0],
};

const CTEST_OWN_LINE =
	/^(?: +Start +\d+: | *\d+\/\d+ Test +#|test \d+$|\d+% tests|The following tests|Errors while running)/m;

const ctest: Reader = {
	statements: (text) => [
		...statementsIn(text, /^\d+% tests passed(?:, (\d+) tests? failed)? out of (\d+)$/gm, ([, failed = 0, total]) => {
			// The total includes tests that skipped themselves.
			const isExact = !text.includes("The following tests did not run");
			return judged({ passed: isExact ? Number(total) - Number(failed) : undefined, failed: Number(failed) });
		}),
		...statementsIn(text, /^No tests were found!!!$/gm, () => judged({ passed: 0 })),
	],
	failure(text) {
		const result = firstMatch(
			/^ *\d+\/\d+ Test +#\d+: (\S+) \.*(?=[^.\n]*\*\*\*(?!Skipped|Not Run \(Disabled))(.*)/m,
			text,
		);
		const printed = result && upTo(CTEST_OWN_LINE, textAfter(result));
		const cause = printed && (failedAssert(printed) ?? googleTest.failure(printed));
		if (cause) return failedTest(result[1], cause);
		const listed = firstMatch(/^The following tests FAILED:\n\s+\d+ - (\S+) \((.*)\)/m, text);
		// A crash or a timeout says more than what the test printed before it.
		if (listed && listed[2] !== "Failed") return failedTest(listed[1], listed[2]);
		return result ? failedTest(result[1], likelyCause(printed ?? "")) : failedTest(listed?.[1], undefined);
	},
};

const googleTest: Reader = {
	statements(text) {
		// CTest quotes the output of the programs that it ran, and has the total.
		if (text.includes("% tests passed")) return [];
		return [
			...statementsIn(text, /^\[ {2}PASSED {2}\] (\d+) tests?\.$/gm, ([, passed]) => ({
				...judged({ passed: Number(passed) }),
				failsElsewhere: true,
			})),
			...statementsIn(text, /^\[ {2}FAILED {2}\] (\d+) tests?, listed/gm, ([, failed]) =>
				judged({ failed: Number(failed) }),
			),
		];
	},
	failure(text) {
		const name = firstMatch(/^\[ {2}FAILED {2}\] (\S+\.\S+)/m, text)?.[1];
		const failure = firstMatch(/^(\S+:\d+): Failure$/m, text);
		return name && failedTest(name, failure ? `${failure[1]}: ${upTo(/^\[|\n\n/m, textAfter(failure))}` : undefined);
	},
};

export const C_READERS: Reader[] = [gcc, make, cmake, ctest, googleTest];
