import { describe, expect, test } from "vitest";
import { CLEAN, leftBehind, review } from "./changed-repository.ts";

const reviewEdit = (file, before, after) => review({ [file]: `${before}\n` }, { [file]: `${after}\n` });
const namesAfter = (title, answer) => new RegExp(`^${title}.*: (.*)`, "m").exec(answer)?.[1];

describe("a changed declaration", () => {
	test.each([
		["a.ts", "class Box {\n\tsize = 1;\n}", "class Box {\n\tprivate size = 1;\n}", "Box.size"],
		["a.ts", "interface Box {\n\tmake: (a: A) => B;\n}", "interface Box {\n\tmake: (a: A, c: C) => B;\n}", "Box.make"],
		["a.ts", "interface Box {\n\tsize: Size;\n}", "interface Box {\n\tsize: Size | null;\n}", "Box.size"],
		["a.ts", "interface Box {\n\tsize?: Size;\n}", "interface Box {\n\tsize: Size;\n}", "Box.size"],
		["a.ts", "export class Box {}", "export class Box<T> {}", "Box"],
		["a.ts", "export class Box<T> {}", "export class Box<T, U> {}", "Box"],
		["a.ts", 'type Side = "left" | "center";', 'type Side = "left" | "middle";', "Side"],
		["a.go", "type Box struct {\n\tSize int\n}", "type Box struct {\n\tSize int64\n}", "Box.Size"],
		["a.rs", "pub struct Crate {\n    pub size: u8,\n}", "pub struct Crate {\n    size: u8,\n}", "Crate.size"],
		["a.rs", "pub const SIZE: u8 = 1;", "pub(crate) const SIZE: u8 = 1;", "SIZE"],
		["Box.java", "class Box {\n  int size;\n}", "class Box {\n  final int size;\n}", "Box.size"],
		["Box.java", "class Box extends Bag {\n}", "class Box extends Tin {\n}", "Box"],
		[
			"a.rs",
			"enum Tag {\n    Link {\n        url: Url,\n    },\n}",
			"enum Tag {\n    Link {\n        url: u8,\n    },\n}",
			"Link.url",
		],
		["a.py", "class Box(Bag):\n    pass", "class Box(Tin):\n    pass", "Box"],
	])("in %s is named, and gets no all-clear: %j to %j", async (file, before, after, name) => {
		const answer = await reviewEdit(file, before, after);
		expect(namesAfter("Declared differently", answer)).toBe(name);
		expect(answer).not.toMatch(CLEAN);
	});

	test.each([
		["a.ts", "const LIMIT = 1;", "export const LIMIT = 2;"],
		["a.ts", "class Box {\n\tprivate size = 1;\n}", "class Box {\n\tsize = 1;\n}"],
		["a.ts", "export class Box {}", "export class Box implements Bag {}"],
		["a.py", "LIMIT = 1", "LIMIT: int = 1"],
		["a.go", "type Box struct {\n\tSize int\n}", 'type Box struct {\n\tSize   int `json:"size"`\n}'],
		["a.go", "type Box struct {\n\tW, H int\n}", "type Box struct {\n\tW, Height int\n}"],
		["a.ts", "class Lid {\n\tsize = 1;\n}\nlet top: Lid;", "class Cap {\n\tsize = 1;\n}\nlet top: Cap;"],
		["a.rs", "pub(crate) const SIZE: u8 = 1;", "pub const SIZE: u8 = 1;"],
		["Size.java", "enum Size {\n  SMALL(1),\n  LARGE(2);\n}", "enum Size {\n  SMALL(1),\n  LARGE(3);\n}"],
	])("in %s that breaks no use is not: %j to %j", async (file, before, after) => {
		expect(await reviewEdit(file, before, after)).toMatch(CLEAN);
	});
});

describe("a new member", () => {
	const TITLE = "New, and not checked";
	test.each([
		["a.go", "type Job interface {\n\tRun()\n", "\tPause()", "Job.Pause"],
		["a.go", "type Job struct {\n\tName string\n", "\tStep int", "Job.Step"],
		["a.ts", "interface Job {\n\trun(): void;\n", "\tid: string;", "Job.id"],
		["a.ts", "abstract class Job {\n", "\tabstract stop(): void;", "Job.stop"],
		["a.rs", "enum State {\n    On,\n", "    Off,", "State.Off"],
		["a.rs", "trait Job {\n", "    fn stop(&self);", "Job.stop"],
		["a.rs", "trait Job {\n", "    fn label(&self) -> &'static str;", "Job.label"],
		["a.rs", "trait Job {\n", "    type Out;", "Job.Out"],
		["a.rs", "trait Job {\n", "    fn stop(&self) {}", undefined],
		["a.ts", "interface Job {\n\trun(): void;\n", "\tid?: string;", undefined],
		["a.ts", "class Job {\n", "\tid = 1;", undefined],
		["Job.java", "interface Job {\n", "  default void stop() {}", undefined],
	])("in %s after %j, %j, obliges other code: %s", async (file, start, member, name) => {
		const answer = await reviewEdit(file, `${start}}`, `${start}${member}\n}`);
		expect([namesAfter(TITLE, answer), CLEAN.test(answer)]).toEqual([name, name === undefined]);
	});
});

