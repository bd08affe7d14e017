import type {
	ExtensionAPI,
	ExtensionContext,
	ToolCallEvent,
	ToolCallEventResult,
} from "@earendil-works/pi-coding-agent";
import { tell } from "@stagefright5/pi-extension-utils/notice";
import type { Client } from "../freshness/client.ts";
import { load } from "../load.ts";
import type { CurrentSettings } from "../settings.ts";
import { findRoot } from "../tokensave/project.ts";
import { ENTRY_TYPE, type GuardEntry, wasBlocked, wasConsulted, wasNoticed } from "./history.ts";
import { scopeOf } from "./scope.ts";
import { readSymbolSearch, type SymbolSearch } from "./search.ts";

interface Served {
	/** As the code spells it, which a search that ignores case need not do. */
	name: string;
	message: string;
}

/** The longest that a search is held up. A lookup waits for no sync, and usually takes a small part of this. */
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

	/** Undefined unless an answer can replace the search, and TokenSave has not been asked yet. The cheap checks come first. */
	async function tryServing(search: SymbolSearch, ctx: ExtensionContext): Promise<Served | undefined> {
		const { cwd } = ctx;
		const followUp = FOLLOW_UPS.find((name) => pi.getActiveTools().includes(name));
		const root = findRoot(cwd);
		if (!followUp || !root || !client.hasBinary()) return undefined;
		const scope = scopeOf(search, cwd, root);
		if (!scope || wasConsulted(ctx.sessionManager.getBranch(), search.name)) return undefined;

		const { findReplacement } = await load(() => import("./lookup.ts"));
		const { formatBlock } = await load(() => import("../answers/block.ts"));
		const signal = AbortSignal.any([session.signal, AbortSignal.timeout(LOOKUP_MS), ctx.signal ?? []].flat());
		const place = { root, cwd };
		const found = await client.readIfQuick(root, (index) => findReplacement(index, place, search, scope), signal);
		const message = found && formatBlock(place, found, followUp);
		return found && message ? { name: found.definitions[0].name, message } : undefined;
	}

	function record(entry: GuardEntry): void {
		pi.appendEntry(ENTRY_TYPE, entry);
	}
}
