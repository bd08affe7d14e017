/** What `tokensave_symbol` says about names, files, directories and lines. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fit, type Part, sourceBudget } from "../answers/budget.ts";
import { mapParts, outlineParts } from "../answers/outline.ts";
import { excerptParts, symbolParts } from "../answers/symbol.ts";
import { mapDirectory, outlineFile } from "../code/outline.ts";
import { inspectInEach, inspectLines } from "../code/symbol.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { isUnder, type Place, showPath } from "../paths.ts";
import { badInput, missingPath, type Target } from "./input.ts";
import type { SymbolRequest } from "./symbol-request.ts";

const MAX_CANDIDATES = 5;

export async function answerRequest(
	index: CodeIndex,
	place: Place,
	{ names, path, targets }: SymbolRequest,
): Promise<string> {
	const reports = (await Promise.all(names.map((scoped) => inspectInEach(index, scoped)))).flat();
	const budget = sourceBudget(reports.length + targets.filter(({ line }) => line !== undefined).length);
	const share = budget / (reports.length + targets.length);
	const described = await Promise.all(targets.map((target) => describe(index, place, target, share)));
	return fit([...symbolParts(place, reports, path, share * reports.length), ...described.flat()], budget);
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
