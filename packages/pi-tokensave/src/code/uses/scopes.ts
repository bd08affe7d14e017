// Finds how far a variable reaches, and what kind of block a place is in.

import { wordSet } from "../../languages.ts";
import { isCallable } from "../definition.ts";
import type { SourceFile } from "./source-file.ts";
import { expressionEnd, NOT_TYPES, type Range, receiverEnd } from "./syntax.ts";

const WORDS_BEFORE_PARAMETERS = new Set(["function", "func", "catch", "for", "foreach"]);
/** In Kotlin, the block after one of these has the same `this` as the code around it. */
const KEEPS_RECEIVER = wordSet(
	"if else for while do when try catch finally init get set lazy let also use",
	"forEach map flatMap mapNotNull filter any all none find first",
);

/** The end of the block that opens on this line, or else of the line. */
export function endOfNextBody(file: SourceFile, offset: number): number {
	const lineEnd = file.startOf(file.lineAt(offset) + 1);
	const last = file.endBefore(lineEnd) - 1;
	return (file.code[last] === "{" ? file.partnerOf(last) : undefined) ?? lineEnd;
}

/** The end of the statement whose head this place is in, with any `else` after its body. */
export function endOfStatement(file: SourceFile, offset: number): number {
	const brackets = /[()[\]{}]/g;
	for (let at = offset; ; ) {
		const next = file.matchAt(brackets, at)?.index;
		const closing = next === undefined ? undefined : file.partnerOf(next);
		if (next === undefined || closing === undefined || closing < next) return next ?? file.code.length;
		if (file.matchAt(/\} *\n/y, closing)) return closing;
		at = closing + 1;
	}
}

/** From a place to the end of its block. A variable in the head of a loop or condition lasts through the body. */
export function scopeFrom(file: SourceFile, start: number, bracket: number | undefined): Range | undefined {
	if (bracket === undefined) return { start, end: file.code.length };
	if (file.code[bracket] !== "{") return scopeFrom(file, start, file.bracketAround(bracket));
	return { start, end: file.partnerOf(bracket) ?? file.code.length };
}

/** The body that a bracket's parameters belong to, if it holds parameters and not arguments or a condition. */
export function parameterScope(file: SourceFile, bracket: number | undefined): Range | undefined {
	const closing = bracket !== undefined && file.code[bracket] === "(" ? file.partnerOf(bracket) : undefined;
	if (bracket === undefined || closing === undefined) return undefined;
	const wordEnd = file.endBefore(bracket);
	const word = file.wordBefore(wordEnd);
	const line = file.lineAt(bracket);
	const owner = file.scopesAt(bracket).find((scope) => scope.line === line && isCallable(scope));
	// A Go method's receiver comes before its name.
	if (owner && (bracket < file.nameOffset(owner) || isFirstList(file, file.nameOffset(owner), bracket)))
		return { start: closing, end: file.startOf(owner.endLine + 1) };

	const arrow = file.language.hasMatchArrows ? /\s*->/y : /\s*(?:=>|->)|: [^\n;=?:]{1,200} =>/y;
	const isUnnamed = word === "" || word === "async" || NOT_TYPES.has(word);
	const isKeyword = WORDS_BEFORE_PARAMETERS.has(word) && receiverEnd(file, wordEnd - word.length) === undefined;
	if (!isKeyword && !(isUnnamed && file.matchAt(arrow, closing + 1))) return undefined;
	const body = file.matchAt(/[^{;]{0,200}?(?:=>|->|(?=\{))\s*/y, closing + 1);
	if (!body) return scopeFrom(file, closing, file.bracketAround(bracket));
	return { start: closing, end: endOfBody(file, closing + 1 + body[0].length) };
}

export function isFirstList(file: SourceFile, nameOffset: number, bracket: number): boolean {
	if (file.code.indexOf("(", nameOffset) !== bracket) return false;
	// A function on one line may have no list, and then the first bracket is in its body.
	return file.language.blocks === "braces" || !/;| = /.test(file.code.slice(nameOffset, bracket));
}

/** The end of the block, or else of the one expression, that starts here. */
export function endOfBody(file: SourceFile, start: number): number {
	return file.code[start] === "{" ? (file.partnerOf(start) ?? start) : expressionEnd(file, start);
}

/** The end of the innermost function or type around a place, or of the file. */
export function endOfDefinition(file: SourceFile, offset: number): number {
	const [owner] = file.scopesAt(offset);
	return owner ? file.startOf(owner.endLine + 1) : file.code.length;
}

/** The end of the lines that are indented under this one. */
export function endOfIndented({ code }: SourceFile, lineStart: number): number {
	const indentation = code.slice(lineStart, lineStart + 200).search(/\S/);
	const nextAsShallow = new RegExp(`\\n[ \\t]{0,${Math.max(indentation, 0)}}\\S`, "g");
	nextAsShallow.lastIndex = lineStart;
	return nextAsShallow.exec(code)?.index ?? code.length;
}

/** The word before a brace, or before the arguments in front of it: `when` in `when (size) {`. */
function wordBeforeBlock(file: SourceFile, brace: number): string {
	const end = file.endBefore(brace);
	const opening = file.code[end - 1] === ")" ? file.partnerOf(end - 1) : undefined;
	return file.wordBefore(opening === undefined ? end : file.endBefore(opening));
}

/** Whether a place is left of the arrow in an arm of a `when` or `switch`. `before` is its line up to there. */
export function isInArmPattern(file: SourceFile, offset: number, before: string): boolean {
	const brace = file.bracketAround(offset);
	if (brace === undefined || file.code[brace] !== "{" || /[-=]>/.test(before)) return false;
	// Only C#'s `switch` expression has no brackets. The arms of a statement start with `case`.
	const isExpression = file.wordBefore(file.endBefore(brace)) === "switch";
	return isExpression || wordBeforeBlock(file, brace) === "when" || /^\s*case [^:]*$/.test(before);
}

/** Whether a place is in a closure that may have a `this` of its own, as after Kotlin's `cart.apply`. */
export function isInReceiverClosure(file: SourceFile, offset: number): boolean {
	if (!file.language.hasReceiverClosures) return false;
	const [scope] = file.scopesAt(offset);
	const start = scope ? file.nameOffset(scope) : 0;
	for (let at = file.bracketAround(offset); at !== undefined && at > start; at = file.bracketAround(at)) {
		const word = file.code[at] === "{" ? wordBeforeBlock(file, at) : "";
		// The body of a function or class follows its own name or the name of a type.
		if (/^[a-z]/.test(word) && word !== scope?.name && !KEEPS_RECEIVER.has(word)) return true;
	}
	return false;
}
