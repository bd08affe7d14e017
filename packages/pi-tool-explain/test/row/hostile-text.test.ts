import { getCapabilities, setCapabilities, stripTerminalSequences, visibleWidth } from "@earendil-works/pi-tui";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { drawRow, ready } from "./harness.ts";

setCapabilities({ ...getCapabilities(), hyperlinks: true });

const SEED = 20_260_104;
const ESCAPES = [
	"\x1b[2J",
	"\x1b[8m",
	"\x1b[5A",
	"\x1b]52;c;aGk=\x07",
	"\x1b]8;;evil\x07",
	"\x1b_Ga=T\x1b\\",
	"\x1b]0;",
	"\x1bc",
	"\x1b",
];
const CONTROLS = ["\t", "\n", "\r", "\b", "\0", "\x07", "\x7f", "\x9b2J", "\x9d", "\u202e", "\u2028"];
const WIDE = ["漢字", "ｗ", "한글", "👩‍👩‍👧", "🇯🇵", "❤️", "e\u0301", "\u0301", "\ufe0f", "กำ", "\ud83d"];
const text = fc
	.array(
		fc.oneof(
			fc.constantFrom(...ESCAPES, ...CONTROLS, ...WIDE, " ", "word"),
			fc.string({ unit: "binary", maxLength: 4 }),
		),
		{ maxLength: 25, size: "max" },
	)
	.map((parts) => parts.join(""));
const width = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 300 }));
const summary = fc.oneof(text.map(ready), fc.constant({ state: "none" }), fc.constant({ state: "pending" }));
const toolName = fc.oneof(fc.constantFrom("bash", "bash", "edit", "write", "read", "grep", "ls", "codemode"), text);
const args = fc.oneof(
	text.map((value) => ({ command: `rm -rf ${value}; tsc | tail`, path: value, content: value, code: value })),
	text.map((value) => ({ path: `a/${value}/b/${value}` })),
	text.map((value) => ({ pattern: value })),
	fc.dictionary(text, text, { maxKeys: 2 }),
	fc.jsonValue({ maxDepth: 2 }),
);
const details = fc.oneof(
	text.map((value) => ({
		diff: `-1 ${value}\n+1 x${value}`,
		calls: [{ id: "id/1", name: value, args: JSON.stringify({ path: value }), status: "error", error: value }],
	})),
	fc.jsonValue({ maxDepth: 2 }),
);

/** The styles that Pi's themes write, and links to files. Hidden text, SGR 8, is not among them. */
const STYLES =
	// biome-ignore lint/suspicious/noControlCharactersInRegex: these are terminal sequences
	/\x1b\[(?:(?:[0-47]|2[2-47]|[34]9|[34]8;5;\d+|[34]8;2;\d+;\d+;\d+);?)+m|\x1b\]8;;(?:file:[!-~]*)?(?:\x07|\x1b\\)/g;

test("no row is too wide, sends the terminal a command, or throws", async () => {
	const phase = fc.constantFrom("calling", "running", "completed", "failed", "blocked");
	let now = 0;
	vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
	await fc.assert(
		fc.property(fc.record({ toolName, args, summary, phase, output: text, details, width }), (given) => {
			const row = drawRow(given.toolName, given.args, { summary: given.summary });
			const isError = given.phase === "failed" || given.phase === "blocked";
			const durationMs = given.phase === "blocked" ? undefined : 100;
			const output = `error: ${given.output}${isError ? "\n\nCommand exited with code 1" : ""}`;
			if (given.phase === "running") row.start().report(given.output).tick();
			else if (given.phase !== "calling") row.finish(output, { isError, durationMs, details: given.details });
			for (const expanded of [false, true]) {
				const lines = row.expand(expanded).component.render(given.width);
				expect(lines.length).toBeGreaterThan(1);
				for (const line of lines) {
					expect(visibleWidth(line)).toBeLessThanOrEqual(given.width);
					expect(line.replace(STYLES, "")).not.toMatch(/[\p{Cc}\u2028\u202e]/u);
				}
			}
		}),
		{ seed: SEED, numRuns: 1500 },
	);
});

test("a summary is never cut", async () => {
	const words = fc.array(fc.constantFrom("漢字", "👩‍👩‍👧", "word", "a/long/path/".repeat(5), " "), {
		minLength: 1,
		maxLength: 40,
		size: "max",
	});
	await fc.assert(
		fc.property(words, fc.integer({ min: 6, max: 300 }), (parts, columns) => {
			const row = drawRow("bash", { command: "x" }, { summary: ready(parts.join("")) }).finish("");
			const shown = stripTerminalSequences(row.component.render(columns).join(""));
			expect(shown.replaceAll(" ", "")).toContain(parts.join("").replaceAll(" ", ""));
		}),
		{ seed: SEED, numRuns: 300 },
	);
});
