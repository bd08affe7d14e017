import type { Query } from "./queries.ts";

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
export const NOT_DEFINITIONS = new Set([
	"file",
	"use",
	"include",
	"export",
	"decorator",
	"annotation_usage",
	"generic_param",
	"struct_tag",
]);

/** A node as most of TokenSave's tools give it. */
export function toSymbol(node: {
	name: string;
	kind: string;
	file: string;
	line: number;
	end_line: number;
}): IndexedSymbol {
	return { name: node.name, kind: node.kind, file: node.file, line: node.line, endLine: node.end_line };
}

export async function querySearch(query: Query, words: string, limit: number): Promise<IndexedSymbol[]> {
	const answer = await query("search", { query: words, limit, format: "json" });
	return (Array.isArray(answer) ? answer : [])
		.filter(({ kind }) => !NOT_DEFINITIONS.has(kind))
		.map((node) => ({ ...toSymbol(node), signature: node.signature ?? undefined }));
}
