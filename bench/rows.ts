import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EXPLAIN, type Sandbox, withSandbox } from "../e2e/support/sandbox.ts";
import { startTui } from "../e2e/support/tui.ts";
import { callKey } from "../packages/pi-tool-explain/src/summary/key.ts";
import { intentOf } from "../packages/pi-tool-explain/src/tools/explain.ts";
import { type Benchmark, interleave, median, type Row } from "./support/measure.ts";
import { LAST_LINE, writeReplay } from "./support/opened-session.ts";
import { readSession, recordedCalls } from "./support/session.ts";

/** Stands in for each model-written summary, whose length decides whether a row wraps. */
const SUMMARY = "Pass the theme to the editor and drop the unused colour import";
const NO_ROWS = `export default (pi) => pi.registerToolRenderer(() => {
	const nothing = () => ({ render: () => [], invalidate() {} });
	return { renderShell: "self", renderCall: nothing, renderResult: nothing };
});`;

const HUGE = "const line = 'of text';\n".repeat((10 * 2 ** 20) / 24);
const HUGE_CALLS = {
	"an error": {
		name: "bash",
		args: { command: "./build" },
		text: `${HUGE}\nCommand exited with code 1`,
		isError: true,
	},
	"a command": { name: "bash", args: { command: `cat > a.js <<'E'\n${HUGE}E` } },
	"a written file": { name: "write", args: { path: "a.js", content: HUGE } },
};
const UNNOTICED_MS = 100;

export const question = "How much of the screen does a tool call take, and what does a huge one cost?";

export default (async ({ session }) => {
	return withSandbox({}, async (sandbox) => {
		const noRows = sandbox.write(join(sandbox.dir, "no-rows.ts"), NO_ROWS);
		return [...(await screenLines(sandbox, session, noRows)), ...(await hugeRows(sandbox, noRows))];
	});
}) satisfies Benchmark;

/** A row's share of the transcript: its length with the rows, less its length with none. */
async function screenLines(sandbox: Sandbox, recorded: string, noRows: string): Promise<Row[]> {
	const session = inOwnDirectory(sandbox, recorded);
	const calls = recordedCalls(session);
	async function transcript(extensions: string[], summarized = false) {
		const args = writeReplay(sandbox, session);
		if (summarized) saveSummaries(sandbox, args[1], calls);
		const pi = await startTui(sandbox, { args, extensions, mode: "regular", columns: 120, ready: LAST_LINE });
		const [text] = pi.history().split(LAST_LINE);
		await pi.kill();
		return text.split("\n").length;
	}
	const rest = await transcript([noRows]);
	const perRow = (lines: number) => (lines - rest) / calls.length;
	const common = { beside: "Bare Pi", baseline: perRow(await transcript([])), unit: "lines", target: { atMost: 2.3 } };
	return [
		{ ...common, measure: "Screen lines per row, local labels only", ours: perRow(await transcript([EXPLAIN])) },
		{
			...common,
			measure: `Screen lines per row, with a ${SUMMARY.length}-character summary on the other calls`,
			ours: perRow(await transcript([EXPLAIN], true)),
		},
	];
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

/** Beside a Pi that draws no rows, which leaves only the reading of the file. */
async function hugeRows(sandbox: Sandbox, noRows: string): Promise<Row[]> {
	const rows: Row[] = [];
	for (const [what, call] of Object.entries(HUGE_CALLS)) {
		const args = writeReplay(sandbox, sandbox.write(join(sandbox.dir, "huge.jsonl"), sessionOf(call)));
		saveSummaries(sandbox, args[1], [call]);
		const open = (extensions: string[]) => async () => {
			const start = performance.now();
			const pi = await startTui(sandbox, { args, extensions, ready: LAST_LINE });
			const ms = performance.now() - start;
			await pi.kill();
			return ms;
		};
		// Both load the extension. The first resolver decides, so in one its rows are never drawn.
		const runs = await interleave(9, { hidden: open([noRows, EXPLAIN]), drawn: open([EXPLAIN]) });
		const baseline = median(runs.hidden);
		rows.push({
			measure: `Opening a session with ${what} of 10 MB`,
			beside: `The same with no row drawn; the target allows ${UNNOTICED_MS} ms more`,
			baseline,
			ours: median(runs.drawn),
			unit: "ms",
			target: { atMost: baseline + UNNOTICED_MS },
		});
	}
	return rows;
}

function sessionOf({
	name,
	args,
	text = "",
	isError = false,
}: {
	name: string;
	args: object;
	text?: string;
	isError?: boolean;
}) {
	const tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
	const usage = { ...tokens, totalTokens: 1, cost: { ...tokens, total: 0 } };
	return [
		{ role: "user", content: "Go" },
		{
			role: "assistant",
			content: [{ type: "toolCall", id: "call", name, arguments: args }],
			usage,
			stopReason: "toolUse",
		},
		{ role: "toolResult", toolCallId: "call", toolName: name, content: [{ type: "text", text }], isError },
	]
		.map((message) => JSON.stringify({ type: "message", timestamp: new Date(), message }))
		.join("\n");
}
