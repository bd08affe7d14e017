import { formatLiteral, type LiteralMatches } from "../answers/literal.ts";
import { formatSearch } from "../answers/search.ts";
import { rank } from "../code/rank/rank.ts";
import type { CodeIndex, Reader } from "../freshness/code-index.ts";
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
			return formatLiteral(await findLiteral(index, text, path), call, place);
		}
		return formatSearch(await rank(index, text, path), place);
	};
}

/** A bar may be part of the code, so `a|b`, or grep's `a\|b`, stands for either text only where no line has it whole. */
async function findLiteral({ files }: CodeIndex, text: string, path: string): Promise<LiteralMatches> {
	const whole = await files.findText({ words: [text], path });
	const words = text.split(/\\?\|/);
	const isList = words.length > 1 && words.every((word) => word.trim() !== "");
	if (!isList || whole.matches.length + whole.hidden.length > 0) return { ...whole, words: [text] };
	return { ...(await files.findText({ words, path })), words };
}
