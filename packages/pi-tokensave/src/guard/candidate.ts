/** A tool call that may be a search. */
export interface Candidate {
	toolName: string;
	input: Record<string, unknown>;
	/** Its command or pattern. */
	text: string;
}

/** The search programs, each with the one whose arguments it takes. */
export const PROGRAMS = new Map<string, "rg" | "grep" | "find">([
	["rg", "rg"],
	["grep", "grep"],
	["egrep", "grep"],
	["find", "find"],
]);

const MAX_LENGTH = 1000;

/** Another extension may replace one of these tools and add a parameter, such as a host, that changes its meaning. */
const PARAMETERS = new Map([
	["bash", ["command", "timeout"]],
	["grep", ["pattern", "path", "glob", "ignoreCase", "literal", "context", "limit"]],
	["find", ["pattern", "path", "limit"]],
]);

/** Most calls stop here, before the guard is even loaded. */
export function candidateOf(toolName: string, input: Candidate["input"]): Candidate | undefined {
	const known = PARAMETERS.get(toolName);
	const text = toolName === "bash" ? input.command : input.pattern;
	if (!known || typeof text !== "string" || text.length > MAX_LENGTH) return undefined;
	if (!Object.keys(input).every((key) => known.includes(key))) return undefined;
	const isSearch = (command: string): boolean => PROGRAMS.has(command.trimStart().split(/\s/, 1)[0] ?? "");
	return toolName !== "bash" || text.split("&&").some(isSearch) ? { toolName, input, text } : undefined;
}
