import { attempt } from "../attempt.ts";
import { clip, maskOpening } from "../text/line.ts";

export interface Replacement {
	oldText: string;
	newText: string;
}

const MAX_LINE_LENGTH = 140;
const MAX_EDITS = 8;
/** In characters for one replacement. The new text says more about the intent than the old. */
const BUDGET = { removed: 140, added: 280 };

/** An edit call's replacements, in each form that Pi accepts: a list, one object, JSON of either, or the older pair. */
export function replacementsOf(args: Record<string, unknown>): Replacement[] {
	const { edits } = args;
	return [typeof edits === "string" ? attempt((): unknown => JSON.parse(edits)) : edits, args]
		.flat()
		.filter(isReplacement)
		.map(({ oldText, newText }) => ({ oldText, newText }));
}

/** The first lines that each replacement removes and adds, masked, without the lines that it only repeats. */
export function changedLines(replacements: Replacement[]): string {
	const changes = replacements.slice(0, MAX_EDITS).map(({ oldText, newText }) => {
		const [before, after] = fromFirstDifference(maskOpening(oldText), maskOpening(newText));
		const lines = [
			...firstLines(missingFrom(after, before), "-", BUDGET.removed),
			...firstLines(missingFrom(before, after), "+", BUDGET.added),
		];
		return lines.join("\n") || "(changes only spacing, order or masked values)";
	});
	const rest = replacements.length - changes.length;
	return [...changes, ...(rest > 0 ? [`(${rest} more edits)`] : [])].join("\n\n");
}

/** Both texts as lines, from just before they first differ, so that a change late in a long line survives the cut. */
function fromFirstDifference(before: string, after: string): [string[], string[]] {
	let same = 0;
	while (same < before.length && before[same] === after[same]) same++;
	const lineStart = same === 0 ? 0 : before.lastIndexOf("\n", same - 1) + 1;
	const start = same - lineStart > MAX_LINE_LENGTH * 0.75 ? same - MAX_LINE_LENGTH / 2 : lineStart;
	const linesOf = (text: string): string[] =>
		text
			.slice(start)
			.split("\n")
			.map((line) => line.trim())
			.filter(Boolean);
	return [linesOf(before), linesOf(after)];
}

function missingFrom(others: string[], lines: string[]): string[] {
	const counts = new Map<string, number>();
	for (const line of others) counts.set(line, (counts.get(line) ?? 0) + 1);
	return lines.filter((line) => {
		const left = counts.get(line) ?? 0;
		counts.set(line, left - 1);
		return left <= 0;
	});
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

function isReplacement(value: unknown): value is Replacement {
	const { oldText, newText }: Partial<Replacement> = value ?? {};
	return typeof oldText === "string" && typeof newText === "string";
}
