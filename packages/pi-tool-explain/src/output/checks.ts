/** Asks every reader about an output, and adds up what they found. The command's name plays no part. */
import { count } from "@stagefright5/pi-extension-utils/text";
import type { Coverage } from "./coverage.ts";
import type { Counts, FoundStatement, Reader } from "./reader.ts";
import { C_READERS } from "./readers/c.ts";
import { GO_READERS } from "./readers/go.ts";
import { JAVASCRIPT_CHECK_READERS } from "./readers/javascript-checks.ts";
import { JAVASCRIPT_TEST_READERS } from "./readers/javascript-tests.ts";
import { JVM_READERS } from "./readers/jvm.ts";
import { OTHER_READERS } from "./readers/other.ts";
import { PYTHON_READERS } from "./readers/python.ts";
import { RUST_READERS } from "./readers/rust.ts";

/** What the output says about builds, tests and lints. */
export interface Checks {
	/** A program's own verdict. `pass` is given only if no filter could have dropped a failure. */
	verdict: "pass" | "fail" | "no-tests" | undefined;
	facts: string[];
	/** How many kinds of program said that they passed. */
	passers: number;
	/** How many runs of tests ended in a total that passed. */
	passedRuns: number;
	/** The place and cause of a failure. Without a verdict of `fail`, it may be something that a test only logged. */
	failure: string | undefined;
	/** The line that gave a verdict of `fail`. */
	failedLine: string | undefined;
	/** The offset after the last run of tests that passed. What a passing test logs is no cause of a later failure. */
	testsPassedUpTo: number | undefined;
}

interface Reading {
	statements: FoundStatement[];
	failed: FoundStatement | undefined;
	failure: string | undefined;
}

/** Where several find a failure, the first wins. */
const READERS: Reader[] = [
	...JAVASCRIPT_CHECK_READERS,
	...PYTHON_READERS,
	...JAVASCRIPT_TEST_READERS,
	...GO_READERS,
	...RUST_READERS,
	...JVM_READERS,
	...C_READERS,
	...OTHER_READERS,
];

const COUNTED: (keyof Counts)[] = ["passed", "failed", "broken", "packages", "errors", "warnings"];

export const NO_CHECKS: Checks = {
	verdict: undefined,
	facts: [],
	passers: 0,
	passedRuns: 0,
	failure: undefined,
	failedLine: undefined,
	testsPassedUpTo: undefined,
};

/** `mayRepeat` says that the command may run the same check twice, so that a sum would count things twice. */
export function readChecks(text: string, coverage: Coverage, mayRepeat: boolean): Checks {
	const readings = READERS.map((reader) => read(reader, text)).filter(
		({ statements, failure }) => statements.length > 0 || failure,
	);
	const failed = readings.filter((reading) => reading.failed);
	const passes = readings.flatMap(({ statements }) => statements.filter(({ verdict }) => verdict === "pass"));
	const testsPassed = passes.filter(({ passed, failed, packages }) => (passed ?? failed ?? packages) !== undefined);
	const isRepeated = mayRepeat && readings.some(({ statements }) => hasSeveralRuns(statements));
	const counts = isRepeated ? {} : totals(readings, coverage);

	let verdict: Checks["verdict"];
	if (failed.length > 0) verdict = "fail";
	else if (coverage.showsEnd ? passes.length > 0 : testsPassed.some((pass) => isConclusive(pass, coverage))) {
		verdict = counts.passed === 0 && !counts.packages ? "no-tests" : "pass";
	}
	return {
		verdict,
		facts: factsOf(counts, verdict),
		passers: readings.filter(({ statements }) => statements.some(({ verdict }) => verdict === "pass")).length,
		passedRuns: passes.filter(({ passed, oneOfMany }) => passed && oneOfMany === undefined).length,
		failure: [...failed, ...readings].find(({ failure }) => failure)?.failure,
		failedLine: failed[0]?.failed?.line.split("\n").at(-1),
		testsPassedUpTo: endOf(testsPassed.filter(({ passed }) => passed !== 0)),
	};
}

/** Whether a pass holds although other lines were dropped. */
function isConclusive({ failsElsewhere, oneOfMany }: FoundStatement, coverage: Coverage): boolean {
	return !failsElsewhere && (oneOfMany === undefined || coverage.keeps(oneOfMany));
}

/** The program's own verdict wins over whatever it printed on the way. */
function read(reader: Reader, text: string): Reading {
	const statements = reader.statements(text);
	const failed = statements.find(({ verdict }) => verdict === "fail");
	// A run of no tests has passed nothing, and what it printed may say why.
	const passedUpTo = endOf(statements.filter(({ verdict, passed }) => verdict === "pass" && passed !== 0));
	return { statements, failed, failure: reader.failure(failed ? text : text.slice(passedUpTo)) };
}

function endOf(statements: FoundStatement[]): number | undefined {
	return statements.length > 0 ? Math.max(...statements.map(({ end }) => end)) : undefined;
}

function hasSeveralRuns(statements: FoundStatement[]): boolean {
	return COUNTED.some((key) => statements.filter((statement) => statement[key] !== undefined).length > 1);
}

/** Only the totals that the output proves. */
function totals(readings: Reading[], coverage: Coverage): Counts {
	const counts: Counts = {};
	for (const key of COUNTED) {
		const byReader = readings.map(({ statements }) => statements.filter((statement) => statement[key] !== undefined));
		const parts = byReader.flat();
		// One total stands for its run. Where there are two, a third may have been cut off.
		const isProven = byReader.every((ofReader) =>
			ofReader.every(({ oneOfMany }) =>
				oneOfMany === undefined
					? !coverage.isCut || (ofReader.length === 1 && !coverage.spansPackages)
					: coverage.keeps(oneOfMany),
			),
		);
		if (parts.length > 0 && isProven) counts[key] = parts.reduce((sum, part) => sum + (part[key] ?? 0), 0);
	}
	return counts;
}

function factsOf({ passed, failed, broken, packages, errors, warnings }: Counts, verdict: Checks["verdict"]): string[] {
	let tests = listOf(failed && `${failed} failed`, broken && count(broken, "error"), passed && `${passed} passed`);
	if (verdict === "no-tests") tests = "no tests ran";
	else if (!tests && packages && verdict === "pass") tests = `${count(packages, "package")} passed`;
	const problems = listOf(errors && count(errors, "error"), warnings && count(warnings, "warning"));
	return (errors ? [problems, tests] : [tests, problems]).filter(Boolean);
}

function listOf(...parts: (string | 0 | undefined)[]): string {
	return parts.filter(Boolean).join(", ");
}
