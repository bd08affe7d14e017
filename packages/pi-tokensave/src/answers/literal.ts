// The text of a search for exact text.

import { count, withoutControls } from "@stagefright5/pi-extension-utils/text";
import type { LiteralMatches } from "../code/literal.ts";
import type { SkipReason } from "../files/kinds.ts";
import type { SkippedFile, TextMatches } from "../files/project-files.ts";
import { isCodeFile, isTestFile } from "../languages.ts";
import { type Place, showPath } from "../paths.ts";
import { firstOf, type Part } from "./budget.ts";
import { showLinesByFile } from "./places.ts";

const LINE_WIDTH = 140;
/** More than an answer can hold. The lines past it are only counted. */
const MAX_LINES = 2000;
/** A file with more matches than this follows the others of its kind, which it would push out of a cut answer. */
const CROWDED = 50;
const MAX_FILES_NAMED = 4;
const MAX_SKIPPED_NAMED = 3;
const MAX_HIDDEN_LINES = 20;
/** A regular expression, or a list with commas as `name` takes it. */
const LIKE_A_PATTERN = /[\\[,]|\.[*+]/;
export const NOT_SEARCHED = "Not searched:";
const SKIPPED_NOUNS: Record<SkipReason, string> = {
	data: "data file",
	binary: "binary file",
	huge: "huge file",
	dependencies: "node_modules folder",
	misnamed: "non-UTF-8 path",
};

/** The arguments of the tokensave_search call. */
interface LiteralCall {
	query: string;
	path?: string;
	/** How many lines to pass over. */
	offset?: number;
}

/** If there are matches in code, at most `mostOutsideCode` of the others are listed. */
export function literalParts(
	found: LiteralMatches,
	{ query, path, offset = 0 }: LiteralCall,
	place: Place,
	mostOutsideCode = MAX_LINES,
): Part[] {
	const { words } = found;
	const groups = [...Map.groupBy(found.matches, ({ file }) => file)].sort(
		([a, inA], [b, inB]) => lateness(a) - lateness(b) || Number(inA.length > CROWDED) - Number(inB.length > CROWDED),
	);
	const matches = groups.flatMap(([, group]) => group).slice(offset);
	const inCode = matches.filter(({ file }) => isCodeFile(file)).length;
	const most = Math.min(inCode > 0 ? inCode + mostOutsideCode : MAX_LINES, MAX_LINES);
	const items = matches.slice(0, most).map(({ file, line, text }, at) => {
		const shown = `${line} ${around(text, words.find((word) => text.includes(word))?.trim() ?? "")}`;
		if (matches[at - 1]?.file === file) return ` ${shown}`;
		return `${showPath(place, file)}:${matches[at + 1]?.file === file ? "\n " : ""}${shown}`;
	});

	function whenCut(shown: number): string {
		const rest = [...Map.groupBy(matches.slice(shown), ({ file }) => file)];
		const named = rest.slice(0, MAX_FILES_NAMED).map(([file, lines]) => `${showPath(place, file)} (${lines.length})`);
		const others = rest.length > named.length ? ` and ${count(rest.length - named.length, "other file")}` : "";
		const call = searchCall({ query, path, offset: offset + shown });
		return `… ${matches.length - shown} more, in ${named.join(", ")}${others}: ${call}`;
	}

	if (offset > 0 && matches.length === 0) return [`The list ends before offset ${offset}.`];
	return [
		matches.length > 0 ? heading(words, query) : "",
		firstOf(matches.length, items, whenCut),
		found.unlisted > 0 ? `Another ${count(found.unlisted, "line")} did not fit. Give a path or a longer text.` : "",
		...(offset === 0 ? gaps(found, { query, path }, place) : []),
	];
}

function searchCall({ query, path, offset }: LiteralCall): string {
	return `tokensave_search ${JSON.stringify({ query, literal: true, path, offset })}`;
}

/** Says what was searched for, unless that is the query itself. */
function heading(words: string[], query: string): string {
	if (words.length > 1) return `Lines with any of the ${words.length} texts:`;
	return words[0] === query ? "" : `Lines with ${JSON.stringify(words[0])}:`;
}

/** What was not found, not listed or not searched. */
function gaps(found: LiteralMatches, call: LiteralCall, place: Place): string[] {
	const { words, absent } = found;
	const none =
		absent.length === words.length
			? "No match. Ignored files are not searched."
			: `No line has ${absent.map((word) => JSON.stringify(word)).join(" or ")}.`;
	return [
		absent.length > 0 ? none : "",
		absent.some((word) => LIKE_A_PATTERN.test(word)) ? "A text is exact, not a regex. Only | separates texts." : "",
		describePassedOver(found, call),
		describeHidden(found.hidden, place),
		describeSkipped(found.skipped, place),
	];
}

function describePassedOver({ passedOver }: LiteralMatches, { query, path }: LiteralCall): string {
	if (!passedOver) return "";
	// With the other kind of bar, the text is no longer found whole.
	const call = searchCall({ query: passedOver.parts.join(query.includes("\\|") ? "|" : "\\|"), path });
	return `It was found whole, bars included. For the ${count(passedOver.lines, "line")} with only a part: ${call}`;
}

/** A line without its indentation and control characters. Of a long one, the part that holds the match. */
export function around(line: string, match: string, width = LINE_WIDTH): string {
	const text = withoutControls(line.trim());
	const start = Math.max(0, Math.min(text.indexOf(match) - width / 4, text.length - width));
	const end = start + width;
	return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}

/** Source comes first, then tests, then everything else. */
function lateness(file: string): number {
	return isCodeFile(file) ? Number(isTestFile(file)) : 2;
}

export function describeHidden(hidden: TextMatches["hidden"], place: Place): string {
	if (hidden.length === 0) return "";
	const places = showLinesByFile(place, hidden.slice(0, MAX_HIDDEN_LINES));
	const more = hidden.length > MAX_HIDDEN_LINES ? ` and ${count(hidden.length - MAX_HIDDEN_LINES, "more line")}` : "";
	return `In hidden or ignored files, whose text is not shown: ${places.join(" ")}${more}`;
}

/** A few huge files are named, since they may be source. So are a few data files, or the model would search them. */
export function describeSkipped(skipped: SkippedFile[], place: Place): string {
	const parts = [...Map.groupBy(skipped, ({ reason }) => reason)].map(([reason, files]) => {
		const counted = count(files.length, SKIPPED_NOUNS[reason]);
		if (files.length > MAX_SKIPPED_NAMED) return counted;
		const names = files.map(({ path }) => showPath(place, path)).join(", ");
		if (reason === "data") return names;
		return reason === "huge" ? `${counted} (${names})` : counted;
	});
	return parts.length > 0 ? `${NOT_SEARCHED} ${parts.sort().join(", ")}.` : "";
}
