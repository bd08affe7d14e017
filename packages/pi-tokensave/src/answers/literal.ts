// The text of a search for exact text.

import { count } from "@stagefright5/pi-extension-utils/text";
import type { SkipReason } from "../files/kinds.ts";
import type { SkippedFile, TextMatches } from "../files/project-files.ts";
import { isTestFile, languageOf } from "../languages.ts";
import { type Place, showPath } from "../paths.ts";
import { fit } from "./budget.ts";

const LINE_WIDTH = 140;
/** More than an answer can hold. The lines past it are only counted. */
const MAX_LINES = 2000;
const MAX_FILES_NAMED = 8;
const MAX_HIDDEN_LINES = 20;
const SKIPPED_NOUNS: Record<SkipReason, string> = {
	data: "data file",
	binary: "binary file",
	huge: "huge file",
	dependencies: "node_modules folder",
};

export function formatLiteral(found: TextMatches, literal: string, place: Place): string {
	const groups = [...Map.groupBy(found.matches, ({ file }) => file)].sort(([a], [b]) => lateness(a) - lateness(b));
	const matches = groups.flatMap(([, group]) => group);
	const items = matches.slice(0, MAX_LINES).map(({ file, line, text }, at) => {
		const shown = `${line} ${around(text.trim(), literal.trim())}`;
		if (matches[at - 1]?.file === file) return ` ${shown}`;
		return `${showPath(place, file)}:${matches[at + 1]?.file === file ? "\n " : ""}${shown}`;
	});

	function whenCut(shown: number): string {
		let passed = 0;
		const rest = groups
			.map(([file, group]) => {
				passed += group.length;
				return { file, left: Math.min(group.length, passed - shown) };
			})
			.filter(({ left }) => left > 0);
		const named = rest.slice(0, MAX_FILES_NAMED).map(({ file, left }) => `${showPath(place, file)} (${left})`);
		const others = rest.length > named.length || found.unlisted > 0 ? " and other files" : "";
		const total = matches.length + found.unlisted;
		return `… ${shown} of ${total} lines. Give a path or longer text for the rest, in ${named.join(", ")}${others}.`;
	}

	return fit([
		matches.length + found.hidden.length === 0 ? "No match. Ignored files are not searched." : "",
		{ items, whenCut },
		describeHidden(found.hidden, place),
		describeSkipped(found.skipped, place),
	]);
}

/** The part of a long line that holds the match. */
export function around(text: string, match: string): string {
	const start = Math.max(0, Math.min(text.indexOf(match) - LINE_WIDTH / 4, text.length - LINE_WIDTH));
	const end = start + LINE_WIDTH;
	return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}

/** Source comes first, then tests, then everything else. */
function lateness(file: string): number {
	return languageOf(file) ? Number(isTestFile(file)) : 2;
}

function describeHidden(hidden: TextMatches["hidden"], place: Place): string {
	if (hidden.length === 0) return "";
	const byFile = Map.groupBy(hidden.slice(0, MAX_HIDDEN_LINES), ({ file }) => file);
	const places = [...byFile].map(
		([file, group]) => `${showPath(place, file)}:${group.map(({ line }) => line).join(",")}`,
	);
	const more = hidden.length > MAX_HIDDEN_LINES ? ` and ${count(hidden.length - MAX_HIDDEN_LINES, "more line")}` : "";
	return `In hidden or ignored files, whose text is not shown: ${places.join(" ")}${more}`;
}

/** A few huge files are named, since they may be source. */
export function describeSkipped(skipped: SkippedFile[], place: Place): string {
	const parts = [...Map.groupBy(skipped, ({ reason }) => reason)].map(([reason, files]) => {
		const names =
			reason === "huge" && files.length <= 3 ? ` (${files.map(({ path }) => showPath(place, path)).join(", ")})` : "";
		return count(files.length, SKIPPED_NOUNS[reason]) + names;
	});
	return parts.length > 0 ? `Not searched: ${parts.sort().join(", ")}.` : "";
}
