import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export interface Reply {
	text?: string;
	calls?: { name: string; args: unknown }[];
	/** Holds the whole reply back until this settles. */
	after?: Promise<unknown>;
	/** Stops halfway through each call's arguments until this settles. */
	midArguments?: Promise<unknown>;
	/** `error` is an HTTP 400, `gone` drops the connection, and `endless` writes prose until the client leaves. */
	fault?: "error" | "gone" | "endless";
	/** An HTTP error, as a provider would send it. */
	refusal?: { status: number; body: object };
	promptTokens?: number;
}

/** An OpenAI Completions request. `raw` is the body as it was sent. */
export interface ModelRequest {
	model: string;
	messages: { role: string; content: unknown }[];
	tools?: { function: { name: string; description: string; parameters: unknown } }[];
	raw: string;
	/** Whether the connection has ended, by a full reply or by the client leaving. */
	closed: boolean;
}

export type Step = Reply | ((request: ModelRequest) => Reply | Promise<Reply>);

export const call = (name: string, args: unknown = {}): Reply => ({ calls: [{ name, args }] });
export const bash = (command: string): Reply => call("bash", { command });
export const label = (summary: string): Reply => call("label", { summary });

/** A loopback OpenAI-compatible server. Requests that offer only the `label` tool are summary requests. */
export async function startModel() {
	const steps: Step[] = [];
	let calls = 0;
	const model = {
		url: "",
		/** The agent's requests, oldest first. */
		requests: [] as ModelRequest[],
		summaryRequests: [] as ModelRequest[],
		/** Queues the agent's next replies. */
		script: (...next: Step[]) => void steps.push(...next),
		clearScript: () => void steps.splice(0),
		/** The agent's reply when the queue is empty. */
		fallback: { text: "Nothing more is scripted." } as Step,
		/** The reply to each summary request. */
		summarize: label("Scripted summary") as Step,
		close() {
			server.close();
			server.closeAllConnections();
		},
	};
	const server = createServer(async (incoming, response) => {
		const raw = await text(incoming).catch(() => "");
		if (raw === "") return void response.destroy();
		const request: ModelRequest = { ...JSON.parse(raw), raw, closed: false };
		response.on("close", () => {
			request.closed = true;
		});
		const isSummary = request.tools?.length === 1 && request.tools[0]?.function.name === "label";
		(isSummary ? model.summaryRequests : model.requests).push(request);
		const step = isSummary ? model.summarize : (steps.shift() ?? model.fallback);
		const reply = typeof step === "function" ? await step(request) : step;
		await reply.after;
		await respond(response, reply, request, () => `call_${port}_${++calls}`);
	});
	await once(server.listen(0, "127.0.0.1"), "listening");
	const { port } = server.address() as AddressInfo;
	model.url = `http://127.0.0.1:${port}/v1`;
	return model;
}

/** The text of a request's message, whether it was sent as a string or as parts. */
export function textOf(message: ModelRequest["messages"][number] | undefined): string {
	const content = message?.content ?? "";
	return Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : String(content);
}

async function respond(response: ServerResponse, reply: Reply, request: ModelRequest, nextId: () => string) {
	if (reply.refusal) return void response.writeHead(reply.refusal.status).end(JSON.stringify(reply.refusal.body));
	if (reply.fault === "gone") return void response.destroy();
	if (reply.fault === "error") return void response.writeHead(400).end('{"error":{"message":"Scripted failure"}}');
	response.writeHead(200, { "content-type": "text/event-stream" });
	const send = (chunk: object) => response.write(`data: ${JSON.stringify({ model: request.model, ...chunk })}\n\n`);
	const delta = (value: object) => send({ choices: [{ index: 0, delta: value }] });
	while (reply.fault === "endless" && !request.closed) {
		delta({ content: "and on " });
		await sleep(50);
	}
	if (reply.text) delta({ content: reply.text });
	for (const [index, { name, args }] of (reply.calls ?? []).entries()) {
		const json = JSON.stringify(args);
		const half = json.length >> 1;
		delta({
			tool_calls: [{ index, id: nextId(), type: "function", function: { name, arguments: json.slice(0, half) } }],
		});
		await reply.midArguments;
		delta({ tool_calls: [{ index, function: { arguments: json.slice(half) } }] });
	}
	send({
		choices: [{ index: 0, delta: {}, finish_reason: reply.calls?.length ? "tool_calls" : "stop" }],
		usage: { prompt_tokens: reply.promptTokens ?? 100, completion_tokens: 10 },
	});
	response.end("data: [DONE]\n\n");
}
