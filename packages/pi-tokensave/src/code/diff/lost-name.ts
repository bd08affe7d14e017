// Finds the lines that still use a name which was removed, renamed or moved.

import { escapeRegExp } from "../../escape.ts";
import type { CodeIndex } from "../../freshness/code-index.ts";
import { type Definition, isType, isValue, placeOf, qualifiedName } from "../definition.ts";
import { EVERYWHERE, findDefinitions } from "../definitions.ts";
import { Sources } from "../uses/sources.ts";
import { isDistinctive } from "../uses/standard-names.ts";
import { findUses, type Use } from "../uses.ts";
import type { SymbolChange } from "./compare.ts";
import { type Certainty, type TracedLine, traceLines } from "./earlier.ts";
import { type LeftBehind, leftBehind } from "./left-behind.ts";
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
	if (uses.length === 0 || (await isStillInherited(now, change)))
		return { ...leftBehind([], home, current), isImplicit };

	const certainPlaces = async (index: CodeIndex, definitions: Definition[]): Promise<Set<string>> =>
		new Set(definitions.length > 0 ? (await findUses(index, { name, definitions })).certain.map(placeOf) : []);
	const lines = traceLines(oldLines, earlier, current);
	const written = lines.filter(({ isNew }) => isNew).map(({ use }) => use);
	// What a newly written line means to reach shows when the definition's file is put back.
	const restored = withOldLines(now, new Map([[home, oldLines.get(home)]]));
	const ofOldHome = await certainPlaces(restored, written.some(({ file }) => file !== home) ? change.before : []);
	const living = await findDefinitions(now, { name, scope: EVERYWHERE });
	const ofLiving = await certainPlaces(now, living);
	const newImports = new Set(written.filter(({ role }) => role === "import").map(({ file }) => file));

	function judge({ use, certainty, was, isNew }: TracedLine): Certainty | undefined {
		const isForOldHome = isNew && use.file !== home && ofOldHome.has(placeOf(use));
		const meantIt = was === "certain" || isForOldHome;
		// An override, or a prototype, that the change left with the old name.
		if (use.role === "definition") return meantIt && change.fate !== "moved" ? "certain" : undefined;
		if (certainty === undefined) {
			// A deleted module looks like a library, so a line that now means something else must show where it gets that.
			const isImportedAnew = newImports.has(home) || (newImports.has(use.file) && !isForOldHome);
			return meantIt && !ofLiving.has(placeOf(use)) && !isImportedAnew ? "certain" : undefined;
		}
		if (meantIt) return "certain";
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

/** Where values need no declaration, a field may still be set by another method, and a global by a function. */
function isStillAssigned({ files }: CodeIndex, { before: [old] }: SymbolChange, lines: Use[]): boolean {
	const file = old && isValue(old) ? new Sources(files).open(old.file) : undefined;
	if (!old || file?.language.blocks !== "indentation") return false;
	const [name, owner] = [escapeRegExp(old.name), old.owners.at(-1)];
	const own = `(?:${file.language.selfWords.join("|")})\\.${name}`;
	const setting = new RegExp(owner ? `^\\s*${own} ?(?::[^=]+)?= ` : "^\\s*global ");
	const isInOwner = (line: number): boolean => !owner || file.scopesAt(file.startOf(line)).find(isType)?.name === owner;
	return lines.some((use) => use.file === old.file && setting.test(use.text) && isInOwner(use.line));
}

/** Removing an override leaves the method that it overrode. */
async function isStillInherited(index: CodeIndex, { before: [old], fate }: SymbolChange): Promise<boolean> {
	if (!old || fate !== "removed" || old.owners.length === 0) return false;
	const found = await findDefinitions(index, { name: qualifiedName(old), scope: EVERYWHERE });
	// A member of a class with the same name, elsewhere, is not inherited.
	return found.some(({ owners }) => owners.length > 0 && owners.at(-1) !== old.owners.at(-1));
}
