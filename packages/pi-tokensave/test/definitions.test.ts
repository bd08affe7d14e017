import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { enclosingDefinition, isOfKind, qualifiedName } from "../src/code/definition.ts";
import { readDefinitions } from "../src/code/definitions-in-file.ts";
import { mayDefine } from "../src/code/definitions-in-text.ts";
import { isTestFile, languageOf, roughLanguageOf } from "../src/languages.ts";

const fixture = (file: string) => readFileSync(join(import.meta.dirname, "fixtures/languages", file), "utf8");
const brief = (one) =>
	`${one.firstLine}-${one.endLine} ${one.isPrototype ? "declared " : ""}${one.kind} ${qualifiedName(one)}`;

const INLINE = {
	"a.ts": `export function pick(a: string, then: () => void): string;
export function pick(a: unknown): { value: string } {
	run(a).then((result) => {
		if (result) {}
	});
}
@Component({
	selector: "x",
})
export class Queue<T = {}> extends Base {
	#items: T[] = [];
	async *drain() {}
	catch(error) {}
}
type Shape =
	| { side: number }
	| { radius: number };
const api = {
	get(url) {},
};
res.send = function send(body) {
};`,
	"a.py": `LIMIT = 10
class Well(Base):
    depth: int = 0

    def __init__(self):
        self.pump = None

    @cached(
        size=1,
    )
    def report(self) -> str:
        local = 1
        return """
text at the margin
"""
try:
    def fallback(): pass
except ImportError:
    pass`,
	"a.rs": `cfg_io! {
    #[inline]
    pub(crate) async fn prime<T>(pump: T)
    where
        T: Drill,
    {
    }
}
impl<T> Drill for Pump<T> {
    fn drill(&self) {}
}
trait Drill {
    fn drill(&self);
}`,
	"a.go": `const (
	Idle = iota
)
func (p *Pump[T]) Run(any interface{}) interface{} {
	return nil
}
type Runner interface {
	Run() error
}`,
	"a.sh": `deploy() {
  echo "$#" # don't
}`,
	"a.lua": `function Pump:prime(level)
  return level
end`,
	"a.swift": `extension Pump {
    @MainActor func run() {}
}`,
};

test.each([
	[
		"c/ring.h",
		"2-2 macro RING_H|8-9 macro RING_NEXT|11-15 struct Ring|12-12 field Ring.slots|13-13 field Ring.size|14-14 field Ring.head|17-17 declared function ring_push",
	],
	["c/ring.c", "3-14 function ring_is_full|17-22 function ring_push"],
	[
		"cpp/cache.h",
		"1-14 module store|3-12 class store.Cache|5-5 declared constructor Cache.Cache|6-6 declared method Cache.Lookup|7-7 declared method Cache.Lookup|8-8 method Cache.operator==|11-11 field Cache.capacity_",
	],
	["cpp/cache.cc", "3-17 module store|5-6 constructor Cache.Cache|8-10 method Cache.Lookup|12-15 method Cache.Lookup"],
	[
		"csharp/Invoice.cs",
		"1-16 module Billing|3-15 class Billing.Invoice|5-5 field Invoice.Net|7-8 method Invoice.Total|10-14 method Invoice.Total",
	],
	[
		"ruby/slug.rb",
		"1-22 module Text|2-6 function Text.slugify|9-21 class Text.Page|10-10 field Page.title|12-12 method Page.blank?|16-20 method Page.header",
	],
	["php/Cart.php", "3-18 class Cart|5-5 field Cart.items|7-12 method Cart.count|14-17 method Cart.describe"],
	[
		"kotlin/Route.kt",
		"1-9 class Route|1-1 field Route.stops|2-2 method Route.length|5-7 method Route.parse|11-12 method Route.reversed",
	],
	[
		"java/Element.java",
		"1-22 class Element|2-11 enum Element.State|3-5 field State.OPEN|4-4 method OPEN.accepts|6-6 field State.CLOSED|8-10 method State.label|13-15 method Element.text|17-21 method Element.text",
	],
	[
		"a.ts",
		"1-1 declared function pick|2-6 function pick|7-14 class Queue|11-11 field Queue.#items|12-12 method Queue.drain|13-13 method Queue.catch|15-17 type Shape|18-20 variable api|19-19 method api.get|21-22 method res.send",
	],
	[
		"a.py",
		"1-1 variable LIMIT|2-15 class Well|3-3 field Well.depth|5-6 constructor Well.__init__|6-6 field Well.pump|8-15 method Well.report|17-17 function fallback",
	],
	[
		"a.rs",
		"2-7 function prime|9-11 impl Pump|10-10 method Pump.drill|12-14 interface Drill|13-13 declared method Drill.drill",
	],
	["a.go", "2-2 variable Idle|4-6 method Pump.Run|7-9 interface Runner|8-8 declared method Runner.Run"],
	["a.sh", "1-3 function deploy"],
	["a.lua", "1-3 method Pump.prime"],
	["a.swift", "1-3 impl Pump|2-2 method Pump.run"],
])("the text of %s shows its definitions", (file, expected) => {
	const lines = (INLINE[file] ?? fixture(file)).split("\n");
	const definitions = readDefinitions(file, lines);
	expect(definitions.map(brief)).toEqual(expected.split("|"));
	for (const { name } of definitions)
		expect(
			lines.some((line) => line.includes(name) && mayDefine(line, name, languageOf(file) ?? roughLanguageOf(file))),
			name,
		).toBe(true);
});

