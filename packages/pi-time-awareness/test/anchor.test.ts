import { readFileSync } from "node:fs";
import { sessionEntryToContextMessages } from "@earendil-works/pi-coding-agent";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { HOUR_MS } from "../src/format.ts";
import { anchorRequest, lastAnchorInSession } from "../src/request.ts";
import { readingAt } from "../src/zone.ts";

const message = (role, timestamp, more = {}) => ({
	type: "message",
	id: `${role} ${timestamp}`,
	timestamp,
	message: { role, content: [{ type: "text", text: role }], timestamp: Date.parse(timestamp), ...more },
});
const saved = (data) => ({ type: "custom", customType: "time-anchor", data });
const EARLIER = message("user", "2026-06-17T09:00:00Z");
const REPLY = message("assistant", "2026-06-17T09:00:01Z");
const anchored = (text) => [EARLIER, saved({ message: `user ${EARLIER.message.timestamp}`, text }), REPLY];
const stated = (time) => anchored(`Time anchor: ${time}`);
const TEN = stated("Wed 2026-06-17 10:00:00 UTC+00:00");
const ownMessage = (content, customType = "time-anchor") => ({
	type: "custom_message",
	customType,
	content,
	id: "own",
});

const request = (entries, instant, { zone = "UTC", ...rest } = {}) =>
	anchorRequest({
		entries,
		messages: entries.flatMap(sessionEntryToContextMessages),
		now: readingAt(new Date(instant).getTime(), zone),
		intervalMs: HOUR_MS,
		...rest,
	});
const prompt = (entries, instant, zone) =>
	request([...entries, message("user", instant)], instant, { zone }).added?.text;
const sample = (file) =>
	readFileSync(new URL(`fixtures/${file}`, import.meta.url), "utf8")
		.trim()
		.split("\n")
		.map((line) => JSON.parse(line));

test.each([
	["an empty session", [], "2026-06-17T10:00:00Z", "UTC", true],
	["a second short of the hour", TEN, "2026-06-17T10:59:59Z", "UTC", false],
	["the hour", TEN, "2026-06-17T11:00:00Z", "UTC", true],
	["midnight", stated("Wed 2026-06-17 23:50:00 UTC+00:00"), "2026-06-18T00:05:00Z", "UTC", true],
	["midnight in UTC only", stated("Thu 2026-06-18 07:50:00 UTC+08:00"), "2026-06-18T00:05:00Z", "Asia/Shanghai", false],
	["summer time", stated("Sun 2026-03-29 01:50:00 UTC+01:00"), "2026-03-29T01:05:00Z", "Europe/Berlin", true],
	["a move to another zone", TEN, "2026-06-17T10:05:00Z", "Asia/Tokyo", true],
	["an anchor from the future", TEN, "2026-06-17T09:59:00Z", "UTC", true],
	[
		"damaged anchors",
		[...stated("Wed 2026-06-17 10:0"), saved(null), ownMessage([])],
		"2026-06-17T10:05:00Z",
		"UTC",
		true,
	],
	["a damaged anchor after a good one", [...TEN, ...stated("soon").slice(1)], "2026-06-17T10:05:00Z", "UTC", false],
	["an anchor whose message is gone", TEN.slice(1), "2026-06-17T10:05:00Z", "UTC", true],
	["an anchor that is a message", [ownMessage(TEN[1].data.text)], "2026-06-17T10:05:00Z", "UTC", false],
	["another extension's message", [ownMessage(TEN[1].data.text, "other")], "2026-06-17T10:05:00Z", "UTC", true],
])("%s", (_name, entries, instant, zone, due) => {
	expect(prompt(entries, instant, zone) !== undefined).toBe(due);
});

test.each([
	[[message("assistant", "2026-06-17T07:00:01Z")], ""],
	[[message("assistant", "2026-06-17T07:00:00Z")], " (3 hours since the previous message)"],
	[
		[message("assistant", "2026-03-26T09:00:00Z"), message("system", "2026-06-17T09:59:00Z")],
		" (83 days since the previous message)",
	],
	[[message("user", "2026-06-01T00:00:00Z"), message("toolResult", "2026-06-17T09:00:00Z")], ""],
	[[message("assistant", "2027-01-01T00:00:00Z")], ""],
	[[message("assistant", "damaged")], ""],
])("the gap after %j is %j", (entries, gap) => {
	expect(prompt(entries, "2026-06-17T10:00:00Z")).toBe(`Time anchor: Wed 2026-06-17 10:00:00 UTC+00:00${gap}`);
});

const NOON = "2026-06-17T12:00:00Z";
const AT_NOON = "Time anchor: Wed 2026-06-17 12:00:00 UTC+00:00";
const IMAGE = { type: "image", data: "", mimeType: "image/png" };

