/** Sorts what `tokensave_symbol` was given into names and places. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Named } from "../code/definitions.ts";
import { languageOf } from "../languages.ts";
import type { Place } from "../paths.ts";
import { readList, readScope, readTargets, splitPaths, type Target, withoutLines } from "./input.ts";

export interface SymbolRequest {
	/** Each name, under each path that it is looked for in. */
	names: Named[][];
	/** The path that narrows the names, as it was given, if there is just one. */
	path: string | undefined;
	targets: Target[];
}

export function readRequest(place: Place, name: string | undefined, path: string | undefined): SymbolRequest {
	if (!name) return { names: [], path: undefined, targets: readTargets(place, path || ".") };
	const { places = [], names = [] } = Object.groupBy(readList(name), (item) =>
		isPlace(place, item) ? "places" : "names",
	);
	const paths = path ? splitPaths(place, path) : [undefined];
	const scopes = paths.map((one) => readScope(place, one));
	return {
		names: names.map((one) => scopes.map((scope) => ({ name: one, scope }))),
		path: paths.length === 1 ? paths[0] : undefined,
		targets: places.flatMap((one) => readTargets(place, one)),
	};
}

/** `res.c` may be a member and `cache` a function, so only lines, a slash or an existing source file make a place. */
function isPlace({ cwd }: Place, item: string): boolean {
	const path = withoutLines(item);
	const isSource = languageOf(path) !== undefined;
	if (path !== item && isSource) return true;
	return (isSource || path !== item || path.includes("/")) && existsSync(resolve(cwd, path));
}
