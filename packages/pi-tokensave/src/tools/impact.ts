import { join } from "node:path";
import { formatReach } from "../answers/dependents.ts";
import { formatDiffImpact } from "../answers/diff.ts";
import { formatImpacts } from "../answers/impact.ts";
import { preparedForNames } from "../code/definitions.ts";
import { findReach } from "../code/dependents.ts";
import { findDiffImpact, findReachOfDeleted } from "../code/diff/impact.ts";
import { findImpact } from "../code/impact.ts";
import { GitError } from "../files/changes.ts";
import type { Reader } from "../freshness/code-index.ts";
import { languageOf } from "../languages.ts";
import { type Place, showPath } from "../paths.ts";
import { statOf } from "../tokensave/project.ts";
import { badInput, checkOffset, readNames, readPlace, splitAtSpaces, type Target } from "./input.ts";
import { isPlace, notAName, pathOf, scopeOf } from "./places.ts";

interface Input {
	name?: string;
	file?: string;
	offset?: number;
}

export function prepare({ name, file, offset = 0 }: Input, place: Place): Reader<string> {
	checkOffset(offset);
	const target = readPlace(place, "file", file);
	if (name?.trim()) {
		const typed = readNames("name", name);
		return async (index) => {
			const scope = scopeOf(index, place, target);
			const names = await splitAtSpaces(index, typed);
			const misplaced = names.find((one) => isPlace(index, place, one));
			if (misplaced) throw badInput(notAName(misplaced));
			const prepared = await preparedForNames(index, names);
			const impacts = await Promise.all(names.map((one) => findImpact(prepared, { name: one, scope })));
			return formatImpacts(place, impacts, file?.trim() || undefined, offset);
		};
	}
	return target ? ofFile(place, target, offset) : ofChanges(place);
}

function ofFile(place: Place, target: Target, offset: number): Reader<string> {
	if (statOf(join(place.root, target.path))?.isDirectory())
		throw badInput(`${showPath(place, target.path)} is a directory. Give one file.`);
	return async (index) => {
		// A file that was deleted keeps its own path, although another may end the same way.
		const deleted = await findReachOfDeleted(index, target.path);
		if (deleted) return formatReach(place, target.path, deleted, offset);
		const file = pathOf(index, place, target);
		const shown = showPath(place, file);
		if (languageOf(file) && !index.files.isPrintable(file))
			return `${shown} is hidden, ignored, linked or too large, so what uses it is not known. Use rg.`;
		return formatReach(place, file, await findReach(index, [file]), offset);
	};
}

function ofChanges(place: Place): Reader<string> {
	return async (index) => {
		const impact = await findDiffImpact(index).catch((error) => {
			if (!(error instanceof GitError)) throw error;
			throw badInput(`Git cannot list uncommitted changes here: ${error.message}. Give a name or a file.`);
		});
		return formatDiffImpact(place, impact);
	};
}
