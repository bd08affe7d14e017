import { Type } from "typebox";
import { load } from "../load.ts";
import { readPlace } from "./input.ts";
import { scopeOf } from "./places.ts";
import { outOfReach, readQuestionText } from "./question.ts";
import { indexTool } from "./tool.ts";

export const contextTool = indexTool({
	name: "tokensave_context",
	description: "Start here if you know no names: source of the best code for a task, error or stack trace",
	parameters: Type.Object({ task: Type.String(), path: Type.Optional(Type.String()) }),
	prepare({ task, path: given }, place) {
		const text = readQuestionText("task", task);
		const target = readPlace(place, "path", given);
		return async (index) => {
			const { path } = scopeOf(index, place, target);
			const { findContext } = await load(() => import("../code/context.ts"));
			const { formatContext } = await load(() => import("../answers/context.ts"));
			return outOfReach(index, path, false) ?? formatContext(await findContext(index, text, path), place);
		};
	},
});
