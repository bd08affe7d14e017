// Takes a function's header apart into what its callers depend on.

import { type Language, languageOf, wordSet } from "../../languages.ts";
import { afterBrackets } from "../blocks.ts";
import { type Definition, isCallable, isType } from "../definition.ts";
import { withoutNested } from "../field-parameters.ts";
import { isReceiver, parameterListStart, splitList } from "../names.ts";
import { scan } from "../source.ts";
import { offsetsOf } from "../uses/source-file.ts";

export interface Parameter {
	/** As the body knows it. It may be empty, or a pattern that takes the argument apart. */
	name: string;
	/** The name by which a call can give it. */
	label?: string;
	isPositional: boolean;
	/** Empty if none is written. */
	type: string;
	/** Undefined if it must be given. */
	fallback?: string;
	/** Whether it takes all the positional arguments that are left, or else all the named ones. */
	isRest: boolean;
}

/** Its parts have no white space or annotations, and type parameters are numbered. */
export interface Header {
	access: Access;
	/** Other modifiers, and the receiver. */
	lead: string;
	/** Its type parameters with their bounds, and the name of Python's receiver. */
	conditions: string;
	parameters: Parameter[];
	result: string;
}

/** What `unstated` and `internal` let in depends on the language. */
type Access = "private" | "unstated" | "internal" | "protected" | "public";

const ACCESS = new Map<string, Access>([
	["private", "private"],
	["fileprivate", "private"],
	["internal", "internal"],
	["protected", "protected"],
	["public", "public"],
	["export", "public"],
	["pub", "public"],
]);
/** Where the result stands before the name, these words are no part of it. */
const MODIFIERS = wordSet("static abstract async");
/** Words before a name that say nothing about how it is called. */
const NEUTRAL_WORDS = wordSet("function let var override final inline synchronized virtual open");
/** Words that can end a C parameter that has no name, and those that cannot be all of its type. */
const C_TYPES = wordSet("int long short char double float signed unsigned const");
const C_QUALIFIERS = wordSet("const volatile struct enum union class typename");
const ANNOTATION = /@(?!escaping|autoclosure|Composable)[\w.]+(?:\([^()]*\))? |#\[[^\]]*\] ?/g;
const LITERAL_TYPES: [RegExp, string][] = [
	[/^-?\d[\d_.]*$/, "number"],
	[/^"[^"]*"$/, "string"],
	[/^(?:true|false)$/, "boolean"],
];

