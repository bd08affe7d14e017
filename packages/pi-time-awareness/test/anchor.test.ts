import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { dueAnchor, lastAnchor } from "../src/anchor.ts";
import { HOUR_MS } from "../src/format.ts";
import { readingAt } from "../src/zone.ts";

const anchor = (content, id = "anchor") => ({ type: "custom_message", customType: "time-anchor", content, id });
const stated = (time) => anchor(`Time anchor: ${time}`);
const message = (role, timestamp) => ({ type: "message", message: { role }, timestamp });
const decide = (context, instant, zone = "UTC") =>
	dueAnchor(context, readingAt(Date.parse(instant), zone), HOUR_MS)?.content;
const TEN = stated("Wed 2026-06-17 10:00:00 UTC+00:00");

test.each([
	["an empty session", [], "2026-06-17T10:00:00Z", "UTC", true],
	["a second short of the hour", [TEN], "2026-06-17T10:59:59Z", "UTC", false],
	["the hour", [TEN], "2026-06-17T11:00:00Z", "UTC", true],
	["midnight", [stated("Wed 2026-06-17 23:50:00 UTC+00:00")], "2026-06-18T00:05:00Z", "UTC", true],
	[
		"midnight in UTC only",
		[stated("Thu 2026-06-18 07:50:00 UTC+08:00")],
		"2026-06-18T00:05:00Z",
		"Asia/Shanghai",
		false,
	],
	["summer time", [stated("Sun 2026-03-29 01:50:00 UTC+01:00")], "2026-03-29T01:05:00Z", "Europe/Berlin", true],
	["a move to another zone", [TEN], "2026-06-17T10:05:00Z", "Asia/Tokyo", true],
	["an anchor from the future", [TEN], "2026-06-17T09:59:00Z", "UTC", true],
	[
		"a damaged anchor alone",
		[stated("Wed 2026-06-17 10:0"), anchor(null), anchor([])],
		"2026-06-17T10:05:00Z",
		"UTC",
		true,
	],
	["a damaged anchor after a good one", [TEN, stated("soon")], "2026-06-17T10:05:00Z", "UTC", false],
	["another extension's message", [{ ...TEN, customType: "other" }], "2026-06-17T10:05:00Z", "UTC", true],
	["an anchor edited out", [TEN, { type: "context_edit", targetId: "anchor" }], "2026-06-17T10:05:00Z", "UTC", true],
])("%s", (_name, context, instant, zone, due) => {
	expect(decide(context, instant, zone) !== undefined).toBe(due);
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
])("the gap after %j is %j", (context, gap) => {
	expect(decide(context, "2026-06-17T10:00:00Z")).toBe(`Time anchor: Wed 2026-06-17 10:00:00 UTC+00:00${gap}`);
});

test("the last anchor always has today's date, and anchors are an hour apart unless the date or offset changed", async () => {
	const zones = fc.constantFrom("UTC", "Asia/Kathmandu", "America/St_Johns", "Europe/Berlin", "Australia/Lord_Howe");
	const pauses = fc.array(fc.integer({ min: 0, max: 5400 }), { minLength: 40, maxLength: 60 });
	const starts = fc.constantFrom("2026-03-07T12:00:00Z", "2026-03-28T12:00:00Z", "2026-10-03T06:00:00Z");
	const property = fc.property(zones, starts, pauses, (timeZone, start, seconds) => {
		const context = [];
		let clock = Date.parse(start);
		let previous = { at: 0, day: "" };
		for (const pause of seconds) {
			clock += pause * 1000;
			const day = new Date(clock).toLocaleDateString("sv-SE", { timeZone, timeZoneName: "longOffset" });
			const added = dueAnchor(context, readingAt(clock, timeZone), HOUR_MS);
			expect(added !== undefined).toBe(clock - previous.at >= HOUR_MS || day !== previous.day);
			if (added) {
				context.push(anchor(added.content, String(clock)));
				previous = { at: clock, day };
			}
			expect(context.at(-1).content).toContain(day.slice(0, 10));
		}
	});
	await fc.assert(property, { seed: 6, numRuns: 40 });
});

test("the stored sample of each anchor form opens", () => {
	const lines = readFileSync(new URL("fixtures/session.jsonl", import.meta.url), "utf8")
		.trim()
		.split("\n");
	expect(lines.map((line) => lastAnchor([JSON.parse(line)]))).toEqual([
		{ unixMs: Date.parse("2026-03-26T01:15:00Z"), offsetMinutes: 480 },
		{ unixMs: 1781663565000, offsetMinutes: 480 },
	]);
});
