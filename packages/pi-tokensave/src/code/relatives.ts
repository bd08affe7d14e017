// What a definition calls, and what extends or overrides it. TokenSave's graph is partial, so the text adds to it.

import { posix } from "node:path";
import { forEachInSlices } from "../files/slices.ts";
import type { CodeIndex, IndexedSymbol } from "../freshness/code-index.ts";
import { isTestFile, languageOf } from "../languages.ts";
import { byPlace, contains, type Definition, hasMembers, isCallable, isType } from "./definition.ts";
import type { Lookup } from "./definitions.ts";
import { readDefinitions } from "./definitions-in-file.ts";
import { basesOf, looseKey, parametersOf, withoutTypeArguments } from "./names.ts";
import { codeOnly } from "./source.ts";

/** A named range of lines. */
export type Relative = Pick<IndexedSymbol, "name" | "file" | "line" | "endLine">;

export interface Callees {
	callees: Relative[];
	/** False if calls to other files may be missing, because the graph is not up to date. */
	isWhole: boolean;
}

/** `siblings` are the definitions in the same file. */
export async function findCallees(index: CodeIndex, definition: Definition, siblings: Definition[]): Promise<Callees> {
	if (!isCallable(definition) || definition.isPrototype) return { callees: [], isWhole: true };
	const { file, line, endLine } = definition;
	const language = languageOf(file);
	const code = codeOnly(index.files.lines(file) ?? [], language);
	const body = code.slice(line - 1, endLine).join("\n");
	const calls = [...body.matchAll(/(?:\b(\w{1,40}))?(\.|->)?(?<![\w$])([\w$]+)\(/g)];
	const withoutReceiver = new Set(calls.filter(([, , dot]) => !dot).map(([, , , name]) => name));
	const onSelf = new Set(
		calls.filter(([, receiver = ""]) => language?.selfWords.includes(receiver)).map(([, , , name]) => name),
	);

	const inFile = siblings.filter((one) => {
		if (!isCallable(one) || one.isPrototype || one.isLocal || one.name === definition.name) return false;
		if (one.kind === "function" || one.kind === "macro") return withoutReceiver.has(one.name);
		return one.owners.at(-1) === definition.owners.at(-1) && (onSelf.has(one.name) || withoutReceiver.has(one.name));
	});

	const graph = index.graph?.covers(file) ? index.graph : undefined;
	const words = new Set(looseKey(code.join("\n")).match(/\w+/g));
	// The graph goes by name alone, so a method counts only if this file names its module or class.
	const isLikely = (callee: IndexedSymbol): boolean =>
		callee.file === file || withoutReceiver.has(callee.name) || words.has(looseKey(posix.parse(callee.file).name));
	const inGraph = ((await graph?.callees(definition)) ?? []).filter(
		(callee) =>
			index.files.isPrintable(callee.file) &&
			(isTestFile(file) || !isTestFile(callee.file)) &&
			!(callee.file === file && line <= callee.line + 1 && callee.line <= endLine) &&
			!inFile.some(({ name }) => name === callee.name) &&
			isLikely(callee),
	);
	return { callees: inOrder([...inFile.map(toRelative), ...inGraph]), isWhole: graph?.isUpToDate ?? false };
}

/** For a type, what extends or implements it. For a method, its namesakes in those types. */
export async function findSubtypes(
	index: CodeIndex,
	definition: Definition,
	siblings: Definition[],
	{ namesakes, mentions }: Lookup,
): Promise<Relative[]> {
	if (isType(definition)) {
		const rivals = new Set(
			namesakes.filter((one) => isType(one) && one.file !== definition.file).map(({ file }) => file),
		);
		const files = new Set<string>();
		await forEachInSlices(mentions.matches, index.signal, ({ file, text }) => {
			if (!files.has(file) && !rivals.has(file) && readDefinitions(file, [text]).some(hasMembers)) files.add(file);
		});
		const { inText, inGraph } = await typesBelow(index, definition, [...files]);
		const named = inText.map((type) => ({
			...toRelative(type),
			name: type.kind === "impl" ? withoutTypeArguments(type.signature) : type.name,
		}));
		const byFile = Map.groupBy(inText, ({ file }) => file);
		const isNew = (type: IndexedSymbol): boolean => !byFile.get(type.file)?.some((one) => isSamePlace(one, type));
		return inOrder([...named, ...inGraph.filter(isNew)]);
	}

	const ownerName = definition.owners.at(-1);
	const others = namesakes.filter((one) => one.kind === "method" && one.owners.at(-1) !== ownerName);
	const owner = siblings.findLast((one) => isType(one) && contains(one, definition));
	if (definition.kind !== "method" || !owner || others.length === 0) return [];
	const { inText, inGraph } = await typesBelow(index, owner, [...new Set(others.map(({ file }) => file))]);
	const types = Map.groupBy([...inText, ...inGraph], ({ file }) => file);
	const overrides = others.filter((one) =>
		types.get(one.file)?.some((type) => type.line < one.line && one.line <= type.endLine),
	);
	const sameShape = overrides.filter((one) => parametersOf(one).length === parametersOf(definition).length);
	// Where a language has overloads, a namesake with other parameters overrides nothing.
	const hasOverloads = languageOf(definition.file)?.declares === "Type name";
	return inOrder(
		(hasOverloads ? sameShape : overrides).map((one) => ({
			...toRelative(one),
			name: `${one.owners.at(-1)}.${one.name}`,
		})),
	);
}

/** The methods that stand outside their type in its own file, as in Go, Rust and C++. */
export function outsideMethods(type: Definition, siblings: Definition[]): Relative[] {
	const isOwn = (one: Definition): boolean => one.kind === "method" && one.owners.at(-1) === type.name;
	return isType(type) ? siblings.filter((one) => isOwn(one) && !contains(type, one)).map(toRelative) : [];
}

/** The types below `top`: those that the graph knows, and those in `files` that name it or one of them as a base. */
async function typesBelow(
	index: CodeIndex,
	top: Definition,
	files: string[],
): Promise<{ inText: Definition[]; inGraph: IndexedSymbol[] }> {
	const subtypes = (await index.graph?.subtypes(top)) ?? [];
	const inGraph = subtypes.filter(({ file }) => index.files.isPrintable(file));
	const names = new Set([top.name, ...inGraph.map(({ name }) => name)]);
	const inText: Definition[] = [];
	await forEachInSlices(files, index.signal, (file) => {
		if (languageOf(file)?.family !== languageOf(top.file)?.family) return;
		for (const type of readDefinitions(file, index.files.lines(file) ?? []).filter(hasMembers)) {
			const isItsImpl = type.kind === "impl" && type.name === top.name;
			if (isItsImpl || (!isSamePlace(type, top) && basesOf(type).some((base) => names.has(base)))) inText.push(type);
		}
	});
	return { inText, inGraph };
}

/** TokenSave may start a symbol at its first decorator or at its name. */
function isSamePlace({ file, firstLine, line }: Definition, other: Relative): boolean {
	return file === other.file && firstLine <= other.line && other.line <= line;
}

function toRelative({ name, file, firstLine, endLine }: Definition): Relative {
	return { name, file, line: firstLine, endLine };
}

/** The product before its tests, then by place. */
function inOrder(relatives: Relative[]): Relative[] {
	const { product = [], tests = [] } = Object.groupBy(relatives, ({ file }) =>
		isTestFile(file) ? "tests" : "product",
	);
	return [...product.sort(byPlace), ...tests.sort(byPlace)];
}
