import { recordings, reportOn, score } from "../packages/pi-tool-explain/test/output/recordings.ts";
import { type Benchmark, mean, median, type Row, time } from "./support/measure.ts";

export const question = "Does a row say truly how a shell command went?";

/**
 * The readers were fixed against the final trial, so only its first score says how they do on unseen calls.
 * Today's score is printed beside it, with no target.
 */
const FIRST_SCORE = { beside: "First score, while unseen (cited)", missed: 0, falseAlarms: 1, usefulLines: 47 };
/** What release 0.1.0 scores on the held-out calls. It shows no counts. */
const RELEASED = { beside: "Release 0.1.0 (cited)", missed: 13, falseAlarms: 6, usefulLines: 9 };
const ROUNDS = 9;

export default (async () => {
	const calls = recordings("held-out");
	const provable = calls.flatMap(({ facts }) => facts).length;
	const scores = calls.map(score);
	const rounds: number[] = [];
	for (let round = 0; round < ROUNDS; round++) {
		const times: number[] = [];
		for (const call of calls) times.push(await time(() => reportOn(call)));
		rounds.push(mean(times));
	}
	const trial = rowsFor("final-trial", "Independent calls, since used for fixes", FIRST_SCORE);
	const heldOut = "Calls held out by the readers' author";
	return [
		...trial.map(({ target: _target, ...row }) => row),
		...rowsFor("held-out", heldOut, RELEASED),
		{
			measure: `${heldOut}: wrong facts`,
			beside: "",
			ours: scores.flatMap(({ wrongFacts }) => wrongFacts).length,
			unit: "",
			target: { atMost: 0 },
		},
		{
			measure: `${heldOut}: facts shown, of ${provable} that the outputs prove`,
			beside: "",
			ours: provable - scores.flatMap(({ omittedFacts }) => omittedFacts).length,
			unit: "",
		},
		{ measure: "Analysing one command and reading its result", beside: "", ours: median(rounds), unit: "ms" },
	] satisfies Row[];
}) satisfies Benchmark;

function rowsFor(name: string, title: string, cited: typeof RELEASED): Row[] {
	const scores = recordings(name).map((call) => ({ ...call, ...score(call) }));
	const failing = scores.filter(({ fails }) => fails);
	const passing = scores.filter(({ fails }) => !fails);
	const { beside } = cited;
	return [
		{
			measure: `${title}: failures marked as a success, of ${failing.length}`,
			beside,
			baseline: cited.missed,
			ours: failing.filter(({ raisesAlarm }) => !raisesAlarm).length,
			unit: "",
			target: { atMost: 1 },
		},
		{
			measure: `${title}: false alarms, of ${passing.length}`,
			beside,
			baseline: cited.falseAlarms,
			ours: passing.filter(({ raisesAlarm }) => raisesAlarm).length,
			unit: "",
			target: { atMost: 0 },
		},
		{
			measure: `${title}: error lines with the place and the cause, of ${failing.length}`,
			beside,
			baseline: cited.usefulLines,
			ours: failing.filter(({ hasUsefulLine }) => hasUsefulLine).length,
			unit: "",
			target: { atLeast: 47 },
		},
	];
}
