// Follows the uses that a definition had at the last commit into the project as it is now.

import { withLines } from "../../files/views.ts";
import type { CodeIndex } from "../../freshness/code-index.ts";
import { languageOf } from "../../languages.ts";
import { byPlace, type Definition, isValue } from "../definition.ts";
import { findDefinitions } from "../definitions.ts";
import { escapeRegExp } from "../source.ts";
import { acceptsCount, argumentsAt } from "../uses/parameters.ts";
import { offsetsOf, type SourceFile } from "../uses/source-file.ts";
import { Sources } from "../uses/sources.ts";
import { isDistinctive } from "../uses/standard-names.ts";
import { findUses, type Use, type Uses } from "../uses.ts";
import type { SymbolChange } from "./compare.ts";
import { haveSameSignature, suitsOldCalls, withoutSpace } from "./signature.ts";
import type { Versions } from "./versions.ts";

type Certainty = "certain" | "possible";

const EVERYWHERE = { path: "" };

/** The lines that a change should have touched and did not. */
export interface LeftBehind extends Record<Certainty, Use[]> {
	/** Matches in files whose text must not be shown. */
	hidden: Uses["hidden"];
	/** Whether the name is so common that some lines with it were not read. */
	isPartial: boolean;
}

export interface Callers extends LeftBehind {
	/** Uses that the change wrote or rewrote. */
	updated: Use[];
	/** How many calls were not touched and need not be. */
	stillSuited: number;
}

/** The lines that still look for a name where it no longer is. */
export async function traceLostName(versions: Versions, change: SymbolChange): Promise<LeftBehind> {
	const { name, file: home, owners } = change.before[0] as Definition;
	const { now, before, oldLines } = versions;
	const current = await findUses(now, { name, definitions: [] });
	const left: LeftBehind = { certain: [], possible: [], hidden: current.hidden, isPartial: current.unlisted > 0 };
	const lines = [...current.possible, ...current.namesakes].sort(byPlace);
	if (lines.length === 0 || isStillAssigned(change, lines)) return left;

	const certainPlaces = async (index: CodeIndex, definitions: Definition[]): Promise<Set<string>> =>
		placesOf(definitions.length > 0 ? (await findUses(index, { name, definitions })).certain : []);
	const earlier = new EarlierUses(versions, await findUses(before, { name, definitions: change.before }));
	const written = new Set(lines.filter((use) => earlier.isNew(use)));
	// What a newly written line means to reach shows when the definition's file is put back.
	const restored = { ...now, files: withLines(now.files, new Map([[home, oldLines.get(home)]])) };
	const ofOldHome = await certainPlaces(restored, [...written].some(({ file }) => file !== home) ? change.before : []);
	const living = await findDefinitions(now, { name, scope: EVERYWHERE });
	const ofLiving = await certainPlaces(now, living);
	const unresolved = placesOf(current.possible);
	const newImports = new Set([...written].filter(({ role }) => role === "import").map(({ file }) => file));
	const isInherited =
		change.fate === "removed" &&
		owners.length > 0 &&
		(await findDefinitions(now, { name: `${owners.at(-1)}.${name}`, scope: EVERYWHERE })).length > 0;

	function certaintyOf(use: Use): Certainty | undefined {
		const place = placeOf(use);
		const isForOldHome = written.has(use) && use.file !== home && ofOldHome.has(place);
		const was = isForOldHome ? "certain" : earlier.certaintyOf(use);
		// An override, or a prototype, that the change left with the old name.
		if (use.role === "definition") return was === "certain" && change.fate !== "moved" ? was : undefined;
		if (!unresolved.has(place)) {
			// A deleted module looks like a library, so a line that now means something else must show where it gets that.
			const isImportedAnew = newImports.has(home) || (newImports.has(use.file) && !isForOldHome);
			return was === "certain" && !ofLiving.has(place) && !isImportedAnew ? was : undefined;
		}
		if (was === "certain") return was;
		if (!written.has(use)) return change.fate === "moved" ? undefined : was;
		if (living.length > 0) return undefined;
		return isDistinctive(name) ? "certain" : "possible";
	}

	for (const use of isInherited ? [] : lines) {
		const certainty = certaintyOf(use);
		if (certainty) left[certainty].push(use);
	}
	return left;
}

