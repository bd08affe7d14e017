// Finds where a variable or parameter is declared, and what its declaration says about it.

import { type Definition, isCallable } from "../definition.ts";
import { countUpTo } from "../source.ts";
import { offsetsOf, type SourceFile } from "./source-file.ts";
import { expressionEnd, NOT_TYPES, type Range, receiverEnd, typeBefore } from "./syntax.ts";

/** What is written beside a declared name. */
export interface Declared {
	typeStart?: number;
	value?: Range;
}

export interface Variable extends Declared {
	offset: number;
	scope: Range;
	/** It takes the member of the same name from some object, as in `const { run } = job`. */
	isDestructured?: boolean;
}

const DECLARING_WORDS = new Set(["const", "let", "var", "val", "mut"]);
/** These stand in the place of a type, in a language that writes it first. */
const INFERRED_TYPES = new Set(["var", "auto"]);
const NOTHING = new Set(["None", "nil", "null"]);
const WORDS_BEFORE_PARAMETERS = new Set(["function", "func", "catch", "for", "foreach"]);
const BORROWING = /[ \t]*(?:global|nonlocal) /y;
/** What stands before a Go variable that lasts for one statement. */
const STATEMENT_HEAD = /^\s*(?:\} else )?(?:if|for|switch) (?:\w+, )*$/;
/** How many brackets of a destructuring pattern a name can be inside. */
const MAX_PATTERN_DEPTH = 3;

/** Every declaration of `name` in the file, in the order in which they take effect. */
export function variablesNamed(file: SourceFile, name: string): Variable[] {
	const isAssigned = file.language.blocks === "indentation";
	const read = isAssigned ? readAssigned : readInBraces;
	const offsets = offsetsOf(name, file.code);
	// In a function that calls a name `global` or `nonlocal`, assigning it declares nothing.
	const borrowing = offsets.filter((start) => isAssigned && file.matchAt(BORROWING, file.startOf(file.lineAt(start))));
	const borrowers = new Set(borrowing.flatMap((start) => file.scopesAt(start).slice(0, 1)));
	const variables = offsets
		.filter((start) => file.wordBefore(start) === "" && receiverEnd(file, start) === undefined)
		.filter((start) => borrowers.size === 0 || !borrowers.has(file.scopesAt(start)[0] as Definition))
		.flatMap((start) => read(file, { start, end: start + name.length }) ?? []);
	const byScope = Map.groupBy(variables, ({ scope }) => scope.end);
	const merged =
		isAssigned || name.startsWith("$") ? [...byScope.values()].flatMap((one) => asOne(file, one)) : variables;
	return merged.sort((a, b) => firstOffset(a) - firstOffset(b));
}

/** Which of `variablesNamed` a name at this place means. */
export function visibleAt(variables: Variable[], offset: number): Variable | undefined {
	for (let at = countUpTo(variables, offset, firstOffset) - 1; at >= 0; at--) {
		const variable = variables[at] as Variable;
		if (variable.offset === offset || (variable.scope.start <= offset && offset <= variable.scope.end)) return variable;
	}
	return undefined;
}

function firstOffset({ offset, scope }: Variable): number {
	return Math.min(offset, scope.start);
}

/** Of several assignments in one function, any may be the one that ran. They tell a type only if they agree. */
function asOne(file: SourceFile, assignments: Variable[]): Variable[] {
	const typeStart = assignments.find((one) => one.typeStart !== undefined)?.typeStart;
	const callees = assignments.map(
		({ value }) => value && file.code.slice(value.start, value.end).replace(/\([^()]*\)/g, ""),
	);
	const agree = new Set(callees.filter((callee) => !NOTHING.has(callee ?? ""))).size <= 1;
	return assignments.map((one) => ({ ...one, typeStart, value: agree ? one.value : undefined }));
}

/** The type and value of the variable, parameter or field with this name. */
export function readDeclared(file: SourceFile, { start, end }: Range): Declared {
	const { typeBeforeName, typeAfterName } = declarationStyle(file);
	const before = typeBeforeName ? typeBefore(file, start) : undefined;
	if (before !== undefined && !INFERRED_TYPES.has(file.matchAt(/\w+/y, before)?.[0] ?? ""))
		return { typeStart: before };
	const beforeType = typeAfterName && file.matchAt(typeAfterName, end);
	if (beforeType) return { typeStart: end + beforeType[0].length };
	// In Go's `a, err := open()`, the first name gets the first result.
	const assignment = file.matchAt(/(?:(?:, \w+)* :=| *=(?![=>~]))\s*/y, end);
	if (!assignment || /, ?(?:self\.)?$/.test(file.code.slice(Math.max(start - 10, 0), start))) return {};
	const valueStart = end + assignment[0].length;
	return { value: { start: valueStart, end: expressionEnd(file, valueStart) } };
}

