// The one gate between the package and TokenSave.
import { addAbortListener } from "node:events";
import { listProject } from "../files/project-files.ts";
import type { Activity } from "../tokensave/activity.ts";
import { findBinary } from "../tokensave/binary.ts";
import { type Binary, type CliLimits, createCli, type PassOptions } from "../tokensave/cli.ts";
import { isFault, TokenSaveError } from "../tokensave/errors.ts";
import { openMainIndex } from "../tokensave/main-index.ts";
import type { Counts } from "../tokensave/report.ts";
import { parseApart } from "../tokensave/scratch-index.ts";
import type { Store } from "../tokensave/store.ts";
import { findChanges } from "./changes.ts";
import { createCodeIndex, type Reader, type Snapshot } from "./code-index.ts";
import { createHasher, type Hasher } from "./hashes.ts";
import { createSideIndex, type SideIndex } from "./side-index.ts";
import { createSyncer, type Syncer } from "./syncer.ts";

export interface Client {
	/** Rejects if it is missing, too old or does not work. */
	binary(): Promise<Binary>;
	/** Starts no process. */
	hasBinary(): boolean;
	/** Gives what `reader` makes of the project as it is now. It never waits for a sync. */
	read<Result>(root: string, reader: Reader<Result>, signal?: AbortSignal): Promise<Result>;
	/** As `read`, but rejects at once while the index is first made or rebuilt, when an answer can take seconds. */
	readIfQuick<Result>(root: string, reader: Reader<Result>, signal?: AbortSignal): Promise<Result>;
	inspect(root: string, signal?: AbortSignal): Promise<IndexState>;
	/** Starts a sync at low priority if the main index is behind, and does not wait for it. */
	catchUp(root: string, signal: AbortSignal): Promise<void>;
	sync(root: string, options?: PassOptions): Promise<Counts | undefined>;
	create(root: string, options?: PassOptions): Promise<void>;
	rebuild(root: string, databases: string[], options?: PassOptions): Promise<void>;
}

export interface IndexState {
	activity: Activity;
	/** Whether the main index holds nothing yet, as during a rebuild. */
	isEmpty: boolean;
	/** How many files have changed or gone since the last sync. */
	behind: number;
	access: Store["access"];
	/** Known only while no sync runs. */
	size?: { files: number; nodes: number; edges: number };
	/** Why the last sync in the background failed. */
	failure?: Error;
}

interface Limits extends CliLimits {
	/** For a whole answer, and for a command's wait for another sync. */
	waitMs: number;
}

/** What is kept of a project from one answer to the next. */
interface Project {
	root: string;
	hashOf: Hasher;
	side: SideIndex;
	syncer: Syncer;
	/** The fingerprint of a database in which an answer met damage. Other questions may not touch the damaged part. */
	corrupt?: string;
}

const LIMITS: Limits = { queryMs: 15_000, waitMs: 45_000, silentSyncMs: 600_000 };
/** With more changed files than this, the main index catches up without waiting for the agent to be idle. */
const MAX_SIDE_FILES = 200;
/** When syncs keep overlapping an answer, it does without the graph. */
const TRIES_WITH_GRAPH = 3;

