import { extname } from "node:path";
import { isNotSource } from "./filters.ts";
import type { SymbolSearch } from "./search.ts";
import { standsFor, wordsIn } from "./symbol.ts";

/** An answer lists `file:lines signature`, with a break after the colon when the file has several definitions. */
const DEFINITION = /^(\S.*?):(?:\n )?\d+(?:-\d+)? (.*)/gm;

export interface Served {
	/** As the code spells it, which a search that ignores case need not do. */
	name: string;
	/** What the model gets in place of its search. */
	message: string;
}

/** Undefined when the search, kept to other file types, would not have reached a definition. */
export function serve(search: SymbolSearch, answer: string, followUp: string): Served | undefined {
	const reached = Array.from(answer.matchAll(DEFINITION), ([, path = "", signature = ""]) => ({
		path,
		signature,
	})).filter(({ path }) => search.extensions.length === 0 || search.extensions.includes(extname(path).slice(1)));
	// A copy in a migration or in generated code is seldom the one that is meant.
	const best = reached.find(({ path }) => !path.split("/").some(isNotSource)) ?? reached[0];
	if (!best) return undefined;
	const { path, signature } = best;
	const name = wordsIn(signature).find((word) => standsFor(search, word)) ?? search.name;
	const more = `For more, call ${followUp} ${JSON.stringify({ name, path })}.`;
	return {
		name,
		message: `Not run: TokenSave has the answer.\n${answer}\n${more} The same search will now be allowed.`,
	};
}
