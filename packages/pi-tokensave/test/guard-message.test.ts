import { expect, test } from "vitest";
import { serve } from "../src/guard/message.ts";
import { readSymbolSearch } from "../src/guard/search.ts";

const FIELD = "src/a.rs:4 pub status: String in Finding";
const METHOD_AND_FIELD = "src/a.rs:\n 9-12 pub fn status(&self) -> u8 in Job\n 4 status: u8 in Job";

test.each([
	["rg status", "src/a.py:7-8 def status(self) in Job", "status"],
	["rg status", "src/a.ts:7-8 const status = () => {", "status"],
	["rg status", FIELD, undefined],
	["rg status", METHOD_AND_FIELD, undefined],
	["rg 'fn status'", METHOD_AND_FIELD, "status"],
	["rg status -t py", `${FIELD}\nsrc/a.py:7-8 def status()`, "status"],
	["rg parse", "src/a.py:7-8 def parse(text)\n… and more definitions.", undefined],
	["rg parse_line", "src/a.py:7-8 def parse_line(text)\n… and more definitions.", "parse_line"],
	["rg -i maxdepth", "src/a.ts:3 const maxDepth = 9", "maxDepth"],
	["find . -iname '*gauge*'", "a.go:3-5 type Gauge struct", "Gauge"],
	["find . -name 'Cargo*'", "src/a.rs:6 Cargo in InstallMethod", undefined],
	["find . -name '*middleware*'", "src/a.py:4 MIDDLEWARE = []", undefined],
	["rg -i json", "src/a.py:7-8 def json(self) in Shape", undefined],
	["rg ALLOWED_HOSTS", "conf/defaults.py:4 ALLOWED_HOSTS = []", undefined],
	["rg WellModel ..", "../lib/a.py:4-5 class WellModel", "WellModel"],
	["rg 'pub const fn new_lock'", "src/a.rs:4-5 pub const fn new_lock() -> Lock", "new_lock"],
	["rg Cargo", "src/a.rs:6 Cargo in InstallMethod", "Cargo"],
])("%s, answered with %j, is a search for %s", async (command, definitions, name) => {
	const answer = `${definitions}\nUses (1 text match):\nsrc/b.rs: text match 2`;
	expect(serve(await readSymbolSearch("bash", { command }), answer, "tokensave_symbol")?.name).toBe(name);
});

test("when copies fill the list, the suggested call is not kept to one of them", async () => {
	const search = await readSymbolSearch("bash", { command: "rg WellModel" });
	const answer = "migrations/0001.py:1-3 class WellModel\n… and more definitions.";
	expect(serve(search, answer, "tokensave_symbol").message).toContain('tokensave_symbol {"name":"WellModel"}.');
});
