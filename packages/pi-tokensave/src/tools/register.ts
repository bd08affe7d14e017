import { type ExtensionAPI, type ExtensionContext, parseArgs } from "@earendil-works/pi-coding-agent";
import type { Client } from "../client/client.ts";
import { findRoot } from "../client/project.ts";
import { indexedPath } from "../paths.ts";
import { selectTools } from "./selection.ts";
import { defineTools, STATUS_TOOL } from "./tools.ts";

export const TOOL_NAMES = [
	STATUS_TOOL,
	"tokensave_context",
	"tokensave_find_symbol",
	"tokensave_search",
	"tokensave_symbol",
	"tokensave_impact",
];

/** Long enough for the edits of one reply to share a sync, and for its start to delay none of them. */
const SYNC_DELAY_MS = 150;

/** Registers the six tools, offers them where there is an index, and syncs it after the agent's edits. */
export function registerTools(pi: ExtensionAPI, client: Client): { activate(ctx: ExtensionContext): void } {
	const session = new AbortController();
	let pendingSync: NodeJS.Timeout | undefined;

	function activate({ cwd }: ExtensionContext): void {
		const active = pi.getActiveTools();
		const chosen = [pi.getSettings().defaultTools, parseArgs(process.argv.slice(2)).tools].flat();
		const wanted = selectTools({
			active,
			ours: TOOL_NAMES.filter((name) => name !== STATUS_TOOL),
			available: findRoot(cwd) !== undefined && client.hasBinary(),
			chosen: chosen.filter((entry) => typeof entry === "string"),
		});
		if (wanted.length !== active.length) pi.setActiveTools(wanted);
	}

	function syncAfterEdit(cwd: string, path: string): void {
		const root = findRoot(cwd);
		if (root === undefined || indexedPath({ root, cwd }, path) === undefined) return;
		clearTimeout(pendingSync);
		// A fault is left for the next question, which meets it too and reports it.
		const sync = (): Promise<void> => client.read(root, async () => {}, session.signal).catch(() => {});
		pendingSync = setTimeout(sync, SYNC_DELAY_MS).unref();
	}

	for (const tool of defineTools(client)) pi.registerTool(tool);
	pi.on("session_start", (_event, ctx) => activate(ctx));
	pi.on("tool_result", ({ toolName, input, isError }, { cwd }) => {
		if ((toolName !== "edit" && toolName !== "write") || isError || typeof input.path !== "string") return;
		if (pi.getActiveTools().some((name) => TOOL_NAMES.includes(name))) syncAfterEdit(cwd, input.path);
	});
	pi.on("session_shutdown", () => session.abort());
	return { activate };
}
