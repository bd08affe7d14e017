// The text of a ranking: the best files in some detail, and the others in a line each.

import { type Definition, qualifiedName } from "../code/definition.ts";
import type { Passage } from "../code/rank/passages.ts";
import type { RankedFile, Ranking } from "../code/rank/rank.ts";
import { type Place, showPath } from "../paths.ts";
import { clip, fit } from "./budget.ts";
import { inOwner, range } from "./definitions.ts";

/** How many passages each of the first files gets. */
const PASSAGES_BY_RANK = [3, 2, 2];
const MAX_WEAK_FILES = 5;
const LINE_WIDTH = 100;
/** A passage that scores less than this share of its file's best is left out. */
const MIN_SHARE_OF_BEST = 0.6;
const ADVICE = "Try words that the code would use, or grep.";
const PARTLY_READ = {
	all: "",
	source: "The project is very large, so only source code was searched. Give a path to search every file in it.",
	matches: "The project is very large, so only files with a matching symbol were searched. Give a path to search more.",
};

export function formatSearch(ranking: Ranking, place: Place): string {
	const { files, isWeak } = ranking;
	const shown = files.slice(0, isWeak ? MAX_WEAK_FILES : undefined).flatMap((file, at) => {
		const room = isWeak ? undefined : PASSAGES_BY_RANK[at];
		if (room === undefined) return briefly(file, place);
		const best = file.passages[0]?.score ?? 0;
		const passages = file.passages.slice(0, room).filter(({ score }) => score >= MIN_SHARE_OF_BEST * best);
		return [`${showPath(place, file.file)}:`, ...passages.flatMap((passage) => inDetail(passage, file.lines))];
	});
	return fit([doubts(ranking), ...shown, PARTLY_READ[ranking.read]]);
}

/** The note on a ranking that did not read every file, or nothing. */
export function partlyRead({ read }: Ranking): string {
	return PARTLY_READ[read];
}

/** `src/cart.py:10-24 Cart.total` */
function briefly({ file, passages: [best] }: RankedFile, place: Place): string {
	return best ? `${showPath(place, file)}:${label(best)}` : showPath(place, file);
}

/** `10-24 Cart.total`, or the matching line's number outside any definition. */
export function label({ definition, line, endLine, focus }: Passage): string {
	return definition ? `${range(line, endLine)} ${nameOf(definition)}` : `${focus}`;
}

function nameOf(definition: Definition): string {
	return clip(definition.kind === "section" ? definition.name : qualifiedName(definition), LINE_WIDTH);
}

/** The definition, and its best line if that says more. */
function inDetail(passage: Passage, lines: string[]): string[] {
	const { definition, focus } = passage;
	const text = clip((focus === definition?.line ? definition.signature : (lines[focus - 1] ?? "")).trim(), LINE_WIDTH);
	if (!definition) return [` ${focus}: ${text}`];
	if (focus !== definition.line) return [` ${label(passage)}`, `  ${focus}: ${text}`];
	return [` ${range(passage.line, passage.endLine)} ${text}${inOwner(definition)}`];
}

function doubts({ files, isWeak, absentWords }: Ranking): string {
	if (files.length === 0) return `No match. ${ADVICE}`;
	if (!isWeak) return "";
	const absent = absentWords.length > 0 ? ` No file searched has: ${clip(absentWords.join(", "), LINE_WIDTH)}.` : "";
	return `Nothing matches well.${absent} ${ADVICE} Nearest:`;
}
