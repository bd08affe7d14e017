// The source of names and lines, with what is linked to it.

import { contains, isCallable, placeOf } from "../code/definition.ts";
import type { Comment } from "../code/documentation.ts";
import { withoutLocals } from "../code/outline.ts";
import type { Relative } from "../code/relatives.ts";
import type { Body, Excerpt, FoundSymbol, SymbolReport } from "../code/symbol.ts";
import { type Place, showPath } from "../paths.ts";
import { clip, MAX_ANSWER, type Part, type Section } from "./budget.ts";
import { definitionList, inOwner, listDefinitions, missingParts, range } from "./definitions.ts";
import { outlineLines } from "./outline.ts";
import { otherUsers, shortUses } from "./short-uses.ts";
import { sourceLines } from "./source-lines.ts";

/** A type or module with more text than this is shown as an outline. */
const MAX_WHOLE_TYPE = { alone: 3000, amongMany: MAX_ANSWER };
/** Kept for the notes under each name. */
const ROOM_FOR_NOTES = 200;
/** A model that asks for this many names has found its way, and wants their code rather than their docs and links. */
export const MANY_NAMES = 3;
/** A change to a function is often a change to the comment above it, so a short one is shown with it. */
const MAX_LINES_ABOVE = { alone: 12, amongMany: 3 };
/** A range of more lines than this is asked for to see how the code fits together. */
const WIDE_RANGE = 80;
const MAX_CALLEES = 300;
const MAX_SUBTYPES = 700;
const MAX_METHODS = 2500;
const MAX_OTHERS = 3;
const MAX_PROTOTYPES = 12;
const LINES_AROUND = 15;

/** `path` is the model's own, for the call that lists every use. `room` is these names' share of the answer. */
export function symbolParts(place: Place, reports: SymbolReport[], path: string | undefined, room: number): Part[] {
	const isAmongMany = reports.length >= MANY_NAMES;
	const bodies = withoutRepeats(
		reports.flatMap((report) => ("bodies" in report ? report.bodies : [])),
		isAmongMany,
	);
	// A name whose uses are listed apart is about to be changed, and its documentation with it.
	const changing = new Set(reports.flatMap((report) => ("bodies" in report && !report.uses ? report.bodies : [])));
	const sectionOf = (body: Body): Section =>
		isOutlined(body, isAmongMany)
			? outlineSection(place, body)
			: bodySection(place, body, isAmongMany && !changing.has(body));
	const parts = bodyParts(bodies, sectionOf, room - ROOM_FOR_NOTES * (reports.length + bodies.length));
	const read = bodies.filter((body) => !isOutlined(body, isAmongMany)).map(({ definition }) => definition);
	const lacksCalls = !isAmongMany && reports.some((report) => "callees" in report && !report.callees.isWhole);
	const reported = reports.flatMap((report): Part[] => {
		if ("bodies" in report) {
			const { name, uses } = report;
			const users = uses && (isAmongMany ? otherUsers(uses, read) : shortUses(place, uses, { name, file: path }));
			const links = [users ?? "", isAmongMany ? "" : relatives(place, "Calls", report.callees.callees, MAX_CALLEES)];
			return [...report.bodies.flatMap((body) => parts.get(body) ?? []), ...notes(place, report, links)];
		}
		if (!("definitions" in report)) return missingParts(place, report);
		const heading = `${report.name} has many definitions. For a body, ask for Class.name or give a path:`;
		return [{ ...definitionList(place, report.name, report.definitions), heading }];
	});
	return [...reported, lacksCalls ? "Some calls may be missing until the index is synced." : ""];
}

/** A method that is asked for beside its class, or under two names, is shown once. */
function withoutRepeats(bodies: Body[], isAmongMany: boolean): Body[] {
	const whole = bodies.filter((body) => !isOutlined(body, isAmongMany));
	return bodies.filter(
		({ definition }, at) =>
			bodies.findIndex((other) => placeOf(other.definition) === placeOf(definition)) === at &&
			!whole.some((other) => contains(other.definition, definition)),
	);
}

