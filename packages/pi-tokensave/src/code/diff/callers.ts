import { type Definition, isType, placeOf } from "../definition.ts";
import { parametersOf } from "../names.ts";
import { Expressions } from "../uses/expressions.ts";
import { acceptsCount, argumentsAt } from "../uses/parameters.ts";
import { definitionsOf, Resolver } from "../uses/resolver.ts";
import { offsetsOf, type SourceFile } from "../uses/source-file.ts";
import { Sources } from "../uses/sources.ts";
import type { Range } from "../uses/syntax.ts";
import { findUses, type Use } from "../uses.ts";
import type { SymbolChange } from "./compare.ts";
import { mayConstructWithoutCall } from "./constructions.ts";
import { type JudgedLine, type TracedLine, traceLines } from "./earlier.ts";
import { type LeftBehind, leftBehind } from "./left-behind.ts";
import { haveSameParameters, haveSameSignature, suitsOldCalls, withoutSpace } from "./signature.ts";
import type { Versions } from "./versions.ts";

export interface Callers extends LeftBehind {
	/** Uses that the change wrote or rewrote. */
	updated: Use[];
	/** Calls on rewritten lines, where only the result or a modifier changed. Text does not tell whether they now suit it. */
	unchecked: Use[];
	/** How many calls were not touched and need not be. */
	stillSuited: number;
}

interface Call {
	file: SourceFile;
	name: Range;
	/** From the name to the closing bracket, without white space. */
	text: string;
	/** How many arguments it has, unless one of them is spread. */
	count: number | undefined;
}

export async function traceCallers({ before, now, oldLines }: Versions, change: SymbolChange): Promise<Callers> {
	const { lostSignatures: lost, after } = change;
	const [oldName, { name, file: home }] = [(lost[0] as Definition).name, after[0] as Definition];
	const gained = gainedBy(change);
	const current = await findUses(now, { name, definitions: gained.length > 0 ? gained : after });
	const earlier = await findUses(before, { name: oldName, definitions: lost });
	const isHarmless = lost.every((old) => after.some((next) => suitsOldCalls(old, next)));
	const takesMore = gained.some((next) => lost.every((old) => parametersOf(next).length > parametersOf(old).length));
	const hasOverloads = lost.length < change.before.length;
	const keepsParameters =
		gained.length > 0 && lost.every((old) => gained.some((next) => haveSameParameters(old, next)));
	const isConstruction = lost.every((old) => old.kind === "constructor" || isType(old));
	const own = new Set(after.map(placeOf));
	const sources = new Sources(now.files);
	const oldSources = new Sources(before.files);
	const oldUses = [...earlier.certain, ...earlier.possible, ...earlier.namesakes].filter(({ file }) =>
		oldLines.has(file),
	);
	const oldStatements = new Set(oldUses.map(statementOf));
	const oldCalls = oldUses.flatMap((use) =>
		callsAt(oldSources, use).map(({ text }) => ({ file: use.file, text: use.word + text })),
	);
	const oldCallsAnywhere = new Set(oldCalls.map(({ text }) => text));
	const oldCallsByFile = new Set(oldCalls.map(({ file, text }) => `${file}\0${text}`));

	function isStale({ use, isNew, was }: TracedLine, calls: Call[]): boolean {
		if (!oldLines.has(use.file)) return true;
		if (calls.length === 0) return !isNew;
		// A new result or modifier is met by the code around a call, whose own text stays.
		if (keepsParameters) return !isNew && (!use.continuation || oldStatements.has(statementOf(use)));
		const word = use.word === name ? oldName : use.word;
		// A line that came with a moved definition was in another file.
		const isUntouched = ({ text }: Call): boolean =>
			isNew && was ? oldCallsAnywhere.has(word + text) : oldCallsByFile.has(`${use.file}\0${word}${text}`);
		return calls.some((call) => isUntouched(call) || (suits(lost, call) && !suits(after, call)));
	}

	const stale: JudgedLine[] = [];
	const updated: Use[] = [];
	const unchecked: Use[] = [];
	let stillSuited = 0;
	for (const line of traceLines(oldLines, earlier, current)) {
		const { use, was } = line;
		// A call that no longer fits can look like another overload's, so what it meant before counts too.
		let certainty = was === "certain" || gained.length === 0 ? was : line.certainty;
		if (!certainty || use.role === "import" || use.role === "link" || own.has(placeOf(use))) continue;
		const calls = callsAt(sources, use);
		if (isConstruction && calls.length === 0) {
			if (!mayConstructWithoutCall(use)) continue;
			certainty = "possible";
		}
		// A call that suits neither signature is another overload's, or a namesake's.
		const isAnothers = calls.length > 0 && !calls.some((call) => suits([...lost, ...gained], call));
		if (isAnothers && (hasOverloads || certainty === "possible")) continue;

		if (!isStale(line, calls)) {
			if (certainty === "certain") (keepsParameters && !isHarmless && !use.role ? unchecked : updated).push(use);
		} else if (!isHarmless || (use.role === "definition" && takesMore)) stale.push({ use, certainty });
		else if (certainty === "certain" && !use.role) stillSuited++;
	}
	return { ...leftBehind(withDoubts(sources, stale), home, current, earlier), updated, unchecked, stillSuited };
}

/** The definitions with a signature that the name did not have before. */
export function gainedBy({ before, after }: SymbolChange): Definition[] {
	return after.filter((one) => !before.some((old) => haveSameSignature(old, one)));
}

/** A call that reaches an override which kept the old signature is right for as long as that stays. */
function withDoubts(sources: Sources, stale: JudgedLine[]): JudgedLine[] {
	const unchanged = new Set(stale.filter(({ use }) => use.role === "definition").map(({ use }) => placeOf(use)));
	if (unchanged.size === 0) return stale;
	const expressions = new Expressions(new Resolver(sources));
	const reachesUnchanged = ({ file, name }: Call): boolean =>
		definitionsOf(expressions.meaningAt(file, name)).some((one) => unchanged.has(placeOf(one)));
	return stale.map((line) =>
		!line.use.role && callsAt(sources, line.use).some(reachesUnchanged) ? { ...line, certainty: "possible" } : line,
	);
}

/** A key for a use's line and the lines that its call goes on to. */
function statementOf({ file, text, continuation }: Use): string {
	return `${file}\0${withoutSpace(text + (continuation?.lines.join("") ?? ""))}`;
}

function suits(definitions: Definition[], { count }: Call): boolean {
	return definitions.some((one) => acceptsCount(one, count));
}

/** The calls that start on a use's line. The parameters of an override count as one. */
function callsAt(sources: Sources, { file: path, line, word, role }: Use): Call[] {
	const file = sources.open(path);
	if (!file) return [];
	const lineStart = file.startOf(line);
	return offsetsOf(word, file.code.slice(lineStart, file.startOf(line + 1))).flatMap((column) => {
		const name = { start: lineStart + column, end: lineStart + column + word.length };
		const given = argumentsAt(file, name.end);
		if (!given) return [];
		const closing = file.code.indexOf(")", given.at(-1)?.end ?? name.end);
		const isSpread = given.some(({ start, end }) => /^(\*|\.\.\.)|\.\.\.$/.test(file.code.slice(start, end)));
		const count = isSpread || role === "definition" ? undefined : given.length;
		return { file, name, text: withoutSpace(file.text.slice(name.end, closing + 1)), count };
	});
}
