import { Type } from "typebox";
import type { View } from "../client/freshness.ts";
import { count } from "../count.ts";
import { CAPS, searchSymbols } from "./definitions.ts";
import { answer, GREP_ALLOWED, listDefinitions, listLines } from "./format.ts";
import { readLiteral, readScope, readWords, type Scope } from "./input.ts";
import { searchLiteral } from "./mentions.ts";
import { RANK, rankOf } from "./names.ts";
import { isUnder, type Place } from "./paths.ts";
import { indexTool } from "./tool.ts";

const MAX_SYMBOLS = 12;
const MAX_LINES = 30;
const LINE_WIDTH = 140;
const NO_MATCH = `No match. ${GREP_ALLOWED}`;

export const searchTool = indexTool({
	name: "tokensave_search",
	description: "Search code by concept or keywords, or exact text if literal",
	parameters: Type.Object({
		query: Type.String(),
		literal: Type.Optional(Type.Boolean()),
		path: Type.Optional(Type.String()),
	}),
	prepare({ query, literal, path }, place) {
		const [read, search] = literal ? [readLiteral, searchText] : [readWords, searchKeywords];
		const [wanted, scope] = [read("query", query), readScope(place, path)];
		return (view) => search(view, place, wanted, scope);
	},
});

async function searchKeywords(view: View, place: Place, query: string, scope: Scope): Promise<string> {
	const results = await searchSymbols(view, query, scope);
	const matches = results.filter((result) => isUnder(result.file, scope.path) && rankOf(result) < RANK.reference);
	if (matches.length === 0) return NO_MATCH;
	const total = `${results.length < CAPS.search ? "" : "at least "}${matches.length}`;
	return answer(
		listDefinitions(place, matches.slice(0, MAX_SYMBOLS)),
		matches.length > MAX_SYMBOLS ? `… best ${MAX_SYMBOLS} of ${total}. Narrow with a path or rarer words.` : [],
	);
}

async function searchText(view: View, place: Place, query: string, { path }: Scope): Promise<string> {
	const found = await searchLiteral(view, query, path);
	const matches = found.matches.filter(({ file }) => isUnder(file, path));
	const unlisted = found.total - found.matches.length;
	if (matches.length + unlisted === 0) return NO_MATCH;
	const shown = matches.slice(0, MAX_LINES);
	// TokenSave also counts paths that merely contain the one given.
	const total = `${path && unlisted > 0 ? "at most " : ""}${matches.length + unlisted}`;
	return answer(
		listLines(place, shown, ({ line, text }) => `${line} ${around(text, query.trim())}`),
		shown.length < matches.length + unlisted
			? `… ${shown.length} of ${total} lines. Narrow with a path or longer text.`
			: [],
		found.unscanned ? `Not searched: ${count(found.unscanned.files, "unindexed file")}.` : [],
	);
}

/** The part of a long line that holds the match. */
export function around(text: string, match: string): string {
	const start = Math.max(0, Math.min(text.indexOf(match) - LINE_WIDTH / 4, text.length - LINE_WIDTH));
	const end = start + LINE_WIDTH;
	return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}
