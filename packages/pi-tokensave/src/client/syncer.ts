import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Cli, OnProgress, Pass } from "./cli.ts";
import { TokenSaveError } from "./errors.ts";
import { changedSince } from "./files.ts";
import type { Git } from "./git.ts";
import { indexState, readActivity, readStamp, writeStamp } from "./index-state.ts";
import { hasMissedEdit, readIndexedFiles } from "./missed-edits.ts";
import { DATABASE, hasIndex, indexPath } from "./project.ts";
import type { Counts } from "./report.ts";

export type Syncer = ReturnType<typeof createSyncer>;

/** The work tree's state, and the time just before it was read. */
export interface Snapshot {
	at: number;
	tree: string | undefined;
}

interface SyncOptions {
	pass?: Pass;
	before?: Snapshot;
	onProgress?: OnProgress;
}

const POLL_MS = 15;

/** Runs one sync of a project at a time, and stamps the index with what each one covered. */
export function createSyncer(cli: Cli, git: Git) {
	const running = new Map<string, Promise<Counts>>();

	async function snapshot(root: string, signal?: AbortSignal): Promise<Snapshot> {
		return { at: Date.now(), tree: await git.treeState(root, signal) };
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
		const [{ counts, touched }, trusted] = await Promise.all([
			index(root, needsRepair ? "full" : pass, onProgress),
			tree !== undefined && git.seesEverything(root),
		]);
		// An edit that slipped into this sync and is later undone would leave git's view as it was, and the index wrong.
		const slipped = touched.some((file) => changedSince(join(root, file), at));
		const vouched = trusted && !slipped && (counts.kind === "incremental" || tree === (await git.treeState(root)));
		writeStamp(root, { at, index: indexState(root, cli.binary()), tree: vouched ? tree : undefined });
		return counts;
	}

	/** Follows an incremental pass with a full one if it skipped an edit. That is checked while the pass runs. */
	async function index(root: string, pass: Pass, onProgress?: OnProgress): ReturnType<Cli["index"]> {
		if (pass !== "incremental") return cli.index(root, pass, onProgress);
		const lastAt = readStamp(root)?.at ?? 0;
		// Started first, so that it does not wait for the read. The rows of the files that it skips stay as they are.
		const [report, missed] = await Promise.all([
			cli.index(root, pass, onProgress),
			hasMissedEdit(root, readIndexedFiles(root), lastAt <= Date.now() ? lastAt : 0),
		]);
		return missed ? cli.index(root, "full", onProgress) : report;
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
