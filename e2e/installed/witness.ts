import { createHook } from "node:async_hooks";
import { appendFileSync } from "node:fs";

// An extension for the soak. It logs Pi's life cycle, and on /timers the live timers that the packages' code started.
const log = (line: string) => appendFileSync(process.env.WITNESS_LOG, `${line}\n`);

// Kept on the global object, to outlive /reload.
globalThis.witnessedTimers ??= watchTimers();

export default function witness(pi) {
	for (const name of [
		"session_start",
		"session_tree",
		"session_compact",
		"session_compact_failed",
		"model_select",
		"agent_settled",
	]) {
		pi.on(name, () => log(name));
	}
	pi.registerCommand("timers", {
		handler: async () =>
			log(
				`timers ${JSON.stringify({ seen: globalThis.witnessedTimers.seen, live: [...globalThis.witnessedTimers.live.values()] })}`,
			),
	});
}

function watchTimers() {
	const timers = { seen: 0, live: new Map() };
	Error.stackTraceLimit = 30;
	createHook({
		init(id, type) {
			const stack = type === "Timeout" ? new Error().stack : "";
			if (!stack.includes("/agent/npm/")) return;
			timers.seen++;
			timers.live.set(id, stack);
		},
		destroy: (id) => void timers.live.delete(id),
	}).enable();
	return timers;
}
