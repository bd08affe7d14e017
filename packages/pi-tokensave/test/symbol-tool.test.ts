import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { tokens } from "../../../e2e/support/request-tokens.ts";
import { REPO } from "../../../e2e/support/sandbox.ts";
import { MAX_ANSWER } from "../src/answers/budget.ts";
import * as findSymbolTool from "../src/tools/find-symbol.ts";
import * as symbolTool from "../src/tools/symbol.ts";
import { NO_SYMBOLS, scratchProject } from "./scratch-project.ts";

/** Asks about files that TokenSave has no symbols or edges for, so every answer comes from their text. */
async function asking(files: Record<string, string>, more: object = {}) {
	const { root, list } = scratchProject(files);
	const nothing = async () => [];
	const index = {
		root,
		files: await list(),
		...NO_SYMBOLS,
		graph: { isUpToDate: true, covers: () => true, callees: nothing, subtypes: nothing, affectedTests: nothing },
		...more,
	};
	return async (params: object, tool = symbolTool) => tool.prepare(params, { root, cwd: root })(index);
}

const numbered = (length: number, line: (at: number) => string) =>
	Array.from({ length }, (_, at) => line(at)).join("\n");
const longFunction = (name: string, lines: number) =>
	`def ${name}():\n${numbered(lines, (at) => `    value_${at} = compute("${name}", ${at})`)}`;

const SHAPES = `class Shape:
    def area(self):
        return 0

class Polygon(Shape):
    pass

class Square(Polygon):
    # In square metres.
    def perimeter(self):
        return side(self) * 4

def side(shape):
    return 1
`;

