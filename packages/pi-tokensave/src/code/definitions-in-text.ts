// Finds a file's definitions by its language's patterns. This sees what TokenSave leaves out or fails to parse.

import type { DefinitionKind, DefinitionPattern, Language } from "../languages.ts";
import { afterBrackets, type Blocks, readBlocks } from "./blocks.ts";
import { type Definition, hasMembers, isCallable, isValue } from "./definition.ts";
import { fieldParametersIn, mayBeFieldParameter, withoutNested } from "./field-parameters.ts";
import { splitList } from "./names.ts";
import { countUpTo, lineStartsOf } from "./source.ts";

/** What stands before a definition's body. */
interface Header {
	signature: string;
	/** The line of the brace that opens the body, counted from 0. */
	braceLine?: number;
	hasBody: boolean;
}

/** A definition that the reader is inside of. */
interface Open {
	definition: Definition;
	braceLine: number | undefined;
}

interface Surroundings {
	inType: boolean;
	/** Directly inside a file, a module or a type. */
	isOuter: boolean;
	inConstructor: boolean;
}

/** Patterns see only this much of a line, which bounds their time. */
const MAX_LINE = 240;
const MAX_DEPTH = 30;
const MAX_HEADER_LINES = 60;
const MAX_HEADER = 4000;
/** Parameters that are fields can each have a long comment. */
const MAX_PARAMETER_LINES = 2000;
const ENUM_BODY = /\benum\b[^{]{0,200}\{ *([^;]*)[;}]/;
/** The next name in a list such as `x, *y`, `self.x, self.y` or `:x, :y`. */
const NEXT_NAME = /,[ *:`]*(?:self\.)?([\p{L}\p{N}_$]+)/gu;
/** What C++ and C# run before a constructor's body. */
const INITIALIZERS = /\) ?: [\w:<>]+(\(.*|$)/;

export function definitionsInText(file: string, lines: string[], language: Language): Definition[] {
	const blocks = readBlocks(lines, language);
	const definitions: Definition[] = [];
	const open: Open[] = [];
	/** The first of the decorators and other lines that lead up to the next definition. */
	let lead: number | undefined;

	for (const [at, code] of blocks.code.entries()) {
		if (code.trim() === "" || (lead !== undefined && (blocks.openedAt(at) ?? -1) >= lead)) continue;
		while ((open.at(-1)?.definition.endLine ?? Infinity) <= at) open.pop();
		const parent = open.at(-1);
		// A parent on its own line in a type's header, such as `Queue<`, looks like a method.
		if (parent && isInTypeHeader(at, parent, blocks)) continue;
		const column = afterAnnotations(code, language);
		const group = groupAround(at, blocks, language.group);
		const text = (group?.prefix ?? "") + code.slice(column, column + MAX_LINE).trimEnd();
		const around = surroundings(parent, blocks.openedAt(group?.line ?? at), language);
		const found = matchLine(text, language, around, () => readHeader(blocks, at, column, language));
		if (!found) {
			const leadsOn = text === "" || (around.isOuter && language.leadingLine?.test(text));
			lead = leadsOn ? (lead ?? at) : undefined;
			continue;
		}

		const endLine = blocks.endOf(at) + 1;
		const header = readHeader(
			blocks,
			at,
			column,
			language,
			hasMembers(found) && language.fieldParameters !== undefined,
		);
		const outer = parent?.definition;
		const owners = ownersOf(outer, found.owner, around.inConstructor && found.kind === "field");
		const kind = exactKind(found, outer, language);
		const definition: Definition = {
			name: found.name ?? "",
			kind,
			file,
			line: at + 1,
			firstLine: (lead ?? at) + 1,
			endLine,
			signature: kind === "constructor" ? header.signature.replace(INITIALIZERS, ")") : header.signature,
			owners,
			isPrototype: !header.hasBody && found.kind !== "macro" && isCallable(found),
			isLocal: outer !== undefined && (outer.isLocal || isCallable(outer)),
		};
		lead = undefined;
		if (language.prototypes === "anywhere" && isCallOfMacro(definition, blocks, language)) continue;
		const lastName = language.nameAfterBody?.exec(`${text}\n${blocks.code[endLine - 1]?.trim()}`)?.groups?.name;
		const named = [...new Set([found.name, ...found.moreNames, lastName])].flatMap((name) =>
			name ? { ...definition, name } : [],
		);
		definitions.push(...named);
		for (const field of fieldsInHeader(definition, blocks, language)) definitions.push(field);
		if (named[0]) definitions.push(...constantsOnItsLine(named[0], code));
		if (named[0] && open.length < MAX_DEPTH) open.push({ definition: named[0], braceLine: header.braceLine });
	}
	return definitions;
}

/** Whether a line, seen without the rest of its file, could define `name`. It never wrongly says no. */
export function mayDefine(line: string, name: string, language: Language): boolean {
	const text = line.slice(afterAnnotations(line, language)).slice(0, MAX_LINE).trimEnd();
	// A comment or a string can stop a pattern from matching, and a name can stand alone in a group or after a body.
	const before = text.slice(0, text.indexOf(name));
	if (language.group && /^(\} *\*?)?$/.test(before)) return true;
	if (ENUM_BODY.test(line.slice(0, MAX_HEADER))) return true;
	if (mayBeFieldParameter(line.slice(0, MAX_HEADER), name, language)) return true;
	const withoutComment = text.split(/ *(?:\/\/|\/\*| #)/, 1)[0] ?? "";
	const hasName = (found: ReturnType<typeof capture>): boolean =>
		found !== undefined && (found.name === name || found.moreNames.includes(name));
	return language.definitions.some(({ pattern }) =>
		[text, withoutComment].some((form) => hasName(capture(pattern, form))),
	);
}

/** C's `module_init(start);` looks like a prototype, but has no return type, not even a macro on the line above. */
function isCallOfMacro(definition: Definition, { code }: Blocks, { implicitNames }: Language): boolean {
	const { name, kind, signature, isPrototype, firstLine, line } = definition;
	if (!isPrototype || kind === "constructor" || implicitNames?.test(name)) return false;
	const hasTypeAbove = firstLine < line || /^ *\w+\(.*\) *$/.test(code[line - 2]?.slice(0, MAX_LINE) ?? "");
	return !hasTypeAbove && /^(\w+) ?\(/.exec(signature)?.[1] === name;
}

/** The body of an anonymous class that is handed to a parent does not count. */
function isInTypeHeader(at: number, { definition, braceLine = 0 }: Open, blocks: Blocks): boolean {
	if (!hasMembers(definition) || at >= braceLine) return false;
	for (let line = blocks.openedAt(at) ?? -1; line >= definition.line - 1; line = blocks.openedAt(line) ?? -1)
		if (blocks.code[line]?.trimEnd().endsWith("{")) return false;
	return true;
}

/** The fields that a constructor or a type declares among its parameters. */
function fieldsInHeader(holder: Definition, blocks: Blocks, language: Language): Definition[] {
	const isHolder = holder.kind === "constructor" || hasMembers(holder);
	if (!isHolder || !language.fieldParameters?.list.test(holder.signature)) return [];
	const [from, to] = [holder.line - 1, Math.min(holder.endLine, holder.line + MAX_PARAMETER_LINES)];
	const lines = blocks.code.slice(from, to);
	const code = lines.join("\n");
	const fields = fieldParametersIn(code.slice(0, findEndOfHeader(code, language)), language);
	const text = blocks.uncommented.slice(from, to).join("\n");
	const lineStarts = lineStartsOf(lines);
	const lineAt = (offset: number): number => from + countUpTo(lineStarts, offset, (start) => start);
	return fields.map(({ name, nameStart, start, end }) => ({
		...holder,
		name,
		kind: "field",
		line: lineAt(nameStart),
		firstLine: lineAt(start),
		endLine: lineAt(end),
		signature: tidy(text.slice(start + afterAnnotations(code.slice(start, end).replaceAll("\n", " "), language), end)),
		owners: hasMembers(holder) ? [...holder.owners, holder.name] : holder.owners,
		isPrototype: false,
		parameter: { column: nameStart - (lineStarts[lineAt(nameStart) - holder.line] ?? 0) },
	}));
}

/** The constants of an enum that is written on one line. */
function constantsOnItsLine(holder: Definition, code: string): Definition[] {
	const body =
		holder.kind === "enum" && holder.endLine === holder.line ? ENUM_BODY.exec(code.slice(0, MAX_HEADER))?.[1] : "";
	const owners = [...holder.owners, holder.name];
	return splitList(body ?? "", ",").flatMap((signature) => {
		const name = /^(?:case )?([\p{L}\p{N}_]+)/u.exec(signature)?.[1];
		return name ? { ...holder, name, kind: "field", firstLine: holder.line, signature, owners } : [];
	});
}

interface Match {
	kind: DefinitionKind;
	name: string | undefined;
	owner: string | undefined;
	/** The `y` of `int x, y`. */
	moreNames: string[];
}

function matchLine(text: string, language: Language, around: Surroundings, header: () => Header): Match | undefined {
	const firstWord = /^\w*/.exec(text)?.[0] ?? "";
	for (const { kind, pattern, where } of language.definitions) {
		const isInPlace = isAllowed(where, around);
		if (!isInPlace && where !== "type or body") continue;
		// In a type there are no statements, so a method may be called `catch`.
		const mayBeStatement = where !== undefined && !(around.inType && language.keywordsNameMembers);
		if (mayBeStatement && language.statementWords.has(firstWord)) continue;
		const groups = capture(pattern, text);
		if (groups && (isInPlace || isFunctionWithBody(header()))) return { kind, ...groups };
	}
	return undefined;
}

/** Patterns are written for ASCII, so they see any other character as an underscore. */
function capture(pattern: RegExp, text: string): Omit<Match, "kind"> | undefined {
	const ascii = text.replace(/[\u0080-\uffff]/g, "_");
	const groups = pattern.exec(ascii)?.groups;
	const original = (part: string | undefined): string | undefined =>
		part && text.slice(ascii.indexOf(part), ascii.indexOf(part) + part.length);
	if (!groups) return undefined;
	const moreNames = [...withoutNested(original(groups.more) ?? "").matchAll(NEXT_NAME)].map(([, name = ""]) => name);
	return { name: original(groups.name), owner: original(groups.owner), moreNames };
}

function isAllowed(where: DefinitionPattern["where"], around: Surroundings): boolean {
	switch (where) {
		case undefined:
			return true;
		case "outer":
			return around.isOuter;
		case "constructor":
			return around.inConstructor;
		default:
			return around.inType;
	}
}

/** Tells `run(task) {` from a call such as `run(task).then((result) => {`. */
function isFunctionWithBody({ signature, braceLine }: Header): boolean {
	const afterParameters = signature.slice(afterBrackets(signature, signature.indexOf("(")));
	return braceLine !== undefined && /^( ?:.*| throws .*| where .*)?$/.test(afterParameters);
}

function surroundings(parent: Open | undefined, bracket: number | undefined, language: Language): Surroundings {
	if (!parent) return { inType: false, isOuter: bracket === undefined, inConstructor: false };
	const { definition, braceLine } = parent;
	const isDirect =
		language.blocks === "braces" ? bracket !== undefined && bracket === braceLine : bracket === undefined;
	// A variant of a Rust enum can have fields.
	const isVariant = definition.kind === "field" && language.hasShorthandFields === true;
	const inType = isDirect && (hasMembers(definition) || isVariant);
	return {
		inType,
		isOuter: inType || (isDirect && definition.kind === "module"),
		inConstructor: definition.kind === "constructor",
	};
}

/** The block around a line, if it only groups definitions, like Go's `const (` or C's `extern "C" {`. */
function groupAround(
	at: number,
	blocks: Blocks,
	group: RegExp | undefined,
): { line: number; prefix: string } | undefined {
	const line = blocks.openedAt(at);
	if (!group || line === undefined) return undefined;
	const opening = blocks.code[line]?.trim() === "{" ? `${blocks.code[line - 1]?.trim()} {` : blocks.code[line];
	const match = group.exec(opening?.slice(0, MAX_LINE).trim() ?? "");
	if (!match) return undefined;
	return { line: groupAround(line, blocks, group)?.line ?? line, prefix: match.groups?.prefix ?? "" };
}

function ownersOf(outer: Definition | undefined, named: string | undefined, isSetInConstructor: boolean): string[] {
	if (outer && isSetInConstructor) return outer.owners;
	const around = outer ? [...outer.owners, ...outer.name.split(/::|\./)] : [];
	return named ? [...around, ...named.replace(/<.*?>/g, "").split("::")] : around;
}

function exactKind(
	{ kind, name = "", owner }: Match,
	outer: Definition | undefined,
	language: Language,
): DefinitionKind {
	const typeName =
		owner?.split("::").at(-1) ?? (outer && (hasMembers(outer) || outer.kind === "field") ? outer.name : undefined);
	if (typeName === undefined) return kind;
	if (isValue({ kind })) return "field";
	if (kind !== "function" && kind !== "method") return kind;
	return (language.namesConstructorAfterClass && name === typeName) || language.constructors.includes(name)
		? "constructor"
		: "method";
}

/** The column at which a line's own code starts. */
function afterAnnotations(code: string, { annotation }: Language): number {
	let column = Math.max(code.search(/\S/), 0);
	while (column < MAX_LINE) {
		const match = annotation?.exec(code.slice(column, column + MAX_LINE));
		if (!match) break;
		column += match[0].length;
		if (code[column] === "(" || code[column] === "[") column = afterBrackets(code, column);
		while (code[column] === " ") column++;
	}
	return column;
}

/** `mayHaveFields` is for a type whose parameters can be fields. */
function readHeader(blocks: Blocks, start: number, column: number, language: Language, mayHaveFields = false): Header {
	const end = blocks.endOf(start);
	const [mostLines, mostCharacters] = mayHaveFields ? [MAX_PARAMETER_LINES, Infinity] : [MAX_HEADER_LINES, MAX_HEADER];
	const join = (lines: string[]): string =>
		lines
			.slice(start, Math.min(end + 1, start + mostLines))
			.join("\n")
			.slice(column, column + mostCharacters);
	const code = join(blocks.code);
	const stop = findEndOfHeader(code, language);
	const opensBrace = code[stop] === "{";
	return {
		signature: tidy(join(blocks.uncommented).slice(0, stop)).slice(0, MAX_HEADER),
		braceLine: opensBrace ? start + code.slice(0, stop).split("\n").length - 1 : undefined,
		hasBody: opensBrace || language.blocks === "indentation" || hasExpressionBody(code.slice(0, stop)),
	};
}

/** True of `f = (a) => a`, `fun f(a) = a` and `int F(int a) => a`, but not of `f(): () => void` or `int f() = 0`. */
function hasExpressionBody(header: string): boolean {
	return /^[^(]*\(\s*\)\s*=>|\s=\s+(?!0\s*$)\S/.test(withoutNested(header));
}

/** The offset of what opens the body, or ends a definition that has none. */
function findEndOfHeader(code: string, { headerEnd }: Language): number {
	const marks = new RegExp(`(${headerEnd.source})|[([{]`, "g");
	for (let mark = marks.exec(code); mark; mark = marks.exec(code)) {
		if (mark[1] !== undefined) return mark.index;
		marks.lastIndex = afterBrackets(code, mark.index);
	}
	return code.length;
}

/** Joins the lines of a header as it would be written on one. */
function tidy(header: string): string {
	return header
		.replace(/\s+/g, " ")
		.replace(/([([<]) (?![ =])/g, "$1")
		.replace(/,? ([)\]])|, ?$/g, "$1")
		.trim();
}
