import { count } from "@stagefright5/pi-extension-utils/text";
import { listingOf, type Result } from "../pi/results.ts";
import type { Outcome } from "./tool.ts";

export function occurrences(text: string, needle: string): number {
	if (needle === "") return 0;
	let found = 0;
	for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + needle.length)) found++;
	return found;
}

export function lineCount(text: string): number {
	return occurrences(text, "\n") + (text === "" || text.endsWith("\n") ? 0 : 1);
}

export function succeeded(fact: string): Outcome {
	return { verdict: "ok", facts: [fact] };
}

/** The outcome of a tool that lists one name a line. */
export function namesListed(result: Result, words: { none: string; one: string; many: string }): Outcome | undefined {
	const listing = result.isError ? undefined : listingOf(result);
	if (!listing) return undefined;
	const { lines, isCut } = listing;
	if (lines.length === 0) return { verdict: "answer", facts: [words.none] };
	// A lone line with spaces in it may be a message rather than a name.
	if (lines.length === 1 && lines[0]?.includes(" ")) return undefined;
	return succeeded(isCut ? `${lines.length}+ ${words.many}` : count(lines.length, words.one, words.many));
}
