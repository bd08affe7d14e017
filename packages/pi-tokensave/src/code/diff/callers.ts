import { languageOf } from "../../languages.ts";
import { type Definition, isType, placeOf } from "../definition.ts";
import { Expressions } from "../uses/expressions.ts";
import { argumentsAt, isCutShort } from "../uses/parameters.ts";
import { definitionsOf, Resolver } from "../uses/resolver.ts";
import { offsetsOf, type SourceFile } from "../uses/source-file.ts";
import { Sources } from "../uses/sources.ts";
import type { Range } from "../uses/syntax.ts";
import { findUses, type Use, type Uses } from "../uses.ts";
import type { SymbolChange } from "./compare.ts";
import { mayConstructWithoutCall } from "./constructions.ts";
import { type JudgedLine, type TracedLine, traceLines } from "./earlier.ts";
import { withoutSpace } from "./header.ts";
import { type LeftBehind, leftBehind } from "./left-behind.ts";
import {
	type Arguments,
	accepts,
	FITS,
	fitsBetween,
	haveSameSignature,
	MAY_BREAK,
	UNKNOWN_ARGUMENTS,
	type Version,
	versionOf,
} from "./signature.ts";
import type { Versions } from "./versions.ts";

export interface Callers extends LeftBehind {
	/** Uses that the change wrote or rewrote. */
	updated: Use[];
	/** Uses of which the text does not tell whether they suit the new signature. */
	unchecked: Use[];
	/** Calls that were not touched, and suit the new signature as they did the old. */
	stillSuited: Use[];
	/** The same, for lines that may be a namesake's. */
	possiblySuited: Use[];
}

interface Call {
	file: SourceFile;
	name: Range;
	/** From the name to the closing bracket, without white space. */
	text: string;
	given: Arguments;
}

/** An argument that was cut at a comma of its own, or joined to the next by `a < b, c > d`. */
const MISREAD_ARGUMENT = /\blambda\b[^:]*$|\bfor \w+$|^[^(<]* < [^,]*,/;

export async function traceCallers({ before, now, oldLines }: Versions, change: SymbolChange): Promise<Callers> {
	const { lostSignatures: lost, after } = change;
	const [oldName, { name, file: home }] = [(lost[0] as Definition).name, after[0] as Definition];
	const gained = gainedBy(change);
	const current = await findUses(now, { name, definitions: gained.length > 0 ? gained : after });
	const earlier = await findUses(before, { name: oldName, definitions: lost });
	const sources = new Sources(now.files);
	const oldSources = new Sources(before.files);
	const olds = versionsCalled(oldSources, lost, change.before, earlier);
	const nexts = versionsCalled(sources, after, after, current);
	const gainedVersions = nexts.filter(({ definition }) => gained.includes(definition));
	const fitOf = fitsBetween(olds, nexts);
	const hasOverloads = lost.length < change.before.length;
	const listOf = ({ parameters }: Version): string => JSON.stringify(parameters);
	const keepsParameters = olds.every((old) => gainedVersions.some((next) => listOf(next) === listOf(old)));
	const isConstruction = lost.every((old) => old.kind === "constructor" || isType(old));
	const own = new Set(after.map(placeOf));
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
		return calls.some((call) => isUntouched(call) || (isAccepted(olds, call) && !isAccepted(nexts, call)));
	}

	/** The worst fit of any call on the line. */
	function fitOfUse(use: Use, calls: Call[]): number {
		const file = sources.open(use.file);
		const owner = after[0]?.owners.at(-1);
		const isInOwner = !owner || file?.scopesAt(file.startOf(use.line)).some((scope) => scope.name === owner) === true;
		const isInside = use.file === home && isInOwner;
		const hasBraces = file?.language.blocks === "braces";
		const given = UNKNOWN_ARGUMENTS;
		if (use.role === "definition") return fitOf({ kind: "override", given, isInside });
		if (calls.length === 0) return fitOf({ kind: hasBraces && !isConstruction ? "shape" : "value", given, isInside });
		// A closure after the brackets goes to whichever parameter is last.
		const kindOf = (call: Call): "shape" | "call" => (hasBraces && call.given === UNKNOWN_ARGUMENTS ? "shape" : "call");
		return Math.max(...calls.map((call) => fitOf({ kind: kindOf(call), given: call.given, isInside })));
	}

	const stale: JudgedLine[] = [];
	const updated: Use[] = [];
	const unchecked: Use[] = [];
	const stillSuited: Use[] = [];
	const possiblySuited: Use[] = [];
	for (const line of traceLines(oldLines, earlier, current)) {
		const { use, was } = line;
		// A call that no longer fits can look like another overload's, so what it meant before counts too.
		let certainty = was === "certain" || gained.length === 0 ? was : (line.certainty ?? was);
		if (!certainty || use.role === "import" || use.role === "link" || own.has(placeOf(use))) continue;
		const calls = callsAt(sources, use);
		if (isConstruction && calls.length === 0) {
			if (!mayConstructWithoutCall(use)) continue;
			certainty = "possible";
		}
		// A call that suits neither signature is another overload's, or a namesake's.
		const isAnothers = calls.length > 0 && !calls.some((call) => isAccepted([...olds, ...gainedVersions], call));
		if (isAnothers && (hasOverloads || certainty === "possible")) continue;

		const fit = fitOfUse(use, calls);
		const isCertain = certainty === "certain";
		if (!isStale(line, calls)) {
			const isInDoubt = keepsParameters ? fit !== FITS : !calls.every((call) => isAccepted(nexts, call));
			if (isCertain) (isInDoubt && !use.role ? unchecked : updated).push(use);
		} else if (fit === FITS) {
			if (!use.role) (isCertain ? stillSuited : possiblySuited).push(use);
		} else if (fit === MAY_BREAK && isCertain) unchecked.push(use);
		else stale.push({ use, certainty });
	}
	const left = leftBehind(withDoubts(sources, stale, unchecked), home, current, earlier);
	return { ...left, updated, unchecked, stillSuited, possiblySuited };
}

