import { expect, test } from "vitest";
import { count, oneLine, withoutControls } from "../src/text.ts";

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

test("a count agrees with its noun", () => {
	expect([count(0, "file"), count(1, "file"), count(2, "match", "matches")]).toEqual([
		"0 files",
		"1 file",
		"2 matches",
	]);
});