/** The lines that were asked for, or the definition around one line. `room` is this excerpt's share of the answer. */
export function excerptParts(place: Place, excerpt: Excerpt, room: number): Part[] {
	const { file, source, comments, line, endLine, enclosing } = excerpt;
	const lastLine = source.length - Number(source.at(-1) === "");
	if (line < 1 || line > lastLine)
		return [`${showPath(place, file)} has no line ${line}. It ends at line ${lastLine}.`];
	if (endLine !== undefined) {
		const last = Math.min(endLine, lastLine);
		// A comment that fills most of a range is what the range was asked for.
		const isMinor = (comment: Comment): boolean =>
			Math.min(comment.last, last) - Math.max(comment.first, line) < (last - line) / 2;
		return [sourceLines(place, file, source, line, last, last - line >= WIDE_RANGE ? comments.filter(isMinor) : [])];
	}

	const marked = `Line ${line} is: ${clip(source[line - 1]?.trim() ?? "", 200)}`;
	const whole = enclosing && !isOutlined(enclosing, false) ? bodySection(place, enclosing, false) : undefined;
	if (whole && lengthOf(whole) + marked.length < room) return [whole, marked];
	const { definition } = enclosing ?? {};
	const from = Math.max(line - LINES_AROUND, definition?.firstLine ?? 1);
	const to = Math.min(line + LINES_AROUND, definition?.endLine ?? lastLine);
	const inside = definition ? `Inside ${listDefinitions(place, [definition])}` : `Line ${line} is in no definition.`;
	return [inside, sourceLines(place, file, source, from, to), marked];
}

/** Whole bodies are worth more than parts of all, so each that fits in turn is safe from being cut. */
function bodyParts(bodies: Body[], sectionOf: (body: Body) => Section, room: number): Map<Body, Part> {
	let left = room;
	return new Map(
		bodies.map((body): [Body, Part] => {
			const section = sectionOf(body);
			if (lengthOf(section) > left) return [body, section];
			left -= lengthOf(section);
			return [body, [section.heading, ...section.items].join("\n")];
		}),
	);
}

function isOutlined({ definition, source, members }: Body, isAmongMany: boolean): boolean {
	const length = source.slice(definition.firstLine - 1, definition.endLine).join("\n").length;
	return (
		!isCallable(definition) && length > MAX_WHOLE_TYPE[isAmongMany ? "amongMany" : "alone"] && members.some(isCallable)
	);
}

function bodySection(place: Place, { definition, source, comments }: Body, isAmongMany: boolean): Section {
	const { file, firstLine, endLine } = definition;
	const above = comments.find(({ last, isDocstring }) => last === firstLine - 1 && !isDocstring)?.first ?? firstLine;
	const from = firstLine - above <= MAX_LINES_ABOVE[isAmongMany ? "amongMany" : "alone"] ? above : firstLine;
	const section = sourceLines(place, file, source, from, endLine, isAmongMany ? comments : []);
	return { ...section, heading: section.heading + inOwner(definition) };
}

function outlineSection(place: Place, { definition, source, members }: Body): Section {
	const text = source.slice(definition.firstLine - 1, definition.endLine);
	return {
		heading: `${listDefinitions(place, [definition])} (outline; ask for ${definition.name}.name to get a body)`,
		items: outlineLines(withoutLocals(members), text, definition.name),
		whenCut: () => `… Ask for ${definition.name} alone to see the rest.`,
	};
}

function lengthOf({ heading = "", items }: Section): number {
	return items.reduce((sum, item) => sum + item.length + 1, heading.length + 1);
}

/** `links` say what uses it and what it calls. */
function notes(
	place: Place,
	{ name, bodies, prototypes, others, subtypes, methods }: FoundSymbol,
	links: Part[],
): Part[] {
	const isClass = bodies[0]?.definition.kind === "class";
	const declared = listDefinitions(place, prototypes.slice(0, MAX_PROTOTYPES));
	const alone = (): string => `… Ask for ${name} alone to see these.`;
	return [
		{ heading: "Declared:", items: declared, whenCut: alone, isExtra: true },
		relatives(place, "Methods in this file", methods, MAX_METHODS),
		relatives(place, `${isClass ? "Subclasses" : "Implementations"} (${subtypes.length})`, subtypes, MAX_SUBTYPES),
		...links,
		{ ...definitionList(place, name, others, MAX_OTHERS), heading: "Same name:", isExtra: true },
	];
}

/** `path: name 10-20, other 31-35`, one line for each file, in about `most` characters. */
function relatives(place: Place, title: string, all: Relative[], most: number): Section {
	let left = most;
	const shown = all.filter(({ name, file }, at) => {
		left -= name.length + 10 + (all[at - 1]?.file === file ? 0 : file.length);
		return left >= 0;
	});
	const items = [...Map.groupBy(shown, ({ file }) => file)].map(([file, group]) => {
		const spans = group.map(({ name, line, endLine }) => `${name} ${range(line, endLine)}`);
		return `${showPath(place, file)}: ${spans.join(", ")}`;
	});
	if (shown.length < all.length) items.push(`… and ${all.length - shown.length} more`);
	return { heading: `${title}:`, items, whenCut: () => "… and more", isExtra: true };
}
