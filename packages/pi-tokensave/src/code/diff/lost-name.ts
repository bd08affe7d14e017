// Finds the lines that still use a name which was removed, renamed or moved.

import type { CodeIndex } from "../../freshness/code-index.ts";
import { languageOf } from "../../languages.ts";
import { type Definition, placeOf } from "../definition.ts";
import { EVERYWHERE, findDefinitions } from "../definitions.ts";
import { isDistinctive } from "../uses/standard-names.ts";
import { findUses, type Use } from "../uses.ts";
import type { SymbolChange } from "./compare.ts";
import { type Certainty, type TracedLine, traceLines } from "./earlier.ts";
import { type LeftBehind, leftBehind } from "./left-behind.ts";
import { isStillAssigned, isStillDefined } from "./still-defined.ts";
import { type Versions, withOldLines } from "./versions.ts";

/** The lines that still look for a name where it no longer is. Undefined if the name is only set elsewhere now. */
export async function traceLostName(versions: Versions, change: SymbolChange): Promise<LeftBehind | undefined> {
	const { name, file: home } = change.before[0] as Definition;
	const { now, before, oldLines } = versions;
	const current = await findUses(now, { name, definitions: [] });
	const uses = [...current.possible, ...current.namesakes];
	if (change.fate === "removed" && isStillAssigned(now, change, uses)) return undefined;
	const earlier = await findUses(before, { name, definitions: change.before });
	const isImplicit = earlier.isImplicit && change.fate !== "moved";
	if (uses.length === 0 || (await isStillDefined(versions, change)))
		return { ...leftBehind([], home, current), isImplicit };

	const certainPlaces = async (index: CodeIndex, definitions: Definition[]): Promise<Set<string>> =>
		new Set(definitions.length > 0 ? (await findUses(index, { name, definitions })).certain.map(placeOf) : []);
	const lines = traceLines(oldLines, earlier, current);
	const written = lines.filter(({ isNew }) => isNew).map(({ use }) => use);
	// What a newly written line means to reach shows when the definition's file is put back.
	const restored = withOldLines(now, new Map([[home, oldLines.get(home)]]));
	const ofOldHome = await certainPlaces(restored, written.some(({ file }) => file !== home) ? change.before : []);
	const living = await findDefinitions(now, { name, scope: EVERYWHERE });
	// In C, a body that kept its old name is out of reach once its prototype has a new one.
	const isOutOfReach =
		languageOf(home)?.prototypes === "anywhere" &&
		change.fate === "renamed" &&
		change.before.every(({ isPrototype }) => isPrototype);
	// A line that now leads to what was a namesake before may have changed its meaning, or may no longer compile.
	const oldNamesakes = new Set(lines.filter(({ isNew, was }) => !isNew && !was).map(({ use }) => placeOf(use)));
	const { rivals = [], successors = [] } = Object.groupBy(living, (one) =>
		oldNamesakes.has(placeOf(one)) ? "rivals" : "successors",
	);
	// Each of these is a search of its own, which only a line that has turned into a namesake needs.
	const hasTurned = lines.some(
		({ use, certainty, was }) =>
			certainty === undefined && use.role !== "definition" && (was === "certain" || ofOldHome.has(placeOf(use))),
	);
	const ofSuccessors = await certainPlaces(now, hasTurned && !isOutOfReach ? successors : []);
	const ofRivals = await certainPlaces(now, hasTurned ? rivals : []);
	const mayReachExtension = living.some(({ signature }) => languageOf(home)?.extensionMethod?.test(signature));
	const newImports = new Set(written.filter(({ role }) => role === "import").map(({ file }) => file));

	function judge({ use, certainty, was, isNew }: TracedLine): Certainty | undefined {
		const isForOldHome = isNew && use.file !== home && ofOldHome.has(placeOf(use));
		const meantIt = was === "certain" || isForOldHome;
		// An override, or a prototype, that the change left with the old name.
		if (use.role === "definition") return meantIt && change.fate !== "moved" ? "certain" : undefined;
		if (certainty === undefined) {
			// A deleted module looks like a library, so a line that now means something else must show where it gets that.
			const isImportedAnew = newImports.has(home) || (newImports.has(use.file) && !isForOldHome);
			if (!meantIt || ofSuccessors.has(placeOf(use)) || isImportedAnew) return undefined;
			if (!ofRivals.has(placeOf(use))) return "certain";
			// An edit elsewhere in its file, to an import or a type, may have led the line there on purpose.
			return use.file === home || !oldLines.has(use.file) ? "possible" : undefined;
		}
		if (meantIt) return mayReachExtension ? "possible" : "certain";
		if (!isNew) return change.fate === "moved" ? undefined : was;
		if (living.length > 0) return undefined;
		return isDistinctive(name) ? "certain" : "possible";
	}

	const stale = lines.map((line) => ({ use: line.use, certainty: judge(line) })).filter(({ certainty }) => certainty);
	// After a move, mending an import mends the lines that use the bare name.
	const importers = new Set(stale.filter(({ use }) => use.role === "import").map(({ use }) => use.file));
	const needsEdit = ({ file, role, text }: Use): boolean =>
		role === "import" || !importers.has(file) || text.includes(`.${name}`) || text.includes(`::${name}`);
	const left = change.fate === "moved" ? stale.filter(({ use }) => needsEdit(use)) : stale;
	return { ...leftBehind(left, home, current, earlier), isImplicit };
}
