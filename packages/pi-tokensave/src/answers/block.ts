// What the model gets in place of a search that the guard blocked.

import { count } from "@stagefright5/pi-extension-utils/text";
import { type Definition, placeOf } from "../code/definition.ts";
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
	// A definition whose line matches is given once, by its range on that line.
	const unmatched = new Map(definitions.map((one) => [placeOf(one), one]));
	const lines = uses?.map((use) => {
		const defined = unmatched.get(placeOf(use));
		unmatched.delete(placeOf(use));
		return defined ? { ...use, role: "definition" as const, endLine: defined.endLine } : use;
	});
	const matches = lines ? listUses(place, lines, MAX_ANSWER) : paths.map((path) => showPath(place, path));
	const others = [...unmatched.values()].filter((one) => one === best || one.kind !== "impl");
	const more = others.length - MAX_DEFINITIONS;
	const text = [
		"TokenSave answered this search instead.",
		...(matches.length > 0 ? matches : ["Nothing matches."]),
		others.length > 0 ? (lines?.some(({ role }) => role) ? "Also defined at:" : "Defined at:") : "",
		...listDefinitions(place, others.slice(0, MAX_DEFINITIONS)),
		more > 0 ? `… and ${count(more, "more definition")}.` : "",
		unread > 0 ? `Not searched: ${count(unread, "data, hidden or ignored file")}.` : "",
		`For more, call ${followUp} ${JSON.stringify({ name: best.name })}. If you repeat this search, it will run.`,
	]
		.filter(Boolean)
		.join("\n");
	return text.length <= MAX_ANSWER ? text : undefined;
}
