import { expect, test } from "vitest";
import { basesOf, parametersOf, parseName, qualifiedBy, splitNames, withParameters } from "../src/code/names.ts";

test.each([
	["save", "save", [], undefined],
	["Model.save()", "save", ["Model"], []],
	["Element.text(Map<String, Int>, int)", "text", ["Element"], ["Map<String, Int>", "int"]],
	["crate::config::load", "load", ["config"], undefined],
	["src/a.py::run", "run", ["src", "a", "py"], undefined],
	["lib/a.go:Well.Drill", "Drill", ["lib", "a", "go", "Well"], undefined],
	["Well#drill", "drill", ["Well"], undefined],
	["Well.#secret", "#secret", ["Well"], undefined],
	["(*Well).Drill", "Drill", ["Well"], undefined],
	["Well<T, io::Error>::new", "new", ["Well"], undefined],
	["App\\Cart->count", "count", ["App", "Cart"], undefined],
	["class Queue", "Queue", [], undefined],
	["Cache::operator<<", "operator<<", ["Cache"], undefined],
	["Cache.operators", "operators", ["Cache"], undefined],
	["operator.add", "add", ["operator"], undefined],
	["::", "::", [], undefined],
])("%s is the name %s", (name, leaf, qualifiers, parameters) => {
	expect(parseName(name)).toEqual({ leaf, qualifiers, parameters });
});

test.each([
	["a, b|c", ["a", "b", "c"]],
	["a\\|b,a,", ["a", "b"]],
	["(a|b)", ["a", "b"]],
	["App\\bar(", ["App\\bar"]],
	["a\nb", ["a", "b"]],
	["f(\nint,\nint)\ng", ["f( int, int)", "g"]],
	['["a", "B.c"]', ["a", "B.c"]],
	["`a`,'b'", ["a", "b"]],
	["\\ba\\b|B\\.c\\b", ["a", "B.c"]],
	["a(|\\bb\\(,C.d(\ne(", ["a", "b", "C.d", "e"]],
	["App\\bus\\Stop,\\basename,[],operator()", ["App\\bus\\Stop", "\\basename", "[]", "operator()"]],
	["f(int, int), Map<K, V>.get", ["f(int, int)", "Map<K, V>.get"]],
	["operator<,operator|", ["operator<", "operator|"]],
])("%j is the names %j", (names, expected) => {
	expect(splitNames(names)).toEqual(expected);
});

test.each([
	["Queue", ["Queue.ts Queue"]],
	["queue", ["queue/a.go"]],
	["stack", ["stack.py Stack"]],
	["Heap", []],
])("%s.push is %j", (qualifier, expected) => {
	const all = ["Queue.ts Queue", "Queue.ts Node", "queue/a.go", "queue/a.go Ring", "stack.py Stack"].map((id) => {
		const [file, ...owners] = id.split(" ");
		return { id, kind: "function", file, owners };
	});
	expect(qualifiedBy(all, [qualifier]).map(({ id }) => id)).toEqual(expected);
});

test.each([
	["text()", [0]],
	["text(java.lang.String)", [1]],
	["text(value)", [1, 2]],
	["text(a, b, c)", [0, 1, 2]],
	["text", [0, 1, 2]],
])("%s picks the overloads %j", (name, expected) => {
	const overloads = ["String text()", "void text(final String s)", "void text(int n)"].map((signature) => ({
		name: "text",
		signature,
	}));
	expect(withParameters(overloads, parseName(name).parameters)).toEqual(expected.map((at) => overloads[at]));
});

test.each([
	["Run", "func (r *Runner) Run(a int, f func(b, c int)) error", ["a int", "f func(b, c int)"]],
	["Cache", "Cache::Cache(int size)", ["int size"]],
	["push", "API void (push) (Ring *ring, int value)", ["Ring *ring", "int value"]],
])("%s in %j has its parameters", (name, signature, expected) => {
	expect(parametersOf({ name, signature })).toEqual(expected);
});

test.each([
	["class", "class Deep(Well, Mixin)", true],
	["class", "class Deep<T> extends Base implements Well<T>", true],
	["class", "class Deep < Well", true],
	["class", "class Deep<T extends Well> extends List<Well>", false],
	["class", "data class Deep(val well: Well) : Base()", false],
	["impl", "impl<T> Well<T> for Deep", true],
	["impl", "impl<T: Well> From<Well> for Deep where T: Well", false],
])("the %s %j is based on Well: %s", (kind, signature, expected) => {
	expect(basesOf({ name: "Deep", kind, signature }).includes("Well")).toBe(expected);
});
