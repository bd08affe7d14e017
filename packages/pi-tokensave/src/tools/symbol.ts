import { Type } from "typebox";
import { load } from "../load.ts";
import { namesFile, readNames, readTargets, splitPaths } from "./input.ts";
import { indexTool } from "./tool.ts";

export const symbolTool = indexTool({
	name: "tokensave_symbol",
	description:
		"Read code by name: whole source, callers and subclasses. name takes several: parse,Queue.push. " +
		"With only path: a file's outline, a directory's map, the definition around file:line, or the lines file:10-40. " +
		"path takes several too, with commas",
	parameters: Type.Object({ name: Type.Optional(Type.String()), path: Type.Optional(Type.String()) }),
	prepare({ name, path }, place) {
		if (name?.trim() && (path?.trim() || !namesFile(place, name.trim()))) {
			const paths = path?.trim() ? splitPaths(place, path.trim()) : [undefined];
			const names = Map.groupBy(
				paths.flatMap((one) => readNames(place, name, one)),
				(asked) => asked.name,
			);
			return async (index) => {
				const { inspectInEach } = await load(() => import("../code/symbol.ts"));
				const { formatSymbols } = await load(() => import("../answers/symbol.ts"));
				const reports = await Promise.all([...names.values()].map((scoped) => inspectInEach(index, scoped)));
				return formatSymbols(place, reports.flat(), paths.length === 1 ? paths[0] : undefined);
			};
		}
		const targets = readTargets(place, path?.trim() || name?.trim() || ".");
		return async (index) => {
			const { describeTargets } = await load(() => import("./targets.ts"));
			return describeTargets(index, place, targets);
		};
	},
});
