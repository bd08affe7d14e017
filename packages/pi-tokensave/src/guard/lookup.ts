import { extname } from "node:path";
import type { View } from "../client/freshness.ts";
import { isUnder } from "../files/project-files.ts";
import { type Place, showPath } from "../paths.ts";
import { findDefinitions, findNear, withDetails } from "../tools/definitions.ts";
import { EVERYWHERE, locate } from "../tools/input.ts";
import { type Definition, isCode, RANK, rankOf } from "../tools/names.ts";
import { findUses, type Uses } from "../tools/uses.ts";
import { isNotSource } from "./filters.ts";
import type { SymbolSearch } from "./search.ts";
import { standsFor } from "./symbol.ts";

export interface Lookup extends Uses {
	best: Definition;
	/** The first few definitions, `best` first. */
	shown: Definition[];
	total: number;
}

const FEW = 5;

/** Where a name is defined and used, or undefined when the search is not after a symbol in the directories `within`. */
export async function lookUp(
	view: View,
	place: Place,
	search: SymbolSearch,
	within: string[],
): Promise<Lookup | undefined> {
	const scopes = within.map((directory) => locate(place, directory));
	const namesakes = await findNamesakes(view, search);
	const inScope = namesakes.filter(({ file }) => scopes.some((scope) => isUnder(file, scope)));
	const sought = soughtAmong(place, search, inScope);
	const [best] = sought;
	if (!best) return undefined;
	const [shown, uses] = await Promise.all([withDetails(view, sought.slice(0, FEW)), findUses(view, best, namesakes)]);
	return { best, shown, total: sought.length, ...uses };
}

/** The definitions that a search is after, source before copies. None when it may be after something else. */
export function soughtAmong(place: Place, search: SymbolSearch, definitions: Definition[]): Definition[] {
	const { extensions, bare, loose } = search;
	const reached = definitions.filter(
		(one) => isCode(one) && (extensions.length === 0 || extensions.includes(extname(one.file).slice(1))),
	);
	const isCopy = ({ file }: Definition): boolean =>
		showPath(place, file)
			.split("/")
			.some((part) => !/^\.\.?$/.test(part) && isNotSource(part));
	const source = reached.filter((one) => !isCopy(one));
	// A name that only configuration, migrations or generated code define makes it a search of those.
	if (!source[0]) return [];

	// Some field or module is called `status` in any project. Only a few functions or types make such a word a symbol.
	const isWord = bare && (loose ? /^\p{L}(?:\p{Ll}+|\p{Lu}+)$/u : /^\p{Ll}+$/u).test(source[0].name);
	// `rg -i json` is about a topic, even where some class has a method of that name.
	const isSymbol = (one: Definition): boolean => rankOf(one) === RANK.major && !(loose && one.owners.length > 0);
	if (isWord && (reached.length > FEW || !reached.every(isSymbol))) return [];
	return [...source, ...reached.filter(isCopy)];
}

async function findNamesakes(view: View, search: SymbolSearch): Promise<Definition[]> {
	const [{ matches }, near] = await Promise.all([
		findDefinitions(view, search.name, EVERYWHERE),
		search.loose ? findNear(view, search.name, EVERYWHERE) : [],
	]);
	return [...matches, ...near.filter(({ name }) => name !== search.name && standsFor(search, name))];
}
