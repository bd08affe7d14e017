import { createCodingTools, createReadOnlyTools } from "@earendil-works/pi-coding-agent";
import { localLabel } from "../packages/pi-tool-explain/src/local/label.ts";
import { callKey } from "../packages/pi-tool-explain/src/summary/key.ts";
import { buildRequest } from "../packages/pi-tool-explain/src/summary/request.ts";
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
	const requested = calls.filter(({ name, args }) => localLabel(name, args) === undefined);
	const builtIn = [...createCodingTools("."), ...createReadOnlyTools(".")];
	const descriptionOf = (toolName: string) => builtIn.find(({ name }) => name === toolName)?.description;

	const whole = ({ name, args }: Call) =>
		tokens(JSON.stringify({ tool: name, description: descriptionOf(name), arguments: args })) + BASELINE_OVERHEAD;
	const ours = ({ name, args }: Call) => {
		const request = buildRequest({ toolName: name, args, description: descriptionOf(name) }, false);
		const tools = request.tools?.map((tool) => ({ type: "function", function: tool }));
		return (
			sum([request.systemPrompt, request.messages[0].content, JSON.stringify(tools)].map((text) => tokens(`${text}`))) +
			FRAMING
		);
	};
	const others = (list: Call[]) => list.filter(({ name }) => name !== "edit" && name !== "write").length;
	const beside = "one request for each distinct call";
	return [
		{
			measure: "Summary input tokens, instructions and schema included",
			beside: `each distinct call whole, with its description and ${BASELINE_OVERHEAD} tokens (cited) of overhead`,
			baseline: sum(calls.map(whole)),
			ours: sum(requested.map(ours)),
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
			ours: (100 * commands.filter((command) => localLabel("bash", { command })).length) / commands.length,
			unit: "%",
		})),
	];
}

function sum(values: number[]): number {
	return values.reduce((total, value) => total + value, 0);
}
