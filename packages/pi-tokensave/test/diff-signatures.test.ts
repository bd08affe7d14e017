import { expect, test } from "vitest";
import { findDiffImpact } from "../src/code/diff/impact.ts";
import { listProject } from "../src/files/project-files.ts";
import { scratchProject } from "./scratch-project.ts";

/** A file in each language, with a place for a definition and one for the lines that use it. */
const FILES = {
	ts: "DEFINITION\nUSES\n",
	js: "DEFINITION\nUSES\n",
	py: "DEFINITION\nUSES\n",
	rb: "DEFINITION\nUSES\n",
	php: "<?php\nDEFINITION\nUSES\n",
	go: "package a\nDEFINITION\nfunc main() {\nUSES\n}\n",
	rs: "DEFINITION\nfn main() {\nUSES\n}\n",
	cpp: "DEFINITION\nint main() {\nUSES\n}\n",
	kt: "DEFINITION\nfun main() {\nUSES\n}\n",
	swift: "DEFINITION\nfunc main() {\nUSES\n}\n",
	java: "class A {\nDEFINITION\nvoid main() {\nUSES\n}\n}\n",
	cs: "class A {\nDEFINITION\nvoid Main() {\nUSES\n}\n}\n",
};

/** `«old→new»` marks the change. Each use is given with what must be said of it. */
const CASES: [keyof typeof FILES, string, Record<string, "valid" | "check" | "broken">][] = [
	[
		"ts",
		"function f(«job→task»: string) { return «job→task».length; }",
		{ 'f("a");': "valid", "all.map(f);": "valid" },
	],
	["rs", "«fn→pub(crate) fn» f(a: u8) {}", { "f(1);": "valid" }],
	["ts", "function f(«a: number, b→b: number, a»: number) { return a - b; }", { "f(1, 2);": "broken" }],
	["ts", "function f(«a: number, b→y: number, x»: number) { return «a - b→x - y»; }", { "f(1, 2);": "check" }],
	["ts", "function f(«seconds→ms»: number) { wait(«seconds * 1000→ms»); }", { "f(1);": "check" }],
	["ts", "function f(«a→b»: number) { return { «a→a: b» }; }", { "f(1);": "valid" }],
	["ts", "function f(a: string«→, b?: number») {}", { 'f("a");': "valid", "all.map(f);": "check" }],
	["ts", "function f(a: string«→, b: { c?: number }») {}", { 'f("a");': "broken" }],
	["ts", "function f(a: string«→, b: (...c: number[]) => void») {}", { 'f("a");': "broken" }],
	["ts", "function f(a = 1, «→c = 3, »b = 2) {}", { "f(1);": "valid", "f(1, 2);": "broken" }],
	["ts", "function f(a«?→»: string) {}", { "f();": "broken", "f(x);": "check" }],
	["ts", 'function f(a = «1→"x"») {}', { "f();": "valid", "f(2);": "check" }],
	["ts", "function f(a«→?»: string) {}", { 'f("a");': "valid" }],
	["ts", 'function f(a = «","→"("», b = 1) {}', { "f();": "valid" }],
	["ts", "function f(a = x<y«→, b: number») {}", { "f(true);": "check" }],
	["ts", 'function f(a: "x" | «"y"→"z"») {}', { 'f("y");': "check" }],
	["ts", "function f(a: () => string«→ | number») {}", { "f(g);": "check" }],
	["ts", "function f({ a«→, b» }: Options) {}", { "f(options);": "valid" }],
	["ts", "function f(a: { b: string«→; c?: number» }) {}", { "f(options);": "valid" }],
	["ts", "function f(a: { b: string«→; c: number» }) {}", { "f(options);": "check" }],
	["ts", "function f<«T→Item»>(«a→b»: «T→Item»[]): «T→Item» {}", { "f([]);": "valid" }],
	["ts", "function f<T«→ extends string»>(a: T) {}", { "f(1);": "check" }],
	["ts", "function f(): string«→ | undefined» {}", { "f();": "check" }],
	["ts", "«export →»function f() {}", { "f();": "valid" }],
	["js", "const f = «a→(a, b)» => g(a);", { "f(1);": "broken" }],
	["js", "function f({ a«→, b» }) {}", { "f({ a });": "check" }],
	["js", "function f(«user→id») { return load(«user.id→id»); }", { "f(user);": "check" }],
	[
		"py",
		"def f(a, «rate→factor»=1):\n    self.rate = a * «rate→factor»",
		{
			"f(1, 2)": "valid",
			"f(1)": "valid",
			"f(*a)": "valid",
			"f(1, rate=2)": "broken",
			"f(1, **b)": "check",
			"g(f)": "check",
		},
	],
	["py", "def f(«a→b», c=1):\n    pass", { "f(1, **options)": "valid", "f(1, c=2)": "valid" }],
	["py", "def f(«a→b», /):\n    pass", { "g(f)": "valid" }],
	["py", "def f(«a, b→b, a»):\n    pass", { "f(1, 2)": "broken", "f(a=1, b=2)": "valid" }],
	["py", "def f(a, «→*, »b=1):\n    pass", { "f(1, 2)": "broken", "f(1, b=2)": "valid" }],
	["py", "def f(a«→, *, b»):\n    pass", { "f(1)": "broken" }],
	["py", "def f(a«=1→=2»):\n    pass", { "f()": "valid" }],
	["py", "def f(a«=1→»):\n    pass", { "f()": "broken", "f(1)": "valid" }],
	["py", "def f(a«, b=1→»):\n    pass", { "f(1)": "valid", "f(1, 2)": "broken" }],
	["py", "def f(«a→b»=1, **rest):\n    pass", { "f(a=1)": "check", "f(c=1)": "valid" }],
	["py", "def f(a«, **rest→»):\n    pass", { "f(1, b=2)": "broken", "f(1, **b)": "check" }],
	["py", "def f(a: «t.Optional[t.List[str]]→list[str] | None»):\n    pass", { "f(None)": "valid" }],
	["py", "def f(a: «str→Path»):\n    pass", { "f('a')": "check" }],
	["rb", "def f(«a→b», «c→d»: 1)\nend", { "f(1)": "valid", "f(1, c: 2)": "broken" }],
	["rb", "def f(a«→, b: 1, &block»)\nend", { "f(1)": "valid" }],
	["rb", "def f a«→, b:»\nend", { "f(1)": "broken" }],
	["php", "function f(int «$a→$b») {}", { "f(1);": "valid", "f(a: 1);": "broken", "f(...$all);": "check" }],
	["php", "function f(«→?»int $a, $b = «1→2») {}", { "f(1);": "valid" }],
	["php", "function f(«→&»$a) {}", { "f(1);": "check" }],
	["go", "func f(«a int, b→c, d» int) {}", { "f(1, 2)": "valid", "g(f)": "valid" }],
	["go", "func f(«a, b→b, a» int) {}", { "f(1, 2)": "broken" }],
	["go", "func f(a «x→y».T) {}", { "f(*a)": "check" }],
	["go", "func f(a int«→, b ...int») {}", { "f(1)": "valid", "g(f)": "check" }],
	["go", "func f[«T→E» any](«a→b» «T→E») («→n »int«→, err error») {}", { "f(1)": "check" }],
	["go", "func f[«T→E» any](«a→b» «T→E», c «interface{}→any») («→n »int, «→err »error) {}", { "f(1, 2)": "valid" }],
	["rs", "fn f(«a→mut b»: u8) {}", { "f(1);": "valid" }],
	["rs", "fn f(a: &«→mut »u8) {}", { "f(&1);": "check" }],
	["rs", "fn f<«'a→'b»>(«a→b»: &«'a→'b» str) {}", { 'f("a");': "valid" }],
	["rs", "struct S;\nimpl S {\nfn f(&«→mut »self) {}\n}", { "S::f(&s);": "check" }],
	["rs", "struct S<T>(T);\nimpl<«T→U»> S<«T→U»> {\nfn f(a: «T→U») {}\n}", { "S::f(1);": "valid" }],
	["cpp", "void f(«char *a→const char* b», «→const »int c) {}", { "f(a, 1);": "valid" }],
	["cpp", "void f(«const →»char *a) {}", { "f(a);": "check" }],
	["cpp", "void f(unsigned «int→char») {}", { "f(1);": "check" }],
	["cpp", "void f(const «A→B») {}", { "f(a);": "check" }],
	["java", "void f(«int a→@Min(1) final int b») {}", { "f(1);": "valid" }],
	["java", "«private→protected» <«T→E»> void f(«T a→E b») {}", { "f(1);": "valid" }],
	["java", "void f(«int a, int b→int b, int a») {}", { "f(1, 2);": "broken" }],
	["java", "void f(int a) «→throws E »{}", { "f(1);": "check" }],
	["rs", "struct F(«u8→u16»);", { "F(a);": "check" }],
	["cpp", "#define F(«a→b») («a→b» + 1)", { "F(1);": "valid" }],
	["cpp", "#define F(a«→, b») (a + 1)", { "F(1);": "broken" }],

	["ts", "function f(«unused→delay»: number) { wait(«→delay»); }", { "f(1);": "check" }],
	["ts", "function f(«_→delay»: number) { wait(«→delay»); }", { "f(1);": "valid" }],
	["rs", "«pub(crate)→pub» fn f<T>(a: &Reader«→<'_>», b: T) {}", { "f(&a, 1);": "valid" }],
	["rs", "fn f<T>(a: T) -> T where T: Send«→ + Sync» {}", { "g(f(1));": "check" }],
	["cpp", "void f(«→const »char **a) {}", { "f(a);": "check" }],
	["java", "«→static »int f() {}", { "g(this.f());": "valid" }],
	["java", "«static →»int f() {}", { "g(A.f());": "check" }],
	["java", "«void→boolean» f() {}", { "f();": "valid" }],
	["java", "«int→void» f() {}", { "f();": "valid", "int a = f();": "check", "g(f());": "check" }],
	["java", "«void→Future<A>» f() {}", { "f();": "check" }],
	["cpp", "«→static »int f() {}", { "g(f());": "valid" }],
	["cs", "void f(«→[NotNull] »string «a→b») {}", { "f(x);": "valid", "f(a: x);": "broken" }],
	["cs", "void f(«→ref »int a) {}", { "f(x);": "check" }],
	["kt", "fun f(«a→b»: Int«→?») {}", { "f(1)": "valid", "f(a = 1)": "broken" }],
	["kt", "fun f(a: Int, b: () -> Unit«→, c: Int = 1») {}", { "f(1, g)": "valid", "f(1) { }": "check" }],
	["swift", "func f(to «a→b»: Int, _ «c→d»: Int) {}", { "f(to: 1, 2)": "valid" }],
	["swift", "func f(«a→b»: Int) {}", { "f(a: 1)": "broken" }],
	["swift", "func f(«a: Int, b→b: Int, a»: Int) {}", { "f(a: 1, b: 2)": "broken" }],

	// Only a compiler can say whether another type, result or modifier will do.
	["java", "void f(«List→Collection»<A> a) {}", { "f(all);": "check" }],
	["go", "func f(a «*os.File→io.Reader») {}", { "f(os.Stdin)": "check" }],
	["rs", "struct S;\nimpl S {\nfn f(&«mut →»self) {}\n}", { "S::f(&mut s);": "check" }],
	["rs", "«const →»fn f() -> u8 {}", { "const A: u8 = f();": "check" }],
	["cpp", "«→const »char *f() {}", { "g(f());": "check" }],
	["cpp", "void f(«→const »char *&a) {}", { "f(a);": "check" }],
	["ts", "«→async »function f() {}", { "await f();": "check" }],
	["ts", "function f(): { a: A«; b?: B→» } {}", { "g(f().b);": "check" }],
	["ts", "function f(): () => «A→B» {}", { "g(f());": "check" }],
	["ts", "function f(«→...»a: A[]) {}", { "f(all);": "check" }],
	["java", "void f(A«...→» a) {}", { "f(all);": "check" }],
	["ts", "function f(a: A«, b: B→») {}", { "all.map(f);": "check" }],

	// A type that was not written, or that a default gives.
	["ts", "function f(a«→: string») {}", { "f(1);": "check" }],
	["ts", "function f()«→: A | undefined» {}", { "g(f().a);": "check" }],
	["ts", "function f(a = «[]→new Set()») {}", { "f();": "valid", "f([]);": "check" }],
	["ts", "function f(a: number« = 1→») {}", { "f(undefined);": "check" }],
	["js", "function f(a«→ = 1») {}", { "f(2);": "valid" }],
	["js", "function f({ «a→b» } = {}) {}", { "f({ a });": "check" }],
	["py", "def f(a«→: int»)«→ -> int»:\n    return a", { "f(1)": "valid" }],
	["py", "def f(a«→: Path»):\n    return a«→.name»", { "f('a')": "check" }],
	["py", "def f()«→ -> tuple»:\n    return 1«→, 2»", { "g(f())": "check" }],
	["py", "class A:\n    «→@property»\n    def f(self)«→ -> int»:\n        pass", { "A().f()": "check" }],
	["py", "class A:\n    «@classmethod→»\n    def f(«cls→self»):\n        pass", { "A.f()": "check" }],

	// Commas and brackets that are not the list's own.
	["py", "def f(a«, b=1→»):\n    pass", { "f(lambda x, y: 1)": "check", "f(x for x, y in z)": "check" }],
	["py", "def f(a, b=1«, c=2→»):\n    pass", { "f(x < 1, x > 2, 3)": "check" }],
	["go", "func f(a <-chan int, «b→c» int) {}", { "f(a, 1)": "valid" }],
	["go", "func f(a chan<- int«→, b int») {}", { "f(a)": "broken" }],

	// `self` as an argument, and as the receiver.
	["py", "def f(a, b«=1→»):\n    pass", { "f(self)": "broken", "f(self, 1)": "valid" }],
	["py", "class A:\n    def f(self, «→*, »a=1):\n        pass", { "A.f(self)": "check" }],

	// Overloads.
	["java", "void f(int a«→, int b») {}\nvoid f(String a) {}", { "f(1);": "check" }],
	["ts", "function f(a: A);\n«function f(a: B);→»\nfunction f(a: any) {}", { "f(b);": "check" }],
	["ts", "function f(a: A);\nfunction f(a: B);\nfunction f(a: «any→C») {}", { "f(b);": "valid" }],
];

