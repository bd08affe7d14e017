import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { readEntry } from "@stagefright5/pi-extension-utils/entries";
import { type Static, Type } from "typebox";
import { looseKey } from "../code/names.ts";
import { type SymbolName, standsFor, wordsIn } from "./symbol.ts";

export const ENTRY_TYPE = "pi-tokensave-guard";
const ENTRY = Type.Object({ action: Type.Enum(["block", "notice"]), name: Type.String() });

/** What the guard stores in the session each time it acts. The model never sees it. */
export type GuardEntry = Static<typeof ENTRY>;

/** Our own tools, and those of TokenSave's MCP server. */
const TOKENSAVE_TOOL = /^(?:mcp__)?tokensave_/;
/** Arguments that narrow or shape an answer: `path: "src/render.ts"` asks nothing about `render`. */
const NOT_A_QUESTION = /path|file|project|^(?:kind|mode|format)$/;

/** Give it the entries of every branch: going back with /tree is no reason to block a search again. */
export function wasBlocked(entries: SessionEntry[], symbol: SymbolName): boolean {
	return pastActions(entries).some((past) => past.action === "block" && standsFor(symbol, past.name));
}

export function wasNoticed(entries: SessionEntry[]): boolean {
	return pastActions(entries).some((past) => past.action === "notice");
}

/** Whether any call to TokenSave has named this symbol, as a whole word in any spelling. A call that failed counts too. */
export function wasConsulted(branch: SessionEntry[], name: string): boolean {
	const key = looseKey(name);
	return branch
		.flatMap(callsIn)
		.filter((call) => TOKENSAVE_TOOL.test(call.name))
		.flatMap((call) => Object.entries(call.arguments ?? {}))
		.filter(([parameter]) => !NOT_A_QUESTION.test(parameter))
		.flatMap(([, value]) => wordsIn(String(value)))
		.some((word) => [word, ...word.split("-")].some((part) => looseKey(part) === key));
}

function pastActions(entries: SessionEntry[]): GuardEntry[] {
	return entries.flatMap((entry) => readEntry(entry, ENTRY_TYPE, ENTRY) ?? []);
}

function callsIn(entry: SessionEntry): { name: string; arguments?: object }[] {
	if (entry.type !== "message") return [];
	const { message } = entry;
	if (message.role === "assistant") return message.content.filter((part) => part.type === "toolCall");
	// A codemode script's calls, which is how MCP tools are reached by default, are recorded only on its result.
	return message.role === "toolResult" ? (message.nestedCalls?.calls ?? []) : [];
}
