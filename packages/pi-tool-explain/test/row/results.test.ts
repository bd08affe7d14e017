import { initTheme } from "@earendil-works/pi-coding-agent";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { shortenPath, shortenPathsIn } from "../../src/row/folders.ts";
import { drawRow, PROJECT, ready, runningStore } from "./harness.ts";

const QUICK = { durationMs: 49 };
const REFUSED = { isError: true, durationMs: undefined };
const DEEP = "packages/shop/src/checkout/cart.ts";
const DIFF = { ...QUICK, details: { diff: "-1 a\n+1 b" } };
afterEach(() => vi.restoreAllMocks());

test.each([
	[49, "✓ bash tool completed: ./run"],
	[50, "✓ bash tool completed: ./run · Took 0.1s"],
])("a call of %d ms reads %s", (durationMs, header) => {
	expect(drawRow("bash", { command: "./run" }).finish("", { durationMs }).lines()).toEqual([header]);
});

test("a time under a second gets no line of its own", () => {
	const linesAfter = (durationMs: number) =>
		drawRow("other", {}, { summary: ready("Fix it") })
			.finish("", { durationMs })
			.lines(36);
	expect(linesAfter(999)).toEqual(["✓ other tool completed: Fix it"]);
	expect(linesAfter(1000)).toEqual(["✓ other tool completed: Fix it", "  · Took 1.0s"]);
});

describe("a long path", () => {
	test.each([
		[80, [`✓ edit tool completed: Fix it · ${DEEP} +1 −1`]],
		[60, ["✓ edit tool completed: Fix it · …/checkout/cart.ts +1 −1"]],
		[50, ["✓ edit tool completed: Fix it · …/cart.ts +1 −1"]],
		[47, ["✓ edit tool completed: Fix it", `  · ${DEEP} +1 −1`]],
		[34, ["✓ edit tool completed: Fix it", "  · …/src/checkout/cart.ts +1 −1"]],
	])("beside a summary loses only the folders that save a line, at %d columns", (width, lines) => {
		const row = drawRow("edit", { path: `${PROJECT}/${DEEP}` }, { summary: ready("Fix it") }).finish("", DIFF);
		expect(row.lines(width)).toEqual(lines);
	});

	test("in a label leaves room for the facts", () => {
		expect(drawRow("read", { path: DEEP }).finish("a\nb", QUICK).lines(60)).toEqual([
			"✓ read tool completed: Read …/checkout/cart.ts · 2 lines",
		]);
	});

	test("in an error line leaves room for the cause", () => {
		const row = drawRow("other", {}).finish(`${PROJECT}/${DEEP}:3: cannot find symbol`, { isError: true });
		expect(row.lines(40)[1]).toBe("  …/cart.ts:3: cannot find symbol");
		expect(row.expand().lines(70)[1]).toBe(`  ${DEEP}:3: cannot find symbol`);
	});

	test.each([
		["a/b/c.ts", 8, "a/b/c.ts"],
		["one/two/three/", 3, "…/three/"],
		["/usr/lib/x.so", 12, "…/lib/x.so"],
		["src\\main\\A.java", 10, "…\\A.java"],
	])("%s in %d columns is %s", (path, columns, short) => expect(shortenPath(path, columns)).toBe(short));

	test.each([
		'Search for "api/v1/users" in src',
		"Compare origin/main with feature/tax",
		"Fetch https://example.invalid/a/b/c",
	])("%s has no path to shorten", (text) => expect(shortenPathsIn(text, 10)).toBe(text));
});

describe("a call that never ran", () => {
	test.each([
		["bash", "Use the index.\nIt is faster.", ["⊘ bash tool blocked: ./run", "  Use the index."]],
		["bash", "Tool execution was blocked", ["⊘ bash tool blocked: ./run"]],
		["bash", "Operation aborted", ["✗ bash tool failed: ./run", "  Aborted"]],
		["absent", "Tool absent not found", ["✗ absent tool failed: ./run", "  Tool absent not found"]],
	])("to %s, answered %j", (toolName, text, lines) => {
		const { calls, saved } = runningStore();
		expect(drawRow(toolName, { command: "./run" }, { calls }).finish(text, REFUSED).lines()).toEqual(lines);
		expect(saved).toHaveLength(lines[0].includes("blocked") ? 1 : 0);
	});

	test("is blocked once the session's records are read, which on a resume is after its first drawing", () => {
		const row = drawRow("bash", { command: "./run" }).restore("No.", REFUSED);
		expect(row.lines()[0]).toContain("failed");
		const data = { toolCallId: "id", blocked: true, nestedDangers: [], findings: [] };
		row.calls.restore([{ type: "custom", customType: "tool-explain-call", data }]);
		expect(row.lines()).toEqual(["⊘ bash tool blocked: ./run", "  No."]);
	});
});

