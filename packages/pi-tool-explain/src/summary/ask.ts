import { randomUUID } from "node:crypto";
import type { AssistantMessage, Context, SimpleStreamOptions } from "@earendil-works/pi-ai";
import { getSupportedThinkingLevels } from "@earendil-works/pi-ai";
import type { ModelRegistry } from "@earendil-works/pi-coding-agent";
import { MAX_LABEL_LENGTH, plainLine } from "../text/line.ts";
import { nameOf } from "./model.ts";
import type { ChatModel } from "./party.ts";
import { LABEL_TOOL } from "./request.ts";

export type Answer = { summary: string } | { failure: string };

type Ask = (model: ChatModel, context: Context, signal: AbortSignal) => Promise<Answer>;

/** Pi hands the tool choice to each API as it is. Some APIs refuse a forced tool while the model reasons. */
const FORCED_TOOL: Record<string, { choice: "required" | "any"; whileReasoning: boolean }> = {
	"openai-responses": { choice: "required", whileReasoning: true },
	"azure-openai-responses": { choice: "required", whileReasoning: true },
	"openai-codex-responses": { choice: "required", whileReasoning: true },
	"openai-completions": { choice: "required", whileReasoning: false },
	"pi-messages": { choice: "required", whileReasoning: false },
	"mistral-conversations": { choice: "any", whileReasoning: true },
	"anthropic-messages": { choice: "any", whileReasoning: false },
	"bedrock-converse-stream": { choice: "any", whileReasoning: false },
	"google-generative-ai": { choice: "any", whileReasoning: true },
	"google-vertex": { choice: "any", whileReasoning: true },
	"google-interactions": { choice: "any", whileReasoning: true },
};

/** Gives a function that asks a model for one label, and reports every reply for its usage. */
export function createAsker(registry: ModelRegistry, onReply: (reply: AssistantMessage) => void): Ask {
	/** No catalog says which servers refuse a forced tool, so their first refusal is remembered. */
	const refusesForcing = new Set<string>();

	return async function ask(model, context, signal): Promise<Answer> {
		const options = requestOptions(model, !refusesForcing.has(nameOf(model)));
		const reply = await registry.streamSimple(forOneTurn(model), context, { ...options, signal }).result();
		onReply(reply);
		if (options.toolChoice && reply.stopReason === "error" && /tool.?choice/i.test(reply.errorMessage ?? "")) {
			refusesForcing.add(nameOf(model));
			return ask(model, context, signal);
		}
		return readAnswer(reply);
	};
}

/**
 * So that they can change in mid-conversation, Pi may move the tools and the reasoning level into the messages and add
 * a placeholder tool. A forced choice needs `label` to be the one tool, in the API's own field.
 */
function forOneTurn(model: ChatModel): ChatModel {
	const plain = { supportsMidConvoSystemMessages: false, supportsMidConvoEffort: false };
	return model.compat ? { ...model, compat: { ...model.compat, ...plain } } : model;
}

function requestOptions(model: ChatModel, mayForce: boolean): SimpleStreamOptions {
	// To Pi, no level means no reasoning, while "minimal" turns it on.
	const [least = "off"] = getSupportedThinkingLevels(model);
	const forcing = FORCED_TOOL[model.api];
	const choice = mayForce && (least === "off" || forcing?.whileReasoning) ? forcing?.choice : undefined;
	return {
		reasoning: least === "off" ? undefined : least,
		// Pi's type lists only the choices that all APIs share.
		toolChoice: choice as SimpleStreamOptions["toolChoice"],
		cacheRetention: "none",
		maxRetries: 0,
		// Some gateways want an id. The session's own would share the agent's connection and its cache.
		sessionId: randomUUID(),
		transport: "sse",
	};
}

function readAnswer({ stopReason, errorMessage, content }: AssistantMessage): Answer {
	// A reply that was cut short may hold half a label.
	if (stopReason !== "toolUse" && stopReason !== "stop") return { failure: errorMessage ?? "the reply was cut short" };
	const given = content.find((part) => part.type === "toolCall" && part.name === LABEL_TOOL);
	const text = given?.type === "toolCall" ? given.arguments?.summary : undefined;
	const summary = typeof text === "string" ? plainLine(text, MAX_LABEL_LENGTH) : "";
	return summary ? { summary } : { failure: "the reply had no label" };
}