/** What a call of one of `definitions` is checked against. `all` has the name's other definitions in that place too. */
function versionsCalled(sources: Sources, definitions: Definition[], all: Definition[], uses: Uses): Version[] {
	const read = (one: Definition): Version[] => versionOf(one, sources.open(one.file));
	const style = languageOf(definitions[0]?.file ?? "")?.prototypes;
	const prototypes = all.filter(({ isPrototype }) => isPrototype);
	// TypeScript's overloads hide the signature of their body.
	if (style === "above the body" && prototypes.length > 0) {
		return (definitions.every(({ isPrototype }) => isPrototype) ? definitions : prototypes).flatMap(read);
	}
	if (style !== "anywhere") return definitions.flatMap(read);
	// C++ writes its defaults in the prototype only.
	const elsewhere = uses.certain.flatMap(({ file, line, word, role }) =>
		role === "definition" ? (sources.open(file)?.named(word) ?? []).filter((one) => one.line === line) : [],
	);
	const keyOf = ({ definition, parameters }: Version): string =>
		`${definition.owners.at(-1)} ${parameters.map(({ type }) => type)}`;
	const declared = [...prototypes, ...elsewhere.filter(({ isPrototype }) => isPrototype)].flatMap(read);
	const defaults = new Map(declared.map((one) => [keyOf(one), one.parameters.map(({ fallback }) => fallback)]));
	return definitions.flatMap(read).map((version) => {
		const fallbacks = defaults.get(keyOf(version));
		const parameters = version.parameters.map((one, at) => ({ ...one, fallback: one.fallback ?? fallbacks?.[at] }));
		return { ...version, parameters };
	});
}

/** The definitions with a signature that the name did not have before. */
export function gainedBy({ before, after }: SymbolChange): Definition[] {
	return after.filter((one) => !before.some((old) => haveSameSignature(old, one)));
}

/** A call that reaches an override which kept the old signature is right for as long as that stays. */
function withDoubts(sources: Sources, stale: JudgedLine[], unchecked: Use[]): JudgedLine[] {
	const left = [...stale.map(({ use }) => use), ...unchecked];
	const unchanged = new Set(left.filter(({ role }) => role === "definition").map(placeOf));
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

function isAccepted(versions: Version[], { given }: Call): boolean {
	return versions.some((one) => accepts(one, given));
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
		const text = withoutSpace(file.text.slice(name.end, closing + 1));
		const shown = role === "definition" ? UNKNOWN_ARGUMENTS : readArguments(file, name, given, closing);
		return { file, name, text, given: shown };
	});
}

/** Where a leading `*` is no spread, it reads through a pointer. */
function isSpread({ code, language }: SourceFile, { start, end }: Range): boolean {
	const text = code.slice(start, end);
	return (
		text.startsWith("...") || text.endsWith("...") || (text.startsWith("*") && language.argumentNames !== undefined)
	);
}

function readArguments(file: SourceFile, name: Range, given: Range[], closing: number): Arguments {
	const { argumentNames } = file.language;
	const codeOf = ({ start, end }: Range): string => file.code.slice(start, end);
	const before = file.code.slice(Math.max(name.start - 200, 0), name.start);
	// A closure after the brackets is one more argument, and the `self` of `Base.run(self)` is one less.
	const givesReceiver = given[0] && codeOf(given[0]) === "self" && /\w\.$/.test(before) && !before.endsWith("self.");
	const isMiscounted = file.matchAt(/ ?\{/y, closing + 1) || givesReceiver;
	const isMisread = (one: Range): boolean => MISREAD_ARGUMENT.test(codeOf(one)) || isCutShort(file, one);
	if ((argumentNames && isMiscounted) || given.some(isMisread)) return UNKNOWN_ARGUMENTS;
	const label = argumentNames === "name =" ? /^([\p{L}\p{N}_]+) ?=(?!=)/u : /^([\p{L}\p{N}_]+) ?:(?!:)/u;
	const { spread = [], plain = [] } = Object.groupBy(given, (one) => (isSpread(file, one) ? "spread" : "plain"));
	return {
		dropsResult: file.code[closing + 1] === ";" && /[;{}] *\n\s*(?:\w+(?:\.|->|::))*$/.test(before),
		labels: plain.map((one) => argumentNames && label.exec(codeOf(one))?.[1]),
		// PHP's `...` spreads both kinds.
		more: spread
			.map(codeOf)
			.flatMap((code) =>
				code.startsWith("**") ? "by name" : code.startsWith("*") ? "by position" : UNKNOWN_ARGUMENTS.more,
			),
	};
}
