// Follows the uses that a definition had at the last commit into the project as it is now.

import { posix } from "node:path";
import { withLines } from "../../files/views.ts";
import type { CodeIndex } from "../../freshness/code-index.ts";
import { isCodeFile, isTestFile, languageOf } from "../../languages.ts";
import { byPlace, type Definition, isValue, qualifiedName } from "../definition.ts";
import { findDefinitions } from "../definitions.ts";
import { parametersOf } from "../names.ts";
import { escapeRegExp } from "../source.ts";
import { Expressions } from "../uses/expressions.ts";
import { acceptsCount, argumentsAt } from "../uses/parameters.ts";
import { definitionsOf, Resolver } from "../uses/resolver.ts";
import { offsetsOf, type SourceFile } from "../uses/source-file.ts";
import { remembered, Sources } from "../uses/sources.ts";
import { isDistinctive } from "../uses/standard-names.ts";
import type { Range } from "../uses/syntax.ts";
import { findUses, type Use, type Uses } from "../uses.ts";
import type { SymbolChange } from "./compare.ts";
import { type Certainty, placeOf, type TracedLine, traceLines } from "./earlier.ts";
import { haveSameSignature, suitsOldCalls, withoutSpace } from "./signature.ts";
import type { Versions } from "./versions.ts";

interface Call {
	name: Range;
	/** From the name to the closing bracket, without white space. */
	text: string;
	/** How many arguments it has, unless one of them is spread. */
	count: number | undefined;
}

const EVERYWHERE = { path: "" };

/** The lines that a change should have touched and did not. */
export interface LeftBehind extends Record<Certainty, Use[]> {
	/** Matches in files whose text must not be shown. */
	hidden: Uses["hidden"];
	/** Whether the name is so common that some lines with it were not read. */
	isPartial: boolean;
	/** Where the definitions that go with this one were: its overrides, what it overrides, its prototypes. */
	relatives: string[];
}

export interface Callers extends LeftBehind {
	/** Uses that the change wrote or rewrote. */
	updated: Use[];
	/** How many calls were not touched and need not be. */
	stillSuited: number;
}

/** The lines that still look for a name where it no longer is. */
export async function traceLostName(versions: Versions, change: SymbolChange): Promise<LeftBehind> {
	const { name, file: home } = change.before[0] as Definition;
	const { now, before, oldLines } = versions;
	const current = await findUses(now, { name, definitions: [] });
	const left: LeftBehind = {
		certain: [],
		possible: [],
		hidden: hiddenCode(current),
		isPartial: current.unlisted > 0,
		relatives: [],
	};
	const uses = [...current.possible, ...current.namesakes];
	if (uses.length === 0 || isStillAssigned(change, uses) || (await isStillInherited(now, change))) return left;

	const certainPlaces = async (index: CodeIndex, definitions: Definition[]): Promise<Set<string>> =>
		new Set(definitions.length > 0 ? (await findUses(index, { name, definitions })).certain.map(placeOf) : []);
	const earlier = await findUses(before, { name, definitions: change.before });
	const lines = traceLines(oldLines, earlier, current);
	const written = lines.filter(({ isNew }) => isNew).map(({ use }) => use);
	// What a newly written line means to reach shows when the definition's file is put back.
	const restored = { ...now, files: withLines(now.files, new Map([[home, oldLines.get(home)]])) };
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

	for (const line of lines) {
		const certainty = judge(line);
		if (certainty) left[certainty].push(line.use);
	}
	// After a move, mending an import mends the lines that use the bare name.
	const importers = new Set(left.certain.filter(({ role }) => role === "import").map(({ file }) => file));
	const needsEdit = ({ file, role, text }: Use): boolean =>
		role === "import" || !importers.has(file) || text.includes(`.${name}`) || text.includes(`::${name}`);
	const certain = change.fate === "moved" ? left.certain.filter(needsEdit) : left.certain;
	return {
		...left,
		certain,
		possible: likeliestFirst(left.possible, home),
		relatives: definitionPlaces(earlier.certain),
	};
}

