import { extname } from "node:path";
import { isNotSource } from "./filters.ts";
import type { SymbolSearch } from "./search.ts";
import { standsFor, wordsIn } from "./symbol.ts";

/** An answer lists `file:lines signature`, or `file:` and then an indented line for each of several definitions. */
const FILE_WITH_DEFINITIONS = /^(\S.*?):(\d+(?:-\d+)? .*|(?:\n \d+(?:-\d+)? .*)+)/gm;
const LIST_IS_CUT = /^… and more definitions/m;

export interface Served {
	/** As the code spells it, which a search that ignores case need not do. */
	name: string;
	/** What the model gets in place of its search. */
	message: string;
}

interface Listed {
	path: string;
	signature: string;
}

/** Undefined when the answer is not what the search was after. */
export function serve(search: SymbolSearch, answer: string, followUp: string): Served | undefined {
	const { extensions } = search;
	const reached = definitionsIn(answer).filter(
		({ path }) => extensions.length === 0 || extensions.includes(extname(path).slice(1)),
	);
	const isCut = LIST_IS_CUT.test(answer);
	// A name that only configuration, migrations or generated code define makes it a search of those.
	const inSource = reached.find(({ path }) => !path.split("/").some((part) => part !== ".." && isNotSource(part)));
	const best = inSource ?? (isCut ? reached[0] : undefined);
	if (!best) return undefined;
	const name = spelling(search, best);

	// Some field or module is called `status` in any project. Only a few functions or types make such a word a symbol.
	const isWord = search.bare && (search.loose ? /^\p{L}(?:\p{Ll}+|\p{Lu}+)$/u : /^\p{Ll}+$/u).test(name);
	if (isWord && (isCut || !reached.every((one) => isFunctionOrType(search, one)))) return undefined;

	const more = `For more, call ${followUp} ${JSON.stringify({ name, path: inSource?.path })}.`;
	return {
		name,
		message: `TokenSave answered this search for ${name} instead.\n${answer}\n${more} The same search will now be allowed.`,
	};
}

function definitionsIn(answer: string): Listed[] {
	return [...answer.matchAll(FILE_WITH_DEFINITIONS)].flatMap(([, path = "", lines = ""]) =>
		lines
			.trim()
			.split("\n")
			.map((signature) => ({ path, signature })),
	);
}

function spelling(search: SymbolSearch, { signature }: Listed): string {
	return wordsIn(signature).find((word) => standsFor(search, word)) ?? search.name;
}

function isFunctionOrType(search: SymbolSearch, definition: Listed): boolean {
	// `rg -i json` is about a topic, even where some class has a method of that name.
	if (search.loose && / in \S+$/.test(definition.signature)) return false;
	const name = spelling(search, definition);
	const declared = String.raw`\b(?:class|def|function|struct|enum|trait|interface|type) ${name}`;
	return new RegExp(`${declared}|${name}[(<]|=>`).test(definition.signature);
}
