// Lists the uses of a name by file, with their text.

import { count, withoutControls } from "@stagefright5/pi-extension-utils/text";
import { sortMentions } from "../code/uses/mentions.ts";
import type { Use, Uses } from "../code/uses.ts";
import { type Place, showPath } from "../paths.ts";
import { clip, MAX_ANSWER, type Part, type Section } from "./budget.ts";
import { around, describeSkipped } from "./literal.ts";
import { lineNumbers, showLinesByFile } from "./places.ts";

/** The arguments of the tokensave_impact call that lists a name's uses. */
export interface ImpactCall {
	name: string;
	file?: string;
	/** How many rows to pass over. The counted lines come after the listed ones. */
	offset?: number;
}

/** A line of a list. It is printed under its group's title and its file's path, unless the row before has the same. */
interface Row {
	title: string;
	file: string;
	/** The file's imports and links, which share the line of its path. */
	beside?: string;
	use?: Use;
	/** The later lines of the file that read the same. */
	repeats?: Use[];
}

const MAX_TEXT = 200;
/** Past this many certain uses, an answer may be cut. */
const LONG_LIST = 60;
/** The rows that do not fit are still given by number, if they are this few and take this much of the budget. */
const MAX_BARE_PLACES = 600;
const MAX_BARE_SHARE = 0.7;
/** More comments and docs than this are only counted, even if they write the name as code. */
const MAX_MENTIONS = 12;
/** This many namesakes cost hardly more to list than to count, and the model would ask for them. */
const FEW_NAMESAKES = 5;
/** In a list of more uses than this, the lines of a file that read the same share a row. */
const MAX_UNMERGED = 20;
const MAX_LINES_IN_ROW = 50;
const MAX_NAMESAKE_OWNERS = 2;
/** Calls are shown whole only in a list that then takes at most this much of its budget. */
const WHOLE_CALLS_SHARE = 0.6;
export const IMPLICIT = "It can also be called implicitly, and such calls are not listed.";

export function impactCall({ name, file, offset }: ImpactCall): string {
	return `tokensave_impact ${JSON.stringify({ name, file, offset })}`;
}

/**
 * Every certain and possible use from `call.offset` on, and a count of the other lines that hold the name.
 * `share` is the part of an answer's budget that this list can count on. With less than all, other names were asked too.
 */
export function usesParts(place: Place, uses: Uses, call: ImpactCall, share = MAX_ANSWER): Part[] {
	const { name, offset = 0 } = call;
	// A rename leaves the lines with another name as they are, so in a long list they come later.
	const isLong = uses.certain.length > LONG_LIST;
	const { own = [], aliased = [] } = Object.groupBy(uses.certain, (use) => (isLong && use.isAlias ? "aliased" : "own"));
	const { likely, unrelated } = sortMentions(uses);
	const listsMentions = likely.length <= MAX_MENTIONS;
	const mentions = listsMentions ? unrelated : uses.mentions;
	const listsNamesakes = uses.namesakes.length <= FEW_NAMESAKES;
	const namesakes = listsNamesakes ? [] : uses.namesakes;
	const listed = [
		...rowsOf(`Uses of ${name}:`, own),
		...rowsOf(`Uses of ${name} under another name:`, aliased),
		...rowsOf(`Possible uses of ${name}:`, uses.possible),
		...rowsOf("Possible uses in comments, docs or strings:", listsMentions ? likely : []),
		...rowsOf(`Namesakes of ${name}:`, listsNamesakes ? uses.namesakes : []),
	];
	const counted = [...rowsOf(`Namesakes of ${name}:`, namesakes), ...rowsOf(`Mentions of ${name}:`, mentions)];
	// An offset of 0 is the usual answer, even if that lists nothing.
	const firstCounted = Math.max(listed.length, 1);
	const isListing = offset < firstCounted;
	const rows = isListing ? listed.slice(offset) : counted.slice(offset - firstCounted);
	if (rows.length === 0 && offset > 0) return [`The list for ${name} ends before offset ${offset}.`];

	const section: Section = {
		items: formatRows(place, rows, share),
		whenCut(shown) {
			const rest = `… ${rows.length - shown} more: ${impactCall({ ...call, offset: offset + shown })}`;
			const places = rows.length - shown <= MAX_BARE_PLACES ? barePlaces(place, rows.slice(shown)) : "";
			return places !== "" && places.length <= share * MAX_BARE_SHARE ? `${places}\n${rest} gives their text.` : rest;
		},
	};
	const others = [
		namesakes.length > 0 && describeNamesakes(namesakes),
		mentions.length > 0 &&
			(listsMentions
				? `${count(mentions.length, "line")} of prose`
				: count(mentions.length, "comment or doc", "comments or docs")),
	].filter(Boolean);
	const title = listsMentions ? "Ruled out as unrelated" : "Not listed";
	const listOthers = share < MAX_ANSWER ? impactCall({ ...call, offset: firstCounted }) : `Offset ${firstCounted}`;
	return [
		uses.certain.length + uses.possible.length === 0 && offset === 0 ? `No use of ${name} found.` : "",
		section,
		isListing && others.length > 0 ? `${title}: ${others.join(", ")}. ${listOthers} lists them.` : "",
		...(offset === 0 ? gaps(place, uses) : []),
	];
}

