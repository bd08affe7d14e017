import type { Client } from "../client/client.ts";
import { TokenSaveError } from "../client/errors.ts";
import { findRoot } from "../client/project.ts";
import { describeSize } from "../client/report.ts";

/** A fault is a line of the status rather than an error, so that what is known still shows. Only an abort rejects. */
export async function describeStatus(
	client: Client,
	cwd: string,
	reader: "user" | "model",
	signal?: AbortSignal,
): Promise<string> {
	const lines: string[] = [];
	try {
		const binary = await client.binary(signal);
		if (!binary) throw new TokenSaveError("missing-binary");
		lines.push(`TokenSave ${binary.version}: ${binary.path}`);
		const root = findRoot(cwd);
		if (root === undefined) throw new TokenSaveError("no-index");
		lines.push(`Project: ${root}`);
		const graph = await client.read(root, (view) => view.query("status", {}), signal);
		lines.push(`Index: up to date, ${describeSize(graph)}`);
	} catch (error) {
		if (!(error instanceof TokenSaveError)) throw error;
		lines.push(reader === "user" ? error.message : error.forModel);
	}
	return lines.join("\n");
}
