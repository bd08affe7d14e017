import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { EXPLAIN } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { startTui } from "../support/tui.ts";
import { addProvider, customData, run, usageEntries } from "./summary-support.ts";

type Body = ReturnType<typeof JSON.parse>;
type Events = { type?: string; [field: string]: unknown }[];

const SUMMARY = { summary: "Print a marker" };
const ARGUMENTS = JSON.stringify(SUMMARY);
const SCHEMA = { type: "object", properties: { summary: { type: "string" } }, required: ["summary"] };
const ITEM = { type: "function_call", id: "fc_1", call_id: "call_1", name: "label", arguments: ARGUMENTS };

const COMPLETIONS: Events = [
	{ choices: [{ delta: { tool_calls: [{ index: 0, id: "1", function: { name: "label", arguments: ARGUMENTS } }] } }] },
	{ choices: [{ delta: {}, finish_reason: "tool_calls" }], usage: { prompt_tokens: 90, completion_tokens: 9 } },
];
const RESPONSES: Events = [
	{ type: "response.output_item.added", output_index: 0, item: { ...ITEM, arguments: "" } },
	{ type: "response.output_item.done", output_index: 0, item: ITEM },
	{ type: "response.completed", response: { status: "completed", usage: { input_tokens: 90, output_tokens: 9 } } },
];
const ANTHROPIC: Events = [
	{ type: "message_start", message: { id: "1", usage: { input_tokens: 90, output_tokens: 0 } } },
	{ type: "content_block_start", index: 0, content_block: { type: "tool_use", id: "1", name: "label", input: {} } },
	{ type: "content_block_delta", index: 0, delta: { type: "input_json_delta", partial_json: ARGUMENTS } },
	{ type: "content_block_stop", index: 0 },
	{ type: "message_delta", delta: { stop_reason: "tool_use" }, usage: { output_tokens: 9 } },
	{ type: "message_stop" },
];
const GOOGLE: Events = [
	{
		candidates: [{ content: { parts: [{ functionCall: { name: "label", args: SUMMARY } }] }, finishReason: "STOP" }],
		usageMetadata: { promptTokenCount: 90, candidatesTokenCount: 9, totalTokenCount: 99 },
	},
];

/** Real Pi whose summary model is one of its catalog, with that provider's address pointed at a loopback server. */
async function start(model: string, answer: (body: Body) => { events: Events; hang?: true } | { refusal: string }) {
	const bodies: Body[] = [];
	const server = createServer(async (request, response) => {
		bodies.push(await json(request));
		const reply = answer(bodies.at(-1));
		if ("refusal" in reply)
			return void response.writeHead(400).end(JSON.stringify({ error: { message: reply.refusal } }));
		response.writeHead(200, { "content-type": "text/event-stream" });
		for (const event of reply.events) {
			response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
		}
		if (!reply.hang) response.end();
	});
	await once(server.listen(0, "127.0.0.1"), "listening");
	const sandbox = await testSandbox({ settings: { toolExplain: { model } } });
	sandbox.onClose(() => server.close().closeAllConnections());
	const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
	addProvider(sandbox, model.split("/")[0], { baseUrl, apiKey: "none" });
	return { sandbox, bodies, tui: await startTui(sandbox, { extensions: [EXPLAIN] }) };
}

// The values are those of the types in openai, @anthropic-ai/sdk and @google/genai.
test.each<[string, Events, (body: Body) => unknown[], unknown[]]>([
	[
		"deepseek/deepseek-flash",
		COMPLETIONS,
		(body) => [body.tool_choice, body.thinking, body.reasoning_effort, body.tools[0].function.parameters],
		["required", { type: "disabled" }, undefined, SCHEMA],
	],
	["groq/openai/gpt-oss-20b", COMPLETIONS, (body) => [body.tool_choice, body.reasoning_effort], [undefined, "low"]],
	[
		"openai/gpt-6-luna",
		RESPONSES,
		(body) => [body.tool_choice, body.reasoning, body.store, body.max_output_tokens > 30_000, body.tools[0].parameters],
		["required", { effort: "none" }, false, true, SCHEMA],
	],
	["openai/gpt-6.1-sol", RESPONSES, (body) => [body.tool_choice, body.reasoning.effort], ["required", "low"]],
	[
		"anthropic/claude-haiku-4-5",
		ANTHROPIC,
		(body) => [body.tool_choice, body.thinking, body.max_tokens, body.tools[0].input_schema],
		[{ type: "any" }, { type: "disabled" }, 64_000, SCHEMA],
	],
	[
		"anthropic/claude-haiku-5-5",
		ANTHROPIC,
		(body) => [body.tool_choice, body.thinking],
		[{ type: "any" }, { type: "disabled" }],
	],
	[
		"anthropic/claude-sonnet-5-5",
		ANTHROPIC,
		(body) => [body.tool_choice, body.thinking.type, body.output_config],
		[undefined, "adaptive", { effort: "low" }],
	],
	[
		"google/gemini-2.5-flash-lite",
		GOOGLE,
		({ toolConfig, generationConfig, tools }) => [
			toolConfig.functionCallingConfig.mode,
			generationConfig.thinkingConfig,
			tools[0].functionDeclarations[0].parametersJsonSchema,
		],
		["ANY", { thinkingBudget: 0 }, SCHEMA],
	],
	[
		"google/gemini-3.1-flash-lite",
		GOOGLE,
		(body) => [body.toolConfig.functionCallingConfig.mode, body.generationConfig.thinkingConfig.thinkingLevel],
		["ANY", "MINIMAL"],
	],
])("the bytes sent for %s", async (model, events, pick, expected) => {
	const { sandbox, bodies, tui } = await start(model, () => ({ events }));
	await tui.turn(run("wire_marker"));
	await tui.waitFor("bash tool completed: Print a marker");
	expect(bodies).toHaveLength(1);
	expect(pick(bodies[0])).toEqual(expected);
	expect(bodies[0].tools).toHaveLength(1);
	const sent = JSON.stringify(bodies[0]);
	expect(sent).toContain("bash\\nprintf wire_marker");
	expect(sent).not.toMatch(/Prompt 1|cache_control|prompt_cache_key/);
	expect(sent.length).toBeLessThan(1200);
	expect(usageEntries(sandbox)).toMatchObject([{ kind: "tool-explain", usage: { input: 90, output: 9 } }]);
});

test("a server that refuses a forced tool is asked without, from then on", async () => {
	const { bodies, tui } = await start("deepseek/deepseek-flash", (body) =>
		body.tool_choice ? { refusal: "This model does not support tool_choice" } : { events: COMPLETIONS },
	);
	await tui.turn(run(1));
	await tui.waitFor("Print a marker");
	await tui.turn(run(2));
	const screen = await tui.waitFor(/Print a marker[\s\S]*Print a marker/);
	expect(bodies.map((body) => body.tool_choice)).toEqual(["required", undefined, undefined]);
	expect(screen).not.toContain("No summary");
});

test("usage reported before a request is cancelled is kept", async () => {
	const { sandbox, bodies, tui } = await start("anthropic/claude-haiku-4-5", () => ({
		events: ANTHROPIC.slice(0, 3),
		hang: true,
	}));
	await tui.turn(run(1));
	await expect.poll(() => bodies.length).toBe(1);
	await tui.turn();
	expect(await tui.quit()).toBe(0);
	expect(usageEntries(sandbox)).toMatchObject([{ provider: "anthropic", usage: { input: 90 } }]);
	expect(customData(sandbox, "tool-explain")).toEqual([]);
});
