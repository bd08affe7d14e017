/** What a summary request may send of a call's arguments: masked first, then cut. */
import { isSecretFile, secretFilesIn } from "../secrets/files.ts";
import { maskForRequest } from "../secrets/mask.ts";
import { type Format, formatOf } from "../secrets/operands.ts";
import { clip, opening } from "../text/line.ts";
import { changedLines, replacementsOf } from "./edit.ts";
import { excerpt } from "./excerpt.ts";
import { isRecord, maskedJson } from "./json.ts";

/** In characters. */
const MAX = { path: 300, opening: 500, script: 1500, json: 2000 };
/** A script is masked whole up to this length, because its end is sent too. */
const MAX_SCRIPT_READ = 50_000;

export interface ParsedCommand {
	/** Empty when the command does not parse, since a line of a file's content could then pass for a program. */
	programs: readonly string[];
	/** Every word, without its quotes. */
	words: readonly string[];
}

export function describeCommand(command: string, { programs, words }: ParsedCommand): string {
	const files = words.filter((word) => /^[\w./~-]+$/.test(word) && isSecretFile(word));
	return describeScript(command, "shell", files, programs);
}

export function describeCodemode(code: string): string {
	return describeScript(code, "code", [], opening(code, MAX_SCRIPT_READ).match(/\btools\.\w+/g) ?? []);
}

export function describeEdit(args: unknown): string {
	if (!isRecord(args) || typeof args.path !== "string") return describeJson("edit", args);
	const replacements = replacementsOf(args);
	return describeFile(args.path, (format) =>
		replacements.length > 0 ? changedLines(replacements, format) : describeJson("edit", args),
	);
}

export function describeWrite(args: unknown): string {
	if (!isRecord(args) || typeof args.path !== "string") return describeJson("write", args);
	const { content } = args;
	return describeFile(args.path, (format) =>
		typeof content === "string" ? excerpt(content, MAX.opening, format) : describeJson("write", args),
	);
}

/** For any tool, and for arguments of a shape that the functions above do not expect. */
export function describeJson(toolName: string, args: unknown): string {
	const { json, secretFiles } = maskedJson(toolName, args);
	return secretFiles.length > 0 ? pathsOnly(secretFiles, []) : clip(json, MAX.json);
}

function describeFile(path: string, describeContent: (format: Format) => string): string {
	const file = excerpt(path, MAX.path);
	return isSecretFile(path) ? file : `${file}\n${describeContent(formatOf(path))}`;
}

/** A long script keeps its end too, which is where a here-document gets used. */
function describeScript(script: string, format: Format, knownFiles: string[], programs: readonly string[]): string {
	const start = opening(script, MAX_SCRIPT_READ);
	// The file may be named after its content, as in `cat <<EOF … EOF` followed by `mv tmp .env`.
	const secretFiles = [...secretFilesIn(`${start}\n${script.slice(-MAX.script)}`), ...knownFiles];
	if (secretFiles.length > 0) return pathsOnly(secretFiles, programs);
	const masked = maskForRequest(start, format);
	if (masked.length <= MAX.script) return masked;
	return clip(masked, MAX.script * 0.8) + masked.slice(-MAX.script * 0.2).toWellFormed();
}

function pathsOnly(files: string[], names: readonly string[]): string {
	const using = names.length > 0 ? `; runs ${[...new Set(names)].join(", ")}` : "";
	return excerpt(`(arguments withheld) names ${[...new Set(files)].join(", ")}${using}`, MAX.opening);
}
