/** The lists that `tokensave_symbol` gives after the source, so that one call can hold all that the model needs next. */
import type { Part } from "../answers/budget.ts";
import { impactParts, saidOnce } from "../answers/impact.ts";
import { literalParts } from "../answers/literal.ts";
import { EVERYWHERE, findDefinitions, isInScope, scopesWith, standing } from "../code/definitions.ts";
import { findImpact } from "../code/impact.ts";
import { findLiteral } from "../code/literal.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import type { Place } from "../paths.ts";
import { withoutLines } from "./input.ts";
import { type GivenScope, isPlace, notAName, outermost } from "./places.ts";
import { outOfReach } from "./question.ts";

interface Lists {
	/** The names whose uses are wanted. */
	uses: string[];
	/** The exact text to find. */
	text: string | undefined;
}

/** The call is about code, and its room would otherwise fill up with the likes of a test's expected output. */
const MAX_LINES_OUTSIDE_CODE = 30;

export function countLists({ uses, text }: Lists, scopes: GivenScope[]): number {
	return uses.length + (text === undefined ? 0 : wholeFiles(scopes).length);
}

/** `share` is the room that each list can count on. */
export async function listParts(
	index: CodeIndex,
	place: Place,
	{ uses, text }: Lists,
	scopes: GivenScope[],
	share: number,
): Promise<Part[]> {
	const ofUses = await Promise.all(uses.map((name) => usesOf(index, place, name, scopes, share)));
	const ofText =
		text === undefined ? [] : await Promise.all(wholeFiles(scopes).map((one) => textParts(index, place, text, one)));
	return [...saidOnce(ofUses.flat()), ...ofText.flat()];
}

/** A path picks among a name's definitions. If it holds none, it was given for the rest of the call. */
async function usesOf(
	index: CodeIndex,
	place: Place,
	name: string,
	scopes: GivenScope[],
	share: number,
): Promise<Part[]> {
	if (isPlace(index, place, name)) return [notAName(name)];
	const room = { share, isAlone: false };
	const paths = scopes.filter(({ path }) => path !== "");
	const parts: Part[] = [];
	for (const scope of await scopesWith(index, name, paths)) {
		const impact = await findImpact(index, { name, scope });
		const [picked] = "uses" in impact ? impact.definitions : [];
		if (!picked) continue;
		// The model may have given the path for its text, and would take one definition's uses for all.
		const all = await findDefinitions(index, { name, scope: EVERYWHERE });
		if (all.some((one) => !isInScope(one, scope) && standing(one) <= standing(picked)))
			parts.push(`${name} is defined elsewhere too. This list is for the one in ${scope.given}.`);
		parts.push(...impactParts(place, impact, { file: scope.given }, room));
	}
	return parts.length > 0 ? parts : impactParts(place, await findImpact(index, { name, scope: EVERYWHERE }), {}, room);
}

/** Lines in a path pick a definition. The text is looked for in all of that file. */
function wholeFiles(scopes: GivenScope[]): GivenScope[] {
	return outermost(
		scopes.map(({ path, line, given }) => ({ path, given: given && line !== undefined ? withoutLines(given) : given })),
	);
}

async function textParts(index: CodeIndex, place: Place, text: string, { path, given }: GivenScope): Promise<Part[]> {
	const heading = `Search for the text${given === undefined ? "" : ` in ${given}`}:`;
	const unsearchable = outOfReach(index, path, true);
	if (unsearchable) return [heading, unsearchable];
	const found = await findLiteral(index, text, path);
	return [heading, ...literalParts(found, { query: text, path: given }, place, MAX_LINES_OUTSIDE_CODE)];
}
