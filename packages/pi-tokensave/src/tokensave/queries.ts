import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { type Static, type TSchema, Type } from "typebox";
import { Check } from "typebox/value";
import { TokenSaveError } from "./errors.ts";

export type Query = <Tool extends QueryName>(tool: Tool, args: object) => Promise<Answer<Tool>>;
type Answer<Tool extends QueryName> = Static<ReturnType<(typeof ANSWERS)[Tool]>>;
type QueryName = keyof typeof ANSWERS;

const text = Type.String();
const count = Type.Number();
const span = { name: text, kind: text, line: count, end_line: count };
const node = { ...span, file: text };

/**
 * The allow-list: every TokenSave tool that can be reached, all read-only, with the part of its answer that is used.
 * A string schema marks a tool that answers in prose.
 */
const ANSWERS = {
	status: () =>
		Type.Object({
			file_count: count,
			node_count: count,
			edge_count: count,
			last_sync_at: Type.Optional(count),
			last_full_sync_at: Type.Optional(count),
			last_sync_duration_ms: Type.Optional(count),
			active_branch: Type.Optional(text),
			branch_warning: Type.Optional(text),
		}),
	files: () => Type.String({ pattern: " bytes\\)" }),
	find_exact_symbol: () =>
		Type.Object({
			matches: Type.Array(Type.Object({ id: text, qualified_name: text, kind: text, file: text, line: count })),
		}),
	search: () =>
		Type.Union([
			Type.Array(Type.Object({ ...node, signature: Type.Union([text, Type.Null()]) })),
			// No match, with the paths of neighbouring projects. Leaving them out here keeps them from the model.
			Type.Object({ results: Type.Tuple([]) }),
		]),
	entities: () => Type.Object({ symbols: Type.Array(Type.Object(span)) }),
	// These two give a bare list until it has to be cut.
	callers: () => {
		const callers = Type.Array(Type.Object({ name: text, file: text, lines: Type.Array(count) }));
		return Type.Union([callers, Type.Object({ callers })]);
	},
	callees: () => {
		const callees = Type.Array(Type.Object(node));
		return Type.Union([callees, Type.Object({ callees })]);
	},
	type_hierarchy: () => Type.String({ pattern: " -- " }),
	file_dependents: () => Type.Object({ dependents: Type.Array(text) }),
	affected: () => Type.Object({ affected_tests: Type.Array(text) }),
} satisfies Record<string, () => TSchema>;

export function parseAnswer<Tool extends QueryName>(tool: Tool, stdout: string, version: string): Answer<Tool> {
	const schema: TSchema = ANSWERS[tool]();
	const answer = Type.IsString(schema) ? stdout : attempt((): unknown => JSON.parse(stdout));
	if (!Check(schema, answer))
		throw new TokenSaveError("unknown-output", `The answer of TokenSave ${version} to "${tool}"`);
	return answer as Answer<Tool>;
}
