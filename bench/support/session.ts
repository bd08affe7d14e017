import { readFileSync } from "node:fs";

/** A session file's lines, header included. */
export function readSession(path: string) {
	return readFileSync(path, "utf8")
		.split("\n")
		.filter((line) => line.trim())
		.map((line) => JSON.parse(line));
}

/** The tool calls of a session in order, each with its recorded result if it has one. */
export function recordedCalls(path: string) {
	const messages = readSession(path).flatMap((entry) => (entry.type === "message" ? [entry.message] : []));
	const results = new Map(
		messages.filter(({ role }) => role === "toolResult").map((result) => [result.toolCallId, result]),
	);
	return messages
		.flatMap(({ role, content }) => (role === "assistant" ? content : []))
		.filter(({ type }) => type === "toolCall")
		.map(({ id, name, arguments: args }) => ({
			id: id as string,
			name: name as string,
			args,
			result: results.get(id),
		}));
}
