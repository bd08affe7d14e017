import type { ToolDefinition } from "@earendil-works/pi-coding-agent";
import { Type } from "typebox";
import type { Client } from "../freshness/client.ts";
import type { PendingEdits } from "../freshness/pending-edits.ts";
import { load } from "../load.ts";
import { TokenSaveError } from "../tokensave/errors.ts";
import { findRoot } from "../tokensave/project.ts";
import { INDEX_TOOLS, type IndexTool } from "./index-tools.ts";
import { renderers } from "./render.ts";
import { describeStatus } from "./status.ts";

type Run = (params: unknown, cwd: string, signal: AbortSignal | undefined) => Promise<string>;

const STATUS_TOOL = "tokensave_status";

export function defineTools(client: Client, pendingEdits: PendingEdits): ToolDefinition[] {
	const status = { name: STATUS_TOOL, description: "Code index status", parameters: Type.Object({}) };
	return [
		forPi(status, (_params, cwd, signal) => describeStatus(client, cwd, "model", signal), pendingEdits),
		...INDEX_TOOLS.map((tool) => forPi(tool, askIndex(client, tool), pendingEdits)),
	];
}

function askIndex(client: Client, tool: IndexTool): Run {
	return async (params, cwd, signal) => {
		if (!client.hasBinary()) throw new TokenSaveError("missing-binary", process.env.TOKENSAVE_BIN);
		const root = findRoot(cwd);
		if (root === undefined) throw new TokenSaveError("no-index");
		const { prepare } = await load(tool.importCode);
		return client.read(root, prepare(params, { root, cwd }), signal);
	};
}

function forPi(
	{ name, description, parameters }: Omit<IndexTool, "importCode">,
	run: Run,
	pendingEdits: PendingEdits,
): ToolDefinition {
	return {
		name,
		label: name,
		description,
		parameters,
		annotations: { readOnlyHint: true, openWorldHint: false },
		defaultActive: name === STATUS_TOOL,
		...(renderers(name) as Partial<ToolDefinition>),
		async execute(id, params, signal, _onUpdate, { cwd }) {
			await Promise.all(pendingEdits(id));
			const text = await run(params, cwd, signal).catch((error) => {
				throw error instanceof TokenSaveError ? new Error(error.forModel) : error;
			});
			return { content: [{ type: "text", text }], details: undefined };
		},
	};
}
