import { expect, test } from "vitest";
import { formatContext } from "../src/answers/context.ts";
import { around } from "../src/answers/literal.ts";
import { formatSearch } from "../src/answers/search.ts";
import { findContext } from "../src/code/context.ts";
import { rank } from "../src/code/rank/rank.ts";
import * as searchTool from "../src/tools/search.ts";
import { scratchProject } from "./scratch-project.ts";

const PLACE = { root: "/p", cwd: "/p" };
const REFUND = "def refund_order(order):\n    return order.total\n";

/** Real files, with TokenSave's matches given by the test. */
async function indexOf(files: Record<string, string>, matchedFiles: string[] = [], graph = undefined) {
	const project = scratchProject(files);
	return {
		root: project.root,
		signal: new AbortController().signal,
		files: await project.list(),
		searchSymbols: async () => matchedFiles.map((file) => ({ file })),
		symbolsIn: async () => new Map(),
		graph,
	};
}

const order = ({ files }) => files.map(({ file }) => file);

test.each([
	["source before a test", "refund order", { "a/tests/x.py": REFUND }],
	["source before an example", "refund order", { "examples/x.py": REFUND }],
	["source before prose", "refund order", { "a.md": REFUND }],
	["source before a manual page", "refund order", { "docs/refund_order.3": REFUND }],
	["source before a bundle", "refund order", { "dist/x.py": REFUND }],
	["all the words before some", "refund order", { "a.py": "order = order + order\n".repeat(3) }],
	["a definition before its uses", "refund_order", { "a.py": "refund_order(order)\n".repeat(4) }],
])("%s", async (_, question, rival) => {
	expect(order(await rank(await indexOf({ ...rival, "z.py": REFUND }), question, ""))[0]).toBe("z.py");
});

test.each([
	["the file's name", "refund order", "z/refunds.py", []],
	["the folder of an __init__", "refund order", "refunds/__init__.py", []],
	["TokenSave's match", "refund order", "z.py", ["z.py"]],
	["a wish for tests", "tests for refund order", "z/test_x.py", []],
])("between equal texts, %s decides", async (_, question, winner, matched) => {
	const index = await indexOf({ "a.py": REFUND, [winner]: REFUND }, matched);
	expect(order(await rank(index, question, ""))[0]).toBe(winner);
});

test("words in one definition count for more than the same words apart", async () => {
	const define = (first: string, second: string) => `def a():\n${first}\ndef b():\n${second}\n`;
	const index = await indexOf({
		"a.py": define("  refund\n  other", "  order"),
		"z.py": define("  refund\n  order", "  other"),
	});
	expect(order(await rank(index, "refund order", ""))).toEqual(["z.py", "a.py"]);
});

test("within a file the best definition comes first, and a poor one is left out", async () => {
	const text = `def ship():\n    order.go()\ndef undo():\n    refund(order)\n${REFUND}`;
	expect(formatSearch(await rank(await indexOf({ "a.py": text }), "refund order", ""), PLACE)).toBe(
		"a.py:\n 5-6 def refund_order(order)\n 3-4 undo\n  4: refund(order)",
	);
});

test("TypeScript comes before what was compiled from it", async () => {
	const text = "export function refundOrder() {}";
	const index = await indexOf({ "lib/z.js": text, "lib/own.js": text, "src/z.ts": text });
	expect(order(await rank(index, "refund order", ""))).toEqual(["lib/own.js", "src/z.ts"]);
});

test("a message finds the line that raises it, though many files have its words more often", async () => {
	const rivals = Array.from({ length: 20 }, (_, at) => [`stock${at}.py`, "stock = 1\nitem = 2\nleft = 3\n".repeat(9)]);
	const raiser = `def take(sku):\n${"    step()\n".repeat(300)}    raise Short(f"No stock left for item {sku}")\n`;
	const index = await indexOf({ ...Object.fromEntries(rivals), "z.py": raiser });
	const text = formatSearch(await rank(index, "Short: No stock left for item ZX81", ""), PLACE);
	expect(text).toMatch(/^z\.py:\n 1-302 take\n {2}302: raise Short/);
});

test("a file too long to parse at once is shown by its matching line", async () => {
	const index = await indexOf({ "a.py": "\n".repeat(13_000) + REFUND });
	expect(formatSearch(await rank(index, "refund order", ""), PLACE)).toBe("a.py:\n 13001: def refund_order(order):");
});

