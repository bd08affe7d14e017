// What a reader of one style of imports provides, and the view of the project's paths that it gets.

import { posix } from "node:path";
import type { ProjectFiles } from "../../files/project-files.ts";
import { looseKey } from "../names.ts";

/** One name that a statement brings into a file, or passes on from it. */
export interface Import {
	/** The name in this file. It is `*` for all of a module's names, and `default` for a module's own value. */
	local: string;
	/** The module as written, or "" for this file. */
	module: string;
	/** The names to follow from the module. There are none if the module itself is meant. */
	members: string[];
	/** Whether other files can import `local` from this one. */
	isPassedOn?: boolean;
	/** The offsets of the whole statement. */
	start: number;
	end: number;
}

/** A file, and the same text with its comments and strings blanked. */
export interface Importer {
	path: string;
	text: string;
	code: string;
}

/** The files that make up a module. Undefined means that the text does not tell. */
export type ModuleFiles = string[] | "external" | undefined;

export interface Style {
	read(file: Importer): Import[];
	findModule(module: string, from: Importer, paths: Paths): ModuleFiles;
	/** A module inside another one, which needs no import. */
	findSubmodule?(parent: string, name: string, paths: Paths): string | undefined;
	/** The files whose names `from` can use without an import, or "all". */
	neighbours?(from: Importer, paths: Paths): string[] | "all";
	/** A method can be called by its bare name inside its class, and can have overloads. */
	hasClassScope?: boolean;
	/** A path can start with any name in scope or with a module's, and needs no import. */
	hasRelativePaths?: boolean;
	/** A type can be written with its whole package, and then needs no import. */
	hasQualifiedNames?: boolean;
	/** `export { a as b }` gives other files a `b`, and its own file nothing. */
	keepsExportsApart?: boolean;
	/** A file passes on all that it imports, as a header does and the files of a package do not. */
	passesOnImports?: boolean;
}

/** The project's files that may be read, by the parts of their paths. */
export class Paths {
	readonly #files: ProjectFiles;
	readonly #texts = new Map<string, string>();
	readonly #byStem: Map<string, string[]>;
	readonly #byDirectory: Map<string, string[]>;

	constructor(files: ProjectFiles) {
		const paths = files.list.filter(({ hidden }) => !hidden).map(({ path }) => path);
		this.#files = files;
		this.#byStem = Map.groupBy(paths, (path) => looseKey(stemOf(path)));
		this.#byDirectory = Map.groupBy(paths, posix.dirname);
	}

	has(path: string): boolean {
		return this.#files.isPrintable(path);
	}

	/** The files that are named after `name`, in any spelling: `LruCache.java` or `lru_cache.h`. */
	namedAfter(name: string): string[] {
		return this.#byStem.get(looseKey(name)) ?? [];
	}

	endingWith(suffix: string): string[] {
		return this.namedAfter(stemOf(suffix)).filter((path) => endsWithPath(path, suffix));
	}

	inDirectory(directory: string): string[] {
		return this.#byDirectory.get(directory) ?? [];
	}

	inDirectoriesEndingWith(suffix: string): string[] {
		return [...this.#byDirectory].flatMap(([directory, paths]) => (endsWithPath(directory, suffix) ? paths : []));
	}

	textOf(path: string): string {
		const text = this.#texts.get(path) ?? this.#files.lines(path)?.join("\n") ?? "";
		this.#texts.set(path, text);
		return text;
	}
}

/** `a` for `src/a.d.ts`. */
export function stemOf(path: string): string {
	return path.slice(path.lastIndexOf("/") + 1).split(".", 1)[0] ?? "";
}

export function rangeOf(match: RegExpExecArray): { start: number; end: number } {
	return { start: match.index, end: match.index + match[0].length };
}

/** The items of a list such as `a, b as c`, each as its name and its local name. */
export function readRenames(list: string, separator: RegExp): [name: string, local: string][] {
	return list.split(",").flatMap((item) => {
		const [name = "", local = name] = item.trim().replace(/\s+/g, " ").split(separator);
		return name === "" ? [] : [[name, local]];
	});
}

function endsWithPath(path: string, suffix: string): boolean {
	return path === suffix || path.endsWith(`/${suffix}`);
}
