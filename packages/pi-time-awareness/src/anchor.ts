import { formatDuration, formatReading, HOUR_MS, onSameDate, parseReading, type Reading } from "./format.ts";

const PREFIX = "Time anchor: ";
const NOTABLE_GAP_MS = 3 * HOUR_MS;

export interface Situation {
	/** The last anchor that the model gets. */
	last: Reading | undefined;
	now: Reading;
	/** When the message before the one to anchor was saved. */
	previousMessageMs: number | undefined;
	intervalMs: number;
}

/** The text of the anchor to add now, if one is due. */
export function dueAnchor({ last, now, previousMessageMs, intervalMs }: Situation): string | undefined {
	if (last && stillHolds(last, now, intervalMs)) return undefined;
	const gapMs = now.unixMs - (previousMessageMs ?? now.unixMs);
	const gap = gapMs >= NOTABLE_GAP_MS ? ` (${formatDuration(gapMs)} since the previous message)` : "";
	return `${PREFIX}${formatReading(now)}${gap}`;
}

/** The time that an anchor states. Its text is all that the model knows, whatever the zone or the settings were then. */
export function parseAnchor(text: unknown): Reading | undefined {
	return typeof text === "string" && text.startsWith(PREFIX) ? parseReading(text.slice(PREFIX.length)) : undefined;
}

function stillHolds(anchor: Reading, now: Reading, intervalMs: number): boolean {
	const ageMs = now.unixMs - anchor.unixMs;
	return ageMs >= 0 && ageMs < intervalMs && anchor.offsetMinutes === now.offsetMinutes && onSameDate(anchor, now);
}
