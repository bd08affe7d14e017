import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findBlock, RULES, withBlock, withoutBlock, withoutRules } from "../src/rules/block.ts";

const START = "<!-- pi-tokensave:start -->";
const END = "<!-- pi-tokensave:end -->";
const block = (eol = "\n", rules = RULES) => [START, rules, END].join(eol);
const text = (value: string | undefined) => ({ kind: "text", text: value });

describe("installing, then removing", () => {
	test.each([
		["no file", undefined, `${block()}\n`],
		["an empty file", "", `\n${block()}`],
		["a last line with its line break", "# Mine\n", `# Mine\n${block()}\n`],
		["a last line without one", "# Mine", `# Mine\n${block()}`],
		["CRLF", "a\r\nb\r\n", `a\r\nb\r\n${block("\r\n")}\r\n`],
		["CRLF and no last line break", "a\r\nb", `a\r\nb\r\n${block("\r\n")}`],
		["CR", "a\rb\r", `a\rb\r${block("\r")}\r`],
		["only a byte-order mark", "\xEF\xBB\xBF", `\xEF\xBB\xBF\n${block()}`],
		["markers in a sentence", `Keep \`${START}\` and \`${END}\`.\n`, `Keep \`${START}\` and \`${END}\`.\n${block()}\n`],
	])("%s", (_name, before, after) => {
		expect(withBlock(before)).toEqual(text(after));
		expect(withoutBlock(after)).toEqual(text(before));
	});

	test("gives back any bytes, and a second install changes none", async () => {
		const piece = fc.oneof(
			fc.constantFrom("\n", "\r\n", "\r", " ", "\t", "\xEF\xBB\xBF", "\xC3\xA9", "\x85", "<!--", "-->", "$&"),
			fc.integer({ min: 1, max: 255 }).map((byte) => String.fromCharCode(byte)),
		);
		await fc.assert(
			fc.property(fc.string({ unit: piece, maxLength: 30 }), (original) => {
				const installed = withBlock(original).text;
				expect(installed.startsWith(original)).toBe(true);
				expect(findBlock(installed)).toMatchObject({ kind: "present", current: true });
				expect(withBlock(installed)).toEqual(text(installed));
				expect(withoutBlock(installed)).toEqual(text(original));
			}),
			{ seed: 8, numRuns: 2000 },
		);
	});
});

describe("a block that the user has written around", () => {
	test.each([
		["both sides", `a\n${block("\n", "Old.")}\nb\n`, `a\n${block()}\nb\n`, "a\nb\n"],
		["after it", `${block("\n", "Old.")}\nb`, `${block()}\nb`, "b"],
		["on its last line", `a\n${block("\n", "Old.")}b\n`, `a\n${block()}b\n`, "a\nb\n"],
		["after a byte-order mark", `\xEF\xBB\xBF${block("\n", "")}\nb`, `\xEF\xBB\xBF${block()}\nb`, "\xEF\xBB\xBFb"],
	])("%s", (_name, before, refreshed, removed) => {
		expect(withBlock(before)).toEqual(text(refreshed));
		expect(withoutBlock(before)).toEqual(text(removed));
	});

	test.each([block("\r\n"), block("\n\n")])("is current after an editor has respaced it: %#", (respaced) => {
		expect(withBlock(`a\n${respaced}\n`)).toEqual(text(`a\n${respaced}\n`));
	});
});

test.each([
	[`${START}\n${RULES}\nmine\n`, `has ${START} but no ${END}`],
	[`mine\n${RULES}\n${END}\n`, `has ${END} but no ${START}`],
	[`${block()}\nmine\n${block()}\n`, `has ${START} 2 times`],
	[`${block()}\nmine\n${END}\n`, `has ${END} 2 times`],
	[`${END}\nmine\n${START}\n`, `has ${END} before ${START}`],
])("damaged markers are refused, and the model gets only the user's text: %#", (damaged, reason) => {
	expect(withBlock(damaged)).toEqual({ kind: "damaged", reason });
	expect(withoutBlock(damaged)).toEqual({ kind: "damaged", reason });
	expect(withoutRules(damaged)?.trim()).toBe("mine");
});
