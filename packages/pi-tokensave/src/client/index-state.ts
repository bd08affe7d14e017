import { hash } from "node:crypto";
import { readdirSync } from "node:fs";
import { attempt, fileState, readText, stat, writeCache } from "./files.ts";
import { indexPath } from "./project.ts";

export type Activity = { kind: "idle" } | { kind: "interrupted" } | { kind: "syncing"; holder: string };

/** The last sync that any Pi finished. It is a cache: a missing or damaged stamp costs one sync. */
export interface Stamp {
	/** The index holds every change made before this time. */
	at: number;
	/** The index as that sync left it. */
	index: string;
	/** The work tree as that sync found it. None where a change could pass unseen. */
	tree: string | undefined;
}

const STAMP = "pi-tokensave.stamp";
/** TokenSave creates its lock first and writes its process id after. */
const EMPTY_LOCK_MS = 2000;

/** Must be read before TokenSave next runs, since any run removes the signs of an interrupted sync. */
export function readActivity(root: string): Activity {
	const activity = sampleActivity(root);
	// A sync that ends between two reads looks interrupted once.
	return activity.kind === "interrupted" ? sampleActivity(root) : activity;
}

/** Differs after any write to the index or its settings, and with another binary, whose first query may re-index. */
export function indexState(root: string, binary: string): string {
	const names = attempt(() => readdirSync(indexPath(root), { recursive: true, encoding: "utf8" })) ?? [];
	const states = names.sort().flatMap((name) => {
		const stats = /\.(db|db-wal|json)$/.test(name) ? stat(indexPath(root, name)) : undefined;
		// Queries leave an empty log while they run, and SQLite may change a file's ctime on opening it.
		return stats?.size ? [`${name}:${stats.ino}:${stats.size}:${stats.mtimeMs}`] : [];
	});
	return hash("sha1", [fileState(binary), ...states].join());
}

export function readStamp(root: string): Stamp | undefined {
	const [, at, index, tree] = /^(\d+) (\w{40}) (?:(\w{40})|-)\n$/.exec(readText(indexPath(root, STAMP)) ?? "") ?? [];
	return index === undefined ? undefined : { at: Number(at), index, tree };
}

export function writeStamp(root: string, { at, index, tree }: Stamp): void {
	writeCache(indexPath(root, STAMP), `${at} ${index} ${tree ?? "-"}\n`);
}

function sampleActivity(root: string): Activity {
	const dirty = readText(indexPath(root, "dirty")) !== undefined;
	const lock = indexPath(root, "sync.lock");
	const holder = readText(lock)?.trim();
	if (holder === undefined) return { kind: dirty ? "interrupted" : "idle" };
	const isHeld = /^[1-9]\d*$/.test(holder)
		? isAlive(Number(holder))
		: Math.abs(Date.now() - (stat(lock)?.mtimeMs ?? 0)) < EMPTY_LOCK_MS;
	return isHeld ? { kind: "syncing", holder: `process ${Number(holder)} holds ${lock}` } : { kind: "interrupted" };
}

function isAlive(pid: number): boolean {
	try {
		return process.kill(pid, 0);
	} catch (error) {
		return (error as NodeJS.ErrnoException).code === "EPERM";
	}
}
