// An outline has as much detail as its share of tokens allows. The smallest entries give up their signatures
// first, then their line ranges, and last their names.

import { posix } from "node:path";
import { count } from "@stagefright5/pi-extension-utils/text";
import { contains, type Definition, isCallable, isValue } from "../code/definition.ts";
import type { DirectoryMap, FileOutline } from "../code/outline.ts";
import { escapeRegExp } from "../escape.ts";
import { type Place, showPath } from "../paths.ts";
import { clip, MAX_ANSWER, type Part } from "./budget.ts";
import { range, signatureOf } from "./definitions.ts";

interface Entry {
	definition: Definition;
	depth: number;
	hasChildren: boolean;
	/** Set for a method that stands outside its type, as in Go and C++. */
	owner: string | undefined;
}

type Detail = "signature" | "short signature" | "range" | "name" | "nothing";

/** At each level, the most important entries get the first detail and the others the second. */
const LAST_LEVEL: [Detail, Detail] = ["name", "nothing"];
const LEVELS: [Detail, Detail][] = [["short signature", "range"], ["range", "name"], LAST_LEVEL];
/** A definition this long keeps its range as long as it is named. */
const LONG_DEFINITION = 30;
/** A little under a tenth, since tokens are estimated. */
const SHARE = 0.086;
/** An outline is mostly names, which a tokenizer splits more finely than the words of a file. */
const [WORD_PART, NAME_PART] = [15, 6];
const HEADING_TOKENS = 20;
const LARGE_FILE_LINES = 400;
/** The outline of a smaller file may take this many tokens, whatever its share. */
const SMALL_FILE_TOKENS = 350;
const MAX_CHARACTERS = MAX_ANSWER - 400;
const MAX_SHORT_SIGNATURE = 110;
const MAX_OTHER_FILES = 100;

export function outlineParts(place: Place, { file, source, definitions }: FileOutline): Part[] {
	const heading = `${showPath(place, file)} (${count(source.length - Number(source.at(-1) === ""), "line")})`;
	if (definitions.length === 0) return [`${heading} has no definitions to outline. Read it.`];
	const items = outlineLines(definitions, source);
	return [{ heading, items, whenCut: () => "… Ask for this file alone to see the rest." }];
}

/** The outline of the definitions in `source`, which is a file or the type named `within`. */
export function outlineLines(definitions: Definition[], source: string[], within?: string): string[] {
	const share = estimateTokens(source.join("\n")) * SHARE - HEADING_TOKENS;
	const budget = source.length >= LARGE_FILE_LINES ? share : Math.max(share, SMALL_FILE_TOKENS);
	const fits = (lines: string[]): boolean => {
		const text = lines.join("\n");
		return text.length <= MAX_CHARACTERS && estimateTokens(text, NAME_PART) <= budget;
	};
	const entries = nest(definitions, within);
	const whole = draw(entries, (one) => (one.kind === "field" ? "range" : "signature"));
	if (fits(whole) && estimateTokens(whole.join("\n")) <= SMALL_FILE_TOKENS) return whole;

	const ranked = entries.toSorted((a, b) => importance(b) - importance(a)).map(({ definition }) => definition);
	const atLevel = ([more, less]: [Detail, Detail], length: number): string[] => {
		const first = new Set(ranked.slice(0, length));
		const lines = draw(entries, (one) => (first.has(one) ? more : less));
		return less === "nothing" ? [...lines, `… and ${ranked.length - length} smaller ones`] : lines;
	};
	const level = LEVELS.find((one) => fits(atLevel(one, 0))) ?? LAST_LEVEL;
	const length = mostThatFit(ranked.length, (length) => fits(atLevel(level, length)));
	return atLevel(level, length);
}

export function mapParts(place: Place, { path, fileCount, entries, otherFiles }: DirectoryMap): Part[] {
	const items = entries.map((entry) => {
		const shown = showPath(place, entry.path);
		if ("symbols" in entry) return withList(shown, entry.symbols);
		const largest = entry.largest.map(
			({ path: file, symbols: [main] }) => file.slice(entry.path.length + 1) + (main ? ` (${main})` : ""),
		);
		return withList(`${shown}/ (${count(entry.fileCount, "file")})`, largest);
	});
	const names = otherFiles.slice(0, MAX_OTHER_FILES).map((file) => posix.basename(file));
	if (otherFiles.length > names.length) names.push(`and ${otherFiles.length - names.length} more`);
	const directory = `${showPath(place, path)}/`;
	return [
		`${directory} (${count(fileCount, "file")})`,
		{ items, whenCut: (shown) => `… ${shown} of ${items.length} shown. Ask for a subdirectory, or list the files.` },
		{
			items: names.length > 0 ? [`Also in ${directory}: ${names.join(", ")}`] : [],
			whenCut: () => `… and ${count(otherFiles.length, "other file")}`,
			isExtra: true,
		},
	];
}

