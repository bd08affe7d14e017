import { type ExtensionAPI, type ExtensionContext, VERSION } from "@earendil-works/pi-coding-agent";
import { findAgentDirectory } from "@stagefright5/pi-extension-utils/agent-directory";
import { tell } from "@stagefright5/pi-extension-utils/notice";
import { onSessionStart } from "@stagefright5/pi-extension-utils/session-start";
import { isAtLeast } from "@stagefright5/pi-extension-utils/version";
import type { Reading } from "./format.ts";
import type { Message } from "./messages.ts";
import { report } from "./report.ts";
import { ANCHOR_TYPE, anchorRequest, lastAnchorInSession } from "./request.ts";
import { DEFAULTS, loadSettings } from "./settings.ts";
import { renderers, TOOL_NAME, timeTool } from "./tool.ts";
import { localZoneName, readingAt } from "./zone.ts";

export default function timeAwareness(pi: ExtensionAPI): void {
	let settings = DEFAULTS;
	let alreadySent: string | undefined;
	const now = (timeZone = settings.timeZone): Reading => readingAt(Date.now(), timeZone);

	onSessionStart(pi, (ctx) => {
		const loaded = loadSettings(findAgentDirectory(ctx).path);
		settings = loaded.settings;
		for (const warning of loaded.warnings) tell(ctx, warning, "warning");
		// Not in the factory: Pi refuses to start when two extensions register one name there.
		if (!pi.getAllTools().some((tool) => tool.name === TOOL_NAME)) pi.registerTool(timeTool(now));
	});

	// After /resume and /reload, Pi draws the saved rows before session_start has registered the tool.
	pi.registerToolRenderer?.((name, next) => next() ?? (name === TOOL_NAME ? renderers : undefined));

	function addAnchors({ messages }: { messages: Message[] }, ctx: ExtensionContext): { messages: Message[] } {
		const entries = ctx.sessionManager.buildContextEntries();
		const request = anchorRequest({ messages, entries, now: now(), intervalMs: settings.intervalMs, alreadySent });
		alreadySent = request.newest;
		if (request.added) pi.appendEntry(ANCHOR_TYPE, request.added);
		return { messages: request.messages };
	}

	// The newer event comes after every extension that prunes the context, and leaves Pi's system messages in place.
	if (isAtLeast(VERSION, "0.87.0")) pi.on("context_with_system", addAnchors);
	else pi.on("context", addAnchors);

	pi.registerCommand("time", {
		description:
			"Show the time, the last time given to the model, and the session's age. Takes a zone, such as Asia/Tokyo",
		handler: async (args, ctx) => {
			const asked = args.trim() || undefined;
			const zone = asked ?? (settings.timeZone ? `${settings.timeZone} (from settings)` : localZoneName());
			const startedMs = Date.parse(ctx.sessionManager.getHeader()?.timestamp ?? "");
			try {
				tell(ctx, report(now(asked), zone, lastAnchorInSession(ctx.sessionManager.buildContextEntries()), startedMs));
			} catch (error) {
				tell(ctx, (error as Error).message, "error");
			}
		},
	});
}
