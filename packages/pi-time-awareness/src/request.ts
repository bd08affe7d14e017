import { type SessionEntry, sessionEntryToContextMessages } from "@earendil-works/pi-coding-agent";
import { readEntry } from "@stagefright5/pi-extension-utils/entries";
import { type Static, Type } from "typebox";
import { anchorText, parseAnchor, stillHolds } from "./anchor.ts";
import type { Reading } from "./format.ts";
import { appendAnchor, type Message, type Names, nameMessages, timestampIn } from "./messages.ts";

export const ANCHOR_TYPE = "time-anchor";

/** `message` is the name of the message that the anchor is appended to. */
const SavedAnchor = Type.Object({ message: Type.String(), text: Type.String() });
type SavedAnchor = Static<typeof SavedAnchor>;

export interface Request {
	/** What Pi is about to send, after other extensions have had their say. */
	messages: Message[];
	/** The entries of the current branch that compaction has kept. */
	entries: SessionEntry[];
	now: Reading;
	intervalMs: number;
	/** The `newest` of the request before this one. */
	alreadySent: string | undefined;
}

export interface AnchoredRequest {
	messages: Message[];
	/** A new anchor, to be saved. It is in `messages` already. */
	added: SavedAnchor | undefined;
	/** The name of the request's last message. */
	newest: string | undefined;
}

const CONVERSATION_ROLES = new Set(["user", "assistant", "toolResult"]);
/** Other extensions may take their own messages out again, so a prompt or a tool result is the first choice. */
const BEST_CARRIERS = new Set(["user", "toolResult"]);
const OTHER_CARRIERS = new Set(["custom", "compactionSummary", "branchSummary"]);

/** Appends each saved anchor to its message, and a new one to the newest message if one is due. */
export function anchorRequest(request: Request): AnchoredRequest {
	const { messages, entries, now, intervalMs, alreadySent } = request;
	const anchors = savedAnchors(entries);
	const lastReply = messages.findLastIndex(({ role }) => role === "assistant");
	const recent = messages.slice(Math.max(0, lastReply)).map(({ timestamp }) => timestamp);
	const timestamps = new Set([...anchoredTimestamps(anchors), ...recent]);
	const names = nameMessages(messages, timestamps);
	const newest = names.get(messages.length - 1);
	const last = lastAnchor(messages, names, anchors);
	// A retry repeats the request exactly, unless that would leave the model with no date.
	const isCovered = last !== undefined && (newest === alreadySent || stillHolds(last, now, intervalMs));
	const added = isCovered ? undefined : newAnchor(request, names, lastReply);
	if (added) anchors.set(added.message, added.text);
	const anchored = [...messages];
	for (const [index, name] of names) {
		const [message, anchor] = [messages[index], anchors.get(name)];
		if (message && anchor) anchored[index] = appendAnchor(message, anchor);
	}
	return { messages: anchored, added, newest };
}

/** The last anchor that the next request will have, as far as the session shows. */
export function lastAnchorInSession(entries: SessionEntry[]): Reading | undefined {
	const removed = new Set(
		entries.flatMap((entry) => (entry.type === "context_edit" && entry.replacement === null ? entry.targetId : [])),
	);
	const messages = entries.filter(({ id }) => !removed.has(id)).flatMap(sessionEntryToContextMessages);
	const anchors = savedAnchors(entries);
	return lastAnchor(messages, nameMessages(messages, new Set(anchoredTimestamps(anchors))), anchors);
}

function newAnchor({ messages, entries, now }: Request, names: Names, lastReply: number): SavedAnchor | undefined {
	const index = newestCarrier(messages, names, lastReply, entries);
	const message = names.get(index);
	if (message === undefined) return undefined;
	return { message, text: anchorText(now, previousMessageTime(entries, messages[index])) };
}

/** The text of each anchor, by the name of its message. */
function savedAnchors(entries: SessionEntry[]): Map<string, string> {
	const anchors = new Map<string, string>();
	for (const entry of entries.filter(({ type }) => type === "custom")) {
		const saved = readEntry(entry, ANCHOR_TYPE, SavedAnchor);
		if (saved && parseAnchor(saved.text)) anchors.set(saved.message, saved.text);
	}
	return anchors;
}

function anchoredTimestamps(anchors: Map<string, string>): number[] {
	return [...anchors.keys()].map(timestampIn);
}

function lastAnchor(messages: Message[], names: Names, anchors: Map<string, string>): Reading | undefined {
	for (let index = messages.length - 1; index >= 0; index--) {
		const message = messages[index];
		// In sessions saved by 0.1.0, an anchor is a message of its own.
		const ownText = message?.role === "custom" && message.customType === ANCHOR_TYPE ? message.content : undefined;
		const name = names.get(index);
		const reading = parseAnchor((name && anchors.get(name)) ?? ownText);
		if (reading) return reading;
	}
	return undefined;
}

/**
 * The index of the message to anchor, or -1. It comes after the model's last reply, so that nothing cached changes. It
 * is also in the session: a message that another extension adds for one request would take the anchor away with it.
 */
function newestCarrier(messages: Message[], names: Names, lastReply: number, entries: SessionEntry[]): number {
	const timestamps = new Set(messages.slice(lastReply + 1).map(({ timestamp }) => timestamp));
	const inSession = new Set(nameMessages(entries.flatMap(sessionEntryToContextMessages), timestamps).values());
	const lastOf = (roles: Set<string>): number =>
		messages.findLastIndex(
			({ role }, index) => index > lastReply && roles.has(role) && inSession.has(names.get(index) ?? ""),
		);
	const best = lastOf(BEST_CARRIERS);
	return best >= 0 ? best : lastOf(OTHER_CARRIERS);
}

/** When the conversation last moved, a prompt that is being anchored aside. */
function previousMessageTime(entries: SessionEntry[], carrier: Message | undefined): number | undefined {
	const conversation = entries.filter(
		(entry) => entry.type === "message" && CONVERSATION_ROLES.has(entry.message.role),
	);
	const previous = conversation.at(carrier?.role === "user" ? -2 : -1);
	return previous && Date.parse(previous.timestamp);
}
