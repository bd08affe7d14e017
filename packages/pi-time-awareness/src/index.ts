import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type AnchorMessage, dueAnchor, lastAnchor } from "./anchor.ts";
import type { Reading } from "./format.ts";
import { anchorBetweenTurns } from "./mid-run.ts";
import { report } from "./report.ts";
import { DEFAULTS, loadSettings } from "./settings.ts";
import { renderers, TOOL_NAME, timeTool } from "./tool.ts";
import { localZoneName, readingAt } from "./zone.ts";

export default function timeAwareness(pi: ExtensionAPI): void {
	let settings = DEFAULTS;
	const now = (timeZone = settings.timeZone): Reading => readingAt(Date.now(), timeZone);
	const due = (ctx: ExtensionContext): AnchorMessage | undefined =>
		dueAnchor(ctx.sessionManager.buildContextEntries(), now(), settings.intervalMs);

	pi.on("session_start", (_event, ctx) => {
		const loaded = loadSettings();
		settings = loaded.settings;
		if (loaded.problem) warn(ctx, `pi-time-awareness is using its defaults. ${loaded.problem}`);
		// Not in the factory: Pi refuses to start when two extensions register one name there.
		if (!pi.getAllTools().some((tool) => tool.name === TOOL_NAME)) pi.registerTool(timeTool(now));
	});

	// After /resume and /reload, Pi draws the saved rows before session_start has registered the tool.
	pi.registerToolRenderer?.((name, next) => next() ?? (name === TOOL_NAME ? renderers : undefined));

	pi.on("before_agent_start", (_event, ctx) => ({ message: due(ctx) }));
	anchorBetweenTurns(pi, due);

	pi.registerCommand("time", {
		description: "Show the time, the zone, the model's last time anchor and the session's age",
		handler: async (_args, { ui, sessionManager }) => {
			const zone = settings.timeZone ? `${settings.timeZone} (from settings)` : localZoneName();
			const startedMs = Date.parse(sessionManager.getHeader()?.timestamp ?? "");
			ui.notify(report(now(), zone, lastAnchor(sessionManager.buildContextEntries()), startedMs), "info");
		},
	});
}

/** Print and JSON modes drop notices. */
function warn(ctx: ExtensionContext, message: string): void {
	if (ctx.hasUI) ctx.ui.notify(message, "warning");
	else console.error(message);
}
