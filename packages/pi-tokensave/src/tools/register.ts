import { type ExtensionAPI, type ExtensionContext, parseArgs } from "@earendil-works/pi-coding-agent";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { tell } from "@stagefright5/pi-extension-utils/notice";
import { onSessionStart } from "@stagefright5/pi-extension-utils/session-start";
import type { Client } from "../freshness/client.ts";
import type { PendingEdits } from "../freshness/pending-edits.ts";
import { findRoot } from "../tokensave/project.ts";
import { INDEX_TOOLS } from "./index-tools.ts";
import { selectTools } from "./selection.ts";
import { defineTools } from "./tools.ts";

/** All but `tokensave_status`, which is offered everywhere. */
const INDEX_TOOL_NAMES = INDEX_TOOLS.map(({ name }) => name);
const NO_BINARY =
	"TokenSave binary not found, so the agent cannot use this project's index. /tokensave-status says how to get it.";

/** Registers the six tools, and offers them where there is an index. */
export function registerTools(
	pi: ExtensionAPI,
	client: Client,
	pendingEdits: PendingEdits,
): { activate(ctx: ExtensionContext): void } {
	/** Gives whether the project has an index that cannot be used for want of the binary. */
	function activate({ cwd }: ExtensionContext): { lacksBinary: boolean } {
		const isIndexed = findRoot(cwd) !== undefined;
		const available = isIndexed && client.hasBinary();
		const active = pi.getActiveTools();
		const chosen = [pi.getSettings().defaultTools, toolsOnCommandLine()].flat();
		const wanted = selectTools({
			active,
			ours: INDEX_TOOL_NAMES,
			available,
			chosen: chosen.filter((entry) => typeof entry === "string"),
		});
		if (wanted.length !== active.length) pi.setActiveTools(wanted);
		return { lacksBinary: isIndexed && !available };
	}

	for (const tool of defineTools(client, pendingEdits)) pi.registerTool(tool);
	onSessionStart(pi, (ctx) => {
		if (activate(ctx).lacksBinary) tell(ctx, NO_BINARY, "warning");
	});
	return { activate };
}

/** Whether the model can ask the index anything. */
export function hasIndexTools(pi: ExtensionAPI): boolean {
	return pi.getActiveTools().some((name) => INDEX_TOOL_NAMES.includes(name));
}

/** The entries of `--tools`. Pi does not document its parser. */
function toolsOnCommandLine(): string[] {
	return attempt(() => parseArgs(process.argv.slice(2)).tools) ?? [];
}
