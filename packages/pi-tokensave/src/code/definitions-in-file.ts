// Joins what TokenSave parsed in a file with what the file's text shows.

import { forEachInSlices } from "../files/slices.ts";
import type { CodeIndex, IndexedSymbol } from "../freshness/code-index.ts";
import { type DefinitionKind, type Language, languageOf, roughLanguageOf } from "../languages.ts";
import { contains, type Definition, isCallable, isType, isValue } from "./definition.ts";
import { definitionsInText } from "./definitions-in-text.ts";

/** TokenSave's kinds, by their last word: `abstract_method` is a method. Any other is taken for a variable. */
const KINDS: [DefinitionKind, string[]][] = [
	["function", ["function", "procedure"]],
	["method", ["method"]],
	["constructor", ["constructor"]],
	["macro", ["macro", "def"]],
	["class", ["class", "object", "record", "mixin"]],
	["struct", ["struct", "union"]],
	["interface", ["interface", "trait", "annotation"]],
	["enum", ["enum"]],
	["type", ["type", "alias", "typedef"]],
	["module", ["module", "namespace"]],
	["impl", ["impl", "extension"]],
	["field", ["field", "property", "variant"]],
];
const NOT_DEFINITIONS = new Set(["package", "tag", "block", "doc", "template"]);
const PROSE = /\.(mdx?|markdown|toml|ya?ml|json)$/i;
/** TokenSave starts a symbol at its first decorator, which is at most this far above the name. */
const MAX_LEAD = 30;
const MAX_OWNER = 100;

/** A listing that keeps its lines, as one prepared for several names does, has each file's text read only once. */
const alreadyRead = new WeakMap<string[], Definition[]>();

/** The definitions of each file, in order of line. A file that must not be printed has none. */
export async function definitionsIn(index: CodeIndex, files: string[]): Promise<Map<string, Definition[]>> {
	const symbols = await index.symbolsIn(files.filter(index.files.isPrintable));
	const definitions = new Map<string, Definition[]>();
	await forEachInSlices(files, index.signal, (file) => {
		definitions.set(file, readDefinitions(file, index.files.lines(file) ?? [], symbols.get(file) ?? []));
	});
	return definitions;
}

/** The definitions in `lines`, in order. `symbols` are TokenSave's for the same text, and may be left out. */
export function readDefinitions(file: string, lines: string[], symbols: IndexedSymbol[] = []): Definition[] {
	const language = languageOf(file);
	const reader = language ?? (symbols.length === 0 ? roughLanguageOf(file) : undefined);
	const inText = reader ? copiesInText(file, lines, reader) : [];
	const byLine = Map.groupBy(inText, ({ line }) => line);
	const byFirstLine = Map.groupBy(inText, ({ firstLine }) => firstLine);
	const added = new Map<string, Definition>();
	for (const parsed of symbols.flatMap((symbol) => fromSymbol(symbol, lines) ?? [])) {
		const onItsLine = byFirstLine.get(parsed.firstLine) ?? byLine.get(parsed.line) ?? [];
		const same = onItsLine.find(({ name }) => name === parsed.name);
		// A parser is surer of an end than brackets and indentation are, unless macros mislead it.
		if (same && !isValue(same) && !language?.hasPreprocessor) same.endLine = parsed.endLine;
		// One line can hold a type with its members, or several values. Any other second name on it is a misreading.
		const hasRoom = onItsLine.every((one) => isType(one) || (isValue(one) && !language?.hasPreprocessor));
		if (!same && hasRoom) added.set(`${parsed.line} ${parsed.name}`, parsed);
	}
	const all = [...inText, ...added.values()].sort((a, b) => a.line - b.line || b.endLine - a.endLine);
	const unplaced = new Set(added.values());
	setOwners(all, unplaced);
	// The text reader has seen the inside of each function, so what TokenSave adds there is a macro's call.
	return language ? all.filter((one) => !(one.isLocal && unplaced.has(one))) : all;
}

/** They are copies because TokenSave's symbols may correct them. */
function copiesInText(file: string, lines: string[], language: Language): Definition[] {
	const definitions = alreadyRead.get(lines) ?? definitionsInText(file, lines, language);
	alreadyRead.set(lines, definitions);
	return definitions.map((one) => ({ ...one }));
}

function fromSymbol(symbol: IndexedSymbol, lines: string[]): Definition | undefined {
	const { file, line: firstLine } = symbol;
	const name = symbol.kind === "impl" ? symbol.name.replace(/<.*/s, "") : symbol.name;
	const word = symbol.kind.split("_").at(-1) ?? "";
	const endLine = Math.min(symbol.endLine, lines.length);
	const header = lines.slice(firstLine - 1, Math.min(endLine, firstLine + MAX_LEAD));
	const offset = header.findIndex((text) => text.includes(name) && !/^\s*[@[]\w/.test(text));
	// TokenSave makes up a name for what has none, such as `<anonymous>`.
	const isMadeUp = offset < 0 && languageOf(file) !== undefined;
	if (NOT_DEFINITIONS.has(word) || header.length === 0 || isMadeUp) return undefined;
	const line = firstLine + Math.max(offset, 0);
	return {
		name,
		kind: PROSE.test(file) ? "section" : (KINDS.find(([, words]) => words.includes(word))?.[0] ?? "variable"),
		file,
		line,
		firstLine,
		endLine,
		signature: (lines[line - 1] ?? "").trim().replace(/ ?[{:;]$/, ""),
		owners: ownerBefore(name, lines[line - 1] ?? ""),
		isPrototype: false,
		isLocal: false,
	};
}

/** The table or class that a line names before a function, as in Lua's `function Pump:prime()`. */
function ownerBefore(name: string, line: string): string[] {
	const before = line.slice(0, Math.max(line.indexOf(name), 0)).slice(-MAX_OWNER);
	return /(\w+)(?:\.|::?)$/.exec(before)?.slice(1) ?? [];
}

/** Gives each of `unplaced` the owners that its place among `all` implies. */
function setOwners(all: Definition[], unplaced: Set<Definition>): void {
	const around: Definition[] = [];
	for (const definition of all) {
		// `enum Color { Red, Green }` has its members on its own line.
		const sharesLine = (outer: Definition): boolean =>
			isType(outer) && outer.line === definition.line && outer.name !== definition.name && !isType(definition);
		around.length = around.findLastIndex((outer) => contains(outer, definition) || sharesLine(outer)) + 1;
		const outer = around.at(-1);
		if (outer && unplaced.has(definition)) {
			definition.owners = [...outer.owners, outer.name, ...definition.owners];
			definition.isLocal = outer.isLocal || isCallable(outer);
		}
		around.push(definition);
	}
}
