import { Type } from "typebox";
import { load } from "../load.ts";
import { checkOffset, readLiteral, readScope } from "./input.ts";
import { outOfReach, readQuestionText } from "./question.ts";
import { indexTool } from "./tool.ts";

export const searchTool = indexTool({
	name: "tokensave_search",
	description: "Rank files by concept or keywords; if literal, list lines with exact text",
	parameters: Type.Object({
		query: Type.String(),
		literal: Type.Optional(Type.Boolean()),
		path: Type.Optional(Type.String()),
		offset: Type.Optional(Type.Number()),
	}),
	prepare({ query, literal = false, path: given, offset = 0 }, place) {
		checkOffset(offset);
		const text = literal ? readLiteral("query", query) : readQuestionText("query", query);
		const { path } = readScope(place, given);
		return async (index) => {
			const unsearchable = outOfReach(index, path, literal);
			if (unsearchable) return unsearchable;
			if (literal) {
				const { formatLiteral } = await load(() => import("../answers/literal.ts"));
				return formatLiteral(
					await index.files.findText({ words: [text], path }),
					{ query: text, path: given?.trim() || undefined, offset },
					place,
				);
			}
			const { rank } = await load(() => import("../code/rank/rank.ts"));
			const { formatSearch } = await load(() => import("../answers/search.ts"));
			return formatSearch(await rank(index, text, path), place);
		};
	},
});
