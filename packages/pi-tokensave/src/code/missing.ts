// Gathers what may help when a name has no definition.

import type { TextMatch, TextMatches } from "../files/project-files.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { isTestFile } from "../languages.ts";
import { isUnder } from "../paths.ts";
import type { Definition } from "./definition.ts";
import { type Lookup, type Named, standing } from "./definitions.ts";
import { definitionsIn } from "./definitions-in-file.ts";
import { nearTerms, parseName, similarity } from "./names.ts";

export interface Missing {
	name: string;
	/** Definitions of the bare name that the qualifiers, the path or the kind ruled out, the likeliest first. */
	elsewhere: Definition[];
	/** Definitions with a similar name, the closest first. */
	near: Definition[];
	/** Lines that have the name, if nothing defines it. They show where it is imported from, or set. */
	mentions: TextMatch[];
	hidden: TextMatches["hidden"];
	/** Source files that were not searched. */
	skipped: TextMatches["skipped"];
}

const NEAR_ENOUGH = 0.55;
/** A word that the code does use is no slip, so only a name that differs little is worth a mention. */
const NEARLY_THE_SAME = 0.9;
/** How much less alike than the closest name another may be. */
const SPREAD = 0.15;
const MAX_NEAR = 5;
const SEARCH_LIMIT = 500;

export async function describeMissing(index: CodeIndex, asked: Named, lookup: Lookup): Promise<Missing> {
	const { name } = asked;
	const { skipped } = lookup.mentions;
	const { leaf, qualifiers } = parseName(name);
	if (lookup.namesakes.length > 0) {
		const elsewhere = byOwner(lookup.namesakes, qualifiers.at(-1));
		return { name, elsewhere, near: [], mentions: [], hidden: lookup.mentions.hidden, skipped };
	}
	// The lookup searched only the languages that have a row.
	const { matches, hidden } = await index.files.findText({ words: [leaf], wholeWord: true });
	const inCode = new Set(lookup.mentions.matches.map(({ file }) => file));
	const doubt = ({ file }: TextMatch): number => (inCode.has(file) ? Number(isTestFile(file)) : 2);
	const mentions = matches.toSorted((a, b) => doubt(a) - doubt(b));
	const near = await findNear(index, asked, inCode.size > 0 ? NEARLY_THE_SAME : NEAR_ENOUGH);
	return { name, elsewhere: [], near, mentions, hidden, skipped };
}

/** Definitions with a name like the one asked for, the closest first. */
export async function findNear(index: CodeIndex, { name, scope }: Named, least = NEAR_ENOUGH): Promise<Definition[]> {
	const { leaf } = parseName(name);
	const results = await Promise.all([leaf, nearTerms(leaf)].map((words) => index.searchSymbols(words, SEARCH_LIMIT)));
	const likeness = (one: { name: string }): number => similarity(one.name, leaf);
	const closest = results
		.flat()
		.filter((symbol) => isUnder(symbol.file, scope.path) && likeness(symbol) >= least)
		.sort((a, b) => likeness(b) - likeness(a) || Number(isTestFile(a.file)) - Number(isTestFile(b.file)));
	const files = [...new Set(closest.map(({ file }) => file))].slice(0, MAX_NEAR);
	const enough = Math.max(least, likeness(closest[0] ?? { name: leaf }) - SPREAD);
	return [...(await definitionsIn(index, files)).values()]
		.flat()
		.filter((one) => one.kind !== "section" && likeness(one) >= enough)
		.sort((a, b) => likeness(b) - likeness(a) || standing(a) - standing(b));
}

/** `ModelForm.save` is often inherited from a class named much like it, such as `BaseModelForm`. */
function byOwner(namesakes: Definition[], owner: string | undefined): Definition[] {
	if (owner === undefined) return namesakes;
	const likeness = ({ owners }: Definition): number => similarity(owners.at(-1) ?? "", owner);
	return namesakes.toSorted((a, b) => likeness(b) - likeness(a));
}
