// The answer of tokensave_impact for a file.

import { andMore } from "@stagefright5/pi-extension-utils/text";
import type { Dependent, Reach } from "../code/dependents.ts";
import { languageOf } from "../languages.ts";
import { type Place, showPath } from "../paths.ts";
import { firstOf, fit, type Section } from "./budget.ts";
import { describeHidden } from "./literal.ts";
import { showLine } from "./places.ts";

export const NO_TESTS = "No affected test found.";
export const DURING_SYNC = "The index is syncing, so files that use it without an import may be missing.";
const MAX_NAMES = 4;
/** The tests and the possible dependents of a widely used file are most of the project. */
const MAX_DISTANT = 20;

/** `offset` passes over that many entries, counted through all the lists. */
export function formatReach(place: Place, file: string, reach: Reach, offset = 0): string {
	const { dependents, linked, tests, hasGraph, hidden } = reach;
	const show = (path: string): string => showPath(place, path);
	const list = (title: string, lines: string[], start: number, most = Infinity): Section => {
		const skipped = Math.max(offset - start, 0);
		const rest = lines.slice(skipped);
		const whenCut = (shown: number): string =>
			`… ${rest.length - shown} more: tokensave_impact ${JSON.stringify({ file: show(file), offset: start + skipped + shown })}`;
		const items = offset === 0 ? rest.slice(0, most) : rest;
		return { heading: `${title} (${lines.length}):`, ...firstOf(rest.length, items, whenCut) };
	};
	const users = dependents.length + linked.length;
	if (offset > 0 && offset >= users + tests.length) return `The lists for ${show(file)} end before offset ${offset}.`;
	return fit([
		users === 0 ? "No dependent found outside the tests." : "",
		languageOf(file)
			? ""
			: "Imports of this kind of file are not followed. A literal search for its name may find more.",
		list(
			"Dependents",
			dependents.map((one) => showLine(place, one) + namesOf(one)),
			0,
		),
		list("Possible dependents, which call a name that it defines", linked.map(show), dependents.length, MAX_DISTANT),
		tests.length > 0 ? list("Tests", tests.map(show), users, MAX_DISTANT) : NO_TESTS,
		offset === 0 ? describeHidden(hidden, place) : "",
		hasGraph ? "" : DURING_SYNC,
	]);
}

function namesOf({ names }: Dependent): string {
	const more = andMore(names, MAX_NAMES);
	return names.length > 0 ? ` ${names.slice(0, MAX_NAMES).join(", ")}${more}` : "";
}
