// The files that one answer has opened, each read and parsed once.

import type { ProjectFiles } from "../../files/project-files.ts";
import type { IndexedSymbol } from "../../freshness/code-index.ts";
import { languageOf } from "../../languages.ts";
import type { Definition } from "../definition.ts";
import { type Import, type ModuleFiles, Paths, type Style } from "../imports/style.ts";
import { STYLES } from "../imports/styles.ts";
import { countUpTo } from "../source.ts";
import { type Variable, variablesNamed } from "./declarations.ts";
import { SourceFile } from "./source-file.ts";

/** A function that works out its result once for each key. While it is at work on a key, that key gives `meanwhile`. */
export function remembered<Key, Result>(work: (key: Key) => Result, meanwhile: Result): (key: Key) => Result {
	const results = new Map<Key, Result>();
	return (key) => {
		if (!results.has(key)) results.set(key, meanwhile).set(key, work(key));
		return results.get(key) as Result;
	};
}

export function styleOf({ language }: SourceFile): Style {
	return STYLES[language.imports];
}

/** A listing that keeps its lines, as one prepared for many searches does, has each file's text parsed only once. */
const parsed = new WeakMap<string[], SourceFile>();

export class Sources {
	readonly paths: Paths;
	readonly #files: ProjectFiles;
	readonly #symbols: Map<string, IndexedSymbol[]>;
	readonly #opened = new Map<string, SourceFile>();
	/** The definitions in the files that hold a searched name. Whatever overrides or shares that name is among them. */
	readonly #searched = new Map<string, Definition[]>();
	readonly #searchedFiles = new Set<SourceFile>();

	constructor(files: ProjectFiles, symbols: IndexedSymbol[] = []) {
		this.#symbols = Map.groupBy(symbols, ({ file }) => file);
		this.paths = new Paths(files);
		this.#files = files;
	}

	open(path: string): SourceFile | undefined {
		const language = this.#opened.has(path) ? undefined : languageOf(path);
		const lines = language && this.#files.lines(path);
		if (!language || !lines) return this.#opened.get(path);
		const symbols = this.#symbols.get(path);
		const file = (symbols ? undefined : parsed.get(lines)) ?? new SourceFile(path, lines, language, symbols ?? []);
		if (!symbols) parsed.set(lines, file);
		this.#opened.set(path, file);
		return file;
	}

	/** Opens a file that holds a searched name. */
	openSearched(path: string): SourceFile | undefined {
		const file = this.open(path);
		if (!file || this.#searchedFiles.has(file)) return file;
		this.#searchedFiles.add(file);
		for (const definition of file.definitions) {
			if (!this.#searched.get(definition.name)?.push(definition)) this.#searched.set(definition.name, [definition]);
		}
		return file;
	}

	opened(): SourceFile[] {
		return [...this.#opened.values()];
	}

	/** The file of a definition that came from here. */
	fileOf(definition: Definition): SourceFile {
		return this.#opened.get(definition.file) as SourceFile;
	}

	searchedNamed(name: string, family: string): Definition[] {
		return (this.#searched.get(name) ?? []).filter((one) => this.fileOf(one).language.family === family);
	}

	/** Opens those of the files that are in the family and hold `word`. */
	openHolding(paths: string[], word: string, family: string): SourceFile[] {
		return paths
			.filter((path) => languageOf(path)?.family === family && this.paths.textOf(path).includes(word))
			.flatMap((path) => this.open(path) ?? []);
	}

	readonly importsOf = remembered(
		(file: SourceFile): Import[] =>
			styleOf(file)
				.read(file)
				.sort((a, b) => a.start - b.start),
		[],
	);

	readonly #importsByName = remembered(
		(file: SourceFile) => Map.groupBy(this.importsOf(file), ({ local }) => local),
		new Map(),
	);
	readonly #statements = remembered(
		(file: SourceFile) => [...Map.groupBy(this.importsOf(file), ({ start }) => start)],
		[],
	);

	importsNamed(file: SourceFile, local: string): Import[] {
		return this.#importsByName(file).get(local) ?? [];
	}

	/** The imports of the statement at this place. */
	importsAt(file: SourceFile, offset: number): Import[] {
		const statements = this.#statements(file);
		const [, imports = []] = statements[countUpTo(statements, offset, ([start]) => start) - 1] ?? [];
		return offset < (imports[0]?.end ?? 0) ? imports : [];
	}

	readonly neighboursOf = remembered(
		(file: SourceFile): string[] | "all" => styleOf(file).neighbours?.(file, this.paths) ?? [],
		[],
	);

	readonly #modulesOf = remembered(
		(file: SourceFile) => remembered((module: string) => styleOf(file).findModule(module, file, this.paths), undefined),
		() => undefined,
	);

	moduleFiles(module: string, from: SourceFile): ModuleFiles {
		return this.#modulesOf(from)(module);
	}

	readonly #variablesOf = remembered(
		(file: SourceFile) => remembered((name: string) => variablesNamed(file, name), []),
		() => [],
	);

	variables(file: SourceFile, name: string): Variable[] {
		return this.#variablesOf(file)(name);
	}
}
