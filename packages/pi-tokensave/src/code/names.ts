// Reads a name as people write it, and compares names.

import { escapeRegExp } from "../escape.ts";
import type { Definition } from "./definition.ts";

/** `Element.text(String)` has the leaf `text`, the qualifier `Element` and the parameter `String`. */
export interface ParsedName {
	leaf: string;
	qualifiers: string[];
	/** Undefined unless the name has parentheses. */
	parameters?: string[];
}

/** Qualifiers that name no owner. */
const RELATIVE = new Set(["", "crate", "self", "Self", "super", "this", "prototype", "exports"]);
/** `save(` or `\bsave(`, whose bracket would swallow the rest of a list. */
const OPEN_CALL = /(?<!\w)(?:\\b)?([\w.]+)\((?= *(?:[,|]|$)|\n(?![^(]*\)))/g;
const BEFORE_A_BASE = new Set(["extends", "implements", "public", "protected", "private", "virtual", "final"]);

/** Splits `Class.method`, `module::name`, `Class#method`, `object->method`, `file.go:Name` and Go's `(*Type).method`. */
export function parseName(name: string): ParsedName {
	const [, operatorOwner, operator] = /^(?:(.*)(?:::|\.))?(operator ?(?:\(\)|[^\w (.:]+))/.exec(name) ?? [];
	if (operator) return { leaf: operator, qualifiers: operatorOwner?.split(/::|\./) ?? [] };
	const [, path = name, list] = /^([^(]+)\((.*)\)[^)]*$/.exec(name.replace(/\(\*?(\w+)\)\./, "$1.")) ?? [];
	// A keyword may come first, as in `class Queue`.
	const lastWord =
		path
			.replace(/\(\*?(\w+)\)\./, "$1.")
			.replace(/(?<=\w)<\w.*>/, "")
			.trim()
			.split(" ")
			.at(-1) ?? "";
	const parts = lastWord.split(/::|->|[./\\]|(?<=\w)#|:(?=[\w.]+$)/);
	const leaf = parts.pop() || name;
	const qualifiers = parts.filter((part) => !RELATIVE.has(part));
	return { leaf, qualifiers, parameters: list === undefined ? undefined : splitList(list) };
}

/** The names in `a, b`, `a|b`, a JSON array or a line each. Each is given once, without the marks of a grep pattern. */
export function splitNames(names: string): string[] {
	const list = withoutGroup(names.replace(/^\[\s*(".*")\s*\]$/s, "$1"))
		.replace(/\\([|.()])/g, "$1")
		.replace(OPEN_CALL, "$1");
	const bare = (name: string): string =>
		name
			.replace(/\s+/g, " ")
			.replace(/^(["'`])(.+)\1$/, "$2")
			.replace(/^(?:\\b)?(.+)\\b$/, "$1");
	return [...new Set(splitList(list, ",|\n").map(bare))];
}

/** The list inside grep's `(a|b)` or `\b(?:a|b)\b`. */
export function withoutGroup(list: string): string {
	return list.replace(/^(?:\\b)?\((?:\?:)?([^()]*)\)(?:\\b)?$/, "$1");
}

/** Splits at separators that are outside all brackets. */
export function splitList(list: string, separators = ","): string[] {
	const items = [""];
	let depth = 0;
	for (const [token] of list.matchAll(/operator ?[^\w\s(,.:]+|[-=]>|./gs)) {
		if ("(<[{".includes(token)) depth++;
		if (")>]}".includes(token)) depth = Math.max(depth - 1, 0);
		if (depth === 0 && separators.includes(token)) items.push("");
		else items[items.length - 1] += token;
	}
	return items.map((item) => item.trim()).filter(Boolean);
}

/** Where the parameter list opens in a definition's signature, or -1. Type parameters before it can have brackets too. */
export function parameterListStart({ name, signature }: Definition): number {
	const nameEnd = signature.search(new RegExp(`${escapeRegExp(name)}(?![\\w:])`)) + name.length;
	let depth = 0;
	for (const { 0: mark, index } of signature.slice(nameEnd).matchAll(/[-=]>|[<>(]/g)) {
		if (mark === "(" && depth <= 0) return nameEnd + index;
		depth += Number(mark === "<") - Number(mark === ">");
	}
	return -1;
}

/** The parameters in a definition's signature, as written. */
export function parametersOf(definition: Definition): string[] {
	const { signature } = definition;
	const start = parameterListStart(definition);
	if (start < 0) return [];
	let depth = 0;
	const length = [...signature.slice(start)].findIndex((character) => {
		depth += Number(character === "(") - Number(character === ")");
		return depth === 0;
	});
	return splitList(signature.slice(start + 1, length < 0 ? undefined : start + length));
}

/** Whether a method's first parameter is the object that it is called on. */
export function isReceiver(parameter: string): boolean {
	return /^(?:&(?:'\w+ )?)?(?:mut )?(?:self|cls)(?:$|:)|^this[: ]/.test(parameter);
}

/** The definitions for which each qualifier names something around them, or a part of their file's path. */
export function qualifiedBy(definitions: Definition[], qualifiers: string[]): Definition[] {
	const last = qualifiers.at(-1);
	if (last === undefined) return definitions;
	const matches = definitions.filter(({ owners, file }) => {
		const known = [...owners, ...file.split(/[./]/)];
		return qualifiers.every((qualifier) => known.includes(qualifier));
	});
	// `Queue.push` means the class's own, though Queue.ts has other classes, and `queue.push` means the module's own.
	const owned = matches.filter(({ owners }) => owners.at(-1) === last);
	const unowned = matches.filter(({ owners }) => owners.length === 0);
	return [owned, unowned].find((some) => some.length > 0) ?? matches;
}

/** The overloads whose parameters have the given words, or all of them if none does. */
export function withParameters(definitions: Definition[], wanted: string[] | undefined): Definition[] {
	if (!wanted) return definitions;
	const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];
	const sameCount = definitions.filter((one) => parametersOf(one).length === wanted.length);
	const sameTypes = sameCount.filter((one) =>
		parametersOf(one).every((parameter, at) => {
			const has = wordsOf(parameter);
			return wordsOf(wanted[at]?.replace(/\w+\.(?=\w)/g, "") ?? "").every((word) => has.includes(word));
		}),
	);
	if (sameTypes.length > 0) return sameTypes;
	return sameCount.length > 0 && wanted.length > 0 ? sameCount : definitions;
}

export function looseKey(name: string): string {
	return name.toLowerCase().replace(/[_-]/g, "");
}

/** From 0 to 1: the share of letter pairs that two names have in common. */
export function similarity(a: string, b: string): number {
	const pairs = (name: string): Set<string> => {
		const key = ` ${looseKey(name)} `;
		return new Set(Array.from({ length: key.length - 1 }, (_, at) => key.slice(at, at + 2)));
	};
	const [first, second] = [pairs(a), pairs(b)];
	return (2 * [...first].filter((pair) => second.has(pair)).length) / (first.size + second.size);
}

/** Search terms for a name that may be misspelt or run together: its own words, and each way it may start or end. */
export function nearTerms(name: string): string {
	const key = looseKey(name);
	const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, " ").split(/[\s_-]+/);
	const ends = [3, 4, 5, 6, 7, 8, 9].flatMap((length) => [key.slice(0, length), key.slice(-length)]);
	// A slip in a short name may leave no three letters as they were.
	const start = key.length < 6 ? [key.slice(0, 2)] : [];
	return [...new Set([key, ...words, ...ends, ...start].map((term) => term.toLowerCase()))].join(" ");
}

/** `impl<T> From<T> for Queue<T> where T: Copy` becomes `impl From for Queue`. */
export function withoutTypeArguments(signature: string): string {
	let depth = 0;
	const tokens = signature.replace(/ where\b.*/, "").split(/([-=]>|(?<! )<|>)/);
	const outside = tokens.filter((token) => {
		depth += Number(token === "<") - Number(token === ">");
		return depth === 0 && token !== ">";
	});
	return outside.join("");
}

/** The names of what a type extends or implements, or of the trait that an impl block is for. */
export function basesOf({ name, kind, signature }: Definition): string[] {
	const outsideAngles = withoutTypeArguments(signature);
	const words: string[] = outsideAngles.match(/\w+/g) ?? [];
	if (kind === "impl") return words.slice(0, Math.max(words.indexOf("for"), 0));
	if (kind === "type") return [];
	// Kotlin's and C#'s constructor parameters stand before the bases, where Python has the bases themselves.
	const afterName = outsideAngles.slice(outsideAngles.indexOf(name) + name.length);
	const bases: string[] = afterName.replace(/\(.*(?:: |\w \w).*?\)/, "").match(/\b\w+\b(?!\.|::|\\|=)/g) ?? [];
	return bases.filter((word) => !BEFORE_A_BASE.has(word));
}
