import { Type } from "typebox";
import type { View } from "../client/freshness.ts";
import { CAPS } from "./definitions.ts";
import { resolveSymbol } from "./find-symbol.ts";
import { answer, clip, excerpt, inOwner, location, section, spans } from "./format.ts";
import { type Named, readNamed } from "./input.ts";
import { lineKey } from "./mentions.ts";
import { type Definition, isCode, isType } from "./names.ts";
import type { Place } from "./paths.ts";
import { findSubtypes, implBlocks, type Span } from "./subtypes.ts";
import { indexTool } from "./tool.ts";
import { byFile, findUses, listUses } from "./uses.ts";

const BODY = { lines: 80, characters: 4000 };
const OUTLINE_ABOVE_LINES = 30;
const MAX_MEMBERS = 100;
const MAX_NAMESAKES = 3;

export const symbolTool = indexTool({
	name: "tokensave_symbol",
	description: "A symbol's body, callers, callees and subclasses in one call, by name or Class.method",
	parameters: Type.Object({ name: Type.String(), path: Type.Optional(Type.String()) }),
	prepare({ name, path }, place) {
		const asked = readNamed(place, name, path);
		return (view) => describeSymbol(view, place, asked);
	},
});

async function describeSymbol(view: View, place: Place, asked: Named): Promise<string> {
	const resolved = await resolveSymbol(view, place, asked, "Class.name, path or path:line");
	if (resolved.kind === "answer") return resolved.text;
	const { definition, found } = resolved;
	const [all, body, callees, subtypes] = await Promise.all([
		findUses(view, definition, found.namesakes),
		bodyOrOutline(view, definition),
		findCallees(view, definition),
		findSubtypes(view, definition, found.namesakes),
	]);
	const implementations = [...subtypes, ...implBlocks(all.uses, definition, found.namesakes)];
	const listed = new Map(implementations.toReversed().map((span) => [lineKey(span), span]));
	const uses = all.uses.filter((use) => use.kind === "call" || !listed.has(lineKey(use)));
	const below = [...listed.values()].sort((a, b) => byFile(a.file, b.file) || a.line - b.line);
	const others = found.matches.filter((match) => match.id !== definition.id && isCode(match));
	return answer(
		location(place, definition) + inOwner(definition),
		body,
		listUses(place, all, uses, 1400),
		section(place, "Calls (matched by name)", callees, spans, 800),
		section(
			place,
			`${definition.kind === "class" ? "Subclasses" : "Implementations"} (${below.length})`,
			below,
			spans,
			900,
		),
		others.length > 0 ? `Same name: ${describeOthers(place, others)}` : [],
	);
}

async function bodyOrOutline(view: View, { file, kind, start, end = start, signature }: Definition): Promise<string[]> {
	const source = view.source(file);
	if ((isType(kind) || kind === "impl") && end - start >= OUTLINE_ABOVE_LINES) {
		const { symbols } = await view.query("entities", { file });
		const inside = symbols.filter((one) => one.line > start && one.end_line <= end && isCode({ ...one, file }));
		const members = outermost(inside);
		const more = members.length > MAX_MEMBERS ? ` +${members.length - MAX_MEMBERS} more` : "";
		const outline = clip(spans(members.slice(0, MAX_MEMBERS)), BODY.characters);
		if (members.length > 0) return [signature, `Outline (${members.length}): ${outline}${more}`];
	}
	return excerpt(source, start, end, BODY);
}

function outermost<Item extends { line: number; end_line: number }>(items: Item[]): Item[] {
	let reached = 0;
	return items
		.toSorted((a, b) => a.line - b.line || b.end_line - a.end_line)
		.filter((item) => {
			const isNested = item.end_line <= reached;
			reached = Math.max(reached, item.end_line);
			return !isNested;
		});
}

async function findCallees(view: View, { id, kind }: Definition): Promise<Span[]> {
	if (isType(kind)) return [];
	const found = await view.query("callees", { node_id: id, max_depth: 1, limit: CAPS.search });
	return (Array.isArray(found) ? found : found.callees).toSorted((a, b) => byFile(a.file, b.file) || a.line - b.line);
}

function describeOthers(place: Place, others: Definition[]): string {
	const shown = others.slice(0, MAX_NAMESAKES).map((other) => `${other.kind} ${location(place, other)}`);
	return shown.join(", ") + (others.length > MAX_NAMESAKES ? ` +${others.length - MAX_NAMESAKES} more` : "");
}
