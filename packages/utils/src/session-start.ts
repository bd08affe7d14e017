import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";

/**
 * Runs `start` when the session starts. A program that embeds Pi sends that event only if it calls `bindExtensions`,
 * which Pi's SDK does not require, so there `start` runs before the first prompt.
 */
export function onSessionStart(pi: ExtensionAPI, start: (ctx: ExtensionContext) => void | Promise<void>): void {
	let hasStarted = false;
	const run = (ctx: ExtensionContext): void | Promise<void> => {
		hasStarted = true;
		return start(ctx);
	};
	pi.on("session_start", (_event, ctx) => run(ctx));
	pi.on("before_agent_start", async (_event, ctx) => {
		if (!hasStarted) await run(ctx);
	});
}
