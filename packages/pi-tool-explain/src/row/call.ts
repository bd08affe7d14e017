import { dangerousParts } from "../local/effects.ts";
import { excerpt } from "./text.ts";

export interface Call {
	toolName: string;
	args: unknown;
}

export interface Result {
	content: readonly { type: string; text?: string }[];
	details?: unknown;
	isError: boolean;
}

/** The arguments most likely to tell two calls of a tool apart, the likeliest first. */
const TELLING_KEYS = ["command", "pattern", "query", "path", "file_path", "url", "name", "code"];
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

/** What the call acts on: its command, pattern or path, or else its first plain argument. */
export function subjectOf({ args }: Call, maxChars: number): string {
	const key = TELLING_KEYS.find((name) => textField(args, name));
	if (key) return excerpt(textField(args, key) ?? "", maxChars);
	const entry = Object.entries(args ?? {}).find(([, value]) => typeof value === "string" || typeof value === "number");
	// With its key, which is all that marks `hunter2` as a password.
	return entry ? excerpt(`${entry[0]}: ${entry[1]}`, maxChars) : "";
}

/** The parts of a command that a summary must not stand in for. Nothing here parses PowerShell, so that is all of it. */
export function dangersOf({ toolName, args }: Call): string[] {
	const command = textField(args, "command");
	if (command === undefined) return [];
	const parts = toolName === "bash" ? dangerousParts(command) : toolName === "powershell" ? [command] : [];
	return parts.map((part) => bothEnds(excerpt(part, Number.POSITIVE_INFINITY)));
}

/** The danger in a long part is as often at its end, as in `curl … | sh`. */
function bothEnds(line: string): string {
	if (line.length <= 2 * DANGER_END_CHARS) return line;
	return `${line.slice(0, DANGER_END_CHARS)} … ${line.slice(-DANGER_END_CHARS)}`.toWellFormed();
}
