// Finds the lines that have an exact text, or any of several.

import type { TextMatches } from "../files/project-files.ts";
import { preparedFor } from "../files/views.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { withoutGroup } from "./names.ts";

export interface LiteralMatches extends TextMatches {
	/** The texts that were searched for: the query, or its parts. */
	words: string[];
	/** Those of `words` that no line has. */
	absent: string[];
	/** If a query with bars was found whole: its parts, and how many other lines have one of them. */
	passedOver?: { parts: string[]; lines: number };
}

/** `a|b`, `a | b` or grep's `a\|b`, but not `a || b`. */
const BAR = / \\?\| |(?<!\|)\\?\|(?!\|)/;
/** An escaped mark, a word boundary or an anchor. */
const REGEX_HABIT = /\\([^\w\s])|\\b|^\^|\$$/g;

/** Bars and backslashes may be part of the code, so they are read as grep would only where no line has them as typed. */
export async function findLiteral({ files }: CodeIndex, text: string, path: string): Promise<LiteralMatches> {
	const parts = partsOf(text);
	const forms = [...new Set([text, ...parts, ...parts.map(plain)])];
	if (forms.length === 1) {
		const found = await files.findText({ words: forms, path });
		return { ...found, words: forms, absent: linesIn(found) > 0 ? [] : forms };
	}

	const { has, findText } = await preparedFor(files, forms, path);
	const find = (words: string[]): Promise<TextMatches> => findText({ words, path });
	if (has(text)) {
		const whole = await find([text]);
		// With spaces, as in `T | null`, it was surely meant as code.
		const lines = parts.length > 1 && !text.includes(" | ") ? linesIn(await find(parts)) - linesIn(whole) : 0;
		return { ...whole, words: [text], absent: [], passedOver: lines > 0 ? { parts, lines } : undefined };
	}
	const words = [...new Set(parts.map((part) => (!has(part) && has(plain(part)) ? plain(part) : part)))];
	return { ...(await find(words)), words, absent: words.filter((word) => !has(word)) };
}

function partsOf(text: string): string[] {
	const parts = withoutGroup(text).split(BAR);
	// A bar with nothing before it opens a closure or a table's row.
	if (parts.length === 1 || parts[0]?.trim() === "") return [text];
	return parts.filter((part) => part.trim() !== "");
}

/** The text that `\bsave\(` stands for. */
function plain(part: string): string {
	const text = part.replace(REGEX_HABIT, "$1");
	return text.trim() === "" ? part : text;
}

function linesIn({ matches, hidden, unlisted }: TextMatches): number {
	return matches.length + hidden.length + unlisted;
}
