import { mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MAX_ANSWER } from "../src/answers/budget.ts";
import { formatDiffImpact } from "../src/answers/diff.ts";
import { findDiffImpact } from "../src/code/diff/impact.ts";
import { CLEAN, type Edits, type Files, leftBehind, repository, review } from "./changed-repository.ts";

const PRICE = "def price(item, rate):\n    total = item.cost * rate\n    return round(total, 2)\n";
const CART = "class Cart:\n    def add(self, item):\n        self.items.append(item)\n        return len(self.items)\n";
const PYTHON = {
	"shop/__init__.py": "",
	"shop/core.py": `${PRICE}\n\n${CART}`,
	"shop/views.py":
		"from shop.core import Cart, price\n\n\ndef show(item):\n    # The price is net.\n    Cart().add(item)\n    return price(item, 2)\n",
	"shop/bill.py":
		"from shop import core\n\n\ndef bill(item):\n    return core.price(\n        item,\n        3,\n    )\n",
	"shop/other.py":
		"class Bag:\n    def add(self, item):\n        pass\n\n\ndef price():\n    return Bag().add(2)\n\n\nprice()\n",
	"tests/test_views.py": "from shop.views import show\n\n\ndef test_show():\n    show(None)\n",
	"tests/test_other.py": "from shop.other import price\n\n\ndef test_price():\n    price()\n",
};
const RUN = "export function run(job: string): number {\n\tconsole.log(job);\n\treturn job.length;\n}\n";
const TYPESCRIPT = {
	"src/jobs.ts": RUN,
	"src/index.ts": 'export { run } from "./jobs.ts";\n',
	"src/main.ts": 'import { run as go } from "./index.ts";\n\ngo("a");\n',
	"src/direct.ts": 'import { run } from "./jobs.ts";\n\nexport const size = run("b");\n',
};
const JAVA = {
	"app/Base.java":
		"package app;\npublic class Base implements java.io.Serializable {\n  public int size(int a) {\n    return a;\n  }\n  public int size(int a, int b) {\n    return b;\n  }\n}\n",
	"app/Child.java":
		"package app;\npublic class Child extends Base {\n  @Override\n  public int size(int a) {\n    return 2 * a;\n  }\n}\n",
	"app/Main.java":
		"package app;\nclass Main {\n  void go(Base base, Child child) {\n    base.size(1);\n    base.size(1, 2);\n    child.size(3);\n  }\n}\n",
};
const GO = {
	"go.mod": "module example.com/m\n",
	"pump/pump.go": "package pump\n\nfunc Start(rate int) int {\n\treturn rate\n}\n",
	"main.go": 'package main\n\nimport "example.com/m/pump"\n\nfunc main() {\n\tpump.Start(1)\n}\n',
};
const RUST = {
	"Cargo.toml": '[package]\nname = "m"\n',
	"src/lib.rs": "mod pump;\nuse crate::pump::Pump;\n\npub fn go(pump: Pump) {\n    pump.drain(1);\n}\n",
	"src/pump.rs":
		"pub struct Pump;\n\nimpl Pump {\n    pub fn drain(&self, litres: u8) {\n        drop(litres);\n    }\n}\n",
};

