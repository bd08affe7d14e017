// Finds what a name stands for.

import { basename } from "node:path";
import type { TextMatches } from "../files/project-files.ts";
import { forEachInSlices } from "../files/slices.ts";
import { preparedFor } from "../files/views.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { isCodeFile, isTestFile, languageOf, roughLanguageOf } from "../languages.ts";
import { isUnder } from "../paths.ts";
import { byPlace, type Definition, hasAccessor, isType, isValue, placeOf } from "./definition.ts";
import { readDefinitions } from "./definitions-in-file.ts";
import { mayDefine } from "./definitions-in-text.ts";
import { basesOf, looseKey, parseName, qualifiedBy, withParameters } from "./names.ts";
import { definitionsOf, Resolver } from "./uses/resolver.ts";
import { Sources } from "./uses/sources.ts";

/** A file or directory of the project, and a line in it to tell two definitions of one name apart. */
export interface Scope {
	path: string;
	line?: number;
}

export const EVERYWHERE: Scope = { path: "" };

/** A name as it was asked for, such as `save`, `Model.save` or `Element.text(String)`. */
export interface Named {
	name: string;
	scope: Scope;
}

export interface Lookup {
	/** What the name, its qualifiers and the scope pick, best first. A prototype and its body are both here. */
	matches: Definition[];
	/** Every definition of the bare name, best first. */
	namesakes: Definition[];
	/** Every line that has the bare name as a word, in the files whose language has a row. */
	mentions: TextMatches;
}

const MAX_ANCESTORS = 12;

export async function findDefinitions(index: CodeIndex, asked: Named): Promise<Definition[]> {
	return (await lookUp(index, asked)).matches;
}

/** An index on which several names share the reading and parsing of files. */
export async function preparedForNames(index: CodeIndex, names: string[]): Promise<CodeIndex> {
	const words = names.map((name) => parseName(name).leaf);
	return words.length > 1 ? { ...index, files: await preparedFor(index.files, words) } : index;
}

