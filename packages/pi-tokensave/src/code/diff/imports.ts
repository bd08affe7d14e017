// Finds the imports that worked at the last commit, are still written, and now lead nowhere.

import { forEachInSlices } from "../../files/slices.ts";
import { familyOf } from "../../languages.ts";
import { type Definition, placeOf } from "../definition.ts";
import { moduleWords } from "../imports/module-words.ts";
import type { Import } from "../imports/style.ts";
import { definitionsOf, Resolver, UNRESOLVED } from "../uses/resolver.ts";
import { offsetsOf, type SourceFile } from "../uses/source-file.ts";
import { Sources } from "../uses/sources.ts";
import type { Use } from "../uses.ts";
import type { SymbolChange } from "./compare.ts";
import type { Versions } from "./versions.ts";

/**
 * `formerPaths` gives the old path of each file that was moved, whose own relative imports may have broken. `kept` are the
 * changed definitions that are still there.
 */
export async function findBrokenImports(
	{ before, now, oldLines }: Versions,
	formerPaths: Map<string, string>,
	kept: SymbolChange[],
): Promise<Use[]> {
	const [old, current] = [new Resolver(new Sources(before.files)), new Resolver(new Sources(now.files))];
	const importsIn = ({ sources }: Resolver, path: string): Map<string, Import> => {
		const file = sources.open(path);
		const imports = file ? sources.importsOf(file) : [];
		return new Map(imports.map((one) => [JSON.stringify([one.module, one.members, one.local]), one]));
	};

	// A module fails its importers when it goes, or when it stops passing a name on.
	const shrunk: { path: string; names: string[] | "any" }[] = [];
	await forEachInSlices(oldLines, now.signal, ([path, lines]) => {
		if (!lines) return;
		const remaining = importsIn(current, path);
		const names = [...importsIn(old, path)].flatMap(([key, one]) =>
			one.isPassedOn && !remaining.has(key) ? one.local : [],
		);
		const isAny = !now.files.isPrintable(path) || names.includes("*") || names.includes("default");
		if (isAny || names.length > 0) shrunk.push({ path, names: isAny ? "any" : names });
	});
	const unexported = kept.flatMap((change) => (isUnexported(current.sources, change) ? change.after : []));
	const families = new Set([...shrunk.map(({ path }) => path), ...unexported.map(({ file }) => file)].map(familyOf));
	const holdersOf = async (words: string[]): Promise<string[]> => {
		const query = { words, wholeWord: true, include: (path: string): boolean => families.has(familyOf(path)) };
		return words.length > 0 ? (await now.files.findText(query)).matches.map(({ file }) => file) : [];
	};
	/** The files that may import one of the modules, directly or through files that pass on all of their names. */
	const importersOf = async (modules: { path: string }[]): Promise<string[]> => {
		const followed = new Set(modules.map(({ path }) => path));
		const found: string[][] = [];
		for (let next = [...followed]; next.length > 0; ) {
			const holders = new Set(await holdersOf(next.flatMap((path) => moduleWords(path, old.sources.paths))));
			found.push([...holders]);
			next = [];
			await forEachInSlices(holders, now.signal, (path) => {
				if (!followed.has(path) && passesOnAll(old.sources, path, followed)) next.push(path);
			});
			for (const path of next) followed.add(path);
		}
		return found.flat();
	};
	const lostNames = shrunk.flatMap(({ names }) => (names === "any" ? [] : names));
	const importers = [
		...(await importersOf(shrunk.filter(({ names }) => names === "any"))),
		...(await holdersOf([...lostNames, ...unexported.map(({ name }) => name)])),
		...formerPaths.keys(),
	];

	const closed = new Set(unexported.map(placeOf));
	const stillResolves = (file: SourceFile, one: Import): boolean =>
		resolves(current, file, one) &&
		!definitionsOf(current.imported(file, one)).some((found) => closed.has(placeOf(found)));
	const broken: Use[] = [];
	await forEachInSlices(new Set(importers.sort()), now.signal, (path) => {
		const formerPath = formerPaths.get(path) ?? path;
		const [file, oldFile] = [current.sources.open(path), old.sources.open(formerPath)];
		if (!file || !oldFile) return;
		const oldImports = importsIn(old, formerPath);
		const lines = new Set<number>();
		for (const [key, one] of importsIn(current, path)) {
			const oldOne = oldImports.get(key);
			if (oldOne && resolves(old, oldFile, oldOne) && !stillResolves(file, one)) lines.add(lineOf(file, one));
		}
		for (const line of lines) broken.push({ file: path, line, text: file.lines[line - 1] ?? "", word: "" });
	});
	return broken;
}

/** Whether a module's definition lost its `export`, and no other statement exports it. */
function isUnexported(sources: Sources, { before, after }: SymbolChange): boolean {
	const isExported = ({ signature }: Definition): boolean => signature.startsWith("export ");
	const [next] = after;
	const file =
		next?.owners.length === 0 && before.some(isExported) && !after.some(isExported) && sources.open(next.file);
	if (!next || !file) return false;
	return !sources.importsOf(file).some(({ module, members }) => module === "" && members[0] === next.name);
}

/** Whether a file has an `export *` from one of the modules. */
function passesOnAll(sources: Sources, path: string, modules: Set<string>): boolean {
	const file = sources.paths.textOf(path).includes("export *") ? sources.open(path) : undefined;
	if (!file) return false;
	const passed = sources.importsNamed(file, "*").flatMap(({ module }) => sources.moduleFiles(module, file) ?? []);
	return passed.some((one) => modules.has(one));
}

function resolves(resolver: Resolver, file: SourceFile, one: Import): boolean {
	const meaning = resolver.imported(file, one);
	if (meaning?.kind === "module") return meaning !== UNRESOLVED && meaning.files.length > 0;
	// A module of ours may pass on a library's name.
	if (meaning?.kind === "external") return resolver.sources.moduleFiles(one.module, file) !== "external";
	return meaning !== undefined;
}

/** Of a statement with several lines, the one with the imported name. */
function lineOf(file: SourceFile, { start, end, members, module }: Import): number {
	const [column = 0] = offsetsOf(members.at(-1) ?? module, file.text.slice(start, end));
	return file.lineAt(start + column);
}