describe("uncommitted changes", () => {
	test("lead with what broke, then give signatures, then tests", async () => {
		const answer = await review(PYTHON, {
			"shop/core.py": `${PRICE.replace("price", "net_price")}\n\n${CART.replace("item)", "item, amount)")}`,
			"shop/bill.py": ["core.price", "core.net_price"],
		});
		expect(answer.split("\n")).toEqual([
			"price was removed from shop/core.py (probably renamed to net_price, shop/core.py:1) but is still used in:",
			"shop/views.py",
			"1 from shop.core import Cart, price",
			"7 show: return price(item, 2)",
			"Cart.add (shop/core.py:7) changed signature:",
			"- def add(self, item)",
			"+ def add(self, item, amount)",
			"Not updated:",
			"shop/views.py",
			"6 show: Cart().add(item)",
			"Tests to run:",
			"tests/test_views.py",
			"Edited: bill",
			"Changed files: shop/bill.py, shop/core.py",
		]);
	});

	test("give the untouched callers of a function whose body changed", async () => {
		const answer = await review(PYTHON, {
			"shop/core.py": ["round(total, 2)", "str(total)"],
			"shop/views.py": ["return price(item, 2)", "return float(price(item, 2))"],
		});
		expect(answer).toContain(
			"price (shop/core.py:1) was edited. Its callers outside the tests include:\nshop/bill.py\n5 bill: return core.price(\n        item,\n        3,\n    )\nEdited:",
		);
	});

	test("tell the callers of an edited method from the lines that only may call it", async () => {
		const answer = await review(
			{
				"a.py": "class Job:\n    def run(self):\n        return 1\n\ndef go(task):\n    Job().run()\n    task.run()\n",
			},
			{ "a.py": ["return 1", "return 2"] },
		);
		expect(answer).toContain(
			"Job.run (a.py:2) was edited. Its callers outside the tests include:\na.py\n6 go: Job().run()\nIt may be used in:\na.py\n7 go: task.run()\n",
		);
	});

	test("count no type annotation among the callers of an edited constructor", async () => {
		const uses = 'def go(a: Job, b: Optional[Job] = None) -> "Job":\n    make(Job)\n    return Job()\n';
		const answer = await review(
			{ "a.py": `class Job:\n    def __init__(self):\n        self.n = 1\n\n${uses}` },
			{ "a.py": ["n = 1", "n = 2"] },
		);
		expect(answer).toContain("include:\na.py\n7 go: return Job()\nIt may be used in:\na.py\n6 go: make(Job)\nEdited:");
	});

	test("count a class that a table or a container holds as a possible caller of its constructor", async () => {
		const inTable = await review(
			{ "a.py": "class Job:\n    def __init__(self):\n        pass\n\nKINDS = {\n    Kind.JOB: Job\n}\n" },
			{ "a.py": ["(self)", "(self, size)"] },
		);
		expect(inTable).toContain("Possible callers, not updated:\na.py\n6 ");
		const inContainer = await review(
			{ "a.php": "<?php\nclass Job {\n  function __construct() {\n    init(1);\n  }\n}\napp(Job::class);\n" },
			{ "a.php": ["init(1)", "init(2)"] },
		);
		expect(inContainer).toContain("It may be used in:\na.php\n7 app(Job::class);");
	});

	test("name the possible callers that a new optional parameter passes by", async () => {
		const answer = await review(
			{ "a.py": "class Job:\n    def run(self):\n        pass\n\ndef go(task):\n    Job().run()\n    task.run()\n" },
			{ "a.py": ["run(self)", "run(self, width=1)"] },
		);
		expect(answer).toContain("Untouched, and suit the new signature: a.py:6\nPossible callers that suit it: a.py:7\n");
	});

	test("show the end of a long signature if that is what changed", async () => {
		const parameters = Array.from({ length: 30 }, (_, at) => `option${at}=None`).join(", ");
		const answer = await review({ "a.py": `def run(${parameters}):\n    pass\n` }, { "a.py": ["):", ", width=1):"] });
		expect(answer).toContain("- … option28=None, option29=None)\n+ … option28=None, option29=None, width=1)\n");
	});

	test("of a result vouch neither for the calls that were left nor for those that were edited", async () => {
		const source = (result: string, first: string, last: string) =>
			`fn load(a: u8) -> ${result} {\n}\nfn f() {\n    ${first} = load(1);\n    let b = load(2);\n    load(\n        3,\n    )${last};\n}\n`;
		const answer = await review(
			{ "a.rs": source("u8", "let a", "") },
			{ "a.rs": source("Option<u8>", "let mut a", ".unwrap()") },
		);
		expect(answer).toContain(
			"To check against the new signature:\na.rs\n4 f: let mut a = load(1);\n 5 let b = load(2);\n 6 load(\n",
		);
	});

	test.each([
		["a.php", "<?php\nclass Job {\n  function __construct(PARAMETER) {}\n}\n", "$size", "$a = new Job;"],
		["a.cpp", "class Job {\n  Job(PARAMETER) {}\n};\n", "int size", "void f() { Job jobs[3]; }"],
		["a.js", "class Job {\n  constructor(PARAMETER) {}\n}\n", "size", "const kinds = { job: Job };"],
		["a.js", "class Job {\n  constructor(PARAMETER) {}\n}\n", "size", "register([Job]);"],
	])("of a constructor in %s find a line that may run it without a call", async (file, type, parameter, line) => {
		const source = (given: string) => ({ [file]: `${type.replace("PARAMETER", () => given)}${line}\n` });
		expect(await review(source(""), source(parameter))).toContain(line);
	});

	const moved = { "shop/core.py": CART, "shop/prices.py": PRICE };
	const usesOfPrice = ["shop/bill.py:5", "shop/views.py:1", "shop/views.py:7"];
	test.each<[string, Files, Edits, string[]]>([
		[
			"a new file that looks for a function in its old place",
			PYTHON,
			{ ...moved, "shop/new.py": "from shop.core import price\n" },
			["shop/bill.py:5", "shop/new.py:1", "shop/views.py:1"],
		],
		[
			"a line with two calls, of which one was updated",
			{ "a.py": `${PRICE}price(1, 2) + price(3, 4)\n` },
			{ "a.py": `${PRICE.replace("item, rate", "rate, item")}price(2, 1) + price(3, 4)\n` },
			["a.py:4"],
		],
		[
			"a caller that only moved to another file",
			PYTHON,
			{
				"shop/core.py": ["item, rate)", "rate, item)"],
				"shop/bill.py": null,
				"shop/invoice.py": PYTHON["shop/bill.py"],
			},
			["shop/invoice.py:5", "shop/views.py:7"],
		],
		[
			"a Java class that moved to another package",
			JAVA,
			{
				"app/Child.java": null,
				"lib/Child.java": JAVA["app/Child.java"].replace("package app;", "package lib;\nimport app.Base;"),
			},
			["app/Main.java:3"],
		],
		["a removed function", PYTHON, { "shop/core.py": CART }, usesOfPrice],
		["a function that moved to an untracked file", PYTHON, moved, usesOfPrice.slice(0, 2)],
		[
			"a move that one importer followed",
			PYTHON,
			{ ...moved, "shop/views.py": ["Cart, price\n\n", "Cart\nfrom shop.prices import price\n"] },
			["shop/bill.py:5"],
		],
		[
			"a move that the old file passes on",
			PYTHON,
			{ ...moved, "shop/core.py": `from shop.prices import price\n${CART}` },
			[],
		],
		["a function that a library now gives", PYTHON, { "shop/core.py": `from money import price\n${CART}` }, []],
		[
			"a deleted file",
			PYTHON,
			{ "shop/core.py": null },
			[...usesOfPrice, "shop/views.py:1", "shop/views.py:6", "shop/bill.py:1"],
		],
		["a renamed method with a common name", PYTHON, { "shop/core.py": ["def add", "def put"] }, ["shop/views.py:6"]],
		[
			"a new parameter",
			PYTHON,
			{ "shop/core.py": ["item, rate)", "item, rate, tax)"] },
			["shop/bill.py:5", "shop/views.py:7"],
		],
		[
			"a call that was updated below its first line",
			PYTHON,
			{ "shop/core.py": ["item, rate)", "item, rate, tax)"], "shop/bill.py": ["3,\n", "3,\n        4,\n"] },
			["shop/views.py:7"],
		],
		[
			"a call that was edited but still lacks an argument",
			PYTHON,
			{ "shop/core.py": ["item, rate)", "item, rate, tax)"], "shop/bill.py": ["3,", "4,"] },
			["shop/bill.py:5", "shop/views.py:7"],
		],
		[
			"swapped parameters, with a call that only moved down",
			PYTHON,
			{
				"shop/core.py": ["item, rate)", "rate, item)"],
				"shop/views.py": ["# The", "\n    # The"],
				"shop/bill.py": ["item,\n        3", "3,\n        item"],
			},
			["shop/views.py:8"],
		],
		...["str | None", "t.Optional[str]", 'Union[str, "Path"]'].map((type) => [
			`a type widened to ${type}`,
			{ "a.py": "def load(path: str):\n    pass\nload('a')\n" },
			{ "a.py": ["path: str", `path: ${type}`] },
			[],
		]),
		...["str", "list[str | None]", "Union[str, int]"].map((type) => [
			`an optional type changed to ${type}`,
			{ "a.py": "def load(path: Optional[str]):\n    pass\nload(None)\n" },
			{ "a.py": ["Optional[str]", type] },
			["a.py:3"],
		]),
		["a parameter with a default", PYTHON, { "shop/core.py": ["item, rate)", "item, rate, tax=0)"] }, []],
		["new type hints", PYTHON, { "shop/core.py": ["item, rate)", "item: Item, rate: int) -> float"] }, []],
		["a reformatted header", PYTHON, { "shop/core.py": ["(item, rate)", "(\n    item,\n    rate,\n)"] }, []],
		[
			"new line endings and a byte order mark",
			PYTHON,
			{ "shop/core.py": `\ufeff${PYTHON["shop/core.py"].replaceAll("\n", "\r\n")}` },
			[],
		],
		[
			"a new constructor parameter",
			{ ...PYTHON, "shop/core.py": `${PRICE}${CART}    def __init__(self):\n        pass\n` },
			{ "shop/core.py": ["__init__(self)", "__init__(self, owner)"] },
			["shop/views.py:6"],
		],
		[
			"a new constructor parameter, where the class is also a type",
			{
				"A.java": "class A {\n  A(int a) {}\n  static int size;\n}\n",
				"B.java":
					"class B {\n  A field;\n  A make(A other) {\n    A.size++;\n    use(A::new);\n    return new A(1);\n  }\n}\n",
				"a.py":
					"class C:\n    def __init__(self): pass\ndef f(c: C) -> C:\n    isinstance(c, C)\n    build(C)\n    C()\n",
			},
			{ "A.java": ["int a)", "int a, int b)"], "a.py": ["(self)", "(self, size)"] },
			["B.java:6", "B.java:5", "a.py:6", "a.py:5"],
		],
		[
			"a caller under another name",
			TYPESCRIPT,
			{ "src/jobs.ts": ["job: string", "job: string, at: Date"] },
			["src/direct.ts:3", "src/main.ts:3"],
		],
		[
			"a function that became async",
			TYPESCRIPT,
			{ "src/jobs.ts": ["export function", "export async function"] },
			["src/direct.ts:3", "src/main.ts:3"],
		],
		["a dropped re-export", TYPESCRIPT, { "src/index.ts": "export {};\n" }, ["src/main.ts:1"]],
		[
			"a moved file with an import of its own",
			TYPESCRIPT,
			{ "src/direct.ts": null, "src/deep/direct.ts": TYPESCRIPT["src/direct.ts"] },
			["src/deep/direct.ts:1"],
		],
		[
			"a renamed file that one importer followed",
			TYPESCRIPT,
			{ "src/jobs.ts": null, "src/work.ts": RUN, "src/index.ts": ["jobs", "work"] },
			["src/direct.ts:1"],
		],
		[
			"one overload of two, with its override",
			JAVA,
			{ "app/Base.java": ["size(int a) ", "size(int a, int b, int c) "] },
			["app/Child.java:4", "app/Main.java:4", "app/Main.java:6"],
		],
		[
			"a removed overload",
			JAVA,
			{ "app/Base.java": ["  public int size(int a, int b) {\n    return b;\n  }\n", ""] },
			["app/Main.java:5"],
		],
		[
			"a new overload",
			JAVA,
			{ "app/Base.java": ["Serializable {\n", "Serializable {\n  int size() {\n    return 0;\n  }\n"] },
			[],
		],
		["a removed override", JAVA, { "app/Child.java": "package app;\npublic class Child extends Base {\n}\n" }, []],
		[
			"a rename that missed the override",
			JAVA,
			{ "app/Base.java": ["size(", "length("], "app/Main.java": ["base.size(1)", "base.length(1)"] },
			["app/Child.java:4", "app/Main.java:5"],
		],
		["a move within a Go package", GO, { "pump/pump.go": null, "pump/start.go": GO["pump/pump.go"] }, []],
		["a new Go result", GO, { "pump/pump.go": [") int {", ") (int, error) {"] }, ["main.go:6"]],
		["a renamed Rust method", RUST, { "src/pump.rs": ["drain", "empty"] }, ["src/lib.rs:5"]],
		[
			"a renamed Rust type, but not its methods",
			RUST,
			{ "src/pump.rs": ["Pump", "Motor"] },
			["src/lib.rs:2", "src/lib.rs:4"],
		],
	])("find what is left behind by %s", async (_, files, edits, expected) => {
		const answer = await review(files, edits);
		expect(leftBehind(answer), answer).toEqual(expected);
		expect(CLEAN.test(answer), answer).toBe(expected.length === 0);
	});

	test("say of a finished change what it was", async () => {
		const answer = await review(GO, {
			"pump/pump.go": ["Start(rate int", "Begin(rate int, at int"],
			"main.go": ["Start(1", "Begin(1, 2"],
		});
		expect(answer).toMatch(CLEAN);
		expect(answer).toContain("+ func Begin(rate int, at int) int\nUpdated: main.go:6\n");
	});

	test("list the callers of a method and its overrides once", async () => {
		const edit: [string, string] = ["size(int a) ", "size(long a) "];
		const answer = await review(JAVA, { "app/Base.java": edit, "app/Child.java": edit });
		expect(leftBehind(answer)).toEqual(["app/Main.java:4", "app/Main.java:6"]);
		expect(answer).toContain("Updated: app/Child.java:4");
	});

	test("only suspect a call that reaches an override with the old signature", async () => {
		const answer = await review(JAVA, { "app/Base.java": ["size(int a) ", "size(int a, int b, int c) "] });
		expect(answer).toContain("Possible callers, not updated:\napp/Main.java\n6 go: child.size(3);\n");
	});

	test("tell lines that read the same apart by their order", async () => {
		const overloads = (name: string) =>
			`class A {\n  void ${name}(int[] a, int n) {\n  }\n  void sort(long[] a, int n) {\n  }\n  void go(int[] a) {\n    sort(a, 1);\n  }\n  void go(long[] a) {\n    sort(a, 1);\n  }\n}\n`;
		const answer = await review({ "A.java": overloads("sort") }, { "A.java": overloads("order") });
		expect(leftBehind(answer)).toEqual(["A.java:7"]);
	});

	test("see a parameter after type parameters that have brackets", async () => {
		const files = { "a.ts": "function bind<F extends (a: number) => void>(fn: F) {\n}\nbind(print);\n" };
		expect(leftBehind(await review(files, { "a.ts": ["fn: F", "fn: F, self: object"] }))).toEqual(["a.ts:3"]);
	});

	test("are the same whether they are staged or not", async () => {
		const project = repository(PYTHON);
		project.edit(moved);
		const unstaged = await project.ask();
		project.git("add", "-A");
		expect(await project.ask()).toBe(unstaged);
		expect(unstaged).toMatch(/^price moved from shop\/core\.py to shop\/prices\.py:1 but/);
	});

	test("are compared with what is staged before the first commit", async () => {
		const project = repository(PYTHON, { commit: false });
		expect(await project.ask()).toMatch(CLEAN);
		project.edit({ "shop/core.py": CART });
		expect(leftBehind(await project.ask())).toEqual(usesOfPrice);
	});

	test("are followed in a submodule, also once they are committed there", async () => {
		const project = repository({ "README.md": "" });
		const inShop = (...args: string[]) => project.git("-C", "shop", ...args);
		project.write(PYTHON);
		inShop("init", "-q");
		inShop("add", "-A");
		inShop("commit", "-qm", "First");
		project.git("add", "-A");
		project.git("commit", "-qm", "Second");
		project.write({ "shop/core.py": CART });
		expect(leftBehind(await project.ask())).toEqual(usesOfPrice);
		inShop("commit", "-qam", "Second");
		expect(leftBehind(await project.ask())).toEqual(usesOfPrice);
	});

	test("are those of the project, where it is a folder of its repository", async () => {
		const project = repository({ ...PYTHON, "README.md": "" });
		mkdirSync(join(project.root, "my app"));
		renameSync(join(project.root, "shop"), join(project.root, "my app/shop"));
		project.git("add", "-A");
		project.git("commit", "-qm", "Second");
		project.write({ "my app/shop/core.py": CART, "README.md": "New" });
		const answer = await project.ask({}, { at: join(project.root, "my app") });
		expect(leftBehind(answer)).toEqual(usesOfPrice);
		expect(answer).toMatch(/Changed files: shop\/core\.py$/);
	});

	test("name the code that they could not compare, and print none that is hidden", async () => {
		const files = {
			".ci/keys.py": 'def key(value="hunter2"):\n    pass\n',
			"a.lua": "function f() end\n",
			"b.py": PRICE,
		};
		const answer = await review(files, {
			".ci/keys.py": ["value=", "other, value="],
			"a.lua": "",
			"b.py": `${PRICE}\0`,
		});
		expect(answer).toMatch(/in what was checked\..*\nDefinitions not compared in: \.ci\/keys\.py, a\.lua, b\.py\n/);
		expect(answer).not.toContain("hunter2");
	});

	test("that are many stay within one answer, which names every broken symbol", async () => {
		const names = Array.from({ length: 40 }, (_, at) => `step_${at}`);
		const calls = names.map((name) => `steps.${name}("${"x".repeat(60)}")\n`.repeat(20)).join("");
		const files = {
			"steps.py": names.map((name) => `def ${name}(a):\n    pass\n`).join(""),
			"use.py": `import steps\n${calls}`,
		};
		const answer = await review(files, { "steps.py": "" });
		expect(answer.length).toBeLessThanOrEqual(MAX_ANSWER);
		expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(answer))).toEqual([]);
		expect(answer).toMatch(/^step_0 was removed[^…]*?\nAlso at use\.py:[\d,]*,21\nstep_1 /);
	});

	test("print no signature from a hidden file that was deleted", async () => {
		const key = (value: string) => `def key(value="${value}"):\n    return value\n`;
		expect(await review({ ".ci/keys.py": key("hunter2") }, { ".ci/keys.py": null, "keys.py": key("") })).not.toContain(
			"hunter2",
		);
	});

	test.each([".rgignore", ".ignore", "app/.ignore"])(
		"name nothing from a deleted file that %s covers",
		async (rules) => {
			const files = { [rules]: "keys/\n", "app/keys/a.py": "def hunter2():\n    pass\n", "app/b.py": PRICE };
			const answer = await review(files, { "app/keys/a.py": null, "app/b.py": null });
			expect(answer).toContain("Definitions not compared in: app/keys/a.py\n");
			expect(answer).not.toContain("hunter2");
		},
	);

	test("name the symbols that there was no time to follow", async () => {
		const project = repository(PYTHON);
		project.edit({ "shop/core.py": CART });
		const impact = await findDiffImpact(await project.index(), -1);
		expect(formatDiffImpact({ root: project.root, cwd: project.root }, impact)).toContain(
			"Not checked, as the diff is large; ask for each by name: price\n",
		);
	});

	test("are explained where there are none, or no git", async () => {
		const project = repository(PYTHON);
		expect(await project.ask()).toBe("No uncommitted changes. Give a name or a file.");
		project.write({ ".git/HEAD": "broken" });
		await expect(project.ask()).rejects.toThrow(/Git cannot list uncommitted changes here: fatal: /);
		rmSync(join(project.root, ".git"), { recursive: true });
		await expect(project.ask()).rejects.toThrow("this project is not in a git repository");
	});
});

