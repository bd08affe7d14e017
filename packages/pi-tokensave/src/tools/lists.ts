/** The lists that `tokensave_symbol` gives after the source, so that one call can hold all that the model needs next. */
import type { Part } from "../answers/budget.ts";
import { impactParts, saidOnce } from "../answers/impact.ts";
import { literalParts } from "../answers/literal.ts";
import { findImpact, type Impact } from "../code/impact.ts";
import { findLiteral } from "../code/literal.ts";
import type { Missing } from "../code/missing.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import type { Place } from "../paths.ts";
import { withoutLines } from "./input.ts";
import { EVERYWHERE, type GivenScope, outermost } from "./places.ts";
import { outOfReach } from "./question.ts";

export interface Lists {
	/** The names whose uses are wanted. */
	uses: string[];
	/** The exact text to find. */
	text: string | undefined;
}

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
	const impacts = (await Promise.all(uses.map((name) => findImpacts(index, name, scopes)))).flat();
	const matches =
		text === undefined ? [] : await Promise.all(wholeFiles(scopes).map((one) => textParts(index, place, text, one)));
	return [
		...saidOnce(impacts.flatMap(({ impact, file }) => impactParts(place, impact, { file }, { share, isAlone: false }))),
		...matches.flat(),
	];
}

/** A path picks among a name's definitions. If it holds none, it was given for the rest of the call. */
async function findImpacts(
	index: CodeIndex,
	name: string,
	scopes: GivenScope[],
): Promise<{ impact: Impact | Missing; file?: string }[]> {
	const paths = scopes.filter((scope) => scope !== EVERYWHERE);
	const inEach = await Promise.all(
		paths.map(async (scope) => ({ impact: await findImpact(index, { name, scope }), file: scope.given })),
	);
	const defined = inEach.filter(({ impact }) => "uses" in impact && impact.definitions.length > 0);
	return defined.length > 0 ? defined : [{ impact: await findImpact(index, { name, scope: EVERYWHERE }) }];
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
	return [heading, ...literalParts(await findLiteral(index, text, path), { query: text, path: given }, place)];
}
