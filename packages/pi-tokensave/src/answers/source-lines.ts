// Source is shown as the file's own text under its line range, so that an edit can be made from it.

import type { Comment } from "../code/documentation.ts";
import { type Place, showPath } from "../paths.ts";
import type { Section } from "./budget.ts";
import { range } from "./definitions.ts";

/** The line that stands for a fold costs about as much as two lines of prose. */
const MIN_FOLDED = 3;
/** A line that only opens or closes a comment. */
const ONLY_MARKS = /^\W*$/;
const ENDS_BLOCK = /(?:\*\/|"""|''')/;

/** Of the documentation among `comments`, only the first line of text is shown. One line names those left out. */
export function sourceLines(
	place: Place,
	file: string,
	source: string[],
	from: number,
	to: number,
	comments: Comment[] = [],
): Section {
	const path = showPath(place, file);
	const foldEnds = new Map(comments.flatMap((comment) => foldOf(comment, source, from, to)));
	const starts: number[] = [];
	for (let line = from; line <= to; line = (foldEnds.get(line) ?? line) + 1) starts.push(line);
	return {
		heading: `${path}:${range(from, to)}`,
		items: starts.map((line) =>
			foldEnds.has(line) ? `… docs ${range(line, foldEnds.get(line))}` : (source[line - 1] ?? ""),
		),
		whenCut(shown) {
			const offset = starts[shown] ?? to;
			return `… For the rest: read ${JSON.stringify({ path, offset, limit: to - offset + 1 })}`;
		},
	};
}

/** The first and last line to leave out, if that is worth it. The line that closes a block stays, as code may follow on it. */
function foldOf(
	{ first, last, isDocumentation }: Comment,
	source: string[],
	from: number,
	to: number,
): [number, number][] {
	const start = Math.max(first + (ONLY_MARKS.test(source[first - 1] ?? "") ? 2 : 1), from);
	const end = Math.min(ENDS_BLOCK.test(source[last - 1] ?? "") ? last - 1 : last, to);
	return isDocumentation && end - start + 1 >= MIN_FOLDED ? [[start, end]] : [];
}
