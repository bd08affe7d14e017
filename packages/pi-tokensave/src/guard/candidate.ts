type Input = Record<string, unknown>;

const MAX_LENGTH = 1000;
/** The programs that programs.ts can read, at the start of a command. */
const SEARCH_PROGRAM = /(?:^|&&)\s*(?:rg|grep|egrep|find)\s/;

/** Another extension may replace one of these tools and add a parameter, such as a host, that changes its meaning. */
const PARAMETERS = new Map([
	["bash", ["command", "timeout"]],
	["grep", ["pattern", "path", "glob", "ignoreCase", "literal", "context", "limit"]],
	["find", ["pattern", "path", "limit"]],
]);

/** The command or pattern of a call that may be a search. Most calls stop here, before the guard is even loaded. */
export function candidateText(toolName: string, input: Input): string | undefined {
	const known = PARAMETERS.get(toolName);
	const text = toolName === "bash" ? input.command : input.pattern;
	if (!known || typeof text !== "string" || text.length > MAX_LENGTH) return undefined;
	if (!Object.keys(input).every((key) => known.includes(key))) return undefined;
	return toolName !== "bash" || SEARCH_PROGRAM.test(text) ? text : undefined;
}