test.each([
	[
		"a.py",
		"def f(\n    a: int,  # first\n    b=(1, 2),\n) -> dict[str, int]:\n    pass",
		"def f(a: int, b=(1, 2)) -> dict[str, int]",
	],
	["a.ts", "function f(a = '{'): { b: 1 } {\n}", "function f(a = '{'): { b: 1 }"],
	["a.rs", "fn f<T>(a: T)\nwhere\n    T: Copy,\n{\n}", "fn f<T>(a: T) where T: Copy"],
	["a.cc", "Cache::Cache(int size) : size_(size) {}", "Cache::Cache(int size)"],
])("in %s, %j has its signature on one line", (file, text, signature) => {
	expect(readDefinitions(file, text.split("\n"))[0].signature).toBe(signature);
});

test.each([
	[
		"a.ts",
		"class A {\n\tconstructor(private a: B, c: { readonly d: E }, readonly f$?: G) {}\n}",
		"2 private a: B|2 readonly f$?: G",
	],
	[
		"a.ts",
		"class A {\n\tconstructor(\n\t\t@In(a)\n\t\tpublic a = b > c, // why\n\t\tprivate d: (e, f) => G,\n\t) {}\n}",
		"4 public a = b > c|5 private d: (e, f) => G",
	],
	[
		"a.kt",
		"class A<T>(val a: Map<B, C>, d: E, private var größe: Int = 1) : F(d)",
		"1 val a: Map<B, C>|1 private var größe: Int = 1",
	],
	["a.kt", 'class A\n  internal constructor(\n    @get:B("c") val a: B,\n  )', "3 val a: B"],
	[
		"a.java",
		"record A<T>(@B(c = 1) List<T> a,\n    int[] d, E... f) implements G {}",
		"1 List<T> a|2 int[] d|2 E... f",
	],
	["a.cs", "public record struct A([B] int C = 0, D? E);", "1 int C = 0|1 D? E"],
	["a.ts", "class A implements\n\tB<\n\t\tC\n\t>\n{\n\tconstructor(readonly a: B) {}\n}", "6 readonly a: B"],
	["a.ts", "class A {\n\tconstructor(private a = 1<<2, private b: C) {}\n}", "2 private a = 1<<2|2 private b: C"],
	["a.cs", "public class A(int b) : C(b);", ""],
	[
		"a.php",
		"class A {\n  function __construct(\n    private ?B $a = null,\n    C $d,\n  ) {}\n}",
		"3 private ?B $a = null",
	],
])("in %s, the parameters of %j declare fields", (file, text, expected) => {
	const lines = text.split("\n");
	const fields = readDefinitions(file, lines).filter(({ kind }) => kind === "field");
	expect(fields.map(({ line, signature }) => `${line} ${signature}`).join("|")).toBe(expected);
	for (const { name, line, owners, parameter } of fields) {
		expect(owners).toEqual(["A"]);
		expect(lines[line - 1].startsWith(name, parameter.column), name).toBe(true);
		expect(mayDefine(lines[line - 1], name, languageOf(file)), name).toBe(true);
	}
});

test("a method of an object in a class's header is found", () => {
	const lines = ["class D : E(object : L {", "  override fun onDone() {}", "}) {", "  fun stop() {}", "}"];
	expect(readDefinitions("a.kt", lines).map(({ name }) => name)).toEqual(["D", "onDone", "stop"]);
});

