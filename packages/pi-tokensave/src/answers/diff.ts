// The answer of tokensave_impact for the uncommitted changes: what they broke, then signatures, then tests.

import { andMore } from "@stagefright5/pi-extension-utils/text";
import { type Definition, qualifiedName } from "../code/definition.ts";
import { type Callers, gainedBy } from "../code/diff/callers.ts";
import type { SymbolChange } from "../code/diff/compare.ts";
import type { DiffImpact } from "../code/diff/impact.ts";
import type { LeftBehind } from "../code/diff/left-behind.ts";
import type { Use } from "../code/uses.ts";
import { type Place, showPath } from "../paths.ts";
import { clip, firstOf, fit, type Part, type Section } from "./budget.ts";
import { MAX_SIGNATURE, signatureOf } from "./definitions.ts";
import { DURING_SYNC, NO_TESTS } from "./dependents.ts";
import { showLine, showLinesByFile } from "./places.ts";
import { listUses } from "./use-rows.ts";
import { type ImpactCall, impactCall } from "./uses.ts";

const NOTHING_FOUND = "Found no use of a removed name and no caller of an old signature";
/** Many other changes break a build, and a model must not take the sentence above for a pass. */
const NO_COMPILER = "Types were not checked, so the code may still be broken.";
const MAX_TESTS = 6;
/** An edited function with more callers than this is only named. */
const MAX_CALLERS = 6;
/** With a common name, most possible uses are a namesake's, so the rest go without their text. */
const MAX_POSSIBLE = 10;
const MAX_INLINE = 12;
/** For the names that the model has to ask about itself. */
const MAX_NAMES = 40;
/** Each finding keeps a few lines however the answer is cut, so only this many can be shown. */
const MAX_FINDINGS = 15;
/** What the findings may spend together on the bare places of lines whose text does not fit. */
const ROOM_FOR_PLACES = 3000;

export function formatDiffImpact(place: Place, impact: DiffImpact): string {
	const { files, lost, signatures, brokenImports, unimported, untraced, uncompared, redeclared, obliging } = impact;
	if (files.length === 0) return "No uncommitted changes. Give a name or a file.";
	const stillUsed = lost.filter(({ left }) => hasLines(left));
	const unfinished = signatures.filter(({ callers }) => needsLook(callers));
	const isSure = ({ certain }: LeftBehind): boolean => certain.length > 0;
	const room = ROOM_FOR_PLACES / Math.min(stillUsed.length + unfinished.length, MAX_FINDINGS);
	const findings = [
		...stillUsed
			.toSorted((a, b) => Number(isSure(b.left)) - Number(isSure(a.left)))
			.map(({ change, left }) => ({ symbol: oldOf(change), parts: lostParts(place, change, left, room) })),
		...unfinished
			.toSorted((a, b) => Number(isSure(b.callers)) - Number(isSure(a.callers)))
			.map(({ change, callers }) => ({
				symbol: newOf(change),
				parts: signatureParts(place, change, callers, room),
			})),
	];
	const shown = findings.slice(0, MAX_FINDINGS);
	const unshown = findings.slice(MAX_FINDINGS).map(({ symbol }) => qualifiedName(symbol));
	const isComplete = untraced.length + uncompared.length + redeclared.length + obliging.length === 0;
	const isClean = findings.length + brokenImports.length + unimported.length === 0;
	const toFix = (heading: string, uses: Use[]): Section => ({
		heading,
		items: listUses(place, uses),
		whenCut: (listed) => `… ${uses.length - listed} more. Ask again after fixing these.`,
	});
	return fit([
		isClean ? `${NOTHING_FOUND}${isComplete ? "" : " in what was checked"}. ${NO_COMPILER}` : "",
		...shown.slice(0, stillUsed.length).flatMap(({ parts }) => parts),
		toFix("Broken imports:", brokenImports),
		toFix("These lines may need an import that was removed:", unimported),
		...shown.slice(stillUsed.length).flatMap(({ parts }) => parts),
		inline("These also have uses to update; ask for each by name", unshown, MAX_NAMES),
		inline("Not checked, as the diff is large; ask for each by name", untraced.map(qualifiedName), MAX_NAMES),
		inline("Declared differently, and their uses not checked", redeclared.map(qualifiedName), MAX_NAMES),
		inline(
			"New, and not checked in the implementations, literals or matches of their type",
			obliging.map(qualifiedName),
		),
		inline(
			"Definitions not compared in",
			uncompared.map((file) => showPath(place, file)),
		),
		extra(
			signatures
				.filter(({ callers }) => !needsLook(callers))
				.map(({ change, callers }) => settled(place, change, callers)),
		),
		...testParts(place, impact),
		callersOfEdited(place, impact),
		extra(summary(place, impact)),
	]);
}

