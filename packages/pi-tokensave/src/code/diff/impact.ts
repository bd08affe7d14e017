// What the uncommitted changes broke, symbol by symbol, and which tests reach them.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { type FileChange, GitError, listChanges } from "../../files/changes.ts";
import { forEachInSlices } from "../../files/slices.ts";
import { preparedFor } from "../../files/views.ts";
import type { CodeIndex } from "../../freshness/code-index.ts";
import { isCodeFile, isTestFile } from "../../languages.ts";
import { type Definition, isCallable, placeOf } from "../definition.ts";
import { findReach, type Reach } from "../dependents.ts";
import { remembered } from "../uses/sources.ts";
import { findUses, type Use } from "../uses.ts";
import { type Callers, traceCallers } from "./callers.ts";
import { compareNames, type NameGroup, namesIn, type SymbolChange } from "./compare.ts";
import { constructionsAmong } from "./constructions.ts";
import { obligingMembers, redeclarations } from "./declarations.ts";
import { findUsesOfDroppedImports } from "./dropped-imports.ts";
import { findBrokenImports } from "./imports.ts";
import type { LeftBehind } from "./left-behind.ts";
import { traceLostName } from "./lost-name.ts";
import { type OldLines, readOldLines, type Versions, versionsOf, withOldLines } from "./versions.ts";

export interface DiffImpact {
	files: FileChange[];
	/** Changed files that may hold code, and whose definitions could not be compared. */
	uncompared: string[];
	/** Names that were removed, renamed or moved. */
	lost: { change: SymbolChange; left: LeftBehind }[];
	/** Those that no lost name explains. */
	brokenImports: Use[];
	/** Lines that may need an import which their file has lost, and that no lost name explains. */
	unimported: Use[];
	signatures: { change: SymbolChange; callers: Callers }[];
	/** Lost names and changed signatures past the limits of number and time, whose uses were not looked for. */
	untraced: Definition[];
	/** Types and values that are declared in another way, whose uses were not looked for. */
	redeclared: Definition[];
	/** New members that the implementations or literals of their type may lack. */
	obliging: Definition[];
	/** The other definitions that kept their name and signature. */
	edited: Definition[];
	/** For the first edited functions, their calls outside the tests, but for those on new lines. */
	callsOfEdited: { definition: Definition; certain: Use[]; possible: Use[] }[];
	added: Definition[];
	reach: Reach;
}

const MAX_TRACED = 100;
/** Common names in a large project take a second or more each, and the answer must come. */
const TRACING_MS = 10_000;
/** The tests of an edited function are found through its uses, and past this many only through its file. */
const MAX_EDITED = 10;

export async function findDiffImpact(index: CodeIndex, tracingMs = TRACING_MS): Promise<DiffImpact> {
	const files = await listChanges(index.root, index.signal);
	const oldLines = await readOldLines(index, files);
	const groups = await readNames(index, oldLines);
	const { changed, added } = compareNames(groups.before, groups.after);
	const nameOf = ({ before }: SymbolChange): Definition => before[0] as Definition;
	const isLost = (change: SymbolChange): boolean => change.fate !== "kept" && nameOf(change).kind !== "constructor";
	const isResigned = ({ lostSignatures }: SymbolChange): boolean => lostSignatures.length > 0;
	const risky = changed
		.filter((change) => isLost(change) || isResigned(change))
		.sort((a, b) => urgency(a) - urgency(b));
	const traced = risky.slice(0, MAX_TRACED);
	const firstsOf = (some: SymbolChange[]): Definition[] => some.flatMap(({ after }) => after[0] ?? []);
	const kept = changed.filter((change) => !isLost(change) && !isResigned(change));
	const redeclared = redeclarations(changed.filter((change) => !isResigned(change)));
	const edited = innermost(firstsOf(kept.filter((change) => !redeclared.has(change))), changed);
	const newcomers = outermost(added);
	const obliging = obligingMembers(newcomers, groups.after);
	const tested = edited.filter((one) => isCallable(one) && !isTestFile(one.file)).slice(0, MAX_EDITED);

	const names = [...traced.flatMap(({ before, after }) => [...before, ...after]), ...tested].map(({ name }) => name);
	const versions = versionsOf({ ...index, files: await preparedFor(index.files, names) }, oldLines);
	const lost: DiffImpact["lost"] = [];
	const signatures: DiffImpact["signatures"] = [];
	// A method and its overrides change together and have the same uses, which are listed once.
	const [lostRelatives, listed] = [new Set<string>(), new Set<string>()];
	/** The overrides of the changed signatures, and whether all their uses are known already. */
	const relatives = new Map<string, boolean>();
	const deadline = performance.now() + tracingMs;
	const untraced = risky.slice(MAX_TRACED);
	for (const change of traced) {
		if (performance.now() > deadline) {
			untraced.push(change);
			continue;
		}
		if (isLost(change) && !change.before.every((one) => lostRelatives.has(placeOf(one)))) {
			const left = await traceLostName(versions, change);
			for (const place of left?.relatives ?? []) lostRelatives.add(place);
			if (left) lost.push({ change, left });
		}
		if (!change.lostSignatures.every((one) => relatives.get(placeOf(one)))) {
			const callers = await traceCallers(versions, change);
			const left = [...callers.certain, ...callers.possible, ...callers.unchecked].map(placeOf);
			const isRelative = change.lostSignatures.every((one) => relatives.has(placeOf(one)));
			if (!isRelative || left.some((place) => !listed.has(place))) signatures.push({ change, callers });
			for (const place of left) listed.add(place);
			// An override can break a call that this change leaves valid, so it is then followed too.
			const leavesNoneValid = callers.stillSuited.length === 0 && callers.certain.length + callers.updated.length > 0;
			for (const place of callers.relatives) relatives.set(place, leavesNoneValid);
		}
	}
	const explained = new Set(lost.flatMap(({ left }) => [...left.certain, ...left.possible].map(placeOf)));
	const imports = await findBrokenImports(versions, formerPaths(versions, changed), kept);

	const users = [
		...lost.flatMap(({ left }) => left.certain),
		...imports,
		...signatures.flatMap(({ callers }) => [
			...callers.certain,
			...callers.updated,
			...callers.unchecked,
			...callers.stillSuited,
		]),
	];
	const callsOfEdited: DiffImpact["callsOfEdited"] = [];
	const oldTexts = remembered(
		(file: string) => (oldLines.has(file) ? new Set(oldLines.get(file)) : undefined),
		undefined,
	);
	const isOldCall = ({ file, text, role }: Use): boolean =>
		!role && !isTestFile(file) && (oldTexts(file)?.has(text) ?? true);
	for (const definition of tested) {
		if (performance.now() > deadline) break;
		const { certain, possible } = await findUses(versions.now, { name: definition.name, definitions: [definition] });
		for (const use of certain) users.push(use);
		const old = { certain: certain.filter(isOldCall), possible: possible.filter(isOldCall) };
		callsOfEdited.push({ definition, ...(definition.kind === "constructor" ? constructionsAmong(old) : old) });
	}
	const uncompared = files
		.filter(({ path, status }) => !oldLines.has(path) && (status === "repository" || isCodeFile(path)))
		.map(({ path }) => path);
	const knownTests = users.map(({ file }) => file).filter(isTestFile);
	return {
		files,
		uncompared,
		lost,
		brokenImports: imports.filter((use) => !explained.has(placeOf(use))),
		unimported: (await findUsesOfDroppedImports(versions)).filter((use) => !explained.has(placeOf(use))),
		signatures,
		untraced: untraced.map(nameOf),
		redeclared: firstsOf([...redeclared]),
		obliging: [...obliging],
		edited,
		callsOfEdited,
		added: newcomers.filter((one) => !obliging.has(one)),
		reach: await findReachOfChanges(versions.now, oldLines, [...oldLines.keys(), ...uncompared], knownTests),
	};
}

