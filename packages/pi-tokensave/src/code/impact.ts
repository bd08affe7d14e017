// What a change to a named definition touches.

import type { CodeIndex } from "../freshness/code-index.ts";
import { isTestFile } from "../languages.ts";
import type { Definition } from "./definition.ts";
import { lookUp, type Named, standing } from "./definitions.ts";
import { describeMissing, type Missing } from "./missing.ts";
import { parseName, qualifiedBy } from "./names.ts";
import { findUses, type Uses } from "./uses.ts";

export interface Impact {
	asked: Named;
	/** What the name was taken to mean. A name that was removed, or that a library defines, has none. */
	definitions: Definition[];
	/** Whether the name would mean something else without its file. */
	needsFile: boolean;
	uses: Uses;
	/** When no test file uses it directly, the tests of the files that do. Undefined during a sync. */
	tests: { files: string[]; isWhole: boolean } | undefined;
}

const MAX_FILES_FOR_TESTS = 50;

export async function findImpact(index: CodeIndex, asked: Named): Promise<Impact | Missing> {
	const lookup = await lookUp(index, asked);
	const { matches, namesakes, mentions } = lookup;
	if (matches.length === 0 && (namesakes.length > 0 || mentions.matches.length === 0))
		return describeMissing(index, asked, lookup);

	const { leaf, qualifiers } = parseName(asked.name);
	const definitions = likeliest(matches, qualifiers.length === 0 && asked.scope.path === "");
	const name = definitions[0]?.name ?? leaf;
	const needsFile = qualifiedBy(namesakes, qualifiers).length !== matches.length;
	const found = await findUses(index, { name, definitions, mentions });
	const uses = definitions.length > 0 ? found : withoutNamesakes(found);
	return { asked, definitions, needsFile, uses, tests: await findTests(index, uses) };
}

/**
 * A function wins over a variable or a test's fake of the same name, whose lines are still counted. But a bare name may
 * as well mean another type's field.
 */
function likeliest(matches: Definition[], isBare: boolean): Definition[] {
	const best = matches[0] && standing(matches[0]);
	const isRivalField = (one: Definition): boolean => one.kind === "field" && !one.isLocal && !isTestFile(one.file);
	return matches.filter((one) => standing(one) === best || (isBare && isRivalField(one)));
}

/** A name that the project does not define is asked about for its local variables, or for a library's use of it. */
function withoutNamesakes(uses: Uses): Uses {
	const files = Map.groupBy([...uses.possible, ...uses.namesakes], ({ file }) => file);
	const possible = [...files.values()].flatMap((inFile) => inFile.toSorted((a, b) => a.line - b.line));
	return { ...uses, possible, namesakes: [] };
}

async function findTests({ graph }: CodeIndex, { certain, possible }: Uses): Promise<Impact["tests"]> {
	const files = [...new Set(certain.map(({ file }) => file))];
	if (files.length === 0 || [...certain, ...possible].some(({ file }) => isTestFile(file)))
		return { files: [], isWhole: true };
	return (
		graph && { files: await graph.affectedTests(files.slice(0, MAX_FILES_FOR_TESTS), 2), isWhole: graph.isUpToDate }
	);
}
