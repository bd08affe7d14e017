import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readBlocks } from "../src/code/blocks.ts";
import { readDefinitions } from "../src/code/definitions-in-file.ts";
import { codeOnly } from "../src/code/source.ts";
import { languageOf } from "../src/languages.ts";

const wordsLeft = (read, file: string, text: string) =>
	read(text.replaceAll("§", "$").split("\n"), languageOf(file))
		.join(" ")
		.match(/\b(yes|no)\b/g) ?? [];

// Each `yes` is code and each `no` is not. `§` stands for a dollar sign.
test.each([
	["a.ts", 'yes(\'no\', "no \\" no") // no\nyes /* no\nno */ yes'],
	["a.ts", "`no §{yes({ a: `no §{yes}` })} no\nno` + yes"],
	["a.ts", "yes = /no['\"/]no/.test(yes / yes / yes)"],
	["a.tsx", "<p>Don't {yes}</p>\nyes('no')"],
	["a.py", "yes('''no\nno ' no''') # no\nyes"],
	["a.py", "f\"no {yes['no']:#x} {{no}}\" + r'no\\'no' + yes // yes"],
	["a.rs", 'fn yes<\'a>(x: &\'a yes) { yes(\'"\', r#"no " no"#, "no\nno") }'],
	["a.go", "yes(`no\\`, yes, '`', yes)"],
	["a.java", 'yes("""\n no " no\n """, \'"\', yes)'],
	["a.kt", '"no §{yes("no")} no" + yes'],
	["a.cs", 'yes(@"no\\", §"no {yes} {{no}}", @"no "" no", yes)'],
	["a.cc", 'yes(R"x(no )" no)x", 1\'000, yes)'],
	["a.rb", 'yes(<<~TEXT, yes)\n no #{yes}\nTEXT\n"no #{yes}" # no\n=begin\nno\n=end\nyes'],
	["a.php", '#[yes]\n"no {§yes->yes()}"; # no\n<<<T\nno\nT;\nyes'],
	["a.swift", '"no \\(yes(yes)) no"'],
])("in %s, the code of %j is kept", (file, text) => {
	expect(wordsLeft(codeOnly, file, text)).toEqual(text.match(/\byes\b/g));
});

test("the lines without comments keep strings, also one that looks like a comment", () => {
	const withoutComments = (lines, language) => readBlocks(lines, language).uncommented;
	expect(wordsLeft(withoutComments, "a.ts", "import '//yes' // no")).toEqual(["yes"]);
});

const FILES = ["ts", "py", "rs", "go", "java", "kt", "cs", "cc", "rb", "php", "swift"].map((ending) => `a.${ending}`);
const PIECES = [
	..."\"'`/*#\\{}()[]<>:;=@$ \n\n\t",
	"f",
	"class A",
	"def a",
	"fn a",
	"int a",
	"end",
	"#if",
	"#else",
	"<<-A",
];

test("any text keeps its columns, and gives definitions in order that lie within it", async () => {
	await fc.assert(
		fc.property(fc.constantFrom(...FILES), fc.array(fc.constantFrom(...PIECES), { size: "large" }), (file, pieces) => {
			const lines = pieces.join("").split("\n");
			const code = codeOnly(lines, languageOf(file));
			expect(code.map((line, at) => line.replace(/ /g, (_, column) => lines[at][column]))).toEqual(lines);
			let previous = 1;
			for (const { firstLine, line, endLine } of readDefinitions(file, lines)) {
				expect(previous <= line && firstLine <= line && line <= endLine && endLine <= lines.length).toBe(true);
				previous = line;
			}
		}),
		{ seed: 1, numRuns: 500 },
	);
});
