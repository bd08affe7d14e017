import type { View } from "../client/freshness.ts";
import { type Found, findDefinitions, withDetails } from "./definitions.ts";
import { answer, listDefinitions } from "./format.ts";
import type { Named } from "./input.ts";
import { type Definition, isCode, matchesKind, RANK, rankOf } from "./names.ts";
import { describeMissing } from "./not-found.ts";
import type { Place } from "./paths.ts";
import { findSkipped, listSkipped } from "./skipped.ts";

export type Resolved = { kind: "one"; definition: Definition; found: Found } | { kind: "answer"; text: string };

const MAX_LISTED = 20;

export async function findSymbol(view: View, place: Place, asked: Named, kind: string | undefined): Promise<string> {
	const found = await findDefinitions(view, asked.name, asked.scope);
	const matches = found.matches.filter((match) => !kind || matchesKind(match.kind, kind));
	if (matches.length === 0 || !(kind || matches.some(isCode))) return describeMissing(view, place, asked, found);
	const lines = await list(view, place, matches, found.complete);
	if (kind || matches.some((match) => rankOf(match) === RANK.major)) return answer(lines);
	// A field or a module may share its name with a function that the index skips.
	const { skipped } = await findSkipped(view, asked, found.namesakes);
	const definitions = skipped.filter(({ declares }) => declares === "definition");
	return answer(definitions.length > 0 ? [...listSkipped(place, definitions), "In the index:"] : [], lines);
}

/** The one definition that a name means, or the answer to give when there is none or there are several. */
export async function resolveSymbol(view: View, place: Place, asked: Named, howToChoose: string): Promise<Resolved> {
	const found = await findDefinitions(view, asked.name, asked.scope);
	const [best] = found.matches;
	if (!best || !isCode(best)) return { kind: "answer", text: await describeMissing(view, place, asked, found) };
	const candidates = found.matches.filter((match) => rankOf(match) <= rankOf(best));
	if (candidates.length > 1) {
		const lines = await list(view, place, candidates, found.complete);
		return { kind: "answer", text: answer(`${asked.name} is ambiguous. Choose with ${howToChoose}.`, lines) };
	}
	const [definition = best] = await withDetails(view, [best]);
	return { kind: "one", definition, found };
}

async function list(view: View, place: Place, matches: Definition[], complete: boolean): Promise<string[]> {
	const lines = listDefinitions(place, await withDetails(view, matches.slice(0, MAX_LISTED)));
	if (matches.length <= MAX_LISTED) return lines;
	const total = `${complete ? "" : "at least "}${matches.length}`;
	return [...lines, `… ${MAX_LISTED} of ${total} shown. Narrow with Class.name or a path.`];
}
