import { expect, test } from "vitest";
import { declaration } from "../src/tools/declaration.ts";
import { moduleName } from "../src/tools/dependents.ts";
import { isCodeLine, wholeWords } from "../src/tools/mentions.ts";
import { byRelevance, joinSignature, matchesKind, qualifiedBy, readOwners, splitName } from "../src/tools/names.ts";

test.each([
	["save", "save", []],
	["Model.save()", "save", ["Model"]],
	["crate::config::load", "load", ["config"]],
	["src/a.py::run", "run", ["src", "a", "py"]],
	["Well#drill", "drill", ["Well"]],
	["Well.#secret", "#secret", ["Well"]],
	["(*Well).Drill", "Drill", ["Well"]],
	["Well<T, io::Error>::new", "new", ["Well"]],
	["operator<<", "operator<<", []],
	["::", "::", []],
])("%s is the name %s", (name, leaf, qualifiers) => {
	expect(splitName(name)).toEqual({ leaf, qualifiers });
});

test.each([
	["a.py::a.py::Outer::Inner::run", "a.py", "def run(self)", ["Outer", "Inner"]],
	["a.rs::Well<T, io::Error>::new", "a.rs", "fn new()", ["Well"]],
	["a.rs::tests::Well<T>::new", "a.rs", "fn new()", ["tests", "Well"]],
	["a.go::a.go::Run", "a.go", "func (p *Pump[T]) Run()", ["Pump"]],
	["a.go::a.go::Run", "a.go", "func Run()", []],
])("%s has its owners", (qualified, file, signature, owners) => {
	expect(readOwners(qualified, file, signature)).toEqual(owners);
});

test.each([
	["Queue", ["Queue.ts Queue"]],
	["queue", ["queue/a.go"]],
	["stack", ["stack.py Stack"]],
	["Heap", []],
])("%s.push is %j", (qualifier, expected) => {
	const definitions = ["Queue.ts Queue", "Queue.ts Node", "queue/a.go", "queue/a.go Ring", "stack.py Stack"].map(
		(id) => {
			const [file, ...owners] = id.split(" ");
			return { id, kind: "function", file, owners };
		},
	);
	expect(qualifiedBy(definitions, [qualifier]).map(({ id }) => id)).toEqual(expected);
});

test("definitions sort as code, tests, fields, impl blocks, headings", () => {
	const order = ["struct z.rs", "const a.rs", "function tests/a.rs", "field a.rs", "impl a.rs", "module README.md"];
	const definitions = order.toReversed().map((entry) => {
		const [kind, file] = entry.split(" ");
		return { id: entry, name: "x", kind, file, start: 1, end: 1, signature: "", owners: [] };
	});
	expect(definitions.sort(byRelevance).map(({ id }) => id)).toEqual(order);
});

test.each([
	["arrow_function", "Function", true],
	["struct_method", "method", true],
	["struct", "class", true],
	["type_alias", "type", true],
	["class", "function", false],
	["struct_method", "struct", false],
])("kind %s matches %j: %s", (kind, wanted, expected) => {
	expect(matchesKind(kind, wanted)).toBe(expected);
});

test.each([
	[["def f(", "    a,", "    b=(1, 2),", "):", "    pass"], "def f(a, b=(1, 2))"],
	[["fn f(", "    a: u8,", ") -> u8 {", "}"], "fn f(a: u8) -> u8"],
	[["def f(", "    a, b):", "    g()"], "def f(a, b)"],
])("the header %j joins", (lines, expected) => {
	expect(joinSignature(lines)).toBe(expected);
});

test.each([
	["well", "well(1)", true],
	["well", "dwell + well_b + wellé", false],
	["$el", "a.$el.b", true],
	["valid?", "x.vali", false],
])("%s is a whole word in %j: %s", (word, text, expected) => {
	expect(wholeWords([word]).test(text)).toBe(expected);
});

test.each([
	["a.py", "# f()", false],
	["a.py", "* f()", true],
	["a.py", "// f()", true],
	["a.ts", "* f()", false],
	["a.ts", "/* pure */ f()", true],
	["a.ts", "#f()", true],
	["a.rs", "/// f()", true],
	["a.vue", "f()", true],
	["docs/a.md", "f()", false],
])("in %s, %j is code: %s", (file, text, expected) => {
	expect(isCodeLine({ file, text })).toBe(expected);
});

test.each([
	["export function* walk() {", "definition"],
	["async def walk(self):", "definition"],
	["async walk(next: () => void): Promise<void> {", "definition"],
	["#walk() {", "definition"],
	["let mut walk = 1;", "variable"],
	["macro_rules! walk {", "definition"],
	["walk = lazy(step, str)", "variable"],
	["self.walk: int = 0", "variable"],
	["walk=True,", undefined],
	["walk == 1", undefined],
	["walk(() => {", undefined],
	["walk(function () {", undefined],
	["if (walk(a)) {", undefined],
	["const a = walk;", undefined],
	["the type walk fails", undefined],
	["/// fn walk() {", undefined],
])("%j declares walk as %s", (text, expected) => {
	expect(declaration(text, wholeWords(["walk"]))).toBe(expected);
});

test.each([
	["src/well.ts", "well"],
	["src/well/index.ts", "well"],
	["well/__init__.py", "well"],
	["well/pump.go", "well"],
	["index.ts", "index"],
])("%s is imported as %s", (file, expected) => {
	expect(moduleName(file)).toBe(expected);
});