describe("a file's impact", () => {
	const OF_CORE = "Dependents (2):\nshop/bill.py:1 price\nshop/views.py:1 Cart, price\nTests (1):\ntests/test_views.py";

	test.each<[Files, string, string]>([
		[PYTHON, "shop/core.py", OF_CORE],
		[PYTHON, "shop/other.py", "No dependent found outside the tests.\nTests (1):\ntests/test_other.py"],
		[
			{ ...TYPESCRIPT, "src/late.ts": 'import "./jobs.ts";\n' },
			"src/jobs.ts",
			"Dependents (4):\nsrc/direct.ts:1 run\nsrc/index.ts:1 run\nsrc/late.ts:1\nsrc/main.ts:1 run\nNo affected test found.",
		],
		[
			{ ...GO, "pump/other.go": "package pump\n" },
			"pump/pump.go",
			"Dependents (1):\nmain.go:6 Start\nNo affected test found.",
		],
		[
			{
				...GO,
				"api/api_test.go": 'package api\n\nimport "example.com/m/pump"\n\nvar rate = pump.Start(1)\n',
				"pump/start_test.go": "package pump\n\nvar rate = Start(1)\n",
			},
			"pump/pump.go",
			"Dependents (1):\nmain.go:6 Start\nTests (2):\npump/start_test.go\napi/api_test.go",
		],
		[JAVA, "app/Child.java", "Dependents (1):\napp/Main.java:3 Child\nNo affected test found."],
		[
			{ ...RUST, "src/pump.rs": `${RUST["src/pump.rs"]}mod tests {\n}\n` },
			"src/pump.rs",
			"Dependents (1):\nsrc/lib.rs:2 Pump\nTests (1):\nsrc/pump.rs",
		],
	])("comes from the text: %#", async (files, file, expected) => {
		expect(await repository(files).ask({ file })).toBe(expected);
	});

	test("is known after the file is deleted, and says what a sync keeps from it", async () => {
		const project = repository(PYTHON);
		project.edit({ "shop/core.py": null });
		expect(await project.ask({ file: "shop/core.py" })).toBe(OF_CORE);
		expect(await project.ask({ file: "shop/core.py" }, { isSyncing: true })).toContain("The index is syncing");
	});

	test("gives the call for the rest of a long list", async () => {
		const users = Array.from({ length: 500 }, (_, at) => [`user${at + 100}.py`, "from prices import price\n"]);
		const project = repository({ "prices.py": PRICE, ...Object.fromEntries(users) });
		const first = await project.ask({ file: "prices.py" });
		const rest = await project.ask(JSON.parse(/more: tokensave_impact (.*)/.exec(first)?.[1] ?? ""));
		expect(`${first}\n${rest}`.match(/user\d+\.py/g)).toEqual(users.map(([file]) => file));
	});
});