describe("a name", () => {
	test("gives its comment and body exactly, with their range, its uses and its calls", async () => {
		const ask = await asking({ "shapes.py": SHAPES, "main.py": "from shapes import Square\nSquare().perimeter()\n" });
		expect((await ask({ name: "perimeter" })).split("\n")).toEqual([
			"shapes.py:9-11 in Square",
			...SHAPES.split("\n").slice(8, 11),
			expect.stringMatching(/^Uses \(1.*tokensave_impact/),
			"main.py: 2",
			"Calls:",
			"shapes.py: side 13-14",
		]);
	});

	test("finds what a class inherits, and what extends it", async () => {
		const ask = await asking({ "shapes.py": SHAPES });
		expect(await ask({ name: "Square.area" })).toMatch(/^shapes\.py:2-3 in Shape\n/);
		expect(await ask({ name: "Shape.perimeter" })).toMatch(/^No definition of Shape\.perimeter found\.\nSame name/);
		expect(await ask({ name: "Shape" })).toContain("Subclasses (1):\nshapes.py: Polygon 5-6");
	});

	test.each([
		[
			"TcpRepr::parse",
			{
				"Cargo.toml": '[package]\nname = "m"\n',
				"src/lib.rs":
					"mod arp;\nmod tcp;\npub use self::arp::Repr as ArpRepr;\npub use self::tcp::{\n    Repr as TcpRepr,\n};\n",
				"src/arp.rs": "pub struct Repr;\nimpl Repr {\n    pub fn parse() {}\n}\n",
				"src/tcp.rs": "pub struct Repr;\nimpl Repr {\n    pub fn parse() {}\n}\n",
			},
			"src/tcp.rs:3 in Repr",
		],
		[
			"Pump.start",
			{
				"index.ts": 'export { Device as Pump } from "./b.ts";\n',
				"a.ts": "export class Device {\n\tstart() {}\n}\n",
				"b.ts": "export class Device {\n\tstart() {}\n}\n",
			},
			"b.ts:2 in Device",
		],
		["sh.side", { "main.py": "import shapes as sh\n", "a.py": SHAPES, "shapes.py": SHAPES }, "shapes.py:13-14"],
		["np.side", { "main.py": "import numpy as np\n", "shapes.py": SHAPES }, "No definition of np.side found."],
	])("may be qualified by a name that an import gives: %s", async (name, files, heading) => {
		const answer = await (await asking(files))({ name });
		expect(answer.split("\n")[0]).toBe(heading);
	});

	test("shows a few namesakes together, the product before its tests, and lists many", async () => {
		const method = (at: number) =>
			`class C${at}:\n    def run(self): return ${at}\n    def ${at < 2 ? "stop" : "other"}(self): return ${at}`;
		const ask = await asking({ "z.py": numbered(25, method), "tests/a.py": "def stop(): return 'fake'" });
		const few = await ask({ name: "stop" });
		expect(few).toMatch(/^z\.py:3 in C0\n.*return 0\nz\.py:6 in C1\n.*return 1\n/);
		expect(few).toMatch(/Same name:\ntests\/a\.py:1 def stop\(\)$/);
		expect(await ask({ name: "run" })).toMatch(/^run has many definitions.*\n… 20 of 25 definitions of run shown/s);
		expect(await ask({ name: "run", path: "z.py:5" })).toMatch(/^z\.py:5 in C1\n/);
	});

	test("is not cut while it fits, and is cut at a line with the read for the rest", async () => {
		const [fits, huge] = [longFunction("fits", 200), longFunction("huge", 400)];
		const ask = await asking({ "a.py": `${fits}\n${huge}\n` });
		expect(await ask({ name: "fits" })).toContain(`a.py:1-201\n${fits}\n`);
		const text = await ask({ name: "huge" });
		const [, shown, rest] = /^a\.py:202-602\n(.*)\n… For the rest: read (\{.*?\})/s.exec(text);
		const { offset, limit } = JSON.parse(rest);
		const unread = `${fits}\n${huge}`.split("\n").slice(offset - 1, offset - 1 + limit);
		expect([shown, ...unread].join("\n")).toBe(huge);
		expect(text.length).toBeLessThanOrEqual(MAX_ANSWER);
	});

	test("among several keeps its whole body when another is too long", async () => {
		const [huge, large] = [longFunction("huge", 1200), longFunction("large", 150)];
		const text = await (await asking({ "a.py": `${huge}\n${large}\n` }))({ name: "huge|large, absent" });
		expect(text).toContain(large);
		expect(text).toMatch(/^a\.py:1-1201\ndef huge.*For the rest.*No definition of absent found/s);
		expect(text.length).toBeLessThanOrEqual(3 * MAX_ANSWER);
	});

	test("among several, or as one of several ranges, is whole if it would be whole alone", async () => {
		const names = ["one", "two", "three", "four", "five", "six"];
		const bodies = names.map((name) => longFunction(name, 180));
		const ranges = names.map((_, at) => `a.py:${181 * at + 1}-${181 * (at + 1)}`);
		const ask = await asking({ "a.py": `${bodies.join("\n")}\n` });
		for (const args of [{ name: names.join() }, { path: ranges.join() }]) {
			const text = await ask(args);
			for (const body of bodies) expect(text).toContain(body);
		}
	});

	test("of a middle-sized class gives an outline alone, and the whole class among many", async () => {
		const method = (at: number) => `    def step_${at}(self):\n        return compute(self, ${at})`;
		const source = `class Job:\n${numbered(100, method)}`;
		const ask = await asking({ "job.py": source, "shapes.py": SHAPES });
		expect(await ask({ name: "Job" })).toContain("(outline;");
		expect(await ask({ name: "Job,side,area" })).toContain(source);
	});

	test("among many names only its users outside the answer and the tests", async () => {
		const main = "from shapes import side\ndef draw():\n    side(1)\n";
		const ask = await asking({
			"shapes.py": SHAPES,
			"main.py": main,
			"tests/test_a.py": main.replace("draw", "check"),
		});
		expect(await ask({ name: "side,perimeter,area" })).toMatch(/return 1\nIts users include draw\.\nshapes\.py:9-11 /);
	});

	const WORDS = ["one", "two", "three", "four"];
	test.each([
		["a.py", ["def f():", '    """', "Does it.", ...WORDS, '    """', "    return 1"], "4-7"],
		["a.java", ["class f {", "/**", " * Does it.", ...WORDS, " */", "int size;", "}"], "4-7"],
		["a.rs", ["struct f {", "a: u8,", "/// Does it.", ...WORDS.map((word) => `/// ${word}`), "b: u8,", "}"], "4-7"],
		["a.py", ["def f():", '    query = """', "", ...WORDS, '    """'], undefined],
		["a.py", ["def f():", '    """Does it."""', ...WORDS.map((word) => `    ${word}()`), '    """Text."""'], undefined],
		["a.py", ["def f():", "    run(", '"""', "", ...WORDS, '"""', "    )"], undefined],
		["a.py", ["def f():", '    return {"k":', '    """', "", ...WORDS, '    """}'], undefined],
		["a.java", ["enum f {", ...[...WORDS, "five", "six"].map((word) => `/* 0 */ ${word},`), "}"], undefined],
		["a.js", ["function f() {", "/* Why.", "", ...WORDS, "*/", "}"], undefined],
	])("among many has its long documentation folded, and nothing else: %s %j", async (file, source, folded) => {
		const ask = await asking({ [file]: source.join("\n"), "shapes.py": SHAPES });
		const shown = folded ? source.toSpliced(3, 4, `… docs ${folded}`) : source;
		expect(await ask({ name: "f,side,area" })).toContain(`${shown.join("\n")}\n`);
		expect(await ask({ name: "f" })).toContain(source.join("\n"));
	});

	test("among many keeps the comment above it if its uses are asked for", async () => {
		const source = ["/**", ...WORDS.map((word) => ` * @param ${word}`), " */", "function f() {}"].join("\n");
		const ask = await asking({ "a.js": source, "shapes.py": SHAPES });
		expect(await ask({ name: "f,side,area" })).not.toContain("@param");
		expect(await ask({ name: "f,side,area", uses: "f" })).toContain(source);
	});

	test("is shown once, also beside its class or under two names", async () => {
		const answer = await (await asking({ "shapes.py": SHAPES }))({ name: "Shape,area,side,shapes.side" });
		expect(answer.match(/def \w+/g)).toEqual(["def area", "def side"]);
	});

	test("can be asked for together with places", async () => {
		const ask = await asking({ "lib/shapes.py": SHAPES, "side/a.py": "" });
		expect((await ask({ name: "side,shapes.py:5-6,lib/shapes.py:3,lib/" })).match(/^lib\/\S*/gm)).toEqual([
			"lib/shapes.py:13-14",
			"lib/shapes.py:",
			"lib/shapes.py:5-6",
			"lib/shapes.py:2-3",
			"lib/",
			"lib/shapes.py:",
		]);
	});

	test("is looked for in each of several paths", async () => {
		const ask = await asking({ "a.py": "def one(): pass", "b c.py": "def two(): pass", "d.py": "def two(): return" });
		const headings = async (path: string) => (await ask({ name: "one,two", path })).match(/^(.+\.py:1|No def.*)$/gm);
		expect(await headings("a.py, b c.py")).toEqual(["a.py:1", "b c.py:1"]);
		expect(await headings("a.py d.py")).toEqual(["a.py:1", "d.py:1"]);
		expect(await headings("d.py|b c.py")).toEqual([
			expect.stringMatching(/^No definition of one/),
			"d.py:1",
			"b c.py:1",
		]);
	});

	test("gives the body for a prototype, wherever it is asked for", async () => {
		const ask = await asking({ "a.h": "int run(int times);\n", "a.c": "int run(int n) { return n; }\n" });
		for (const path of [undefined, "a.h"])
			expect(await ask({ name: "run", path })).toMatch(
				/^a\.c:1\nint run\(int n\) .*\nDeclared:\na\.h:1 int run\(int times\)\n/,
			);
	});

	test("of a large class gives its outline", async () => {
		const methods = numbered(3, (at) => longFunction(`step${at}`, 40).replace(/^/gm, "    "));
		const text = await (await asking({ "a.py": `class Big:\n${methods}\n` }))({ name: "Big" });
		expect(text).toMatch(
			/^a\.py:1-124 class Big \(outline.*\n2-42 def step0\(\)\n43-83 def step1\(\)\n84-124 def step2/,
		);
	});

	test("of a type lists the methods outside it", async () => {
		const ask = await asking({ "a.go": "type Pump struct{}\n\nfunc (p *Pump) Run() {\n}\n" });
		expect(await ask({ name: "Pump" })).toContain("Methods in this file:\na.go: Run 3-4");
	});
});

describe("a path", () => {
	test.each([
		[
			"lib/shapes.py",
			"lib/shapes.py (14 lines)\n1-3 class Shape\n 2-3 def area(self)\n5-6 class Polygon(Shape)\n8-11 class Square(Polygon)\n 10-11 def perimeter(self)\n13-14 def side(shape)",
		],
		["lib/shapes.py:14:5", "lib/shapes.py:13-14\ndef side(shape):\n    return 1\nLine 14 is: return 1"],
		["shapes.py:5-6", "lib/shapes.py:5-6\nclass Polygon(Shape):\n    pass"],
		["shapes.py:6-6, @scope/a.ts:1-9", "lib/shapes.py:6\n    pass\n./@scope/a.ts:1\nexport const a = 1;"],
		["lib/shapes.py:99", "lib/shapes.py has no line 99. It ends at line 14."],
		["tests/a.test.ts", 'tests/a.test.ts (3 lines)\n1-3 "adds"'],
		[".", "./ (4 files)\n./@scope/a.ts: a\nlib/shapes.py: Square, Shape, Polygon\ntests/ (1 file)\nAlso in ./: README"],
	])("%s is answered", async (path, expected) => {
		const ask = await asking({
			"lib/shapes.py": SHAPES,
			"@scope/a.ts": "export const a = 1;\n",
			"tests/a.test.ts": 'test("adds", () => {\n\tconst add = () => 1;\n});\n',
			README: "",
		});
		expect(await ask({ path })).toBe(expected);
	});

	test("with a wide range of lines has its long documentation folded, and a narrow one is whole", async () => {
		const [licence, reasons] = [numbered(9, (at) => `// Term ${at}.`), numbered(9, (at) => `\t// Reason ${at}.`)];
		const code = `function f() {\n${reasons}\n${numbered(80, () => "\tstep();")}\n}`;
		const ask = await asking({ "a.js": `${licence}\n\n${code}\n` });
		expect(await ask({ path: "a.js:1-101" })).toBe(`a.js:1-101\n// Term 0.\n… docs 2-9\n\n${code}`);
		expect(await ask({ path: "a.js:1-9" })).toBe(`a.js:1-9\n${licence}`);
	});

	test("with a range that is mostly one comment has that comment whole", async () => {
		const manual = `/*\n${numbered(100, (at) => `Step ${at}.`)}\n*/\npackage a`;
		expect(await (await asking({ "doc.go": manual }))({ path: "doc.go:1-103" })).toBe(`doc.go:1-103\n${manual}`);
	});

	test("in a list is looked for under path, and one that is wrong does not spoil the others", async () => {
		const ask = await asking({ "a/util.py": "a = 1", "b/util.py": "b = 2", "docs/guide.md": "Read me." });
		expect(await ask({ name: "util.py:1-1", path: "b" })).toBe("b/util.py:1\nb = 2");
		expect((await ask({ name: "util.py:1-1,gone.py:1,guide.md:1-1" })).split("\n")).toEqual([
			expect.stringMatching(/^2 files end in util\.py/),
			expect.stringMatching(/^gone\.py does not exist/),
			"docs/guide.md:1",
			"Read me.",
		]);
	});

	test.each([
		["gone", "gone does not exist"],
		["../other/a.py:1", "../other/a.py is outside the indexed project"],
		["a.py:9-3", "The lines in a.py:9-3 end before they start"],
	])("%s is named as wrong, and the rest of the call is answered", async (wrong, cause) => {
		const ask = await asking({ "a.py": "def run(): pass", "b.py": "def run(): return 2" });
		const calls = [
			[
				{ name: "run", text: "pass", path: `${wrong},a.py` },
				{ name: "run", text: "pass", path: "a.py" },
			],
			[{ path: `a.py:1,${wrong}` }, { path: "a.py:1" }],
			...(wrong.includes(":") ? [[{ name: `run,${wrong}` }, { name: "run" }]] : []),
		];
		for (const [withWrong, without] of calls) {
			const [first, ...rest] = (await ask(withWrong)).split("\n");
			expect(first).toContain(cause);
			expect(rest.join("\n")).toBe(await ask(without));
		}
	});

	test("is looked for under the call's path first, and then anywhere", async () => {
		const ask = await asking({ "x/a.py": "in_x = 1", "y/a.py": "in_y = 1", "y/b.py": "in_b = 1" });
		expect(await ask({ name: "a.py:1-1,b.py:1-1", path: "x" })).toBe("x/a.py:1\nin_x = 1\ny/b.py:1\nin_b = 1");
	});

	test("is whole as a long range, up to the most that an answer holds", async () => {
		const ask = await asking({ "a.py": longFunction("long", 3000) });
		expect(await ask({ name: "a.py:1-701" })).toBe(`a.py:1-701\n${longFunction("long", 700)}`);
		const cut = await ask({ name: "a.py:1-3001" });
		expect(cut).toContain("… For the rest: read");
		expect(cut.length).toBeLessThanOrEqual(6 * MAX_ANSWER);
	});

	test("keeps a comment that the compiler obeys", async () => {
		const text = `package a\n\n${numbered(5, () => "// Text.")}\n//go:embed a.txt\nvar a string\n${"\n".repeat(80)}`;
		expect(await (await asking({ "a.go": text }))({ path: "a.go:1-88" })).toContain("//go:embed a.txt");
	});

	test("is told from a member whose name looks like a file's ending", async () => {
		const ask = await asking({ "src/db/Query.java": "class Query {\n\tint rs;\n}\n" });
		expect(await ask({ name: "Query.rs" })).toMatch(/^src\/db\/Query\.java:2 in Query\n/);
		expect(await ask({ name: "Query.java" })).toMatch(/^src\/db\/Query\.java \(3 lines\)/);
	});

	test("is understood in place of a name", async () => {
		const ask = await asking({ "shapes.py": SHAPES });
		for (const path of ["shapes.py", "shapes.py:14"]) expect(await ask({ name: path })).toBe(await ask({ path }));
	});

	test("with a line in a function too long to show gives the lines around it", async () => {
		const text = await (await asking({ "a.py": longFunction("huge", 400) }))({ path: "a.py:300" });
		expect(text).toMatch(/^Inside a\.py:1-401 def huge\(\)\na\.py:285-315\n {4}value_283 /);
	});

	test("of a large file gives at most a tenth of its tokens, and names its largest definition", async () => {
		const files = [
			...globSync(join(REPO, "node_modules/rxjs/src/**/*.ts")),
			...globSync(join(REPO, "node_modules/@earendil-works/pi-tui/dist/**/*.js")),
		];
		const large = files.map((file) => readFileSync(file, "utf8")).filter((text) => text.split("\n").length >= 400);
		const dense = numbered(3000, (at) => `export function get${at}() { return ${at}; }`);
		const texts = [...large, `${dense}\nfunction largest() {\n\n}`];
		const ask = await asking(Object.fromEntries(texts.map((text, at) => [`f${at}.ts`, text])));
		expect(large.length).toBeGreaterThan(5);
		for (const [at, text] of texts.entries())
			expect(tokens(await ask({ path: `f${at}.ts` })), `f${at}`).toBeLessThanOrEqual(tokens(text) / 10);
		expect(await ask({ path: `f${large.length}.ts` })).toMatch(/, largest\n… and \d+ smaller ones$/);
	});
});

describe("source, uses and a text in one call", () => {
	const PROJECT = {
		"lib/shapes.py": SHAPES,
		"app/main.py": "from lib.shapes import side\nside(None)  # In metres.\n",
		"app/dice.py": "def side(die):\n    return 6\n",
	};
	const USES = [
		"Uses of shapes.side:",
		"lib/shapes.py",
		"11 perimeter: return side(self) * 4",
		"13 def side(shape):",
		"app/main.py import 1",
		"2 side(None)  # In metres.",
		"Namesakes:",
		"app/dice.py: 1 side",
	].join("\n");

	test("come in that order, and the uses are listed once", async () => {
		const ask = await asking(PROJECT);
		expect((await ask({ name: "shapes.side", uses: "shapes.side", text: "metres|return 6" })).split("\n")).toEqual([
			"lib/shapes.py:13-14",
			"def side(shape):",
			"    return 1",
			...USES.split("\n"),
			"Search for the text:",
			"Lines with any of the 2 texts:",
			"app/dice.py:2 return 6",
			"app/main.py:2 side(None)  # In metres.",
			"lib/shapes.py:9 # In square metres.",
		]);
	});

	test.each([
		["lib", "Search for the text in lib:\nlib/shapes.py:9 # In square metres."],
		["lib,shapes.py,lib", "Search for the text in lib:\nlib/shapes.py:9 # In square metres."],
		["shapes.py:1-3,shapes.py:13", "Search for the text in shapes.py:\nlib/shapes.py:9 # In square metres."],
		["dice.py", "Search for the text in dice.py:\nNo match. Ignored files are not searched."],
		[
			"lib,main.py",
			"Search for the text in lib:\nlib/shapes.py:9 # In square metres.\n" +
				"Search for the text in main.py:\napp/main.py:2 side(None)  # In metres.",
		],
	])("the path %s narrows the text, and the answer says so", async (path, expected) => {
		expect(await (await asking(PROJECT))({ text: "metres", path })).toBe(expected);
	});

	test("a path picks the definition to list the uses of, and is passed over if it has none", async () => {
		const ask = await asking(PROJECT);
		expect(await ask({ uses: "side", path: "lib" })).toBe(
			`side is defined elsewhere too. This list is for the one in lib.\n${USES.replace("shapes.side", "side")}`,
		);
		expect(await ask({ uses: "shapes.side", path: "lib" })).toBe(USES);
		expect(await ask({ name: "shapes.side", uses: "side" })).not.toContain("tokensave_impact gives their text");
		expect(await ask({ uses: "shapes.side", path: "app/main.py" })).toBe(USES);
	});

	test("names may be separated by spaces, unless the first is a keyword or no name", async () => {
		const ask = await asking({ ...PROJECT, "kinds.py": "def type(): pass" });
		for (const parameter of ["name", "uses"])
			expect(await ask({ [parameter]: "Square shapes.side" })).toBe(await ask({ [parameter]: "Square,shapes.side" }));
		expect(await ask({ name: "Square Polygon" }, findSymbolTool)).toMatch(/class Square.*\n.*class Polygon/);
		for (const name of ["type Square", "final Square"])
			expect(await ask({ name }, findSymbolTool)).toMatch(/^\S+ class Square\(Polygon\)$/);
	});

	test.each(["Square Polgon", "Sqare Polygon Shape", "Shape area(self, unit)"])(
		"%s is a list, though not every word is defined",
		async (name) => {
			const ask = await asking(PROJECT);
			expect(await ask({ name })).toBe(await ask({ name: name.replace(/(?<!,) /g, ",") }));
		},
	);

	test.each(["save keeps order", "`save keeps order`"])("%s is one name if a Kotlin test has it", async (name) => {
		const kotlinTest = "fun `save keeps order`() {\n    check(true)\n}";
		const ask = await asking({ "A.kt": `fun save() {}\nfun order() {}\n${kotlinTest}\n` });
		expect(await ask({ name })).toContain(`A.kt:3-5\n${kotlinTest}`);
		expect(await ask({ name }, findSymbolTool)).toBe("A.kt:3-5 fun `save keeps order`()");
	});

	test("paths that overlap list a name's uses once", async () => {
		const ask = await asking(PROJECT);
		expect(await ask({ uses: "side", path: "shapes.py:13,lib" })).toBe(await ask({ uses: "side", path: "lib" }));
	});

	test.each(["name", "uses"])("more paths without the name do not add lookups for %s", async (parameter) => {
		const lookups = async (length: number) => {
			const paths = Array.from({ length }, (_, at) => `p${at}.py`);
			const symbolsNamed = vi.fn(async () => []);
			const ask = await asking(
				{ ...PROJECT, ...Object.fromEntries(paths.map((path) => [path, ""])) },
				{ symbolsNamed },
			);
			expect(await ask({ [parameter]: "side", path: `${paths},lib` })).toContain("def side(shape):");
			return symbolsNamed.mock.calls.length;
		};
		expect(await lookups(30)).toBe(await lookups(2));
	});

	test("uses may be a switch", async () => {
		const ask = await asking(PROJECT);
		const name = "shapes.side";
		expect(await ask({ name, uses: "true" })).toBe(await ask({ name, uses: name }));
		expect(await ask({ name, uses: "false" })).toBe(await ask({ name }));
		expect(await ask({ name: "dice.py", uses: "true" })).toBe(await ask({ name: "dice.py" }));
	});

	test.each(["dice.py", "app/dice.py:1"])("%s in uses is not read as a name", async (item) => {
		const [refusal, ...rest] = (await (await asking(PROJECT))({ uses: `${item},shapes.side` })).split("\n");
		expect(refusal).toContain(`${item} is a place, not a name.`);
		expect(rest.join("\n")).toBe(USES);
	});

	test("a list of uses has twice the room of other lists", async () => {
		const calls = numbered(300, (at) => `ping("the argument of call ${at}")`);
		const ask = await asking({ "a.py": "def ping(word): pass", "b.py": `from a import ping\n${calls}` });
		expect((await ask({ uses: "ping" })).match(/the argument of call/g)).toHaveLength(300);
		expect(await ask({ text: "argument" })).toMatch(/^… \d+ more/m);
	});

	test.each([
		["a.py", (name) => `def ${name}(a):\n    """Sends.\n\n    One.\n    Two.\n    Of ${name}.\n    """\n`],
		["a.ts", (name) => `/**\n * Sends.\n * One.\n * Two.\n * Of ${name}.\n */\nfunction ${name}(a) {\n}\n`],
	])("a long range of %s keeps the documentation of the names in uses", async (file, define) => {
		const ask = await asking({ [file]: `${define("ping")}${define("pong")}${numbered(90, (at) => `x${at} = 1`)}` });
		expect((await ask({ name: `${file}:1-100`, uses: "ping" })).match(/Of p.ng\.(?=\n +(?:"""|\*\/))/g)).toEqual([
			"Of ping.",
		]);
		expect(await ask({ name: `${file}:1-100` })).not.toContain("Of ping.");
	});

	test("a long list is cut with the call for its rest, and the source stays whole", async () => {
		const calls = numbered(2000, (at) => `ping("the argument of call ${at}")`);
		const ask = await asking({ "a.py": longFunction("ping", 100), "b.py": `from a import ping\n${calls}` });
		const answer = await ask({ name: "ping", uses: "ping", text: "argument" });
		expect(answer.length).toBeLessThanOrEqual(4 * MAX_ANSWER);
		expect(answer).toContain(longFunction("ping", 100));
		expect(answer).toMatch(/^… \d+ more: tokensave_impact \{"name":"ping","offset":\d+\}$/m);
		expect(answer).toMatch(/tokensave_search \{"query":"argument","literal":true,"offset":\d+\}$/);
	});
});

test.each(["name", "uses", "text"])("a line listed for %s shows the word, and no control character", async (key) => {
	const ask = await asking({ "a.py": `print(${"1, ".repeat(60)}"\x1b[2J", gone())` });
	expect(await ask({ [key]: "gone" })).toContain('"[2J", gone())');
});

test("no text comes from a hidden or ignored file", async () => {
	const secret = "def api_key(): return 'hunter2'\n";
	const ask = await asking({ ".config/a.py": secret, "private/b.py": secret, ".ignore": "private\n", "c.py": "" });
	const answers = [
		await ask({ name: "api_key" }),
		await ask({ name: "api_key" }, findSymbolTool),
		await ask({ uses: "api_key", text: "return" }),
		await ask({ text: "return", path: ".config,private" }),
		...(await Promise.all(
			[".config/a.py", ".config/a.py:1", "private/b.py:1-1", "private", "."].map((path) => ask({ path })),
		)),
	];
	expect(answers.join("\n")).not.toMatch(/hunter2|def api_key/);
	expect(answers[1]).toBe(
		"No definition of api_key found.\nIn hidden or ignored files, whose text is not shown:\n.config/a.py:1",
	);
});

test.each([
	[{ name: ",|" }, "name has only separators"],
	[{ name: numbered(41, (at) => `n${at},`) }, "name has 41 names. Give 40 or fewer"],
	[{ uses: ",|" }, "uses has only separators"],
	[{ uses: "n".repeat(2001) }, "uses has 2001 characters"],
	[{ text: "a\nb" }, "text has a line break"],
	[{ text: "a", path: "nowhere" }, "nowhere does not exist"],
	[{ path: "nowhere.py" }, "nowhere.py does not exist"],
	[{ name: "run", path: "here,there" }, /^here does not exist.*\nthere does not exist/],
	[{ path: "a.py" }, "2 files end in a.py. Give one of them, such as x/a.py, y/a.py."],
	[{ path: "x/a.py:9-3" }, "end before they start"],
	[{ path: "../other" }, "outside the indexed project"],
])("%j is refused with the cause", async (params, cause) => {
	await expect((await asking({ "x/a.py": "", "y/a.py": "" }))(params)).rejects.toThrow(cause);
});

test("a text lists few lines outside code, unless no code has it", async () => {
	const ask = await asking({ "a.py": 'kind = "backref"', "expected.html": "<a class=backref>\n".repeat(100) });
	const answer = await ask({ text: "backref" });
	expect(answer.match(/<a /g)).toHaveLength(30);
	expect(answer).toContain(
		'… 70 more, in expected.html (70): tokensave_search {"query":"backref","literal":true,"offset":31}',
	);
	expect((await ask({ text: "<a class" })).match(/<a /g)).toHaveLength(100);
});

test("a test's fake keeps its short list of uses, which the list for its bare name leaves out", async () => {
	const fake = "class Fake:\n    def run(self):\n        pass\n\nFake().run()\n";
	const ask = await asking({ "a.py": "def run():\n    pass\n", "tests/test_a.py": fake });
	expect(await ask({ name: "Fake.run", uses: "run" })).toContain("gives their text):\ntests/test_a.py: 5");
});

test("says which of two names has no use", async () => {
	const ask = await asking({ "a.py": "def used():\n    pass\n\ndef idle():\n    used()\n" });
	expect(await ask({ name: "used,idle" })).toMatch(/\nNo use of idle found\.$/m);
});
