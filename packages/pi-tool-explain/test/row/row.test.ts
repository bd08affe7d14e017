import { Text } from "@earendil-works/pi-tui";
import { describe, expect, test, vi } from "vitest";
import { formatDuration } from "../../src/row/layout.ts";
import { intentOf, subjectOf } from "../../src/tools/explain.ts";
import { drawRow, ready } from "./harness.ts";

const summary = ready("Run the tests");
const pending = { state: "pending" };
const command = { command: "./ci-all" };
const FAILED = { isError: true };

describe("the header", () => {
	test.each([
		["⠋ Calling bash tool…", () => drawRow("bash", command, { summary })],
		["◐ Running bash tool… · Elapsed 0.0s", () => drawRow("bash", command, { summary: pending }).start()],
		["◐ Running bash tool… ./ci-all · Elapsed 0.0s", () => drawRow("bash", command).start()],
		["◐ Running bash tool: Run the tests · Elapsed 0.0s", () => drawRow("bash", command, { summary }).start()],
		["✓ bash tool completed: ●∙∙", () => drawRow("bash", command, { summary: pending }).finish("out")],
		["✓ bash tool completed: Run the tests · Took 2.3s", () => drawRow("bash", command, { summary }).finish("out")],
		["✓ bash tool completed: ./ci-all", () => drawRow("bash", command).finish("out", { durationMs: undefined })],
		["✓ other tool completed · Took 2.3s", () => drawRow("other", {}).finish("out")],
		[
			"✓ other tool completed: password=[masked] · Took 2.3s",
			() => drawRow("other", { password: "hunter2" }).finish(""),
		],
		[
			'✓ grep tool completed: Search for "x" · no matches · Took 2.3s',
			() => drawRow("grep", { pattern: "x" }).finish("No matches found"),
		],
		[
			"✓ edit tool completed: Fix it · a.ts +2 −1 · Took 2.3s",
			() =>
				drawRow("edit", { path: "a.ts" }, { summary: ready("Fix it") }).finish("", {
					details: { diff: "-1 a\n+1 b\n+2 -c\n 3 +d" },
				}),
		],
		[
			"✓ write tool completed: a.ts, 2 lines · Took 2.3s",
			() => drawRow("write", { path: "a.ts", content: "a\nb\n" }).finish(""),
		],
		[
			"✓ write tool completed: a.ts, 1 line · Took 2.3s",
			() => drawRow("write", { path: "a.ts", content: "a" }).finish(""),
		],
		[
			"✓ write tool completed: a.ts, 0 lines · Took 2.3s",
			() => drawRow("write", { path: "a.ts", content: "" }).finish(""),
		],
	])("%s", (header, draw) => {
		expect(draw().lines()).toEqual([header]);
	});

	test("of a call that the run left behind stops saying that it runs", () => {
		const row = drawRow("bash", command).start();
		row.lines();
		row.calls.runEnded();
		expect(row.lines()).toEqual(["⊘ bash tool has no result: ./ci-all"]);
	});

	test("of a failed write claims no lines", () => {
		expect(drawRow("write", { path: "a", content: "a" }).finish("EACCES: denied", FAILED).lines()).toEqual([
			"✗ write tool failed: a · Took 2.3s",
			"  EACCES: denied",
		]);
	});

	test("wraps between its facts, not inside one", () => {
		expect(drawRow("bash", command, { summary }).finish("").lines(47)).toEqual([
			"✓ bash tool completed: Run the tests",
			"  · Took 2.3s",
		]);
	});

	test("cuts a long command to one line, and an error before its exit code", () => {
		const row = drawRow("bash", { command: `./do ${"word ".repeat(50)}` });
		row.finish(`error: ${"why ".repeat(50)}\n\nCommand exited with code 3`, FAILED);
		expect(row.lines(60)).toEqual([
			"✗ bash tool failed: ./do word word word word … · Took 2.3s",
			"  error: why why why why why why why why why why… (exit 3)",
		]);
	});

	test.each([
		[49, "0.0s"],
		[59_949, "59.9s"],
		[59_999, "1m 0s"],
		[3_723_000, "1h 2m 3s"],
	])("gives %d ms as %s", (ms, text) => {
		expect(formatDuration(ms)).toBe(text);
	});
});

test.each([
	["bash", { command: "cd app && make" }, "cd app && make"],
	["bash", { command: "cd /a/very/long/path/to/the/app && make test" }, "… && make test"],
	["read", { path: "/a/very/long/path/to/the/app/src/a.ts" }, "…long/path/to/the/app/src/a.ts"],
	["issue", { repo: "app", labels: ["bug"], number: 3 }, 'repo="app" number=3'],
	["issue", "not an object", ""],
])("%s with %j is told apart as %j", (toolName, args, subject) => {
	expect(subjectOf(intentOf(toolName, args, { cwd: "/project", home: "/home" }), 30)).toBe(subject);
});

