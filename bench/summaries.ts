import { setTimeout as sleep } from "node:timers/promises";
import { createCodingTools, createReadOnlyTools } from "@earendil-works/pi-coding-agent";
import { type ModelRequest, textOf } from "../e2e/support/model.ts";
import { EXPLAIN, type Sandbox, withSandbox } from "../e2e/support/sandbox.ts";
import { startTui } from "../e2e/support/tui.ts";
import { callKey } from "../packages/pi-tool-explain/src/summary/key.ts";
import { intentOf } from "../packages/pi-tool-explain/src/tools/explain.ts";
import { type Row, tokens } from "./support/measure.ts";
import { recordedCalls } from "./support/session.ts";
import { TOOLCHAIN_COMMANDS } from "./support/toolchain-commands.ts";

/** What the baseline is allowed, in each request, for its instructions and the `label` schema. */
const BASELINE_OVERHEAD = 130;
/** Role markers around the two messages and the start of the reply, as OpenAI counts them. */
const FRAMING = 11;
const THIRD = { ratioAtMost: 1 / 3 };

type Call = { name: string; args: unknown };

export default async function summaries({ session }: { session: string }): Promise<Row[]> {
	const calls = [...new Map(recordedCalls(session).map((call) => [callKey(call.name, call.args), call])).values()];
	const sent = await withSandbox({}, (sandbox) => replay(sandbox, calls));
	const requested = sent.map(({ messages }) => ({ name: textOf(messages.at(-1)).split(/\s/, 1)[0] }));
	const builtIn = [...createCodingTools("."), ...createReadOnlyTools(".")];
	const descriptionOf = (toolName: string) => builtIn.find(({ name }) => name === toolName)?.description;

	const whole = ({ name, args }: Call) =>
		tokens(JSON.stringify({ tool: name, description: descriptionOf(name), arguments: args })) + BASELINE_OVERHEAD;
	const ours = ({ messages, tools }: ModelRequest) =>
		sum([...messages.map(textOf), JSON.stringify(tools)].map(tokens)) + FRAMING;
	const others = (list: { name: string }[]) => list.filter(({ name }) => name !== "edit" && name !== "write").length;
	const beside = "one request for each distinct call";
	return [
		{
			measure: "Summary input tokens, instructions and schema included",
			beside: `each distinct call whole, with its description and ${BASELINE_OVERHEAD} tokens (cited) of overhead`,
			baseline: sum(calls.map(whole)),
			ours: sum(sent.map(ours)),
			unit: "tokens",
			target: THIRD,
		},
		{
			measure: "Summary requests, edits and writes aside",
			beside,
			baseline: others(calls),
			ours: others(requested),
			unit: "requests",
			target: THIRD,
		},
		{ measure: "Summary requests in all", beside, baseline: calls.length, ours: requested.length, unit: "requests" },
		...Object.entries(TOOLCHAIN_COMMANDS).map(([toolchain, commands]) => ({
			measure: `Shell commands labelled locally, of ${commands.length} model-written ones for ${toolchain} work`,
			beside: "",
			ours:
				(100 * commands.filter((command) => intentOf("bash", { command }, { cwd: "/", home: "/" }).label).length) /
				commands.length,
			unit: "%",
		})),
	];
}

/** The summary requests that real Pi sends for these calls. That Pi has no tools, so none of the calls can run. */
async function replay(sandbox: Sandbox, calls: Call[]) {
	const pi = await startTui(sandbox, { extensions: [EXPLAIN], args: ["--no-tools"] });
	await pi.turn();
	if (sandbox.model.requests[0].tools?.length) throw new Error("Pi offers tools, so the replay is not safe");
	for (let at = 0; at < calls.length; at += 20) await pi.turn({ calls: calls.slice(at, at + 20) });
	const { summaryRequests } = sandbox.model;
	for (let seen = -1; seen < summaryRequests.length; await sleep(2000)) seen = summaryRequests.length;
	return summaryRequests;
}

function sum(values: number[]): number {
	return values.reduce((total, value) => total + value, 0);
}
