import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import type { Definition } from "../code/definition.ts";
import { EVERYWHERE, findDefinitions } from "../code/definitions.ts";
import { splitList, splitNames } from "../code/names.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { indexedPath, type Place } from "../paths.ts";
import { TokenSaveError } from "../tokensave/errors.ts";

/** A file or directory to show, perhaps with lines. */
export interface Target {
	/** All that was typed. */
	text: string;
	/** The path as it was typed. */
	given: string;
	path: string;
	line: number | undefined;
	endLine: number | undefined;
}

/** `:10`, `:10-20`, or `:10:5` with a column, at the end of a path. */
const LINES = /:(\d+)(?:-(\d+)|:\d+)?$/;
/** TokenSave's time grows much faster than the length of a question. */
const MAX_LENGTH = 1000;
const MAX_LIST_LENGTH = 2000;
const MAX_AT_ONCE = 40;
/** Words that start a definition, and that a project may also use as names. */
const KEYWORD = /^(?:async|class|def|enum|fn|func|function|get|impl|interface|mod|module|new|record|set|type)$/;

/** One or more names, separated by commas, `|` or line breaks. */
export function readNames(parameter: string, names: string): string[] {
	const text = names.replace(/[\s\p{Cc}]+/gu, (blank) => (blank.includes("\n") ? "\n" : " "));
	checkLength(parameter, text, MAX_LIST_LENGTH);
	const list = splitNames(text.trim().toWellFormed());
	if (list.length === 0) throw badInput(`${parameter} has only separators. Give the name to look for.`);
	if (list.length > MAX_AT_ONCE)
		throw badInput(`${parameter} has ${list.length} names. Give ${MAX_AT_ONCE} or fewer at once.`);
	return list;
}

/** Reads `save load` as two names if a word before the last is defined, since a space may also follow a modifier. */
export async function splitAtSpaces(index: CodeIndex, names: string[]): Promise<string[]> {
	const [whole = ""] = names;
	const words = [...new Set(names.length === 1 ? splitList(whole, " ") : [])];
	if (words.length < 2 || words.length > MAX_AT_ONCE || KEYWORD.test(words[0] ?? "")) return names;
	const definitionsOf = (name: string): Promise<Definition[]> => findDefinitions(index, { name, scope: EVERYWHERE });
	// The name of a Kotlin test is a sentence.
	if ((await definitionsOf(whole)).some(({ name }) => name.includes(" "))) return names;
	for (const word of words.slice(0, -1)) if ((await definitionsOf(word)).length > 0) return words;
	return names;
}

export function readLiteral(parameter: string, given: string): string {
	checkLength(parameter, given, MAX_LENGTH);
	if (/[\0\r\n]/.test(given)) throw badInput(`${parameter} has a line break or NUL. Give the text of one line.`);
	return given.toWellFormed();
}

/** Refuses text that is blank or too long. */
export function checkLength(parameter: string, given: string, maxLength: number): void {
	if (given.trim() === "") throw badInput(`${parameter} is empty. Give the text to look for.`);
	if (given.length > maxLength)
		throw badInput(`${parameter} has ${given.length} characters. Shorten it to ${maxLength} or fewer.`);
}

export function checkOffset(offset: number): void {
	if (!Number.isInteger(offset) || offset < 0)
		throw badInput(`offset is ${offset}. Give a whole number, or leave it out.`);
}

/** Takes `path`, `path:line` or `path:start-end`, which is how answers name places. */
export function readPlace(place: Place, parameter: string, given: string | undefined): Target | undefined {
	return given?.trim() ? readTarget(place, readLiteral(parameter, given)) : undefined;
}

/** Splits at commas and `|`, then at spaces, but never a path that exists as it is. */
export function splitPaths({ cwd }: Place, given: string): string[] {
	const split = (text: string, separator: RegExp): string[] =>
		existsSync(resolve(cwd, withoutLines(text))) ? [text] : text.split(separator).flatMap((part) => part.trim() || []);
	const paths = split(readLiteral("path", given), /[,|]/).flatMap((part) => split(part, /\s/));
	if (paths.length === 0) throw badInput("path has only separators. Give a file or a directory.");
	if (paths.length > MAX_AT_ONCE)
		throw badInput(`path has ${paths.length} paths. Give ${MAX_AT_ONCE} or fewer at once.`);
	return paths;
}

export function withoutLines(path: string): string {
	return path.replace(LINES, "");
}

/** The place need not exist. */
export function readTarget(place: Place, text: string): Target {
	const [suffix = "", line, endLine] = (existsSync(resolve(place.cwd, text)) ? undefined : LINES.exec(text)) ?? [];
	const given = text.slice(0, text.length - suffix.length);
	if (Number(endLine) < Number(line)) throw badInput(`The lines in ${text} end before they start.`);
	const number = (digits: string | undefined): number | undefined => (digits ? Number(digits) : undefined);
	return { text, given, path: locate(place, given), line: number(line), endLine: number(endLine) };
}

/** Like `indexedPath`, but follows a link that leads into the project, and refuses what lies outside it. */
function locate(place: Place, given: string): string {
	const throughLinks = (): string | undefined =>
		indexedPath({ ...place, root: realpathSync(place.root) }, realpathSync(resolve(place.cwd, given)));
	const path = indexedPath(place, given) ?? attempt(throughLinks);
	if (path === undefined) throw badInput(`${given} is outside the indexed project. Use grep there.`);
	return path;
}

export function missingPath(path: string): TokenSaveError {
	return badInput(`${path} does not exist. Give a path from the current directory.`);
}

export function badInput(problem: string): TokenSaveError {
	return new TokenSaveError("bad-input", problem);
}

/** One wrong item must not cost the rest of a list, so what is wrong with it is added to `problems`. */
export function readEach<Item, Value>(items: Item[], read: (item: Item) => Value, problems: string[]): Value[] {
	return items.flatMap((item) => {
		try {
			return [read(item)];
		} catch (error) {
			if (!(error instanceof TokenSaveError) || error.kind !== "bad-input") throw error;
			problems.push(error.message);
			return [];
		}
	});
}