/** About as many as a model's tokenizer makes: one for each part of a word, short number, run of marks and line. */
function estimateTokens(text: string, lettersPerToken = WORD_PART): number {
	const word = `[_.(]?[A-Z]?[a-z]{1,${lettersPerToken}}|_?[A-Z]{1,${Math.ceil(lettersPerToken / 3)}}`;
	return text.match(new RegExp(`${word}|\\d{1,3}| (?=\\d)|[^\\w\\s]{1,3}\\n*|\\n+|[ \\t]{2,}`, "g"))?.length ?? 0;
}

function withList(title: string, items: string[]): string {
	return items.length > 0 ? `${title}: ${items.join(", ")}` : title;
}

function nest(definitions: Definition[], within: string | undefined): Entry[] {
	const around: Entry[] = [];
	return definitions.map((definition) => {
		around.length = around.findLastIndex((outer) => contains(outer.definition, definition)) + 1;
		const parent = around.at(-1);
		const owner = definition.kind === "method" ? definition.owners.at(-1) : undefined;
		const isInOwner = owner === (parent?.definition.name ?? within);
		const entry = { definition, depth: around.length, hasChildren: false, owner: isInOwner ? undefined : owner };
		if (parent) parent.hasChildren = true;
		around.push(entry);
		return entry;
	});
}

/** An entry with a signature or with children has a line of its own. Neighbours without share one. */
function draw(entries: Entry[], detailOf: (definition: Definition) => Detail): string[] {
	const lines: string[] = [];
	let sharedDepth: number | undefined;
	let lastOwner: string | undefined;
	for (const { definition, depth, hasChildren, owner } of entries) {
		const detail = detailOf(definition);
		if (detail === "nothing") continue;
		const { name, firstLine, endLine, kind } = definition;
		const signature = signatureAt(detail, definition);
		const hasRange = detail !== "name" || hasChildren || endLine - firstLine >= LONG_DEFINITION;
		const shares = signature === undefined && !hasChildren && kind !== "section";
		const joins = shares && sharedDepth === depth;
		// On a shared line, a bare dot stands for the owner before it.
		const prefix = joins && owner === lastOwner ? "." : `${owner}.`;
		const text =
			(hasRange ? `${range(firstLine, endLine)} ` : "") +
			(owner && !signature?.includes(owner) ? prefix : "") +
			(signature ?? clip(name, MAX_SHORT_SIGNATURE));
		if (joins) lines[lines.length - 1] += `, ${text}`;
		else lines.push(" ".repeat(depth) + text);
		sharedDepth = shares ? depth : undefined;
		lastOwner = owner;
	}
	return lines;
}

function signatureAt(detail: Detail, definition: Definition): string | undefined {
	if (detail === "signature") return signatureOf(definition);
	return detail === "short signature" && !isValue(definition) ? shortSignature(definition) : undefined;
}

/** A function's name and parameters, without modifiers or its own object. A bare `=` marks a default value. */
function shortSignature(definition: Definition): string {
	const { name, signature } = definition;
	const start = signature.search(new RegExp(`(?<!\\w)${escapeRegExp(name)} ?[(<[]`));
	if (!isCallable(definition) || start < 0) return clip(signature, MAX_SHORT_SIGNATURE);
	const short = signature
		.slice(start)
		.replace(/\((?:&?(?:mut )?self|cls)\b(?:, )?/, "(")
		.replace(/ ?= ?(?:"[^"]*"|'[^']*'|[\w.-]+)(?=[,)])/g, "=")
		.replace(/\b(?:final|const) /g, "");
	return clip(short, MAX_SHORT_SIGNATURE);
}

/** Longer definitions matter more, and a parent is always longer than its children. */
function importance({ definition, hasChildren }: Entry): number {
	const lines = definition.endLine - definition.firstLine + 1;
	return isValue(definition) && !hasChildren ? lines / 4 : lines;
}

/** The largest number up to `most` that passes a test which smaller numbers pass too. */
function mostThatFit(most: number, fits: (length: number) => boolean): number {
	let [low, high] = [0, most];
	while (low < high) {
		const middle = Math.ceil((low + high) / 2);
		if (fits(middle)) low = middle;
		else high = middle - 1;
	}
	return low;
}
