// Finds the lines that have an exact text, or any of several.

import type { TextMatches } from "../files/project-files.ts";
import type { CodeIndex } from "../freshness/code-index.ts";

export interface LiteralMatches extends TextMatches {
	/** The texts that were searched for: the query, or its parts. */
	words: string[];
}

/** A bar may be part of the code, so `a|b`, or grep's `a\|b`, stands for either text only where no line has it whole. */
export async function findLiteral({ files }: CodeIndex, text: string, path: string): Promise<LiteralMatches> {
	const whole = await files.findText({ words: [text], path });
	const words = text.split(/\\?\|/);
	const isList = words.length > 1 && words.every((word) => word.trim() !== "");
	if (!isList || whole.matches.length + whole.hidden.length > 0) return { ...whole, words: [text] };
	return { ...(await files.findText({ words, path })), words };
}
