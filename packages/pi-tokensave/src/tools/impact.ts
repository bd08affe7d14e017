import { join } from "node:path";
import { Type } from "typebox";
import type { Reader } from "../freshness/code-index.ts";
import { languageOf } from "../languages.ts";
import { load } from "../load.ts";
import { type Place, showPath } from "../paths.ts";
import { statOf } from "../tokensave/project.ts";
import { badInput, checkOffset, locate, missingPath, readLiteral, readNames, withoutLines } from "./input.ts";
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
		if (name?.trim()) {
			const names = readNames(place, name, file);
			return async (index) => {
				const { findImpact } = await load(() => import("../code/impact.ts"));
				const { formatImpacts } = await load(() => import("../answers/impact.ts"));
				const impacts = await Promise.all(names.map((asked) => findImpact(index, asked)));
				return formatImpacts(place, impacts, file?.trim() || undefined, offset);
			};
		}
		return file?.trim() ? ofFile(place, file, offset) : ofChanges(place);
	},
});

function ofFile(place: Place, given: string, offset: number): Reader<string> {
	const file = locate(place, withoutLines(readLiteral("file", given)));
	const shown = showPath(place, file);
	if (statOf(join(place.root, file))?.isDirectory()) throw badInput(`${shown} is a directory. Give one file.`);
	return async (index) => {
		if (languageOf(file) && !index.files.isPrintable(file) && statOf(join(place.root, file)))
			return `${shown} is hidden, ignored, linked or too large, so what uses it is not known. Use rg.`;
		const { findFileImpact } = await load(() => import("../code/diff/impact.ts"));
		const { formatReach } = await load(() => import("../answers/dependents.ts"));
		const reach = await findFileImpact(index, file);
		if (!reach) throw missingPath(shown);
		return formatReach(place, file, reach, offset);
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
