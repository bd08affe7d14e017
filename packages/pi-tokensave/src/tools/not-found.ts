import type { View } from "../client/freshness.ts";
import type { Place } from "../paths.ts";
import { type Found, findNear, withDetails } from "./definitions.ts";
import { answer, GREP_ALLOWED, listDefinitions, section } from "./format.ts";
import type { Named } from "./input.ts";
import { type Definition, similarity, splitName } from "./names.ts";
import { findSkipped, listSkipped } from "./skipped.ts";
import { describeUses, joinUses, tally, uncheckedNote } from "./uses.ts";

const MAX_NEAR = 5;

/** What to say of a name that the index lacks: where the text seems to define it, or else the nearest names. */
export async function describeMissing(view: View, place: Place, asked: Named, found: Found): Promise<string> {
	const { skipped, mentions, unchecked } = await findSkipped(view, asked, found.namesakes);
	const heading = `No exact match for ${asked.name}. ${GREP_ALLOWED}`;
	if (!skipped[0]) return answer(heading, await describeNear(view, place, asked, found));
	const uses = joinUses([], mentions, skipped, skipped[0].file);
	return answer(
		heading,
		listSkipped(place, skipped),
		section(place, `Uses (${tally(uses)})`, uses, describeUses, 700),
		uncheckedNote(unchecked),
		found.namesakes.length > 0 ? await describeNear(view, place, asked, found) : [],
	);
}

async function describeNear(
	view: View,
	place: Place,
	{ name, scope }: Named,
	{ namesakes, complete }: Found,
): Promise<string[]> {
	const near = namesakes.length > 0 ? byOwner(namesakes, name) : await findNear(view, name, scope);
	if (near.length === 0) return [];
	const which =
		near.length > MAX_NEAR
			? `${MAX_NEAR} of ${near.length}${complete ? "" : "+"} with that name`
			: "same name, other place or kind";
	const heading = namesakes.length > 0 ? `Near matches (${which}):` : "Near matches:";
	return [heading, ...listDefinitions(place, await withDetails(view, near.slice(0, MAX_NEAR)))];
}

/** `ModelForm.save` is often inherited from a class named much like it, such as `BaseModelForm`. */
function byOwner(namesakes: Definition[], name: string): Definition[] {
	const owner = splitName(name).qualifiers.at(-1);
	if (owner === undefined) return namesakes;
	const likeness = ({ owners }: Definition): number => similarity(owners.at(-1) ?? "", owner);
	return namesakes.toSorted((a, b) => likeness(b) - likeness(a));
}
