import { readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";

/** Differs after any write to the file, even one that keeps its size and puts its modification time back. */
export function fileState(path: string): string {
	const stats = attempt(() => statSync(path, { bigint: true }));
	return stats ? `${stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}` : "none";
}

/** Whether the file was written or removed after `time`. A time still to come is a wrong clock, not a change. */
export function changedSince(path: string, time: number): boolean {
	const stats = attempt(() => statSync(path));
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

/** For files that other processes may remove or replace at any moment. */
export function attempt<Value>(read: () => Value): Value | undefined {
	try {
		return read();
	} catch {
		return undefined;
	}
}
