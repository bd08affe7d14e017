// Writes uses as rows under their files' paths, with their text.

import { withoutControls } from "@stagefright5/pi-extension-utils/text";
import { stemOf } from "../code/imports/style.ts";
import { looseKey } from "../code/names.ts";
import type { Use } from "../code/uses.ts";
import { type Place, showPath } from "../paths.ts";
import { clip, MAX_ANSWER } from "./budget.ts";
import { range } from "./definitions.ts";
import { around } from "./literal.ts";
import { lineNumbers } from "./places.ts";

/** A line that starts a definition may be given with the line that ends it. */
type Listed = Use & { endLine?: number };

/** A line of a list. It is printed under its group's title and its file's path, unless the row before has the same. */
interface Row {
	title: string;
	file: string;
	/** The file's imports and links, which share the line of its path. */
	beside?: { text: string; count: number };
	use?: Listed;
	/** The later lines of the file that read the same. */
	repeats?: Use[];
}

const MAX_TEXT = 200;
/** In a list of more uses than this, the lines of a file that read the same share a row. */
const MAX_UNMERGED = 20;
const MAX_LINES_IN_ROW = 50;
/** Calls are shown whole only in a list that then takes at most this much of its budget. */
const WHOLE_CALLS_SHARE = 0.6;

/** One entry for each use, under its file's path. A line is cut past `width`. */
export function listUses(place: Place, uses: Listed[], width = MAX_TEXT): string[] {
	const rows = uses.map((use) => ({ title: "", file: use.file, use }));
	return formatRows(place, rows, MAX_ANSWER, width);
}

export function rowsOf(title: string, uses: Use[]): Row[] {
	return [...Map.groupBy(uses, ({ file }) => file)].flatMap(([file, inFile]) => {
		const { import: imports = [], link: links = [] } = Object.groupBy(inFile, ({ role }) => role ?? "code");
		const beside = [
			imports.length > 0 && `import ${lineNumbers(imports)}`,
			links.length > 0 && `doc link ${lineNumbers(links)}`,
		].filter(Boolean);
		const code = inFile.filter(({ role }) => role !== "import" && role !== "link");
		const isAlone = (use: Use): boolean => uses.length <= MAX_UNMERGED || use.continuation !== undefined;
		const alike = [...Map.groupBy(code, (use) => (isAlone(use) ? use : use.text.trim())).values()].flatMap(inBatches);
		const rows: Row[] =
			alike.length > 0 ? alike.map(([use, ...repeats]) => ({ title, file, use, repeats })) : [{ title, file }];
		return rows.map((row, at) =>
			at === 0 ? { ...row, beside: { text: beside.join("; "), count: imports.length + links.length } } : row,
		);
	});
}

/** How many lines of code the rows stand for. */
export function usesIn(rows: Row[]): number {
	return rows.reduce(
		(sum, { use, repeats = [], beside }) => sum + (use ? 1 : 0) + repeats.length + (beside?.count ?? 0),
		0,
	);
}

/** Rows without their text, so that a long answer still says where every use is. */
export function barePlaces(place: Place, rows: Row[]): string {
	const groups = [...Map.groupBy(rows, ({ title }) => title)].flatMap(([title, titled]) => [
		title.replace(/:$/, ", by line only:"),
		...[...Map.groupBy(titled, ({ file }) => file)].map(([file, inFile]) => {
			const code = inFile.flatMap(({ use, repeats = [] }) => (use ? [use, ...repeats] : []));
			const parts = [code.length > 0 && `line ${lineNumbers(code)}`, inFile[0]?.beside?.text];
			return `${showPath(place, file)} ${parts.filter(Boolean).join("; ")}`;
		}),
	]);
	return groups.join("\n");
}

/** Each use's first line matters more than the rest of any call, so calls are whole only where there is room. */
export function formatRows(place: Place, rows: Row[], room: number, width = MAX_TEXT): string[] {
	const firstLines = rows.map((row, at) => formatRow(place, row, rows[at - 1] ?? { title: "", file: "" }, width));
	const whole = firstLines.map((first, at) => [first, ...continuationLines(rows[at]?.use)].join("\n"));
	return whole.join("\n").length <= room * WHOLE_CALLS_SHARE ? whole : firstLines;
}

/** They keep their indentation, so that an edit can be made from them. */
function continuationLines(use: Use | undefined): string[] {
	const { lines = [], isWhole = true } = use?.continuation ?? {};
	// Part of a header neither gives the parameters nor allows an edit.
	if (use?.role === "definition" && !isWhole) return [];
	return [...lines.map((line) => clip(withoutControls(line), MAX_TEXT)), ...(isWhole ? [] : ["…"])];
}

function formatRow(
	place: Place,
	{ title, file, beside, use, repeats = [] }: Row,
	previous: Row,
	width: number,
): string {
	const isNewFile = title !== previous.title || file !== previous.file;
	const lines = title === previous.title ? [] : [title];
	if (isNewFile) lines.push(showPath(place, file) + (beside?.text ? ` ${beside.text}` : ""));
	if (use && repeats.length > 0) lines.push(`${lineNumbers([use, ...repeats])} ${excerpt(use, width)}`);
	else if (use) {
		// A run of lines in one definition names it once, and is indented under it.
		const isSame =
			!isNewFile && !previous.repeats?.length && use.within !== undefined && use.within === previous.use?.within;
		const isSaid = isSame || use.within === undefined || showsOwner(use);
		lines.push(
			`${isSame ? " " : ""}${range(use.line, use.endLine)}${isSaid ? "" : ` ${use.within}:`} ${excerpt(use, width)}`,
		);
	}
	return lines.join("\n");
}

/** Whether a definition's own line, or its file's name, says whose it is. */
function showsOwner({ role, text, file, within = "" }: Use): boolean {
	return role === "definition" && (text.includes(within) || looseKey(stemOf(file)) === looseKey(within));
}

function excerpt({ text, word }: Use, width: number): string {
	return around(text, word, width);
}

/** A row is never cut, so it must stay short. */
function inBatches(uses: Use[]): Use[][] {
	return [...Map.groupBy(uses, (_, at) => Math.floor(at / MAX_LINES_IN_ROW)).values()];
}
