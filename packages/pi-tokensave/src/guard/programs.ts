import { type ParseArgsOptionsConfig, parseArgs } from "node:util";
import { globOfType } from "./filters.ts";

/** What a search program was asked. A glob that starts with `!` excludes. */
export type Query = { paths: string[]; globs: string[] } & (
	| { kind: "text"; pattern: string; literal: boolean; ignoreCase: boolean }
	| { kind: "files"; pattern: string }
);

// Only flags that leave the question as "where is this name?". parseArgs throws on any other, such as -v or -c.
const SHARED_FLAGS = {
	regexp: { type: "string", short: "e", multiple: true },
	"fixed-strings": { type: "boolean", short: "F" },
	"ignore-case": { type: "boolean", short: "i" },
	"word-regexp": { type: "boolean", short: "w" },
	"line-number": { type: "boolean", short: "n" },
	"with-filename": { type: "boolean", short: "H" },
	"files-with-matches": { type: "boolean", short: "l" },
	"after-context": { type: "string", short: "A" },
	"before-context": { type: "string", short: "B" },
	context: { type: "string", short: "C" },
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

const READERS = new Map([
	["rg", readRg],
	["grep", readGrep],
	["egrep", readGrep],
	["find", readFind],
]);

export const PROGRAMS = [...READERS.keys()];

/** Undefined for another program, and for any argument whose effect is not known. */
export function readQuery([program = "", ...args]: string[]): Query | undefined {
	try {
		return READERS.get(program)?.(args);
	} catch {
		return undefined;
	}
}

function readRg(args: string[]): Query | undefined {
	const { values, positionals } = parseArgs({ args, options: RG_FLAGS, allowPositionals: true });
	const globs = [...(values.glob ?? []), ...(values.type ?? []).map(globOfType)];
	const query = textQuery(values, positionals, globs);
	if (query && values["smart-case"]) query.ignoreCase ||= query.pattern === query.pattern.toLowerCase();
	return query;
}

function readGrep(all: string[]): Query | undefined {
	// The value of grep's --color is optional, which parseArgs cannot express.
	const args = all.filter((arg) => !/^--colou?r(?:=\w+)?$/.test(arg));
	const { values, positionals } = parseArgs({ args, options: GREP_FLAGS, allowPositionals: true });
	if (!values.recursive && !values["dereference-recursive"]) return undefined;
	const excluded = [...(values.exclude ?? []), ...(values["exclude-dir"] ?? [])];
	return textQuery(values, positionals, [...(values.include ?? []), ...excluded.map((glob) => `!${glob}`)]);
}

function textQuery(
	flags: { regexp?: string[]; "fixed-strings"?: boolean; "ignore-case"?: boolean },
	positionals: string[],
	globs: string[],
): Extract<Query, { kind: "text" }> | undefined {
	const [pattern, ...paths] = [...(flags.regexp ?? []), ...positionals];
	if (pattern === undefined || (flags.regexp?.length ?? 0) > 1) return undefined;
	const { "fixed-strings": literal = false, "ignore-case": ignoreCase = false } = flags;
	return { kind: "text", pattern, literal, ignoreCase, paths, globs };
}

/** `find PATHS` with one test of the name, and at most `-type f`, `-not -path GLOB` and `-print` beside it. */
function readFind(args: string[]): Query | undefined {
	const firstTest = args.findIndex((arg) => /^[-!(]/.test(arg));
	const tests = args.slice(firstTest);
	const names: string[] = [];
	const globs: string[] = [];
	while (tests.length > 0) {
		const test = tests.shift();
		if (test === "-name" || test === "-iname") names.push(tests.shift() ?? "");
		else if ((test === "-not" || test === "!") && tests.shift() === "-path") globs.push(`!${tests.shift()}`);
		else if (test !== "-print" && !(test === "-type" && tests.shift() === "f")) return undefined;
	}
	const [pattern] = names;
	if (pattern === undefined || names.length > 1) return undefined;
	return { kind: "files", pattern, paths: args.slice(0, firstTest), globs };
}
