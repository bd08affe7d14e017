import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mayMatch } from "../src/text/may-match.ts";

test.each([
	[/^(\d+) (?:passed|failed)/, "3 skipped"],
	[/error TS\d+: |^Found /m, "error: not found"],
	[/colou?r\.txt/, "color-txt"],
	[/:\w+(?=@tcp\()/, "root:word@db"],
	[/(?<scheme>bearer) \S+/i, "Basic word"],
	[/[|(]+done{2,}/, "(dot"],
])("%s is ruled out for %j", (pattern, text) => {
	expect(mayMatch(pattern, text)).toBe(false);
});

test.each([
	[/colou?r/, "color"],
	[/ab{0,2}c/, "ac"],
	[/ab+c/, "abbc"],
	[/a(?:bc)*d/, "ad"],
	[/a(?!b)(?<!c)/, "a"],
	[/a(?:b|)c/, "ac"],
	[/\x41\u0042\cJ/, "AB\n"],
	[/(?<end>\w)-\k<end>-\1/, "a-a-a"],
	[/[\]|)]x[^x]/, "|x\n"],
	[/bearer é/i, "BEARER É"],
	[/a(?i:b)/, "aB"],
	[/\p{L}s/iu, "éſ"],
])("%s is not ruled out for %j, which it matches", (pattern, text) => {
	expect([pattern.test(text), mayMatch(pattern, text)]).toEqual([true, true]);
});

test("a pattern that matches is never ruled out", async () => {
	const { source } = fc.letrec((tie) => ({
		source: fc.array(tie("sequence"), { minLength: 1, maxLength: 2 }).map((parts) => parts.join("|")),
		sequence: fc.array(tie("piece"), { maxLength: 4 }).map((parts) => parts.join("")),
		piece: fc
			.oneof(
				{ maxDepth: 2 },
				fc.tuple(fc.constantFrom(..."aAb .", "ab", "\\.", "\\(", "\\w", "\\x61", "[a|]", "[^)]"), tie("quantifier")),
				fc.tuple(fc.constantFrom("(", "(?:"), tie("source"), fc.constant(")"), tie("quantifier")),
				fc.tuple(fc.constantFrom("(?=", "(?!", "(?<=", "(?<!"), tie("source"), fc.constant(")")),
			)
			.map((parts) => parts.join("")),
		quantifier: fc.constantFrom("", "", "", "?", "*", "+", "+?", "{2}", "{0,2}"),
	}));
	const text = fc.string({ unit: fc.constantFrom(..."aAbB .(|"), maxLength: 6 });
	await fc.assert(
		fc.property(source, fc.constantFrom("", "i"), fc.array(text, { minLength: 10 }), (source, flags, texts) => {
			const pattern = new RegExp(source, flags);
			expect(texts.filter((text) => pattern.test(text) && !mayMatch(pattern, text))).toEqual([]);
		}),
		{ seed: 1, numRuns: 3000 },
	);
});