/** Undefined unless the uncommitted changes delete the file. */
export async function findReachOfDeleted(index: CodeIndex, file: string): Promise<Reach | undefined> {
	if (existsSync(join(index.root, file))) return undefined;
	const changes = await listChanges(index.root, index.signal).catch((error) => {
		if (error instanceof GitError) return [];
		throw error;
	});
	const deletion = changes.filter(({ path }) => path === file);
	return deletion.length > 0 ? findReachOfChanges(index, await readOldLines(index, deletion), [file]) : undefined;
}

/** What still uses a deleted file is found by putting the file back. */
async function findReachOfChanges(
	index: CodeIndex,
	oldLines: OldLines,
	files: string[],
	knownTests?: string[],
): Promise<Reach> {
	const { isPrintable } = index.files;
	const deleted = new Map([...oldLines].filter(([path]) => !isPrintable(path)));
	const reach = await findReach(withOldLines(index, deleted), files, knownTests);
	return { ...reach, tests: reach.tests.filter(isPrintable) };
}

async function readNames(
	{ files, signal }: CodeIndex,
	oldLines: OldLines,
): Promise<Record<"before" | "after", NameGroup[]>> {
	const [before, after]: [NameGroup[][], NameGroup[][]] = [[], []];
	await forEachInSlices(oldLines, signal, ([file, lines]) => {
		before.push(namesIn(file, lines ?? []));
		after.push(namesIn(file, files.lines(file) ?? []));
	});
	return { before: before.flat(), after: after.flat() };
}

/** Lower is sooner. Nothing calls a test, and the imports of a moved file are checked in any case. */
function urgency({ before, fate, lostSignatures }: SymbolChange): number {
	return (
		Number(before.some(({ file }) => isTestFile(file))) * 2 + Number(fate === "moved" && lostSignatures.length === 0)
	);
}

/** Leaves out a class whose text changed because one of its members did. */
function innermost(edited: Definition[], changed: SymbolChange[]): Definition[] {
	const owners = new Set(changed.flatMap(({ after }) => after.map(({ file, owners }) => `${file} ${owners.at(-1)}`)));
	return edited.filter(({ file, name }) => !owners.has(`${file} ${name.split(/::|\./).at(-1)}`));
}

/** The old path of each new file that took a deleted file's definitions. */
function formerPaths({ now, oldLines }: Versions, changed: SymbolChange[]): Map<string, string> {
	const moves = changed.flatMap(({ before: [old], after: [next] }) =>
		old && next ? { from: old.file, to: next.file } : [],
	);
	const ofFiles = moves.filter(({ from, to }) => !now.files.isPrintable(from) && oldLines.get(to) === undefined);
	return new Map(ofFiles.map(({ from, to }) => [to, from]));
}

/** Leaves out the members of a new type. */
function outermost(added: Definition[]): Definition[] {
	const names = new Set(added.map(({ file, name }) => `${file} ${name}`));
	return added.filter(({ file, owners }) => !names.has(`${file} ${owners.at(-1)}`));
}