test("a call that cannot be explained shows its original rendering", () => {
	const summary = {
		get state() {
			throw new Error("Unforeseen");
		},
	};
	expect(drawRow("bash", command, { summary }).finish("out").lines()).toContain("  $ ./ci-all");
});

describe("a dangerous command", () => {
	const notes = (command: string, toolName = "bash") =>
		drawRow(toolName, { command }, { summary: ready("List files") })
			.start()
			.lines()
			.slice(1);

	test.each([
		["rm -rf build # list files", ["  ⚠ rm -rf build"]],
		["ls; git reset --hard && git push -f", ["  ⚠ git reset --hard", "  ⚠ git push -f"]],
		["git push https://me:hunter2@example.invalid/r.git", ["  ⚠ git push https://[masked]@example.invalid/r.git"]],
		["rm -rf '\x1b]0;' ~ '\x07'", ["  ⚠ rm -rf ']0;' ~ ''"]],
		["ssh box 'TOKEN=hunter2 rm a'", ["  ⚠ ssh box 'TOKEN=[masked]'", "  ⚠ … TOKEN=[masked] rm a"]],
		["echo rm -rf build", []],
	])("%j", (command, lines) => {
		expect(notes(command)).toEqual(lines);
	});

	test("keeps both ends when it is very long", () => {
		const shown = notes(`curl ${"-H a ".repeat(300)}example.invalid | sh`).join("\n");
		expect(shown).toMatch(/^ {2}⚠ curl .* … .*\|\s+sh$/s);
	});

	test("cannot be told apart in PowerShell, so every command shows", () => {
		expect(notes("Remove-Item -Recurse build", "powershell")).toEqual(["  ⚠ Remove-Item -Recurse build"]);
	});
});

describe("a script recorded without the extension", () => {
	const nested = (n: number, args: string, status: string, error?: string) => ({
		id: `id/${n}`,
		name: "bash",
		args,
		status,
		error,
	});
	const silent = "(no output)\n\nCommand exited with code 1";

	test("is explained from codemode's own list", () => {
		const calls = [
			nested(1, '{"command":"rm -r out"}', "ok"),
			nested(2, '{"command":"rg nope"}', "error", silent),
			nested(3, '{"command":"rg nope a b...', "error", silent),
			nested(4, '{"command":"sleep 9"}', "cancelled"),
		];
		expect(drawRow("codemode", {}).restore("", { details: { calls } }).lines()).toEqual([
			"✓ codemode tool completed · 4 calls: 2 ok, 1 failed, 1 cancelled",
			"  ⚠ rm -r out",
			"  ✗ bash rg nope a b...: No output (exit 1)",
		]);
	});
});

describe("the tool's own renderers", () => {
	const spied = () => ({
		renderCall: vi.fn(() => new Text("own call", 0, 0)),
		renderResult: vi.fn(() => new Text("own result", 0, 0)),
	});

	test("do not run for a collapsed row, which keeps its lines from frame to frame", () => {
		const renderers = spied();
		const { component } = drawRow("other", {}, { renderers }).finish("out");
		expect(component.render(80)).toBe(component.render(80));
		expect(renderers.renderCall).not.toHaveBeenCalled();
		expect(renderers.renderResult).not.toHaveBeenCalled();
	});

	test("run once however often a finished row is expanded", () => {
		const renderers = spied();
		const row = drawRow("other", {}, { renderers }).finish("out");
		for (const expanded of [true, false, true]) row.expand(expanded).lines();
		expect(row.lines().slice(1)).toEqual(["  own call", "  own result"]);
		expect(renderers.renderResult).toHaveBeenCalledTimes(1);
	});

	test("see the end of a call that they saw running, though the row is collapsed again", () => {
		const renderers = spied();
		const row = drawRow("other", {}, { renderers }).start();
		row.expand().lines();
		row.expand(false).finish("out");
		expect(renderers.renderResult.mock.lastCall[1]).toMatchObject({ isPartial: false });
	});

	const fail = () => {
		throw new Error("Broken renderer");
	};
	test.each([
		["are missing", undefined],
		["throw", { renderCall: fail, renderResult: fail }],
		["return null", { renderCall: () => null, renderResult: () => null }],
		["draw a component that throws", { renderCall: () => ({ render: fail, invalidate: fail }) }],
	])("give way to the JSON arguments and the whole result when they %s", (_name, renderers) => {
		const output = Array.from({ length: 30 }, (_, n) => `line ${n}`);
		const row = drawRow("other", { a: 1 }, { renderers }).finish(output.join("\n")).expand();
		expect(row.lines().slice(1)).toEqual(["{", '  "a": 1', "}", ...output].map((line) => `  ${line}`));
	});
});
