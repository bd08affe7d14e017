import { readFileSync } from "node:fs";
import { join } from "node:path";
import { moveClock } from "../e2e/support/clock.ts";
import { textOf } from "../e2e/support/model.ts";
import { addedTokens } from "../e2e/support/request-tokens.ts";
import { startRpc } from "../e2e/support/rpc.ts";
import { type Sandbox, TIME, withSandbox } from "../e2e/support/sandbox.ts";
import { type Benchmark, median } from "./support/measure.ts";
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
	let wrongDates = 0;
	for (const zone of ZONES)
		wrongDates += await withSandbox({ env: { TZ: zone } }, (sandbox) => wrongInPi(sandbox, prompts, zone));
	const copies = Math.ceil(10_000 / messages.length);
	const delay = await withSandbox({ settings: { compaction: { enabled: false } } }, (sandbox) =>
		timeHandler(sandbox, writeReplay(sandbox, session, copies)),
	);
	return [
		{
			measure: `Wrong dates, of ${prompts.length * ZONES.length} prompts`,
			beside: "An hourly timestamp",
			baseline: ZONES.reduce((sum, zone) => sum + wrongWithHourlyStamps(prompts, zone), 0),
			ours: wrongDates,
			unit: "",
			target: { atMost: 0 },
		},
		{
			measure: "Tokens added to every request",
			beside: "",
			ours: await withSandbox({}, (sandbox) => addedTokens(sandbox, TIME)),
			unit: "",
			target: { atMost: 68 },
		},
		{
			measure: "Delay of a request with 10,000 messages",
			beside: "",
			ours: delay,
			unit: "ms",
			target: { atMost: 5 },
		},
	];
}) satisfies Benchmark;

const dateIn = (unixMs: number, timeZone: string) => new Date(unixMs).toLocaleDateString("sv-SE", { timeZone });

/** Sends an empty prompt at each recorded time, and reads the date that the model was last given. */
async function wrongInPi(sandbox: Sandbox, prompts: number[], zone: string) {
	const setClock = moveClock(sandbox, prompts[0]);
	const pi = await startRpc(sandbox, { extensions: [TIME] });
	let wrong = 0;
	for (const prompt of prompts) {
		setClock(prompt);
		await pi.turn();
		const anchors = (sandbox.model.requests.at(-1)?.messages ?? []).flatMap(
			(message) => textOf(message).match(/Time anchor: .*/) ?? [],
		);
		if (!anchors.at(-1)?.includes(dateIn(prompt, zone))) wrong++;
	}
	return wrong;
}

function wrongWithHourlyStamps(prompts: number[], zone: string) {
	let stamp = prompts[0];
	let wrong = 0;
	for (const prompt of prompts) {
		if (prompt - stamp >= HOUR_MS) stamp = prompt;
		if (dateIn(stamp, zone) !== dateIn(prompt, zone)) wrong++;
	}
	return wrong;
}

/** Pi calls handlers in load order, so two more extensions time the one between them. */
async function timeHandler(sandbox: Sandbox, args: string[]) {
	const log = join(sandbox.dir, "times");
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
