import type {
	ExtensionAPI,
	ExtensionContext,
	ToolCallEvent,
	ToolCallEventResult,
} from "@earendil-works/pi-coding-agent";
import { tell } from "@stagefright5/pi-extension-utils/notice";
import type { Client } from "../client/client.ts";
import { findRoot } from "../client/project.ts";
import type { CurrentSettings } from "../settings.ts";
import { ENTRY_TYPE, type GuardEntry, wasBlocked, wasConsulted, wasNoticed } from "./history.ts";
import { lookUp } from "./lookup.ts";
import { blockMessage } from "./message.ts";
import { searchedDirectories } from "./scope.ts";
import { readSymbolSearch, type SymbolSearch } from "./search.ts";

interface Served {
	/** As the code spells it, which a search that ignores case need not do. */
	name: string;
	message: string;
}

/** Time for a sync after a few edits in a large project. A sync that takes longer goes on, ready for the next search. */
const LOOKUP_MS = 2000;
/** The tools that can say more about a symbol, the better one first. */
const FOLLOW_UPS = ["tokensave_symbol", "tokensave_find_symbol"];

export function registerGuard(pi: ExtensionAPI, client: Client, currentSettings: CurrentSettings): void {
	const session = new AbortController();
	pi.on("session_shutdown", () => session.abort());
	// Pi blocks the tool when a handler throws, and a fault here is no reason to.
	pi.on("tool_call", (event, ctx) => guard(event, ctx).catch(() => undefined));

	async function guard(event: ToolCallEvent, ctx: ExtensionContext): Promise<ToolCallEventResult | undefined> {
		// Blocking a call inside a codemode script would end the script.
		if (event.parentToolCallId) return undefined;
		const search = await readSymbolSearch(event.toolName, event.input);
		if (!search) return undefined;
		const mode = currentSettings(ctx)?.mode;
		if (mode === "prefer") notice(search, ctx).catch(() => {});
		if (mode !== "enforce" || wasBlocked(ctx.sessionManager.getEntries(), search)) return undefined;

		const served = await tryServing(search, ctx);
		if (!served) return undefined;
		record({ action: "block", name: served.name });
		return { block: true, reason: served.message };
	}

	/** Runs beside the search, which does not wait for it. */
	async function notice(search: SymbolSearch, ctx: ExtensionContext): Promise<void> {
		const isDue = (): boolean => ctx.hasUI && !wasNoticed(ctx.sessionManager.getEntries());
		if (!isDue() || !(await tryServing(search, ctx)) || !isDue()) return;
		record({ action: "notice", name: search.name });
		tell(ctx, `TokenSave could have answered the search for ${search.name}. See /tokensave-mode.`);
	}

	/** Undefined unless TokenSave can serve the search and has not been asked yet. The cheap checks come first. */
	async function tryServing(search: SymbolSearch, ctx: ExtensionContext): Promise<Served | undefined> {
		const { cwd } = ctx;
		const followUp = FOLLOW_UPS.find((name) => pi.getActiveTools().includes(name));
		const root = findRoot(cwd);
		if (!followUp || !root || !client.hasBinary()) return undefined;
		const within = searchedDirectories(search, cwd, root);
		if (!within || wasConsulted(ctx.sessionManager.getBranch(), search.name)) return undefined;

		const signal = AbortSignal.any([session.signal, AbortSignal.timeout(LOOKUP_MS), ctx.signal ?? []].flat());
		const place = { root, cwd };
		const lookup = await client.readIfQuick(root, (view) => lookUp(view, place, search, within), signal);
		return lookup && { name: lookup.best.name, message: blockMessage(place, lookup, followUp) };
	}

	function record(entry: GuardEntry): void {
		pi.appendEntry(ENTRY_TYPE, entry);
	}
}