/** What is said of each line that uses a changed signature. */
async function verdicts(files: Record<string, string>) {
	const version = (side: string) =>
		Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(/«(.*?)→(.*?)»/g, side)]));
	const { root, env, git, write } = scratchProject(version("$1"));
	git("init", "-q");
	git("add", "-A");
	write(version("$2"));
	const { signatures } = await findDiffImpact({
		root,
		signal: new AbortController().signal,
		files: await listProject(root, undefined, env),
		symbolsNamed: async () => [],
		symbolsIn: async () => new Map(),
	});
	const all = signatures.map(({ callers }) => callers);
	const said = (verdict: string, uses) => uses.map(({ text }) => [text.trim(), verdict]);
	return Object.fromEntries([
		...all.flatMap(({ stillSuited }) => said("valid", stillSuited)),
		...all.flatMap(({ unchecked, possible }) => said("check", [...unchecked, ...possible])),
		...all.flatMap(({ certain }) => said("broken", certain)),
	]);
}

test.each(CASES)("in %s, %s", async (extension, definition, uses) => {
	const text = FILES[extension]
		.replace("DEFINITION", () => definition)
		.replace("USES", () => Object.keys(uses).join("\n"));
	expect(await verdicts({ [`a.${extension}`]: text })).toEqual(uses);
});