describe("a file's dependents", () => {
	const gem = (...body: string[]) => `module Shop\n${body.map((line) => `  ${line}\n`).join("")}end\n`;
	test.each([
		[
			"include a PHP file that imports its class",
			{
				"src/Money.php": "<?php\nnamespace Shop;\nclass Money {}\n",
				"src/Web/Page.php": "<?php\nnamespace Shop\\Web;\nuse Shop\\Money;\nMoney::format(1);\n",
				"src/Web/Other.php": "<?php\nuse Library\\Money;\nMoney::format(1);\n",
			},
			"Dependents (1):\nsrc/Web/Page.php:3 Money\n",
		],
		[
			"include a C# file that only calls its extension method",
			{
				"Text.cs": "static class Text\n{\n    public static string FormatWith(this string text) { }\n}\n",
				"Page.cs": 'class Page\n{\n    string Show() { return "a".FormatWith(); }\n}\n',
			},
			"Dependents (1):\nPage.cs:3 FormatWith\n",
		],
		[
			"leave out a Ruby file that only names the module around it",
			{ "money.rb": gem("class Money", "end"), "page.rb": gem("Money.new"), "run.rb": "Shop::Page.new\n" },
			"Dependents (1):\npage.rb:2 Money\n",
		],
		[
			"include hidden source, by place only",
			{ "money.py": PRICE, ".ci/check.py": "from money import price\nprice('hunter2')\n" },
			"whose text is not shown: .ci/check.py:1",
		],
		["are not known for a hidden file", { ".money.py": PRICE }, "what uses it is not known"],
	])("%s", async (_, files, expected) => {
		const answer = await repository(files).ask({ file: Object.keys(files)[0] });
		expect(answer).toContain(expected);
		expect(answer).not.toContain("hunter2");
	});
});

test("a field that is renamed among a constructor's parameters leaves its uses behind", async () => {
	const text =
		"class Worker {\n\tconstructor(private queue: Queue, public size = 1) {}\n\trun() {\n\t\treturn this.queue;\n\t}\n}\n";
	const answer = await review({ "worker.ts": text }, { "worker.ts": ["private queue", "private jobs"] });
	expect(answer).toContain("Worker.queue was removed from worker.ts (probably renamed to jobs");
	expect(leftBehind(answer)).toEqual(["worker.ts:4"]);
	expect(answer).not.toContain("Worker.size");
});
