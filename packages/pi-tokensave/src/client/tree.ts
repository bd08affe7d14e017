import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { attempt, fileState, marksOf, stat } from "./files.ts";
import type { ExcludeFiles, Git } from "./git.ts";
import { type Listing, loadListing, relist } from "./listing.ts";
import { findWorkTree, indexPath, upwardsFrom } from "./project.ts";
import { type Reach, RULE_FILES, readReach } from "./reach.ts";
import { mapInSlices } from "./slices.ts";

/** The work tree, and the time just before it was read. No tree where a change could pass unseen, as outside git. */
export interface Snapshot {
	at: number;
	tree: Tree | undefined;
}

interface Tree {
	/** Differs after any change to a file that TokenSave may index. */
	state: string;
	listing: Listing;
	files: string[];
}

/** Gives a way to read a project's work tree, by a `stat` of each file and directory and as a rule no process. */
export function createTreeReader(git: Git, root: string): () => Promise<Snapshot> {
	let known: Listing | undefined;
	let excludeFiles: ExcludeFiles | undefined;
	let last: Promise<unknown> = Promise.resolve();
	let next: Promise<Snapshot> | undefined;

	async function read(): Promise<Tree | undefined> {
		const reach = readReach(root);
		if (findWorkTree(root) === undefined || reach.beyondGit) return undefined;
		excludeFiles ??= await git.excludeFiles(root);
		const excludes = excludeFiles;
		if (!excludes) return undefined;
		const rulesAbove = upwardsFrom(root)
			.slice(1)
			.flatMap((directory) => RULE_FILES.map((name) => fileState(join(directory, name))));
		known = await relist(root, known ?? loadListing(root), {
			reach,
			outerRules: [fileState(excludes.repository), fileState(excludes.user), ...rulesAbove],
			findIgnored: (paths) => git.ignored(root, paths, excludes),
		});
		// With an index for each of several branches, a checkout changes the answers even if it changes no file.
		const head = existsSync(indexPath(root, "branches")) ? await git.head(root) : "";
		if (!known || head === undefined) return undefined;
		// TokenSave obeys the rules above the work tree too, and git does not.
		return measure(root, known, reach, [head, ...rulesAbove].join());
	}

	// A reading under way may have passed a change already, so those who ask meanwhile share the one after it.
	return () => {
		next ??= last.then(nextTurn, nextTurn).then(async () => {
			next = undefined;
			return { at: Date.now(), tree: await read() };
		});
		last = next;
		return next;
	};
}

/** Tests whether a change to an indexed file would show in the tree. TokenSave and git can differ on what is ignored. */
export function coverage(root: string, tree: Tree | undefined): (file: string) => boolean {
	if (!tree) return () => false;
	const listed = new Set(tree.files);
	return (file) => {
		const path = resolve(root, file);
		return listed.has(path) || !existsSync(path) || listed.has(realPath(root, path));
	};
}

async function measure(root: string, listing: Listing, reach: Reach, context: string): Promise<Tree | undefined> {
	const files = [...listing.values()].flatMap((directory) => directory.files);
	// With no file, the project may lie in a directory that the work tree around it ignores.
	let isWhole = files.some((file) => !RULE_FILES.includes(basename(file)));
	const marks: number[] = [];
	const followed = new Set<string>();

	/** TokenSave follows a link to a directory, also to a hidden or ignored one. Its entries join the queue. */
	function follow(target: string): void {
		if (listing.has(target) || followed.has(target)) return;
		followed.add(target);
		if (!target.startsWith(root + sep)) isWhole = false;
		else for (const { name } of reach.entries(target) ?? []) files.push(join(target, name));
	}

	await mapInSlices(files, (file) => {
		const stats = stat(file);
		if (stats?.isDirectory()) {
			follow(realPath(root, file));
			marks.push(stats.ino);
		} else marks.push(...marksOf(stats));
	});
	const hash = createHash("sha1").update(context).update(files.join("\0")).update(new Float64Array(marks));
	return isWhole ? { state: hash.digest("hex"), listing, files } : undefined;
}

/** Where a path leads, spelt from `root`, which may be reached through a link itself. */
function realPath(root: string, path: string): string {
	return attempt(() => join(root, relative(realpathSync(root), realpathSync(path)))) ?? "";
}
