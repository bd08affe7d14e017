import { type Place, showPath } from "../paths.ts";
import { type Definition, isCode } from "./names.ts";

export const MAX_ANSWER = 8000;
export const GREP_ALLOWED = "The index skips some code (nested, hidden, vendored), so grep is now allowed.";

const MAX_SIGNATURE = 100;
const MAX_ITEMS_A_FILE = 10;

/** The whole answer, within the limit. Sections bound themselves, so this cuts only extreme paths and lines. */
export function answer(...parts: (string | string[])[]): string {
	const lines = parts.flat();
	const text = lines.join("\n");
	if (text.length <= MAX_ANSWER) return text.toWellFormed();
	const kept = text.slice(0, Math.max(text.lastIndexOf("\n", MAX_ANSWER - 200), 0));
	const totals = `${kept.split("\n").length} of ${text.split("\n").length} lines`;
	return `${kept}\n… cut to ${totals}. Narrow it with a path or a more exact name.`.toWellFormed();
}

export function range(start: number, end = start): string {
	return end > start ? `${start}-${end}` : `${start}`;
}

export function clip(text: string, length: number): string {
	return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function location(place: Place, { file, start, end }: Definition): string {
	return `${showPath(place, file)}:${range(start, end)}`;
}

export function inOwner(definition: Definition): string {
	return definition.owners.length > 0 && isCode(definition) ? ` in ${definition.owners.join(".")}` : "";
}

/** One line a definition, under its file. */
export function listDefinitions(place: Place, definitions: Definition[]): string[] {
	return listLines(place, definitions, (definition) => {
		const { name, kind, signature, start, end } = definition;
		if (kind === "file") return `${range(start, end)} file`;
		const shown = clip(signature, MAX_SIGNATURE);
		return `${range(start, end)} ${shown.includes(name) ? shown : `${kind} ${clip(name, MAX_SIGNATURE)}`}${inOwner(definition)}`;
	});
}

/** One line an item, with the path said once for each file. `describe` starts with the line number. */
export function listLines<Item extends { file: string }>(
	place: Place,
	items: Item[],
	describe: (item: Item) => string,
): string[] {
	return [...Map.groupBy(items, (item) => item.file)].flatMap(([file, group]) => {
		const lines = group.map(describe);
		const path = showPath(place, file);
		return lines.length === 1 ? `${path}:${lines[0]}` : [`${path}:`, ...lines.map((line) => ` ${line}`)];
	});
}

/** A heading with the true total, then one line a file for as many as fit in `budget` characters. */
export function section<Item extends { file: string }>(
	place: Place,
	heading: string,
	items: Item[],
	describe: (group: Item[]) => string,
	budget: number,
): string[] {
	const groups = [...Map.groupBy(items, (item) => item.file)];
	const lines: string[] = [];
	let left = budget;
	for (const [file, group] of groups) {
		const more = group.length > MAX_ITEMS_A_FILE ? ` +${group.length - MAX_ITEMS_A_FILE} more` : "";
		const detail = describe(group.slice(0, MAX_ITEMS_A_FILE));
		const line = showPath(place, file) + (detail && `: ${detail}${more}`);
		left -= line.length + 1;
		if (left < 0) break;
		lines.push(line);
	}
	if (lines.length < groups.length)
		lines.push(`… ${lines.length} of ${groups.length} files shown. Narrow with tokensave_search and a path.`);
	return groups.length > 0 ? [`${heading}:`, ...lines] : [];
}

export function fileSection(place: Place, heading: string, files: string[], budget: number): string[] {
	const items = files.map((file) => ({ file }));
	return section(place, heading, items, lineNumbers, budget);
}

/** `10, 31`, or nothing for a file that is listed as a whole. */
export function lineNumbers(group: { file: string; line?: number }[]): string {
	return group.flatMap(({ line }) => line ?? []).join(", ");
}

/** `name 10-20, other 31`, for a section of symbols. */
export function spans(group: { name: string; line: number; end_line?: number }[]): string {
	return group.map(({ name, line, end_line }) => `${clip(name, MAX_SIGNATURE)} ${range(line, end_line)}`).join(", ");
}

/** The first of a definition's lines that fit, and where to read on. */
export function excerpt(
	source: string[],
	start: number,
	end: number,
	limits: { lines: number; characters: number },
): string[] {
	if (source[start - 1]?.includes("\0")) return ["The source is not shown: the file is not UTF-8 text."];
	let left = limits.characters;
	const shown = source
		.slice(start - 1, Math.min(end, start - 1 + limits.lines))
		.map((line) => clip(line, 300))
		.filter((line) => {
			left -= line.length + 1;
			return left >= 0;
		});
	const next = start + shown.length;
	return next <= Math.min(end, source.length) ? [...shown, `… read ${range(next, end)} for the rest`] : shown;
}