function hasLines({ certain, possible, hidden, isPartial, isImplicit }: LeftBehind): boolean {
	return certain.length + possible.length + hidden.length > 0 || isPartial || isImplicit;
}

function needsLook(callers: Callers): boolean {
	return hasLines(callers) || callers.unchecked.length > 0;
}

function oldOf({ before }: SymbolChange): Definition {
	return before[0] as Definition;
}

function newOf(change: SymbolChange): Definition {
	return (gainedBy(change)[0] ?? change.after[0]) as Definition;
}

function lostParts(place: Place, change: SymbolChange, left: LeftBehind, room: number): Part[] {
	const [old, next] = [oldOf(change), change.after[0]];
	const [from, to] = [showPath(place, old.file), next && showLine(place, next)];
	const what =
		change.fate === "moved"
			? `${qualifiedName(old)} moved from ${from} to ${to}`
			: `${qualifiedName(old)} was removed from ${from}${next ? ` (probably renamed to ${next.name}, ${to})` : ""}`;
	const where = change.fate === "moved" ? "used from its old place in" : "used in";
	const isSure = left.certain.length > 0;
	const titles = [
		`${what} but is still ${where}:`,
		isSure ? "Possibly also in:" : `${what} but may still be ${where}:`,
	];
	return [...leftParts(place, left, titles, { name: old.name }, room), describeImplicit(old, left)];
}

function signatureParts(place: Place, change: SymbolChange, callers: Callers, room: number): Part[] {
	const next = newOf(change);
	const call = { name: qualifiedName(next), file: showLine(place, next) };
	const titles = ["Not updated:", "Possible callers, not updated:"];
	return [
		describeSignature(place, change),
		...leftParts(place, callers, titles, call, room),
		describeImplicit(next, callers),
		usesSection(place, "To check against the new signature:", callers.unchecked, call, room),
		describeDone(place, callers),
	];
}

function leftParts(place: Place, left: LeftBehind, [sure, unsure]: string[], call: ImpactCall, room: number): Part[] {
	const hidden = left.hidden.map((match) => showLine(place, match));
	return [
		usesSection(place, sure, left.certain, call, room),
		{ ...usesSection(place, unsure, left.possible, call, room, MAX_POSSIBLE), isExtra: true },
		inline(`${call.name} is in hidden files, not shown`, hidden),
		left.isPartial ? `${call.name} is too common for every line with it to be read. Use rg -nw.` : "",
	];
}

function describeImplicit(symbol: Definition, { isImplicit }: LeftBehind): string {
	const name = qualifiedName(symbol);
	return isImplicit
		? `${name} was changed or removed. It can be called without its name, and such calls were not checked.`
		: "";
}

/** Past `most`, or where the answer is cut, the uses are given by place if that takes at most `room`. */
function usesSection(
	place: Place,
	heading: string | undefined,
	uses: Use[],
	call: ImpactCall,
	room: number,
	most = uses.length,
): Section {
	const whenCut = (shown: number): string => {
		const places = showLinesByFile(place, uses.slice(shown)).join(" ");
		return places.length <= room ? `Also at ${places}` : `… ${uses.length - shown} more: ${impactCall(call)}`;
	};
	const items = listUses(place, uses.slice(0, most));
	return { heading, ...firstOf(uses.length, items, whenCut) };
}

function describeSignature(place: Place, change: SymbolChange): string {
	const next = newOf(change);
	const versions = [change.lostSignatures, gainedBy(change)];
	const hidden = sharedOpening(versions.flat().map(({ signature }) => signature));
	const show = (one: Definition): string =>
		hidden > 0 ? `…${clip(one.signature.slice(hidden), MAX_SIGNATURE)}` : signatureOf(one);
	const [was, now] = versions.map((some) => some.map(show).join("; "));
	const where = `${qualifiedName(next)} (${showLine(place, next)})`;
	return now ? `${where} changed signature:\n- ${was}\n+ ${now}` : `${where} lost an overload:\n- ${was}`;
}

