// What the model gets in place of a search that the guard blocked.

import { count } from "@stagefright5/pi-extension-utils/text";
import type { Definition } from "../code/definition.ts";
import type { Use } from "../code/uses.ts";
import { type Place, showPath } from "../paths.ts";
import { MAX_ANSWER } from "./budget.ts";
import { listDefinitions } from "./definitions.ts";
import { listUses } from "./use-rows.ts";

export interface Replacement {
	/** The best first. */
	definitions: [Definition, ...Definition[]];
	/** Every matching line. Undefined for a search of file names. */
	uses: Use[] | undefined;
	/** What a search of file names matches. */
	paths: string[];
	/** How many data, hidden or ignored files without code the search would also have read. */
	unread: number;
}

const MAX_DEFINITIONS = 5;

/** Undefined if it does not fit whole, since a cut answer does not replace a search. */
export function formatBlock(place: Place, found: Replacement, followUp: string): string | undefined {
	const { definitions, uses, paths, unread } = found;
	const [best] = definitions;
	const call = JSON.stringify({ name: best.name, path: showPath(place, best.file) });
	const [title, matches] = uses
		? ["Matching lines", listUses(place, uses, MAX_ANSWER)]
		: ["Matching file names", paths.map((path) => showPath(place, path))];
	const more = definitions.length - MAX_DEFINITIONS;
	const text = [
		`TokenSave answered this search for ${best.name} instead.`,
		...listDefinitions(place, definitions.slice(0, MAX_DEFINITIONS)),
		more > 0 ? `… and ${count(more, "more definition")}.` : "",
		matches.length > 0 ? `${title} (${matches.length}):` : `${title}: none.`,
		...matches,
		unread > 0 ? `Not searched: ${count(unread, "data, hidden or ignored file")}.` : "",
		`For more, call ${followUp} ${call}. The same search will now be allowed.`,
	]
		.filter(Boolean)
		.join("\n");
	return text.length <= MAX_ANSWER ? text : undefined;
}
