import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, sep } from "node:path";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { count } from "@stagefright5/pi-extension-utils/text";
import { listProject } from "../files/project-files.ts";
import type { PassOptions } from "../tokensave/cli.ts";
import { isFault, TokenSaveError } from "../tokensave/errors.ts";
import { findRoot, findWorkTree } from "../tokensave/project.ts";
import { findDamagedDatabases } from "../tokensave/repair.ts";
import { countIndexable } from "../tokensave/scope.ts";
import { describeSize, describeState } from "../tools/status.ts";
import type { Invocation, Reply } from "./command.ts";

/** What /tokensave-init offers to do. */
interface Offer {
	title: string;
	details: string;
	run(options: PassOptions): Promise<void>;
	ifStopped: string;
}

export async function init(invocation: Invocation): Promise<Reply> {
	const { client, cwd, confirm, progress, untilEscape, activateTools } = invocation;
	if (!confirm) throw new Error("/tokensave-init needs your confirmation, so run it in interactive Pi.");
	await client.binary();

	const existing = findRoot(cwd);
	// A home directory kept in git is the work tree of every project in it.
	const root = [existing, findWorkTree(cwd), cwd].find((directory) => directory && !isTooWide(directory));
	if (!root)
		throw new Error(`Will not index ${cwd}, because it is too broad. Start Pi in the directory of one project.`);
	if (root === existing) {
		progress("checking the index");
		const state = await client.inspect(root).catch((error: unknown) => {
			if (!isFault(error, "corrupt")) throw error;
		});
		activateTools();
		if (state) return { text: `${root} already has an index: ${describeState(state)}.` };
	}

	progress("counting files");
	const offer = root === existing ? offerRebuild(invocation, root) : await offerFirstIndex(invocation, root);
	progress(undefined);
	if (!(await confirm(offer.title, offer.details))) return { text: "Nothing was indexed." };
	progress("indexing");
	const ending = await untilEscape("Indexing with TokenSave", (signal) => offer.run({ signal, onProgress: progress }));
	if (ending === "stopped") return { text: offer.ifStopped };
	activateTools();
	const { size } = await client.inspect(root);
	return { text: `Indexed ${root}${size ? `: ${describeSize(size)}` : ""}.` };
}

export async function sync({ client, cwd, progress, activateTools }: Invocation): Promise<Reply> {
	await client.binary();
	const root = findRoot(cwd);
	if (!root) throw new TokenSaveError("no-index");
	progress("syncing");
	const counts = await client.sync(root, { onProgress: progress });
	activateTools();
	const changes = counts ? `: ${counts.added} added, ${counts.modified} modified, ${counts.removed} removed` : "";
	return { text: `Synced ${root}${changes}.` };
}

async function offerFirstIndex({ client }: Invocation, root: string): Promise<Offer> {
	const { list } = await listProject(root);
	const paths = list.filter(({ hidden }) => !hidden).map(({ path }) => path);
	return {
		title: "Index this directory with TokenSave?",
		details: `${root}\nAbout ${count(countIndexable(root, paths), "file")}. The index is stored in .tokensave, which git will ignore.`,
		run: (options) => client.create(root, options),
		ifStopped: "Stopped. Nothing was indexed.",
	};
}

function offerRebuild({ client }: Invocation, root: string): Offer {
	const damaged = findDamagedDatabases(root);
	if (damaged.length === 0)
		throw new Error(
			`One of the databases in ${root} is corrupt, but it is not clear which. Delete .tokensave there, and run this again.`,
		);
	return {
		title: "Rebuild the TokenSave index?",
		details: damaged.map((path) => `${path} is corrupt and will be replaced.`).join("\n"),
		run: (options) => client.rebuild(root, damaged, options),
		ifStopped: "Stopped. The index is empty, and will be built again when it is next used.",
	};
}

/** A file-system root, the home directory, or a directory that holds it. */
function isTooWide(directory: string): boolean {
	const real = realpathSync.native(directory);
	const home = attempt(() => realpathSync.native(homedir())) ?? homedir();
	return real === dirname(real) || join(home, sep).startsWith(join(real, sep));
}
