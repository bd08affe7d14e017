import {
	failedTest,
	firstMatch,
	judged,
	located,
	type Reader,
	type Statement,
	statementsIn,
	textAfter,
} from "../reader.ts";

/** javac names the symbol that it cannot find a few lines further on. */
function withSymbol(error: RegExpExecArray, message: string): string {
	if (!message.endsWith("cannot find symbol")) return message;
	const symbol = /^(?:.*\n){1,3}?(?:\[ERROR\])? +symbol: +(.*)/.exec(textAfter(error))?.[1];
	return symbol ? `${message}: ${symbol}` : message;
}

function verdictOf([line]: RegExpExecArray): Statement {
	return { verdict: line.includes("SUCCESS") ? "pass" : "fail" };
}

const javac: Reader = {
	statements(text) {
		if (!text.includes(".java:")) return [];
		return statementsIn(text, /^(\d+) errors?$/gm, ([, errors]) => judged({ errors: Number(errors) }));
	},
	failure(text) {
		const error = firstMatch(/^ *(\S+\.java:\d+: error: .*)/m, text);
		return error ? withSymbol(error, error[1] ?? "") : firstMatch(/^e: (?:file:\/\/)?(\S+\.kts?:.*)/m, text)?.[1];
	},
};

const MAVEN_TOTAL =
	/^(?:\[\w+\] )?Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: \d+)?$/gm;

const maven: Reader = {
	statements(text) {
		// Each module prints its own total. A build of several lists them just before its verdict.
		const isOneModule = /-\n\[INFO\] BUILD /.test(text) && !text.includes("Reactor Summary");
		return [
			...statementsIn(text, MAVEN_TOTAL, (match) => {
				const [ran = 0, failed = 0, broken = 0, skipped = 0] = match.slice(1).map(Number);
				const counts = judged({ passed: ran - failed - broken - skipped, failed, broken });
				return isOneModule ? counts : { ...counts, oneOfMany: "Tests run: " };
			}),
			...statementsIn(text, /^\[INFO\] BUILD (?:SUCCESS|FAILURE)$|^\[ERROR\] Failed to execute goal /gm, verdictOf),
			...statementsIn(text, /^\[INFO\] (\d+) errors?$/gm, ([, errors]) => judged({ errors: Number(errors) })),
		];
	},
	failure(text) {
		const compiled = firstMatch(/^\[ERROR\] (\S+\.(?:java|kt|scala)):\[(\d+),(\d+)\] (.*)/m, text);
		if (compiled) return located(compiled.slice(1, 4).join(":"), withSymbol(compiled, compiled[4] ?? ""));
		const listed = firstMatch(/^\[ERROR\] {3}([\w$]+[.>]\S+) (?:» )?(.*)/m, text);
		if (listed) return failedTest(listed[1], listed[2]);
		const test = firstMatch(/^\[ERROR\] (\S+) +(?:-- )?Time elapsed: .* <<< (?:FAILURE|ERROR)!\n(.*)/m, text);
		if (test) return failedTest(test[1], test[2]);
		const goal = firstMatch(/^\[ERROR\] Failed to execute goal .*?on project \S+ (.*)/m, text)?.[1];
		return goal?.replace(/ -> \[Help \d\]$/, "") ?? firstMatch(/^\[ERROR\] Tests run: .* <<< FAILURE!.*/m, text)?.[0];
	},
};

const gradle: Reader = {
	statements: (text) => [
		...statementsIn(text, /^(\d+) tests? completed, (\d+) failed(?:, (\d+) skipped)?$/gm, ([, ran, failed, skipped]) =>
			judged({ passed: Number(ran) - Number(failed) - Number(skipped ?? 0), failed: Number(failed) }),
		),
		...statementsIn(text, /^BUILD (?:SUCCESSFUL|FAILED) in \d.*/gm, verdictOf),
	],
	failure(text) {
		const test = firstMatch(/^(\S+ > .*) FAILED$(?:\n {4}(\S.*))?/m, text);
		if (test) return failedTest(test[1], test[2]);
		const problem = firstMatch(/^\* What went wrong:\n(.+)(?:\n> (.+))?/m, text);
		return problem?.slice(1).join(" ");
	},
};

/** A class whose set-up fails is a failed container and fails no test, so a pass needs both lines. */
const JUNIT_TOTAL =
	/^(?:\[ *(\d+) containers failed *\]\n(?:\[.*\]\n){4})?(?:\[ *(\d+) tests successful *\]\n)?\[ *(\d+) tests failed *\]$/gm;

const junitConsole: Reader = {
	statements: (text) =>
		statementsIn(text, JUNIT_TOTAL, ([, broken, passed = 0, failed]) => {
			const counts = judged({ passed: Number(passed), failed: Number(failed), broken: Number(broken ?? 0) });
			return broken === undefined && counts.verdict === "pass" ? {} : { ...counts, failsElsewhere: true };
		}),
	failure(text) {
		const test = firstMatch(
			/^ +(?:MethodSource \[\S+ = \S+ method|ClassSource \[class)Name = '([^']+)'.*\n +=> (.*)/m,
			text,
		);
		return test ? failedTest(test[1], test[2]) : undefined;
	},
};

export const JVM_READERS: Reader[] = [javac, maven, gradle, junitConsole];
