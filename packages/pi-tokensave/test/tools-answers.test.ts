import * as fc from "fast-check";
import { expect, test } from "vitest";
import { answer, excerpt, lineNumbers, MAX_ANSWER, section } from "../src/tools/format.ts";
import { implBlocks, readHierarchy } from "../src/tools/subtypes.ts";
import { describeUses, joinUses, tally } from "../src/tools/uses.ts";

const PLACE = { root: "/p", cwd: "/p" };

test("an answer never passes the limit, and a cut one gives its true length", async () => {
	await fc.assert(
		fc.property(fc.array(fc.nat(9000), { minLength: 1, maxLength: 12 }), (lengths) => {
			const lines = lengths.map((length) => "😀".repeat(length >> 1));
			const text = answer(lines);
			expect(text.length).toBeLessThanOrEqual(MAX_ANSWER);
			if (text !== lines.join("\n")) expect(text).toContain(`of ${lines.length} lines. Narrow`);
		}),
		{ seed: 1 },
	);
});

test("a section counts what it leaves out", () => {
	const many = Array.from({ length: 12 }, (_, at) => ({ file: "a.ts", line: at + 1 }));
	expect(section(PLACE, "Uses (14)", [...many, { file: "b.ts" }, { file: "c.ts" }], lineNumbers, 50)).toEqual([
		"Uses (14):",
		"a.ts: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 +2 more",
		"b.ts",
		"… 2 of 3 files shown. Narrow with tokensave_search and a path.",
	]);
});

test.each([
	[{ lines: 9, characters: 99 }, ["two", "a long third", "four"]],
	[{ lines: 2, characters: 99 }, ["two", "a long third", "… read 4 for the rest"]],
	[{ lines: 9, characters: 10 }, ["two", "… read 3-4 for the rest"]],
])("an excerpt within %j says where to read on", (limits, expected) => {
	expect(excerpt(["one", "two", "a long third", "four", "five"], 2, 4, limits)).toEqual(expected);
});

test("text matches add what the graph lacks, and nothing twice", () => {
	const mention = (file: string, line: number, text: string) => ({ file, line, text });
	const uses = joinUses(
		[{ file: "b.ts", line: 5, caller: "run" }],
		[
			mention("a.ts", 1, "export function f() {"),
			mention("b.ts", 1, 'import { f } from "./a";'),
			mention("b.ts", 5, "f();"),
			mention("b.ts", 9, "list.map(f);"),
			mention("index.ts", 2, 'export { f } from "./a";'),
		],
		[{ file: "a.ts", line: 1 }],
		"a.ts",
	);
	expect(section(PLACE, tally(uses), uses, describeUses, 99)).toEqual([
		"1 call, 2 text matches:",
		"b.ts: run 5; text match 9",
		"index.ts: text match 2",
	]);
});

test("uses in the definition's file come first, and those in other languages last", () => {
	const mentions = ["a.html", "b.py", "z.py"].map((file) => ({ file, line: 9, text: "count" }));
	expect(joinUses([], mentions, [], "z.py").map(({ file }) => file)).toEqual(["z.py", "b.py", "a.html"]);
});

test("another definition is not lost behind the mentions before it", () => {
	const mentions = Array.from({ length: 30 }, (_, line) => ({
		file: "b.rs",
		line,
		text: "Pump",
		defines: line === 29,
	}));
	const uses = joinUses([], mentions, [], "a.rs");
	expect(section(PLACE, "Uses", uses, describeUses, 200)[1]).toMatch(/^b\.rs: also defined 29; text match 0, /);
});

test.each([
	["a.rs", "impl Pump {", true],
	["b.rs", "unsafe impl<T: Fn() -> u8> Send for Pump<T> {}", true],
	["b.rs", "impl<T: Into<Pump>> Well<T> {", false],
	["b.rs", "impl From<Pump> for Well {", false],
	["b.rs", "impl<T> Well<T> where T: Pump {", false],
	["rival.rs", "impl Pump {", false],
])("in %s, %j is an impl block of a.rs's Pump: %s", (file, text, expected) => {
	const pumps = ["a.rs", "rival.rs"].map((home) => ({ name: "Pump", kind: "struct", file: home }));
	expect(implBlocks([{ kind: "text", file, line: 1, text }], pumps[0], pumps)).toHaveLength(Number(expected));
});

test("a type reached twice in a hierarchy is listed once", () => {
	const child = "|- extends Child (class) -- my dir/a.py:3-4";
	expect(readHierarchy(`Base (class) -- a.py:1-2\n${child}\n  ${child}\n`)).toEqual([
		{ name: "Child", file: "my dir/a.py", line: 3, end_line: 4 },
	]);
});
