import { dangerousParts } from "../local/effects.ts";
import { argumentLine, clip, READ_CHARS } from "../text/line.ts";

export interface Call {
	toolName: string;
	args: unknown;
}

export interface Result {
	content: readonly { type: string; text?: string }[];
	details?: unknown;
	isError: boolean;
}

const FILE_TOOLS = ["read", "edit", "write", "ls"];
/** Models open command after command with the same `cd`. */
const LEADING_CD = /^cd [\w./~-]+ (?=&& )/;
const DANGER_END_CHARS = 200;

/** A property of a value that a model, a tool or a session file supplied, and so may be anything. */
export function field(value: unknown, key: string): unknown {
	return typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;
}

export function textField(value: unknown, key: string): string | undefined {
	const text = field(value, key);
	return typeof text === "string" && text !== "" ? text : undefined;
}

export function bashCommand({ toolName, args }: Call): string | undefined {
	return toolName === "bash" ? textField(args, "command") : undefined;
}

export function resultText({ content }: Pick<Result, "content">): string {
	return content.flatMap((block) => (block.type === "text" ? (block.text ?? []) : [])).join("\n");
}

/** What tells the call from others of its tool: its command or script, its file, or else all its plain arguments. */
export function subjectOf({ toolName, args }: Call, maxChars: number): string {
	const source = textField(args, "command") ?? (toolName === "codemode" ? textField(args, "code") : undefined);
	if (source) return argumentLine(source.length > maxChars ? source.replace(LEADING_CD, "… ") : source, maxChars);
	const path = FILE_TOOLS.includes(toolName) && (textField(args, "path") ?? textField(args, "file_path"));
	if (path) return ending(argumentLine(path, Number.POSITIVE_INFINITY), maxChars);
	// With their keys, which are all that marks `hunter2` as a password.
	const pairs = Object.entries(typeof args === "object" ? (args ?? {}) : {})
		.slice(0, maxChars)
		.filter(([, value]) => typeof value === "string" || typeof value === "number")
		.map(([key, value]) => `${key}=${JSON.stringify(typeof value === "string" ? clip(value, READ_CHARS) : value)}`);
	return argumentLine(pairs.join(" "), maxChars);
}

/** The parts of a command that a summary must not stand in for. Nothing here parses PowerShell, so that is all of it. */
export function dangersOf({ toolName, args }: Call): string[] {
	const command = textField(args, "command");
	if (command === undefined) return [];
	const parts = toolName === "bash" ? dangerousParts(command) : toolName === "powershell" ? [command] : [];
	return parts.map(bothEnds);
}

/** The danger in a long part is as often at its end, as in `curl … | sh`. */
function bothEnds(part: string): string {
	const line = argumentLine(part, Number.POSITIVE_INFINITY);
	// Its end was not read, and cannot be masked without what stands before it.
	if (part.length > READ_CHARS) return `${clip(line, DANGER_END_CHARS)} (too long to show: expand it)`;
	if (line.length <= 2 * DANGER_END_CHARS) return line;
	return `${line.slice(0, DANGER_END_CHARS)} … ${line.slice(-DANGER_END_CHARS)}`.toWellFormed();
}

function ending(text: string, maxChars: number): string {
	return text.length <= maxChars ? text : `…${text.slice(1 - maxChars)}`.toWellFormed();
}