test("a name may have letters of any script", () => {
	const definitions = readDefinitions("a.java", ["class Größe {", "  int 長さ() {}", "}"]);
	expect(definitions.map(brief)).toEqual(["1-3 class Größe", "2-2 method Größe.長さ"]);
});

test("TokenSave's symbols add to the text's, once each, and without the names that it makes up", () => {
	const lines = ["class Page", "  attr_reader :title; def body; end", "  def show", "  end", "end"];
	const symbol = (name: string, kind: string, line: number, endLine = line) => ({
		name,
		kind,
		file: "a.rb",
		line,
		endLine,
	});
	const symbols = [
		symbol("body", "method", 2),
		symbol("body", "method", 2),
		symbol("show", "method", 3, 4),
		symbol("<anonymous>", "function", 5),
	];
	expect(readDefinitions("a.rb", lines, symbols).map(brief)).toEqual([
		"1-5 class Page",
		"2-2 field Page.title",
		"2-2 method Page.body",
		"3-4 method Page.show",
	]);
});

test("a language without a row has TokenSave's symbols, with their owners", () => {
	const symbols = [
		{ name: "Pump", kind: "scala_object", file: "a.scala", line: 1, endLine: 3 },
		{ name: "run", kind: "method", file: "a.scala", line: 2, endLine: 2 },
	];
	const definitions = readDefinitions("a.scala", ["object Pump {", "  def run() = 1", "}"], symbols);
	expect(definitions.map(brief)).toEqual(["1-3 class Pump", "2-2 method Pump.run"]);
});

test.each([
	[1, "LIMIT"],
	[4, "Well"],
	[6, "__init__"],
	[9, "report"],
	[16, undefined],
])("line %i is in %s", (line, name) => {
	expect(enclosingDefinition(readDefinitions("a.py", INLINE["a.py"].split("\n")), line)?.name).toBe(name);
});

test.each([
	["method", "Function", true],
	["struct", "class", true],
	["interface", "trait", true],
	["field", "const", true],
	["class", "function", false],
	["method", "struct", false],
])("a %s is of the kind %j: %s", (kind, wanted, expected) => {
	expect(isOfKind({ kind }, wanted)).toBe(expected);
});

test("test files are told by their path", () => {
	const tests =
		"tests/a.py app/tests.py test_a.py a_test.go a.spec.tsx x/__tests__/a.js ATest.java a_spec.lua Shop.UnitTests/Fake.cs Tests/Fake.php".split(
			" ",
		);
	const others = ["latest.py", "contest/a.ts", "src/testing.rs", "src/spec.ts", "Spec.java", "Contests/A.cs"];
	expect([...tests, ...others].filter(isTestFile)).toEqual(tests);
});

test("the members of a type that is written on one line belong to it", () => {
	const variant = (name: string) => ({ name, kind: "enum_variant", file: "a.ts", line: 1, endLine: 1 });
	const definitions = readDefinitions("a.ts", ["enum Color { Red, Green }"], [variant("Red"), variant("Green")]);
	expect(definitions.map(qualifiedName)).toEqual(["Color", "Color.Red", "Color.Green"]);
});

test.each([
	[
		"a.kt",
		["var count = 0", "    get() {", "        return field", "    }", "    set(value) {", "    }"],
		"1-6 variable count",
	],
	["a.cs", ["class A", "{", "    void Run<T>(T a)", "    where T : class", "    {", "    }", "}"], "3-6 method A.Run"],
	["a.cs", ["class A", "{", "    int Size", "    {", "        get;", "    }", "        = 1;", "}"], "3-7 field A.Size"],
	["a.swift", ["extension Note.Name {", "    static let saved = 1", "}"], "2-2 field Name.saved"],
	["a.c", ["int start(void);", "module_init(start);"], "1-1 declared function start"],
])("the last definition in %s of %j is %s", (file, lines, last) => {
	expect(brief(readDefinitions(file, lines).at(-1))).toBe(last);
});

test("a class keeps its members after a long list of commented parameters", () => {
	const comments = Array.from({ length: 100 }, () => `    // ${"long ".repeat(15)}`);
	const lines = ["class Call(", ...comments, "    val id: Int", ") {", '    val label = ""', "}"];
	expect(readDefinitions("a.kt", lines).map(qualifiedName)).toEqual(["Call", "Call.id", "Call.label"]);
});
