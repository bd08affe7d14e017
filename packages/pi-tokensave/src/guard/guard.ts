import type { ExtensionAPI, ExtensionContext, ToolCallEventResult } from "@earendil-works/pi-coding-agent";
import { tell } from "@stagefright5/pi-extension-utils/notice";
import type { Client } from "../freshness/client.ts";
import { load } from "../load.ts";
import type { CurrentSettings } from "../settings.ts";
import { findRoot } from "../tokensave/project.ts";
import type { Candidate } from "./candidate.ts";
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

export interface Services {
	pi: ExtensionAPI;
	client: Client;
	currentSettings: CurrentSettings;
	/** Aborted when the session ends. */
	session: AbortSignal;
}

/** Answers a search for a symbol from the index, or only says that it could have, as the mode has it. */
export async function guard(
	services: Services,
	candidate: Candidate,
	ctx: ExtensionContext,
): Promise<ToolCallEventResult | undefined> {
	const search = readSymbolSearch(candidate);
	if (!search) return undefined;
	const mode = services.currentSettings(ctx)?.mode;
	if (mode === "prefer") notice(services, search, ctx).catch(() => {});
	if (mode !== "enforce" || wasBlocked(ctx.sessionManager.getEntries(), search)) return undefined;

	const served = await tryServing(services, search, ctx);
	if (!served) return undefined;
	record(services, { action: "block", name: served.name });
	return { block: true, reason: served.message };
}

/** Runs beside the search, which does not wait for it. */
async function notice(services: Services, search: SymbolSearch, ctx: ExtensionContext): Promise<void> {
	const isDue = (): boolean => ctx.hasUI && !wasNoticed(ctx.sessionManager.getEntries());
	if (!isDue() || !(await tryServing(services, search, ctx)) || !isDue()) return;
	record(services, { action: "notice", name: search.name });
	tell(ctx, `TokenSave could have answered the search for ${search.name}. See /tokensave-mode.`);
}

/** Undefined unless an answer can replace the search, and TokenSave has not been asked yet. The cheap checks come first. */
async function tryServing(
	{ pi, client, session }: Services,
	search: SymbolSearch,
	ctx: ExtensionContext,
): Promise<Served | undefined> {
	const { cwd } = ctx;
	const followUp = FOLLOW_UPS.find((name) => pi.getActiveTools().includes(name));
	const root = findRoot(cwd);
	if (!followUp || !root || !client.hasBinary()) return undefined;
	const scope = scopeOf(search, cwd, root);
	if (!scope || wasConsulted(ctx.sessionManager.getBranch(), search.name)) return undefined;

	const { findReplacement } = await load(() => import("./lookup.ts"));
	const { formatBlock } = await load(() => import("../answers/block.ts"));
	const signal = AbortSignal.any([session, AbortSignal.timeout(LOOKUP_MS), ctx.signal ?? []].flat());
	const place = { root, cwd };
	const found = await client.readIfQuick(root, (index) => findReplacement(index, place, search, scope), signal);
	const message = found && formatBlock(place, found, followUp);
	return found && message ? { name: found.definitions[0].name, message } : undefined;
}

function record({ pi }: Services, entry: GuardEntry): void {
	pi.appendEntry(ENTRY_TYPE, entry);
}
