import type { ContextEvent } from "@earendil-works/pi-coding-agent";

export type Message = ContextEvent["messages"][number];

/** The names of some messages, by their index, in order. */
export type Names = Map<number, string>;

/**
 * Names the messages that have one of the timestamps, and those of extensions. Naming all of a long session
 * would delay each request. A message has the same name in every request and after a restart, which a saved anchor needs in
 * order to find it again. Messages in a request carry no id.
 */
export function nameMessages(messages: Message[], timestamps: Set<number>): Names {
	const names: Names = new Map();
	const occurrences = new Map<string, number>();
	let lastTimed: Message | undefined;
	messages.forEach((message, index) => {
		if (isInEveryRequest(message)) lastTimed = message;
		if (message.role !== "custom" && !timestamps.has(message.timestamp)) return;
		// Pi gives an extension's message a new timestamp when it saves it, so that one is named by its place.
		const name =
			message.role === "custom"
				? `${message.customType} after ${lastTimed ? timedName(lastTimed) : "start"}`
				: timedName(message);
		const occurrence = (occurrences.get(name) ?? 0) + 1;
		occurrences.set(name, occurrence);
		names.set(index, occurrence === 1 ? name : `${name} #${occurrence}`);
	});
	return names;
}

/** The timestamp in a name that `nameMessages` gave. */
export function timestampIn(name: string): number {
	return Number(name.split(" ")[1]);
}

/** A copy of the message that ends with the anchor. */
export function appendAnchor(message: Message, anchor: string): Message {
	switch (message.role) {
		case "user":
		case "custom":
			return typeof message.content === "string"
				? { ...message, content: `${message.content}\n\n${anchor}` }
				: { ...message, content: appendText(message.content, anchor) };
		case "toolResult":
			// The brackets keep it from passing for the last line of a file.
			return { ...message, content: appendText(message.content, `[${anchor}]`) };
		case "compactionSummary":
		case "branchSummary":
			return { ...message, summary: `${message.summary}\n\n${anchor}` };
		default:
			return message;
	}
}

type Parts = Extract<Message, { role: "toolResult" }>["content"];

/** Some servers join a message's text parts with nothing between them, so the last one is extended. */
function appendText(parts: Parts, text: string): Parts {
	const last = parts.at(-1);
	if (last?.type !== "text") return [...parts, { type: "text", text }];
	return parts.with(-1, { ...last, text: `${last.text}\n\n${text}` });
}

function timedName(message: Message): string {
	const name = `${message.role} ${message.timestamp}`;
	// Parallel results can share a timestamp, and some servers reuse call ids.
	return message.role === "toolResult" ? `${name} ${message.toolCallId}` : name;
}

/** Pi drops a failed reply when it retries, and may merge system messages. */
function isInEveryRequest(message: Message): boolean {
	if (message.role === "assistant") return message.stopReason !== "error" && message.stopReason !== "aborted";
	return message.role === "user" || message.role === "toolResult";
}