describe("in a workspace", () => {
	const FILES = {
		"packages/boxes/package.json": '{ "name": "@shop/containers" }\n',
		"packages/boxes/src/index.ts": 'export * from "./square/all";\n',
		"packages/boxes/src/square/all.ts": 'export * from "./box";\n',
		"packages/boxes/src/square/box.ts": "export class Box {}\nexport const LID = 1;\n",
		"app/pack.ts": 'import { Box } from "@shop/containers";\n\nnew Box();\n',
		"app/close.ts": 'import { LID } from "@shop/containers";\n',
		"app/other.ts": 'import { Box } from "./own";\n',
		"app/own.ts": "export class Box {}\n",
	};
	const BOX = "packages/boxes/src/square/box.ts";

	test.each([
		["a lost export", { [BOX]: ["export class", "class"] }, ["app/pack.ts:1"]],
		["an export that only moved", { [BOX]: ["export class Box {}", "class Box {}\nexport { Box };"] }, []],
		["the package's lost export *", { "packages/boxes/src/index.ts": "" }, ["app/close.ts:1", "app/pack.ts:1"]],
		["an inner lost export *", { "packages/boxes/src/square/all.ts": "" }, ["app/close.ts:1", "app/pack.ts:1"]],
	])("the imports that %s breaks are listed", async (_name, edits, places) => {
		expect(leftBehind(await review(FILES, edits))).toEqual(places);
	});
});

test("renaming only a Go type leaves its methods behind, and does not remove them", async () => {
	const files = { "a.go": "package a\n\ntype Leaf struct{ x, y int }\n\nfunc (Leaf) seal() {}\n" };
	const answer = await review(files, { "a.go": ["type Leaf", "type Tip"] });
	expect(leftBehind(answer)).toEqual(["a.go:5"]);
	expect(answer).not.toContain("Leaf.seal");
});

test("a class as a type argument is no possible caller of its constructor", async () => {
	const files = {
		"job.ts": "export class Job {\n\tconstructor() {}\n}\n",
		"use.ts": 'import { Job } from "./job";\nconst jobs = new Map<string, Job>();\nregister(Job);\n',
	};
	expect(leftBehind(await review(files, { "job.ts": ["()", "(id: string)"] }))).toEqual(["use.ts:3"]);
});

describe("a renamed Python field", () => {
	const USER = "from a import Box\n\n\ndef show(box: Box):\n    return box.size\n";
	test.each([
		[
			"beside a local of its name",
			"class Box:\n    size: int\n\n\ndef f():\n    size = 3\n",
			["size: int", "area: int"],
			["b.py:5"],
		],
		[
			"beside another class's",
			"class Box:\n    size: int\n\n\nclass Bag:\n    def f(self):\n        self.size = 3\n",
			["size: int", "area: int"],
			["b.py:5", "a.py:7"],
		],
		[
			"in the constructor",
			"class Box:\n    def __init__(self):\n        self.size = 1\n",
			["size", "area"],
			["b.py:5"],
		],
		[
			"half-way",
			"class Box:\n    def __init__(self):\n        self.size = 1\n\n    def reset(self):\n        self.size = 0\n",
			["size = 1", "area = 1"],
			["a.py:6", "b.py:5"],
		],
	])("%s leaves its uses behind", async (_name, source, edit, places) => {
		expect(leftBehind(await review({ "a.py": source, "b.py": USER }, { "a.py": edit }))).toEqual(places);
	});
});

test("a Python field that is now first set in another method is not removed", async () => {
	const source =
		"class Box:\n    def __init__(self):\n        self.size = 1\n\n    def reset(self):\n        self.size = 0\n";
	const answer = await review({ "a.py": source }, { "a.py": ["self.size = 1", "self.reset()"] });
	expect(answer).toMatch(CLEAN);
	expect(answer).not.toContain("Box.size");
});

