import { appendFileSync, globSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { call } from "../e2e/support/model.ts";
import { runPi } from "../e2e/support/pi.ts";
import { startRpc } from "../e2e/support/rpc.ts";
import { type Sandbox, TOKENSAVE } from "../e2e/support/sandbox.ts";
import { wrapBinary } from "../e2e/tokensave/wrapped-binary.ts";
import { interleave, median, type Row, time } from "./support/measure.ts";
import { DJANGO, HOME_ASSISTANT, withCodeBase } from "./support/tokensave/code-bases.ts";
import { ripgrep, startOurs, syncingWrapper } from "./support/tokensave/contenders.ts";

export const question = "How long does pi-tokensave wait after an edit?";

type Ours = Awaited<ReturnType<typeof startOurs>>;

/** The symbol that is asked for lies in the file that is edited, so that the file has to be parsed. */
interface Subject {
	file: string;
	name: string;
}

const IN_DJANGO = { file: "django/utils/text.py", name: "get_text_list" };
const IN_HOME_ASSISTANT = { file: "homeassistant/helpers/event.py", name: "async_track_state_change_filtered" };
const WRAPPER = "A wrapper that syncs first";
const EDITS = 30;
/** Longer than the pause after which the index catches up. */
const IDLE_MS = 7000;

export default async function benchmark(): Promise<Row[]> {
	const homeAssistant = await withCodeBase(HOME_ASSISTANT, async (sandbox) => {
		const ours = await startOurs(sandbox);
		const oneFile = await afterOneEdit(sandbox, ours, IN_HOME_ASSISTANT, 3);
		return [{ ...oneFile, target: { ratioAtMost: 0.05 } }, await afterPull(sandbox, ours, oneFile.baseline)];
	});
	const django = await withCodeBase(DJANGO, async (sandbox) => {
		const ours = await startOurs(sandbox);
		const unchanged = await withNoChange(sandbox, ours);
		const oneFile = await afterOneEdit(sandbox, ours, IN_DJANGO, 7);
		return [{ ...oneFile, target: { ratioAtMost: 0.5 } }, unchanged, await exitAfterEdit(sandbox)];
	});
	const syncs = await withCodeBase(DJANGO, countSyncs);
	const named = (name: string, rows: Row[]) => rows.map((row) => ({ ...row, measure: `${name}: ${row.measure}` }));
	return [...named(HOME_ASSISTANT.name, homeAssistant), ...named(DJANGO.name, [...django, ...syncs])];
}

function edit(sandbox: Sandbox, file: string) {
	appendFileSync(join(sandbox.project, file), "EDITED = True\n");
}

async function find(ours: Ours, { file, name }: Subject) {
	const { text, ms } = await ours("find_symbol", { name });
	if (!text.startsWith(`${file}:`)) throw new Error(`Wrong answer for ${name}: ${text}`);
	return ms;
}

async function afterOneEdit(sandbox: Sandbox, ours: Ours, subject: Subject, rounds: number) {
	const wrapper = syncingWrapper(sandbox);
	// A copied project has new change times, so a Pi's first answer there hashes every file.
	await find(ours, subject);
	const times = await interleave(rounds, {
		wrapper() {
			edit(sandbox, subject.file);
			return time(() => wrapper("find_exact_symbol", { name: subject.name }));
		},
		ours() {
			edit(sandbox, subject.file);
			return find(ours, subject);
		},
	});
	const [baseline, ourTime] = [median(times.wrapper), median(times.ours)];
	return { measure: "first answer after a one-file edit", beside: WRAPPER, unit: "ms", baseline, ours: ourTime };
}

/** A hard case: most of the changed files define the name that is sought, so they all have to be parsed. */
async function afterPull(sandbox: Sandbox, ours: Ours, oneSyncMs: number): Promise<Row> {
	const files = globSync("homeassistant/components/*/diagnostics.py", { cwd: sandbox.project }).sort().slice(0, 100);
	const times: number[] = [];
	for (let round = 0; round < 3; round++) {
		for (const file of files) edit(sandbox, file);
		times.push((await ours("find_symbol", { name: "async_get_config_entry_diagnostics" })).ms);
	}
	return {
		measure: `first answer after ${files.length} changed files, for a name that most of them define`,
		beside: `${WRAPPER}, after one file`,
		unit: "ms",
		baseline: oneSyncMs,
		ours: median(times),
		target: { ratioAtMost: 0.1 },
	};
}

async function withNoChange(sandbox: Sandbox, ours: Ours): Promise<Row> {
	const times = await interleave(21, {
		rg: async () => (await ripgrep(sandbox.project, IN_DJANGO.name)).ms,
		ours: () => find(ours, IN_DJANGO),
	});
	return {
		measure: "`find_symbol` with nothing changed",
		beside: "`rg -nw`",
		unit: "ms",
		baseline: median(times.rg),
		ours: median(times.ours),
		target: { ratioAtMost: 2 },
	};
}

/** From the model's last reply until the process has ended. */
async function exitAfterEdit(sandbox: Sandbox): Promise<Row> {
	const run = (extensions: string[]) => async (round: number) => {
		let repliedAt = 0;
		sandbox.model.script(call("write", { path: "django/edited.py", content: `ROUND = ${round}\n` }), () => {
			repliedAt = performance.now();
			return { text: "Done." };
		});
		await runPi(sandbox, { extensions, args: ["--no-session", "-p", "Edit"] });
		return performance.now() - repliedAt;
	};
	const times = await interleave(5, { bare: run([]), ours: run([TOKENSAVE]) });
	const baseline = median(times.bare);
	const target = { atMost: baseline + 100 };
	return {
		measure: "`pi -p` exits after an edit",
		beside: "Bare Pi",
		unit: "ms",
		baseline,
		ours: median(times.ours),
		target,
	};
}

/** Each run asks after every change, and the idle time after it is counted too. */
async function countSyncs(sandbox: Sandbox): Promise<Row[]> {
	const binary = wrapBinary(sandbox);
	const pi = await startRpc(sandbox, { extensions: [TOKENSAVE], args: ["--no-session"] });
	async function row(what: string, path: string, atMost: number): Promise<Row> {
		const before = binary.syncs();
		const steps = Array.from({ length: EDITS }, (_, at) => [
			call("write", { path, content: `def edited_${at}():\n    pass\n` }),
			call("tokensave_find_symbol", { name: `edited_${at}` }),
		]);
		await pi.turn(...steps.flat());
		await sleep(IDLE_MS);
		return {
			measure: `syncs for a run of ${EDITS} edits to ${what}, each with a question`,
			beside: `${WRAPPER} (cited: one per question)`,
			unit: "",
			baseline: EDITS,
			ours: binary.syncs() - before,
			target: { atMost },
		};
	}
	return [await row("`db.sqlite3`", "db.sqlite3", 0), await row("source", "django/edited.py", 1)];
}
