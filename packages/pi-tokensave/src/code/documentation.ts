// Finds a file's documentation: the comments outside its functions, and its docstrings.

import { languageOf } from "../languages.ts";
import { type Definition, isCallable } from "./definition.ts";
import { countUpTo, lineStartsOf, scan } from "./source.ts";

/** Whole lines of one block comment or docstring, or of a run of line comments. */
export interface Comment {
	first: number;
	last: number;
	/** False for a directive, and for a comment in a function's body, which gives the reasons for the code around it. */
	isDocumentation: boolean;
	isDocstring: boolean;
}

const DOCSTRING_OPENING = /^\s*r?(?:"""|''')$/;
/** A comment that a compiler obeys. */
const DIRECTIVE = /^\s*\/\/(?:go:|\/ ?<reference )/;

/** In order. A comment that shares a line with code is left out. `definitions` are the file's own. */
export function findComments(file: string, source: string[], definitions: Definition[]): Comment[] {
	const language = languageOf(file);
	if (!language) return [];
	const { text, spans, code } = scan(source, language);
	const lineStarts = lineStartsOf(source);
	const lineAt = (offset: number): number => countUpTo(lineStarts, offset, (start) => start);
	const isInFunction = new Array<boolean>(source.length + 1).fill(false);
	for (const { line, endLine } of definitions.filter(isCallable)) isInFunction.fill(true, line + 1, endLine + 1);

	const comments: Comment[] = [];
	const opensDocstring = language.blocks === "indentation" ? docstringTest(code) : () => false;
	for (const { kind, start, end } of spans) {
		const [first, last] = [lineAt(start), lineAt(end)];
		const before = text.slice(lineStarts[first - 1], start);
		const isDocstring = kind === "string" && DOCSTRING_OPENING.test(before) && opensDocstring(start - before.length);
		const isAlone = before.trim() === "" && code.slice(end, lineStarts[last]).trim() === "";
		if (!isDocstring && (kind === "string" || !isAlone)) continue;
		const isDirective = DIRECTIVE.test(source[first - 1] ?? "") || source[last] === 'import "C"';
		const isDocumentation = isDocstring || !(isInFunction[first] || isDirective);
		const previous = comments.at(-1);
		if (previous?.last === first - 1 && !previous.isDocstring && !isDocstring) {
			previous.last = last;
			previous.isDocumentation &&= isDocumentation;
		} else comments.push({ first, last, isDocstring, isDocumentation });
	}
	return comments;
}

/** Whether a comment stands right above a definition, or is a docstring inside it. */
export function documents({ first, last, isDocstring }: Comment, { firstLine, endLine }: Definition): boolean {
	return isDocstring ? firstLine < first && last <= endLine : last === firstLine - 1;
}

/** A string is a docstring if it is the first statement of a file or a block. Places must be asked about in order. */
function docstringTest(code: string): (offset: number) => boolean {
	let [done, openBrackets, lastCharacter] = [0, 0, ":"];
	return (offset) => {
		const passed = code.slice(done, offset);
		openBrackets += (passed.match(/[([{]/g)?.length ?? 0) - (passed.match(/[)\]}]/g)?.length ?? 0);
		lastCharacter = passed.trimEnd().at(-1) ?? lastCharacter;
		done = offset;
		return openBrackets === 0 && lastCharacter === ":";
	};
}
