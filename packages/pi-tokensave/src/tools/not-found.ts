import type { View } from "../client/freshness.ts";
import { type Found, findNear, withDetails } from "./definitions.ts";
import { answer, clip, GREP_ALLOWED, listDefinitions, listLines, section } from "./format.ts";
import type { Named } from "./input.ts";
import { findMentions, lineKey, wholeWords } from "./mentions.ts";
import { splitName } from "./names.ts";
import { isUnder, type Place } from "./paths.ts";
import { byFile, describeUses, joinUses, tally, uncheckedNote } from "./uses.ts";

const MAX_SHOWN = 5;
const KEYWORD =
	/\b(def|class|function|fn|func|struct|enum|trait|interface|type|namespace|mod|let|const|var|static)[ *]+(mut )?$/;
const METHOD_START = /^((async|static|get|set|public|private|protected) )*[*#]?$/;

/** What to say of a name that the index lacks: where the text seems to define it, or else the nearest names. */
export async function describeMissing(view: View, place: Place, { name, scope }: Named, found: Found): Promise<string> {
	const { leaf } = splitName(name);
	const { matches, unchecked } = await findMentions(view, [leaf]);
	const indexed = found.namesakes.map(({ file, start }) => ({ file, line: start }));
	const known = new Set(indexed.map(lineKey));
	const word = wholeWords([leaf]);
	const skipped = matches
		.filter((match) => isUnder(match.file, scope.path) && !known.has(lineKey(match)) && defines(match.text, word))
		.sort((a, b) => byFile(a.file, b.file));
	const heading = `No exact match for ${name}. ${GREP_ALLOWED}`;
	if (skipped.length === 0) return answer(heading, await describeNear(view, place, { name, scope }, found));
	const uses = joinUses([], matches, [...skipped, ...indexed]);
	return answer(
		heading,
		`Text that looks like a definition of ${leaf} (${skipped.length}):`,
		listLines(place, skipped.slice(0, MAX_SHOWN), ({ line, text }) => `${line} ${clip(text, 100)}`),
		section(place, `Uses (${tally(uses)})`, uses, describeUses, 700),
		uncheckedNote(unchecked),
		found.namesakes.length > 0 ? await describeNear(view, place, { name, scope }, found) : [],
	);
}

/** Whether a trimmed line declares the word: after a keyword, or as a method with a body. */
export function defines(text: string, word: RegExp): boolean {
	const match = word.exec(text);
	if (!match) return false;
	const before = text.slice(Math.max(0, match.index - 60), match.index);
	const after = text.slice(match.index + match[0].length);
	return KEYWORD.test(before) || (METHOD_START.test(before) && /^\([^()]*\)(: [^=]+)? \{$/.test(after));
}

async function describeNear(view: View, place: Place, { name, scope }: Named, { namesakes }: Found): Promise<string[]> {
	const near = namesakes.length > 0 ? namesakes : await findNear(view, name, scope);
	if (near.length === 0) return [];
	const heading = namesakes.length > 0 ? "Near matches (same name, other place or kind):" : "Near matches:";
	return [heading, ...listDefinitions(place, await withDetails(view, near.slice(0, MAX_SHOWN)))];
}
