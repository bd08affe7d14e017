import { readFileSync, rmSync, type Stats, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** A file system's clock may be this coarse. */
export const COARSEST_TICK_MS = 2000;

/** Differs after any write to the file, even one that keeps its size and puts its modification time back. */
export function marksOf(stats: Stats | undefined): number[] {
	return stats ? [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs] : [0, 0, 0, 0];
}

export function fileState(path: string): string {
	return marksOf(stat(path)).join(":");
}

/** Follows a link. Undefined for a file that is missing or out of reach. */
export function stat(path: string): Stats | undefined {
	return attempt(() => statSync(path, { throwIfNoEntry: false }));
}

/** Whether the file was written or removed after `time`. A time still to come is a wrong clock, not a change. */
export function changedSince(path: string, time: number): boolean {
	const stats = stat(path);
	if (!stats) return dirname(path) !== path && changedSince(dirname(path), time);
	const changedAt = Math.floor(stats.ctimeMs);
	return changedAt > time && changedAt <= Date.now();
}

/** As TokenSave reads it: with no byte order mark. */
export function readSource(path: string): string {
	return new TextDecoder().decode(readFileSync(path));
}

export function readText(path: string): string | undefined {
	return attempt(() => readFileSync(path, "utf8"));
}

/** Never writes in place: a repository could ship the file as a link to some other one. A failure costs only time. */
export function writeCache(path: string, content: string | Uint8Array): void {
	attempt(() => {
		rmSync(path, { force: true, recursive: true });
		writeFileSync(path, content, { flag: "wx" });
	});
}

/** For files that other processes may remove or replace at any moment. */
export function attempt<Value>(read: () => Value): Value | undefined {
	try {
		return read();
	} catch {
		return undefined;
	}
}
