import { formatDuration, formatReading, type Reading } from "./format.ts";

/** The text of `/time`. */
export function report(now: Reading, zone: string, anchor: Reading | undefined, startedMs: number): string {
	const since = (unixMs: number): string =>
		unixMs <= now.unixMs ? `${formatDuration(now.unixMs - unixMs)} ago` : "in the future";
	return [
		`Now: ${formatReading(now)}`,
		`Zone: ${zone}`,
		`Last anchor: ${anchor ? `${formatReading(anchor)} (${since(anchor.unixMs)})` : "none; your next message gets one"}`,
		`Session started: ${Number.isNaN(startedMs) ? "unknown" : since(startedMs)}`,
	].join("\n");
}
