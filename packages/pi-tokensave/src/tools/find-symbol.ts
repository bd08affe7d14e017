import type { View } from "../client/freshness.ts";
import { type Found, findDefinitions, findNear, withEnds } from "./definitions.ts";
import { answer, GREP_ALLOWED, listDefinitions } from "./format.ts";
import type { Scope } from "./input.ts";
import { type Definition, isCode, matchesKind, rankOf } from "./names.ts";
import type { Place } from "./paths.ts";

export interface Named {
	name: string;
	scope: Scope;
}

export type Resolved = { kind: "one"; definition: Definition; found: Found } | { kind: "answer"; text: string };

const MAX_LISTED = 20;
const MAX_NEAR = 5;

export async function findSymbol(view: View, place: Place, asked: Named, kind: string | undefined): Promise<string> {
	const found = await findDefinitions(view, asked.name, asked.scope);
	const matches = found.matches.filter((match) => !kind || matchesKind(match.kind, kind));
	if (matches.length === 0) return notFound(view, place, asked, found);
	const lines = await list(view, place, matches, found.complete);
	return answer(lines, matches.some(isCode) ? [] : `No code definition. ${GREP_ALLOWED}`);
}

/** The one definition that a name means, or the answer to give when there is none or there are several. */
export async function resolveSymbol(view: View, place: Place, asked: Named, howToChoose: string): Promise<Resolved> {
	const found = await findDefinitions(view, asked.name, asked.scope);
	const [best] = found.matches;
	if (!best) return { kind: "answer", text: await notFound(view, place, asked, found) };
	const candidates = found.matches.filter((match) => rankOf(match) <= rankOf(best));
	if (candidates.length > 1) {
		const lines = await list(view, place, candidates, found.complete);
		return { kind: "answer", text: answer(`${asked.name} is ambiguous. Choose with ${howToChoose}.`, lines) };
	}
	const [definition = best] = await withEnds(view, [best]);
	return { kind: "one", definition, found };
}

async function list(view: View, place: Place, matches: Definition[], complete: boolean): Promise<string[]> {
	const lines = listDefinitions(place, await withEnds(view, matches.slice(0, MAX_LISTED)));
	if (matches.length <= MAX_LISTED) return lines;
	const total = `${complete ? "" : "at least "}${matches.length}`;
	return [...lines, `… ${MAX_LISTED} of ${total} shown. Narrow with Class.name or a path.`];
}

async function notFound(view: View, place: Place, { name, scope }: Named, { namesakes }: Found): Promise<string> {
	const near = namesakes.length > 0 ? namesakes : await findNear(view, name, scope);
	const lines = listDefinitions(place, await withEnds(view, near.slice(0, MAX_NEAR)));
	const heading =
		namesakes.length > 0 ? `Near matches (same name, other place or kind; ${near.length} in all):` : "Near matches:";
	return answer(`No exact match for ${name}. ${GREP_ALLOWED}`, near.length > 0 ? [heading, ...lines] : []);
}
