import { readFileSync } from "node:fs";
import { join } from "node:path";
import { moveClock } from "../e2e/support/clock.ts";
import { textOf } from "../e2e/support/model.ts";
import { addedTokens } from "../e2e/support/request-tokens.ts";
import { startRpc } from "../e2e/support/rpc.ts";
import { type Sandbox, TIME, withSandbox } from "../e2e/support/sandbox.ts";
import { type Benchmark, median, type Row } from "./support/measure.ts";
import { writeReplay } from "./support/opened-session.ts";
import { readSession } from "./support/session.ts";

const ZONES = ["UTC", "Asia/Kathmandu", "America/St_Johns", "Atlantic/Azores"];
const HOUR_MS = 3_600_000;

export const question = "Does the model know the date, and what does that cost?";

export default (async ({ session }) => {
	const messages = readSession(session).filter(({ type }) => type === "message");
	const prompts = messages
		.filter(({ message }) => message.role === "user")
		.map(({ timestamp }) => Date.parse(timestamp));
	const rows: Row[] = [
		{
			measure: "Added to each request",
			beside: "The design it replaces (cited)",
			baseline: 137,
			ours: await withSandbox({}, (sandbox) => addedTokens(sandbox, TIME)),
			unit: "tokens",
			target: { atMost: 68 },
		},
	];
	const anchored = { wrong: 0, anchors: 0 };
	const hourly = { wrong: 0, anchors: 0 };
	for (const zone of ZONES) {
		const ours = await withSandbox({ env: { TZ: zone } }, (sandbox) => replay(sandbox, prompts, zone));
		const plain = hourlyRule(prompts, zone);
		for (const key of ["wrong", "anchors"] as const) {
			anchored[key] += ours[key];
			hourly[key] += plain[key];
		}
	}
	const common = { beside: "One anchor each hour", unit: "" };
	rows.push(
		{
			...common,
			measure: `Wrong dates in ${prompts.length} prompts, in each of ${ZONES.length} zones`,
			baseline: hourly.wrong,
			ours: anchored.wrong,
			target: { atMost: 0 },
		},
		{ ...common, measure: "Anchors in those prompts", baseline: hourly.anchors, ours: anchored.anchors },
	);
	const copies = Math.ceil(10_000 / messages.length);
	const ours = await withSandbox({ settings: { compaction: { enabled: false } } }, (sandbox) =>
		decide(sandbox, writeReplay(sandbox, session, copies)),
	);
	return [
		...rows,
		{
			measure: "Anchoring a request, in a session of 10,000 entries",
			beside: "",
			ours,
			unit: "ms",
			target: { atMost: 5 },
		},
	];
}) satisfies Benchmark;

const dateIn = (unixMs: number, timeZone: string) => new Date(unixMs).toLocaleDateString("sv-SE", { timeZone });

/** Sends an empty prompt at each recorded time, and reads the date that the model was last given. */
async function replay(sandbox: Sandbox, prompts: number[], zone: string) {
	const setClock = moveClock(sandbox, prompts[0]);
	const pi = await startRpc(sandbox, { extensions: [TIME] });
	let wrong = 0;
	let anchors: string[] = [];
	for (const prompt of prompts) {
		setClock(prompt);
		await pi.turn();
		anchors = (sandbox.model.requests.at(-1)?.messages ?? []).flatMap(
			(message) => textOf(message).match(/Time anchor: .*/) ?? [],
		);
		if (!anchors.at(-1)?.includes(dateIn(prompt, zone))) wrong++;
	}
	return { wrong, anchors: anchors.length };
}

function hourlyRule(prompts: number[], zone: string) {
	const anchors = [prompts[0]];
	let wrong = 0;
	for (const prompt of prompts) {
		if (prompt - anchors[0] >= HOUR_MS) anchors.unshift(prompt);
		if (dateIn(anchors[0], zone) !== dateIn(prompt, zone)) wrong++;
	}
	return { wrong, anchors: anchors.length };
}

/** Pi calls handlers in load order, so two more extensions time the one between them. */
async function decide(sandbox: Sandbox, args: string[]) {
	const log = join(sandbox.dir, "decisions");
	const hook = (name: string, body: string) =>
		sandbox.write(
			join(sandbox.dir, name),
			`import fs from "node:fs"; export default (pi) => pi.on("context_with_system", () => { ${body}; });`,
		);
	const before = hook("before.ts", "globalThis.started = performance.now()");
	const after = hook(
		"after.ts",
		`fs.appendFileSync(${JSON.stringify(log)}, performance.now() - globalThis.started + " ")`,
	);
	const pi = await startRpc(sandbox, { extensions: [before, TIME, after], args });
	for (let prompt = 0; prompt < 9; prompt++) await pi.turn();
	return median(readFileSync(log, "utf8").trim().split(" ").map(Number));
}
