import { setTimeout as sleep } from "node:timers/promises";
import { bash, call, label, type Reply } from "../e2e/support/model.ts";
import { startTui, type Tui } from "../e2e/support/tui.ts";
import { withBareAndInstalled } from "./support/installed.ts";
import { type Benchmark, interleave, median, type Row } from "./support/measure.ts";

const CALLS: Record<string, (n: number) => Reply> = {
	"read, labelled locally": (n) => call("read", { path: "src/index.ts", offset: 1 + n, limit: 5 }),
	"bash, labelled locally": (n) => bash(`head -n ${1 + n} src/index.ts | wc -l`),
	"bash, with a summary request": (n) => bash(`umask 0${n.toString(8)}`),
	"bash that outlasts the start of its summary request": (n) => bash(`umask 0${n.toString(8)}; sleep 0.05`),
	"write in an indexed project, with a summary request": (n) =>
		call("write", { path: "src/scratch.ts", content: `export const n = ${n};\n` }),
};
const CALLS_PER_ROUND = 5;
/** A model takes at least this long between two calls, and background work goes on meanwhile. */
const THINKING_MS = 250;
const SUMMARY_MS = 100;

export const question = "Does a tool call wait for the extensions?";

export default (() =>
	withBareAndInstalled(async ({ bare, ours }) => {
		const pis = { bare: await startTui(bare), ours: await startTui(ours) };
		ours.model.summarize = () => ({ ...label("Scripted summary"), after: sleep(SUMMARY_MS) });
		const rows: Row[] = [];
		for (const [name, reply] of Object.entries(CALLS)) {
			const times = await interleave(10, {
				bare: (round) => roundTrips(pis.bare, reply, round),
				ours: (round) => roundTrips(pis.ours, reply, round),
			});
			const baseline = median(times.bare.flat());
			rows.push({
				measure: name,
				beside: "Bare Pi",
				baseline,
				ours: median(times.ours.flat()),
				unit: "ms",
				target: { atMost: baseline + 2 },
			});
		}
		return rows;
	})) satisfies Benchmark;

/** The time from each reply with a call to the request that carries its result. */
async function roundTrips(pi: Tui, reply: (n: number) => Reply, round: number) {
	const times: number[] = [];
	let repliedAt: number | undefined;
	const timed = (next: Reply) => async () => {
		if (repliedAt !== undefined) times.push(performance.now() - repliedAt);
		await sleep(THINKING_MS);
		repliedAt = performance.now();
		return next;
	};
	const steps = Array.from({ length: CALLS_PER_ROUND + 1 }, (_, index) =>
		timed(reply(round * (CALLS_PER_ROUND + 1) + index)),
	);
	await pi.turn(...steps);
	return times;
}
