// Pairs the definitions of some files before a change with those after it.

import { languageOf } from "../../languages.ts";
import { type Definition, isCallable, isType } from "../definition.ts";
import { readDefinitions } from "../definitions-in-file.ts";
import { haveSameSignature } from "./signature.ts";

/** One name in one place. Overloads, and a prototype with its body, are several definitions of it. */
export interface SymbolChange {
	before: Definition[];
	/** Empty if it was removed. */
	after: Definition[];
	/** `kept` is the same name in the same owner, which may itself have moved. A rename is a guess from the text. */
	fate: "kept" | "moved" | "renamed" | "removed";
	/** Those of `before` whose signature none of `after` has. */
	lostSignatures: Definition[];
}

interface Comparison {
	/** What was removed, renamed, moved or edited. The members of a removed type are left out. */
	changed: SymbolChange[];
	added: Definition[];
}

/** The definitions of one name in one place. */
export interface NameGroup {
	file: string;
	owners: string[];
	name: string;
	definitions: Definition[];
	/** The trimmed lines of all its definitions. */
	text: string;
	wordPairs?: Set<string>;
}

/** The share of its word pairs that a renamed definition keeps. */
const ALIKE_ENOUGH = 0.6;
const MAX_RENAME_CANDIDATES = 100;

export function namesIn(file: string, lines: string[]): NameGroup[] {
	const all = readDefinitions(file, lines).filter(({ kind }) => kind !== "impl" && kind !== "section");
	const types = new Set(
		all.filter((one) => isType(one) && !one.isLocal).map(({ owners, name }) => `${[...owners, name]}`),
	);
	// Python declares a field by setting it in the constructor.
	const isSetField = ({ kind, owners }: Definition): boolean =>
		kind === "field" && languageOf(file)?.blocks === "indentation" && types.has(`${owners}`);
	const definitions = all.filter((one) => !one.isLocal || isSetField(one));
	const typeLines = new Set(all.filter(isType).map(({ line }) => line));
	const sharesItsLine = (one: Definition): boolean =>
		one.parameter !== undefined || (one.kind === "field" && typeLines.has(one.line));
	return [...Map.groupBy(definitions, (one) => keyOf(one, one)).values()].map((group) => {
		const { name, owners } = group[0] as Definition;
		const own = group.flatMap((one) =>
			sharesItsLine(one) ? one.signature : lines.slice(one.firstLine - 1, one.endLine),
		);
		return { file, owners, name, definitions: group, text: own.map((line) => line.trim()).join("\n") };
	});
}

export function compareNames(before: NameGroup[], after: NameGroup[]): Comparison {
	const current = new Map(after.map((one) => [keyOf(one, firstOf(one)), one]));
	const fresh = new Set(after);
	for (const one of before) fresh.delete(current.get(keyOf(one, firstOf(one))) as NameGroup);
	const freshByName = Map.groupBy(fresh, ({ name }) => name);
	/** What became of each name that may have members, by its path. */
	const successors = new Map<string, NameGroup | undefined>();
	const changed: SymbolChange[] = [];

	/** Where a name is if it stayed in its owner. */
	function expectedPlace(old: NameGroup): Place {
		const owner = successors.get(pathOf(old.file, old.owners));
		return owner ? { file: owner.file, owners: [...owner.owners, owner.name] } : old;
	}

	function record(old: NameGroup, next: NameGroup | undefined, fate: SymbolChange["fate"]): void {
		const [before, after] = [old.definitions, next?.definitions ?? []];
		successors.set(pathOf(old.file, [...old.owners, old.name]), next);
		if (next) fresh.delete(next);
		if (fate === "kept" && old.text === next?.text) return;
		const lostSignatures = next ? before.filter((one) => !after.some((other) => haveSameSignature(one, other))) : [];
		changed.push({ before, after, fate, lostSignatures });
	}

	// Owners come first, so that members follow them. At each depth, names that are sure come before guesses.
	for (const [, level] of [...Map.groupBy(before, ({ owners }) => owners.length)].sort(([a], [b]) => a - b)) {
		const lost: NameGroup[] = [];
		for (const old of level) {
			const place = expectedPlace(old);
			// A method that stands outside its type stays behind when only the type is renamed or moved.
			const kept = current.get(keyOf(place, firstOf(old))) ?? current.get(keyOf(old, firstOf(old)));
			const moved = freshByName
				.get(old.name)
				?.find((one) => fresh.has(one) && canSucceed(old, one, place) && one.file !== place.file);
			if (kept ?? moved) record(old, kept ?? moved, kept ? "kept" : "moved");
			else lost.push(old);
		}
		for (const old of lost) {
			const owner = pathOf(old.file, old.owners);
			if (successors.has(owner) && !successors.get(owner)) successors.set(`${owner}\0${old.name}`, undefined);
			else {
				const renamed = mostAlike(old, [...fresh], expectedPlace(old));
				record(old, renamed, renamed ? "renamed" : "removed");
			}
		}
	}
	return { changed, added: [...fresh].map(firstOf) };
}

type Place = Pick<NameGroup, "file" | "owners">;

function firstOf({ definitions }: NameGroup): Definition {
	return definitions[0] as Definition;
}

function pathOf(file: string, names: string[]): string {
	return [file, ...names].join("\0");
}

/** Java lets a field and a method share a name. In Python, one can take the other's place. */
function keyOf({ file, owners }: Place, definition: Definition): string {
	const isApart = languageOf(file)?.declares !== undefined && isCallable(definition);
	return pathOf(file, [...owners, definition.name + (isApart ? "()" : "")]);
}

function canSucceed(old: NameGroup, next: NameGroup, { owners }: Place): boolean {
	const [a, b] = [firstOf(old), firstOf(next)];
	const isSameKind = isType(a) === isType(b) && isCallable(a) === isCallable(b);
	return isSameKind && `${owners}` === `${next.owners}` && languageOf(a.file)?.family === languageOf(b.file)?.family;
}

function mostAlike(old: NameGroup, fresh: NameGroup[], place: Place): NameGroup | undefined {
	const own = wordPairsOf(old);
	const likeness = (other: NameGroup): number => {
		const pairs = wordPairsOf(other);
		return (2 * [...own].filter((pair) => pairs.has(pair)).length) / (own.size + pairs.size);
	};
	const [best] = fresh
		.filter((one) => canSucceed(old, one, place))
		.sort((a, b) => Number(b.file === place.file) - Number(a.file === place.file))
		.slice(0, MAX_RENAME_CANDIDATES)
		.map((one) => ({ one, score: likeness(one) }))
		.sort((a, b) => b.score - a.score);
	return best && best.score > ALIKE_ENOUGH ? best.one : undefined;
}

/** Each two words that follow each other, with its own name blanked. */
function wordPairsOf(group: NameGroup): Set<string> {
	if (group.wordPairs) return group.wordPairs;
	const words = (group.text.match(/[\p{L}\p{N}_]+/gu) ?? []).map((word) => (word === group.name ? "" : word));
	group.wordPairs = new Set(words.map((word, at) => `${words[at - 1]} ${word}`));
	return group.wordPairs;
}
