import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatDuration, formatReading, parseReading } from "../src/format.ts";
import { readingAt } from "../src/zone.ts";

test.each([
	["2026-06-17T02:32:45.999Z", "Asia/Shanghai", "Wed 2026-06-17 10:32:45 UTC+08:00"],
	["2026-06-16T18:15:00Z", "Asia/Kathmandu", "Wed 2026-06-17 00:00:00 UTC+05:45"],
	["2026-01-01T03:29:59Z", "America/St_Johns", "Wed 2025-12-31 23:59:59 UTC-03:30"],
	["2026-03-29T00:59:59Z", "Europe/London", "Sun 2026-03-29 00:59:59 UTC+00:00"],
	["2026-03-29T01:00:00Z", "Europe/London", "Sun 2026-03-29 02:00:00 UTC+01:00"],
	["2028-02-28T10:00:00Z", "Pacific/Kiritimati", "Tue 2028-02-29 00:00:00 UTC+14:00"],
	["2026-06-17T12:00:00Z", "utc", "Wed 2026-06-17 12:00:00 UTC+00:00"],
	["2026-06-17T12:00:00Z", "CET", "Wed 2026-06-17 14:00:00 UTC+02:00"],
])("%s in %s reads %s", (instant, zone, expected) => {
	expect(formatReading(readingAt(Date.parse(instant), zone))).toBe(expected);
});

test.each(["Mars/Olympus", "", "BST", "ist", "\x1b[2J"])("%j is refused with an example", (zone) => {
	expect(() => readingAt(0, zone)).toThrow(
		/^Unknown time zone "[ -~]*"\. Use an IANA name such as "Asia\/Shanghai"\.$/,
	);
});

test("every zone's reading agrees with Intl and parses back", async () => {
	const seconds = fc.integer({ min: 1e9, max: 4e9 });
	const property = fc.property(seconds, fc.constantFrom(...Intl.supportedValuesOf("timeZone")), (second, timeZone) => {
		const text = formatReading(readingAt(second * 1000, timeZone));
		expect(text.slice(4, 23)).toBe(new Date(second * 1000).toLocaleString("sv-SE", { timeZone }));
		expect(parseReading(text)?.unixMs).toBe(second * 1000);
	});
	await fc.assert(property, { seed: 6, numRuns: 500 });
});

test.each([
	"",
	"Wed 2026-06-17 10:32:45",
	"Thu 2026-06-17 10:32:45 UTC+08:00",
	"Tue 2026-02-31 10:32:45 UTC+08:00",
	"Wed 2026-06-17 25:32:45 UTC+08:00",
	"Wed 2026-06-17 10:32:45 UTC+99:00",
])("%j is no reading", (text) => {
	expect(parseReading(text)).toBeUndefined();
});

test.each([
	[0.5, "less than a minute"],
	[1, "1 minute"],
	[119, "119 minutes"],
	[180, "3 hours"],
	[47 * 60 + 59, "47 hours"],
	[83.9 * 24 * 60, "83 days"],
])("%d minutes are %s", (minutes, expected) => {
	expect(formatDuration(minutes * 60_000)).toBe(expected);
});