test.each([
	["a.ts", "enum Side { Left = 1, Right }", "use(Side.Left);"],
	["Side.java", "enum Side { Left(1, 2), Right(3, 4); int x, y; }", "class Use { Side side = Side.Left; }"],
	["a.rs", "enum Side { Left { x: u8, y: u8 }, Right }", "fn f() { g(Side::Left); }"],
	["a.c", "typedef enum { Left, Right } side;", "int first = Left;"],
])("a constant that is renamed in an enum of one line leaves its uses behind: %s", async (file, type, use) => {
	const answer = await reviewEdit(file, `${type}\n${use}`, `${type.replace("Left", "Port")}\n${use}`);
	expect(leftBehind(answer)).toEqual([`${file}:2`]);
	expect(answer).not.toContain(".Right");
});

test("a removed method that Python calls by itself is not said to have no use left", async () => {
	const answer = await reviewEdit(
		"a.py",
		"class Job:\n    id = 1\n    def __call__(self): pass",
		"class Job:\n    id = 1",
	);
	expect(answer).toContain("Job.__call__ was changed or removed. It can be called without its name");
	expect(answer).not.toContain("no use left");
});

test.each([
	["a.go", "type Jobs []Job\n%", "func (jobs Jobs) Swap(a, b int) {}"],
	["Job.java", "class Job extends Thread {\n%\n}", "  @Override\n  public void run() {}"],
	["a.rs", "struct Job;\n%", "impl Drop for Job {\n    fn drop(&mut self) {}\n}"],
	["a.cs", "class Job : Stream\n{\n%\n}", "    public override void Flush() {}"],
	["a.cc", "class Job : public Base {\n  void Run() override;\n};\n%", "void Job::Run() {}"],
])("a removed method that a library calls is not said to have no use left: %s", async (file, around, method) => {
	const answer = await reviewEdit(file, around.replace("%", method), around.replace("%", ""));
	expect(answer).not.toMatch(CLEAN);
	expect(answer).not.toContain("no use left");
});

test("an override of the project's own method is not said to be called implicitly", async () => {
	const classes = "class Base {\n  void run() {}\n}\nclass Job extends Base {\n%\n}";
	const method = "  @Override\n  void run() {}";
	expect(await reviewEdit("Job.java", classes.replace("%", method), classes.replace("%", ""))).toMatch(CLEAN);
});

test("a name that a Rust crate no longer passes on breaks its imports", async () => {
	const files = {
		"Cargo.toml": '[package]\nname = "mini"\n',
		"src/lib.rs": "mod parse;\npub use crate::parse::{Item, Tag};\n",
		"src/parse.rs": "pub struct Item;\npub struct Tag;\n",
		"tests/t.rs": "use mini::Tag;\nuse mini::Item;\n",
	};
	expect(leftBehind(await review(files, { "src/lib.rs": ["{Item, Tag}", "Tag"] }))).toEqual(["tests/t.rs:2"]);
});

describe("an import that was taken out", () => {
	test.each([
		["a.py", "import os", "", "print(os.sep)"],
		["a.py", "from json import dumps, loads", "from json import dumps", "dumps(loads(text))"],
		["a.ts", 'import { join } from "node:path";', "", "join(a, b);"],
		["a.js", 'const fs = require("fs");', "", "fs.rmSync(a);"],
		["a.go", 'import "os"', "", "func f() { os.Exit(1) }"],
		["a.rs", "use std::fs::File;", "", "fn f(a: File) {}"],
		["A.java", "import java.util.List;", "", "class A { List<A> all; }"],
	])("of %s leaves its uses behind: %s", async (file, before, after, use) => {
		const answer = await reviewEdit(file, `${before}\n${use}`, `${after}\n${use}`);
		expect(answer).toMatch(/^These lines may need an import that was removed:/);
		expect(leftBehind(answer)).toEqual([`${file}:2`]);
	});

	test.each([
		["a.py", "import os", "", "run(os='os', a=b.os) # os"],
		["a.py", "import os", "", "def f(os):\n    return os"],
		["a.py", "from a import b", "from c import b", "b()"],
		["a.py", "from a import b", "def b(): pass", "b()"],
		["a.ts", 'import { join } from "node:path";', "", "run({ join: 1 }, all.join());"],
		["a.ts", 'import path from "node:path";', "", "let a: { id: string; path: string };"],
		["a.tsx", 'import theme from "./theme";', "", 'show(<Button theme="dark" />);'],
		["a.rs", "use serde_json;", "", "fn f() { serde_json::to_string(a); }"],
		["A.java", "import java.util.List;", "", "import java.util.*;\nclass A { List<A> all; }"],
		["a.rs", "use std::fs;", "", "fn f() { std::fs::read(a); }"],
		["A.java", "import java.util.List;", "import java.util.*;", "class A { List<A> all; }"],
	])("of %s is not needed: %s, then %j and %j", async (file, before, after, rest) => {
		expect(await reviewEdit(file, `${before}\n${rest}`, `${after}\n${rest}`)).toMatch(CLEAN);
	});
});

