/** Finds the file or directory that an input names. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { EVERYWHERE, type Scope } from "../code/definitions.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { languageOf } from "../languages.ts";
import { isUnder, type Place, showPath } from "../paths.ts";
import { badInput, missingPath, type Target, withoutLines } from "./input.ts";

/** A part of the project, with the words that named it, for a call that asks for more. */
export type GivenScope = Scope & { given?: string };

const MAX_CANDIDATES = 5;

/** The part of the project to look in. */
export function scopeOf(index: CodeIndex, place: Place, target: Target | undefined): GivenScope {
	if (!target) return EVERYWHERE;
	const scope = { path: pathOf(index, place, target), given: target.text };
	// A range may start at the comment above a definition, but it ends inside it.
	return target.line === undefined ? scope : { ...scope, line: target.endLine ?? target.line };
}

/** The scopes that no other holds, so that nothing is listed twice. */
export function outermost(scopes: GivenScope[]): GivenScope[] {
	const holds = (outer: Scope, inner: Scope): boolean =>
		isUnder(inner.path, outer.path) && (outer.line === undefined || outer.line === inner.line);
	return scopes.filter(
		(scope, at) => !scopes.some((other, otherAt) => holds(other, scope) && (otherAt < at || !holds(scope, other))),
	);
}

/** The end of a file's path is enough if no other ends so. Java's stack traces give no more, and it is less to write. */
export function pathOf(
	index: CodeIndex,
	place: Place,
	{ path, given }: Target,
	scopes: Scope[] = [EVERYWHERE],
): string {
	if (existsSync(join(place.root, path))) return path;
	const anywhere = pathsEndingIn(index, given);
	const inScope = anywhere.filter((one) => scopes.some((scope) => isUnder(one, scope.path)));
	const paths = inScope.length > 0 ? inScope : anywhere;
	const [only] = paths;
	if (only === undefined) throw missingPath(given);
	if (paths.length === 1) return only;
	const shown = paths.slice(0, MAX_CANDIDATES).map((one) => showPath(place, one));
	throw badInput(`${paths.length} files end in ${given}. Give one of them, such as ${shown.join(", ")}.`);
}

/** Whether an item in a list of names is a place. `res.c` may be a member and `cache` a function, unless more says so. */
export function isPlace(index: CodeIndex, { cwd }: Place, item: string): boolean {
	const path = withoutLines(item);
	const looksLikePath = path !== item || path.includes("/");
	const isSource = languageOf(path) !== undefined;
	if (looksLikePath && (isSource || existsSync(resolve(cwd, path)))) return true;
	return (looksLikePath || isSource) && pathsEndingIn(index, path).length > 0;
}

/** For a place where a name belongs. Read as a name, `a.py` would give the uses of `py`. */
export function notAName(item: string): string {
	return `${item} is a place, not a name. For what depends on a file, give it to tokensave_impact as file.`;
}

function pathsEndingIn({ files }: CodeIndex, ending: string): string[] {
	return files.list.filter(({ path, hidden }) => !hidden && `/${path}`.endsWith(`/${ending}`)).map(({ path }) => path);
}
