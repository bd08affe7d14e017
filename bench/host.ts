import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bash, call, label, type Reply } from "../e2e/support/model.ts";
import type { Sandbox } from "../e2e/support/sandbox.ts";
import { startTui, type Tui, type TuiOptions } from "../e2e/support/tui.ts";
import { until } from "../e2e/support/until.ts";
import { type Contenders, RELEASE, withContenders } from "./support/installed.ts";
import { type Benchmark, interleave, median, type Row } from "./support/measure.ts";
import { LAST_LINE, writeReplay } from "./support/opened-session.ts";

const OPENING_ROUNDS = 15;
const MEMORY_ROUNDS = 3;
/** Pi is idle once it has used less than this much CPU in this much time. */
const QUIET = { cpuMs: 10, ms: 400 };

/** Bare Pi answers these with errors. */
const LOOKUPS = [
	call("tokensave_context", { task: "replay buffered values to a late subscriber" }),
	call("tokensave_symbol", { name: "ReplaySubject" }),
	call("tokensave_impact", { name: "ReplaySubject" }),
];

const CALLS: Record<string, (n: number) => Reply> = {
	"A read call": (n) => call("read", { path: "src/index.ts", offset: 1 + n, limit: 5 }),
	"A bash call with a local label": (n) => bash(`head -n ${1 + n} src/index.ts | wc -l`),
	"A write call with a summary request": (n) =>
		call("write", { path: "src/scratch.ts", content: `export const n = ${n};\n` }),
};
const CALL_ROUNDS = 9;
/** How long the model takes over each call of a round. One fixed time would fall in step with the screen's timers. */
const THINKING_MS = [130, 90, 170, 110, 150, 80, 140, 100, 120];
const SUMMARY_MS = 40;

export const question = "Do the extensions slow Pi down?";

export default (({ session }) =>
	withContenders(async (sandboxes) => {
		const replay = (sandbox: Sandbox, copies: number) => ({
			args: writeReplay(sandbox, session, copies),
			ready: LAST_LINE,
		});
		const opening = (measure: string, options: (sandbox: Sandbox) => TuiOptions, rounds = OPENING_ROUNDS) =>
			compare(measure, "ms", rounds, (name) => timeToOpen(sandboxes[name], options(sandboxes[name])));
		const memory = (measure: string, copies: number, work: Reply[] = []) =>
			compare(measure, "MiB", MEMORY_ROUNDS, (name) =>
				memoryOnceIdle(sandboxes[name], replay(sandboxes[name], copies), work),
			);

		// Pi and Node compile an extension on its first start, and Node saves its part only at a clean exit.
		for (const sandbox of Object.values(sandboxes)) await (await startTui(sandbox)).quit();
		return [
			await opening("Starting a new session", () => ({})),
			await opening("Opening the session", (sandbox) => replay(sandbox, 1)),
			await opening("Opening it in regular TUI mode", (sandbox) => ({ ...replay(sandbox, 1), mode: "regular" })),
			await opening("Opening one ten times the size", (sandbox) => replay(sandbox, 10), 3),
			await memory("Memory after opening the session", 1),
			await memory("Memory at ten times the size", 10),
			await memory("Memory after opening it and using the index", 1, LOOKUPS),
			...(await toolCalls(sandboxes)),
		];
	})) satisfies Benchmark;

/** Measures the contenders in turn. Ours must be no worse than the release. */
async function compare(
	measure: string,
	unit: string,
	rounds: number,
	run: (name: keyof Contenders<unknown>, round: number) => Promise<number | number[]>,
): Promise<Row> {
	const { bare, release, ours } = await interleave(rounds, {
		bare: (round) => run("bare", round),
		release: (round) => run("release", round),
		ours: (round) => run("ours", round),
	});
	return {
		measure,
		beside: `${RELEASE.version} (bare Pi: ${Number(median(bare.flat()).toPrecision(3))} ${unit})`,
		baseline: median(release.flat()),
		ours: median(ours.flat()),
		unit,
		target: { ratioAtMost: 1 },
	};
}

async function timeToOpen(sandbox: Sandbox, options: TuiOptions) {
	const start = performance.now();
	const pi = await startTui(sandbox, options);
	const ms = performance.now() - start;
	await pi.kill();
	return ms;
}

/** Rows out of sight are drawn after the first frame, and their memory must count. */
async function memoryOnceIdle(sandbox: Sandbox, options: TuiOptions, work: Reply[]) {
	const file = join(sandbox.dir, "probe");
	const env = { PROBE_FILE: file, NODE_OPTIONS: `--import=${new URL("support/probe-preload.mjs", import.meta.url)}` };
	const pi = await startTui(sandbox, { ...options, env });
	if (work.length > 0) await pi.turn(...work);
	async function probe(signal: NodeJS.Signals) {
		rmSync(file, { force: true });
		process.kill(pi.pid, signal);
		await until(
			() => existsSync(file),
			() => "the probe",
		);
		return Number(readFileSync(file, "utf8"));
	}
	for (let tries = 0; tries < 100; tries++) {
		const before = await probe("SIGUSR2");
		await sleep(QUIET.ms);
		if ((await probe("SIGUSR2")) - before < QUIET.cpuMs) return probe("SIGURG").finally(pi.kill);
	}
	throw new Error("Pi did not become idle after opening the session");
}

async function toolCalls(sandboxes: Contenders<Sandbox>) {
	for (const { model } of Object.values(sandboxes))
		model.summarize = () => ({ ...label("Scripted summary"), after: sleep(SUMMARY_MS) });
	const pis = {
		bare: await startTui(sandboxes.bare),
		release: await startTui(sandboxes.release),
		ours: await startTui(sandboxes.ours),
	};
	const rows: Row[] = [];
	for (const [measure, reply] of Object.entries(CALLS))
		rows.push(await compare(measure, "ms", CALL_ROUNDS, (name, round) => roundTrips(pis[name], reply, round)));
	return rows;
}

/** The time from each reply with a call to the request that carries its result. */
async function roundTrips(pi: Tui, reply: (n: number) => Reply, round: number) {
	const times: number[] = [];
	let repliedAt: number | undefined;
	const steps = THINKING_MS.map((thinkingMs, index) => async () => {
		if (repliedAt !== undefined) times.push(performance.now() - repliedAt);
		await sleep(thinkingMs);
		repliedAt = performance.now();
		return reply(round * THINKING_MS.length + index);
	});
	await pi.turn(...steps);
	return times;
}
