import { existsSync } from "node:fs";
import { join } from "node:path";
import { Type } from "typebox";
import { fit, MAX_ANSWER, type Part } from "../answers/budget.ts";
import { mapParts, outlineParts } from "../answers/outline.ts";
import { excerptParts, formatSymbols } from "../answers/symbol.ts";
import { mapDirectory, outlineFile } from "../code/outline.ts";
import { inspectLines, inspectSymbol } from "../code/symbol.ts";
import { isUnder } from "../files/project-files.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { type Place, showPath } from "../paths.ts";
import { badInput, namesFile, readNames, readTargets, type Target } from "./input.ts";
import { indexTool } from "./tool.ts";

const MAX_CANDIDATES = 5;

export const symbolTool = indexTool({
	name: "tokensave_symbol",
	description:
		"Read code by name: whole source, callers and subclasses. name takes several: parse,Queue.push. " +
		"With only path: a file's outline, a directory's map, the definition around file:line, or the lines file:10-40. " +
		"path takes several too",
	parameters: Type.Object({ name: Type.Optional(Type.String()), path: Type.Optional(Type.String()) }),
	prepare({ name, path }, place) {
		if (name?.trim() && (path?.trim() || !namesFile(place, name.trim()))) {
			const names = readNames(place, name, path);
			return async (index) => {
				const reports = await Promise.all(names.map((asked) => inspectSymbol(index, asked)));
				return formatSymbols(place, reports, path?.trim() || undefined);
			};
		}
		const targets = readTargets(place, path?.trim() || name?.trim() || ".");
		const room = MAX_ANSWER / targets.length;
		return async (index) => fit((await Promise.all(targets.map((one) => describe(index, place, one, room)))).flat());
	},
});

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
	if (only === undefined) throw badInput(`${given} does not exist. Give a path from the current directory.`);
	if (paths.length === 1) return only;
	const shown = paths.slice(0, MAX_CANDIDATES).map((path) => showPath(place, path));
	throw badInput(`${paths.length} files end in ${given}. Give one of them, such as ${shown.join(", ")}.`);
}
