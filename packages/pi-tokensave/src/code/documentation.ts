// Finds a file's documentation: the comments outside its functions, and its docstrings.

import { languageOf } from "../languages.ts";
import { type Definition, isCallable } from "./definition.ts";
import { findSpans } from "./source.ts";
import { countUpTo } from "./uses/source-file.ts";

/** Whole lines of one block comment or docstring, or of a run of line comments. */
export interface Comment {
	first: number;
	last: number;
	/** False for a comment in a function's body, which gives the reasons for the code around it. */
	isDocumentation: boolean;
	isDocstring: boolean;
}

const DOCSTRING_OPENING = /^\s*r?(?:"""|''')$/;

/** In order. A comment that shares its first line with code is left out. `definitions` are the file's own. */
export function findComments(file: string, source: string[], definitions: Definition[]): Comment[] {
	const language = languageOf(file);
	if (!language) return [];
	const text = source.join("\n");
	const lineStarts = [0];
	for (const line of source) lineStarts.push((lineStarts.at(-1) ?? 0) + line.length + 1);
	const lineAt = (offset: number): number => countUpTo(lineStarts, offset, (start) => start);
	const isInFunction = new Array<boolean>(source.length + 1).fill(false);
	for (const { line, endLine } of definitions.filter(isCallable)) isInFunction.fill(true, line + 1, endLine + 1);

	const comments: Comment[] = [];
	for (const { kind, start, end } of findSpans(text, language)) {
		const first = lineAt(start);
		const before = text.slice(lineStarts[first - 1], start);
		// A string is a docstring only directly under a header, or at the left margin, as a module's is.
		const isDocstring =
			kind === "string" &&
			DOCSTRING_OPENING.test(before) &&
			(source[first - 2]?.trimEnd().endsWith(":") === true || before === before.trimStart());
		if (!isDocstring && (kind === "string" || before.trim() !== "")) continue;
		const [previous, last] = [comments.at(-1), lineAt(end)];
		if (previous?.last === first - 1 && !previous.isDocstring && !isDocstring) previous.last = last;
		else comments.push({ first, last, isDocstring, isDocumentation: isDocstring || !isInFunction[first] });
	}
	return comments;
}
