import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, sep } from "node:path";
import { TokenSaveError } from "../client/errors.ts";
import { attempt } from "../client/files.ts";
import { findRoot, findWorkTree, indexPath } from "../client/project.ts";
import { describeCounts, describeSize } from "../client/report.ts";
import type { Invocation, Reply } from "./command.ts";

export async function init(invocation: Invocation): Promise<Reply> {
	const { client, cwd, confirm, progress, activateTools } = invocation;
	if (!confirm) throw new Error("/tokensave-init has to ask first, and cannot in this mode. Run it in interactive Pi.");
	if (!client.hasBinary()) throw new TokenSaveError("missing-binary");

	const existing = findRoot(cwd);
	// A home directory kept in git is the work tree of every project in it.
	const root = [existing, findWorkTree(cwd), cwd].find((directory) => directory && !isTooWide(directory));
	if (!root) throw new Error(`Will not index ${cwd}, which is not one project. Start Pi in the project's directory.`);
	const rebuild = root === existing;
	if (rebuild && !(await isCorrupt(invocation, root))) {
		activateTools();
		return { text: `${root} already has an index, and it is up to date.` };
	}

	progress(undefined);
	const agreed = rebuild
		? await confirm(
				"Rebuild the TokenSave index?",
				`The database in ${indexPath(root)} is corrupt and will be replaced.`,
			)
		: await confirm("Index this directory with TokenSave?", `${root}\nThe index goes in .tokensave there, out of git.`);
	if (!agreed) return { text: "Nothing was indexed." };
	progress("indexing");
	await client.init(root, { rebuild, onProgress: progress });
	activateTools();
	// The totals that `init` prints are not those of the stored graph, which /tokensave-status shows.
	return { text: `Indexed ${root}: ${await describeGraph(invocation, root)}.` };
}

export async function sync({ client, cwd, progress, activateTools }: Invocation): Promise<Reply> {
	const root = findRoot(cwd);
	if (!root) throw new TokenSaveError(client.hasBinary() ? "no-index" : "missing-binary");
	progress("syncing");
	const counts = await client.sync(root, { onProgress: progress });
	activateTools();
	return { text: `Synced ${root}: ${describeCounts(counts)}.` };
}

/** Syncs the index if need be, and gives its size. Rejects if it cannot answer. */
export async function describeGraph({ client, progress }: Invocation, root: string): Promise<string> {
	progress("checking the index");
	return describeSize(await client.read(root, (view) => view.query("status", {})));
}

async function isCorrupt(invocation: Invocation, root: string): Promise<boolean> {
	try {
		await describeGraph(invocation, root);
		return false;
	} catch (error) {
		if (error instanceof TokenSaveError && error.kind === "corrupt") return true;
		throw error;
	}
}

/** A file-system root, the home directory, or a directory that holds it. */
function isTooWide(directory: string): boolean {
	const real = realpathSync.native(directory);
	const home = attempt(() => realpathSync.native(homedir())) ?? homedir();
	return real === dirname(real) || join(home, sep).startsWith(join(real, sep));
}
