import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import { formatDuration, formatReading, HOUR_MS, onSameDate, parseReading, type Reading } from "./format.ts";

export interface AnchorMessage {
	customType: string;
	content: string;
	display: false;
}

const ANCHOR_TYPE = "time-anchor";
const PREFIX = "Time anchor: ";
const NOTABLE_GAP_MS = 3 * HOUR_MS;
const CONVERSATION_ROLES = new Set(["user", "assistant", "toolResult"]);

/** The anchor to add now, if one is due. `context` is the part of the current branch that the model still gets. */
export function dueAnchor(context: SessionEntry[], now: Reading, intervalMs: number): AnchorMessage | undefined {
	const last = lastAnchor(context);
	if (last && stillHolds(last, now, intervalMs)) return undefined;
	const previous = context.findLast((entry) => entry.type === "message" && CONVERSATION_ROLES.has(entry.message.role));
	const gapMs = previous ? now.unixMs - Date.parse(previous.timestamp) : 0;
	const gap = gapMs >= NOTABLE_GAP_MS ? ` (${formatDuration(gapMs)} since the previous message)` : "";
	return { customType: ANCHOR_TYPE, content: `${PREFIX}${formatReading(now)}${gap}`, display: false };
}

/** Read from the anchor's text, since that is all the model knows, whatever the zone or the settings were then. */
export function lastAnchor(context: SessionEntry[]): Reading | undefined {
	const edited = new Set<string>();
	for (const entry of context.toReversed()) {
		if (entry.type === "context_edit") edited.add(entry.targetId);
		if (entry.type !== "custom_message" || entry.customType !== ANCHOR_TYPE || edited.has(entry.id)) continue;
		if (typeof entry.content !== "string" || !entry.content.startsWith(PREFIX)) continue;
		const reading = parseReading(entry.content.slice(PREFIX.length));
		if (reading) return reading;
	}
	return undefined;
}

function stillHolds(anchor: Reading, now: Reading, intervalMs: number): boolean {
	const ageMs = now.unixMs - anchor.unixMs;
	return ageMs >= 0 && ageMs < intervalMs && anchor.offsetMinutes === now.offsetMinutes && onSameDate(anchor, now);
}
