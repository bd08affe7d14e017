import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { call } from "../support/model.ts";
import { EXPLAIN } from "../support/sandbox.ts";
import { KEYS, startTui } from "../support/tui.ts";
import { explained, heldCommand, MODES, OTHER_TOOLS, rowsOn } from "./rows-support.ts";

const settings = { defaultTools: ["+codemode"] };
const script = (code: string) => call("codemode", { code });

// The build's error and exit code, and the `rm`, lie past what Pi keeps of a nested call.
const BUILD = `sh build.sh ${"--flag ".repeat(40)}`;
const files = { "build.sh": "seq 1000; echo 'a.ts(3,1): error TS2304: No x.'; exit 2", "a.txt": "alpha" };
const FAILING = `
await tools.bash({ command: "${BUILD}; code=$?; rm -rf out; exit $code" });
await tools.bash({ command: "grep nope a.txt" });
await tools.read({ path: "a.txt" });
await tools.read({ path: "missing.txt" }).catch(() => {});
await tools.bash({ command: "./forbidden" }).catch(() => {});
await tools.bash({ command: "exit 4" });
await tools.bash({ command: "echo TOKEN=$(echo hun)ter2; exit 5" });
text("Printed " + "output");
throw new Error("Gave up");`;
const COLLAPSED = [
	"✗ codemode tool failed: Scripted summary · 7 calls: 2 ok, 5 failed",
	"  ⚠ rm -rf out",
	`  ✗ bash ${BUILD.slice(0, 59)}…: a.ts(3,1): error TS2304: No x. (exit 2)`,
	expect.stringMatching(/^ {2}✗ read missing\.txt: .*(ENOENT|not found)/),
	"  ✗ bash ./forbidden: Blocked: Not in this project.",
	"  +2 more failed",
	"  ✗ Script error: Error: Gave up",
];

test.each(MODES)("a failed script lists its failed calls in %s mode, also after a restart", async (mode) => {
	const { sandbox, tui, model } = await explained(
		{ settings, files },
		{ mode, extensions: [EXPLAIN, OTHER_TOOLS], rows: 150 },
	);
	await tui.turn(script(FAILING));
	await expect.poll(() => rowsOn(tui.screen()).map((row) => row.split("\n"))).toEqual([COLLAPSED]);
	expect(model.summaryRequests).toHaveLength(1);
	await tui.quit();
	expect(JSON.stringify(sandbox.entries().filter((entry) => entry.type === "custom"))).not.toContain("hunter2");

	const again = await startTui(sandbox, { mode, extensions: [EXPLAIN], args: ["--continue"], rows: 300 });
	await expect.poll(() => rowsOn(again.screen()).map((row) => row.split("\n"))).toEqual([COLLAPSED]);
	again.press(KEYS.ctrlO);
	const screen = await again.waitFor("Printed output");
	expect(screen).toMatch(
		/✗ bash exit 4: No output \(exit 4\)\n.*\(exit 5\)\n +✗ Script error: Error: Gave up\n +codemode\n/,
	);
	expect(screen).toContain('await tools.read({ path: "a.txt" });');
	expect(screen).toContain('✓ read {"path":"a.txt"}');
	expect(screen).not.toContain("more failed");
});

test("a running script counts its calls by status, and a failure that it survives still shows", async () => {
	const { sandbox, tui } = await explained({ settings });
	const { command, release } = heldCommand(sandbox);
	const turn = tui.turn(
		script(`for (const command of ["true", "false", "rm -f x; ${command}"]) await tools.bash({ command });`),
	);
	const notes = "\n  ⚠ rm -f x\n  ✗ bash false: No output (exit 1)";
	await expect
		.poll(() => rowsOn(tui.screen()))
		.toEqual([`◐ Running codemode tool: Scripted summary · 3 calls: 1 ok, 1 failed, 1 running · Elapsed Ns${notes}`]);
	release();
	expect(rowsOn(await turn)).toEqual([`✓ codemode tool completed: Scripted summary · 3 calls: 2 ok, 1 failed${notes}`]);
});

test("an HTML export shows the final state and the failure lines", async () => {
	const { sandbox, tui } = await explained({ settings, files }, { extensions: [EXPLAIN, OTHER_TOOLS] });
	await tui.turn(script(FAILING), call("plain", { topic: "tides" }));
	await tui.waitFor("plain tool completed: Scripted summary");
	tui.submit("/export out.html");
	await tui.waitFor("exported");
	const [, data] = /id="session-data"[^>]*>([^<]*)/.exec(readFileSync(join(sandbox.project, "out.html"), "utf8"));
	const { renderedTools } = JSON.parse(Buffer.from(data, "base64").toString());
	const text = (html: string) => html.replaceAll("</div>", "\n").replace(/<[^>]*>/g, "");
	const [failed, plain] = Object.values(renderedTools).map((row) => Object.values(row).map(text));
	expect(failed).toEqual([
		expect.stringMatching(/^ ✗ codemode tool failed: Scripted summary · 7 calls: 2 ok, 5 failed( · Took [\d.]+s)?\n$/),
		expect.stringMatching(/rm -rf out.*\(exit 2\).*Blocked.*\+2 more failed.*Script error: Error: Gave up/s),
		expect.stringMatching(/\(exit 5\).*Script error: Error: Gave up.*Printed output/s),
	]);
	expect(plain).toEqual([
		expect.stringMatching(/^ ✓ plain tool completed: Scripted summary( · Took [\d.]+s)?\n$/),
		expect.not.stringContaining("plain line"),
		expect.stringMatching(/tides.*plain line 15/s),
	]);
});

test("the sample session, with its saved call records, opens", async () => {
	const sample = readFileSync(join(EXPLAIN, "test/fixtures/call-records.jsonl"), "utf8");
	const { tui } = await explained({ files: { "s.jsonl": sample } }, { args: ["--session", "s.jsonl"] });
	await expect
		.poll(() => rowsOn(tui.screen()))
		.toEqual([
			"⊘ bash tool blocked: ./deploy\n  Not in this project.",
			expect.stringMatching(
				/1 call: 1 failed\n {2}⚠ rm -r out\n {2}✗ bash rm -r out; make: a.c:3:5: error: no x \(exit 2\)$/,
			),
		]);
});
