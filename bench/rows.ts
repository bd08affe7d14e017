import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EXPLAIN, type Sandbox, withSandbox } from "../e2e/support/sandbox.ts";
import { startTui } from "../e2e/support/tui.ts";
import { callKey } from "../packages/pi-tool-explain/src/summary/key.ts";
import { intentOf } from "../packages/pi-tool-explain/src/tools/explain.ts";
import { recordings, score } from "../packages/pi-tool-explain/test/output/recordings.ts";
import type { Benchmark, Row } from "./support/measure.ts";
import { LAST_LINE, writeReplay } from "./support/opened-session.ts";
import { readSession, recordedCalls } from "./support/session.ts";

/** Stands in for each model-written summary, whose length decides whether a row wraps. */
const SUMMARY = "Pass the theme to the editor and drop the unused colour import";
const NO_ROWS = `export default (pi) => pi.registerToolRenderer(() => {
	const nothing = () => ({ render: () => [], invalidate() {} });
	return { renderShell: "self", renderCall: nothing, renderResult: nothing };
});`;

export const question = "Does a row say how a call went, in few lines?";

export default (async ({ session }) => [
	await withSandbox({}, (sandbox) => screenLines(sandbox, session)),
	...outcomes(),
]) satisfies Benchmark;

/** Bare Pi shows a command as failed when it exits with anything but 0. */
function outcomes(): Row[] {
	const calls = recordings("final-trial").map((call) => ({ ...call, ...score(call) }));
	const failing = calls.filter(({ fails }) => fails);
	const passing = calls.filter(({ fails }) => !fails);
	return [
		{
			measure: `Failures shown as a success, of ${failing.length}`,
			beside: "Bare Pi",
			baseline: failing.filter(({ isError }) => !isError).length,
			ours: failing.filter(({ raisesAlarm }) => !raisesAlarm).length,
			unit: "",
			target: { atMost: 1 },
		},
		{
			measure: `Successes shown as a failure, of ${passing.length}`,
			beside: "Bare Pi",
			baseline: passing.filter(({ isError }) => isError).length,
			ours: passing.filter(({ raisesAlarm }) => raisesAlarm).length,
			unit: "",
			target: { atMost: 0 },
		},
		{
			measure: `Failures with place and cause, of ${failing.length}`,
			beside: "",
			ours: failing.filter(({ hasUsefulLine }) => hasUsefulLine).length,
			unit: "",
			target: { atLeast: 47 },
		},
	];
}

/** A row's share of the transcript: its length with the rows, less its length with none. */
async function screenLines(sandbox: Sandbox, recorded: string): Promise<Row> {
	const session = inOwnDirectory(sandbox, recorded);
	const calls = recordedCalls(session);
	async function transcriptLength(extensions: string[]) {
		const args = writeReplay(sandbox, session);
		saveSummaries(sandbox, args[1], calls);
		const pi = await startTui(sandbox, { args, extensions, mode: "regular", columns: 120, ready: LAST_LINE });
		const [text] = pi.history().split(LAST_LINE);
		await pi.kill();
		return text.split("\n").length;
	}
	const rest = await transcriptLength([sandbox.write(join(sandbox.dir, "no-rows.ts"), NO_ROWS)]);
	const perRow = async (extensions: string[]) => ((await transcriptLength(extensions)) - rest) / calls.length;
	return {
		measure: "Screen lines per tool call",
		beside: "Bare Pi",
		baseline: await perRow([]),
		ours: await perRow([EXPLAIN]),
		unit: "",
		target: { atMost: 2.3 },
	};
}

/** Moves a recorded session into the sandbox's project, so that its paths are inside the project as they were. */
function inOwnDirectory(sandbox: Sandbox, session: string): string {
	const { cwd } = readSession(session)[0];
	const text = readFileSync(session, "utf8").replaceAll(cwd, sandbox.project);
	return sandbox.write(join(sandbox.dir, "moved.jsonl"), text);
}

function saveSummaries(sandbox: Sandbox, file: string, calls: { name: string; args: unknown }[]) {
	let { id: parentId, timestamp } = readSession(file).at(-1);
	for (const [index, { name, args }] of calls.entries()) {
		if (intentOf(name, args, { cwd: sandbox.project, home: sandbox.home }).label !== undefined) continue;
		const data = { key: callKey(name, args), summary: SUMMARY };
		const entry = { type: "custom", customType: "tool-explain", data, id: `summary${index}`, parentId, timestamp };
		appendFileSync(file, `${JSON.stringify(entry)}\n`);
		parentId = entry.id;
	}
}
