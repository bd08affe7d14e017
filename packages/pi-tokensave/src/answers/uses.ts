// Chooses which lines with a name an answer lists, and counts the rest.

import { count } from "@stagefright5/pi-extension-utils/text";
import { sortMentions } from "../code/uses/mentions.ts";
import type { Use, Uses } from "../code/uses.ts";
import type { Place } from "../paths.ts";
import type { Part, Section } from "./budget.ts";
import { describeSkipped } from "./literal.ts";
import { namesakeLines } from "./namesakes.ts";
import { showLinesByFile } from "./places.ts";
import { barePlaces, formatRows, rowsOf, usesIn } from "./use-rows.ts";

/** The arguments of the tokensave_impact call that lists a name's uses. */
export interface ImpactCall {
	name: string;
	file?: string;
	/** How many rows to pass over. The counted lines come after the listed ones. */
	offset?: number;
}

/** A list's place in its answer. */
export interface ListRoom {
	/** The characters that it can count on. */
	share: number;
	/** Whether it is all that the call asked for, so that an offset alone says how to get more. */
	isAlone: boolean;
}

/** Past this many certain uses, an answer may be cut. */
const LONG_LIST = 60;
/** The rows that do not fit are still given by number, if they are this few and take this much of the budget. */
const MAX_BARE_PLACES = 600;
const MAX_BARE_SHARE = 0.7;
/** More comments and docs than this are only counted, even if they write the name as code. A file's equal lines count once. */
const MAX_MENTIONS = 12;
const MAX_EQUAL_MENTIONS = 50;
/** More namesakes than this are only counted. */
const MAX_NAMESAKES = 50;
const MAX_NAMESAKE_OWNERS = 2;
export const IMPLICIT = "It can also be called implicitly, and such calls are not listed.";

export function impactCall({ name, file, offset }: ImpactCall): string {
	return `tokensave_impact ${JSON.stringify({ name, file, offset })}`;
}

/** Every certain and possible use from `call.offset` on, and a count of the other lines that hold the name. */
export function usesParts(place: Place, uses: Uses, call: ImpactCall, { share, isAlone }: ListRoom): Part[] {
	const { name, offset = 0 } = call;
	// A rename leaves the lines with another name as they are, so in a long list they come later.
	const isLong = uses.certain.length > LONG_LIST;
	const { own = [], aliased = [] } = Object.groupBy(uses.certain, (use) => (isLong && use.isAlias ? "aliased" : "own"));
	const { likely, unrelated } = sortMentions(uses);
	const wordings = new Set(likely.map(({ file, text }) => `${file} ${text.trim()}`));
	const listsMentions = wordings.size <= MAX_MENTIONS && likely.length <= MAX_EQUAL_MENTIONS;
	const mentions = listsMentions ? unrelated : uses.mentions;
	const { namesakes } = uses;
	const showsNamesakes = namesakes.length <= MAX_NAMESAKES;
	const listed = [
		...rowsOf(`Uses of ${name}:`, own),
		...rowsOf(`Uses of ${name} under another name:`, aliased),
		...rowsOf(`Possible uses of ${name}:`, uses.possible),
		...rowsOf(
			"Possible uses in comments, docs or strings:",
			listsMentions ? likely.map((use) => ({ ...use, within: undefined })) : [],
		),
	];
	const counted = [...rowsOf(`Namesakes of ${name}:`, namesakes), ...rowsOf(`Mentions of ${name}:`, mentions)];
	// An offset of 0 is the usual answer, even if that lists nothing.
	const firstCounted = Math.max(listed.length, 1);
	const isListing = offset < firstCounted;
	const rows = isListing ? listed.slice(offset) : counted.slice(offset - firstCounted);
	if (rows.length === 0 && offset > 0) return [`The list for ${name} ends before offset ${offset}.`];

	const section: Section = {
		items: formatRows(place, rows, share),
		whenCut(shown) {
			const rest = `… ${usesIn(rows.slice(shown))} more: ${impactCall({ ...call, offset: offset + shown })}`;
			const places = rows.length - shown <= MAX_BARE_PLACES ? barePlaces(place, rows.slice(shown)) : "";
			return places !== "" && places.length <= share * MAX_BARE_SHARE ? `${places}\n${rest} gives their text.` : rest;
		},
	};
	const others = [
		!showsNamesakes && describeNamesakes(uses),
		mentions.length > 0 &&
			(listsMentions
				? `${count(mentions.length, "line")} of prose`
				: count(mentions.length, "comment or doc", "comments or docs")),
	].filter(Boolean);
	const title = listsMentions ? "Unrelated" : "Not listed";
	const listOthers = isAlone ? `Offset ${firstCounted}` : impactCall({ ...call, offset: firstCounted });
	return [
		uses.certain.length + uses.possible.length === 0 && offset === 0 ? `No use of ${name} found.` : "",
		section,
		{
			heading: "Namesakes:",
			items: isListing && showsNamesakes ? namesakeLines(place, namesakes) : [],
			whenCut: () => `… ${listOthers} lists them.`,
			isExtra: true,
		},
		isListing && others.length > 0 ? `${title}: ${others.join(", ")}. ${listOthers} lists them.` : "",
		...(offset === 0 ? gaps(place, uses) : []),
	];
}

/** Naming whose they are shows that they were told apart, which saves the model a call to check them. */
function describeNamesakes({ certain, namesakes }: Uses): string {
	const definedIn = (some: Use[]): string[] =>
		some.flatMap(({ role, within, word }) => (role === "definition" && within ? `${within}.${word}` : []));
	// Another file's class of the same name would read as the one that was asked for.
	const own = new Set(definedIn(certain));
	const names = [...new Set(definedIn(namesakes))].filter((name) => !own.has(name));
	const examples = names.length > 0 ? ` (such as ${names.slice(0, MAX_NAMESAKE_OWNERS).join(", ")})` : "";
	return count(namesakes.length, "namesake") + examples;
}

/** What the search could not show or did not read. */
function gaps(place: Place, { hidden, unlisted, skipped, isImplicit }: Uses): Part[] {
	const files = showLinesByFile(place, hidden);
	return [
		{
			heading: "In hidden files, whose text is not shown:",
			items: files,
			whenCut: (shown) => `… and ${count(files.length - shown, "more file")}. Use rg -nw --hidden for them.`,
			isExtra: true,
		},
		unlisted > 0
			? `The name is too common, so ${count(unlisted, "line")} with it went unchecked. Use rg -nw for them.`
			: "",
		isImplicit ? IMPLICIT : "",
		describeSkipped(skipped, place),
	];
}
