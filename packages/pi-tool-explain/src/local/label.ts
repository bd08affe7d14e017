import { analyseCommand } from "../shell/analyse.ts";
import { listOf, placeName } from "../shell/labels/template.ts";
import { MAX_LABEL_LENGTH } from "../text/line.ts";

/** An extension may replace a built-in tool with one that does more, so any other argument rules a label out. */
const PARAMETERS = new Map([
	["bash", ["command", "timeout"]],
	["read", ["path", "offset", "limit"]],
	["ls", ["path", "limit"]],
	["find", ["pattern", "path", "limit"]],
	["grep", ["pattern", "path", "glob", "ignoreCase", "literal", "context", "limit"]],
]);

/** A label for a call that explains itself, with secrets masked. Undefined wherever it could be wrong. */
export function localLabel(toolName: string, args: unknown): string | undefined {
	const label = describe(toolName, args);
	return label && label.length <= MAX_LABEL_LENGTH ? label : undefined;
}

function describe(toolName: string, args: unknown): string | undefined {
	const parameters = PARAMETERS.get(toolName);
	if (!parameters || typeof args !== "object" || args === null) return undefined;
	// Some models send null or "" for each argument that they leave out.
	const given = Object.entries(args).filter(([, value]) => value !== null && value !== undefined && value !== "");
	if (!given.every(([name]) => parameters.includes(name))) return undefined;
	const { command, path = ".", pattern, glob, offset, limit }: Record<string, unknown> = Object.fromEntries(given);
	if (toolName === "bash")
		return typeof command === "string" ? analyseCommand(command, { cwd: "/", home: "/" }).label : undefined;
	if (typeof path !== "string") return undefined;

	const place = listOf([placeName(path)]);
	if (toolName === "ls") return `List ${place}`;
	if (toolName === "read") return path === "." ? undefined : `Read ${lineRange(offset, limit)}${place}`;
	if (typeof pattern !== "string") return undefined;
	if (toolName === "find") return `Find ${listOf([pattern], '"')} in ${place}`;
	return `Search for ${listOf([pattern], '"')} in ${place}${typeof glob === "string" ? ` (${listOf([glob])})` : ""}`;
}

function lineRange(offset: unknown, limit: unknown): string {
	if (offset === undefined && limit === undefined) return "";
	const first = offset ?? 1;
	if (!isCount(first)) return "part of ";
	if (limit === undefined) return first === 1 ? "" : `from line ${first} of `;
	if (!isCount(limit)) return "part of ";
	return limit === 1 ? `line ${first} of ` : `lines ${first}–${first + limit - 1} of `;
}

function isCount(value: unknown): value is number {
	return typeof value === "number" && Number.isSafeInteger(value) && value > 0;
}
