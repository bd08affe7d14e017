import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { maskLinesForRequest } from "../secrets/mask.ts";
import type { Format } from "../secrets/operands.ts";
import { clip, opening, READ_CHARS } from "../text/line.ts";

export interface Replacement {
	oldText: string;
	newText: string;
}

/** Lines are compared as they are, and only ever sent masked. */
interface Line {
	text: string;
	masked: string;
}

interface Change {
	removed: Line[];
	added: Line[];
	/** Says what the lines alone would not show. */
	note?: string;
}

const MAX_LINE_LENGTH = 140;
const MAX_EDITS = 8;
const CONTEXT = READ_CHARS / 2;
const MAX_READ = 2 * READ_CHARS;
/** In characters for one replacement. The new text says more about the intent than the old. */
const BUDGET = { removed: 140, added: 280 };
const NO_CHANGE: Change = { removed: [], added: [], note: "changes nothing" };

/** An edit call's replacements, in each form that Pi accepts: a list, one object, JSON of either, or the older pair. */
export function replacementsOf(args: Record<string, unknown>): Replacement[] {
	const { edits } = args;
	return [typeof edits === "string" ? attempt((): unknown => JSON.parse(edits)) : edits, args]
		.flat()
		.filter(isReplacement)
		.map(({ oldText, newText }) => ({ oldText, newText }));
}

/** The first lines that each replacement removes and adds, masked, without the lines that it only repeats. */
export function changedLines(replacements: Replacement[], format: Format): string {
	const changes: string[] = [];
	let readLength = 0;
	for (const { oldText, newText } of replacements.slice(0, MAX_EDITS)) {
		// Masking holds up Pi's one thread, so after a large replacement the others are only counted.
		if (readLength > MAX_READ) break;
		const [oldPart, newPart] = aroundChange(oldText, newText);
		readLength += oldPart.length + newPart.length;
		changes.push(formatChange(oldText === newText ? NO_CHANGE : changeOf(oldPart, newPart, format)));
	}
	const rest = replacements.length - changes.length;
	return [...changes, ...(rest > 0 ? [`(${rest} more edits)`] : [])].join("\n\n");
}

function changeOf(oldPart: string, newPart: string, format: Format): Change {
	const [before, after] = [linesOf(opening(oldPart, MAX_READ), format), linesOf(opening(newPart, MAX_READ), format)];

	const [removed, keptBefore] = splitByPresence(before, after);
	const [added, keptAfter] = splitByPresence(after, before);
	const [movedFrom, movedTo] = differingPart(keptBefore, keptAfter, ({ text }) => text.trim());
	if (removed.length + added.length > 0) return { removed, added, note: noteOn(removed, added, movedTo.length > 0) };
	if (movedTo.length > 0) return { removed: movedFrom, added: movedTo, note: "reorders these lines" };

	const [spacedFrom, spacedTo] = differingPart(before, after, ({ text }) => text.trimEnd());
	if (spacedTo.length === 0) {
		const isWhole = Math.max(oldPart.length, newPart.length) <= MAX_READ;
		return {
			removed: [],
			added: [],
			note: isWhole ? "changes only blank lines or line ends" : "changes a very long text",
		};
	}
	const indentation = ([first]: Line[]): number => first?.text.search(/\S/) ?? 0;
	const grows = indentation(spacedTo) > indentation(spacedFrom);
	return { removed: [], added: spacedTo, note: `only indents these lines ${grows ? "more" : "less"}` };
}

/** Both texts, less the whole lines far from the change. The lines near it may show that it is a secret. */
function aroundChange(oldText: string, newText: string): [string, string] {
	const head = commonLength(oldText, newText);
	const maxTail = Math.min(oldText.length, newText.length) - head;
	let tail = 0;
	while (tail < maxTail && oldText.at(-1 - tail) === newText.at(-1 - tail)) tail++;
	const start = head > CONTEXT ? oldText.lastIndexOf("\n", head - CONTEXT) + 1 : 0;
	const cut = (text: string): string => {
		const end = text.indexOf("\n", text.length - tail + CONTEXT);
		return text.slice(start, end < 0 ? undefined : end);
	};
	return [cut(oldText), cut(newText)];
}

function noteOn(removed: Line[], added: Line[], alsoReorders: boolean): string | undefined {
	if (maskedTexts(removed).join("\n") === maskedTexts(added).join("\n")) return "changes the masked value";
	return alsoReorders ? "also reorders lines" : undefined;
}

function maskedTexts(lines: Line[]): string[] {
	return lines.map(({ masked }) => masked.trim());
}

/** Without the blank ones. */
function linesOf(text: string, format: Format): Line[] {
	const masked = maskLinesForRequest(text, format);
	return text.split("\n").flatMap((line, at) => (line.trim() ? [{ text: line, masked: masked[at] ?? "" }] : []));
}

/** The lines that `others` lacks, and those that it has too. Indentation is ignored, and repeats are counted. */
function splitByPresence(lines: Line[], others: Line[]): [missing: Line[], shared: Line[]] {
	const unmatched = Map.groupBy(others, ({ text }) => text.trim());
	const { missing = [], shared = [] } = Object.groupBy(lines, ({ text }) =>
		unmatched.get(text.trim())?.pop() ? "shared" : "missing",
	);
	return [missing, shared];
}

/** Two lists of one length, from the first place where they differ to the last. */
function differingPart(before: Line[], after: Line[], key: (line: Line) => string): [Line[], Line[]] {
	const afterKeys = after.map(key);
	const differs = (line: Line, at: number): boolean => key(line) !== afterKeys[at];
	const [first, last] = [before.findIndex(differs), before.findLastIndex(differs)];
	return first < 0 ? [[], []] : [before.slice(first, last + 1), after.slice(first, last + 1)];
}

function formatChange({ removed, added, note }: Change): string {
	const [minus, plus] = [maskedTexts(removed), maskedTexts(added)];
	// A change late in a long line must survive the cut.
	const same = commonLength(minus[0] ?? "", plus[0] ?? "");
	if (same > MAX_LINE_LENGTH * 0.75) {
		for (const lines of [minus, plus]) lines[0] = `…${lines[0]?.slice(same - MAX_LINE_LENGTH / 2)}`;
	}
	const heading = note ? [`(${note})`] : [];
	return [...heading, ...firstLines(minus, "-", BUDGET.removed), ...firstLines(plus, "+", BUDGET.added)].join("\n");
}

function firstLines(lines: string[], sign: string, budget: number): string[] {
	const kept: string[] = [];
	let room = budget;
	for (const line of lines) {
		if (room <= 0) return [...kept, `${sign}(${lines.length - kept.length} more)`];
		const shown = sign + clip(line, MAX_LINE_LENGTH);
		kept.push(shown);
		room -= shown.length;
	}
	return kept;
}

function commonLength(first: string, second: string): number {
	let length = 0;
	while (length < first.length && first[length] === second[length]) length++;
	return length;
}

function isReplacement(value: unknown): value is Replacement {
	const { oldText, newText }: Partial<Replacement> = value ?? {};
	return typeof oldText === "string" && typeof newText === "string";
}