/** Starts nothing until it is asked something. */
export function createClient(env: NodeJS.ProcessEnv = process.env, limits: Limits = LIMITS): Client {
	const cli = createCli(env, limits);
	const projects = new Map<string, Project>();

	function projectAt(root: string): Project {
		const known = projects.get(root);
		if (known) return known;
		const hashOf = createHasher();
		const side = createSideIndex((texts, signal) => parseApart(cli, root, texts, signal), hashOf);
		const project = { root, hashOf, side, syncer: createSyncer(cli, root, limits.waitMs) };
		projects.set(root, project);
		return project;
	}

	async function withSnapshot<Result>(
		root: string,
		signal: AbortSignal,
		work: (snapshot: Snapshot) => Promise<Result>,
		restless?: Set<string>,
	): Promise<Result> {
		const { hashOf, side, syncer } = projectAt(root);
		const query = cli.queries(root, signal);
		await cli.binary();
		// The index is opened first, so that the listing shows every change that a sync has begun to record.
		const main = await openMainIndex(root, query, signal);
		try {
			const isMidSync = !(await main.hasStayedIdle());
			const files = await listProject(root, signal, env, restless);
			const changes = await findChanges({ root, files, store: main.store, hashOf, isMidSync, signal });
			try {
				return await work({ root, signal, files, main, changes, query, hashOf, side });
			} catch (error) {
				if (isFault(error, "corrupt")) projectAt(root).corrupt = main.fingerprint;
				throw error;
			} finally {
				if (main.activity.kind === "interrupted" || changes.changed.length > MAX_SIDE_FILES)
					syncer.catchUp(main, changes);
			}
		} finally {
			main.store.close();
		}
	}

	/**
	 * Runs the reader again if a file that it was told about, or the graph, changed under it. It then gets a copy of that
	 * file, since a watcher or a generator may never leave it alone for long enough.
	 */
	async function answer<Result>(
		root: string,
		reader: Reader<Result>,
		signal: AbortSignal,
		mustBeQuick: boolean,
	): Promise<Result> {
		const restless = new Set<string>();
		for (let tries = 0; ; tries++) {
			const ask = async (snapshot: Snapshot): Promise<{ result: Result } | undefined> => {
				if (mustBeQuick && isEmpty(snapshot)) throw new TokenSaveError("busy", "it is being built");
				const { index, rewritten, overlapped } = createCodeIndex(snapshot, tries < TRIES_WITH_GRAPH);
				const result = reader(index);
				// A query that overlaps a sync may also fail.
				await result.catch(() => {});
				const stale = rewritten().filter((path) => !restless.has(path));
				for (const path of stale) restless.add(path);
				return stale.length > 0 || (await overlapped()) ? undefined : { result: await result };
			};
			const outcome = await withSnapshot(root, signal, ask, restless);
			if (outcome) return outcome.result;
		}
	}

	async function sync(root: string, options: PassOptions = {}): Promise<Counts | undefined> {
		const needsFullSync = await withDeadline(limits.waitMs, options.signal, (signal) =>
			withSnapshot(root, signal, async ({ changes }) => changes.needsFullSync),
		);
		return projectAt(root).syncer.sync(needsFullSync ? "full" : "incremental", options);
	}

	async function inspect(snapshot: Snapshot): Promise<IndexState> {
		const { root, main, changes, query } = snapshot;
		if (projectAt(root).corrupt === main.fingerprint) throw new TokenSaveError("corrupt");
		const status = main.activity.kind === "idle" ? await query("status", {}) : undefined;
		return {
			activity: main.activity,
			isEmpty: isEmpty(snapshot),
			behind: changes.changed.length + changes.removed.length,
			access: main.store.access,
			size: status && { files: status.file_count, nodes: status.node_count, edges: status.edge_count },
			failure: projectAt(root).syncer.lastFailure(),
		};
	}

	return {
		binary: cli.binary,
		hasBinary: () => findBinary(env) !== undefined,
		read: (root, reader, abort) => withDeadline(limits.waitMs, abort, (signal) => answer(root, reader, signal, false)),
		readIfQuick: (root, reader, abort) =>
			withDeadline(limits.waitMs, abort, (signal) => answer(root, reader, signal, true)),
		inspect: (root, abort) => withDeadline(limits.waitMs, abort, (signal) => withSnapshot(root, signal, inspect)),
		catchUp: (root, signal) =>
			withSnapshot(root, signal, async ({ main, changes }) => projectAt(root).syncer.catchUp(main, changes)),
		sync,
		create: (root, options = {}) => projectAt(root).syncer.create(options),
		rebuild: (root, databases, options = {}) => projectAt(root).syncer.rebuild(databases, options),
	};
}

function isEmpty({ main, changes }: Snapshot): boolean {
	return main.store.files.size === 0 && changes.changed.length > 0;
}

/** Rejects as soon as the caller aborts or the time is up, whatever `work` is still waiting for. */
async function withDeadline<Result>(
	limitMs: number,
	abort: AbortSignal | undefined,
	work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
	const ending = new AbortController();
	const timer = setTimeout(() => ending.abort(new TokenSaveError("timeout", `${limitMs / 1000} s`)), limitMs);
	const signal = AbortSignal.any(abort ? [abort, ending.signal] : [ending.signal]);
	const { promise: ended, reject } = Promise.withResolvers<never>();
	const listener = addAbortListener(signal, () => reject(signal.reason));
	try {
		return await Promise.race([ended, work(signal)]);
	} finally {
		clearTimeout(timer);
		listener[Symbol.dispose]();
		// Stops the queries that a failed reader left running.
		ending.abort();
	}
}
