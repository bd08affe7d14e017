// Pi runs the calls of one reply side by side, but a model that edits and then asks means the edited files.

import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

/** For a running call, the ends of the calls before it in its reply that may change files. */
export type PendingEdits = (toolCallId: string) => Promise<void>[];

/** Any other tool may change files, as a script or another extension's tool can. */
const ONLY_READS = /^(?:read|grep|find|ls|tokensave_\w+)$/;

export function followEdits(pi: ExtensionAPI): PendingEdits {
	const running = new Map<string, PromiseWithResolvers<void>>();
	const earlier = new Map<string, Promise<void>[]>();

	pi.on("turn_start", () => {
		running.clear();
		earlier.clear();
	});
	pi.on("tool_execution_start", ({ toolCallId, toolName, parentToolCallId }) => {
		// A script orders its own calls, and a call that waited for its parent would never end.
		if (parentToolCallId) return;
		const ends = [...running.values()].map(({ promise }) => promise);
		earlier.set(toolCallId, ends);
		// Some providers give several calls one id.
		if (!ONLY_READS.test(toolName) && !running.has(toolCallId)) running.set(toolCallId, Promise.withResolvers());
	});
	pi.on("tool_execution_end", ({ toolCallId }) => {
		running.get(toolCallId)?.resolve();
		running.delete(toolCallId);
	});
	return (toolCallId) => earlier.get(toolCallId) ?? [];
}
