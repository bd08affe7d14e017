import type {
	ExtensionAPI,
	ExtensionContext,
	ToolCallEvent,
	ToolCallEventResult,
} from "@earendil-works/pi-coding-agent";
import type { Client } from "../freshness/client.ts";
import type { PendingEdits } from "../freshness/pending-edits.ts";
import { load } from "../load.ts";
import type { CurrentSettings } from "../settings.ts";
import { hasIndexTools } from "../tools/register.ts";
import { candidateOf } from "./candidate.ts";

export function registerGuard(
	pi: ExtensionAPI,
	client: Client,
	currentSettings: CurrentSettings,
	pendingEdits: PendingEdits,
): void {
	const session = new AbortController();
	pi.on("session_shutdown", () => session.abort());
	// Pi blocks the tool when a handler throws, and a fault here is no reason to.
	pi.on("tool_call", (event, ctx) => inspect(event, ctx).catch(() => undefined));

	async function inspect(event: ToolCallEvent, ctx: ExtensionContext): Promise<ToolCallEventResult | undefined> {
		// Blocking a call inside a codemode script would end the script.
		if (event.parentToolCallId) return undefined;
		// Pi asks before it runs any call of the reply, so an answer now would miss their edits.
		if (pendingEdits(event.toolCallId).length > 0) return undefined;
		const candidate = candidateOf(event.toolName, event.input);
		if (!candidate || !hasIndexTools(pi)) return undefined;
		const { guard } = await load(() => import("./guard.ts"));
		return guard({ pi, client, currentSettings, session: session.signal }, candidate, ctx);
	}
}
