import { codeExtensions } from "./filters.ts";
import { PROGRAMS, type Query, readQuery } from "./programs.ts";
import { parseLoneCommand } from "./shell.ts";
import { type SoughtName, symbolInFileGlob, symbolInPattern } from "./symbol.ts";

/** A tool call that does nothing but look for one name in source code. */
export interface SymbolSearch extends SoughtName {
	/** Where `paths` start from, as written. */
	directory: string;
	paths: string[];
	/** Empty when files of every type are searched. */
	extensions: string[];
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
	return query && searchOf(query, command.directory ?? ".");
}

function toolQuery(toolName: string, pattern: string, { path, glob, literal, ignoreCase }: Input): Query {
	const scope = { pattern, paths: path ? [String(path)] : [], globs: glob ? [String(glob)] : [] };
	if (toolName === "find") return { kind: "files", ...scope };
	return { kind: "text", ...scope, literal: literal === true, ignoreCase: ignoreCase === true };
}

function searchOf(query: Query, directory: string): SymbolSearch | undefined {
	const symbol: (SoughtName & { filters?: string[] }) | undefined =
		query.kind === "text" ? symbolInPattern(query.pattern, query) : symbolInFileGlob(query.pattern);
	const extensions = codeExtensions([...query.globs, ...(symbol?.filters ?? [])]);
	if (!symbol || !extensions) return undefined;
	const paths = query.paths.length > 0 ? query.paths : ["."];
	return { name: symbol.name, loose: symbol.loose, bare: symbol.bare, directory, paths, extensions };
}
