import type { ToolDefinition } from "@earendil-works/pi-coding-agent";
import { type Static, type TSchema, Type } from "typebox";
import type { Client } from "../client/client.ts";
import { TokenSaveError } from "../client/errors.ts";
import type { Reader } from "../client/freshness.ts";
import { findRoot } from "../client/project.ts";
import { describeContext } from "./context.ts";
import { findSymbol } from "./find-symbol.ts";
import { describeChangesImpact, describeFileImpact } from "./impact-files.ts";
import { describeSymbolImpact } from "./impact-symbol.ts";
import { locate, readLiteral, readNamed, readScope, readWords } from "./input.ts";
import type { Place } from "./paths.ts";
import { renderers } from "./render.ts";
import { searchKeywords, searchText } from "./search.ts";
import { describeStatus } from "./status.ts";
import { describeSymbol } from "./symbol.ts";

type Run<Params> = (params: Params, cwd: string, signal: AbortSignal | undefined) => Promise<string>;

export const STATUS_TOOL = "tokensave_status";
/** Pi sends a guideline once, however many tools share it. */
const GUIDELINE = "A tokensave answer is a starting point: read the source before claiming or editing";

/** Every word here is sent with every request, so the parameters have no descriptions of their own. */
export function defineTools(client: Client): ToolDefinition[] {
	const text = Type.String();
	const optional = Type.Optional(text);

	/** `prepare` checks the input before anything is started, and gives what to ask of the index. */
	function indexed<Params>(prepare: (params: Params, place: Place) => Reader<string>): Run<Params> {
		return async (params, cwd, signal) => {
			if (!client.hasBinary()) throw new TokenSaveError("missing-binary");
			const root = findRoot(cwd);
			if (root === undefined) throw new TokenSaveError("no-index");
			return client.read(root, prepare(params, { root, cwd }), signal);
		};
	}

	return [
		tool(STATUS_TOOL, "Code index status", Type.Object({}), (_, cwd, signal) =>
			describeStatus(client, cwd, "model", signal),
		),
		tool(
			"tokensave_context",
			"Entry points, related symbols and snippets for a task",
			Type.Object({ task: text }),
			indexed(({ task }, place) => {
				const words = readWords("task", task);
				return (view) => describeContext(view, place, words);
			}),
		),
		tool(
			"tokensave_find_symbol",
			"Locate a definition by name or Class.method. kind (class, function…) and path (file or directory) narrow it",
			Type.Object({ name: text, kind: optional, path: optional }),
			indexed(({ name, kind, path }, place) => {
				const asked = readNamed(place, name, path);
				return (view) => findSymbol(view, place, asked, kind);
			}),
		),
		tool(
			"tokensave_search",
			"Search code by concept or keywords, or exact text if literal",
			Type.Object({ query: text, literal: Type.Optional(Type.Boolean()), path: optional }),
			indexed(({ query, literal, path }, place) => {
				const [read, search] = literal ? [readLiteral, searchText] : [readWords, searchKeywords];
				const [wanted, scope] = [read("query", query), readScope(place, path)];
				return (view) => search(view, place, wanted, scope);
			}),
		),
		tool(
			"tokensave_symbol",
			"A symbol's body, callers, callees and subclasses in one call, by name or Class.method",
			Type.Object({ name: text, path: optional }),
			indexed(({ name, path }, place) => {
				const asked = readNamed(place, name, path);
				return (view) => describeSymbol(view, place, asked);
			}),
		),
		tool(
			"tokensave_impact",
			"Dependents and affected tests of a symbol or file; with neither, of uncommitted changes",
			Type.Object({ name: optional, file: optional }),
			indexed(({ name, file }, place) => {
				if (name?.trim()) {
					const asked = readNamed(place, name, file);
					return (view) => describeSymbolImpact(view, place, asked);
				}
				if (!file?.trim()) return (view) => describeChangesImpact(view, place);
				const path = locate(place, readLiteral("file", file).replace(/:\d+(-\d+)?$/, ""));
				return (view) => describeFileImpact(view, place, path);
			}),
		),
	];
}

function tool<Schema extends TSchema>(
	name: string,
	description: string,
	parameters: Schema,
	run: Run<Static<Schema>>,
): ToolDefinition {
	return {
		name,
		label: name,
		description,
		parameters,
		promptGuidelines: [GUIDELINE],
		annotations: { readOnlyHint: true, openWorldHint: false },
		defaultActive: name === STATUS_TOOL,
		...(renderers(name) as Partial<ToolDefinition>),
		async execute(_id, params, signal, _onUpdate, { cwd }) {
			const text = await run(params as Static<Schema>, cwd, signal).catch((error) => {
				throw error instanceof TokenSaveError ? new Error(error.forModel) : error;
			});
			return { content: [{ type: "text", text }], details: undefined };
		},
	};
}
