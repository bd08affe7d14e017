import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Cli, OnProgress, Pass } from "./cli.ts";
import { TokenSaveError } from "./errors.ts";
import { changedSince, fileState } from "./files.ts";
import type { Git } from "./git.ts";
import { indexState, readActivity, readStamp, writeStamp } from "./index-state.ts";
import { saveListing } from "./listing.ts";
import { hasMissedEdit, readIndexedFiles } from "./missed-edits.ts";
import { DATABASE, hasIndex, indexPath } from "./project.ts";
import type { Counts } from "./report.ts";
import { mapInSlices } from "./slices.ts";
import { coverage, createTreeReader, type Snapshot } from "./tree.ts";

export type Syncer = ReturnType<typeof createSyncer>;

interface SyncOptions {
	pass?: Pass;
	before?: Snapshot;
	onProgress?: OnProgress;
}

/** `isCovered` says that the tree has every file that the index now holds. */
type Indexed = Awaited<ReturnType<Cli["index"]>> & { isCovered: boolean };

const POLL_MS = 15;

/** Runs one sync of a project at a time, and stamps the index with what each one covered. */
export function createSyncer(cli: Cli, git: Git) {
	const running = new Map<string, Promise<Counts>>();
	const readers = new Map<string, () => Promise<Snapshot>>();

	function snapshot(root: string): Promise<Snapshot> {
		const take = readers.get(root) ?? createTreeReader(git, root);
		readers.set(root, take);
		return take();
	}

	async function run(root: string, { pass = "incremental", before, onProgress }: SyncOptions): Promise<Counts> {
		const { at, tree } = before ?? (await snapshot(root));
		const activity = readActivity(root);
		if (activity.kind === "syncing") throw new TokenSaveError("busy", activity.holder);
		if (pass === "init") {
			for (const suffix of ["", "-wal", "-shm"]) rmSync(indexPath(root, DATABASE + suffix), { force: true });
		} else if (!hasIndex(root)) {
			// TokenSave would look further up, and sync some other project.
			throw new TokenSaveError("no-index");
		}
		const needsRepair = pass === "incremental" && activity.kind === "interrupted";
		const directory = fileState(indexPath(root));
		const indexing = index(root, needsRepair ? "full" : pass, tree, onProgress);
		if (tree) saveListing(root, tree.listing);
		const { counts, touched, isCovered } = await indexing;
		// An edit that slipped into this sync and is later undone would leave the tree as it was, and the index wrong.
		const slipped =
			counts.kind === "incremental"
				? touched.some((file) => movedSince(root, file, at))
				: tree?.state !== (await snapshot(root)).tree?.state;
		// Files came and went in there. A file system that keeps no mark of that would hide a new file from the listing.
		const marksDirectories = fileState(indexPath(root)) !== directory;
		const vouched = isCovered && marksDirectories && !slipped;
		writeStamp(root, { at, index: indexState(root, cli.binary()), tree: vouched ? tree?.state : undefined });
		return counts;
	}

	/** Follows an incremental pass with a full one if it skipped an edit. That is checked while the pass runs. */
	async function index(root: string, pass: Pass, tree: Snapshot["tree"], onProgress?: OnProgress): Promise<Indexed> {
		// Started first, so that it waits for no check. The rows of the files that an incremental pass skips stay put.
		const indexing = cli.index(root, pass, onProgress);
		if (pass !== "incremental") await indexing;
		const files = readIndexedFiles(root);
		const isListed = coverage(root, tree);
		const lastAt = readStamp(root)?.at ?? 0;
		const [report, listed, missed] = await Promise.all([
			indexing,
			mapInSlices(files, ({ path }) => isListed(path)),
			pass === "incremental" && hasMissedEdit(root, files, lastAt <= Date.now() ? lastAt : 0),
		]);
		if (missed) return index(root, "full", tree, onProgress);
		return { ...report, isCovered: !listed.includes(false) && report.touched.every(isListed) };
	}

	return {
		snapshot,
		/** Rejects as busy while another sync runs, in this process or any other. */
		async sync(root: string, options: SyncOptions): Promise<Counts> {
			if (running.has(root)) throw new TokenSaveError("busy", "it is being synced");
			const sync = run(root, options).finally(() => running.delete(root));
			running.set(root, sync);
			return sync;
		},
		/** Resolves once no process is syncing the project. */
		async quiet(root: string, signal: AbortSignal): Promise<void> {
			while (running.has(root) || readActivity(root).kind === "syncing") {
				// A failed sync is reported by whoever started it.
				await (running.get(root)?.catch(() => {}) ?? sleep(POLL_MS));
				signal.throwIfAborted();
			}
		},
	};
}

/** Whether a file or a directory that holds it has changed: moving a directory leaves no mark on its files. */
function movedSince(root: string, file: string, time: number): boolean {
	const parent = dirname(file);
	return changedSince(join(root, file), time) || (dirname(parent) !== parent && movedSince(root, parent, time));
}