/** The callers and overrides of a function whose signature changed. */
export async function traceCallers({ before, now, oldLines }: Versions, change: SymbolChange): Promise<Callers> {
	const { lostSignatures: lost, after } = change;
	const [oldName, name] = [(lost[0] as Definition).name, (after[0] as Definition).name];
	const gained = gainedBy(change);
	const current = await findUses(now, { name, definitions: gained.length > 0 ? gained : after });
	const earlier = await findUses(before, { name: oldName, definitions: lost });
	const isHarmless = lost.every((old) => after.some((next) => suitsOldCalls(old, next)));
	const takesMore = gained.some((next) => lost.every((old) => parametersOf(next).length > parametersOf(old).length));
	const hasOverloads = lost.length < change.before.length;
	const own = new Set(after.map(placeOf));
	const sources = new Sources(now.files);
	const oldTextOf = remembered((file: string) => withoutSpace(oldLines.get(file)?.join("\n") ?? ""), "");
	const callers: Callers = {
		certain: [],
		possible: [],
		updated: [],
		stillSuited: 0,
		hidden: hiddenCode(current),
		isPartial: current.unlisted > 0,
		relatives: definitionPlaces(earlier.certain),
	};

	for (const { use, certainty: is, was, isNew } of traceLines(oldLines, earlier, current)) {
		// A call that no longer fits can look like another overload's, so what it meant before counts too.
		const certainty = was === "certain" || gained.length === 0 ? was : is;
		if (!certainty || use.role === "import" || use.role === "link" || own.has(placeOf(use))) continue;

		const file = sources.open(use.file);
		const call = file && callAt(file, use);
		const suits = (some: Definition[]): boolean =>
			some.some((one) => acceptsCount(one, use.role ? undefined : call?.count));
		// A call that suits neither signature is another overload's, or a namesake's.
		if ((hasOverloads || certainty === "possible") && !suits(lost) && !suits(gained)) continue;
		const oldCall = call && (use.word === name ? oldName : use.word) + call.text;
		const isUntouched = !oldLines.has(use.file) || (oldCall ? oldTextOf(use.file).includes(oldCall) : !isNew);
		if (!isUntouched && (suits(after) || !suits(lost))) {
			if (certainty === "certain") callers.updated.push(use);
		} else if (use.role === "definition" ? !isHarmless || takesMore : !isHarmless) callers[certainty].push(use);
		else if (certainty === "certain" && !use.role) callers.stillSuited++;
	}

	// A call that reaches an override which kept the old signature is right for as long as that stays.
	const unchanged = new Set(definitionPlaces(callers.certain));
	const expressions = new Expressions(new Resolver(sources));
	const reachesUnchanged = (use: Use): boolean => {
		const file = unchanged.size > 0 && !use.role ? sources.open(use.file) : undefined;
		const call = file && callAt(file, use);
		const reached = file && call ? definitionsOf(expressions.meaningAt(file, call.name)) : [];
		return reached.some((one) => unchanged.has(placeOf(one)));
	};
	const { certain = [], possible = [] } = Object.groupBy(callers.certain, (use) =>
		reachesUnchanged(use) ? "possible" : "certain",
	);
	return {
		...callers,
		certain,
		possible: likeliestFirst([...possible, ...callers.possible], (after[0] as Definition).file),
	};
}

function hiddenCode({ hidden }: Uses): Uses["hidden"] {
	return hidden.filter(({ file }) => isCodeFile(file));
}

/** Code before the examples in comments, the product before its tests, and near the definition before far from it. */
function likeliestFirst(uses: Use[], home: string): Use[] {
	const doubt = ({ file, text }: Use): number => {
		const comment = languageOf(file)?.lineComment;
		const isExample = comment === undefined || text.trim().search(comment) === 0;
		return 4 * Number(isExample) + 2 * Number(isTestFile(file)) + Number(!file.startsWith(posix.dirname(home)));
	};
	return uses.toSorted((a, b) => doubt(a) - doubt(b) || byPlace(a, b));
}

function definitionPlaces(uses: Use[]): string[] {
	return uses.filter(({ role }) => role === "definition").map(placeOf);
}

/** The definitions with a signature that the name did not have before. */
export function gainedBy({ before, after }: SymbolChange): Definition[] {
	return after.filter((one) => !before.some((old) => haveSameSignature(old, one)));
}

/** The arguments after the name on a use's line, which may run over several lines. */
function callAt(file: SourceFile, { line, word }: Use): Call | undefined {
	const start = file.startOf(line);
	for (const column of offsetsOf(word, file.code.slice(start, file.startOf(line + 1)))) {
		const end = start + column + word.length;
		const given = argumentsAt(file, end);
		if (!given) continue;
		const closing = file.code.indexOf(")", given.at(-1)?.end ?? end);
		const isSpread = given.some((one) => /^(\*|\.\.\.)|\.\.\.$/.test(file.code.slice(one.start, one.end)));
		return {
			name: { start: start + column, end },
			text: withoutSpace(file.text.slice(end, closing + 1)),
			count: isSpread ? undefined : given.length,
		};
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

/** Removing an override leaves the method that it overrode. */
async function isStillInherited(index: CodeIndex, { before: [old], fate }: SymbolChange): Promise<boolean> {
	if (!old || fate !== "removed" || old.owners.length === 0) return false;
	const found = await findDefinitions(index, { name: qualifiedName(old), scope: EVERYWHERE });
	// A member of a class with the same name, elsewhere, is not inherited.
	return found.some(({ owners }) => owners.length > 0 && owners.at(-1) !== old.owners.at(-1));
}
