import { type Filters, readFilters } from "./filters.ts";
import { type Coverage, PROGRAMS, type Query, readQuery } from "./programs.ts";
import { parseLoneCommand } from "./shell.ts";
import { type SoughtName, symbolInFileGlob, symbolInPattern } from "./symbol.ts";

/** A tool call that does nothing but look for one name in source code. */
export interface SymbolSearch extends SoughtName {
	/** Where `paths` start from, as written. */
	directory: string;
	paths: string[];
	kind: Query["kind"];
	filters: Filters;
	coverage: Coverage;
}

type Input = Record<string, unknown>;

const MAX_LENGTH = 1000;
const MAY_SEARCH = new RegExp(String.raw`(?:^|&&)\s*(?:${PROGRAMS.join("|")})\s`);

/** Another extension may replace one of these tools and add a parameter, such as a host, that changes its meaning. */
const PARAMETERS = new Map([
	["bash", ["command", "timeout"]],
	["grep", ["pattern", "path", "glob", "ignoreCase", "literal", "context", "limit"]],
	["find", ["pattern", "path", "limit"]],
]);

export async function readSymbolSearch(toolName: string, input: Input): Promise<SymbolSearch | undefined> {
	const known = PARAMETERS.get(toolName);
	const text = toolName === "bash" ? input.command : input.pattern;
	if (!known || typeof text !== "string" || text.length > MAX_LENGTH) return undefined;
	if (!Object.keys(input).every((key) => known.includes(key))) return undefined;
	if (toolName !== "bash") return searchOf(toolQuery(toolName, text, input), ".");

	// Most commands stop here, before the parser is even loaded.
	if (!MAY_SEARCH.test(text)) return undefined;
	const command = await parseLoneCommand(text);
	const query = command && readQuery(command.words);
	return searchOf(query, command?.directory ?? ".");
}

function toolQuery(toolName: string, pattern: string, input: Input): Query | undefined {
	const { path, glob, literal, ignoreCase, context } = input;
	const filters = readFilters(glob ? [String(glob)] : []);
	if (!filters || context) return undefined;
	const scope = { pattern, paths: path ? [String(path)] : [], filters, coverage: "hidden too" as const };
	if (toolName === "find") return { kind: "files", ...scope };
	return { kind: "text", ...scope, literal: literal === true, ignoreCase: ignoreCase === true, wholeWord: false };
}

function searchOf(query: Query | undefined, directory: string): SymbolSearch | undefined {
	if (!query) return undefined;
	const { kind, pattern, filters, coverage } = query;
	const symbol: (SoughtName & { globs?: string[] }) | undefined =
		kind === "text" ? symbolInPattern(pattern, query) : symbolInFileGlob(pattern);
	const ofName = readFilters(symbol?.globs ?? []);
	if (!symbol || !ofName) return undefined;
	const { name, loose, bare, matcher } = symbol;
	const paths = query.paths.length > 0 ? query.paths : ["."];
	const endings = [...filters.endings, ...ofName.endings];
	return { name, loose, bare, matcher, kind, directory, paths, coverage, filters: { ...filters, endings } };
}
