import { Type } from "typebox";
import type { LiteralMatches } from "../answers/literal.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { load } from "../load.ts";
import { checkOffset, readLiteral, readPlace } from "./input.ts";
import { scopeOf } from "./places.ts";
import { outOfReach, readQuestionText } from "./question.ts";
import { indexTool } from "./tool.ts";

export const searchTool = indexTool({
	name: "tokensave_search",
	description: "Rank files by concept or keywords; if literal, list lines with exact text (a|b for either)",
	parameters: Type.Object({
		query: Type.String(),
		literal: Type.Optional(Type.Boolean()),
		path: Type.Optional(Type.String()),
		offset: Type.Optional(Type.Number()),
	}),
	prepare({ query, literal = false, path: given, offset = 0 }, place) {
		checkOffset(offset);
		const text = literal ? readLiteral("query", query) : readQuestionText("query", query);
		const target = readPlace(place, "path", given);
		return async (index) => {
			const { path } = scopeOf(index, place, target);
			const unsearchable = outOfReach(index, path, literal);
			if (unsearchable) return unsearchable;
			if (literal) {
				const { formatLiteral } = await load(() => import("../answers/literal.ts"));
				const call = { query: text, path: given?.trim() || undefined, offset };
				return formatLiteral(await findLiteral(index, text, path), call, place);
			}
			const { rank } = await load(() => import("../code/rank/rank.ts"));
			const { formatSearch } = await load(() => import("../answers/search.ts"));
			return formatSearch(await rank(index, text, path), place);
		};
	},
});

/** A bar may be part of the code, so `a|b`, or grep's `a\|b`, stands for either text only where no line has it whole. */
async function findLiteral({ files }: CodeIndex, text: string, path: string): Promise<LiteralMatches> {
	const whole = await files.findText({ words: [text], path });
	const words = text.split(/\\?\|/);
	const isList = words.length > 1 && words.every((word) => word.trim() !== "");
	if (!isList || whole.matches.length + whole.hidden.length > 0) return { ...whole, words: [text] };
	return { ...(await files.findText({ words, path })), words };
}
