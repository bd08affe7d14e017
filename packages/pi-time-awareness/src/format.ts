/** One moment, as a clock in some zone shows it. */
export interface Reading {
	unixMs: number;
	/** East of UTC. */
	offsetMinutes: number;
}

export const MINUTE_MS = 60_000;
export const HOUR_MS: number = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** `Wed 2026-06-17 10:32:45 UTC+08:00`. It uses no locale data, so it is the same on every machine. */
export function formatReading(reading: Reading): string {
	const wall = wallClock(reading);
	const iso = wall.toISOString();
	const offset = new Date(Math.abs(reading.offsetMinutes) * MINUTE_MS).toISOString().slice(11, 16);
	const sign = reading.offsetMinutes < 0 ? "-" : "+";
	return `${wall.toUTCString().slice(0, 3)} ${iso.slice(0, 10)} ${iso.slice(11, 19)} UTC${sign}${offset}`;
}

/** The reading that `text` starts with, if `formatReading` could have written it. */
export function parseReading(text: string): Reading | undefined {
	const [written, date, time, offset] = /^\w{3} (\S{10}) (\S{8}) UTC([+-]\d\d:\d\d)/.exec(text) ?? [];
	const unixMs = Date.parse(`${date}T${time}${offset}`);
	if (Number.isNaN(unixMs)) return undefined;
	const reading = { unixMs, offsetMinutes: (Date.parse(`${date}T${time}Z`) - unixMs) / MINUTE_MS };
	return formatReading(reading) === written ? reading : undefined;
}

export function onSameDate(a: Reading, b: Reading): boolean {
	return Math.floor(wallClock(a).getTime() / DAY_MS) === Math.floor(wallClock(b).getTime() / DAY_MS);
}

/** Whole units, rounded down: minutes below two hours, hours below two days, then days. */
export function formatDuration(ms: number): string {
	if (ms >= 2 * DAY_MS) return `${Math.floor(ms / DAY_MS)} days`;
	if (ms >= 2 * HOUR_MS) return `${Math.floor(ms / HOUR_MS)} hours`;
	if (ms >= 2 * MINUTE_MS) return `${Math.floor(ms / MINUTE_MS)} minutes`;
	return ms >= MINUTE_MS ? "1 minute" : "less than a minute";
}

/** A date whose UTC fields are what the local clock shows. */
function wallClock({ unixMs, offsetMinutes }: Reading): Date {
	return new Date(unixMs + offsetMinutes * MINUTE_MS);
}
