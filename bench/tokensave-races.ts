import { setTimeout as sleep } from "node:timers/promises";
import { type Sandbox, withSandbox } from "../e2e/support/sandbox.ts";
import { byHand } from "../e2e/tokensave/by-hand.ts";
import { createProbe, factsIn, type Probe, rightAnswer } from "../e2e/tokensave/probe.ts";
import { median, type Row, time } from "./support/measure.ts";
import { DJANGO, withCodeBase } from "./support/tokensave/code-bases.ts";
import { startOurs, syncingWrapper } from "./support/tokensave/contenders.ts";

export const question = "Is pi-tokensave right while files change and other processes sync?";

const ROUNDS = 200;
const SHARED_ROUNDS = 10;
const WRAPPER_ROUNDS = 5;
const PAUSE_MS = 700;

export default function benchmark(): Promise<Row[]> {
	const addProbes = ({ project }: Sandbox) =>
		[1, 2, 3, 4].map((seed) => createProbe(project, `probe${seed}`, "py", seed));
	return withCodeBase(DJANGO, measure, addProbes);
}

async function measure(sandbox: Sandbox, probes: Probe[]): Promise<Row[]> {
	const [first] = probes;
	const wrapper = syncingWrapper(sandbox);
	const wrapperTimes: number[] = [];
	for (let round = 0; round < WRAPPER_ROUNDS; round++) {
		first.change();
		wrapperTimes.push(await time(() => wrapper("body", { symbol: first.name })));
	}
	const alone = await whileSyncing(sandbox, () => changeThenAsk(sandbox, first, ROUNDS, true));
	// A sandbox has one script, so each Pi gets its own model, in the same project and HOME.
	const inOwnPi = (probe: Probe) =>
		withSandbox({ env: { HOME: sandbox.home } }, (own) =>
			changeThenAsk({ ...own, project: sandbox.project }, probe, SHARED_ROUNDS, false),
		);
	const shared = (await whileSyncing(sandbox, () => Promise.all(probes.map(inOwnPi)))).flat();
	const wrong = (measure: string, answers: typeof alone): Row => ({
		measure: `${DJANGO.name}: wrong answers in ${answers.length} rounds of change-then-ask${measure}`,
		beside: "",
		unit: "",
		ours: answers.filter(({ isRight }) => !isRight).length,
		target: { atMost: 0 },
	});
	return [
		wrong(", racing a sync", alone),
		wrong(" by four Pis at once, racing a sync", shared),
		{
			measure: `${DJANGO.name}: a symbol's body and uses after a change, racing a sync`,
			beside: "A wrapper that syncs first, with no race",
			unit: "ms",
			baseline: median(wrapperTimes),
			ours: median(alone.map(({ ms }) => ms)),
		},
	];
}

async function changeThenAsk(sandbox: Sandbox, probe: Probe, rounds: number, inGit: boolean) {
	const ours = await startOurs(sandbox);
	const answers: { isRight: boolean; ms: number }[] = [];
	for (let round = 0; round < rounds; round++) {
		probe.change(inGit);
		const { text, ms } = await ours("symbol", { name: probe.name });
		const isRight = factsIn(text) === rightAnswer(probe);
		if (!isRight) console.error(`Expected:\n${rightAnswer(probe)}\nGot:\n${text}`);
		answers.push({ isRight, ms });
	}
	return answers;
}

/** Another process syncs again and again, with pauses, so that answers meet the start, middle and end of a sync. */
async function whileSyncing<Result>(sandbox: Sandbox, work: () => Promise<Result>) {
	let isOver = false;
	const working = work().finally(() => {
		isOver = true;
	});
	const syncing = async () => {
		while (!isOver) {
			// TokenSave gives up when git changes the checkout under it, and when one of the Pis is syncing.
			await byHand(sandbox).sync().catch(String);
			await sleep(PAUSE_MS);
		}
	};
	return (await Promise.all([working, syncing()]))[0];
}
