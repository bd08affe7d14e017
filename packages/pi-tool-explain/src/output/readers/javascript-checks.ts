import {
	everyMatch,
	firstMatch,
	judged,
	lastMatch,
	located,
	numberBefore,
	type Reader,
	statementsIn,
	textBefore,
} from "../reader.ts";

const TSC_ERROR = /^(?:\S.*(?:\(\d+,\d+\):|:\d+:\d+ -) )?error TS\d+: .*/gm;

const tsc: Reader = {
	statements(text) {
		const totals = statementsIn(text, /^Found (\d+) errors? in (?!\d+ files? \().*/gm, ([, errors]) =>
			judged({ errors: Number(errors) }),
		);
		return totals.length > 0 ? totals : statementsIn(text, TSC_ERROR, () => ({ errors: 1, oneOfMany: ": error TS" }));
	},
	failure: (text) => everyMatch(TSC_ERROR, text)[0]?.[0],
};

const eslint: Reader = {
	statements: (text) => [
		...statementsIn(text, /^✖ \d+ problems? \((\d+) errors?, (\d+) warnings?\)/gm, ([, errors, warnings]) =>
			judged({ errors: Number(errors), warnings: Number(warnings) }),
		),
		...statementsIn(text, /^ESLint found too many warnings.*/gm, () => ({ verdict: "fail" })),
	],
	failure(text) {
		const problem = firstMatch(/^ +(\d+:\d+) +error {2,}(\S.*)/m, text);
		if (!problem) return firstMatch(/^Oops! Something went wrong.*\n+ESLint: .*\n+(.+)/m, text)?.[1];
		// The file's name stands above all its problems.
		const file = lastMatch(/^\S.*/gm, textBefore(problem))?.[0];
		return located(file && /\.\w+$/.test(file) ? `${file}:${problem[1]}` : problem[1], problem[2] ?? "");
	},
};

const biome: Reader = {
	statements: (text) =>
		statementsIn(text, /^Checked \d+ files? in \d.*((?:\nFound \d+ \w+\.)*)/gm, ([, found = ""]) =>
			judged({ errors: numberBefore("error", found), warnings: numberBefore("warning", found) }),
		),
	failure(text) {
		const [, place, category, message] = firstMatch(/^(\S+) ([a-z][\w/]*) [A-Z ]*━+\n\n {2}[×✖] (.*)/m, text) ?? [];
		if (message === undefined) return undefined;
		return located(place, category === "format" ? "not formatted" : `${message} ${category}`);
	},
};

const prettier: Reader = {
	statements: (text) => statementsIn(text, /^\[warn\] Code style issues found in .*/gm, () => ({ verdict: "fail" })),
	failure(text) {
		const file = firstMatch(/^Checking formatting\.\.\.\n\[warn\] (\S+)$/m, text)?.[1];
		return file && located(file, "not formatted");
	},
};

const vite: Reader = {
	statements: (text) => statementsIn(text, /^error during build:$/gm, () => ({ verdict: "fail" })),
	failure: (text) => firstMatch(/^error during build:\n(?:Build failed with .*\n+)?(.+)/m, text)?.[1],
};

export const JAVASCRIPT_CHECK_READERS: Reader[] = [tsc, eslint, biome, prettier, vite];
