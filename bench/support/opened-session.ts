import { join } from "node:path";
import type { Sandbox } from "../../e2e/support/sandbox.ts";
import { readSession } from "./session.ts";

export const LAST_LINE = "End of the replayed session.";

/**
 * Writes a session's messages, `copies` times over, as a session of the sandbox's project, and gives the arguments
 * that open it. Opening a session draws its recorded calls and runs none of them.
 */
export function writeReplay(sandbox: Sandbox, session: string, copies = 1) {
	const recorded = readSession(session).filter(({ type, message }) => type === "message" && message.role !== "system");
	const answer = recorded.findLast(({ message }) => message.role === "assistant");
	const closing = {
		...answer,
		message: { ...answer.message, content: [{ type: "text", text: LAST_LINE }], stopReason: "stop" },
	};
	const copy = (index: number) =>
		JSON.parse(JSON.stringify(recorded), (key, value) => {
			if (key === "toolCallId") return `${value}_${index}`;
			return value?.type === "toolCall" ? { ...value, id: `${value.id}_${index}` } : value;
		});
	const entries = [...Array.from({ length: copies }, (_, index) => copy(index)).flat(), closing].map(
		(entry, index) => ({
			...entry,
			id: `entry${index}`,
			parentId: index === 0 ? null : `entry${index - 1}`,
		}),
	);
	const header = {
		type: "session",
		version: 3,
		id: crypto.randomUUID(),
		timestamp: recorded[0].timestamp,
		cwd: sandbox.project,
	};
	const text = [header, ...entries].map((entry) => `${JSON.stringify(entry)}\n`).join("");
	return ["--session", sandbox.write(join(sandbox.dir, `replay-${header.id}.jsonl`), text), "--model", "scripted/main"];
}
