import { Type } from "typebox";
import { formatLiteral } from "../answers/literal.ts";
import { formatSearch } from "../answers/search.ts";
import { rank } from "../code/rank/rank.ts";
import { readLiteral, readScope } from "./input.ts";
import { outOfReach, readQuestionText } from "./question.ts";
import { indexTool } from "./tool.ts";

export const searchTool = indexTool({
	name: "tokensave_search",
	description: "Rank files by concept or keywords; if literal, list lines with exact text",
	parameters: Type.Object({
		query: Type.String(),
		literal: Type.Optional(Type.Boolean()),
		path: Type.Optional(Type.String()),
	}),
	prepare({ query, literal = false, path: given }, place) {
		const text = literal ? readLiteral("query", query) : readQuestionText("query", query);
		const { path } = readScope(place, given);
		return async (index) =>
			outOfReach(index, path, literal) ??
			(literal
				? formatLiteral(await index.files.findText({ words: [text], path }), text, place)
				: formatSearch(await rank(index, text, path), place));
	},
});