/** The callers and overrides of a function whose signature changed. */
export async function traceCallers(versions: Versions, change: SymbolChange): Promise<Callers> {
	const { lostSignatures: lost, before, after } = change;
	const [oldName, name] = [(lost[0] as Definition).name, (after[0] as Definition).name];
	const gained = gainedBy(change);
	const current = await findUses(versions.now, { name, definitions: gained.length > 0 ? gained : after });
	const earlier = new EarlierUses(versions, await findUses(versions.before, { name: oldName, definitions: lost }));
	const certainties = new Map<Use, Certainty | undefined>([
		...current.certain.map((use) => [use, "certain"] as const),
		...current.possible.map((use) => [use, "possible"] as const),
		...current.namesakes.map((use) => [use, undefined] as const),
	]);
	const isHarmless = lost.every((old) => after.some((next) => suitsOldCalls(old, next)));
	const hasOverloads = lost.length < before.length;
	const own = placesOf(after);
	const [oldSources, sources] = [new Sources(versions.before.files), new Sources(versions.now.files)];
	const callers: Callers = {
		certain: [],
		possible: [],
		updated: [],
		stillSuited: 0,
		hidden: current.hidden,
		isPartial: current.unlisted > 0,
	};

	for (const [use, is] of [...certainties].sort(([a], [b]) => byPlace(a, b))) {
		if (use.role === "import" || use.role === "link" || own.has(placeOf(use))) continue;
		const isNew = earlier.isNew(use);
		// A call that no longer fits can look like another overload's, so what it meant before counts too.
		const was = earlier.certaintyOf(use);
		const certainty = was === "certain" || (hasOverloads && !isNew && gained.length === 0) ? was : is;
		if (!certainty) continue;

		const file = sources.open(use.file);
		const call = file && callAt(file, use);
		const count = use.role ? undefined : call?.count;
		const [suitedOld, suitsNew] = [lost, after].map((some) => some.some((one) => acceptsCount(one, count)));
		if (hasOverloads && !suitedOld && !gained.some((one) => acceptsCount(one, count))) continue;
		const oldText = versions.oldLines.has(use.file) ? (oldSources.open(use.file)?.text ?? "") : undefined;
		const oldCall = call && (use.word === name ? oldName : use.word) + call.text;
		const isUntouched = oldText === undefined || (oldCall ? withoutSpace(oldText).includes(oldCall) : !isNew);
		if (!isUntouched && (suitsNew || !suitedOld)) {
			if (certainty === "certain") callers.updated.push(use);
		} else if (isHarmless && use.role !== "definition") callers.stillSuited += Number(certainty === "certain");
		else callers[certainty].push(use);
	}
	return callers;
}

/** The definitions with a signature that the name did not have before. */
export function gainedBy({ before, after }: SymbolChange): Definition[] {
	return after.filter((one) => !before.some((old) => haveSameSignature(old, one)));
}

/** What the lines of the project meant at the last commit. */
class EarlierUses {
	readonly #changedFiles: Versions["oldLines"];
	readonly #certainties = new Map<string, Certainty | undefined>();

	constructor({ oldLines }: Versions, { certain, possible, namesakes }: Uses) {
		this.#changedFiles = oldLines;
		// Where lines read the same, the surest one is set last.
		for (const [uses, certainty] of [[namesakes], [possible, "possible"], [certain, "certain"]] as const)
			for (const key of uses.flatMap((use) => this.#keysOf(use))) this.#certainties.set(key, certainty);
	}

	/** Whether the change wrote this line. */
	isNew(use: Use): boolean {
		return (
			this.#changedFiles.has(use.file) &&
			!this.#keysOf(use)
				.slice(0, 2)
				.some((key) => this.#certainties.has(key))
		);
	}

	certaintyOf(use: Use): Certainty | undefined {
		return this.#certainties.get(this.#keysOf(use).find((key) => this.#certainties.has(key)) ?? "");
	}

	/** In a changed file, a line is known by its text: in the same definition, in the same file, or moved with its definition. */
	#keysOf(use: Use): string[] {
		if (!this.#changedFiles.has(use.file)) return [placeOf(use)];
		const { file, within } = use;
		const text = withoutSpace(use.text);
		return [`${file}\0${within}\0${text}`, `${file}\0\0${text}`, ...(within ? [`\0${within}\0${text}`] : [])];
	}
}

/** The arguments after the name on a use's line, which may run over several lines. */
function callAt(file: SourceFile, { line, word }: Use): { text: string; count: number | undefined } | undefined {
	const start = file.startOf(line);
	for (const column of offsetsOf(word, file.code.slice(start, file.startOf(line + 1)))) {
		const end = start + column + word.length;
		const given = argumentsAt(file, end);
		if (!given) continue;
		const closing = file.code.indexOf(")", given.at(-1)?.end ?? end);
		const isSpread = given.some((one) => /^(\*|\.\.\.)|\.\.\.$/.test(file.code.slice(one.start, one.end)));
		return { text: withoutSpace(file.text.slice(end, closing + 1)), count: isSpread ? undefined : given.length };
	}
	return undefined;
}

/** Where fields need no declaration, one that a constructor no longer sets may be set by another method. */
function isStillAssigned({ before }: SymbolChange, lines: Use[]): boolean {
	const [old] = before;
	const language = old && isValue(old) ? languageOf(old.file) : undefined;
	if (!old || language?.blocks !== "indentation") return false;
	const assignment = new RegExp(
		`^\\s*(?:(?:${language.selfWords.join("|")})\\.)?${escapeRegExp(old.name)} ?(?::[^=]+)?= `,
	);
	return lines.some(({ file, text }) => file === old.file && assignment.test(text));
}

export function placeOf({ file, line }: { file: string; line: number }): string {
	return `${file}:${line}`;
}

function placesOf(lines: { file: string; line: number }[]): Set<string> {
	return new Set(lines.map(placeOf));
}
