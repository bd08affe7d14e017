// What a file defines, and what a directory holds.

import { posix } from "node:path";
import type { ProjectFile } from "../files/project-files.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { isTestFile, languageOf } from "../languages.ts";
import { isUnder } from "../paths.ts";
import { readBlocks } from "./blocks.ts";
import { contains, type Definition, isType, isValue } from "./definition.ts";
import { definitionsIn } from "./definitions-in-file.ts";

export interface FileOutline {
	file: string;
	source: string[];
	/** In order of line, without what is local to a function. */
	definitions: Definition[];
}

interface MapFile {
	path: string;
	/** Its main definitions' names, the largest first. */
	symbols: string[];
}

/** A directory that the map does not open. */
interface MapFolder {
	path: string;
	fileCount: number;
	largest: MapFile[];
}

export interface DirectoryMap {
	path: string;
	fileCount: number;
	/** In order of path. */
	entries: (MapFile | MapFolder)[];
	/** The directory's own files that have no entry. */
	otherFiles: string[];
}

/** Directories are opened, the largest first, while the map stays within this many entries. */
const MAX_ENTRIES = 50;
const MAX_FILE_ENTRIES = 80;
const VENDORED = new Set(["vendor", "_vendor", "third_party"]);
const SYMBOLS_PER_FILE = 3;
/** The directories that stay closed name about this many files between them, each by its share of the source. */
const FILES_IN_FOLDERS = 40;
/** A function this long is a module in all but name, so the functions inside it belong in an outline. */
const LONG_FUNCTION = 100;

export async function outlineFile(index: CodeIndex, file: string): Promise<FileOutline> {
	const source = index.files.lines(file) ?? [];
	const all = (await definitionsIn(index, [file])).get(file) ?? [];
	if (all.every(({ kind }) => kind === "section")) return { file, source, definitions: withWholeSections(all, source) };
	const tests = testCases(file, source);
	const outsideTests = withoutLocals(all).filter((one) => !tests.some((test) => contains(test, one)));
	return { file, source, definitions: [...outsideTests, ...tests].sort((a, b) => a.line - b.line) };
}

export function withoutLocals(definitions: Definition[]): Definition[] {
	let outer: Definition | undefined;
	return definitions.filter((one) => {
		if (one.parameter) return false;
		if (!one.isLocal) outer = one;
		return !one.isLocal || (!isValue(one) && outer !== undefined && outer.endLine - outer.line >= LONG_FUNCTION);
	});
}

/** TokenSave ends a Markdown section at its heading, but it runs to the next heading that is no deeper. */
function withWholeSections(sections: Definition[], source: string[]): Definition[] {
	const levelOf = ({ signature }: Definition): number => signature.search(/[^#]/);
	const lastLine = source.findLastIndex((text) => text !== "") + 1;
	const whole = sections.map((section) => (levelOf(section) > 0 ? { ...section, endLine: lastLine } : section));
	const open: Definition[] = [];
	for (const section of whole.filter((one) => levelOf(one) > 0)) {
		const kept = open.findLastIndex((outer) => levelOf(outer) < levelOf(section)) + 1;
		for (const ended of open.splice(kept, Infinity, section)) ended.endLine = section.line - 1;
	}
	return whole;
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
	const inFolders = [...groups].flatMap(([entry, inside]) => (index.files.get(entry) ? [] : sourceOf(inside, path)));
	const bytesInFolders = Math.max(bytesOf(inFolders), 1);
	const sampleOf = (inside: ProjectFile[]): string[] => {
		const source = sourceOf(inside, path).sort(largestFirst);
		const share = Math.ceil((FILES_IN_FOLDERS * bytesOf(source)) / bytesInFolders);
		return source.slice(0, share).map((file) => file.path);
	};
	const definitions = await definitionsIn(index, [...groups.values()].flatMap(sampleOf));
	const describe = (file: string): MapFile => ({ path: file, symbols: mainNames(definitions.get(file) ?? []) });
	const entries = [...groups].map(([entry, inside]) =>
		index.files.get(entry)
			? describe(entry)
			: { path: entry, fileCount: inside.length, largest: sampleOf(inside).map(describe) },
	);
	const otherFiles = files.map((file) => file.path).filter((file) => parentOf(file) === path && !groups.has(file));
	entries.sort((a, b) => (a.path < b.path ? -1 : 1));
	return { path, fileCount: files.length, entries, otherFiles };
}

/** The files and directories that get an entry, each with the files that it stands for. */
function chooseEntries(files: ProjectFile[], top: string): Map<string, ProjectFile[]> {
	const entries = childrenOf(files, top);
	const ownFiles = files.filter(({ path }) => entries.has(path)).sort(largestFirst);
	for (const { path } of ownFiles.slice(MAX_FILE_ENTRIES)) entries.delete(path);

	const size = ([, inside]: [string, ProjectFile[]]): number => bytesOf(sourceOf(inside, top));
	for (;;) {
		const closed = [...entries].filter(([path, [first]]) => first?.path !== path);
		const [largest] = closed.filter((entry) => size(entry) > 0).sort((a, b) => size(b) - size(a));
		if (!largest) return entries;
		const [directory, inside] = largest;
		const children = childrenOf(inside, directory);
		if (children.size > 1 && entries.size + children.size > MAX_ENTRIES) return entries;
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

/** The source files, without tests or other people's code unless the map is of those. */
function sourceOf(files: ProjectFile[], top: string): ProjectFile[] {
	const wantsTests = isTestFile(`${top}/`);
	const isVendored = (path: string): boolean =>
		path
			.slice(top.length)
			.split("/")
			.some((name) => VENDORED.has(name));
	return files.filter(({ path }) => languageOf(path) && !isVendored(path) && (wantsTests || !isTestFile(path)));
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
		if (one.kind === "macro" && one.endLine === one.line) continue;
		const weight = (one.endLine - one.line + 1) * (isType(one) ? 2 : 1) * (isValue(one) ? 0.2 : 1);
		weights.set(name, (weights.get(name) ?? 0) + weight);
	}
	const heaviest = [...weights].sort(([, a], [, b]) => b - a).slice(0, SYMBOLS_PER_FILE);
	const least = (heaviest[0]?.[1] ?? 0) / 20;
	return heaviest.filter(([, weight]) => weight >= least).map(([name]) => name);
}

function bytesOf(files: ProjectFile[]): number {
	return files.reduce((sum, { size }) => sum + size, 0);
}

function largestFirst(a: ProjectFile, b: ProjectFile): number {
	return b.size - a.size;
}

function parentOf(file: string): string {
	return posix.parse(file).dir;
}
