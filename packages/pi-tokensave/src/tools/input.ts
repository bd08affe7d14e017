import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { TokenSaveError } from "../client/errors.ts";
import { attempt } from "../client/files.ts";
import type { Named, Scope } from "../code/definitions.ts";
import { indexedPath, type Place } from "./paths.ts";

export type { Named, Scope };

export const EVERYWHERE: Scope = { path: "" };
/** TokenSave's time grows much faster than the length of a question. */
const MAX_LENGTH = 1000;

export function readNamed(place: Place, name: string, path: string | undefined): Named {
	return { name: readWords("name", name), scope: readScope(place, path) };
}

export function readWords(parameter: string, given: string): string {
	return readLiteral(parameter, given.replace(/[\s\p{Cc}]+/gu, " ")).trim();
}

export function readLiteral(parameter: string, given: string): string {
	if (given.trim() === "") throw badInput(`${parameter} is empty. Give the text to look for.`);
	if (given.length > MAX_LENGTH)
		throw badInput(`${parameter} has ${given.length} characters. Shorten it to ${MAX_LENGTH} or fewer.`);
	if (/[\0\r\n]/.test(given)) throw badInput(`${parameter} has a line break or NUL. Give the text of one line.`);
	return given.toWellFormed();
}

/** Takes `path`, `path:line` or `path:start-end`, which is how answers name places. */
export function readScope(place: Place, given: string | undefined): Scope {
	if (!given?.trim()) return EVERYWHERE;
	const whole = locate(place, readLiteral("path", given));
	if (existsSync(join(place.root, whole))) return { path: whole };
	const [, path = whole, line] = /^(.+):(\d+)(?:-\d+)?$/.exec(whole) ?? [];
	if (existsSync(join(place.root, path))) return { path, line: Number(line) };
	throw badInput(`${given} does not exist. Give a path from the current directory.`);
}

/** Like `indexedPath`, but follows a link that leads into the project, and refuses what lies outside it. */
export function locate(place: Place, given: string): string {
	const throughLinks = (): string | undefined =>
		indexedPath({ ...place, root: realpathSync(place.root) }, realpathSync(resolve(place.cwd, given)));
	const path = indexedPath(place, given) ?? attempt(throughLinks);
	if (path === undefined) throw badInput(`${given} is outside the indexed project. Use grep there.`);
	return path;
}

export function badInput(problem: string): TokenSaveError {
	return new TokenSaveError("bad-input", problem);
}
