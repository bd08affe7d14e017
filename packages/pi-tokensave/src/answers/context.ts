// The text of a task's context: the ranking with the source of its best passages, and then their calls.

import { type Links, type TaskContext, worthReading } from "../code/context.ts";
import { qualifiedName } from "../code/definition.ts";
import type { Passage } from "../code/rank/passages.ts";
import { isTestFile } from "../languages.ts";
import { type Place, showPath } from "../paths.ts";
import { clip, fit } from "./budget.ts";
import { range } from "./definitions.ts";
import { formatSearch, label, partlyRead } from "./search.ts";

/** The characters of source that the first, second and third passage may take. */
const ROOM_BY_RANK = [900, 500, 350];
/** How many of a file's best passages are named, so that the next call can ask for all of them. Later files name one. */
const NAMED_BY_RANK = [5, 4, 3, 2];
const LINE_WIDTH = 160;
const LINES_AROUND = 4;
const MAX_LINKS = 4;

export function formatContext({ ranking, entries, links, lacksCalls }: TaskContext, place: Place): string {
	if (entries.length === 0) return formatSearch(ranking, place);
	const rooms = new Map(entries.map((passage, at) => [passage, ROOM_BY_RANK[at] ?? 0]));
	const withSource = ranking.files.flatMap(({ file, lines, passages }) =>
		passages
			.filter((passage) => rooms.has(passage))
			.flatMap((passage) => [
				`${showPath(place, file)}:${label(passage)}`,
				...source(passage, lines, rooms.get(passage) ?? 0),
			]),
	);
	const others = ranking.files.flatMap(({ file, passages }, at) => {
		const further = worthReading(passages)
			.slice(0, NAMED_BY_RANK[at] ?? 1)
			.filter((passage) => !rooms.has(passage));
		return further.length > 0 ? `${showPath(place, file)}:${further.map(label).join(", ")}` : [];
	});
	return fit([
		...withSource,
		others.length > 0 ? "Also:" : "",
		...others,
		...links.flatMap((one) => describeLinks(one, place)),
		lacksCalls ? "Some calls may be missing until the index is synced." : "",
		partlyRead(ranking),
	]);
}

/** All of a passage if it fits. Otherwise its first line, and the lines around the one that matches best. */
function source({ definition, line, endLine, focus }: Passage, lines: string[], room: number): string[] {
	const top = definition ? Math.min(line, focus) : Math.max(1, focus - LINES_AROUND);
	const bottom = definition ? endLine : Math.min(lines.length, focus + LINES_AROUND);
	const indent = Math.max(0, lines[(definition ? line : focus) - 1]?.search(/\S/) ?? 0);
	const textOf = (at: number): string => {
		const text = lines[at - 1] ?? "";
		return clip(text.slice(Math.min(indent, text.search(/\S|$/))), LINE_WIDTH);
	};
	const between = (first: number, last: number): string[] =>
		Array.from({ length: last - first + 1 }, (_, offset) => textOf(first + offset));
	const leftOut = (first: number, last: number): string[] => (first <= last ? [`… ${range(first, last)}`] : []);

	// A match in the comment above is shown alone, so that the room goes to the code.
	const comment = top < line && definition ? [textOf(top), ...leftOut(top + 1, line - 1)] : [];
	const start = definition ? line : top;
	let first = Math.max(focus, start);
	let last = first;
	let left = room - textOf(first).length;
	while (left > 0 && (first > start || last < bottom)) {
		const goesUp = first > start && (last === bottom || focus - first <= last - focus);
		left -= textOf(goesUp ? --first : ++last).length + 1;
	}
	const heading = first > start ? [textOf(start), ...leftOut(start + 1, first - 1)] : [];
	const rest = last + 1 === bottom ? [textOf(bottom)] : leftOut(last + 1, bottom);
	return [...comment, ...heading, ...between(first, last), ...rest];
}

function describeLinks({ definition, callees, callers }: Links, place: Place): string[] {
	const list = (verb: string, items: { file: string; text: string }[], room: number): string[] => {
		const byFile = Map.groupBy(items.slice(0, room), ({ file }) => file);
		const groups = [...byFile].map(([file, group]) => {
			const texts = group.map(({ text }) => clip(text, LINE_WIDTH)).join(", ");
			return file === definition.file ? texts : `${texts} in ${showPath(place, file)}`;
		});
		const more = items.length > room ? `; ${items.length - room} more` : "";
		return items.length > 0 ? [`${qualifiedName(definition)} ${verb} ${groups.join("; ")}${more}`] : [];
	};
	const called = callees.map(({ file, name, line, endLine }) => ({
		file,
		text: `${name} ${range(line, endLine)}`,
	}));
	// One test is enough to show where the tests are.
	const outsideTests = callers.filter(({ file }) => !isTestFile(file)).length;
	const calling = callers.map(({ file, caller, line }) => ({ file, text: `${caller} ${line}` }));
	return [...list("calls", called, MAX_LINKS), ...list("is called by", calling, Math.min(MAX_LINKS, outsideTests + 1))];
}
