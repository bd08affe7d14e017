/** What `tokensave_symbol` says about names, files, directories and lines. */
import { budgetFor, fit, type Part } from "../answers/budget.ts";
import { mapParts, outlineParts } from "../answers/outline.ts";
import { excerptParts, MANY_NAMES, symbolParts } from "../answers/symbol.ts";
import { preparedForNames } from "../code/definitions.ts";
import { mapDirectory, outlineFile } from "../code/outline.ts";
import { inspectInEach, inspectLines, type SymbolReport } from "../code/symbol.ts";
import type { CodeIndex, Reader } from "../freshness/code-index.ts";
import { isUnder, type Place, showPath } from "../paths.ts";
import { TokenSaveError } from "../tokensave/errors.ts";
import { readNames, readTargets, type Target } from "./input.ts";
import { isPlace, pathOf, scopeOf } from "./places.ts";

interface Input {
	name?: string;
	path?: string;
}

/** A range gets the room of one piece for this many of its lines. */
const LINES_IN_PIECE = 100;

export function prepare({ name, path }: Input, place: Place): Reader<string> {
	const items = name?.trim() ? readNames(name) : [];
	const paths = path?.trim() || items.length === 0 ? readTargets(place, path?.trim() || ".") : [];
	return (index) => answerRequest(index, place, items, paths);
}

/** `items` are names and places. `paths` narrow the names, or with no items are themselves the places to show. */
async function answerRequest(index: CodeIndex, place: Place, items: string[], paths: Target[]): Promise<string> {
	const { places = [], names = [] } = Object.groupBy(items, (item) =>
		isPlace(index, place, item) ? "places" : "names",
	);
	const [within, targets] = items.length > 0 ? [paths, places.flatMap((one) => readTargets(place, one))] : [[], paths];
	const scopes = (within.length > 0 ? within : [undefined]).map((target) => scopeOf(index, place, target));
	const prepared = await preparedForNames(index, names);
	const inspect = (name: string): Promise<SymbolReport[]> =>
		inspectInEach(
			prepared,
			scopes.map((scope) => ({ name, scope })),
			names.length < MANY_NAMES,
		);
	const reports = (await Promise.all(names.map(inspect))).flat();
	const budget = budgetFor(targets.reduce((sum, target) => sum + piecesIn(target), reports.length));
	const share = budget / (reports.length + targets.length);
	const describeTarget = async (target: Target): Promise<Part[]> => {
		try {
			return await describe(index, place, pathOf(index, place, target, scopes), target, share);
		} catch (error) {
			// One wrong path must not cost the rest of a list.
			const isOneOfSeveral = reports.length + targets.length > 1;
			if (isOneOfSeveral && error instanceof TokenSaveError && error.kind === "bad-input") return [error.message];
			throw error;
		}
	};
	const described = await Promise.all(targets.map(describeTarget));
	const path = within.length === 1 ? within[0]?.text : undefined;
	return fit([...symbolParts(place, reports, path, share * reports.length), ...described.flat()], budget);
}

/** A model that names a long range wants all of it. An outline adds no room. */
function piecesIn({ line, endLine }: Target): number {
	return line === undefined ? 0 : Math.ceil(((endLine ?? line) - line + 1) / LINES_IN_PIECE);
}

async function describe(index: CodeIndex, place: Place, path: string, target: Target, room: number): Promise<Part[]> {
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
