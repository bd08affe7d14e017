// Finds the lines that have an exact text, or any of several.

import type { ProjectFiles, TextMatches } from "../files/project-files.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { isUnder } from "../paths.ts";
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
	const find = (words: string[]): Promise<TextMatches> => files.findText({ words, path });
	const whole = await find([text]);
	const parts = partsOf(text);
	if (linesIn(whole) > 0) {
		// With spaces, as in `T | null`, it was surely meant as code.
		const lines = parts.length > 1 && !text.includes(" | ") ? linesIn(await find(parts)) - linesIn(whole) : 0;
		return { ...whole, words: [text], absent: [], passedOver: lines > 0 ? { parts, lines } : undefined };
	}
	if (parts.length === 1 && plain(text) === text) return { ...whole, words: [text], absent: [text] };

	const absent = await absentAmong(files, [...parts, ...parts.map(plain)], path);
	const words = [...new Set(parts.map((part) => (absent.has(part) && !absent.has(plain(part)) ? plain(part) : part)))];
	return { ...(await find(words)), words, absent: words.filter((word) => absent.has(word)) };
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

/** It reads the files, since the matches lack the text of hidden lines and the ends of long ones. */
async function absentAmong(files: ProjectFiles, texts: string[], path: string): Promise<Set<string>> {
	const absent = new Set(texts);
	await files.scan(
		files.list.filter((file) => isUnder(file.path, path)),
		(_, bytes) => {
			for (const text of absent) if (bytes.includes(text)) absent.delete(text);
		},
	);
	return absent;
}
