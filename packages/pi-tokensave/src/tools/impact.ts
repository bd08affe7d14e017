import { join } from "node:path";
import { Type } from "typebox";
import type { Reader } from "../freshness/code-index.ts";
import { languageOf } from "../languages.ts";
import { load } from "../load.ts";
import { type Place, showPath } from "../paths.ts";
import { statOf } from "../tokensave/project.ts";
import { badInput, checkOffset, readNames, readPlace, type Target } from "./input.ts";
import { pathOf, scopeOf } from "./places.ts";
import { indexTool } from "./tool.ts";

export const impactTool = indexTool({
	name: "tokensave_impact",
	description:
		"For a rename or signature change: each use of name (one or more), with whole calls, and docs that name it; " +
		"file picks the definition. With only file: its dependents and tests. With neither: what uncommitted changes affect",
	parameters: Type.Object({
		name: Type.Optional(Type.String()),
		file: Type.Optional(Type.String()),
		offset: Type.Optional(Type.Number()),
	}),
	prepare({ name, file, offset = 0 }, place) {
		checkOffset(offset);
		const target = readPlace(place, "file", file);
		if (name?.trim()) {
			const names = readNames(name);
			return async (index) => {
				const scope = scopeOf(index, place, target);
				const { findImpact } = await load(() => import("../code/impact.ts"));
				const { formatImpacts } = await load(() => import("../answers/impact.ts"));
				const { preparedForNames } = await load(() => import("../code/definitions.ts"));
				const prepared = await preparedForNames(index, names);
				const impacts = await Promise.all(names.map((one) => findImpact(prepared, { name: one, scope })));
				return formatImpacts(place, impacts, file?.trim() || undefined, offset);
			};
		}
		return target ? ofFile(place, target, offset) : ofChanges(place);
	},
});

function ofFile(place: Place, target: Target, offset: number): Reader<string> {
	if (statOf(join(place.root, target.path))?.isDirectory())
		throw badInput(`${showPath(place, target.path)} is a directory. Give one file.`);
	return async (index) => {
		const { findReach } = await load(() => import("../code/dependents.ts"));
		const { findReachOfDeleted } = await load(() => import("../code/diff/impact.ts"));
		const { formatReach } = await load(() => import("../answers/dependents.ts"));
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
		const { GitError } = await load(() => import("../files/changes.ts"));
		const { findDiffImpact } = await load(() => import("../code/diff/impact.ts"));
		const { formatDiffImpact } = await load(() => import("../answers/diff.ts"));
		const impact = await findDiffImpact(index).catch((error) => {
			if (!(error instanceof GitError)) throw error;
			throw badInput(`Git cannot list uncommitted changes here: ${error.message}. Give a name or a file.`);
		});
		return formatDiffImpact(place, impact);
	};
}
