import { extname } from "node:path";
import type { View } from "../client/freshness.ts";
import type { TextMatch } from "../client/git.ts";
import { count } from "../count.ts";
import { isTestFile } from "../languages.ts";
import type { Place } from "../paths.ts";
import { declaration } from "./declaration.ts";
import { CAPS } from "./definitions.ts";
import { section } from "./format.ts";
import { findMentions, isImport, lineKey, wholeWords } from "./mentions.ts";
import type { Definition } from "./names.ts";

/** A line that uses a symbol: a call that the graph knows, or a match that only the text search found. */
export type Use = { file: string; line: number } & (
	| { kind: "call"; caller: string }
	| { kind: "text"; text: string; defines?: boolean }
);

export interface Uses {
	uses: Use[];
	/** Possible uses past TokenSave's caps. */
	unchecked: number;
}

const NO_USES = "No use found in the graph or by whole-word search; a dynamic one would not show.";

/** The graph misses calls and every instantiation, so its callers are joined with a whole-word search. */
export async function findUses(view: View, definition: Definition, namesakes: Definition[]): Promise<Uses> {
	const [answer, mentions] = await Promise.all([
		view.query("callers", { node_id: definition.id, max_depth: 1, limit: CAPS.search }),
		findMentions(view, spellings(definition)),
	]);
	const callers = Array.isArray(answer) ? answer : answer.callers;
	const calls = callers.flatMap(({ file, name, lines }) => lines.map((line) => ({ file, line, caller: name })));
	const definitions = namesakes.filter(({ kind }) => kind !== "impl").map(({ file, start }) => ({ file, line: start }));
	// The index may hold a mock and lack the real one, which a Rust macro hides.
	const word = wholeWords([definition.name]);
	const texts = mentions.matches.map((match) => ({
		...match,
		defines: declaration(match.text, word) === "definition",
	}));
	return { uses: joinUses(calls, texts, definitions, definition.file), unchecked: mentions.unchecked };
}

export function joinUses(
	calls: { file: string; line: number; caller: string }[],
	mentions: (TextMatch & { defines?: boolean })[],
	definitions: { file: string; line: number }[],
	home: string,
): Use[] {
	const known = new Set([...calls, ...definitions].map(lineKey));
	const unknown = mentions.filter((mention) => !known.has(lineKey(mention)));
	const isBareImport = ({ text }: TextMatch): boolean => isImport(text) && !/\w\(/.test(text);
	const using = new Set([...calls, ...unknown.filter((mention) => !isBareImport(mention))].map(({ file }) => file));
	const uses: Use[] = [
		...[...new Map(calls.map((call) => [lineKey(call), call])).values()].map((call) => ({
			kind: "call" as const,
			...call,
		})),
		// An import says nothing new of a file that is listed anyway.
		...unknown
			.filter((mention) => !isBareImport(mention) || !using.has(mention.file))
			.map((mention) => ({ kind: "text" as const, ...mention })),
	];
	// A long list is cut, so files with a definition or a known call come first, and other languages last.
	const defining = unknown.filter(({ file, defines }) => defines && !isTestFile(file));
	const likely = new Set([home, ...[...calls, ...defining].map(({ file }) => file)]);
	const doubt = ({ file }: Use): number => (likely.has(file) ? 0 : extname(file) === extname(home) ? 1 : 2);
	const order = (use: Use): number => (use.kind === "call" ? 1 : use.defines ? 0 : 2);
	return uses.sort((a, b) => doubt(a) - doubt(b) || byFile(a.file, b.file) || order(a) - order(b) || a.line - b.line);
}

/** The `shown` part of the uses, in about `budget` characters. It denies any use only if none was found or left unchecked. */
export function listUses(
	place: Place,
	{ uses, unchecked }: Uses,
	shown: Use[],
	budget: number,
	title = "Uses",
): string[] {
	if (uses.length + unchecked === 0) return [NO_USES];
	return [...section(place, `${title} (${tally(shown)})`, shown, describeUses, budget), ...uncheckedNote(unchecked)];
}

/** The product before its tests. */
export function byFile(a: string, b: string): number {
	return a === b ? 0 : Number(isTestFile(a)) - Number(isTestFile(b)) || (a < b ? -1 : 1);
}

/** `2 calls, 1 text match` */
export function tally(uses: Use[]): string {
	const calls = uses.filter(({ kind }) => kind === "call").length;
	const texts = uses.length - calls;
	const parts = [calls > 0 && count(calls, "call"), texts > 0 && count(texts, "text match", "text matches")];
	return parts.filter(Boolean).join(", ");
}

/** `save 12, 40; load 77; text match 90`, for the uses in one file. */
export function describeUses(uses: Use[]): string {
	const groups = Map.groupBy(uses, (use) =>
		use.kind === "call" ? use.caller : use.defines ? "also defined" : "text match",
	);
	return [...groups].map(([label, group]) => `${label} ${group.map(({ line }) => line).join(", ")}`).join("; ");
}

export function uncheckedNote(unchecked: number): string[] {
	return unchecked > 0 ? [`${count(unchecked, "more line")} with that text went unchecked. Use grep -w for them.`] : [];
}

/** A constructor is called by the name of its class. */
function spellings({ name, owners }: Definition): string[] {
	const owner = owners.at(-1);
	return owner && /^(__init__|__new__|constructor|initialize|__construct)$/.test(name) ? [owner] : [name];
}
