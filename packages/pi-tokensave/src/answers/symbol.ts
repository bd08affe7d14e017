// A body is the file's own text under its line range, so that an edit can be made from it.

import { isCallable } from "../code/definition.ts";
import { withoutLocals } from "../code/outline.ts";
import type { Relative } from "../code/relatives.ts";
import type { Body, Excerpt, FoundSymbol, SymbolReport } from "../code/symbol.ts";
import { type Place, showPath } from "../paths.ts";
import { clip, fit, type Part, type Section, sourceBudget } from "./budget.ts";
import { definitionList, inOwner, listDefinitions, missingParts, range } from "./definitions.ts";
import { outlineLines } from "./outline.ts";
import { shortUses } from "./uses.ts";

/** A type or module with more text than this is shown as an outline. */
const MAX_WHOLE_TYPE = 3000;
/** Kept for the notes under each name. */
const ROOM_FOR_NOTES = 200;
const MAX_NAMES_WITH_CALLS = 2;
const MAX_CALLEES = 300;
const MAX_SUBTYPES = 700;
const MAX_METHODS = 2500;
const MAX_OTHERS = 3;
const MAX_PROTOTYPES = 12;
const LINES_AROUND = 15;

/** `path` is as the model gave it, for the call that lists every use. */
export function formatSymbols(place: Place, reports: SymbolReport[], path: string | undefined): string {
	const bodies = reports.flatMap((report) => ("bodies" in report ? report.bodies : []));
	const budget = sourceBudget(reports.length);
	const parts = bodyParts(place, bodies, budget - ROOM_FOR_NOTES * (reports.length + bodies.length));
	// A model that names many definitions has found its way already.
	const listsCalls = reports.length <= MAX_NAMES_WITH_CALLS;
	const lacksCalls = listsCalls && reports.some((report) => "callees" in report && !report.callees.isWhole);
	const reported = reports.flatMap((report): Part[] => {
		if ("bodies" in report) {
			const shown = report.bodies.flatMap((body) => parts.get(body) ?? []);
			return [...shown, ...notes(place, report, path, listsCalls)];
		}
		if (!("definitions" in report)) return missingParts(place, report);
		const heading = `${report.name} has many definitions. For a body, ask for Class.name or give a path:`;
		return [{ ...definitionList(place, report.name, report.definitions), heading }];
	});
	return fit([...reported, lacksCalls ? "Some calls may be missing until the index is synced." : ""], budget);
}

/** The lines that were asked for, or the definition around one line. `room` is this excerpt's share of the answer. */
export function excerptParts(place: Place, { file, source, line, endLine, enclosing }: Excerpt, room: number): Part[] {
	const lastLine = source.length - Number(source.at(-1) === "");
	if (line < 1 || line > lastLine)
		return [`${showPath(place, file)} has no line ${line}. It ends at line ${lastLine}.`];
	if (endLine !== undefined) return [lines(place, file, source, line, Math.min(endLine, lastLine))];

	const marked = `Line ${line} is: ${clip(source[line - 1]?.trim() ?? "", 200)}`;
	const whole = enclosing && !isOutlined(enclosing) ? bodySection(place, enclosing) : undefined;
	if (whole && lengthOf(whole) + marked.length < room) return [whole, marked];
	const { definition } = enclosing ?? {};
	const from = Math.max(line - LINES_AROUND, definition?.firstLine ?? 1);
	const to = Math.min(line + LINES_AROUND, definition?.endLine ?? lastLine);
	const inside = definition ? `Inside ${listDefinitions(place, [definition])}` : `Line ${line} is in no definition.`;
	return [inside, lines(place, file, source, from, to), marked];
}

/** Whole bodies are worth more than parts of all, so each that fits in turn is safe from being cut. */
function bodyParts(place: Place, bodies: Body[], room: number): Map<Body, Part> {
	let left = room;
	return new Map(
		bodies.map((body): [Body, Part] => {
			const section = isOutlined(body) ? outlineSection(place, body) : bodySection(place, body);
			if (lengthOf(section) > left) return [body, section];
			left -= lengthOf(section);
			return [body, [section.heading, ...section.items].join("\n")];
		}),
	);
}

function isOutlined({ definition, source, members }: Body): boolean {
	const length = source.slice(definition.firstLine - 1, definition.endLine).join("\n").length;
	return !isCallable(definition) && length > MAX_WHOLE_TYPE && members.some(isCallable);
}

function bodySection(place: Place, { definition, source, startLine }: Body): Section {
	const section = lines(place, definition.file, source, startLine, definition.endLine);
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

function lines(place: Place, file: string, source: string[], from: number, to: number): Section {
	const path = showPath(place, file);
	return {
		heading: `${path}:${range(from, to)}`,
		items: source.slice(from - 1, to),
		whenCut: (shown) =>
			`… For the rest: read ${JSON.stringify({ path, offset: from + shown, limit: to - from - shown + 1 })}`,
	};
}

function lengthOf({ heading = "", items }: Section): number {
	return items.reduce((sum, item) => sum + item.length + 1, heading.length + 1);
}

function notes(
	place: Place,
	{ name, bodies, prototypes, others, callees, subtypes, methods, uses }: FoundSymbol,
	file: string | undefined,
	listsCalls: boolean,
): Part[] {
	const isClass = bodies[0]?.definition.kind === "class";
	const declared = listDefinitions(place, prototypes.slice(0, MAX_PROTOTYPES));
	const alone = (): string => `… Ask for ${name} alone to see these.`;
	return [
		{ heading: "Declared:", items: declared, whenCut: alone, isExtra: true },
		relatives(place, "Methods in this file", methods, MAX_METHODS),
		relatives(place, `${isClass ? "Subclasses" : "Implementations"} (${subtypes.length})`, subtypes, MAX_SUBTYPES),
		shortUses(place, uses, { name, file }),
		relatives(place, "Calls", listsCalls ? callees.callees : [], MAX_CALLEES),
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