export async function lookUp(index: CodeIndex, { name, scope }: Named): Promise<Lookup> {
	const asOneName = async (whole: string): Promise<Lookup> => {
		const found = await findNamesakes(index, whole);
		return { ...found, matches: found.namesakes.filter((definition) => isInScope(definition, scope)) };
	};
	// A Kotlin test is named by a sentence in backticks, which are dropped from a list of names as quotes are.
	const sentence = /^[^(]+ /.test(name) ? await asOneName(`\`${name}\``) : undefined;
	if (sentence?.namesakes.length) return sentence;

	const { leaf, qualifiers, parameters } = parseName(name);
	const named = await findNamesakes(index, leaf);
	const found = (named.namesakes.length === 0 && (await findMarkedField(index, leaf))) || named;
	const inScope = found.namesakes.filter((definition) => isInScope(definition, scope));
	let matches = qualifiedBy(inScope, qualifiers);
	if (matches.length === 0) matches = fromProject(index.root, inScope, qualifiers);
	if (matches.length === 0) matches = await inherited(index, inScope, qualifiers.at(-1));
	if (matches.length === 0) matches = await underAlias(index, inScope, qualifiers.at(-1));
	if (found.namesakes.length > 0 || leaf === name) return { ...found, matches: withParameters(matches, parameters) };
	// Some names have dots of their own: a Lua function, an Elixir module.
	const whole = await asOneName(name);
	return whole.matches.length > 0 ? whole : { ...found, matches: [] };
}

/** Those of several scopes in which a name is worth looking up. Each lookup reads every file that has the name. */
export async function scopesWith<One extends Scope>(index: CodeIndex, name: string, scopes: One[]): Promise<One[]> {
	if (scopes.length < 2) return scopes;
	const { namesakes } = await lookUp(index, { name, scope: EVERYWHERE });
	return scopes.filter((scope) => namesakes.some((one) => isInScope(one, scope)));
}

/** How much a definition counts as the meaning of its name. Lower is better. */
export function standing(definition: Definition): number {
	if (definition.kind === "impl") return 4;
	if (definition.kind === "constructor" && definition.name === definition.owners.at(-1)) return 3;
	const isMinor =
		(isValue(definition) && !hasAccessor(definition)) || definition.kind === "module" || definition.isLocal;
	return Number(isMinor) + (isTestFile(definition.file) ? 2 : 0);
}

async function findNamesakes(index: CodeIndex, name: string): Promise<Omit<Lookup, "matches">> {
	// A Rust macro is called with a `!` and defined without, while a Ruby method keeps its own.
	const word = name.replace(/(?<=\w)!$/, "");
	const search = (readerOf: typeof languageOf): Promise<TextMatches> =>
		index.files.findText({ words: [word], wholeWord: true, include: (file) => readerOf(file) !== undefined });
	const [symbols, mentions] = await Promise.all([index.symbolsNamed(name), search(languageOf)]);
	const symbolsByFile = Map.groupBy(symbols, ({ file }) => file);
	const files = new Set(symbolsByFile.keys());
	await forEachInSlices(mentions.matches, index.signal, ({ file, text }) => {
		const language = files.has(file) ? undefined : languageOf(file);
		if (language && [name, word].some((form) => mayDefine(text, form, language))) files.add(file);
	});

	if (files.size === 0) for (const { file } of (await search(roughLanguageOf)).matches) files.add(file);

	// Where the text cannot be read, only the file's other symbols tell whose method this is.
	const unreadable = [...files].filter((file) => !languageOf(file) && index.files.isPrintable(file));
	const allSymbols = await index.symbolsIn(unreadable);
	const namesakes: Definition[] = [];
	await forEachInSlices(files, index.signal, (file) => {
		const known = allSymbols.get(file) ?? symbolsByFile.get(file);
		for (const one of readDefinitions(file, index.files.lines(file) ?? [], known)) {
			const isNamed = one.name === name || (one.name === word && one.kind === "macro");
			if (isNamed && one.kind !== "section") namesakes.push(one);
		}
	});
	return { namesakes: namesakes.sort(bestFirst), mentions };
}

/** PHP's `$total` and Ruby's `@total` and `total=` all stand for the field `total`. */
async function findMarkedField(index: CodeIndex, name: string): Promise<Omit<Lookup, "matches"> | undefined> {
	const word = /^\W?(\w+)\W?$/.exec(name)?.[1];
	if (word === undefined || word === name) return undefined;
	const { namesakes, mentions } = await findNamesakes(index, word);
	const fields = namesakes.filter((one) => isValue(one) && languageOf(one.file)?.fieldMark?.test(name));
	return fields.length > 0 ? { namesakes: fields, mentions } : undefined;
}

/** Ties go by place, so that answers are stable. */
function bestFirst(a: Definition, b: Definition): number {
	return standing(a) - standing(b) || Number(a.isPrototype) - Number(b.isPrototype) || byPlace(a, b);
}

/** The members that a type inherits, from its nearest base that has one. */
async function inherited(index: CodeIndex, members: Definition[], typeName: string | undefined): Promise<Definition[]> {
	if (typeName === undefined || members.every(({ owners }) => owners.length === 0)) return [];
	// A set visits what is added while it is iterated, so this goes up one level after another.
	const ancestors = new Set([typeName]);
	for (const ancestor of ancestors) {
		const own = members.filter(({ owners }) => owners.at(-1) === ancestor);
		if (own.length > 0 || ancestors.size > MAX_ANCESTORS) return own;
		const types = (await findNamesakes(index, ancestor)).namesakes.filter(isType);
		const likeliest = types.filter((type) => standing(type) === standing(types[0] ?? type));
		// With two types of one name, it is not known whose bases to follow.
		if (likeliest.length === 1) for (const base of likeliest.flatMap(basesOf)) ancestors.add(base);
	}
	return [];
}

/** The members of a type or module that an import renames, as `pub use tcp::Repr as TcpRepr` does. */
async function underAlias(index: CodeIndex, members: Definition[], alias: string | undefined): Promise<Definition[]> {
	const name = members[0]?.name;
	if (alias === undefined || name === undefined) return [];
	const { matches } = await index.files.findText({ words: [`as ${alias}`], wholeWord: true, include: isCodeFile });
	const resolver = new Resolver(new Sources(index.files));
	const places = new Set<string>();
	await forEachInSlices(matches, index.signal, (match) => {
		const file = resolver.sources.open(match.file);
		if (!file) return;
		for (const one of resolver.sources.importsNamed(file, alias))
			for (const member of definitionsOf(resolver.memberOf(resolver.imported(file, one), name)))
				places.add(placeOf(member));
	});
	return members.filter((member) => places.has(placeOf(member)));
}

/** The crate or package in `tokio::spawn` is the project itself, which is in no file's path. It names no method. */
function fromProject(root: string, definitions: Definition[], [first = "", ...rest]: string[]): Definition[] {
	if (looseKey(first) !== looseKey(basename(root))) return [];
	return qualifiedBy(definitions, rest).filter(({ owners }) => owners.every((owner) => rest.includes(owner)));
}

export function isInScope({ file, firstLine, endLine }: Definition, { path, line }: Scope): boolean {
	return isUnder(file, path) && (line === undefined || (firstLine <= line && line <= endLine));
}
