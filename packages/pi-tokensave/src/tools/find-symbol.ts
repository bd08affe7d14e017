import { formatLocated, type Located } from "../answers/definitions.ts";
import { isOfKind } from "../code/definition.ts";
import { lookUp, type Named, preparedForNames } from "../code/definitions.ts";
import { describeMissing } from "../code/missing.ts";
import type { CodeIndex, Reader } from "../freshness/code-index.ts";
import type { Place } from "../paths.ts";
import { readNames, readPlace, splitAtSpaces } from "./input.ts";
import { scopeOf } from "./places.ts";

interface Input {
	name: string;
	kind?: string;
	path?: string;
}

export function prepare({ name, kind, path }: Input, place: Place): Reader<string> {
	const [typed, target] = [readNames("name", name), readPlace(place, "path", path)];
	return async (index) => {
		const scope = scopeOf(index, place, target);
		const names = await splitAtSpaces(index, typed);
		const prepared = await preparedForNames(index, names);
		return formatLocated(place, await Promise.all(names.map((one) => locate(prepared, { name: one, scope }, kind))));
	};
}

async function locate(index: CodeIndex, asked: Named, kind: string | undefined): Promise<Located> {
	const lookup = await lookUp(index, asked);
	const definitions = lookup.matches.filter((match) => !kind?.trim() || isOfKind(match, kind));
	return definitions.length > 0 ? { name: asked.name, definitions } : describeMissing(index, asked, lookup);
}
