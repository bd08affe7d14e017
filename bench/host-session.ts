import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sandbox } from "../e2e/support/sandbox.ts";
import { KEYS, startTui, type Tui } from "../e2e/support/tui.ts";
import { until } from "../e2e/support/until.ts";
import { withBareAndInstalled } from "./support/installed.ts";
import { type Benchmark, interleave, median, type Row } from "./support/measure.ts";
import { LAST_LINE, writeReplay } from "./support/opened-session.ts";

const MEASURES = {
	open: ["Opening the session", "ms"],
	work: ["CPU until it is idle", "ms"],
	memory: ["Memory after opening it", "MiB"],
	keystroke: ["A keystroke", "ms"],
	expand: ["The first Ctrl+O", "ms"],
	toggle: ["A later Ctrl+O", "ms"],
} as const;
const IDLE_SECONDS = 10;
/** Pi is idle once it has used less than this much CPU in this much time. */
const QUIET = { cpuMs: 10, ms: 400 };
const FRAME_END = "\x1b[?2026l";

export const question = "Does a long session open and respond as fast as in bare Pi?";

export default (({ session }) =>
	withBareAndInstalled(async ({ bare, ours }) => {
		const runs = await interleave(7, {
			bare: () => use(bare, session, 1),
			ours: () => use(ours, session, 1),
			bareTenfold: () => use(bare, session, 10),
			oursTenfold: () => use(ours, session, 10),
		});
		const row = (key: keyof typeof MEASURES, size: "" | "Tenfold"): Row => ({
			measure: MEASURES[key][0] + (size && ", at ten times the size"),
			beside: "Bare Pi",
			baseline: median(runs[`bare${size}`].map((run) => run[key])),
			ours: median(runs[`ours${size}`].map((run) => run[key])),
			unit: MEASURES[key][1],
		});
		const keys = Object.keys(MEASURES) as (keyof typeof MEASURES)[];
		const tenfoldKeys = ["open", "work", "memory"] as const;
		const rows = [...keys.map((key) => row(key, "")), ...tenfoldKeys.map((key) => row(key, "Tenfold"))];
		const [baseline, idle] = await Promise.all([bare, ours].map((sandbox) => idleCpu(sandbox, session)));
		return [
			...rows,
			{
				measure: `CPU in ${IDLE_SECONDS} idle seconds`,
				beside: "Bare Pi; the target allows 5 ms of noise",
				baseline,
				ours: idle,
				unit: "ms",
				target: { atMost: baseline + 5 },
			},
		];
	})) satisfies Benchmark;

async function open(sandbox: Sandbox, session: string, copies: number) {
	const file = join(sandbox.dir, "probe");
	const env = { PROBE_FILE: file, NODE_OPTIONS: `--import=${new URL("support/probe-preload.mjs", import.meta.url)}` };
	const args = writeReplay(sandbox, session, copies);
	const start = performance.now();
	const pi = await startTui(sandbox, { args, env, ready: LAST_LINE });
	const ms = performance.now() - start;
	async function probe(signal: NodeJS.Signals) {
		rmSync(file, { force: true });
		process.kill(pi.pid, signal);
		await until(
			() => existsSync(file),
			() => "the probe",
		);
		return Number(readFileSync(file, "utf8"));
	}
	return { pi, ms, probe };
}

async function use(sandbox: Sandbox, session: string, copies: number) {
	const { pi, ms, probe } = await open(sandbox, session, copies);
	const work = await cpuOnceIdle(() => probe("SIGUSR2"));
	const memory = await probe("SIGURG");
	const keystroke = median(await frames(pi, [..."a typed sentence"]));
	const [expand, ...later] = await frames(pi, Array(5).fill(KEYS.ctrlO));
	await pi.kill();
	return { open: ms, work, memory, keystroke, expand, toggle: median(later) };
}

/** Rows out of sight are drawn after the first frame, and their time and memory must count. */
async function cpuOnceIdle(cpuSoFar: () => Promise<number>) {
	for (let tries = 0; tries < 100; tries++) {
		const before = await cpuSoFar();
		await sleep(QUIET.ms);
		const after = await cpuSoFar();
		if (after - before < QUIET.cpuMs) return after;
	}
	throw new Error("Pi did not become idle after opening the session");
}

/** For each key, the time until Pi has written a whole frame. */
async function frames(pi: Tui, keys: string[]) {
	const times: number[] = [];
	for (const key of keys) {
		await sleep(60);
		const { promise, resolve } = Promise.withResolvers<number>();
		const start = performance.now();
		const listener = pi.pty.onData((data) => data.includes(FRAME_END) && resolve(performance.now() - start));
		pi.press(key);
		times.push(await promise);
		listener.dispose();
	}
	return times;
}

/** After a turn, so that whatever a live row starts has had its chance to linger. */
async function idleCpu(sandbox: Sandbox, session: string) {
	const { pi, probe } = await open(sandbox, session, 1);
	await pi.turn({ calls: [{ name: "bash", args: { command: "node -e 0" } }] });
	// V8 shrinks its heap some seconds after the last work.
	await sleep(30_000);
	const before = await probe("SIGUSR2");
	await sleep(IDLE_SECONDS * 1000);
	return (await probe("SIGUSR2")) - before;
}