test("only files under the path are ranked, and none that rg would skip, whatever TokenSave says", async () => {
	const skipped = ["in/.hidden.py", "in/private.py", "inner/a.py"];
	const files = Object.fromEntries([...skipped, "in/a.py"].map((file) => [file, REFUND]));
	const index = await indexOf({ ...files, ".rgignore": "private.py" }, skipped);
	expect(order(await rank(index, "refund order\n  at x (in/.hidden.py:1:1)", "in"))).toEqual(["in/a.py"]);
});

test.each([
	[3, "all", ["a.py", "b.py", "c.md"]],
	[2, "source", ["a.py", "b.py"]],
	[1, "matches", ["b.py"]],
])("with room for %i files it reads %s", async (files, read, expected) => {
	const index = await indexOf({ "a.py": REFUND, "b.py": REFUND, "c.md": REFUND }, files === 1 ? ["b.py"] : []);
	const ranking = await rank(index, "refund order", "", { files, bytes: 1000 });
	expect([ranking.read, order(ranking).sort()]).toEqual([read, expected]);
	expect(formatSearch(ranking, PLACE).includes("very large")).toBe(read !== "all");
});

test.each([
	["refund an order", "a.py:\n 1-2 def refund_order(order)"],
	[
		"order kubernetes pods",
		"Nothing matches well. No file searched has: kubernetes, pods. Try words that the code would use, or grep. Nearest:\na.py:1-2 refund_order",
	],
	["kubernetes", "No match. Try words that the code would use, or grep."],
	["?!", "No match. Try words that the code would use, or grep."],
])("%j is answered %j", async (question, expected) => {
	expect(formatSearch(await rank(await indexOf({ "a.py": REFUND }), question, ""), PLACE)).toBe(expected);
});

test("context shows a long function around its match, and says when calls are left out", async () => {
	const filler = `        step("${"x".repeat(130)}")\n`.repeat(20);
	const index = await indexOf({ "a.py": `class A:\n    def run(self):\n${filler}        refund(order)\n${filler}` });
	const text = formatContext(await findContext(index, "refund order", ""), PLACE).replace(
		/( {4}step.*\n)+/g,
		"STEPS\n",
	);
	expect(text).toBe(
		"a.py:2-43 A.run\ndef run(self):\n… 3-18\nSTEPS\n    refund(order)\nSTEPS\n… 27-43\nSome calls may be missing until the index is synced.",
	);
});

test("context shows definitions before imports, and names the other definitions that match", async () => {
	const steps = ["one", "two", "three", "four", "five"].map((step) => REFUND.replace("order(", `order_${step}(`));
	const imports = "import refund\nimport order\nfrom refund import order\n".repeat(3);
	const index = await indexOf({ "a.py": imports + steps.join("") });
	const text = formatContext(await findContext(index, "refund order", ""), PLACE);
	expect(text).not.toContain("import");
	expect(text).toContain("\nAlso:\na.py:16-17 refund_order_four, 18-19 refund_order_five\n");
});

test("context names each caller once, tests last, and none in a file that rg would skip", async () => {
	const calls = ["tests/t.py", "b.py", "b.py", ".h.py"].map((file, at) => ({ file, line: at + 1, caller: "go" }));
	const graph = { covers: () => false, callers: async () => calls };
	const index = await indexOf({ "a.py": REFUND, "b.py": "", "tests/t.py": "", ".h.py": "" }, [], graph);
	expect(
		formatContext(await findContext(index, "refund", ""), PLACE)
			.split("\n")
			.slice(3),
	).toEqual([
		"refund_order is called by go 2 in b.py; go 1 in tests/t.py",
		"Some calls may be missing until the index is synced.",
	]);
});

test("a call to a common name counts only where the class is named", async () => {
	const callers = async () => ["b.py", "c.py"].map((file) => ({ file, line: 1, caller: "go" }));
	const graph = { isUpToDate: true, covers: () => true, callees: async () => [], callers };
	const files = {
		"a.py": "class Till:\n    def get(self):\n        return refund",
		"b.py": "{}.get()",
		"c.py": "Till",
	};
	const text = formatContext(await findContext(await indexOf(files, [], graph), "refund", ""), PLACE);
	expect(text.split("\n").at(-1)).toBe("Till.get is called by go 1 in c.py");
});

