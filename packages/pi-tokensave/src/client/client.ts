import { addAbortListener } from "node:events";
import { findBinary } from "./binary.ts";
import { type CliLimits, createCli, type OnProgress, type Pass } from "./cli.ts";
import { TokenSaveError } from "./errors.ts";
import { type Reader, readFresh, unlessBusy } from "./freshness.ts";
import { createGit } from "./git.ts";
import { readActivity } from "./index-state.ts";
import { hasIndex } from "./project.ts";
import type { Counts } from "./report.ts";
import { createSyncer } from "./syncer.ts";

export interface Client {
	/** Undefined when there is none. Rejects when there is one that does not work. */
	binary(signal?: AbortSignal): Promise<{ path: string; version: string } | undefined>;
	/** Starts no process. */
	hasBinary(): boolean;
	/** Creates an index. One that exists is synced instead, unless `rebuild` says to replace its database. */
	init(root: string, options?: { rebuild?: boolean; onProgress?: OnProgress }): Promise<Counts>;
	/** An incremental sync, or a full one where the last was interrupted. */
	sync(root: string, options?: { onProgress?: OnProgress }): Promise<Counts>;
	/** Gives what `reader` makes of an up-to-date index, or rejects. Never an answer that may be stale. */
	read<Result>(root: string, reader: Reader<Result>, signal?: AbortSignal): Promise<Result>;
}

interface Limits extends CliLimits {
	/** For a whole answer, any wait for a sync included. */
	waitMs: number;
}

const LIMITS: Limits = { queryMs: 15_000, waitMs: 45_000, silentSyncMs: 120_000 };

/** Starts nothing until it is asked something. */
export function createClient(env: NodeJS.ProcessEnv = process.env, limits: Limits = LIMITS): Client {
	const cli = createCli(env, limits);
	const git = createGit(env);
	const syncer = createSyncer(cli, git);
	const hasBinary = (): boolean => findBinary(env) !== undefined;

	/** Rejects as soon as the caller aborts or the wait is over, whatever `work` is still waiting for. */
	async function bounded<Result>(
		root: string,
		abort: AbortSignal | undefined,
		work: (signal: AbortSignal) => Promise<Result>,
	): Promise<Result> {
		const deadline = new AbortController();
		const timer = setTimeout(() => deadline.abort(stillBusy(root, limits.waitMs)), limits.waitMs);
		const signal = AbortSignal.any(abort ? [abort, deadline.signal] : [deadline.signal]);
		const { promise: ended, reject } = Promise.withResolvers<never>();
		const listener = addAbortListener(signal, () => reject(signal.reason));
		try {
			return await Promise.race([ended, work(signal)]);
		} finally {
			clearTimeout(timer);
			listener[Symbol.dispose]();
		}
	}

	async function runPass(root: string, pass: Pass, onProgress?: OnProgress): Promise<Counts> {
		cli.binary();
		const giveUpAt = performance.now() + limits.waitMs;
		while (performance.now() < giveUpAt) {
			await bounded(root, undefined, (signal) => syncer.quiet(root, signal));
			const counts = await syncer.sync(root, { pass, onProgress }).catch(unlessBusy);
			if (counts) return counts;
		}
		throw stillBusy(root, limits.waitMs);
	}

	return {
		hasBinary,
		binary: async (signal) => (hasBinary() ? { path: cli.binary(), version: await cli.version(signal) } : undefined),
		init: (root, { rebuild, onProgress } = {}) =>
			runPass(root, rebuild || !hasIndex(root) ? "init" : "incremental", onProgress),
		sync: (root, { onProgress } = {}) => runPass(root, "incremental", onProgress),
		read: (root, reader, signal) =>
			bounded(root, signal, (bound) => readFresh({ cli, git, syncer }, root, reader, bound)),
	};
}

function stillBusy(root: string, waitMs: number): TokenSaveError {
	const activity = readActivity(root);
	const cause = activity.kind === "syncing" ? ` (${activity.holder})` : "";
	return new TokenSaveError("busy", `it was still being synced after ${waitMs / 1000} s${cause}`);
}
