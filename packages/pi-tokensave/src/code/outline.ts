// What a file defines, and what a directory holds.

import { posix } from "node:path";
import { isUnder, type ProjectFile } from "../files/project-files.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { isTestFile, languageOf } from "../languages.ts";
import { readBlocks } from "./blocks.ts";
import { type Definition, isType, isValue } from "./definition.ts";
import { definitionsIn } from "./definitions-in-file.ts";

export interface FileOutline {
	file: string;
	source: string[];
	/** In order of line, without what is local to a function. */
	definitions: Definition[];
}

/** A source file, or a directory that is not opened. */
export interface MapEntry {
	path: string;
	/** Set for a directory. */
	fileCount?: number;
	/** Its main definitions' names, the largest first. */
	symbols: string[];
}

export interface DirectoryMap {
	path: string;
	fileCount: number;
	/** In order of path. */
	entries: MapEntry[];
	/** The directory's own files that have no entry. */
	otherFiles: string[];
}

/** Directories are opened, the largest first, while the map stays within this many entries. */
const MAX_ENTRIES = 45;
const MAX_FILE_ENTRIES = 80;
const SYMBOLS_PER_ENTRY = 4;
/** A function this long is a module in all but name, so the functions inside it belong in an outline. */
const LONG_FUNCTION = 100;

export async function outlineFile(index: CodeIndex, file: string): Promise<FileOutline> {
	const source = index.files.lines(file) ?? [];
	const all = (await definitionsIn(index, [file])).get(file) ?? [];
	const definitions = [...withoutLocals(all), ...testCases(file, source)].sort((a, b) => a.line - b.line);
	return { file, source, definitions };
}

export function withoutLocals(definitions: Definition[]): Definition[] {
	let outer: Definition | undefined;
	return definitions.filter((one) => {
		if (!one.isLocal) outer = one;
		return !one.isLocal || (!isValue(one) && outer !== undefined && outer.endLine - outer.line >= LONG_FUNCTION);
	});
}

/** Tests that are calls with a title, as in `it("adds", …)`. They define no name, but they are what such a file holds. */
function testCases(file: string, source: string[]): Definition[] {
	const language = languageOf(file);
	if (!language?.testCase || !isTestFile(file)) return [];
	const { testCase } = language;
	const { uncommented, endOf } = readBlocks(source, language);
	return uncommented.flatMap((text, at) => {
		const title = testCase.exec(text.trimStart())?.groups?.title;
		if (title === undefined) return [];
		const lines = { line: at + 1, firstLine: at + 1, endLine: endOf(at) + 1 };
		return {
			name: title,
			kind: "section",
			file,
			...lines,
			signature: title,
			owners: [],
			isPrototype: false,
			isLocal: false,
		};
	});
}

export async function mapDirectory(index: CodeIndex, path: string): Promise<DirectoryMap> {
	const files = index.files.list.filter((file) => !file.hidden && isUnder(file.path, path));
	const groups = chooseEntries(files, path);
	const samples = new Map([...groups].map(([entry, inside]) => [entry, sampleOf(entry, inside, path)]));
	const definitions = await definitionsIn(index, [...samples.values()].flat());
	const entries = [...groups].map(([entry, inside]): MapEntry => {
		const perFile = (samples.get(entry) ?? []).map((file) => mainNames(definitions.get(file) ?? []));
		if (index.files.get(entry)) return { path: entry, symbols: perFile.flat() };
		return {
			path: entry,
			fileCount: inside.length,
			symbols: [...new Set(perFile.flatMap((names) => names.slice(0, 1)))],
		};
	});
	const otherFiles = files.map((file) => file.path).filter((file) => parentOf(file) === path && !groups.has(file));
	entries.sort((a, b) => (a.path < b.path ? -1 : 1));
	return { path, fileCount: files.length, entries, otherFiles };
}

/** The files and directories that get an entry, each with the files that it stands for. */
function chooseEntries(files: ProjectFile[], top: string): Map<string, ProjectFile[]> {
	const entries = childrenOf(files, top);
	const ownFiles = files.filter(({ path }) => entries.has(path)).sort(largestFirst);
	for (const { path } of ownFiles.slice(MAX_FILE_ENTRIES)) entries.delete(path);

	const size = ([, inside]: [string, ProjectFile[]]): number => sourceOf(inside, top).length;
	const tried = new Set<string>();
	for (;;) {
		const closed = [...entries].filter(([path, [first]]) => first?.path !== path && !tried.has(path));
		const [largest] = closed.filter((entry) => size(entry) > 0).sort((a, b) => size(b) - size(a));
		if (!largest) return entries;
		const [directory, inside] = largest;
		tried.add(directory);
		const children = childrenOf(inside, directory);
		if (children.size > 1 && entries.size + children.size > MAX_ENTRIES) continue;
		entries.delete(directory);
		for (const [path, group] of children) entries.set(path, group);
	}
}

/** A directory's source files and subdirectories. */
function childrenOf(files: ProjectFile[], directory: string): Map<string, ProjectFile[]> {
	const start = directory === "" ? 0 : directory.length + 1;
	const wanted = files.filter(({ path, size }) => path.includes("/", start) || (size > 0 && languageOf(path)));
	return Map.groupBy(wanted, ({ path }) =>
		path.includes("/", start) ? path.slice(0, path.indexOf("/", start)) : path,
	);
}

/** The source files, without tests unless the map is of tests. */
function sourceOf(files: ProjectFile[], top: string): ProjectFile[] {
	const wantsTests = isTestFile(`${top}/`);
	return files.filter(({ path }) => languageOf(path) && (wantsTests || !isTestFile(path)));
}

/** The files that an entry's symbols are taken from. */
function sampleOf(entry: string, inside: ProjectFile[], top: string): string[] {
	const source = sourceOf(inside, top).sort(largestFirst);
	return source.slice(0, inside[0]?.path === entry ? 1 : SYMBOLS_PER_ENTRY - 1).map(({ path }) => path);
}

/** The largest types and functions at the top of a file. A C++ file may have only methods, and then its classes count. */
function mainNames(definitions: Definition[]): string[] {
	const modules = new Set(
		definitions.filter(({ kind }) => kind === "module").flatMap(({ name }) => name.split(/::|\./)),
	);
	const weights = new Map<string, number>();
	for (const one of definitions) {
		const [name = one.name] = one.owners.filter((owner) => !modules.has(owner));
		if (one.kind === "module" || one.isLocal || one.owners.includes("tests") || name.startsWith("_")) continue;
		const weight = (one.endLine - one.line + 1) * (isType(one) ? 2 : 1) * (isValue(one) ? 0.2 : 1);
		weights.set(name, (weights.get(name) ?? 0) + weight);
	}
	return [...weights]
		.sort(([, a], [, b]) => b - a)
		.slice(0, SYMBOLS_PER_ENTRY)
		.map(([name]) => name);
}

function largestFirst(a: ProjectFile, b: ProjectFile): number {
	return b.size - a.size;
}

function parentOf(file: string): string {
	return posix.parse(file).dir;
}
