// Finds where statements end, from brackets and indentation. Lines count from 0 in this file.

import type { Language } from "../languages.ts";
import { blank, codeOnly, scan } from "./source.ts";

export interface Blocks {
	/** Each line without comments or the text of strings. */
	code: string[];
	/** Each line without comments. */
	uncommented: string[];
	/** The line of the innermost bracket or string that is open at the start of `line`. */
	openedAt(line: number): number | undefined;
	/** The last line of the statement or definition that starts on `line`. */
	endOf(line: number): number;
}

const OPENER_OF: Record<string, string> = { ")": "(", "]": "[", "}": "{" };
const OPERATORS = new Set("|&?:.>");
/** What can follow the closing brace of a property's accessor: another accessor, or the first value. */
const AFTER_ACCESSOR = /^(?:=|(?:\w+ )?[gs]et\b)/;

export function readBlocks(lines: string[], language: Language): Blocks {
	const { text, spans } = scan(lines, language);
	const code = codeOnly(lines, language);
	const comments = spans.filter(({ kind }) => kind === "comment");
	const uncommented = blank(text, comments).split("\n");
	const directives = language.hasPreprocessor ? readDirectives(code) : undefined;
	const { openedAt, closedAt } = matchBrackets(code, directives?.withoutBrackets);

	// A string of several lines holds them together, as a bracket does.
	const inString: boolean[] = code.map(() => false);
	let line = 0;
	let lineEnd = lines[0]?.length ?? 0;
	const lineOf = (offset: number): number => {
		while (offset > lineEnd) lineEnd += (lines[++line]?.length ?? 0) + 1;
		return line;
	};
	for (const { start, end } of spans.filter(({ kind }) => kind === "string")) {
		const [first, last] = [lineOf(start), lineOf(end)];
		closedAt[first] = Math.max(closedAt[first] ?? first, last);
		openedAt.fill(first, first + 1, last + 1);
		inString.fill(true, first + 1, last + 1);
	}

	// -1 marks a line that is blank, or whose indentation means nothing.
	const indents = code.map((one, at) =>
		inString[at] || directives?.lines.has(at) || language.label?.test(one.trim()) ? -1 : one.search(/\S/),
	);

	function endOf(start: number): number {
		let last = start;
		if (directives?.lines.has(start)) {
			while (code[last]?.endsWith("\\") && last + 1 < code.length) last++;
			return last;
		}
		for (;;) {
			while ((closedAt[last] ?? last) > last) last = closedAt[last] ?? last;
			let next = last + 1;
			while (indents[next] === -1) next++;
			if (next >= code.length || !goesOn(start, last, next)) return last;
			last = next;
		}
	}

	/** Whether the statement that runs from `start` to `last`, with no bracket open, includes the `next` line of code. */
	function goesOn(start: number, last: number, next: number): boolean {
		const [ending, opening] = [code[last]?.trimEnd() ?? "", code[next]?.trimStart() ?? ""];
		const deeperBy = (line: number): number => (indents[line] ?? 0) - (indents[start] ?? 0);
		const isContinuation = language.continuation?.test(opening) ?? false;
		if (deeperBy(last) === 0 && language.blockEnd?.test(ending)) return false;
		if (language.blocks === "indentation") return deeperBy(next) > 0 || (deeperBy(next) === 0 && isContinuation);
		if (ending.endsWith(";") || (ending.endsWith("},") && deeperBy(last) <= 0)) return false;
		if (ending.endsWith("}"))
			return OPERATORS.has(opening.charAt(0)) || (deeperBy(next) > 0 && AFTER_ACCESSOR.test(opening));
		return deeperBy(next) > 0 || isContinuation;
	}

	return { code, uncommented, openedAt: (at) => openedAt[at], endOf };
}

/** For each line, where the innermost bracket around it opened, and where the brackets that it opens are all closed. */
function matchBrackets(
	code: string[],
	ignored: Set<number> | undefined,
): { openedAt: (number | undefined)[]; closedAt: number[] } {
	const open: { bracket: string; line: number }[] = [];
	const openedAt: (number | undefined)[] = [];
	const closedAt = code.map((_, line) => line);
	for (const [line, text] of code.entries()) {
		openedAt.push(open.at(-1)?.line);
		if (ignored?.has(line)) continue;
		for (const bracket of text.match(/[()[\]{}]/g) ?? []) {
			const opener = OPENER_OF[bracket];
			// A brace also closes any other bracket that was left open, so that one slip does not spoil the rest of the file.
			while (opener === "{" && open.length > 0 && open.at(-1)?.bracket !== "{") open.pop();
			const innermost = open.at(-1);
			if (!opener) {
				open.push({ bracket, line });
			} else if (innermost?.bracket === opener) {
				closedAt[innermost.line] = line;
				open.pop();
			}
		}
	}
	return { openedAt, closedAt };
}

/** The preprocessor's lines. Each branch of an `#if` may open the same block, and then only the first one counts. */
function readDirectives(code: string[]): { lines: Set<number>; withoutBrackets: Set<number> } {
	const lines = new Set<number>();
	const withoutBrackets = new Set<number>();
	const conditions: { laterBranch?: number }[] = [];
	for (const [line, text] of code.entries()) {
		const directive = /^\s*#\s*(\w*)/.exec(text)?.[1];
		if (directive === undefined && !(lines.has(line - 1) && code[line - 1]?.endsWith("\\"))) continue;
		lines.add(line);
		withoutBrackets.add(line);
		if (directive?.startsWith("if")) conditions.push({});
		const condition = conditions.at(-1);
		if (!condition || !(directive?.startsWith("el") || directive === "endif")) continue;
		const from = condition.laterBranch ?? line;
		if (!isBalanced(code.slice(from, line))) for (let at = from; at < line; at++) withoutBrackets.add(at);
		condition.laterBranch = line;
		if (directive === "endif") conditions.pop();
	}
	return { lines, withoutBrackets };
}

function isBalanced(code: string[]): boolean {
	const text = code.join("");
	return text.match(/[({]/g)?.length === text.match(/[)}]/g)?.length;
}

/** The offset just after the bracket that closes the one at `from`, or the end of the text. */
export function afterBrackets(text: string, from: number): number {
	let depth = 0;
	for (let at = from; at < text.length; at++) {
		if ("([{".includes(text.charAt(at))) depth++;
		else if (")]}".includes(text.charAt(at)) && --depth === 0) return at + 1;
	}
	return text.length;
}
