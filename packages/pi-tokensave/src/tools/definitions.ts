import { basename } from "node:path";
import { TokenSaveError } from "../client/errors.ts";
import type { View } from "../client/freshness.ts";
import { isUnder } from "../files/project-files.ts";
import type { Scope } from "./input.ts";
import {
	byRelevance,
	type Definition,
	joinSignature,
	looseKey,
	nearTerms,
	qualifiedBy,
	RANK,
	rankOf,
	readOwners,
	similarity,
	splitName,
} from "./names.ts";

export interface Found {
	/** Best first. */
	matches: Definition[];
	/** Every definition of the bare name, whatever the scope and the qualifiers. */
	namesakes: Definition[];
	/** False for a name with more definitions than TokenSave will list. */
	complete: boolean;
}

/** The most that TokenSave's tools list, with no sign that there are more. */
export const CAPS = { signature: 50, exact: 200, search: 500 };
const NEAR_ENOUGH = 0.55;

export async function findDefinitions(view: View, name: string, scope: Scope): Promise<Found> {
	const { leaf, qualifiers } = splitName(name);
	const { namesakes, complete } = await named(view, leaf, qualifiers.at(-1), scope);
	const inScope = namesakes.filter((found) => isInScope(found, scope));
	const asGiven = qualifiedBy(inScope, qualifiers);
	const matches = asGiven.length > 0 ? asGiven : fromProject(view, inScope, qualifiers);
	if (matches.length > 0 || leaf === name) return { matches, namesakes, complete };
	// Some names have dots of their own: a Lua function, an Elixir module, a file.
	const whole = (await bySignature(view, { qualified_name: name })).filter((found) => found.name === name);
	return { matches: usable(whole).filter((found) => isInScope(found, scope)), namesakes, complete };
}

/** Definitions with a name like `name`, the closest first. */
export async function findNear(view: View, name: string, scope: Scope): Promise<Definition[]> {
	const { leaf } = splitName(name);
	const results = await Promise.all([leaf, nearTerms(leaf)].map((query) => searchSymbols(view, query, scope)));
	return usable(results.flat())
		.filter((found) => isInScope(found, scope))
		.map((found) => ({ found, score: similarity(found.name, leaf) }))
		.filter(({ score }) => score >= NEAR_ENOUGH)
		.sort((a, b) => b.score - a.score)
		.map(({ found }) => found);
}

/** In TokenSave's order. Its path filter takes a substring, so the results may lie outside the scope. */
export async function searchSymbols(view: View, query: string, { path }: Scope): Promise<Definition[]> {
	// It filters by path after cutting to the limit, so only the largest limit finds what is there.
	const args = { query, limit: CAPS.search, format: "json", ids: true, path_include: path ? [path] : [] };
	const answer = await view.query("search", args);
	if ("total" in answer) throw new TokenSaveError("unknown-output", "search");
	const rows = Array.isArray(answer) ? answer : [];
	return rows.map((row) => toDefinition({ ...row, qualified_name: "" }, row.id, row.line, row.end_line));
}

/** Fills in what the lookup left out. It costs a call or a read for each, so it is for those that will be shown. */
export function withDetails(view: View, definitions: Definition[]): Promise<Definition[]> {
	async function complete(found: Definition): Promise<Definition> {
		const [whole = found] = found.end === undefined ? await bySignature(view, { node_id: found.id }) : [];
		if (!whole.signature.endsWith("( …")) return { ...whole, signature: whole.signature.replace(/: …$/, "") };
		return { ...whole, signature: joinSignature(view.source(whole.file).slice(whole.start - 1, whole.end)) };
	}
	return Promise.all(definitions.map(complete));
}

/** The crate or package in `tokio::spawn` is the project itself, which is in no file's path. It names no method. */
function fromProject({ root }: View, definitions: Definition[], [first = "", ...rest]: string[]): Definition[] {
	if (looseKey(first) !== looseKey(basename(root))) return [];
	return qualifiedBy(definitions, rest).filter(({ owners }) => owners.every((owner) => rest.includes(owner)));
}

async function named(
	view: View,
	name: string,
	owner: string | undefined,
	scope: Scope,
): Promise<Omit<Found, "matches">> {
	const first = await bySignature(view, { qualified_name: name });
	// A node whose whole qualified name is this word, such as a file, hides all others from that query.
	const isWhole = first.length < CAPS.signature && !first.some((found) => found.file === name);
	if (isWhole) return { namesakes: usable(first), complete: true };
	const { matches } = await view.query("find_exact_symbol", { name, limit: CAPS.exact });
	const complete = matches.length < CAPS.exact;
	const [owned, searched] = await Promise.all([
		complete || !owner ? [] : bySignature(view, { qualified_name: `${owner}::${name}` }),
		complete ? [] : searchSymbols(view, name, scope),
	]);
	const exact = matches.map((row) => toDefinition(row, row.id, row.line, undefined));
	// Search results have no owners. Marked as partial, they get them before they are shown.
	const partial = searched.map((found) => ({ ...found, end: undefined }));
	const namesakes = usable([...first, ...owned, ...exact, ...partial]).filter((found) => found.name === name);
	return { namesakes, complete };
}

async function bySignature(view: View, args: object): Promise<Definition[]> {
	const rows = await view.query("signature", args);
	return rows.map((row) => toDefinition(row, row.node_id, row.start_line, row.end_line));
}

function toDefinition(
	row: { name: string; qualified_name: string; kind: string; file: string; signature: string | null },
	id: string,
	start: number,
	end: number | undefined,
): Definition {
	const { name, kind, file } = row;
	const signature = row.signature ?? "";
	return { id, name, kind, file, start, end, signature, owners: readOwners(row.qualified_name, file, signature) };
}

/** Without imports and decorators, and with the first of each repeated node. */
function usable(definitions: Definition[]): Definition[] {
	const unique = new Map(definitions.toReversed().map((found) => [found.id, found]));
	return [...unique.values()].filter((found) => rankOf(found) < RANK.reference).sort(byRelevance);
}

function isInScope({ file, start, end = start }: Definition, { path, line }: Scope): boolean {
	return isUnder(file, path) && (line === undefined || (start <= line && line <= end));
}
