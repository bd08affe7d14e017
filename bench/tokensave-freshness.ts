import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sandbox } from "../e2e/support/sandbox.ts";
import { byHand } from "../e2e/tokensave/by-hand.ts";
import { createProbe, type Probe, rightAnswer, seeded } from "../e2e/tokensave/probe.ts";
import { interleave, mean, type Row, time } from "./support/measure.ts";
import { DJANGO, RXJS, withCodeBase } from "./support/tokensave/code-bases.ts";
import { startOurs } from "./support/tokensave/contenders.ts";

type Ours = Awaited<ReturnType<typeof startOurs>>;

const ROUNDS = 200;
const TIMED_EDITS = 60;
const CASES = [
	{ base: DJANGO, language: "py", edited: "django/utils/text.py", symbol: "get_text_list", comment: "#" },
	{ base: RXJS, language: "ts", edited: "src/internal/util/pipe.ts", symbol: "pipeFromArray", comment: "//" },
] as const;

/** Whether an answer is right just after a change, and how long that answer takes. */
export default async function benchmark(): Promise<Row[]> {
	const rows: Row[] = [];
	for (const one of CASES) {
		const measure = async (sandbox: Sandbox, probe: Probe) => {
			sandbox.commit();
			const ours = await startOurs(sandbox);
			const { row, syncMs } = await afterOneEdit(sandbox, ours, one);
			return [await changeThenAsk(sandbox, ours, probe, syncMs), row];
		};
		const own = await withCodeBase(one.base, measure, ({ project }) => createProbe(project, "probe", one.language, 1));
		rows.push(...own.map((row) => ({ ...row, measure: `${one.base.name}: ${row.measure}` })));
	}
	return rows;
}

async function afterOneEdit(sandbox: Sandbox, ours: Ours, { edited, symbol, comment }: (typeof CASES)[number]) {
	const edit = () => appendFileSync(join(sandbox.project, edited), `${comment} edited\n`);
	const times = await interleave(TIMED_EDITS, {
		sync: () => {
			sandbox.commit();
			edit();
			return time(byHand(sandbox).sync);
		},
		ours: async () => {
			sandbox.commit();
			// The other contender's sync would otherwise spare this one its check.
			await ours("status");
			edit();
			return (await ours("find_symbol", { name: symbol })).ms;
		},
	});
	// A sync ends on a tick of its spinner, so a median jumps by 80 ms from run to run.
	const syncMs = mean(times.sync);
	const row: Row = {
		measure: "first answer after a one-file edit, mean",
		beside: "One `tokensave sync`",
		unit: "ms",
		baseline: syncMs,
		ours: mean(times.ours),
		target: { atMost: syncMs + 50 },
	};
	return { row, syncMs };
}

/** In every third round another process syncs, and both contenders ask at a random moment of that sync. */
async function changeThenAsk(sandbox: Sandbox, ours: Ours, probe: Probe, syncMs: number): Promise<Row> {
	const { sync, tool } = byHand(sandbox);
	const random = seeded(2);
	const wrong = { ours: 0, plain: 0 };
	async function askPlain() {
		const { location, body, callers } = probe.truth();
		const answers = await Promise.all(
			["body", "callers"].map((name) => tool(name, { symbol: probe.name }).catch(String)),
		);
		const files = callers.map((caller) => caller.split(":")[0]);
		const named = new Set(answers[1].match(/probe\/c\d+\.\w+/g));
		const isRight =
			answers[0].includes(location) &&
			answers[0].includes(body) &&
			named.size === files.length &&
			files.every((file) => named.has(file));
		if (!isRight) wrong.plain++;
	}
	for (let round = 0; round < ROUNDS; round++) {
		probe.change(true);
		const racing = round % 3 === 0 ? sync() : undefined;
		if (racing) await sleep(random(syncMs));
		await askPlain();
		const [{ text }] = await Promise.all([ours("symbol", { name: probe.name }), racing?.catch(unlessBeaten)]);
		if (text !== rightAnswer(probe)) wrong.ours++;
	}
	return {
		measure: `wrong answers in ${ROUNDS} rounds of change-then-ask, a third racing a sync`,
		beside: "A plain wrapper",
		unit: "",
		baseline: wrong.plain,
		ours: wrong.ours,
		target: { atMost: 0 },
	};
}

function unlessBeaten(error: Error) {
	if (!error.message.includes("already in progress")) throw error;
}