describe("a member that is gone", () => {
	const pile = (name) => `class Pile\n{\n    public int Add(int a, int b) => a;\n    int Fill(Pile p) => p.Add(1);\n}
static class Extras\n{\n    public static int ${name}(this Pile p, int a) => a;\n}`;
	test.each([
		["a.cs", pile("Add"), ["int Add(this", "int Plus(this"], 4],
		["a.swift", "enum Mode {\n    case fast, slow\n}\nlet a = Mode.slow", ["fast, slow", "fast, idle"], 4],
		["a.php", "<?php\nclass A {\n  static $all;\n  function f() { self::$all; }\n}", ["c $all", "c $each"], 4],
		["a.c", "struct io {\n  int (*open)(int);\n};\nint f(struct io *a) { a->open(1); }", ["*open", "*start"], 4],
		[
			"a.rb",
			"class A\n  attr_accessor :id, :code\n  def f\n    self.code = 1\n  end\n  class B\n    attr_reader :code\n  end\nend",
			[":id, :code", ":id"],
			4,
		],
	])("leaves its use behind in %s", async (file, before, edit, line) => {
		expect(leftBehind(await review({ [file]: before }, { [file]: edit }))).toEqual([`${file}:${line}`]);
	});

	test("from a C header leaves behind its body and its callers", async () => {
		const files = {
			"io.h": "int io_open(int flags);\n",
			"io.c": '#include "io.h"\nint io_open(int flags) { return 0; }\n',
			"use.c": '#include "io.h"\nint main() { return io_open(1); }\n',
		};
		expect(leftBehind(await review(files, { "io.h": ["io_open", "io_start"] }))).toEqual(["io.c:2", "use.c:2"]);
	});

	test("from a C++ file is not lost if its body is now in the class", async () => {
		const files = {
			"box.h": "class Box {\n  int size();\n};\n",
			"box.cc": '#include "box.h"\nint Box::size() { return 1; }\nint f(Box box) { return box.size(); }\n',
		};
		const edits = { "box.h": ["size();", "size() { return 1; }"], "box.cc": ["int Box::size() { return 1; }\n", ""] };
		expect(await review(files, edits)).toMatch(CLEAN);
	});

	test("from a Ruby class is not lost if a module that it includes has it", async () => {
		const paid = "  def paid?\n  end\n";
		const code = (inModule, inClass) =>
			`module Audit\n${inModule}end\nclass Order\n  include Audit\n${inClass}end\nOrder.new.paid?`;
		expect(await reviewEdit("a.rb", code("", paid), code(paid, ""))).toMatch(CLEAN);
	});
});

test.each([
	[
		"a.cs",
		"class User\n{\n    public User(int id) {}\n}\nclass A\n{\n    User Find(List<User> all) => null;\n}",
		"int id",
	],
	["a.kt", "class User(id: Int)\nfun find(all: List<User>, first: User) = 1", "id: Int"],
])("a new constructor does not concern the lines of %s that only name its type", async (file, code, parameter) => {
	const edit = [parameter, `${parameter}, ${parameter.replace("id", "age")}`];
	expect(await review({ [file]: code }, { [file]: edit })).toMatch(CLEAN);
});

test("a Go method that only has the name of a standard one is not said to be called implicitly", async () => {
	const code = (parameters) => `type Log struct{}\nfunc (log Log) Write(${parameters}) {}`;
	expect(await reviewEdit("a.go", code("path string"), code("path string, size int"))).toMatch(CLEAN);
});

test("a call that a new field type leads to another class's method is not left behind", async () => {
	const type = (name, body) => `class ${name} {\n${body}}\n`;
	const files = {
		"A.java": type("A", "  void clamp() {}\n"),
		"B.java": type("B", "  void clamp() {}\n"),
		"Use.java": type("Use", "  A one;\n  void run() {\n    one.clamp();\n  }\n"),
	};
	expect(leftBehind(await review(files, { "A.java": type("A", ""), "Use.java": ["A one", "B one"] }))).toEqual([]);
});