/** Naming whose they are shows that they were told apart, which saves the model a call to check them. */
function describeNamesakes(namesakes: Use[]): string {
	const defined = namesakes.filter(({ role, within }) => role === "definition" && within !== undefined);
	const names = [...new Set(defined.map(({ within, word }) => `${within}.${word}`))];
	const examples = names.length > 0 ? ` (such as ${names.slice(0, MAX_NAMESAKE_OWNERS).join(", ")})` : "";
	return count(namesakes.length, "namesake") + examples;
}

/** Rows without their text, so that a long answer still says where every use is. */
function barePlaces(place: Place, rows: Row[]): string {
	const groups = [...Map.groupBy(rows, ({ title }) => title)].flatMap(([title, titled]) => [
		title.replace(/:$/, ", by line only:"),
		...[...Map.groupBy(titled, ({ file }) => file)].map(([file, inFile]) => {
			const code = inFile.flatMap(({ use, repeats = [] }) => (use ? [use, ...repeats] : []));
			const parts = [code.length > 0 && `line ${lineNumbers(code)}`, inFile[0]?.beside];
			return `${showPath(place, file)} ${parts.filter(Boolean).join("; ")}`;
		}),
	]);
	return groups.join("\n");
}

/** One entry for each use, under its file's path. A line is cut past `width`. */
export function listUses(place: Place, uses: Use[], width = MAX_TEXT): string[] {
	const rows = uses.map((use) => ({ title: "", file: use.file, use }));
	return formatRows(place, rows, MAX_ANSWER, width);
}

/** Each use's first line matters more than the rest of any call, so calls are whole only where there is room. */
function formatRows(place: Place, rows: Row[], room: number, width = MAX_TEXT): string[] {
	const firstLines = rows.map((row, at) => formatRow(place, row, rows[at - 1] ?? { title: "", file: "" }, width));
	const whole = firstLines.map((first, at) => [first, ...continuationLines(rows[at]?.use)].join("\n"));
	return whole.join("\n").length <= room * WHOLE_CALLS_SHARE ? whole : firstLines;
}

/** They keep their indentation, so that an edit can be made from them. */
function continuationLines(use: Use | undefined): string[] {
	const { lines = [], isWhole = true } = use?.continuation ?? {};
	return [...lines.map((line) => clip(withoutControls(line), MAX_TEXT)), ...(isWhole ? [] : ["…"])];
}

function rowsOf(title: string, uses: Use[]): Row[] {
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
		return rows.map((row, at) => (at === 0 ? { ...row, beside: beside.join("; ") } : row));
	});
}

function formatRow(
	place: Place,
	{ title, file, beside, use, repeats = [] }: Row,
	previous: Row,
	width: number,
): string {
	const isNewFile = title !== previous.title || file !== previous.file;
	const lines = title === previous.title ? [] : [title];
	if (isNewFile) lines.push(showPath(place, file) + (beside ? ` ${beside}` : ""));
	if (use && repeats.length > 0) lines.push(`${lineNumbers([use, ...repeats])} ${excerpt(use, width)}`);
	else if (use) {
		// A run of lines in one definition names it once, and is indented under it.
		const isSame =
			!isNewFile && !previous.repeats?.length && use.within !== undefined && use.within === previous.use?.within;
		const isSaid = isSame || use.within === undefined || (use.role === "definition" && use.text.includes(use.within));
		lines.push(`${isSame ? " " : ""}${use.line}${isSaid ? "" : ` ${use.within}:`} ${excerpt(use, width)}`);
	}
	return lines.join("\n");
}

/** The line without its indentation. Of a long one, the part around the name. */
function excerpt({ text, word }: Use, width: number): string {
	return around(withoutControls(text.trim()), word, width);
}

/** What the search could not show or did not read. */
function gaps(place: Place, { hidden, unlisted, skipped, isImplicit }: Uses): Part[] {
	const files = showLinesByFile(place, hidden);
	return [
		{
			heading: "In hidden files, whose text is not shown:",
			items: files,
			whenCut: (shown) => `… and ${count(files.length - shown, "more file")}. Use rg -nw --hidden for them.`,
			isExtra: true,
		},
		unlisted > 0
			? `The name is too common, so ${count(unlisted, "line")} with it went unchecked. Use rg -nw for them.`
			: "",
		isImplicit ? IMPLICIT : "",
		describeSkipped(skipped, place),
	];
}

/** A row is never cut, so it must stay short. */
function inBatches(uses: Use[]): Use[][] {
	return [...Map.groupBy(uses, (_, at) => Math.floor(at / MAX_LINES_IN_ROW)).values()];
}
