// Tells from TokenSave's lock and marker files whether a sync is running or was cut short.
import { execFile } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { uptime } from "node:os";
import { promisify } from "node:util";
import { indexPath, readText, statOf } from "./project.ts";

/** An interrupted sync has lost edges, and only a full sync brings them back. */
export type Activity = { kind: "idle" } | { kind: "interrupted" } | { kind: "syncing"; holder: string };

const LOCK = "sync.lock";
const MARKER = "dirty";
/** TokenSave creates its lock first and writes its process id after. */
const EMPTY_LOCK_MS = 2000;
/** A process id is not reused this soon, so the holder of a younger lock is not looked into. */
const YOUNG_LOCK_MS = 60_000;

/** Must be read before TokenSave next runs, since any run removes the marker of an interrupted sync. */
export async function readActivity(root: string): Promise<Activity> {
	const activity = await sampleActivity(root);
	// A sync that ends between two reads looks interrupted once.
	return activity.kind === "interrupted" ? sampleActivity(root) : activity;
}

export function holdsLock(root: string, pid: number): boolean {
	return Number(readText(indexPath(root, LOCK))) === pid;
}

/** Call it only on finding the index interrupted. TokenSave itself respects a lock whose process id was reused. */
export function removeStaleLock(root: string): void {
	rmSync(indexPath(root, LOCK), { force: true });
}

async function sampleActivity(root: string): Promise<Activity> {
	const isMarked = existsSync(indexPath(root, MARKER));
	const lock = indexPath(root, LOCK);
	const holder = readText(lock)?.trim();
	if (holder === undefined) return { kind: isMarked ? "interrupted" : "idle" };
	const ageMs = Math.abs(Date.now() - (statOf(lock)?.mtimeMs ?? 0));
	const isHeld = /^[1-9]\d*$/.test(holder) ? await isSyncing(Number(holder), ageMs) : ageMs < EMPTY_LOCK_MS;
	return isHeld ? { kind: "syncing", holder: `process ${Number(holder)} holds ${lock}` } : { kind: "interrupted" };
}

async function isSyncing(pid: number, lockAgeMs: number): Promise<boolean> {
	if (!isAlive(pid)) return false;
	if (lockAgeMs < YOUNG_LOCK_MS) return true;
	const program = await programOf(pid);
	return program === undefined ? lockAgeMs < uptime() * 1000 : program.toLowerCase().includes("tokensave");
}

function isAlive(pid: number): boolean {
	try {
		return process.kill(pid, 0);
	} catch (error) {
		return (error as NodeJS.ErrnoException).code === "EPERM";
	}
}

/** Text that holds the name of a process's program, or undefined if the system does not tell. */
async function programOf(pid: number): Promise<string | undefined> {
	if (process.platform === "linux") return readText(`/proc/${pid}/cmdline`)?.split("\0")[0];
	const [program, args] =
		process.platform === "win32"
			? ["tasklist", ["/NH", "/FI", `PID eq ${pid}`]]
			: ["ps", ["-o", "comm=", "-p", `${pid}`]];
	const options = { timeout: 2000, windowsHide: true };
	return promisify(execFile)(program, args, options).then(
		({ stdout }) => stdout,
		() => undefined,
	);
}
