import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fit } from "../src/answers/budget.ts";

const section = (name: string, length: number, isExtra = false) => ({
	heading: `${name}:`,
	items: Array.from({ length }, (_, at) => `${name} item ${at}`),
	whenCut: (shown: number) => `${name} cut ${shown}`,
	isExtra,
});

test("the longest section is cut first, and an extra before any other", () => {
	expect(fit([section("a", 100), section("b", 2)], 60)).toBe(
		"a:\na item 0\na item 1\na item 2\na cut 3\nb:\nb item 0\nb item 1",
	);
	expect(fit([section("x", 3, true), section("a", 4)], 50)).toBe(
		"x:\nx cut 0\na:\na item 0\na item 1\na item 2\na item 3",
	);
});

test("an empty part leaves no line", () => {
	expect(fit(["one", "", section("a", 0), "two"])).toBe("one\ntwo");
});

test("text that cannot be cut by sections is still held to the budget, and says so", () => {
	const text = fit(["word\n".repeat(100)], 100);
	expect(text.length).toBeLessThanOrEqual(100);
	expect(text).toMatch(/^word\n.*was cut/s);
});

test("nothing is cut while all of it fits, and each cut says how much was shown", async () => {
	const sizes = fc.array(fc.tuple(fc.integer({ min: 1, max: 30 }), fc.boolean()), { minLength: 1, maxLength: 5 });
	await fc.assert(
		fc.property(sizes, fc.integer({ min: 80, max: 900 }), (wanted, budget) => {
			const sections = wanted.map(([length, isExtra], at) => section(`s${at}`, length, isExtra));
			const whole = sections.flatMap(({ heading, items }) => [heading, ...items]).join("\n");
			const text = fit(sections, budget);
			expect(text.length).toBeLessThanOrEqual(budget);
			expect(text === whole).toBe(whole.length <= budget);
			for (const { items, whenCut } of sections) {
				const shown = items.filter((item) => text.split("\n").includes(item));
				expect(shown).toEqual(items.slice(0, shown.length));
				expect(text.split("\n").includes(whenCut(shown.length))).toBe(shown.length < items.length);
			}
		}),
		{ seed: 1, numRuns: 1000 },
	);
});
