// Finds the files that use some files, and the tests that reach them. It reads the text, so it is right just after an edit.

import { posix } from "node:path";
import type { TextMatches } from "../files/project-files.ts";
import { forEachInSlices } from "../files/slices.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { familyOf, isCodeFile, isTestFile, languageOf } from "../languages.ts";
import { type Definition, isType } from "./definition.ts";
import { readDefinitions } from "./definitions-in-file.ts";
import { moduleName, moduleWords } from "./imports/module-words.ts";
import { stemOf } from "./imports/style.ts";
import { looseKey } from "./names.ts";
import { Expressions } from "./uses/expressions.ts";
import { definitionsOf, type Meaning, Resolver } from "./uses/resolver.ts";
import { offsetsOf, type SourceFile } from "./uses/source-file.ts";
import { Sources } from "./uses/sources.ts";
import { isDistinctive } from "./uses/standard-names.ts";

export interface Dependent {
	file: string;
	/** The first line that imports or names something from the files. */
	line: number;
	/** The names of theirs that it uses. */
	names: string[];
}

export interface Reach {
	/** Outside the tests. */
	dependents: Dependent[];
	/** Files outside the tests that only TokenSave's graph links to them. It goes by name. */
	linked: string[];
	/** The closest first. */
	tests: string[];
	/** False during a sync, when what only the graph knows is missing. */
	hasGraph: boolean;
	/** In each hidden source file that has one of their names, the first line that does. */
	hidden: TextMatches["hidden"];
}

const NOT_OUTER = new Set(["method", "field", "constructor", "impl", "section"]);
const MAX_FOLLOWED = 50;
const ENOUGH_TESTS = 5;
const MAX_NAMES = 200;

/** `knownTests` are tests that the caller has found to be close. */
export async function findReach(index: CodeIndex, files: string[], knownTests: string[] = []): Promise<Reach> {
	const { graph } = index;
	const resolver = new Resolver(new Sources(index.files));
	const { dependents: direct, hidden } = await findDependents(index, resolver, files, () => true);
	const dependents = direct.filter(({ file }) => !isTestFile(file));
	const [linked, linkedTests] = await Promise.all([
		Promise.all(files.slice(0, MAX_FOLLOWED).map((file) => graph?.dependents(file) ?? [])),
		graph?.affectedTests(files.slice(0, MAX_FOLLOWED), 2) ?? [],
	]);
	const near = dependents.slice(0, MAX_FOLLOWED).map(({ file }) => file);
	// A widely used file reaches most tests in two steps, which takes seconds to find and tells nothing.
	const hasEnough = direct.length - dependents.length >= ENOUGH_TESTS;
	const indirect = hasEnough ? [] : (await findDependents(index, resolver, near, isTestFile)).dependents;

	const stems = new Set(files.map((file) => looseKey(moduleName(file))));
	const isNamedAfter = (test: string): boolean =>
		stems.has(looseKey(stemOf(test)).replace(/^test|(tests?|spec)$/g, ""));
	const inOrder = (group: string[]): string[] =>
		group.filter(isTestFile).sort((a, b) => Number(isNamedAfter(b)) - Number(isNamedAfter(a)));
	const hasOwnTests = (file: string): boolean => resolver.sources.open(file)?.named("tests")[0]?.kind === "module";
	const tests = [
		...files.filter(hasOwnTests),
		...inOrder([...files, ...knownTests]),
		...inOrder(direct.map(({ file }) => file)),
		...near.filter(hasOwnTests),
		...inOrder(indirect.map(({ file }) => file)),
		...inOrder([...linked.flat(), ...linkedTests]),
	];
	// Where tests are known by their names, the other files in their folders are helpers and fixtures.
	const mayBeHelper = (file: string): number => Number(isTestFile(file) && !isTestFile(posix.basename(file)));
	// A call through an interface makes a test in any package look close.
	const folders = new Set(files.map((file) => posix.dirname(file)));
	const isElsewhere = (file: string): number => Number(!folders.has(posix.dirname(file)));
	const known = new Set([...files, ...direct.map(({ file }) => file)]);
	return {
		dependents,
		linked: [...new Set(linked.flat())].filter((file) => !known.has(file) && !isTestFile(file)).sort(),
		tests: [...new Set(tests)].sort((a, b) => mayBeHelper(a) - mayBeHelper(b) || isElsewhere(a) - isElsewhere(b)),
		hasGraph: graph !== undefined,
		hidden: hidden.filter(({ file }, at) => isCodeFile(file) && file !== hidden[at - 1]?.file),
	};
}

