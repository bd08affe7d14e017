import { type ParseArgsOptionsConfig, parseArgs } from "node:util";
import { PROGRAMS } from "./candidate.ts";
import { endingsOfType, type Filters, readFilters } from "./filters.ts";

/** Which files a program opens. All but `everything` leave out what an ignore file names. */
export type Coverage = "visible" | "hidden too" | "everything" | "everything, through links";

/** What a search program was asked. */
export type Query = { paths: string[]; filters: Filters; coverage: Coverage } & (
	| { kind: "text"; pattern: string; literal: boolean; ignoreCase: boolean; wholeWord: boolean }
	| { kind: "files"; pattern: string }
);

// Only flags under which a search prints its matching lines and no others. parseArgs throws on the rest, such as -l and -A.
const SHARED_FLAGS = {
	regexp: { type: "string", short: "e", multiple: true },
	"fixed-strings": { type: "boolean", short: "F" },
	"ignore-case": { type: "boolean", short: "i" },
	"word-regexp": { type: "boolean", short: "w" },
	"line-number": { type: "boolean", short: "n" },
	"with-filename": { type: "boolean", short: "H" },
	"max-count": { type: "string", short: "m" },
} satisfies ParseArgsOptionsConfig;

const RG_FLAGS = {
	...SHARED_FLAGS,
	glob: { type: "string", short: "g", multiple: true },
	type: { type: "string", short: "t", multiple: true },
	"smart-case": { type: "boolean", short: "S" },
	"case-sensitive": { type: "boolean", short: "s" },
	"no-line-number": { type: "boolean", short: "N" },
	"no-heading": { type: "boolean" },
	heading: { type: "boolean" },
	column: { type: "boolean" },
	vimgrep: { type: "boolean" },
	color: { type: "string" },
	sort: { type: "string" },
	"max-columns": { type: "string", short: "M" },
} satisfies ParseArgsOptionsConfig;

const GREP_FLAGS = {
	...SHARED_FLAGS,
	recursive: { type: "boolean", short: "r" },
	"dereference-recursive": { type: "boolean", short: "R" },
	"extended-regexp": { type: "boolean", short: "E" },
	"perl-regexp": { type: "boolean", short: "P" },
	"no-messages": { type: "boolean", short: "s" },
	I: { type: "boolean" },
	"binary-files": { type: "string" },
	include: { type: "string", multiple: true },
	exclude: { type: "string", multiple: true },
	"exclude-dir": { type: "string", multiple: true },
} satisfies ParseArgsOptionsConfig;

const READERS = { rg: readRg, grep: readGrep, find: readFind };

/** Undefined for another program, and for any argument whose effect is not known. */
export function readQuery([program = "", ...args]: string[]): Query | undefined {
	const syntax = PROGRAMS.get(program);
	try {
		return syntax && READERS[syntax](args);
	} catch {
		return undefined;
	}
}

function readRg(args: string[]): Query | undefined {
	const { values, positionals } = parseArgs({ args, options: RG_FLAGS, allowPositionals: true });
	const { glob: globs = [], type: types = [] } = values;
	// A configuration file can add any flag.
	if (process.env.RIPGREP_CONFIG_PATH) return undefined;
	const filters = readFilters(globs);
	if (!filters || (types.length > 0 && filters.endings.length > 0)) return undefined;
	for (const endings of types.map(endingsOfType)) {
		if (!endings) return undefined;
		filters.endings.push(...endings);
	}
	const query = textQuery(values, positionals, filters, "visible");
	if (query && values["smart-case"]) query.ignoreCase ||= !/\p{Lu}/u.test(query.pattern);
	return query;
}

function readGrep(all: string[]): Query | undefined {
	// The value of grep's --color is optional, which parseArgs cannot express.
	const args = all.filter((arg) => !/^--colou?r(?:=\w+)?$/.test(arg));
	const { values, positionals, tokens } = parseArgs({
		args,
		options: GREP_FLAGS,
		allowPositionals: true,
		tokens: true,
	});
	const { include = [], exclude = [], "exclude-dir": directories = [], "dereference-recursive": followsLinks } = values;
	if (!values.recursive && !followsLinks) return undefined;
	// An --include after an --exclude turns the meaning of both, and a path in one depends on how the search's is written.
	const order = tokens.flatMap((token) => (token.kind === "option" ? token.name : []));
	if (exclude.length > 0 && order.indexOf("exclude") < order.lastIndexOf("include")) return undefined;
	if ([...include, ...exclude, ...directories].some((glob) => glob.includes("/"))) return undefined;
	const filters = readFilters([
		...include,
		...directories.map((glob) => `!${glob}/`),
		...exclude.map((glob) => `!${glob}`),
	]);
	if (!filters) return undefined;
	for (const exclusion of filters.excluded) if (exclusion.of === "any") exclusion.of = "file";
	return textQuery(values, positionals, filters, followsLinks ? "everything, through links" : "everything");
}

function textQuery(
	flags: { regexp?: string[]; "fixed-strings"?: boolean; "ignore-case"?: boolean; "word-regexp"?: boolean },
	positionals: string[],
	filters: Filters,
	coverage: Coverage,
): Extract<Query, { kind: "text" }> | undefined {
	const [pattern, ...paths] = [...(flags.regexp ?? []), ...positionals];
	if (pattern === undefined || (flags.regexp?.length ?? 0) > 1) return undefined;
	const {
		"fixed-strings": literal = false,
		"ignore-case": ignoreCase = false,
		"word-regexp": wholeWord = false,
	} = flags;
	return { kind: "text", pattern, literal, ignoreCase, wholeWord, paths, filters, coverage };
}

/** `find PATHS` with one test of the name, and at most `-type f`, `-not -path GLOB` and `-print` beside it. */
function readFind(args: string[]): Query | undefined {
	const firstTest = args.findIndex((arg) => /^[-!(]/.test(arg));
	const tests = args.slice(firstTest);
	const names: string[] = [];
	const excludedPaths: string[] = [];
	while (tests.length > 0) {
		const test = tests.shift();
		if (test === "-name" || test === "-iname") names.push(tests.shift() ?? "");
		else if ((test === "-not" || test === "!") && tests.shift() === "-path") excludedPaths.push(tests.shift() ?? "");
		else if (!(test === "-print" && tests.length === 0) && !(test === "-type" && tests.shift() === "f"))
			return undefined;
	}
	const [pattern] = names;
	const filters = readFilters(excludedPaths.map(asRipgrepExclusion));
	if (pattern === undefined || names.length > 1 || !filters) return undefined;
	return { kind: "files", pattern, paths: args.slice(0, firstTest), filters, coverage: "everything" };
}

/** In find's `-path`, a star also matches slashes. Any form but a directory's contents gives a glob that is refused. */
function asRipgrepExclusion(path: string): string {
	const [, start, name] = /^(\*|\.)\/([^/]+)\/\*$/.exec(path) ?? [];
	return name ? `!${start === "*" ? "**/" : ""}${name}/**` : "";
}
