// Finds the imports that worked at the last commit, are still written, and now lead nowhere.

import { forEachInSlices } from "../../files/slices.ts";
import { familyOf } from "../../languages.ts";
import { type Import, moduleWords } from "../imports/style.ts";
import { Resolver, UNRESOLVED } from "../uses/resolver.ts";
import { offsetsOf, type SourceFile } from "../uses/source-file.ts";
import { Sources } from "../uses/sources.ts";
import type { Use } from "../uses.ts";
import type { Versions } from "./versions.ts";

/** `formerPaths` gives the old path of each file that was moved, whose own relative imports may have broken. */
export async function findBrokenImports(
	{ before, now, oldLines }: Versions,
	formerPaths: Map<string, string>,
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
		const kept = importsIn(current, path);
		const names = [...importsIn(old, path)].flatMap(([key, one]) =>
			one.isPassedOn && !kept.has(key) ? one.local : [],
		);
		const isAny = !now.files.isPrintable(path) || names.includes("*") || names.includes("default");
		if (isAny || names.length > 0) shrunk.push({ path, names: isAny ? "any" : names });
	});
	const families = new Set(shrunk.map(({ path }) => familyOf(path)));
	const holdersOf = async (words: string[]): Promise<string[]> => {
		const query = { words, wholeWord: true, include: (path: string): boolean => families.has(familyOf(path)) };
		return words.length > 0 ? (await now.files.findText(query)).matches.map(({ file }) => file) : [];
	};
	const { whole = [], partly = [] } = Object.groupBy(shrunk, ({ names }) => (names === "any" ? "whole" : "partly"));
	const withName = new Set(await holdersOf(partly.flatMap(({ names }) => names)));
	const importers = [
		...(await holdersOf(whole.flatMap(({ path }) => moduleWords(path)))),
		...(await holdersOf(partly.flatMap(({ path }) => moduleWords(path)))).filter((path) => withName.has(path)),
		...formerPaths.keys(),
	];

	const broken: Use[] = [];
	await forEachInSlices(new Set(importers.sort()), now.signal, (path) => {
		const formerPath = formerPaths.get(path) ?? path;
		const [file, oldFile] = [current.sources.open(path), old.sources.open(formerPath)];
		if (!file || !oldFile) return;
		const oldImports = importsIn(old, formerPath);
		const lines = new Set<number>();
		for (const [key, one] of importsIn(current, path)) {
			const oldOne = oldImports.get(key);
			if (oldOne && resolves(old, oldFile, oldOne) && !resolves(current, file, one)) lines.add(lineOf(file, one));
		}
		for (const line of lines) broken.push({ file: path, line, text: file.lines[line - 1] ?? "", word: "" });
	});
	return broken;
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