/** Undefined for what takes no arguments: a value, or a type whose header is not also its constructor. */
export function headerOf(definition: Definition, around: Definition[] = []): Header | undefined {
	const { name, kind, file } = definition;
	const language = languageOf(file);
	const isConstructor = isType(definition) && /^[^:]*\(/.test(definition.signature) && language?.blocks === "braces";
	if (!language || (!isCallable(definition) && !isConstructor)) return undefined;
	const signature = plainSignature(definition, around, language);
	const offsets = offsetsOf(name, signature);
	const nameStart = offsets.find((offset) => signature[offset + name.length] === "(") ?? offsets[0] ?? 0;
	const found = parameterListStart({ ...definition, signature });
	const [opening, end] = found < 0 ? [signature.length, signature.length] : [found, afterBrackets(signature, found)];
	const between = signature.slice(nameStart + name.length, opening);
	const items = splitOutsideBrackets(signature.slice(opening + 1, end - 1)).filter((item) => item !== "void");
	const [first = ""] = items;
	const receiver = (kind === "function" ? first.startsWith("this:") : isReceiver(first)) ? items.shift() : undefined;
	const isScript = language.imports === "ecmascript";
	const isPlainReceiver = language.blocks === "indentation";
	const words = (signature.slice(0, nameStart).match(/[\p{L}\p{N}_]+|[^\s\w]/gu) ?? []).filter(
		(word) => !NEUTRAL_WORDS.has(word) && (word !== "const" || !isScript),
	);
	// C's `static` keeps a function to its file.
	const isOwn = (word: string): boolean => word === "static" && kind === "function" && language.imports === "include";
	const {
		access: stated = [],
		lead = [],
		result = [],
	} = Object.groupBy(words, (word) => {
		if (ACCESS.has(word) || isOwn(word)) return "access";
		return language.declares === "Type name" && !MODIFIERS.has(word) ? "result" : "lead";
	});
	if (/\basync\b/.test(between)) lead.push("async");
	if (receiver && !isPlainReceiver) lead.push(receiver.replace(/^mut |(?<=^this .*)\b\w+$/, ""));
	// A body that is one expression is the function's own business. After `function`, an arrow is part of the result.
	const rest = signature.slice(end);
	const tail = isScript && !/[=:]/.test(between) ? rest : rest.slice(0, withoutNested(rest).search(/ =>?(?: |$)|$/));
	const [written = "", bounds = ""] = tail.split(/ where (.*)/);
	const typeParameters = withoutSpace(between.replace(/=(?!>)|\b(?:async|function)\b/g, "") + bounds);
	return {
		access: stated[0] ? (ACCESS.get(stated[0]) ?? "private") : defaultAccess(definition, language),
		lead: lead.join(" "),
		conditions: typeParameters + (receiver && isPlainReceiver ? receiver.replace(/:.*/, "") : ""),
		parameters: kind === "macro" ? items.map(readMacroParameter) : readParameters(items, language),
		result: isConstructor ? "" : result.join("") + readResult(written, language),
	};
}

function defaultAccess({ kind }: Definition, { imports, isPublicByDefault }: Language): Access {
	if (kind === "function" && imports === "ecmascript") return "private";
	return isPublicByDefault || imports === "include" ? "public" : "unstated";
}

function readResult(result: string, { declares }: Language): string {
	if (declares !== "name Type") return withoutSpace(result).replace(/^(?::|->)/, "");
	return `${readGoParameters(splitOutsideBrackets(result.replace(/^ \((.*)\)$/, "$1"))).map(({ type }) => type)}`;
}

/** One spelling for signatures that differ only in what no caller can tell. */
function plainSignature(definition: Definition, around: Definition[], language: Language): string {
	let { signature } = definition;
	// The commas and brackets of a string must not be taken for the header's own.
	for (const { start, end } of scan([signature], language).spans.toReversed()) {
		const text = signature.slice(start, end).replace(/[,<>(){}=:@]/g, (mark) => `%${mark.charCodeAt(0)}`);
		signature = signature.slice(0, start) + text + signature.slice(end);
	}
	const typeParameters = [...around, definition].flatMap(typeParametersOf);
	return signature
		.replace(ANNOTATION, "")
		.replace(/^(# *define \w+(?:\(.*?\))?).*/, "$1")
		.replace(/^func \(\w+ /, "func (")
		.replace(/^pub\(.*?\)/, "internal")
		.replace(/^([^(]*= (?:async )?)([\w$]+) =>/, "$1($2) =>")
		.replace(/^([\w ]*\bdef [^ (]+) ([^(=].*)/, "$1($2)")
		.replaceAll("interface{}", "any")
		.replaceAll("<-", "←")
		.replace(/<'_>|'_(?:, | )/g, "")
		.replace(/'?\b\w+/g, (word) => (typeParameters.includes(word) ? `T${typeParameters.lastIndexOf(word)}$` : word));
}

/** The names that `f<A, B>`, `f[A any]`, `<A> void f`, `impl<A>` or a Go receiver declares. */
function typeParametersOf({ name, signature }: Definition): string[] {
	const own = offsetsOf(name, signature).find((at) => /[<[]/.test(signature[at + name.length] ?? ""));
	const leading = /^(?:(?:[a-z]+ )*(?:impl)?(?=<)|func \([\w *]+(?=\[))/.exec(signature)?.[0].length;
	const start =
		leading ?? (own === undefined || own > signature.search(/(?<!^pub)\(|:|$/) ? undefined : own + name.length);
	if (start === undefined) return [];
	const list = signature.slice(start + 1, start + withoutNested(signature.slice(start)).search(/[>\]]/));
	return splitList(list).flatMap((item) => /^(?:(?:const|in|out|reified) )*('?\w+)/.exec(item)?.[1] ?? []);
}

function splitOutsideBrackets(list: string): string[] {
	let end = -1;
	const items = withoutNested(list)
		.split(",")
		.map(({ length }) => {
			end += length + 1;
			return list.slice(end - length, end).trim();
		});
	return items.filter(Boolean);
}

function readParameters(items: string[], language: Language): Parameter[] {
	if (language.declares === "name Type") return readGoParameters(items);
	const parameters = items.map((item) => readParameter(item, language));
	// Python has no names before `/`, and only names after `*` or `*rest`. Ruby's `&block` is no argument.
	const [slash, star] = [items.indexOf("/"), items.findIndex((item) => item.startsWith("*"))];
	return parameters.flatMap((parameter, at) => {
		if (language.argumentNames === "keywords") return items[at]?.startsWith("&") ? [] : parameter;
		if (items[at] === "/" || items[at] === "*") return [];
		const isPositional = parameter.isPositional && (star < 0 || at <= star);
		return { ...parameter, label: at < slash ? undefined : parameter.label, isPositional };
	});
}

function readMacroParameter(name: string): Parameter {
	return { name, type: "", isPositional: true, isRest: name.endsWith("...") };
}

/** `a, b int` gives both the type, and a list may leave all names out. */
function readGoParameters(items: string[]): Parameter[] {
	const hasNames = items.some((item) => /^(?!chan\b)\w+ (?!\{)/.test(item));
	const parts = items.map((item) => (hasNames ? item.split(/ (.*)/) : ["", item]));
	return parts.map(([name = ""], at) => {
		const type = withoutSpace(parts.find(([, written], later) => later >= at && written)?.[1] ?? "");
		return { name, type: type.replace(/^\.\.\./, ""), isPositional: true, isRest: type.startsWith("...") };
	});
}

function readParameter(item: string, { declares, argumentNames, imports }: Language): Parameter {
	const outside = withoutNested(item);
	const equals = outside.search(argumentNames === "keywords" ? /[=:]/ : /=(?!>)/);
	// A default that leaves a bracket open, as `a<b` does, has swallowed the parameters after it.
	const isUnreadable = !withoutNested(`${item},`).endsWith(",");
	const isTupleField = imports === "rust" && !/(?<!:):(?!:)/.test(outside);
	if (isUnreadable || isTupleField) return { name: "", type: item, isPositional: true, isRest: false };
	const end = equals < 0 ? item.length : equals;
	const rest = /\.\.\.|^\*\*?|^params |\bvararg /.exec(outside.slice(0, end));
	const declaration = rest
		? `${item.slice(0, rest.index)} ${item.slice(rest.index + rest[0].length, end)}`
		: item.slice(0, end);
	const { name, type, lead } = (declares ? splitTypeFirst : splitNameFirst)(declaration.trim());
	const isKeyword = item[end] === ":";
	const value = withoutSpace(item.slice(end + 1));
	const labels = {
		"name =": name,
		"name:": name.replace("$", ""),
		labels: lead || name,
		keywords: isKeyword ? name : "_",
	};
	const label = argumentNames && !rest ? labels[argumentNames] : "_";
	const fallback = value || (name.endsWith("?") ? "undefined" : undefined);
	const isUntypedPattern = type === "" && /^[{[]/.test(name);
	return {
		name: name.replace(/\?$/, ""),
		label: label === "_" ? undefined : label,
		isPositional: rest ? rest[0] !== "**" : label === "_" || argumentNames?.startsWith("name") === true,
		type: withoutSpace(imports === "ecmascript" && fallback && !isUntypedPattern ? optionalType(type, fallback) : type),
		fallback,
		isRest: rest !== null,
	};
}

/** TypeScript takes a type that is not written from the default, and lets `undefined` stand for the default. */
function optionalType(written: string, fallback: string): string {
	const inferred = LITERAL_TYPES.find(([literal]) => literal.test(fallback))?.[1] ?? `typeof ${fallback}`;
	return `${written || inferred}|undefined`;
}

interface Declaration {
	name: string;
	type: string;
	/** The word before the name, which in Swift is its label. */
	lead?: string;
}

function splitNameFirst(declaration: string): Declaration {
	const colon = withoutNested(declaration).search(/:|$/);
	const [, lead, name = ""] = /^(?:(\w+) )*(.*)/.exec(declaration.slice(0, colon).trim()) ?? [];
	return { name: withoutSpace(name), type: declaration.slice(colon + 1), lead };
}

function splitTypeFirst(written: string): Declaration {
	const declaration = written.replace(/^\[.*?\] ?|\b(?:final|readonly|public|protected|private) /g, "");
	const match = /(?<=\(\*)\w+(?=\) ?\()|(?<![\p{L}\p{N}_$:.])[\p{L}\p{N}_$]+(?=(?: ?\[\w*\])*$)/u.exec(declaration);
	const [name, before] = [match?.[0] ?? "", declaration.slice(0, match?.index)];
	const hasType = name.startsWith("$") || before.match(/\w+/g)?.some((word) => !C_QUALIFIERS.has(word));
	const isNamed = hasType && !C_TYPES.has(name);
	const type = isNamed ? before + declaration.slice(before.length + name.length) : declaration;
	// A `const` that is not behind a pointer or a reference only binds the function's own copy.
	return { name: isNamed ? name : "", type: type.replace(/^const (?=[^*&[]*$)|\bconst *$/, "") };
}

/** A formatter may also add a comma before a closing bracket, or change the quotes. */
export function withoutSpace(code: string): string {
	return code
		.replace(/\s+/g, "")
		.replace(/[,;](?=[)\]}>])/g, "")
		.replaceAll("'", '"');
}
