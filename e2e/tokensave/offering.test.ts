import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { call } from "../support/model.ts";
import { runPi } from "../support/pi.ts";
import { type Sandbox, TOKENSAVE } from "../support/sandbox.ts";
import { NO_TOKENSAVE } from "../support/tokensave.ts";
import { KEYS, startTui } from "../support/tui.ts";
import { wellsProject } from "./wells.ts";

const ALL = ["status", "context", "find_symbol", "search", "symbol", "impact"];
const without = (tool: string) => ALL.filter((name) => name !== tool);

async function offered(sandbox: Sandbox, args: string[] = [], env = {}) {
	const { code, stderr } = await runPi(sandbox, { extensions: [TOKENSAVE], args: [...args, "-p", "Hello"], env });
	expect(code, stderr).toBe(0);
	const names = sandbox.model.requests.at(-1)?.tools?.map((tool) => tool.function.name) ?? [];
	return names.flatMap((name) => (name.startsWith("tokensave_") ? name.slice("tokensave_".length) : []));
}

describe.skipIf(NO_TOKENSAVE)("the model is offered", () => {
	test("six tools with an index, and only the status with no binary or, on resuming, no index", async () => {
		const sandbox = await wellsProject();
		expect(await offered(sandbox, [], { TOKENSAVE_BIN: join(sandbox.dir, "missing") })).toEqual(["status"]);
		expect(await offered(sandbox, ["--continue"])).toEqual(ALL);
		rmSync(join(sandbox.project, ".tokensave"), { recursive: true });
		expect(await offered(sandbox, ["--continue"])).toEqual(["status"]);
	});

	test.each([
		[["--tools", "read,tokensave_symbol"], {}, ["symbol"]],
		[["--exclude-tools", "tokensave_impact"], {}, without("impact")],
		[["--tools", "-tokensave_search"], {}, without("search")],
		[["--no-tools"], {}, []],
		[[], { defaultTools: ["-tokensave_context"] }, without("context")],
	])("what the user selects with %j and %j", async (args, settings, expected) => {
		expect(await offered(await wellsProject({ settings }), args)).toEqual(expected);
	});
});

test.skipIf(NO_TOKENSAVE)("a missing binary gets a warning at the start, but only in an indexed project", async () => {
	const sandbox = await wellsProject();
	const env = { TOKENSAVE_BIN: join(sandbox.dir, "missing") };
	const start = async () => (await runPi(sandbox, { extensions: [TOKENSAVE], args: ["-p", "Hello"], env })).stderr;
	expect(await start()).toContain("TokenSave binary not found");
	rmSync(join(sandbox.project, ".tokensave"), { recursive: true });
	expect(await start()).not.toContain("not found");
});

test.skipIf(NO_TOKENSAVE)("the tools answer and draw their rows in Pi 1.3 too", async () => {
	const tui = await startTui(await wellsProject(), { extensions: [TOKENSAVE], version: "1.3" });
	expect(await tui.turn(call("tokensave_find_symbol", { name: "Drill" }))).toContain("Drill → core/pump.rs:5-7");
});

test.skipIf(NO_TOKENSAVE)("a row is one line until it is expanded, at any width, and passes on no escape", async () => {
	const sandbox = await wellsProject({ files: { "evil.py": 'def evil():\n\treturn "\x1b]0;owned\x07\x1b[2J"\n' } });
	const tui = await startTui(sandbox, { extensions: [TOKENSAVE], mode: "regular", rows: 60 });
	const screen = await tui.turn(
		call("tokensave_find_symbol", { name: "Drill" }),
		call("tokensave_symbol", { name: "evil" }),
		call("tokensave_search", { query: "" }),
	);
	expect(screen).toMatch(/\n\n tokensave_find_symbol Drill → core\/pump\.rs:5-7 pub trait Drill\n\n/);
	expect(screen).toMatch(/\n\n tokensave_symbol evil → evil\.py:1-2\n\n/);
	expect(screen).toMatch(/\n\n tokensave_search → query is empty\. Give the text to look for\.\n\n/);
	tui.press(KEYS.ctrlO);
	await tui.waitFor("def evil():");
	tui.press(KEYS.ctrlO);
	tui.resize(30, 60);
	await tui.waitFor(/tokensave_find_symbol Drill…/);
	expect(tui.output()).not.toContain("\x1b]0;owned");
});
