/** The tools that answer from the index. Their names, descriptions and parameters are sent with every request. */
import { type Static, type TSchema, Type } from "typebox";
import type { Reader } from "../freshness/code-index.ts";
import type { Place } from "../paths.ts";

export interface IndexTool<Schema extends TSchema = TSchema> {
	name: string;
	description: string;
	parameters: Schema;
	importCode(): Promise<{
		/** Checks the input before anything is started, and gives what to ask of the index. */
		prepare: (params: Static<Schema>, place: Place) => Reader<string>;
	}>;
}

const optionalText = Type.Optional(Type.String());
const optionalNumber = Type.Optional(Type.Number());

export const INDEX_TOOLS: IndexTool[] = [
	indexTool({
		name: "tokensave_context",
		description: "If you know no names: the best code for a task, error or stack trace",
		parameters: Type.Object({ task: Type.String(), path: optionalText }),
		importCode: () => import("./context.ts"),
	}),
	indexTool({
		name: "tokensave_find_symbol",
		description: "Only the places and signatures of names",
		parameters: Type.Object({ name: Type.String(), kind: optionalText, path: optionalText }),
		importCode: () => import("./find-symbol.ts"),
	}),
	indexTool({
		name: "tokensave_search",
		description: "Rank files by concept; if literal, list lines with exact text",
		parameters: Type.Object({
			query: Type.String(),
			literal: Type.Optional(Type.Boolean()),
			path: optionalText,
			offset: optionalNumber,
		}),
		importCode: () => import("./search.ts"),
	}),
	indexTool({
		name: "tokensave_symbol",
		description:
			"Read and search code, all in one call. name: source of up to 40, as parse,Queue.push,a.py:10-40," +
			"b.py:7 (its definition),c.py (outline),src/ (map); a file's name will do for its path. " +
			"text: lines with exact text a|b|c. uses: every use of these names, as for a rename or new signature. path narrows all",
		parameters: Type.Object({ name: optionalText, text: optionalText, uses: optionalText, path: optionalText }),
		importCode: () => import("./symbol.ts"),
	}),
	indexTool({
		name: "tokensave_impact",
		description:
			"Every use of name; file picks the definition. With only file: its dependents and tests. " +
			"With neither: what uncommitted changes affect",
		parameters: Type.Object({ name: optionalText, file: optionalText, offset: optionalNumber }),
		importCode: () => import("./impact.ts"),
	}),
];

/** Has the compiler check a tool's code against its schema. */
function indexTool<Schema extends TSchema>(tool: IndexTool<Schema>): IndexTool {
	return tool as IndexTool;
}
