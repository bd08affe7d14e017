import { describe, expect, test } from "vitest";
import { parseShellText } from "../../src/pi/shell-text.ts";
import { recordings, reportOf, reportOn, score } from "./recordings.ts";

const SETS = ["development", "first-trial", "second-trial", "held-out", "independent-trial", "final-trial"];
const ALL = SETS.flatMap(recordings);
/** These prove a fact that is not shown, mostly because the command has several parts or a filter. */
const OMITS_A_FACT = new Set([
	209, 235, 419, 436, 445, 460, 464, 471, 480, 498, 499, 625, 629, 631, 641, 692, 693, 698, 829, 838, 862, 864, 868,
	871, 874, 875, 880, 1029, 1030, 1035, 1056, 1057, 1058, 1066, 1067, 1068, 1069, 1070, 1073, 1076, 1079, 1080, 1085,
	1086, 1089, 1100,
]);
/** Jest's snapshot is named without its two values, and of Cargo's failures the first with a heading is shown. */
const LACKS_PART_OF_CAUSE = new Set([638, 1067]);
/** A run of no tests gets a warning on purpose, although this one is labelled as passing. */
const WARNS_OF_NO_TESTS = new Set([1063]);

test.each(ALL)("$id: $command", (recording) => {
	const { raisesAlarm, errorLine, wrongFacts, omittedFacts } = score(recording);
	expect(raisesAlarm).toBe(recording.fails || WARNS_OF_NO_TESTS.has(recording.id));
	expect(wrongFacts).toEqual([]);
	if (!OMITS_A_FACT.has(recording.id)) expect(omittedFacts).toEqual([]);
	if (!LACKS_PART_OF_CAUSE.has(recording.id))
		for (const part of recording.cause ?? []) expect(errorLine).toContain(part);
	if (recording.fails) expect(reportOn(recording).check?.passed).not.toBe(true);
});

test("pytest's details with no heading are given to the last test that failed", () => {
	const output = [
		"E       assert 18 == 12",
		"",
		"tests/test_cart.py:9: AssertionError",
		"=== short test summary info ===",
		"FAILED tests/test_cart.py::test_total - assert 1...",
		"FAILED tests/test_cart.py::test_discount - assert 1...",
		"2 failed in 0.10s",
	].join("\n");
	expect(reportOf("pytest -q | tail -7", output).errorLine).toBe("tests/test_cart.py::test_discount - assert 18 == 12");
});

test("CRLF line ends change no report", () => {
	for (const { command, text, isError } of ALL) {
		const { output, exitCode, truncated } = parseShellText(text, isError);
		if (truncated || output.includes("\r")) continue;
		expect(reportOf(command, output.replaceAll("\n", "\r\n"), exitCode), command).toEqual(
			reportOn({ command, text, isError }),
		);
	}
});

describe.each(["head", "tail"])("a whole output that is cut at any line by %s", (filter) => {
	const whole = ALL.filter(({ command, text }) => !/[|;&\n]/.test(command) && text.length < 5000);

	test.each(whole)("$id: $command gives no other total and no opposite verdict", (recording) => {
		const lines = parseShellText(recording.text, recording.isError).output.split(/(?<=\n)/);
		for (let kept = 1; kept < lines.length; kept++) {
			const output = (filter === "head" ? lines.slice(0, kept) : lines.slice(-kept)).join("");
			const { verdict, facts, check } = reportOf(`${recording.command} 2>&1 | ${filter} -${kept}`, output);
			const shown = facts.flatMap((fact) => fact.split(", "));
			expect(recording.facts, output).toEqual(expect.arrayContaining(shown));
			if (recording.fails) expect(check?.passed, output).not.toBe(true);
			else if (!WARNS_OF_NO_TESTS.has(recording.id)) expect(verdict, output).not.toBe("hidden-failure");
		}
	});
});
