// Reads a search's globs and file types, and says which files they leave in it.

import { isCodeFile } from "../languages.ts";

/** The files that a search is kept to. */
export interface Filters {
	/** How the names of the searched files end. Empty when files of every type are searched. */
	endings: string[];
	/** Whether a glob chose the files. ripgrep then opens them even if they are ignored. */
	hasGlob: boolean;
	excluded: Exclusion[];
}

interface Exclusion {
	name: RegExp;
	of: "file" | "directory" | "any";
	/** Whether it holds only directly in the directory that the search runs in. */
	isAnchored: boolean;
}

const words = (...lines: string[]): string[] => lines.flatMap((line) => line.split(" "));

const TYPESCRIPT = words(".ts .tsx .mts .cts");
const C = words(".c .h .H .c.in .h.in .H.in .cats");
const CPP = words(".cpp .cc .cxx .C .hpp .hh .hxx .h .H").flatMap((ending) => [ending, `${ending}.in`]);
/** ripgrep's type names for programming languages, with the endings that each stands for in any of its recent versions. */
const TYPES = new Map(
	Object.entries({
		c: C,
		cpp: [...CPP, ".inl"],
		cs: [".cs"],
		csharp: [".cs"],
		dart: [".dart"],
		go: [".go"],
		java: words(".java .jsp .jspx .properties"),
		js: words(".js .jsx .mjs .cjs .vue"),
		kotlin: [".kt", ".kts"],
		lua: [".lua"],
		php: words(".php .php3 .php4 .php5 .php7 .php8 .pht .phtml"),
		py: [".py", ".pyi"],
		python: [".py", ".pyi"],
		ruby: words(".rb .rbw .rake .gemspec .irbrc Gemfile Rakefile config.ru"),
		rust: [".rs"],
		scala: [".scala", ".sbt"],
		swift: [".swift"],
		ts: TYPESCRIPT,
		typescript: TYPESCRIPT,
		zig: [".zig"],
	}),
);

const NOT_SOURCE = new Set(
	words(
		"node_modules vendor third_party site-packages venv __pycache__ dist build out target coverage log logs doc docs",
		"conf config configs configuration migration migrations migrate alembic gen generated _generated __generated__",
	),
);
const TESTS = new Set(words("test tests spec specs"));

/** Whether a directory's name says that it holds logs, configuration, documents, or code that nobody here writes. */
export function isNotSource(directoryName: string): boolean {
	return directoryName.startsWith(".") || NOT_SOURCE.has(directoryName.toLowerCase());
}

export function endingsOfType(type: string): string[] | undefined {
	return TYPES.get(type);
}

/** Reads globs as ripgrep does. Undefined when they aim the search at anything but source code at large. */
export function readFilters(globs: string[]): Filters | undefined {
	const filters: Filters = { endings: [], hasGlob: false, excluded: [] };
	for (const glob of globs.flatMap(alternativesOf)) {
		if (glob.startsWith("!")) {
			const exclusion = readExclusion(glob.slice(1));
			if (!exclusion) return undefined;
			filters.excluded.push(exclusion);
			continue;
		}
		const [, ending] = /^(?:\*\*\/)?\*(\.\w+)$/.exec(glob) ?? [];
		if (!ending || !isCodeFile(`name${ending}`)) return undefined;
		filters.endings.push(ending);
		filters.hasGlob = true;
		// A later glob wins for a file, but an excluded directory is still not entered.
		filters.excluded = filters.excluded.map((one) => ({ ...one, of: "directory" }));
	}
	return filters;
}

/** Whether the filters keep a file or directory of this name. `isAtStart` is whether it is directly where the search runs. */
export function keeps({ endings, excluded }: Filters, name: string, isDirectory: boolean, isAtStart: boolean): boolean {
	const otherKind = isDirectory ? "file" : "directory";
	if (excluded.some((one) => one.of !== otherKind && (isAtStart || !one.isAnchored) && one.name.test(name)))
		return false;
	return isDirectory || endings.length === 0 || endings.some((ending) => name.endsWith(ending));
}

/** `*.{ts,tsx}` is two globs. */
function alternativesOf(glob: string): string[] {
	const [, before, list, after] = /^([^{}]*)\{([^{}]*)\}([^{}]*)$/.exec(glob) ?? [];
	return list?.split(",").map((item) => before + item + after) ?? [glob];
}

/** `node_modules` and `*.test.ts` tidy a search. `*.py` or `src` turns it to something else. */
function readExclusion(glob: string): Exclusion | undefined {
	const [, anywhere, name = "", contents] = /^(\*\*\/)?(\*?[\w.-]+\*?(?:\.\w+|\.\*)?)(\/(?:\*\*?)?)?$/.exec(glob) ?? [];
	const plain = name.replaceAll("*", "");
	const isTests = TESTS.has(/^[._]*([a-z]+)_*(?:\.\w*)?$/i.exec(plain)?.[1]?.toLowerCase() ?? "");
	if (!isTests && (!isNotSource(plain) || isCodeFile(`name${plain}`))) return undefined;
	return {
		name: new RegExp(`^${name.replaceAll(".", "\\.").replaceAll("*", ".*")}$`),
		of: contents ? "directory" : "any",
		isAnchored: !anywhere && contents !== undefined && contents !== "/",
	};
}