/** How many characters to leave out at the start of long signatures, so that what differs is not cut off. */
function sharedOpening([first = "", ...others]: string[]): number {
	if (others.length === 0 || [first, ...others].every(({ length }) => length <= MAX_SIGNATURE)) return 0;
	let same = 0;
	while (same < first.length && others.every((other) => other[same] === first[same])) same++;
	// The parameter before the difference stays, to show where it is.
	return same < MAX_SIGNATURE / 2 ? 0 : first.lastIndexOf(",", same - 20) + 1;
}

function describeDone(place: Place, { updated, stillSuited, possiblySuited }: Callers): string {
	const row = (title: string, uses: Use[]): string[] => {
		const places = showLinesByFile(place, uses.slice(0, MAX_INLINE)).join(" ");
		return uses.length > 0 ? [`${title}: ${places}${andMore(uses, MAX_INLINE)}`] : [];
	};
	return [
		...row("Updated", updated),
		...row("Untouched, and suit the new signature", stillSuited),
		...row("Possible callers that suit it", possiblySuited),
	].join("\n");
}

function settled(place: Place, change: SymbolChange, callers: Callers): string {
	return `${describeSignature(place, change)}\n${describeDone(place, callers) || "No caller found."}`;
}

/** A function that keeps its signature can still break the callers that relied on what it did. */
function callersOfEdited(place: Place, { callsOfEdited }: DiffImpact): Section {
	const list = (heading: string, uses: Use[]): string[] => (uses.length > 0 ? [heading, ...listUses(place, uses)] : []);
	const items = callsOfEdited.flatMap(({ definition, certain, possible }) => {
		const edited = `${qualifiedName(definition)} (${showLine(place, definition)}) was edited.`;
		const total = certain.length + possible.length;
		if (total === 0) return [];
		if (total > MAX_CALLERS) return `${edited} Ask by name for the ${total} lines that may use it.`;
		const lines = [...list("Its callers outside the tests include:", certain), ...list("It may be used in:", possible)];
		return `${edited} ${lines.join("\n")}`;
	});
	return { items, whenCut: () => "… Ask by name for the callers of other edited functions.", isExtra: true };
}

function testParts(place: Place, { reach: { tests, hasGraph } }: DiffImpact): Part[] {
	const whenCut = (shown: number): string => `… ${tests.length - shown} more. Give a changed file to list its tests.`;
	const items = tests.slice(0, MAX_TESTS).map((file) => showPath(place, file));
	const section = {
		heading: tests.length > 1 ? "Tests to run, closest first:" : "Tests to run:",
		...firstOf(tests.length, items, whenCut),
	};
	return [tests.length > 0 ? section : NO_TESTS, hasGraph ? "" : DURING_SYNC];
}

/** The rest of the diff, by name. */
function summary(place: Place, { files, lost, edited, added }: DiffImpact): string[] {
	const finished = lost.filter(({ left }) => !hasLines(left)).map(({ change }) => change);
	const { removed = [], renamed = [], moved = [] } = Object.groupBy(finished, ({ fate }) => fate);
	const names = (changes: SymbolChange[]): string[] => changes.map((change) => qualifiedName(oldOf(change)));
	const paths = files.map(({ path, status }) => showPath(place, path) + (status === "deleted" ? " (deleted)" : ""));
	return [
		inline("Removed, no use left", names(removed)),
		inline(
			"Renamed, no use left",
			renamed.map((change) => `${qualifiedName(oldOf(change))} to ${change.after[0]?.name}`),
		),
		inline("Moved", names(moved)),
		inline("Edited", edited.map(qualifiedName)),
		inline("Added", added.map(qualifiedName)),
		inline("Changed files", paths),
	].filter(Boolean);
}

function inline(title: string, items: string[], most = MAX_INLINE): string {
	const more = andMore(items, most);
	return items.length > 0 ? `${title}: ${items.slice(0, most).join(", ")}${more}` : "";
}

function extra(items: string[]): Section {
	return { items, whenCut: () => "… Other changes need no action and are left out.", isExtra: true };
}
