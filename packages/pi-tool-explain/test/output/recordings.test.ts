import { describe, expect, test } from "vitest";
import { parseShellText } from "../../src/pi/shell-text.ts";
import { recordings, reportOf, reportOn, score } from "./recordings.ts";

const ALL = ["development", "first-trial", "second-trial", "held-out", "independent-trial"].flatMap(recordings);
/** These prove a fact that is not shown, mostly because the command has several parts or a filter. */
const OMITS_A_FACT = new Set([
	209, 235, 419, 436, 445, 460, 464, 471, 480, 498, 499, 625, 629, 631, 641, 692, 693, 698, 829, 838, 862, 864, 868,
	871, 874, 875, 880,
]);
/** Jest's snapshot is named without its two values. */
const LACKS_PART_OF_CAUSE = new Set([638]);

test.each(ALL)("$id: $command", (recording) => {
	const { raisesAlarm, errorLine, wrongFacts, omittedFacts } = score(recording);
	expect(raisesAlarm).toBe(recording.fails);
	expect(wrongFacts).toEqual([]);
	if (!OMITS_A_FACT.has(recording.id)) expect(omittedFacts).toEqual([]);
	if (!LACKS_PART_OF_CAUSE.has(recording.id))
		for (const part of recording.cause ?? []) expect(errorLine).toContain(part);
	if (recording.fails) expect(reportOn(recording).check?.passed).not.toBe(true);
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
			else expect(verdict, output).not.toBe("hidden-failure");
		}
	});
});
