import type { ExtensionAPI, ExtensionContext, TurnEndEvent } from "@earendil-works/pi-coding-agent";
import type { AnchorMessage } from "./anchor.ts";

/** Adds a due anchor between two turns of a run, where it lands after the tool results and costs no request. */
export function anchorBetweenTurns(pi: ExtensionAPI, due: (ctx: ExtensionContext) => AnchorMessage | undefined): void {
	let resultsNeedReply = false;
	let listening = false;

	pi.on("turn_start", () => {
		resultsNeedReply = false;
	});
	pi.on("tool_execution_end", (event) => {
		if (event.parentToolCallId === undefined && event.result?.terminate !== true) resultsNeedReply = true;
	});

	// While any turn_end handler exists, Pi copies the whole session several times a turn. So ours exists only for a
	// turn that ends with an anchor due.
	pi.on("message_end", ({ message }, ctx) => {
		if (listening || (message.role !== "assistant" && message.role !== "toolResult")) return;
		// Copilot bills a request that ends in a user-role message as the user's own.
		if (ctx.model?.provider === "github-copilot" || !due(ctx)) return;
		listening = true;
		const stopListening = pi.on("turn_end", (event, turnCtx) => {
			// Before Pi 0.87 a handler cannot add entries, so this one stays and does nothing.
			if (event.entries === undefined) return undefined;
			stopListening();
			listening = false;
			const anchor = requestFollows(event, turnCtx) ? due(turnCtx) : undefined;
			return anchor && { entries: [...event.entries, { type: "custom_message", ...anchor }] };
		});
	});

	function requestFollows(event: TurnEndEvent, ctx: ExtensionContext): boolean {
		if (event.outcome !== "completed" || ctx.signal?.aborted) return false;
		return resultsNeedReply || event.continue || event.context.pendingMessages.length > 0;
	}
}
