import { expect, test } from "vitest";
import { andMore, count, oneLine, withoutControls, withoutEscapes } from "../src/text.ts";

test.each([
	["a\tb\nc", "a\tb\nc", "a b c"],
	["\x1b[31mred\x1b[0m\r\n", "[31mred[0m\n", "red"],
	["\x1b]0;title\x07text", "]0;titletext", "text"],
	["\x1b]8;;file:///a\x1b\\link\x1b(B\x1b[?25l", "]8;;file:///a\\link(B[?25l", "link"],
	["\x1b]unfinished", "]unfinished", "]unfinished"],
	["left\u202eright\u200b\x9b", "leftright", "leftright"],
	["half \ud83d", "half \ufffd", "half \ufffd"],
])("%j is printed as %j, and as the line %j", (text, printed, line) => {
	expect([withoutControls(text), oneLine(text)]).toEqual([printed, line]);
});

test.each([
	["\x1b[1;31ma\x1b[0m\tb\r\n", "a\tb\r\n"],
	["\x1b[38:2::1:2:3ma\x9b0m", "a"],
	["\x1b]8;;file:///a b\x07link\x1b]8;;\x07", "link"],
	["\x1b7\x1b[24;0fProgress\x1b8\x1bM", "Progress"],
	["\x1bc\x1b=\x1b#8cleared\x1b>", "cleared"],
])("%j without its escapes is %j", (text, plain) => {
	expect(withoutEscapes(text)).toBe(plain);
});

test.each(["\x1b]", "\x1b]8;;a", "\x1b[1;", "\x9b1;"])("megabytes of the unfinished %j stay as they are", (start) => {
	const text = start.repeat(1_000_000);
	expect(withoutEscapes(text) === text).toBe(true);
});

test("a count agrees with its noun", () => {
	expect([count(0, "file"), count(1, "file"), count(2, "match", "matches")]).toEqual([
		"0 files",
		"1 file",
		"2 matches",
	]);
});

test.each([
	[2, " and 1 more"],
	[3, ""],
	[4, ""],
])("a list of three that shows up to %i ends in %j", (most, ending) => {
	expect(andMore(["a", "b", "c"], most)).toBe(ending);
});
