// Says briefly where a name is used, for an answer that is about its source.

import { andMore } from "@stagefright5/pi-extension-utils/text";
import type { Definition } from "../code/definition.ts";
import type { Use, Uses } from "../code/uses.ts";
import { isTestFile } from "../languages.ts";
import { type Place, showPath } from "../paths.ts";
import type { Section } from "./budget.ts";
import { lineNumbers } from "./places.ts";
import { IMPLICIT, type ImpactCall, impactCall } from "./uses.ts";

const SHORT_LIST = 600;
const MAX_USERS = 4;

/** The places of the uses, without their text. */
export function shortUses(place: Place, uses: Uses, call: ImpactCall): Section {
	const [certain, possible] = [uses.certain.filter(isUse), uses.possible.filter(isUse)];
	const linesOf = (some: Use[], mark: string): string[] =>
		[...Map.groupBy(some, ({ file }) => file)].map(([file, inFile]) => {
			const groups = [...Map.groupBy(inFile, ({ within }) => within)];
			const places = groups.map(([within, group]) => `${within ? `${within} ` : ""}${lineNumbers(group)}`);
			return `${showPath(place, file)}${mark}: ${places.join("; ")}`;
		});
	const lines = [...linesOf(certain, ""), ...linesOf(possible, " (possible)")];
	let left = SHORT_LIST;
	const shown = lines.filter((line) => {
		left -= line.length + 1;
		return left >= 0;
	});
	const whenCut = (): string => `… All uses: ${impactCall(call)}`;
	const total = `${certain.length}${possible.length > 0 ? `, and ${possible.length} possible` : ""}`;
	if (lines.length === 0)
		return { items: [uses.isImplicit ? IMPLICIT : `No use of ${call.name} found.`], whenCut, isExtra: true };
	return {
		heading: `Uses (${total}; tokensave_impact gives their text):`,
		items: [...shown, shown.length < lines.length ? whenCut() : "", uses.isImplicit ? IMPLICIT : ""].filter(Boolean),
		whenCut,
		isExtra: true,
	};
}

/** The definitions outside the tests that surely use it, but for those whose source the answer has. */
export function otherUsers({ certain }: Uses, shown: Definition[]): string {
	const isShown = ({ file, line }: Use): boolean =>
		shown.some((one) => one.file === file && one.firstLine <= line && line <= one.endLine);
	const others = certain.filter((use) => isUse(use) && !isTestFile(use.file) && !isShown(use));
	const names = [...new Set(others.flatMap(({ within }) => within ?? []))];
	return names.length > 0
		? `Its users include ${names.slice(0, MAX_USERS).join(", ")}${andMore(names, MAX_USERS)}.`
		: "";
}

function isUse({ role }: Use): boolean {
	return role === undefined;
}
