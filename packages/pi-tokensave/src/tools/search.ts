import { fit } from "../answers/budget.ts";
import { literalParts } from "../answers/literal.ts";
import { formatSearch } from "../answers/search.ts";
import { findLiteral } from "../code/literal.ts";
import { rank } from "../code/rank/rank.ts";
import type { Reader } from "../freshness/code-index.ts";
import type { Place } from "../paths.ts";
import { checkOffset, readLiteral, readPlace } from "./input.ts";
import { scopeOf } from "./places.ts";
import { outOfReach, readQuestionText } from "./question.ts";

interface Input {
	query: string;
	literal?: boolean;
	path?: string;
	offset?: number;
}

export function prepare({ query, literal = false, path: given, offset = 0 }: Input, place: Place): Reader<string> {
	checkOffset(offset);
	const text = literal ? readLiteral("query", query) : readQuestionText("query", query);
	const target = readPlace(place, "path", given);
	return async (index) => {
		const { path } = scopeOf(index, place, target);
		const unsearchable = outOfReach(index, path, literal);
		if (unsearchable) return unsearchable;
		if (literal) {
			const call = { query: text, path: given?.trim() || undefined, offset };
			return fit(literalParts(await findLiteral(index, text, path), call, place));
		}
		return formatSearch(await rank(index, text, path), place);
	};
}
