import { Type } from "typebox";
import { load } from "../load.ts";
import { readRequest } from "./symbol-request.ts";
import { indexTool } from "./tool.ts";

export const symbolTool = indexTool({
	name: "tokensave_symbol",
	description:
		"Read code: whole source, callers, subclasses. name takes all you need at once: parse,Queue.push,a.py:10-40," +
		"b.py:7 (its definition),c.py (outline),src/ (map). path narrows names",
	parameters: Type.Object({ name: Type.Optional(Type.String()), path: Type.Optional(Type.String()) }),
	prepare({ name, path }, place) {
		const request = readRequest(place, name?.trim(), path?.trim());
		return async (index) => {
			const { answerRequest } = await load(() => import("./symbol-answer.ts"));
			return answerRequest(index, place, request);
		};
	},
});
