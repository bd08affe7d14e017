import { recordings, reportOn, score } from "../packages/pi-tool-explain/test/output/recordings.ts";
import { type Benchmark, mean, median, type Row, time } from "./support/measure.ts";

export const question = "Does a row say truly how a shell command went?";

/** What release 0.1.0 scores on the same recordings. It shows no counts. */
const RELEASED = { beside: "Release 0.1.0 (cited)", missed: 13, falseAlarms: 6, usefulLines: 9 };
const ROUNDS = 9;

export default (async () => {
	const calls = recordings("held-out");
	const scores = calls.map((call) => ({ ...call, ...score(call) }));
	const failing = scores.filter(({ fails }) => fails);
	const passing = scores.filter(({ fails }) => !fails);
	const provable = calls.flatMap(({ facts }) => facts).length;
	const rounds: number[] = [];
	for (let round = 0; round < ROUNDS; round++) {
		const times: number[] = [];
		for (const call of calls) times.push(await time(() => reportOn(call)));
		rounds.push(mean(times));
	}
	const { beside } = RELEASED;
	return [
		{
			measure: `Failures marked as a success, of ${failing.length} held out`,
			beside,
			baseline: RELEASED.missed,
			ours: failing.filter(({ raisesAlarm }) => !raisesAlarm).length,
			unit: "",
			target: { atMost: 1 },
		},
		{
			measure: `False alarms, of ${passing.length} held out`,
			beside,
			baseline: RELEASED.falseAlarms,
			ours: passing.filter(({ raisesAlarm }) => raisesAlarm).length,
			unit: "",
			target: { atMost: 0 },
		},
		{
			measure: `Error lines with the place and the cause, of ${failing.length}`,
			beside,
			baseline: RELEASED.usefulLines,
			ours: failing.filter(({ hasUsefulLine }) => hasUsefulLine).length,
			unit: "",
			target: { atLeast: 47 },
		},
		{
			measure: "Wrong facts",
			beside: "",
			ours: scores.flatMap(({ wrongFacts }) => wrongFacts).length,
			unit: "",
			target: { atMost: 0 },
		},
		{
			measure: `Facts shown, of ${provable} that the outputs prove`,
			beside: "",
			ours: provable - scores.flatMap(({ omittedFacts }) => omittedFacts).length,
			unit: "",
		},
		{ measure: "Analysing one command and reading its result", beside: "", ours: median(rounds), unit: "ms" },
	] satisfies Row[];
}) satisfies Benchmark;