test("a literal search is cut only past the budget, and then gives the call for the rest", async () => {
	const search = async (lines: number, offset = 0) => {
		const index = await indexOf({ "a.md": "needle", "b.py": "needle = 1\n".repeat(lines), "c_test.py": "needle" });
		return (await searchTool.prepare({ query: "needle", literal: true, offset }, PLACE)(index)).split("\n");
	};
	expect((await search(400)).slice(-3)).toEqual([" 400 needle = 1", "c_test.py:1 needle", "a.md:1 needle"]);
	const cut = await search(3000);
	const shown = cut.length - 2;
	expect(cut.join("\n").length).toBeLessThanOrEqual(8000);
	expect(cut.at(-1)).toBe(
		`… ${3002 - shown} more, in b.py (${3000 - shown}), c_test.py (1), a.md (1): tokensave_search {"query":"needle","literal":true,"offset":${shown}}`,
	);
	expect((await search(3000, shown)).slice(0, 2)).toEqual(["b.py:", ` ${shown + 1} needle = 1`]);
	expect(await search(3000, 3000)).toEqual(["c_test.py:1 needle", "a.md:1 needle"]);
	expect(await search(3000, 3002)).toEqual(["The list ends before offset 3002."]);
});

test("a file full of matches does not push other source out of a literal search", async () => {
	const index = await indexOf({ "a.py": "needle = 1\n".repeat(3000), "b.py": "print(needle)" });
	const answer = await searchTool.prepare({ query: "needle", literal: true }, PLACE)(index);
	expect(answer.split("\n").slice(0, 3)).toEqual(["b.py:1 print(needle)", "a.py:", " 1 needle = 1"]);
});

const EITHER = "Lines with any of the 2 texts:\n";
const BOTH = `${EITHER}a.py:\n 1 mode = READ|WRITE\n 2 open(READ)`;
const NO_MATCH = "No match. Ignored files are not searched.";
const EXACT = "A text is exact, not a regex. Only | separates texts.";

test.each([
	["WRITE|open(", BOTH],
	["mode\\|absent", `${EITHER}a.py:1 mode = READ|WRITE\nNo line has "absent".`],
	["WRITE | open", BOTH],
	["(WRITE|open)", BOTH],
	["\\b(?:WRITE|open)\\b", BOTH],
	["WRITE|open|", BOTH],
	["WRITE$|^open\\(", BOTH],
	["a || b|open", `${EITHER}a.py:2 open(READ)\nNo line has "a || b".`],
	["\\bopen\\(", 'Lines with "open(":\na.py:2 open(READ)'],
	["op.*READ|mode", `${EITHER}a.py:1 mode = READ|WRITE\nNo line has "op.*READ".\n${EXACT}`],
	["mode,open", `${NO_MATCH}\n${EXACT}`],
	["|mode| open", NO_MATCH],
	["READ || WRITE", NO_MATCH],
])(
	"the literal search %j, which no line has, is read as grep would or says what it missed",
	async (query, expected) => {
		const index = await indexOf({ "a.py": "mode = READ|WRITE\nopen(READ)\n" });
		expect(await searchTool.prepare({ query, literal: true }, PLACE)(index)).toBe(expected);
	},
);

test.each(["GET|POST", "GET\\|POST"])("%s is found whole, with the call for its parts", async (query) => {
	const index = await indexOf({ "a.py": `verbs = r"${query}"\nsend(GET)\nsend(POST)\n` });
	const search = (params) => searchTool.prepare(params, PLACE)(index);
	const [line, note] = (await search({ query, literal: true })).split("\n");
	expect(line).toBe(`a.py:1 verbs = r"${query}"`);
	expect(note).toContain("the 2 lines with only a part");
	expect(await search(JSON.parse(note.slice(note.indexOf("{"))))).toContain(" 2 send(GET)\n 3 send(POST)");
});

test.each([
	["T | null", "a.ts:1 let a: T | null = /a\\(/;"],
	["a\\(", "a.ts:1 let a: T | null = /a\\(/;"],
	["a(|token", `${EITHER}a.ts:2 a(null);\nIn hidden or ignored files, whose text is not shown: .env:1`],
])("in the literal search %j, what some line has as typed is taken as typed", async (query, expected) => {
	const index = await indexOf({ "a.ts": "let a: T | null = /a\\(/;\na(null);\n", ".env": "token=1" });
	expect(await searchTool.prepare({ query, literal: true }, PLACE)(index)).toBe(expected);
});

test("a long line is cut around its match", () => {
	expect(around(`${"a".repeat(5000)}needle${"b".repeat(5000)}`, "needle")).toMatch(/^…a{35}needleb{99}…$/);
});
