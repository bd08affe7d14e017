// Lists definitions, one to a line, and says what is known of a name that has none.

import { count } from "@stagefright5/pi-extension-utils/text";
import { type Definition, isValue } from "../code/definition.ts";
import type { Missing } from "../code/missing.ts";
import { parseName } from "../code/names.ts";
import { type Place, showPath } from "../paths.ts";
import { clip, firstOf, fit, type Part, type Section } from "./budget.ts";
import { around, describeSkipped } from "./literal.ts";
import { showLine } from "./places.ts";

/** The definitions of one name, or what was found in their place. */
export type Located = { name: string; definitions: Definition[] } | Missing;

export const MAX_SIGNATURE = 200;
const MAX_VALUE = 100;
const MAX_LISTED = 20;
const MAX_HINTS = 5;

export function formatLocated(place: Place, results: Located[]): string {
	return fit(
		results.flatMap((result) =>
			"definitions" in result ? definitionList(place, result.name, result.definitions) : missingParts(place, result),
		),
	);
}

export function range(start: number, end = start): string {
	return end > start ? `${start}-${end}` : `${start}`;
}

/** `src/queue.ts:10-24`, which `read` and every tool's `path` can take. */
function location(place: Place, { file, firstLine, endLine }: Definition): string {
	return `${showPath(place, file)}:${range(firstLine, endLine)}`;
}

/** ` in Queue`, unless the signature already says so. */
export function inOwner({ owners, signature, kind }: Definition): string {
	const owner = owners.at(-1);
	const isSaid = kind === "impl" || signature.includes(`${owner}::`) || signature.includes(`${owner}.`);
	return owner === undefined || isSaid ? "" : ` in ${owner}`;
}

/** The signature, short enough for a list. */
export function signatureOf(definition: Definition): string {
	const { name, kind, signature } = definition;
	const shown = clip(signature, isValue(definition) ? MAX_VALUE : MAX_SIGNATURE);
	return shown.includes(name) ? shown : `${kind} ${clip(name, MAX_VALUE)}`;
}

/** One line for each definition: its place, its signature and its owner. */
export function listDefinitions(place: Place, definitions: Definition[]): string[] {
	return definitions.map((one) => `${location(place, one)} ${signatureOf(one)}${inOwner(one)}`);
}

/** The best of a name's definitions, and how to reach the others. */
export function definitionList(place: Place, name: string, definitions: Definition[], most = MAX_LISTED): Section {
	const whenCut = (shown: number): string =>
		`… ${shown} of ${count(definitions.length, "definition")} of ${name} shown. Narrow with Class.name or a path.`;
	const items = listDefinitions(place, definitions.slice(0, most));
	return firstOf(definitions.length, items, whenCut);
}

export function missingParts(place: Place, { name, elsewhere, near, mentions, hidden, skipped }: Missing): Part[] {
	const { leaf } = parseName(name);
	const lines = mentions.map((mention) => `${showLine(place, mention)} ${around(mention.text, leaf, MAX_VALUE)}`);
	const isAbsent = elsewhere.length + mentions.length + hidden.length + skipped.length === 0;
	return [
		`No definition of ${name} found${isAbsent ? ", and no source file has that word" : ""}.`,
		hints("Same name, but another class, path or kind", listDefinitions(place, elsewhere)),
		hints("Lines with that word", lines),
		hints(
			"In hidden or ignored files, whose text is not shown",
			hidden.map((match) => showLine(place, match)),
		),
		hints("Similar names", listDefinitions(place, near.slice(0, MAX_HINTS))),
		describeSkipped(skipped, place),
	];
}

function hints(title: string, lines: string[]): Section {
	return {
		heading: lines.length > MAX_HINTS ? `${title} (${MAX_HINTS} of ${lines.length}):` : `${title}:`,
		items: lines.slice(0, MAX_HINTS),
		whenCut: () => "… Ask for this name alone to see more.",
		isExtra: true,
	};
}
