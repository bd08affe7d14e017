import { Type } from "typebox";
import { load } from "../load.ts";
import { namesFile, readNames, readTargets } from "./input.ts";
import { indexTool } from "./tool.ts";

export const symbolTool = indexTool({
	name: "tokensave_symbol",
	description:
		"Read code by name: whole source, callers and subclasses. name takes several: parse,Queue.push. " +
		"With only path: a file's outline, a directory's map, the definition around file:line, or the lines file:10-40. " +
		"path takes several too",
	parameters: Type.Object({ name: Type.Optional(Type.String()), path: Type.Optional(Type.String()) }),
	prepare({ name, path }, place) {
		if (name?.trim() && (path?.trim() || !namesFile(place, name.trim()))) {
			const names = readNames(place, name, path);
			return async (index) => {
				const { inspectSymbol } = await load(() => import("../code/symbol.ts"));
				const { formatSymbols } = await load(() => import("../answers/symbol.ts"));
				const reports = await Promise.all(names.map((asked) => inspectSymbol(index, asked)));
				return formatSymbols(place, reports, path?.trim() || undefined);
			};
		}
		const targets = readTargets(place, path?.trim() || name?.trim() || ".");
		return async (index) => {
			const { describeTargets } = await load(() => import("./targets.ts"));
			return describeTargets(index, place, targets);
		};
	},
});
