/** What `tokensave_symbol` says about files, directories and lines. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fit, type Part, sourceBudget } from "../answers/budget.ts";
import { mapParts, outlineParts } from "../answers/outline.ts";
import { excerptParts } from "../answers/symbol.ts";
import { mapDirectory, outlineFile } from "../code/outline.ts";
import { inspectLines } from "../code/symbol.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { isUnder, type Place, showPath } from "../paths.ts";
import { badInput, missingPath, type Target } from "./input.ts";

const MAX_CANDIDATES = 5;

export async function describeTargets(index: CodeIndex, place: Place, targets: Target[]): Promise<string> {
	const budget = sourceBudget(targets.filter(({ line }) => line !== undefined).length);
	const parts = await Promise.all(targets.map((target) => describe(index, place, target, budget / targets.length)));
	return fit(parts.flat(), budget);
}

async function describe(index: CodeIndex, place: Place, target: Target, room: number): Promise<Part[]> {
	const path = existsSync(join(place.root, target.path)) ? target.path : findByEnding(index, place, target);
	if (index.files.lines(path)) {
		if (target.line === undefined) return outlineParts(place, await outlineFile(index, path));
		return excerptParts(place, await inspectLines(index, path, target.line, target.endLine), room);
	}
	const isDirectory = index.files.list.some((file) => !file.hidden && file.path !== path && isUnder(file.path, path));
	if (isDirectory) return mapParts(place, await mapDirectory(index, path));
	return [
		`${showPath(place, path)} is hidden, ignored, empty, data, binary or over 1 MiB, so it is not shown. Use read or ls.`,
	];
}

/** A stack trace may name a file without its directories, as Java's does. */
function findByEnding({ files }: CodeIndex, place: Place, { given }: Target): string {
	const paths = files.list
		.filter(({ path, hidden }) => !hidden && `/${path}`.endsWith(`/${given}`))
		.map(({ path }) => path);
	const [only] = paths;
	if (only === undefined) throw missingPath(given);
	if (paths.length === 1) return only;
	const shown = paths.slice(0, MAX_CANDIDATES).map((path) => showPath(place, path));
	throw badInput(`${paths.length} files end in ${given}. Give one of them, such as ${shown.join(", ")}.`);
}
