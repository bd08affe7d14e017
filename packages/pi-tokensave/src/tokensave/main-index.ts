import { type Activity, readActivity } from "./activity.ts";
import { findServedDatabase } from "./branches.ts";
import { openCommandStore } from "./command-store.ts";
import { openDatabaseStore } from "./database-store.ts";
import { TokenSaveError } from "./errors.ts";
import { hasIndex, statOf } from "./project.ts";
import type { Query } from "./queries.ts";
import { emptyStore, type Store } from "./store.ts";

/** The project's own index, opened for one answer. */
export interface MainIndex {
	database: string;
	/** Differs after any write to the database. */
	fingerprint: string;
	store: Store;
	activity: Activity;
	/** Whether no sync has run at any time since the index was opened. */
	hasStayedIdle(): Promise<boolean>;
}

/** Starts TokenSave only while the index is idle: a query at another time checks the whole database, and may alter it. */
export async function openMainIndex(root: string, query: Query, signal: AbortSignal): Promise<MainIndex> {
	// TokenSave would look further up, and answer for some other project.
	if (!hasIndex(root)) throw new TokenSaveError("no-index");
	const activity = await readActivity(root);
	const isIdle = activity.kind === "idle";
	const database = await findServedDatabase(root, isIdle ? query : undefined);
	const fingerprint = fingerprintOf(database);
	const store =
		openDatabaseStore(database, signal) ?? (isIdle ? await openCommandStore(query) : emptyStore("commands"));
	const hasStayedIdle = async (): Promise<boolean> =>
		isIdle && (await readActivity(root)).kind === "idle" && fingerprintOf(database) === fingerprint;
	return { database, fingerprint, store, activity, hasStayedIdle };
}

/** A reader leaves an empty log, and SQLite may change a file's ctime on opening it. */
function fingerprintOf(database: string): string {
	return [database, `${database}-wal`]
		.map(statOf)
		.map((stats) => (stats?.size ? `${stats.ino}:${stats.size}:${stats.mtimeMs}` : ""))
		.join();
}
