import { spawnSync } from "node:child_process";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createSandbox, type Sandbox } from "../support/sandbox.ts";
import { indexProject, NO_TOKENSAVE } from "../support/tokensave.ts";
import { startAsking } from "./wells.ts";

const lines = (...parts: string[]) => `${parts.join("\n")}\n`;
const SHOP = {
	"shop/sessions.py": lines(
		"def open_session(request):",
		'    """Loads the session from its signed cookie."""',
		"    return verify(request.cookie)",
		"",
		"def verify(cookie):",
		"    if not cookie:",
		'        raise ValueError(f"The signature of {cookie!r} does not match")',
		"    return cookie",
	),
	"shop/views.py": lines("from shop.sessions import open_session", "", "def home(r):", "    return open_session(r)"),
	"tests/test_sessions.py": lines("def test_session_expires():", "    assert expire(session) == session.cookie"),
	"docs/sessions.md": lines("# Sessions", "Session management uses a session cookie."),
	"app/adapter/out/Ledger.java": lines("class Ledger {", "  void postInvoice() {", "    // TODO_1", "  }", "}"),
	"bin/run.js": lines("// TODO_1"),
	"src/build/plan.ts": lines("// TODO_1"),
	"rows.jsonl": lines('"TODO_1"'),
	".envrc": lines("export TODO_1=swordfish session cookie"),
	".rgignore": lines("private.py"),
	"private.py": lines("def session_cookie():", '    return open_session("swordfish TODO_1")'),
};

describe.skipIf(NO_TOKENSAVE).each([
	["in git", "\n", true],
	["outside git, with CRLF files", "\r\n", false],
])("search and context %s", (_, lineEnd, git) => {
	let sandbox: Sandbox;
	let ask: Awaited<ReturnType<typeof startAsking>>["ask"];
	beforeAll(async () => {
		const files = Object.entries(SHOP).map(([file, text]) => [file, text.replaceAll("\n", lineEnd)]);
		sandbox = await createSandbox({ files: Object.fromEntries(files) });
		if (git) sandbox.commit();
		indexProject(sandbox);
		({ ask } = await startAsking(sandbox));
	});
	afterAll(() => sandbox.close());

	test.each([
		["session cookie handling", "shop/sessions.py:\n 1-3 open_session\n  2: "],
		["tests for session expiry", "tests/test_sessions.py:\n 1-2 def test_session_expires()"],
		["posting invoices", "app/adapter/out/Ledger.java:\n 2-4 void postInvoice() in Ledger"],
		["ValueError: The signature of 'abc' does not match", "shop/sessions.py:\n 5-8 verify\n  7: raise ValueError("],
		["kubernetes cookie autoscaling", "Nothing matches well. No file searched has: kubernetes, autoscaling."],
		['"( AND * NEAR', "No match."],
	])("%j starts with %j", async (query, start) => {
		expect((await ask("search", { query })).slice(0, start.length)).toBe(start);
	});

	test("context gives source and calls, and nothing from a file that rg would skip", async () => {
		const text = await ask("context", { task: "open the session cookie" });
		expect(text).toContain(`shop/sessions.py:1-3 open_session\n${SHOP["shop/sessions.py"].split("\n\n")[0]}\n`);
		expect(text).toContain("open_session calls verify 5-8\nopen_session is called by home 4 in shop/views.py");
		expect(text).not.toMatch(/swordfish|private|envrc|\r/);
	});

	test("a real traceback leads to its innermost frame", async () => {
		const script = "import types, shop.views as v; v.home(types.SimpleNamespace(cookie=''))";
		const { stderr } = spawnSync("python3", ["-B", "-c", script], { cwd: sandbox.project, encoding: "utf8" });
		const places = (await ask("context", { task: stderr })).match(/^\S+:\d+-\d+ \w+$/gm);
		expect(places?.slice(0, 3)).toEqual([
			"shop/sessions.py:5-8 verify",
			"shop/sessions.py:1-3 open_session",
			"shop/views.py:3-4 home",
		]);
	});

	test("a literal search covers the source that rg would", async () => {
		expect((await ask("search", { query: "TODO_1", literal: true })).split("\n")).toEqual([
			"app/adapter/out/Ledger.java:3 // TODO_1",
			"bin/run.js:1 // TODO_1",
			"src/build/plan.ts:1 // TODO_1",
			"In hidden or ignored files, whose text is not shown: .envrc:1",
			"Not searched: rows.jsonl.",
		]);
	});

	test.each([
		["context", { task: "session", path: "docs" }, /^docs\/sessions\.md:1-\d Sessions\n# Sessions\n[^/]*$/],
		["search", { query: "session", path: "private.py" }, /^That path was not searched/],
		["search", { query: "TODO_1", literal: true, path: "rows.jsonl" }, /^That path was not searched/],
		["context", { task: "word ".repeat(5000) }, /task has 25000 characters\. Shorten it/],
	])("%s heeds its path and limit %#", async (tool, args, expected) => {
		expect(await ask(tool, args)).toMatch(expected);
	});

	test("a file written just now is found", async () => {
		sandbox.write("shop/tax.py", lines("def levy_duty():", "    pass"));
		expect(await ask("search", { query: "levy duties" })).toBe("shop/tax.py:\n 1-2 def levy_duty()");
	});
});