async function findDependents(
	index: CodeIndex,
	resolver: Resolver,
	files: string[],
	include: (file: string) => boolean,
): Promise<Pick<Reach, "dependents" | "hidden">> {
	if (files.length === 0) return { dependents: [], hidden: [] };
	const targets = new Set(files);
	const families = new Set(files.map(familyOf));
	const { names, extensions } = await outerNames(index, resolver.sources, files);
	const { matches, hidden } = await index.files.findText({
		words: [...new Set([...files.flatMap((file) => moduleWords(file, resolver.sources.paths)), ...names])],
		wholeWord: true,
		include: (file) => !targets.has(file) && families.has(familyOf(file)) && include(file),
	});

	const expressions = new Expressions(resolver);
	const isOurs = (meaning: Meaning): boolean =>
		meaning?.kind === "module"
			? meaning.files.length > 0 && meaning.files.every((file) => targets.has(file))
			: definitionsOf(meaning).some(({ file }) => targets.has(file));

	function usesIn(file: SourceFile, words: string[]): { line: number; name?: string }[] {
		const imports = resolver.sources.importsOf(file).flatMap((one) => {
			if (one.module === "") return [];
			const isUse = isOurs(resolver.imported(file, one, 0)) || isOurs(resolver.imported(file, one));
			return isUse ? { line: file.lineAt(one.start), name: one.members.findLast((name) => names.has(name)) } : [];
		});
		// An import for its effects, or one that is made while the program runs, binds no name.
		const paths = [...file.text.matchAll(/["'](\.\.?\/[^"'\n]*)["']/g)]
			.filter(({ index: start }) => file.spanAt(start + 1)?.kind === "string")
			.filter(({ 1: path = "", index: start }) => isOurs(resolver.moduleNamed(file, path, start)));
		const named = words.flatMap((name) => {
			function isUse(start: number): boolean {
				const meaning = expressions.meaningAt(file, { start, end: start + name.length });
				const mayExtend = extensions.has(name) && file.code[start - 1] === "." && meaning?.kind !== "definitions";
				return isOurs(meaning) || (mayExtend && isDistinctive(name));
			}
			const start = offsetsOf(name, file.code).find(isUse);
			return start === undefined ? [] : { line: file.lineAt(start), name };
		});
		return [...imports, ...paths.map(({ index: start }) => ({ line: file.lineAt(start) })), ...named];
	}

	const dependents: Dependent[] = [];
	await forEachInSlices(
		Map.groupBy(matches, ({ file }) => file),
		index.signal,
		([path, lines]) => {
			const written = lines.flatMap(({ line, text }) =>
				(text.match(/[\p{L}\p{N}_$]+/gu) ?? []).flatMap((name) => (names.has(name) ? { line, name } : [])),
			);
			const file = resolver.sources.open(path);
			// In a language without a row, only a name that is unlikely to be another's can tell.
			const uses = file
				? usesIn(file, [...new Set(written.map(({ name }) => name))])
				: written.filter(({ name }) => isDistinctive(name));
			if (uses.length === 0) return;
			const line = uses.reduce((first, use) => Math.min(first, use.line), Infinity);
			dependents.push({ file: path, line, names: [...new Set(uses.flatMap(({ name }) => name ?? []))] });
		},
	);
	return { dependents, hidden };
}

/** The names by which other files can reach these without going through an object of theirs, and the extension methods among them. */
async function outerNames(
	index: CodeIndex,
	sources: Sources,
	files: string[],
): Promise<Record<"names" | "extensions", Set<string>>> {
	const symbols = await index.symbolsIn(files.filter((file) => !languageOf(file) && index.files.isPrintable(file)));
	const [names, extensions] = [new Set<string>(), new Set<string>()];
	await forEachInSlices(files, index.signal, (path) => {
		const definitions =
			sources.openSearched(path)?.definitions ??
			readDefinitions(path, index.files.lines(path) ?? [], symbols.get(path));
		const language = languageOf(path);
		const outers = definitions.filter((one) => isType(one) || one.kind === "module").map(({ owners }) => owners.at(-1));
		const holdsTypes = new Set(outers);
		// Every file of a Ruby gem opens the gem's module, only to put something inside it.
		const isWrapper = (one: Definition): boolean =>
			language?.hasOpenTypes === true &&
			one.kind === "module" &&
			holdsTypes.has(one.name) &&
			looseKey(one.name) !== looseKey(stemOf(path));
		for (const definition of definitions.filter((one) => !isWrapper(one))) {
			const { name, kind, signature, isLocal } = definition;
			if (language?.extensionMethod?.test(signature)) extensions.add(name);
			const isReached = !NOT_OUTER.has(kind) || extensions.has(name) || (kind === "method" && language?.hasFolderScope);
			if (isReached && !isLocal && names.size < MAX_NAMES) names.add(name);
		}
	});
	return { names, extensions };
}