test("calls that share an id keep their own rows, also when Pi draws them anew", () => {
	const { calls } = runningStore();
	const blocked = drawRow("bash", { command: "./one" }, { calls }).finish("No.", REFUSED);
	const failed = drawRow("other", {}, { calls }).finish("Broken", { isError: true });
	expect([blocked.lines()[0], failed.lines()[0]]).toEqual([
		"⊘ bash tool blocked: ./one",
		"✗ other tool failed · Took 2.3s",
	]);
	const anew = drawRow("other", {}, { calls }).restore("Broken", { isError: true, durationMs: 2300 });
	expect(anew.lines()).toEqual(failed.lines());
});

describe("while a call is under way", () => {
	function runningFor(ms: number) {
		const now = vi.spyOn(performance, "now").mockReturnValue(0);
		const row = drawRow("bash", { command: "./login" }).start();
		now.mockReturnValue(ms);
		return row;
	}

	test("its latest line shows, masked and with short paths, until it ends", () => {
		const row = runningFor(7500)
			.report(`Opening\nSaved ghp_${"a1".repeat(18)} in ${PROJECT}/.token\n\n`)
			.tick();
		expect(row.lines()).toEqual(["◐ Running bash tool… ./login · Elapsed 7.5s", "  │ Saved [masked] in .token"]);
		expect(row.finish("Done").lines()).toHaveLength(1);
	});

	test("a quick command shows no line", () => {
		expect(runningFor(100).report("Opening").tick().lines()).toHaveLength(1);
	});

	test("new output waits for the animation, which leaves a row off the screen alone", () => {
		const row = runningFor(1000).report("one").tick();
		expect(row.report("two").lines()[1]).toBe("  │ one");
		expect(row.tick().lines()[1]).toBe("  │ two");
	});

	test.each([
		["write", { path: `${PROJECT}/a.md`, content: "a\nb\nc" }, "⠙ Calling write tool… a.md, 3 lines"],
		["write", { path: "a.md" }, "⠙ Calling write tool… a.md"],
		[
			"edit",
			{ path: "a.md", edits: [{ newText: "a\nb" }, { newText: "c" }, {}] },
			"⠙ Calling edit tool… a.md, 3 lines",
		],
		["write", { content: "a\nb" }, "⠙ Calling write tool… 2 lines"],
	])("a streaming %s with %j reads %s", (toolName, args, header) => {
		const row = drawRow(toolName, {});
		row.component.updateArgs(args);
		row.lines();
		expect(row.tick().lines()).toEqual([header]);
	});
});

test("in a script, only a search that found nothing is excused an exit code", () => {
	const row = drawRow("codemode", {}).start();
	const calls = ["grep nope a.txt", "test -f a.txt"].map((command, n) => {
		const event = { toolCallId: `id/${n}`, parentToolCallId: "id", toolName: "bash", args: { command } };
		const content = [{ type: "text", text: "(no output)\n\nCommand exited with code 1" }];
		row.calls.callStarted(event, PROJECT);
		row.calls.callEnded({ ...event, result: { content }, isError: true, durationMs: 1 });
		return { id: event.toolCallId, name: "bash", args: "{}", status: "error" };
	});
	expect(row.finish("", { ...QUICK, details: { calls } }).lines()).toEqual([
		"✓ codemode tool completed · 2 calls: 1 ok, 1 failed",
		expect.stringMatching(/^ {2}✗ bash test -f a\.txt: .+ \(exit 1\)$/),
	]);
});

test("a finished row takes the colours of a new theme", () => {
	const { component } = drawRow("other", {}).finish("");
	const dark = component.render(80);
	initTheme("light");
	onTestFinished(() => initTheme("dark"));
	component.invalidate();
	expect(component.render(80)).not.toEqual(dark);
});
