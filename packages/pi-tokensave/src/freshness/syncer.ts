// Runs the syncs of one project's main index. No answer waits for them.
import { hash } from "node:crypto";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { readActivity, removeStaleLock } from "../tokensave/activity.ts";
import type { Cli, Pass, PassOptions } from "../tokensave/cli.ts";
import { isFault, TokenSaveError } from "../tokensave/errors.ts";
import type { MainIndex } from "../tokensave/main-index.ts";
import { hasIndex, indexPath } from "../tokensave/project.ts";
import { emptyDatabase } from "../tokensave/repair.ts";
import type { Counts } from "../tokensave/report.ts";
import type { Changes } from "./changes.ts";

export type Syncer = ReturnType<typeof createSyncer>;

const POLL_MS = 50;

export function createSyncer(cli: Cli, root: string, waitMs: number) {
	let running = 0;
	let lastAttempt: string | undefined;
	let lastFailure: Error | undefined;

	/** An interrupted sync is always followed by a full one. Rejects as busy while another process syncs. */
	async function run(pass: Pass, options: PassOptions): Promise<Counts | undefined> {
		running++;
		try {
			const activity = await readActivity(root);
			if (activity.kind === "syncing") throw new TokenSaveError("busy", activity.holder);
			if (pass !== "init" && !hasIndex(root)) throw new TokenSaveError("no-index");
			const needsRepair = activity.kind === "interrupted";
			if (needsRepair) removeStaleLock(root);
			const counts = await cli.index(root, needsRepair && pass !== "init" ? "full" : pass, options);
			lastFailure = undefined;
			return counts;
		} finally {
			running--;
		}
	}

	/** Waits up to `waitMs` for any other sync to end. */
	async function runInTurn(pass: Pass, options: PassOptions): Promise<Counts | undefined> {
		for (const giveUpAt = performance.now() + waitMs; ; await sleep(POLL_MS)) {
			options.signal?.throwIfAborted();
			try {
				if (running > 0) throw new TokenSaveError("busy", "it is being synced");
				return await run(pass, options);
			} catch (error) {
				if (!isFault(error, "busy") || performance.now() > giveUpAt) throw error;
			}
		}
	}

	/** Starts a sync at low priority, unless one has been tried for these very changes and did not settle them. */
	function catchUp({ activity, database }: MainIndex, { changed, removed, needsFullSync }: Changes): void {
		const isInterrupted = activity.kind === "interrupted";
		if (running > 0 || activity.kind === "syncing" || (changed.length + removed.length === 0 && !isInterrupted)) return;
		const attempt = hash("sha1", JSON.stringify([database, isInterrupted, needsFullSync, changed, removed]));
		if (attempt === lastAttempt) return;
		lastAttempt = attempt;
		run(needsFullSync ? "full" : "incremental", { inBackground: true }).then(
			() => {
				if (isInterrupted) lastAttempt = undefined;
			},
			(error: Error) => {
				if (isFault(error, "busy")) lastAttempt = undefined;
				else lastFailure = error;
			},
		);
	}

	/** Makes the first index. If that fails or is stopped, all that it made is removed. */
	async function create(options: PassOptions): Promise<void> {
		const before = existsSync(indexPath(root)) ? readdirSync(indexPath(root)) : undefined;
		if (hasIndex(root)) throw new TokenSaveError("busy", "another process has just created it");
		try {
			await run("init", options);
		} catch (error) {
			const lostToAnother = !options.signal?.aborted && (await readActivity(root)).kind === "syncing";
			if (lostToAnother || !existsSync(indexPath(root))) throw error;
			const made = before ? readdirSync(indexPath(root)).filter((name) => !before.includes(name)) : [""];
			for (const name of made) rmSync(indexPath(root, name), { recursive: true, force: true, maxRetries: 5 });
			throw error;
		}
	}

	/** Replaces damaged databases. If that fails or is stopped, they are left empty and not half filled. */
	async function rebuild(databases: string[], options: PassOptions): Promise<void> {
		const activity = await readActivity(root);
		if (activity.kind === "syncing") throw new TokenSaveError("busy", activity.holder);
		for (const database of databases) emptyDatabase(database);
		try {
			await runInTurn("incremental", options);
		} catch (error) {
			if ((await readActivity(root)).kind === "interrupted") for (const database of databases) emptyDatabase(database);
			throw error;
		}
	}

	return { catchUp, create, rebuild, sync: runInTurn, lastFailure: (): Error | undefined => lastFailure };
}
