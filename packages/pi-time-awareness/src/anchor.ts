import { formatDuration, formatReading, HOUR_MS, onSameDate, parseReading, type Reading } from "./format.ts";

const PREFIX = "Time anchor: ";
const NOTABLE_GAP_MS = 3 * HOUR_MS;

/** `previousMessageMs` is when the message before the anchored one was saved. */
export function anchorText(now: Reading, previousMessageMs: number | undefined): string {
	const gapMs = now.unixMs - (previousMessageMs ?? now.unixMs);
	const gap = gapMs >= NOTABLE_GAP_MS ? ` (${formatDuration(gapMs)} since the previous message)` : "";
	return `${PREFIX}${formatReading(now)}${gap}`;
}

/** The time that an anchor states. Its text is all that the model knows, whatever the zone or the settings were then. */
export function parseAnchor(text: unknown): Reading | undefined {
	return typeof text === "string" && text.startsWith(PREFIX) ? parseReading(text.slice(PREFIX.length)) : undefined;
}

/** Whether the model can go on with this anchor. If not, a new one is due. */
export function stillHolds(anchor: Reading, now: Reading, intervalMs: number): boolean {
	const ageMs = now.unixMs - anchor.unixMs;
	return ageMs >= 0 && ageMs < intervalMs && anchor.offsetMinutes === now.offsetMinutes && onSameDate(anchor, now);
}
