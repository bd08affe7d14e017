import type { Query } from "../client/queries.ts";

/** A definition as TokenSave parsed it. Imports, decorators and whole files are left out. */
export interface IndexedSymbol {
	name: string;
	/** TokenSave's word, such as `function`, `method`, `class`, `struct`, `impl`, `field`, `const` or `module`. */
	kind: string;
	file: string;
	/** Lines count from 1, and `endLine` is the symbol's last. */
	line: number;
	endLine: number;
	/** One line. It may be cut short, and then ends with `…`. */
	signature?: string;
	/** With `::` between the parts, as a rule after the file's path: `app/models.py::Well::save`. */
	qualifiedName?: string;
}

/** The kinds of node that define nothing. */
const NOT_DEFINITIONS = new Set(["file", "use", "include", "export", "decorator", "annotation_usage", "generic_param"]);

export function isDefinition({ kind }: { kind: string }): boolean {
	return !NOT_DEFINITIONS.has(kind);
}

export async function querySymbolsNamed(query: Query, name: string): Promise<IndexedSymbol[]> {
	const [rows, { matches }] = await Promise.all([
		query("signature", { qualified_name: name }),
		query("find_exact_symbol", { name, limit: 200 }),
	]);
	const listed = new Set(rows.map((row) => row.node_id));
	for (const { id } of matches) if (!listed.has(id)) rows.push(...(await query("signature", { node_id: id })));
	return rows
		.filter((row) => row.name === name && isDefinition(row))
		.map(({ kind, file, start_line, end_line, signature, qualified_name }) => ({
			name,
			kind,
			file,
			line: start_line,
			endLine: end_line,
			signature: signature ?? undefined,
			qualifiedName: qualified_name,
		}));
}

export async function querySymbolsIn(query: Query, file: string): Promise<IndexedSymbol[]> {
	const { symbols } = await query("entities", { file });
	return symbols
		.filter(isDefinition)
		.map(({ name, kind, line, end_line }) => ({ name, kind, file, line, endLine: end_line }));
}

export async function searchSymbols(query: Query, words: string, limit: number): Promise<IndexedSymbol[]> {
	const answer = await query("search", { query: words, limit, format: "json", ids: true });
	return (Array.isArray(answer) ? answer : [])
		.filter(isDefinition)
		.map(({ name, kind, file, line, end_line, signature }) => ({
			name,
			kind,
			file,
			line,
			endLine: end_line,
			signature: signature ?? undefined,
		}));
}
