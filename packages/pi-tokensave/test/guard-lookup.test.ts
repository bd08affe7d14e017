import { expect, test } from "vitest";
import { candidateOf } from "../src/guard/candidate.ts";
import { soughtAmong } from "../src/guard/lookup.ts";
import { readSymbolSearch } from "../src/guard/search.ts";

/** Each definition is `file kind name`, with `Owner.name` for a member. Gives the files of those sought. */
function sought(command: string, definitions: string[], cwd = "/project") {
	const parsed = definitions.map((text) => {
		const [file, kind, qualified] = text.split(" ");
		const owners = qualified.split(".");
		return { file, kind, name: owners.pop(), owners };
	});
	const search = readSymbolSearch(candidateOf("bash", { command }));
	return soughtAmong({ root: "/project", cwd }, search, parsed).map(({ file }) => file);
}

const sixIn = (directory: string, rest: string) => [1, 2, 3, 4, 5, 6].map((at) => `${directory}/${at}.py ${rest}`);
const FIELD = "a.rs field Finding.status";
const METHOD_AND_FIELD = ["b.rs method Job.status", FIELD];

test.each([
	["rg status", ["a.py method Job.status"], "a.py"],
	["rg status", ["a.ts function status"], "a.ts"],
	["rg status", [FIELD], undefined],
	["rg status", METHOD_AND_FIELD, undefined],
	["rg 'fn status'", METHOD_AND_FIELD, "b.rs"],
	["rg status -t py", [FIELD, "a.py function status"], "a.py"],
	["rg parse", sixIn("src", "function parse"), undefined],
	["rg parse_line", sixIn("src", "function parse_line"), "src/1.py"],
	["rg parse_line -t rust", [...sixIn("src", "function parse_line"), "z.rs function parse_line"], "z.rs"],
	["rg -i maxdepth", ["a.ts variable maxDepth"], "a.ts"],
	["find . -iname '*gauge*'", ["a.go struct Gauge"], "a.go"],
	["find . -name 'Cargo*'", ["a.rs field InstallMethod.Cargo"], undefined],
	["find . -name '*middleware*'", ["a.py variable MIDDLEWARE"], undefined],
	["rg -i json", ["a.py method Shape.json"], undefined],
	["rg ALLOWED_HOSTS", ["conf/defaults.py variable ALLOWED_HOSTS"], undefined],
	["rg WellModel", sixIn("migrations", "class WellModel"), undefined],
	["rg WellModel", [...sixIn("migrations", "class WellModel"), "src/a.py class WellModel"], "src/a.py"],
	["rg WellModel", ["README.md section WellModel"], undefined],
	["rg 'pub const fn new_lock'", ["a.rs function new_lock"], "a.rs"],
	["rg Cargo", ["a.rs field InstallMethod.Cargo"], "a.rs"],
])("%s, among %j, is after the one in %s", (command, definitions, file) => {
	expect(sought(command, definitions)[0]).toBe(file);
});

test("a parent directory is no hidden one", () => {
	expect(sought("rg WellModel ..", ["lib/a.py class WellModel"], "/project/app")).toEqual(["lib/a.py"]);
});
