import { goPanic } from "../crashes.ts";
import { failedTest, firstMatch, type Reader, statementsIn, textAfter, textBefore, upTo } from "../reader.ts";

/** What a test printed with `t.Error` or `t.Log`. Testify puts its message on a later line. */
const TEST_MESSAGE = /^ +(\S+\.go:\d+:)(?: (.+)|\n.*Error Trace:.*\n(?:.*\n){0,5}?\s+Error: +\t(.+))/gm;

const goBuild: Reader = {
	statements: () => [],
	failure: (text) =>
		firstMatch(
			/^(?:vet: )?\S+\.go:\d+:\d+: .*|^(?:pattern|stat) \S+: (?:directory|lstat) .*|^go: (?:go\.mod file not found|cannot |errors? ).*/m,
			text,
		)?.[0],
};

const goTest: Reader = {
	statements: (text) => [
		// Subtests are indented, and are not counted.
		...statementsIn(text, /^--- PASS: /gm, () => ({ passed: 1, oneOfMany: "--- PASS: " })),
		...statementsIn(text, /^--- FAIL: .*/gm, () => ({ failed: 1, verdict: "fail", oneOfMany: "--- FAIL: " })),
		...statementsIn(text, /^(?:ok {2}|\? {3})\t\S+\t.*/gm, ([line]) => ({
			...(line.includes("[no test") ? { passed: 0 } : { packages: 1 }),
			verdict: "pass",
			oneOfMany: "ok  \t",
			failsElsewhere: true,
		})),
		...statementsIn(text, /^FAIL\t\S+[\t ].*|^FAIL$(?<=^ok {2}\t.*\nFAIL)/gm, () => ({ verdict: "fail" })),
	],
	failure(text) {
		const heading = firstMatch(/^ *--- FAIL: (\S+) \(.*\n/m, text);
		if (!heading) return firstMatch(/^FAIL\t/m, text) ? goPanic(text) : undefined;
		const subtest = /^(?: +--- (?:PASS|SKIP).*\n)* +--- FAIL: (\S+) \(.*\n/.exec(textAfter(heading));
		const name = subtest?.[1] ?? heading[1] ?? "";
		const after = textAfter(subtest ?? heading);
		// With -v the messages come before the result, and without it after.
		const before = textBefore(heading);
		const started = before.lastIndexOf(`=== RUN   ${name}\n`);
		const messages = started < 0 ? upTo(/^(?:\S| +--- )/m, after) : upTo(/\n=== /, before.slice(started));
		// Logs look like errors, and tend to come before them. A loop over cases reports many times from one place.
		const printed = [...messages.matchAll(TEST_MESSAGE)];
		const message = printed.find(([, place]) => place === printed.at(-1)?.[1]);
		const panic = /^\S.*/m.exec(after)?.[0].startsWith("panic: ") ? goPanic(after) : undefined;
		return failedTest(name, panic ?? (message && `${message[1]} ${message[2] ?? message[3]}`));
	},
};

export const GO_READERS: Reader[] = [goBuild, goTest];
