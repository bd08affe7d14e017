import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createSandbox, type Sandbox, TOKENSAVE } from "../support/sandbox.ts";
import { indexProject, NO_TOKENSAVE } from "../support/tokensave.ts";
import { startAsking } from "./wells.ts";

const FILES = {
	"response.js": "const res = {};\nres.send = function (body) {\n  return body;\n};\n",
	"pump.lua": "local Pump = {}\nfunction Pump.prime(level)\n  return level\nend\n",
	"marked.py": "\ufeffdef marked():\r\n    pass\r\n",
	".envrc": "export API_TOKEN=hunter2\n",
	".rgignore": "private.py\n",
	"private.py": "def private_token(key='hunter2'):\n    pass\n",
	"public.py": "def public_token():\n    private_token()\n",
};

describe.skipIf(NO_TOKENSAVE)("in many languages", () => {
	let sandbox: Sandbox;
	let asking: Awaited<ReturnType<typeof startAsking>>;
	beforeAll(async () => {
		sandbox = await createSandbox({ files: FILES });
		cpSync(join(TOKENSAVE, "test/fixtures/languages"), sandbox.project, { recursive: true });
		sandbox.commit();
		indexProject(sandbox);
		asking = await startAsking(sandbox);
	});
	afterAll(() => sandbox.close());

	test.each([
		["ring_push", ["c/ring.c:16-22"]],
		["Ring", ["c/ring.h:11-15"]],
		["Cache::Lookup", ["cpp/cache.cc:8-10", "cpp/cache.cc:12-15"]],
		["Cache::Lookup(Key, int)", ["cpp/cache.cc:12-15"]],
		["Source::Lookup", ["cpp/source.h:3", "cpp/cache.cc:8-10"]],
		["Invoice.Total", ["csharp/Invoice.cs:7-8", "csharp/Invoice.cs:10-14"]],
		["slugify, Page#blank?", ["ruby/slug.rb:2-6", "ruby/slug.rb:12"]],
		["Cart::count", ["php/Cart.php:7-12"]],
		["Route.parse|Route.reversed", ["kotlin/Route.kt:5-7", "kotlin/Route.kt:11-12"]],
		["State.label", ["java/Element.java:8-10"]],
		["Element.text(String)", ["java/Element.java:17-21"]],
		["postEntry", ["java/adapter/out/Ledger.java:2-4"]],
		["res.send", ["response.js:2-4"]],
		["Pump.prime", ["pump.lua:2-4"]],
		["marked", ["marked.py:1-2"]],
	])("tokensave_symbol gives the text of %s", async (name, places) => {
		const answer = await asking.ask("symbol", { name });
		const headings = [...answer.matchAll(/^((\S+):(\d+)(?:-(\d+))?)(?: in \w+)?\n/gm)];
		expect(headings.map(([, place]) => place)).toEqual(places);
		for (const [heading, , file, start, end = start] of headings) {
			const lines = new TextDecoder().decode(readFileSync(join(sandbox.project, file))).split(/\r?\n/);
			expect(answer).toContain(`${heading}${lines.slice(Number(start) - 1, Number(end)).join("\n")}\n`);
		}
	});

	test.each([
		["slugify", ["ruby/slug.rb:2-6 def slugify(title) in Text"]],
		[
			"postEntry, ring_push",
			[
				"java/adapter/out/Ledger.java:2-4 void postEntry(int amount) in Ledger",
				"java/tests/FakeLedger.java:2 void postEntry(int amount) in FakeLedger",
				"c/ring.c:17-22 int ring_push(Ring *ring, int value)",
				"c/ring.h:17 int ring_push(Ring *ring, int value)",
			],
		],
	])("tokensave_find_symbol locates %s", async (name, lines) => {
		expect((await asking.ask("find_symbol", { name })).split("\n")).toEqual(lines);
	});

	test("no answer has text from a file that rg skips, although TokenSave indexed it", async () => {
		for (const tool of ["find_symbol", "symbol"]) {
			const answer = await asking.ask(tool, { name: "API_TOKEN, private_token, privat_token, public_token" });
			expect(answer).toContain(".envrc:1\n");
			expect(answer).not.toMatch(/hunter2|private\.py:\d+\S* \w/);
		}
	});

	test("Pi's edit takes a body as it was shown, and the next answer has the change", async () => {
		const [, ...body] = (await asking.ask("symbol", { path: "Cart.php:16" })).split("\n").slice(0, -1);
		const oldText = body.join("\n");
		const edits = [{ oldText, newText: oldText.replace("describe", "summary") }];
		expect((await asking.pi.tool("edit", { path: "php/Cart.php", edits })).isError).toBe(false);
		expect(await asking.ask("symbol", { path: "php/Cart.php" })).toMatch(
			/\n 14-17 public function summary\(\): string$/,
		);
	});
});
