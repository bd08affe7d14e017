import { Type } from "typebox";
import { formatImpacts } from "../answers/impact.ts";
import { findImpact } from "../code/impact.ts";
import { describeChangesImpact, describeFileImpact } from "./impact-files.ts";
import { badInput, locate, readLiteral, readNames } from "./input.ts";
import { indexTool } from "./tool.ts";

export const impactTool = indexTool({
	name: "tokensave_impact",
	description:
		"Every use of name (one or more) with its text, for a rename or signature change; file picks the definition. " +
		"Only file: its dependents and tests. Neither: uncommitted changes",
	parameters: Type.Object({
		name: Type.Optional(Type.String()),
		file: Type.Optional(Type.String()),
		offset: Type.Optional(Type.Number()),
	}),
	prepare({ name, file, offset = 0 }, place) {
		if (name?.trim()) {
			if (!Number.isInteger(offset) || offset < 0)
				throw badInput(`offset is ${offset}. Give the whole number that a cut answer named, or leave it out.`);
			const names = readNames(place, name, file);
			return async (index) => {
				const impacts = await Promise.all(names.map((asked) => findImpact(index, asked)));
				return formatImpacts(place, impacts, file?.trim() || undefined, offset);
			};
		}
		if (!file?.trim()) return (view) => describeChangesImpact(view, place);
		const path = locate(place, readLiteral("file", file).replace(/:\d+(-\d+)?$/, ""));
		return (view) => describeFileImpact(view, place, path);
	},
});
