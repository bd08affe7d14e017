import type { Candidate } from "./candidate.ts";
import { type Filters, readFilters } from "./filters.ts";
import { type Coverage, type Query, readQuery } from "./programs.ts";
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

export function readSymbolSearch(candidate: Candidate): SymbolSearch | undefined {
	if (candidate.toolName !== "bash") return searchOf(toolQuery(candidate), ".");
	const command = parseLoneCommand(candidate.text);
	const query = command && readQuery(command.words);
	return searchOf(query, command?.directory ?? ".");
}

function toolQuery({ toolName, input, text: pattern }: Candidate): Query | undefined {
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
