import type { Client } from "../client/client.ts";
import type { View } from "../client/freshness.ts";
import { findDefinitions, findNear, withDetails } from "./definitions.ts";
import { answer, listDefinitions, section } from "./format.ts";
import { EVERYWHERE, locate } from "./input.ts";
import { type Definition, isCode, looseKey } from "./names.ts";
import { isUnder } from "./paths.ts";
import { describeUses, findUses, NO_USES, tally, uncheckedNote } from "./uses.ts";

export interface Lookup {
	root: string;
	cwd: string;
	name: string;
	/** Ignore case, `_` and `-`. */
	loose?: boolean;
	/** Absolute directories in the project. */
	within: string[];
	signal?: AbortSignal;
}

const MAX_DEFINITIONS = 5;

/** Where a name is defined and used, or undefined when no code under `within` defines it. Rejects on any fault. */
export async function lookupDefinition(client: Client, lookup: Lookup): Promise<string | undefined> {
	const scopes = lookup.within.map((directory) => locate(lookup, directory));
	const isWithin = ({ file }: { file: string }): boolean => scopes.some((scope) => isUnder(file, scope));

	async function describe(view: View): Promise<string | undefined> {
		const namesakes = await findNamesakes(view, lookup);
		const matches = namesakes.filter((match) => isCode(match) && isWithin(match));
		if (!matches[0]) return undefined;
		const [shown, { uses, unchecked }] = await Promise.all([
			withDetails(view, matches.slice(0, MAX_DEFINITIONS)),
			findUses(view, matches[0], namesakes),
		]);
		const heading = `Uses${lookup.loose ? ` of ${matches[0].name}` : ""} (${tally(uses)})`;
		return answer(
			listDefinitions(lookup, shown),
			matches.length > shown.length ? "… and more definitions." : [],
			uses.length + unchecked === 0 ? NO_USES : section(lookup, heading, uses, describeUses, 700),
			uncheckedNote(unchecked),
		);
	}

	return client.read(lookup.root, describe, lookup.signal);
}

async function findNamesakes(view: View, { name, loose }: Lookup): Promise<Definition[]> {
	const { matches } = await findDefinitions(view, name, EVERYWHERE);
	if (!loose) return matches;
	const near = await findNear(view, name, EVERYWHERE);
	return [...matches, ...near.filter((other) => other.name !== name && looseKey(other.name) === looseKey(name))];
}
