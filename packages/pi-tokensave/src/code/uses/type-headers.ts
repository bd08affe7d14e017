// Reads what a type says that it inherits from.

import { wordSet } from "../../languages.ts";
import type { Definition } from "../definition.ts";
import type { SourceFile } from "./source-file.ts";
import { afterTypeArguments, type Range, startOfTypeArguments } from "./syntax.ts";

const HEADER_WORDS = wordSet("extends implements public protected private internal virtual final constructor");
const HEADER_ENDS = new Set(["{", ";", "=", "where", "permits", "by", "struct", "interface", "for"]);
const HEADER_TOKEN = /\s*(?:(?:\\?[\w$]+(?:\.|::|\\))*(?<name>[\w$]+)|(?<mark>\S))/y;
const MAX_HEADER_TOKENS = 60;
/** A line of a body that adds members: Ruby's `include`, PHP's `use`, and a Go type that stands alone. */
const MIXIN = /^\s*(?:include|prepend|extend|use) +(?<names>[\w:\\]+(?:, *[\w:\\]+)*);?\s*$/d;
const EMBEDDED = /^\s*\*?(?:\w+\.)?(?<names>\w+)(?:\[.*\])?\s*(?:`.*)?$/d;
/** A Go alias has all the members of the type that it names. */
const ALIASED = / += \*?(?:\w+\.)?(?<name>\w+)(?:\[.*\])? *$/dmy;

/** The last name of each written parent. For Rust's `impl Trait for Type`, that is the trait. */
export function writtenParents(file: SourceFile, type: Definition): Range[] {
	if (type.kind === "impl" && file.language.namesTraitFirst) {
		const start = file.code.indexOf("impl", file.startOf(type.line)) + "impl".length;
		return / for /.test(type.signature) ? inHeader(file, afterTypeArguments(file, start)) : [];
	}
	const afterName = file.nameOffset(type) + type.name.length;
	if (file.language.hasImplicitInterfaces) {
		const [start, end] = file.matchAt(ALIASED, afterName)?.indices?.groups?.name ?? [];
		return start === undefined || end === undefined ? inBody(file, type, EMBEDDED) : [{ start, end }];
	}
	const isAlias = type.kind === "type";
	return isAlias ? [] : [...inHeader(file, afterName), ...inBody(file, type, MIXIN)];
}

function inHeader(file: SourceFile, from: number): Range[] {
	const names: Range[] = [];
	const isIndented = file.language.blocks === "indentation";
	// Python's parents are in brackets. Elsewhere, brackets hold a constructor's parameters or arguments.
	const list = isIndented && file.code[from] === "(" ? file.partnerOf(from) : undefined;
	const limit = list ?? (isIndented ? file.startOf(file.lineAt(from) + 1) - 1 : file.code.length);
	let at = list === undefined ? from : from + 1;
	for (let tokens = 0; tokens < MAX_HEADER_TOKENS; tokens++) {
		if (!isIndented) at = afterTypeArguments(file, at);
		const token = file.matchAt(HEADER_TOKEN, at);
		const { name, mark } = token?.groups ?? {};
		// A Kotlin class needs no body, so a blank line ends its header.
		if (!token || at + token[0].length > limit || HEADER_ENDS.has(name ?? mark ?? "") || /\n\s*\n/.test(token[0]))
			break;
		at += token[0].length;
		if (mark === "(" || mark === "[") at = (file.partnerOf(at - 1) ?? at) + 1;
		else if (name && !HEADER_WORDS.has(name) && file.code[at] !== "=") names.push({ start: at - name.length, end: at });
	}
	return names;
}

function inBody(file: SourceFile, type: Definition, pattern: RegExp): Range[] {
	const names: Range[] = [];
	for (let line = type.line + 1; line < type.endLine; line++) {
		const start = file.startOf(line);
		const [from, to] = pattern.exec(file.code.slice(start, file.startOf(line + 1) - 1))?.indices?.groups?.names ?? [];
		if (from === undefined || to === undefined || file.scopesAt(start)[0] !== type) continue;
		for (const { 0: name, index } of file.code.slice(start + from, start + to).matchAll(/\b\w+(?=,|$)/g))
			names.push({ start: start + from + index, end: start + from + index + name.length });
	}
	return names;
}

/** `Visitor`, for a method inside `new Visitor() { … }`. */
export function anonymousParent(file: SourceFile, method: Definition): Range | undefined {
	const body = file.bracketAround(file.nameOffset(method));
	const closing = body === undefined ? -1 : file.endBefore(body) - 1;
	const opening = file.code[closing] === ")" ? file.partnerOf(closing) : undefined;
	if (opening === undefined) return undefined;
	const end = file.code[opening - 1] === ">" ? (startOfTypeArguments(file, opening) ?? opening) : opening;
	const start = end - file.wordBefore(end).length;
	return /\bnew\s+[\w$.]*$/.test(file.code.slice(Math.max(start - 100, 0), start)) ? { start, end } : undefined;
}
