import type { View } from "../client/freshness.ts";
import { type Found, findDefinitions, withDetails } from "./definitions.ts";
import { answer, listDefinitions } from "./format.ts";
import type { Named } from "./input.ts";
import { type Definition, isCode, RANK, rankOf, splitName } from "./names.ts";
import { describeMissing } from "./not-found.ts";
import type { Place } from "./paths.ts";
import { findSkipped, isPublic, listSkipped, type Skipped } from "./skipped.ts";

export type Resolved = { kind: "one"; definition: Definition; found: Found } | { kind: "answer"; text: string };

const MAX_LISTED = 20;

/** The one definition that a name means, or the answer to give when there is none or there are several. */
export async function resolveSymbol(view: View, place: Place, asked: Named, howToChoose: string): Promise<Resolved> {
	const found = await findDefinitions(view, asked.name, asked.scope);
	const [best] = found.matches;
	if (!best || !isCode(best)) return { kind: "answer", text: await describeMissing(view, place, asked, found) };
	const candidates = found.matches.filter((match) => rankOf(match) <= rankOf(best));
	const hidden = await findHidden(view, asked, found);
	if (candidates.length > 1 || outranks(hidden, candidates)) {
		const lines = await list(view, place, candidates, hidden, found.complete);
		return { kind: "answer", text: answer(`${asked.name} is ambiguous. Choose with ${howToChoose}.`, lines) };
	}
	const [definition = best] = await withDetails(view, [best]);
	return { kind: "one", definition, found };
}

/**
 * Definitions that the index skips although it has a namesake. The text search is spent only where that is common: a
 * field or a module named like a function, and Rust, where a macro often wraps the real one and leaves a mock in view.
 */
async function findHidden(view: View, asked: Named, { matches, namesakes }: Found): Promise<Skipped[]> {
	const hasMajor = matches.some((match) => rankOf(match) === RANK.major);
	// A line of text does not say whose method it is.
	if (hasMajor && (!matches.some(isRust) || splitName(asked.name).qualifiers.length > 0)) return [];
	const { skipped } = await findSkipped(view, asked, namesakes);
	return skipped.filter((line) => line.declares === "definition" && (!hasMajor || isRust(line)));
}

/** Whether the caller more likely means a hidden definition: the index has no function or type, or no public one. */
function outranks(hidden: Skipped[], indexed: Definition[]): boolean {
	const major = indexed.filter((match) => rankOf(match) === RANK.major);
	if (major.length === 0) return hidden.length > 0;
	return hidden.some(isPublic) && !major.some(({ file, signature }) => isPublic({ file, text: signature }));
}

async function list(
	view: View,
	place: Place,
	matches: Definition[],
	hidden: Skipped[],
	complete: boolean,
): Promise<string[]> {
	const lines = listDefinitions(place, await withDetails(view, matches.slice(0, MAX_LISTED)));
	const total = `${complete ? "" : "at least "}${matches.length}`;
	if (matches.length > MAX_LISTED) lines.push(`… ${MAX_LISTED} of ${total} shown. Narrow with Class.name or a path.`);
	if (hidden.length === 0) return lines;
	const text = listSkipped(place, hidden);
	return outranks(hidden, matches) ? [...text, "In the index:", ...lines] : [...lines, ...text];
}

function isRust({ file }: { file: string }): boolean {
	return file.endsWith(".rs");
}