function declarationStyle({ language }: SourceFile): { typeBeforeName: boolean; typeAfterName?: RegExp } {
	if (language.declares === "Type name") return { typeBeforeName: true };
	const typeAfterName = language.declares === "name Type" ? /(?:, \w+)* +(?=[\w*[]|\.\.\.|<-)/y : /[?!]? ?:(?![:=]) */y;
	return { typeBeforeName: false, typeAfterName };
}

function readInBraces(file: SourceFile, name: Range): Variable | undefined {
	const { code } = file;
	// A parameter in a type's header is seen wherever the type's other fields are.
	if (file.definedAt(name.start).some((one) => one.parameter && file.parentOf(one)?.kind !== "constructor"))
		return undefined;
	const declared = readDeclared(file, name);
	const previous = file.wordBefore(file.endBefore(name.start));
	const bracket = file.bracketAround(name.start);
	const variable = (scope: Range | undefined, known: Declared = declared): Variable | undefined =>
		scope && { ...known, offset: name.start, scope };
	const restOfBlock = (): Range | undefined => scopeFrom(file, declared.value?.end ?? name.end, bracket);

	const line = file.lineAt(name.start);
	const before = code.slice(Math.max(file.startOf(line), name.start - 200), name.start);

	// Kotlin's `{ a, b -> … }`
	if (/\{ (?:\w+, )*$/.test(before) && file.matchAt(/(?:, \w+)* ->/y, name.end)) return variable(restOfBlock(), {});
	if (file.language.hasMatchArrows) {
		// Rust's `|a, b|` and `Some(a) =>`
		const isInBars = /[(=,] ?(?:move )?\|[\w, &(]*$/.test(before) && file.matchAt(/[\w, &):<>]*\|/y, name.end);
		const isInPattern = /\((?:ref |mut )*$/.test(before) && file.matchAt(/\)+ =(?!=)/y, name.end);
		if (isInBars || isInPattern) return variable({ start: name.end, end: endOfNextBody(file, name.end) });
	} else if (previous !== "case" && !/: *$/.test(before) && file.matchAt(/ *=>| -> /y, name.end)) {
		return variable({ start: name.end, end: expressionEnd(file, file.startAfter(name.end + 3)) }, {});
	}
	// Rust names types in `&'a mut Job` and in `let Job { id } = job`.
	const isType =
		/[&*](?:'\w+ )?\w+ $/.test(before) ||
		(file.language.hasMatchArrows && previous === "let" && /[A-Z]/.test(code[name.start] ?? ""));
	if (isDeclaringWord(file, previous) && !isType && code[name.end] !== ".") return variable(restOfBlock());
	if (previous === "for" && file.matchAt(/ in\b/y, name.end)) return variable(restOfBlock(), {});
	if (file.matchAt(/(?:, \w+)* :=/y, name.end)) {
		if (!STATEMENT_HEAD.test(before)) return variable(restOfBlock());
		// The value of `switch job := job.(type) {` seems to take in the body.
		const start = Math.min(declared.value?.end ?? name.end, file.startOf(line + 1));
		return variable({ start, end: endOfStatement(file, name.end) });
	}
	if (code[name.start] === "$" && declared.value && file.language.declares === "Type name")
		return variable(restOfBlock());
	if (file.language.declares === "Type name" && declared.typeStart !== undefined) {
		const isComplete = file.matchAt(/\s*(?:[;,)[{]|=(?!=)|:(?!:)|&&|in\b)/y, name.end) || isConstructed(file, name);
		if (isComplete) return variable(parameterScope(file, bracket) ?? restOfBlock());
	}
	return readInList(file, name, declared);
}

function isDeclaringWord({ language }: SourceFile, word: string): boolean {
	return (language.declares === "Type name" ? INFERRED_TYPES : DECLARING_WORDS).has(word);
}

/** The end of the block that opens on this line, or else of the line. */
function endOfNextBody(file: SourceFile, offset: number): number {
	const lineEnd = file.startOf(file.lineAt(offset) + 1);
	const last = file.endBefore(lineEnd) - 1;
	return (file.code[last] === "{" ? file.partnerOf(last) : undefined) ?? lineEnd;
}

/** The end of the Go statement whose head this place is in, with any `else` after its body. */
function endOfStatement(file: SourceFile, offset: number): number {
	const brackets = /[()[\]{}]/g;
	for (let at = offset; ; ) {
		const next = file.matchAt(brackets, at)?.index;
		const closing = next === undefined ? undefined : file.partnerOf(next);
		if (next === undefined || closing === undefined || closing < next) return next ?? file.code.length;
		if (file.matchAt(/\} *\n/y, closing)) return closing;
		at = closing + 1;
	}
}

/** C++'s `Cache cache(10);`, which outside a function would be a prototype. */
function isConstructed(file: SourceFile, { start, end }: Range): boolean {
	const scope = file.scopesAt(start)[0];
	const closing = file.code[end] === "(" ? file.partnerOf(end) : undefined;
	if (!scope || !isCallable(scope) || closing === undefined) return false;
	return scope.line < file.lineAt(start) && file.code[closing + 1] === ";";
}

/** A parameter, or a name in a destructuring pattern. */
function readInList(file: SourceFile, name: Range, declared: Declared): Variable | undefined {
	const lead = file.code.slice(Math.max(file.endBefore(name.start) - 12, 0), file.endBefore(name.start));
	const hasEmptyLabel = file.language.argumentNames === "labels" && /\b_$/.test(lead);
	const startsItem = hasEmptyLabel || /(?:[(,[{]|\.\.\.|\b(?:public|private|protected|readonly))$/.test(lead);
	let bracket = file.bracketAround(name.start);
	if (bracket === undefined) return undefined;
	const isInObject = file.code[bracket] === "{";
	const isRenamed = isInObject && lead.endsWith(":");
	const next = file.code[file.startAfter(name.end)] ?? "";
	// In Go, a word that stands alone among parameters is a type.
	const enders = file.language.declares === "name Type" ? "=" : ",)]}=";
	const endsName = enders.includes(next) || (!isInObject && declared.typeStart !== undefined);
	if (!(startsItem || isRenamed) || !endsName) return undefined;

	for (let depth = 0; bracket !== undefined && depth <= MAX_PATTERN_DEPTH; depth++) {
		const outer = file.bracketAround(bracket);
		const before = file.endBefore(bracket);
		const isPattern = isDeclaringWord(file, file.wordBefore(before));
		const scope = isPattern ? scopeFrom(file, name.end, outer) : parameterScope(file, bracket);
		const known = depth === 0 && !isPattern ? { typeStart: declared.typeStart } : {};
		if (scope) return { ...known, offset: name.start, scope, isDestructured: isInObject && !isRenamed };
		const isNested: boolean = file.code[bracket] !== "(" && "(,[{:".includes(file.code[before - 1] ?? "-");
		bracket = isNested ? outer : undefined;
	}
	return undefined;
}

/** From a place to the end of its block. A variable in the head of a loop or condition lasts through the body. */
function scopeFrom(file: SourceFile, start: number, bracket: number | undefined): Range | undefined {
	if (bracket === undefined) return { start, end: file.code.length };
	if (file.code[bracket] !== "{") return scopeFrom(file, start, file.bracketAround(bracket));
	return { start, end: file.partnerOf(bracket) ?? file.code.length };
}

/** The body that a bracket's parameters belong to, if it holds parameters and not arguments or a condition. */
function parameterScope(file: SourceFile, bracket: number | undefined): Range | undefined {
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
	const bodyStart = closing + 1 + body[0].length;
	const end = file.code[bodyStart] === "{" ? file.partnerOf(bodyStart) : expressionEnd(file, bodyStart);
	return { start: closing, end: end ?? bodyStart };
}

function isFirstList(file: SourceFile, nameOffset: number, bracket: number): boolean {
	return file.code.indexOf("(", nameOffset) === bracket;
}

/** In Python and Ruby, assigning a name declares it for the rest of the function. */
function readAssigned(file: SourceFile, name: Range): Variable | undefined {
	const line = file.lineAt(name.start);
	const before = file.code.slice(Math.max(file.startOf(line), name.start - 200), name.start);
	const bracket = file.bracketAround(name.start);
	const owner = file.scopesAt(name.start)[0];
	const end = owner ? file.startOf(owner.endLine + 1) : file.code.length;
	const variable = (scope: Range, known: Declared = {}): Variable => ({ ...known, offset: name.start, scope });

	if (/\blambda [\w, *]*$/.test(before)) return variable({ start: name.end, end: file.startOf(line + 1) });
	if (/\bfor [\w, (]*$/.test(before) && !/ in /.test(before.slice(before.lastIndexOf("for ")))) {
		const isComprehension = bracket !== undefined && !/^\s*(async )?for /.test(before);
		return variable(
			isComprehension ? { start: bracket, end: file.partnerOf(bracket) ?? end } : { start: name.end, end },
		);
	}
	if (/(?:\bas |(?:\bdo|\{) \|[\w, *]*)$/.test(before) && !/\bimport\b/.test(before) && !isInImport(file, bracket))
		return variable({ start: name.end, end });
	if (!owner || !isCallable(owner)) return undefined;

	const declared = readDeclared(file, name);
	if (bracket !== undefined) {
		const isParameter = isFirstList(file, file.nameOffset(owner), bracket) && file.lineAt(bracket) === owner.line;
		if (!isParameter || !"(,*&".includes(file.code[file.endBefore(name.start) - 1] ?? "-")) return undefined;
		return variable({ start: file.partnerOf(bracket) ?? name.end, end }, { typeStart: declared.typeStart });
	}
	const isAssigned = /^\s*(?:\w+, )*$/.test(before) && file.matchAt(/(?:, \w+)* *=(?![=~>])|: \w/y, name.end);
	return isAssigned ? variable({ start: declared.value?.end ?? name.end, end }, declared) : undefined;
}

function isInImport(file: SourceFile, bracket: number | undefined): boolean {
	return bracket !== undefined && file.wordBefore(file.endBefore(bracket)) === "import";
}
