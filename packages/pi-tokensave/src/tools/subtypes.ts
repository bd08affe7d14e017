import type { View } from "../client/freshness.ts";
import { findDefinitions } from "./definitions.ts";
import { wholeWords } from "./mentions.ts";
import { type Definition, isType } from "./names.ts";
import type { Use } from "./uses.ts";

export interface Span {
	name: string;
	file: string;
	line: number;
	end_line?: number;
}

/** For a type, what extends or implements it at any depth. For a method, its namesakes in those types. */
export async function findSubtypes(view: View, definition: Definition, namesakes: Definition[]): Promise<Span[]> {
	if (isType(definition.kind)) return hierarchy(view, definition);
	const ownerName = definition.owners.at(-1);
	if (!ownerName || namesakes.length < 2) return [];
	const { matches } = await findDefinitions(view, ownerName, { path: definition.file, line: definition.start });
	const owner = matches.find(({ kind }) => isType(kind));
	const subtypes = owner ? await hierarchy(view, owner) : [];
	return subtypes.flatMap(({ name, file, line, end_line = line }) =>
		namesakes
			.filter((other) => other.file === file && line <= other.start && other.start <= end_line)
			.map((other) => ({ name: `${name}.${other.name}`, file, line: other.start, end_line: other.end })),
	);
}

/** The graph does not link a Rust type to its impl blocks, so they are picked from its uses. */
export function implBlocks(uses: Use[], definition: Definition, namesakes: Definition[]): Span[] {
	const name = wholeWords([definition.name]);
	const rivals = namesakes.filter(({ kind, file }) => isType(kind) && file !== definition.file);
	return uses.flatMap((use) => {
		const header = use.kind === "text" && use.file.endsWith(".rs") ? /^(unsafe )?impl\b[^{]*/.exec(use.text)?.[0] : "";
		const isOurs = header && name.test(outsideBounds(header)) && !rivals.some(({ file }) => file === use.file);
		return isOurs ? [{ name: header.trim(), file: use.file, line: use.line }] : [];
	});
}

/** `impl<T: Read> From<Pipe> for Well<T>` is about `From` and `Well` only. */
function outsideBounds(header: string): string {
	let depth = 0;
	const tokens = header.replace(/\bwhere\b.*/, "").split(/(->|[<>])/);
	return tokens
		.filter((token) => {
			depth += Number(token === "<") - Number(token === ">");
			return depth === 0;
		})
		.join(" ");
}

/** Reads lines such as `|- extends Child (class) -- src/child.py:10-20`. A diamond lists a type more than once. */
export function readHierarchy(tree: string): Span[] {
	const rows = [...tree.matchAll(/^ *\|- \w+ (.+?) \(\w+\) -- (.+):(\d+)-(\d+)$/gm)];
	const spans = rows.map(([, name = "", file = "", line, end]) => ({
		name,
		file,
		line: Number(line),
		end_line: Number(end),
	}));
	return [...new Map(spans.map((span) => [`${span.file}:${span.line}:${span.name}`, span])).values()];
}

async function hierarchy(view: View, { id }: Definition): Promise<Span[]> {
	return readHierarchy(await view.query("type_hierarchy", { node_id: id, max_depth: 10 }));
}
