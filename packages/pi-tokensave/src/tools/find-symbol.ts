import { Type } from "typebox";
import type { Located } from "../answers/definitions.ts";
import type { Named } from "../code/definitions.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { load } from "../load.ts";
import { readNames, readPlace } from "./input.ts";
import { scopeOf } from "./places.ts";
import { indexTool } from "./tool.ts";

export const findSymbolTool = indexTool({
	name: "tokensave_find_symbol",
	description: "Only the places and signatures of names",
	parameters: Type.Object({
		name: Type.String(),
		kind: Type.Optional(Type.String()),
		path: Type.Optional(Type.String()),
	}),
	prepare({ name, kind, path }, place) {
		const [names, target] = [readNames(name), readPlace(place, "path", path)];
		return async (index) => {
			const scope = scopeOf(index, place, target);
			const { formatLocated } = await load(() => import("../answers/definitions.ts"));
			const { preparedForNames } = await load(() => import("../code/definitions.ts"));
			const prepared = await preparedForNames(index, names);
			return formatLocated(place, await Promise.all(names.map((one) => locate(prepared, { name: one, scope }, kind))));
		};
	},
});

async function locate(index: CodeIndex, asked: Named, kind: string | undefined): Promise<Located> {
	const { isOfKind } = await load(() => import("../code/definition.ts"));
	const { lookUp } = await load(() => import("../code/definitions.ts"));
	const { describeMissing } = await load(() => import("../code/missing.ts"));
	const lookup = await lookUp(index, asked);
	const definitions = lookup.matches.filter((match) => !kind?.trim() || isOfKind(match, kind));
	return definitions.length > 0 ? { name: asked.name, definitions } : describeMissing(index, asked, lookup);
}