test("a call that was edited and still has the old name of an argument is broken", async () => {
	expect(await verdicts({ "a.py": "def f(«a→b»):\n    pass\nf(a=«1→2»)\n" })).toEqual({ "f(a=2)": "broken" });
});

test("a method that became private concerns only the calls from outside its class", async () => {
	const text = "class A {\n«→private »f() {}\ng() {\nthis.f();\n}\n}\nnew A().f();\n";
	expect(await verdicts({ "a.ts": text })).toEqual({ "this.f();": "valid", "new A().f();": "check" });
});

test("a function that is no longer exported concerns the calls from other files", async () => {
	const files = { "a.ts": "«export →»function f() {}\n", "b.ts": 'import { f } from "./a.ts";\nf();\n' };
	expect(await verdicts(files)).toEqual({ "f();": "check" });
});

test("a macro's new value is no new signature", async () => {
	expect(await verdicts({ "a.c": "#define SIZE (1 << «2→3»)\nint a[SIZE];\n" })).toEqual({});
});

test("an override need not follow a new name, but must follow a new parameter where its language says so", async () => {
	const text = (parameters: string) => `class A {\nf(${parameters}) {}\n}\nclass B extends A {\nf(a: number) {}\n}\n`;
	expect(await verdicts({ "a.ts": text("«a→b»: number") })).toEqual({});
	expect(await verdicts({ "a.ts": text("a: number«→, b = 1»") })).toEqual({ "f(a: number) {}": "check" });
	const java = "class A {\nvoid f(int a«→, int b») {}\n}\nclass B extends A {\nvoid f(int a) {}\n}\n";
	expect(await verdicts({ "A.java": java })).toEqual({ "void f(int a) {}": "broken" });
});

test("a harmless change to a method does not hide a break in its override", async () => {
	const text = "class A {\nf(«a→b»: number) {}\n}\nclass B extends A {\nf(a: «number→string») {}\n}\nnew B().f(1);\n";
	expect(await verdicts({ "a.ts": text })).toMatchObject({ "new B().f(1);": "check" });
});

test("a call that was edited and suits neither signature is not updated yet", async () => {
	const text = "function f(a«→, b, c») {}\nf(1«→, 2»);\n";
	expect(await verdicts({ "a.js": text })).toEqual({ "f(1, 2);": "check" });
});

test.each([
	["int a«→, int b = 0»", "int a«→, int b»", "valid"],
	["int a«→, int b»", "int a«→, int b»", "broken"],
	["int a, int b = 0", "int a, int «b→c»", "valid"],
])("a C++ body has the defaults of its prototype f(%s)", async (declared, defined, verdict) => {
	const files = {
		"a.h": `struct S {\nvoid f(${declared});\n};\n`,
		"a.cpp": `#include "a.h"\nvoid S::f(${defined}) {}\nvoid g(S s) {\ns.f(1);\n}\n`,
	};
	expect(await verdicts(files)).toEqual({ "s.f(1);": verdict });
});
