// Finds the documentation that goes with a definition: the comment above it, and the docstrings and doc comments in it.

import { languageOf } from "../languages.ts";
import type { Definition } from "./definition.ts";
import { codeOnly } from "./source.ts";

export interface LineRange {
	first: number;
	last: number;
}

export interface Documentation {
	/** How many lines the comment directly above has. */
	linesAbove: number;
	inside: LineRange[];
}

const DOCSTRING_OPENING = /^\s*r?("""|''')\s*$/;

export function findDocumentation({ file, firstLine, endLine }: Definition, source: string[]): Documentation {
	const code = codeOnly(source.slice(0, endLine), languageOf(file));
	const lastOther = code.findLastIndex(
		(text, at) => at < firstLine - 1 && (text.trim() !== "" || source[at]?.trim() === ""),
	);
	const inside: LineRange[] = [];
	for (let at = firstLine; at < endLine; at++) {
		const closing = closingOf(source[at] ?? "", code[at] ?? "", code[at - 1] ?? "");
		if (closing === undefined) continue;
		const first = at + 1;
		// A docstring opens with the mark that closes it, and a comment may close on its first line.
		if (closing !== "*/") at++;
		while (at < endLine && !source[at]?.includes(closing)) at++;
		inside.push({ first, last: at + 1 });
	}
	return { linesAbove: firstLine - 2 - lastOther, inside };
}

/** What ends the documentation that opens on a line. A string is a docstring only directly under a header. */
function closingOf(text: string, code: string, codeAbove: string): string | undefined {
	if (code.trim() === "") return text.trimStart().startsWith("/**") ? "*/" : undefined;
	return codeAbove.trimEnd().endsWith(":") ? DOCSTRING_OPENING.exec(code)?.[1] : undefined;
}
