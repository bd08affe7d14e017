import { extname } from "node:path";
import type { SymbolSearch } from "./search.ts";
import { standsFor, wordsIn } from "./symbol.ts";

/** An answer starts with `file:lines signature`, which breaks after the colon when the file has several definitions. */
const FIRST_DEFINITION = /^(?<path>.+?):(?:\n )?\d+(?:-\d+)? (?<signature>.*)/;

export interface Served {
	/** As the code spells it, which a search that ignores case need not do. */
	name: string;
	/** What the model gets in place of its search. */
	message: string;
}

/** Undefined when the search, kept to other file types, would not have reached the definition. */
export function serve(search: SymbolSearch, answer: string, followUp: string): Served | undefined {
	const { path, signature = "" } = FIRST_DEFINITION.exec(answer)?.groups ?? {};
	if (!path || (search.extensions.length > 0 && !search.extensions.includes(extname(path).slice(1)))) return undefined;
	const name = wordsIn(signature).find((word) => standsFor(search, word)) ?? search.name;
	const more = `For more, call ${followUp} ${JSON.stringify({ name, path })}.`;
	return {
		name,
		message: `Not run: TokenSave has the answer.\n${answer}\n${more} The same search will now be allowed.`,
	};
}
