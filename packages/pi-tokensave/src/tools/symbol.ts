import { Type } from "typebox";
import { load } from "../load.ts";
import { readNames, readTargets } from "./input.ts";
import { indexTool } from "./tool.ts";

export const symbolTool = indexTool({
	name: "tokensave_symbol",
	description:
		"Read code: whole source, callers, subclasses. name takes all you need at once: parse,Queue.push,a.py:10-40," +
		"b.py:7 (its definition),c.py (outline),src/ (map). A file's name will do for its path. path narrows names",
	parameters: Type.Object({ name: Type.Optional(Type.String()), path: Type.Optional(Type.String()) }),
	prepare({ name, path }, place) {
		const items = name?.trim() ? readNames(name) : [];
		const paths = path?.trim() || items.length === 0 ? readTargets(place, path?.trim() || ".") : [];
		return async (index) => {
			const { answerRequest } = await load(() => import("./symbol-answer.ts"));
			return answerRequest(index, place, items, paths);
		};
	},
});
