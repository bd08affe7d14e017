// Finds where a variable or parameter is declared, and what its declaration says about it.

import { type Definition, isCallable } from "../definition.ts";
import { countUpTo } from "../source.ts";
import {
	endOfBody,
	endOfDefinition,
	endOfIndented,
	endOfNextBody,
	endOfStatement,
	isFirstList,
	isInArmPattern,
	parameterScope,
	scopeFrom,
} from "./scopes.ts";
import { offsetsOf, type SourceFile } from "./source-file.ts";
import { expressionEnd, type Range, receiverEnd, typeBefore } from "./syntax.ts";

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
const BORROWING = /[ \t]*(?:global|nonlocal) /y;
/** What stands before a Go variable that lasts for one statement. */
const STATEMENT_HEAD = /^\s*(?:\} else )?(?:if|for|switch) (?:\w+, )*$/;
/** What follows a name in Go's `a, b := …`. */
const SHORT_DECLARATION = /(?:, \w+)* :=/y;
const OPTIONAL_BINDING = /\b(if|while|guard) (?:[^{]*, )?(?:let|var) $/;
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
	const { code, language } = file;
	const before = code.slice(Math.max(file.startOf(file.lineAt(name.start)), name.start - 200), name.start);
	if (declaresNoVariable(file, name, before)) return undefined;
	const declared = readDeclared(file, name);
	const previous = file.wordBefore(file.endBefore(name.start));
	const bracket = file.bracketAround(name.start);
	const variable = (scope: Range | undefined, known: Declared = declared): Variable | undefined =>
		scope && { ...known, offset: name.start, scope };
	const restOfBlock = (): Range | undefined => scopeFrom(file, declared.value?.end ?? name.end, bracket);

	const closure = closureScope(file, name, before);
	if (closure) return variable(closure, { typeStart: language.hasClosureBars ? declared.typeStart : undefined });
	const statement = statementScope(file, name, before, declared);
	if (statement) return variable(statement);
	// Rust names types in `&'a mut Job` and in `let Job { id } = job`.
	const isType =
		/[&*](?:'\w+ )?\w+ $/.test(before) ||
		(language.hasMatchArrows && previous === "let" && /[A-Z]/.test(code[name.start] ?? ""));
	if (isDeclaringWord(file, previous) && !isType && code[name.end] !== ".") return variable(restOfBlock());
	if (file.matchAt(SHORT_DECLARATION, name.end)) return variable(restOfBlock());
	if (language.declares !== "Type name") return readInList(file, name, declared);

	// In PHP, a variable lasts for its whole function, wherever it is set.
	const { value } = declared;
	if (code[name.start] === "$" && (value || /\bas (?:\$\w+ => )?&?$/.test(before)))
		return variable({ start: value?.end ?? name.end, end: endOfDefinition(file, name.start) }, { value });
	const isComplete =
		declared.typeStart !== undefined &&
		(file.matchAt(/\s*(?:[;,)[{]|=(?!=)|:(?!:)|&&|in\b)/y, name.end) || isConstructed(file, name));
	return isComplete ? variable(parameterScope(file, bracket) ?? restOfBlock()) : readInList(file, name, declared);
}

/** `before` is the name's line up to the name. */
function declaresNoVariable(file: SourceFile, name: Range, before: string): boolean {
	// A field is found through its type, even if it is a parameter in the type's header.
	const isField = (one: Definition): boolean =>
		one.parameter ? file.parentOf(one)?.kind !== "constructor" : one.kind === "field" && !one.isLocal;
	// Swift's `if let name {` unwraps the name that was there.
	const isUnwrapped = optionalBinding(file, before) !== undefined && !file.matchAt(/ ?[=:]/y, name.end);
	return file.definedAt(name.start).some(isField) || isUnwrapped || /^\s*typedef [^(]*$/.test(before);
}

/** The keyword of Swift's `if let name` or `guard ready, let name`. */
function optionalBinding({ language }: SourceFile, before: string): string | undefined {
	return language.argumentNames === "labels" ? OPTIONAL_BINDING.exec(before)?.[1] : undefined;
}

/** The scope of a closure's parameter that has no brackets around it, or of a name in a Rust pattern. */
function closureScope(file: SourceFile, name: Range, before: string): Range | undefined {
	if (file.language.hasMatchArrows) {
		// Rust's `|a, b|` and `if let Some(a) =`
		const isInBars = /[(=,] ?(?:move )?\|[\w, &(]*$/.test(before) && file.matchAt(/[\w, &):<>]*\|/y, name.end);
		const isInPattern = /\((?:ref |mut )*$/.test(before) && file.matchAt(/\)+ =(?!=)/y, name.end);
		return isInBars || isInPattern ? { start: name.end, end: endOfNextBody(file, name.end) } : undefined;
	}
	if (isInArmPattern(file, name.start, before)) return undefined;
	// Kotlin's `{ a, b -> … }` and Swift's `{ a, b in … }`
	const startsBlock = file.language.hasTrailingClosures && /\{ (?:\[.*\] )?\(?(?:\w+, )*$/.test(before);
	const beforeBody = file.language.argumentNames === "labels" ? /(?:, \w+)*\)? in\b/y : /(?:, \w+)*\)? ->/y;
	if (startsBlock && file.matchAt(beforeBody, name.end))
		return scopeFrom(file, name.end, file.bracketAround(name.start));
	const isBeforeArrow = !/\bcase $|: *$/.test(before) && file.matchAt(/ *=>| -> /y, name.end);
	return isBeforeArrow ? { start: name.end, end: expressionEnd(file, file.startAfter(name.end + 3)) } : undefined;
}

/** The scope of a variable that the head of a loop or condition declares. */
function statementScope(file: SourceFile, name: Range, before: string, { value }: Declared): Range | undefined {
	const isLoopVariable = file.matchAt(/ in\b/y, name.end) !== null;
	if (isLoopVariable && /\bfor $/.test(before)) return { start: name.end, end: endOfStatement(file, name.end) };
	// Kotlin's `for (name in all)`. The same in JavaScript declares nothing.
	const head = isLoopVariable && file.language.hasTrailingClosures && /\bfor \($/.test(before);
	const closing = head ? file.partnerOf(name.start - 1) : undefined;
	if (closing !== undefined) return { start: closing, end: endOfBody(file, file.startAfter(closing + 1)) };
	// The value of `switch job := job.(type) {` seems to take in the body.
	const start = Math.min(value?.end ?? name.end, file.startOf(file.lineAt(name.start) + 1));
	if (STATEMENT_HEAD.test(before) && file.matchAt(SHORT_DECLARATION, name.end))
		return { start, end: endOfStatement(file, name.end) };
	const keyword = optionalBinding(file, before);
	const body = keyword && keyword !== "guard" ? file.matchAt(/\{/g, name.end)?.index : undefined;
	return body === undefined ? undefined : { start: Math.min(start, body), end: file.partnerOf(body) ?? body };
}

function isDeclaringWord({ language }: SourceFile, word: string): boolean {
	return (language.declares === "Type name" ? INFERRED_TYPES : DECLARING_WORDS).has(word);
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
	const hasLabel = file.language.argumentNames === "labels" && /\w$/.test(lead) && declared.typeStart !== undefined;
	const startsItem = hasLabel || /(?:[(,[{]|\.\.\.|\b(?:public|private|protected|readonly|vararg))$/.test(lead);
	let bracket = file.bracketAround(name.start);
	if (bracket === undefined) return undefined;
	const isInObject = file.code[bracket] === "{";
	const isRenamed = isInObject && lead.endsWith(":");
	const next = file.code[file.startAfter(name.end)] ?? "";
	// In Go and C, a word that stands alone among a function's parameters is a type.
	const isInC = file.language.prototypes === "anywhere" && file.scopesAt(name.start)[0]?.kind !== "macro";
	const enders = file.language.declares === "name Type" || isInC ? "=" : ",)]}=";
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

/** In Python and Ruby, assigning a name declares it for the rest of the function. */
function readAssigned(file: SourceFile, name: Range): Variable | undefined {
	const line = file.lineAt(name.start);
	const before = file.code.slice(Math.max(file.startOf(line), name.start - 200), name.start);
	const bracket = file.bracketAround(name.start);
	const owner = file.scopesAt(name.start)[0];
	const end = endOfDefinition(file, name.start);
	const variable = (scope: Range, known: Declared = {}): Variable => ({ ...known, offset: name.start, scope });

	if (/\blambda [\w, *]*$/.test(before)) return variable({ start: name.end, end: file.startOf(line + 1) });
	if (/\bfor [\w, (]*$/.test(before) && !/ in /.test(before.slice(before.lastIndexOf("for ")))) {
		const isComprehension = bracket !== undefined && !/^\s*(async )?for /.test(before);
		return variable(
			isComprehension ? { start: bracket, end: file.partnerOf(bracket) ?? end } : { start: name.end, end },
		);
	}
	// A parameter of a Ruby block lasts for that block.
	if (/(?:\bdo|\{) ?\|[\w, *(]*$/.test(before))
		return variable({ start: name.end, end: endOfIndented(file, file.startOf(line)) });
	if (/\bas $/.test(before) && !/\bimport\b/.test(before) && !isInImport(file, bracket))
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
