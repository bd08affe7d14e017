import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { candidateOf } from "../src/guard/candidate.ts";
import { readSymbolSearch } from "../src/guard/search.ts";

function readCall(tool: string, input) {
	const candidate = candidateOf(tool, input);
	return candidate && readSymbolSearch(candidate);
}

const read = (command: string) => readCall("bash", { command });
const search = (name: string, { endings = [], ...rest }: Record<string, unknown> = {}) => ({
	name,
	loose: false,
	bare: true,
	directory: ".",
	paths: ["."],
	filters: { endings },
	...rest,
});

describe("a shell command", () => {
	test.each([
		['rg "WellModel" .', search("WellModel")],
		['grep -R "class WellModel" .', search("WellModel", { bare: false })],
		['find . -iname "*wellmodel*"', search("wellmodel", { loose: true })],
		["rg '\\bWellModel\\b' 2>/dev/null", search("WellModel")],
		["rg 'def well_model' src lib", search("well_model", { bare: false, paths: ["src", "lib"] })],
		["cd 'my app' && rg -n render", search("render", { directory: "my app" })],
		["rg -i well_model", search("well_model", { loose: true })],
		["rg -S wellmodel", search("wellmodel", { loose: true })],
		["rg -S WellModel", search("WellModel")],
		["rg -e render src -g '*.{ts,tsx}'", search("render", { paths: ["src"], endings: [".ts", ".tsx"] })],
		["grep -rn render --include=*.py", search("render", { endings: [".py"] })],
		["find src -name '*render*.rs'", search("render", { loose: true, paths: ["src"], endings: [".rs"] })],
		["rg 'def error'", search("error", { bare: false })],
		["rg Config", search("Config")],
		["rg render 'C:\\work\\src'", search("render", { paths: ["C:\\work\\src"] })],
		["rg render \\\n  src\n", search("render", { paths: ["src"] })],
	])("%s", (command, expected) => {
		expect(read(command)).toMatchObject(expected);
	});

	test.each([
		"rg TODO .",
		"rg -i config",
		"rg -i set-cookie",
		"rg render -t constructor",
		"rg render -g",
		"rg render -A2",
		"rg render -B 2",
		"rg render --context=2",
		"rg -l render",
		"grep -rl render .",
		"grep -r -3 render .",
		"grep -r render --exclude='*test*' --include='*.py' .",
		"rg render -t py -g '*.ts'",
		"find . -print -name '*render*'",
		"grep render src",
		"find . -name",
		"find . -not -name '*render*'",
		"rg render\r\nmake",
		`rg render ${"src ".repeat(300)}`,
	])("is no symbol search: %.40s", (command) => {
		expect(read(command)).toBeUndefined();
	});
});

test.each([
	[
		"grep",
		{ pattern: "class WellModel", path: "src", context: 0 },
		search("WellModel", { bare: false, paths: ["src"] }),
	],
	["grep", { pattern: "render", glob: "*.py", ignoreCase: true }, search("render", { loose: true, endings: [".py"] })],
	["grep", { pattern: "render(", literal: true }, search("render", { bare: false })],
	["find", { pattern: "**/*WellModel*" }, search("WellModel", { loose: true })],
	["grep", { pattern: "WellModel", context: 2 }, undefined],
	["grep", { pattern: "WellModel", glob: "*.md" }, undefined],
	["find", { pattern: "**/*.py" }, undefined],
	["find", { pattern: "docs/**/*WellModel*" }, undefined],
	["bash", { command: "rg WellModel", host: "build" }, undefined],
	["bash", { command: 7 }, undefined],
	["powershell", { command: "rg WellModel" }, undefined],
])("the tool %s with %j", (tool, input, expected) => {
	expect({ found: readCall(tool, input) }).toMatchObject({ found: expected });
});

test("a search joined to any other work is never one", () => {
	const searches = fc.constantFrom("rg WellModel .", "grep -rn render src", "cd src && find . -iname '*render*'");
	const work = fc.constantFrom("make", "./deploy.sh", "rg other", "tee out", "cd src && ls");
	const joint = fc.constantFrom(" && ", " || ", "; ", " | ", " & ", "\n", "\r\n", " |& ");
	fc.assert(
		fc.property(searches, joint, work, fc.boolean(), (one, between, other, first) => {
			expect(read(one)).toBeDefined();
			expect(read((first ? [one, other] : [other, one]).join(between))).toBeUndefined();
		}),
		{ seed: 8, numRuns: 300 },
	);
});

test("whatever is typed, nothing throws and a name is only ever a word", () => {
	const piece = fc.constantFrom(
		..."'\"\\$`(){}[]*|&;<>#~ \n-".split(""),
		" -i ",
		" -e ",
		" -name ",
		"render",
		"class ",
	);
	const command = fc.tuple(fc.constantFrom("rg ", "grep -r ", "find . "), fc.string({ unit: piece, maxLength: 6 }));
	let found = 0;
	fc.assert(
		fc.property(command, (parts) => {
			const result = read(parts.join(""));
			if (result) found++;
			expect(result?.name ?? "none").toMatch(/^[a-z][\w-]+$/);
		}),
		{ seed: 8, numRuns: 3000 },
	);
	expect(found).toBeGreaterThan(10);
});
