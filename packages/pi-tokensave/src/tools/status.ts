import { relative } from "node:path";
import { andMore, count } from "@stagefright5/pi-extension-utils/text";
import type { Client, IndexState } from "../freshness/client.ts";
import { TokenSaveError } from "../tokensave/errors.ts";
import { findRoot, findRootsBelow } from "../tokensave/project.ts";

const MAX_NAMED_PROJECTS = 10;

/** A fault is a line of the status rather than an error, so that what is known still shows. Only an abort rejects. */
export async function describeStatus(
	client: Client,
	cwd: string,
	reader: "user" | "model",
	signal?: AbortSignal,
): Promise<string> {
	const lines: string[] = [];
	try {
		const binary = await client.binary();
		lines.push(`TokenSave ${binary.version}: ${binary.path}`);
		const root = findRoot(cwd);
		if (root === undefined) {
			const below = describeProjectsBelow(cwd);
			if (below) return [...lines, `This directory has no index. ${below}`].join("\n");
			throw new TokenSaveError("no-index");
		}
		lines.push(`Project: ${root}`);
		lines.push(`Index: ${describeState(await client.inspect(root, signal))}`);
	} catch (error) {
		if (!(error instanceof TokenSaveError)) throw error;
		lines.push(reader === "user" ? error.message : error.forModel);
	}
	return lines.join("\n");
}

export function describeState({ activity, behind, size }: IndexState): string {
	if (!size) {
		const cause = activity.kind === "syncing" ? "being synced" : "being repaired after a sync was cut short";
		return `${cause}. Answers are up to date, but leave out the call graph meanwhile`;
	}
	if (behind === 0) return `up to date, ${describeSize(size)}`;
	return `${describeSize(size)}. Answers are up to date, but the call graph does not cover ${count(behind, "changed file")} yet`;
}

export function describeSize({ files, nodes, edges }: NonNullable<IndexState["size"]>): string {
	return `${count(files, "file")}, ${count(nodes, "node")}, ${count(edges, "edge")}`;
}

/** Undefined if no project just below `cwd` has an index. */
export function describeProjectsBelow(cwd: string): string | undefined {
	const names = findRootsBelow(cwd).map((root) => relative(cwd, root));
	if (names.length === 0) return undefined;
	const more = andMore(names, MAX_NAMED_PROJECTS);
	return `These projects below it have an index: ${names.slice(0, MAX_NAMED_PROJECTS).join(", ")}${more}. Start Pi in one of them to use it.`;
}
