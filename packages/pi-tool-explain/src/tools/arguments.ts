/** Reads values that a model, a tool or a session file supplied, and that may therefore be anything. */

export function field(value: unknown, key: string): unknown {
	return typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;
}

export function textField(value: unknown, key: string): string | undefined {
	const text = field(value, key);
	return typeof text === "string" && text !== "" ? text : undefined;
}

export function pathArgument(args: unknown): string | undefined {
	return textField(args, "path") ?? textField(args, "file_path");
}

/**
 * The arguments that were given, or undefined if one of them is not among `parameters`. An extension may replace a
 * built-in tool with one that does more, and what we know of the built-in one could then be wrong.
 */
export function knownArguments(args: unknown, parameters: ReadonlySet<string>): Record<string, unknown> | undefined {
	if (typeof args !== "object" || args === null) return undefined;
	// Some models send null or "" for each argument that they leave out.
	const given = Object.entries(args).filter(([, value]) => value !== null && value !== undefined && value !== "");
	return given.every(([name]) => parameters.has(name)) ? Object.fromEntries(given) : undefined;
}
