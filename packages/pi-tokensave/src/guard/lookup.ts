// Decides whether a search is after a symbol, and gathers the answer that replaces it.

import { posix } from "node:path";
import type { Replacement } from "../answers/block.ts";
import { byPlace, type Definition, enclosingDefinition, isCallable, isType } from "../code/definition.ts";
import { EVERYWHERE, standing } from "../code/definitions.ts";
import { definitionsIn } from "../code/definitions-in-file.ts";
import { findNear } from "../code/missing.ts";
import type { Use } from "../code/uses.ts";
import type { TextMatch } from "../files/project-files.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { isCodeFile } from "../languages.ts";
import { isUnder, type Place, showPath } from "../paths.ts";
import { isNotSource, keeps } from "./filters.ts";
import { findMatches } from "./matches.ts";
import type { SearchScope } from "./scope.ts";
import type { SymbolSearch } from "./search.ts";
import { standsFor } from "./symbol.ts";

const FEW = 5;
/** With more files than this that define a name, an answer would not fit. */
const MAX_DEFINING_FILES = 100;

/** Undefined when the search is not after a symbol in its directories, or when not all of its matches can be given. */
export async function findReplacement(
	index: CodeIndex,
	place: Place,
	search: SymbolSearch,
	scope: SearchScope,
): Promise<Replacement | undefined> {
	const namesakes = await findNamesakes(index, search, scope);
	const [best, ...rest] = soughtAmong(place, search, namesakes);
	const matches = best && (await findMatches(index, search, scope));
	if (!best || !matches) return undefined;
	const { lines, paths, unread } = matches;
	const uses = search.kind === "text" ? await placed(index, lines, best) : undefined;
	return { definitions: [best, ...rest], uses, paths, unread };
}

/** The definitions that a search is after, source before copies. None when it may be after something else. */
export function soughtAmong(place: Place, search: SymbolSearch, definitions: Definition[]): Definition[] {
	const { filters, bare, loose } = search;
	const isSearched = ({ file }: Definition): boolean =>
		file.split("/").every((name, at, names) => keeps(filters, name, at < names.length - 1, false));
	const reached = definitions.filter((one) => one.kind !== "section" && isSearched(one));
	const isCopy = ({ file }: Definition): boolean =>
		posix
			.dirname(showPath(place, file))
			.split("/")
			.some((part) => part !== "." && part !== ".." && isNotSource(part));
	const source = reached.filter((one) => !isCopy(one));
	// A name that only configuration, migrations or generated code define makes it a search of those.
	if (!source[0]) return [];

	// Some field or module is called `status` in any project. Only a few functions or types make such a word a symbol.
	const isWord = bare && (loose ? /^\p{L}(?:\p{Ll}+|\p{Lu}+)$/u : /^\p{Ll}+$/u).test(source[0].name);
	// `rg -i json` is about a topic, even where some class has a method of that name.
	const isSymbol = (one: Definition): boolean =>
		(isCallable(one) || isType(one) || one.kind === "impl") && !(loose && one.owners.length > 0);
	if (isWord && (reached.length > FEW || !reached.every(isSymbol))) return [];
	return [...source, ...reached.filter(isCopy)];
}

/** The definitions of the name in the files where TokenSave has one, best first. */
async function findNamesakes(index: CodeIndex, search: SymbolSearch, scope: SearchScope): Promise<Definition[]> {
	const near = search.loose ? await findNear(index, { name: search.name, scope: EVERYWHERE }, 1) : [];
	const spellings = new Set([search.name, ...near.map(({ name }) => name).filter((name) => standsFor(search, name))]);
	const symbols = await Promise.all([...spellings].map(index.symbolsNamed));
	const files = [...new Set(symbols.flat().map(({ file }) => file))].filter(
		(file) => isCodeFile(file) && scope.directories.some((directory) => isUnder(file, directory)),
	);
	if (files.length > MAX_DEFINING_FILES) return [];
	const isRespelled = ({ name }: Definition): number => Number(name.toLowerCase() !== search.name.toLowerCase());
	return [...(await definitionsIn(index, files)).values()]
		.flat()
		.filter(({ name, isLocal }) => spellings.has(name) && !isLocal)
		.sort((a, b) => standing(a) - standing(b) || isRespelled(a) - isRespelled(b) || byPlace(a, b));
}

/** The lines with the definition around each: the best definition's file first, and documents last. */
async function placed(index: CodeIndex, lines: TextMatch[], best: Definition): Promise<Use[]> {
	const outlines = await definitionsIn(index, [...new Set(lines.map(({ file }) => file))].filter(isCodeFile));
	const lateness = ({ file }: TextMatch): number => (file === best.file ? 0 : isCodeFile(file) ? 1 : 2);
	return lines
		.toSorted((a, b) => lateness(a) - lateness(b) || byPlace(a, b))
		.map((match) => {
			const around = enclosingDefinition(outlines.get(match.file) ?? [], match.line);
			// A definition's first line has its name already.
			const within = around?.line === match.line ? around.owners.at(-1) : around?.name;
			return { ...match, word: best.name, within };
		});
}