test.each([
	["user", "Hi", `Hi\n\n${AT_NOON}`],
	["user", [IMAGE], [IMAGE, { type: "text", text: AT_NOON }]],
	["toolResult", [{ type: "text", text: "Line" }], [{ type: "text", text: `Line\n\n[${AT_NOON}]` }]],
	["toolResult", [], [{ type: "text", text: `[${AT_NOON}]` }]],
])("a %s message of %j becomes %j, and the original stays", (role, content, expected) => {
	const entry = message(role, NOON, { content: structuredClone(content) });
	expect(request([entry], NOON).messages[0].content).toEqual(expected);
	expect(entry.message.content).toEqual(content);
});

test("a request that is only a compaction's summary gets an anchor", () => {
	const { messages } = request([{ type: "compaction", summary: "So far", timestamp: NOON }], NOON);
	expect(messages[0].summary).toBe(`So far\n\n${AT_NOON}`);
});

test("of two prompts in one millisecond, only the anchored one has the anchor", () => {
	const twin = message("user", NOON);
	const entries = [twin, saved(request([twin], NOON).added), REPLY, twin];
	expect(request(entries, NOON).messages.map(({ content }) => content[0].text)).toEqual([
		`user\n\n${AT_NOON}`,
		"assistant",
		"user",
	]);
});

test("a retry gets no new anchor, unless the model would have none", () => {
	const newest = message("user", NOON);
	const alreadySent = request([newest], NOON).newest;
	expect(request([...TEN, newest], NOON, { alreadySent }).added).toBeUndefined();
	expect(request([newest], NOON, { alreadySent }).added.text).toBe(AT_NOON);
});

test("requests only grow, their last anchor has today's date, and anchors are an hour apart unless the date or offset changed", async () => {
	const zones = fc.constantFrom("UTC", "Asia/Kathmandu", "America/St_Johns", "Europe/Berlin", "Australia/Lord_Howe");
	const turn = fc.tuple(fc.integer({ min: 0, max: 5400 }), fc.constantFrom("user", "toolResult"));
	const starts = fc.constantFrom("2026-03-07T12:00:00Z", "2026-03-28T12:00:00Z", "2026-10-03T06:00:00Z");
	const property = fc.property(
		zones,
		starts,
		fc.array(turn, { minLength: 30, maxLength: 40 }),
		(zone, start, turns) => {
			const entries = [];
			let clock = Date.parse(start);
			let previous = { at: 0, day: "" };
			let sent = [];
			for (const [pause, role] of turns) {
				clock += pause * 1000;
				const instant = new Date(clock).toISOString();
				const day = new Date(clock).toLocaleDateString("sv-SE", { timeZone: zone, timeZoneName: "longOffset" });
				entries.push(message(role, instant));
				const { added, messages } = request(entries, clock, { zone });
				expect(added !== undefined).toBe(clock - previous.at >= HOUR_MS || day !== previous.day);
				if (added) {
					entries.push(saved(added));
					previous = { at: clock, day };
				}
				entries.push(message("assistant", instant));
				expect(JSON.stringify(messages.slice(0, sent.length))).toBe(JSON.stringify(sent));
				expect(JSON.stringify(messages).split("Time anchor: ").at(-1).slice(4, 14)).toBe(day.slice(0, 10));
				sent = messages;
			}
		},
	);
	await fc.assert(property, { seed: 6, numRuns: 30 });
});

test("the stored samples of anchors that are messages open, unless they were edited out", () => {
	const entries = sample("session.jsonl");
	const first = { unixMs: Date.parse("2026-03-26T01:15:00Z"), offsetMinutes: 480 };
	expect(entries.map((entry) => lastAnchorInSession([entry]))).toEqual([
		first,
		{ unixMs: 1781663565000, offsetMinutes: 480 },
	]);
	expect(lastAnchorInSession([...entries, { type: "context_edit", targetId: "a2", replacement: null }])).toEqual(first);
});

test("the stored samples of appended anchors find their messages", () => {
	const { messages, added } = request(sample("session-2.jsonl"), "2026-03-26T06:31:00Z", { zone: "Asia/Shanghai" });
	expect(added).toBeUndefined();
	expect(messages.map(({ content }) => content[0].text ?? content)).toEqual([
		"Hello\n\nTime anchor: Thu 2026-03-26 09:15:00 UTC+08:00",
		[expect.objectContaining({ type: "toolCall" })],
		"Built\n\n[Time anchor: Thu 2026-03-26 10:20:00 UTC+08:00]",
		"Done",
		"Finished\n\nTime anchor: Thu 2026-03-26 14:30:00 UTC+08:00 (4 hours since the previous message)",
	]);
});
