import { join } from "node:path";
import { colorToHex } from "@earendil-works/pi-tui";
import { describe, expect, test } from "vitest";
import { getThemeByName } from "../../node_modules/@earendil-works/pi-coding-agent/dist/modes/interactive/theme/theme.js";
import { bash, call, label } from "../support/model.ts";
import { EXPLAIN } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { KEYS, startTui, type Tui } from "../support/tui.ts";
import { explained, heldCommand, MODES, OTHER_TOOLS, rowsOn } from "./rows-support.ts";

const ALWAYS = { toolExplain: { summarize: "always" } };
const CHECK = "printf '\\n> pkg@1.0.0 check\\n> tsc\\n\\na.ts(3,1): error TS2304: No x.\\n'; exit 2";
const shows = (tui: Tui) => expect.poll(() => rowsOn(tui.screen()));

describe.each(MODES)("in %s mode", (mode) => {
	test("a row goes through each state", async () => {
		const { sandbox, tui, model } = await explained({}, { mode });
		const [streamed, summarized] = [Promise.withResolvers(), Promise.withResolvers()];
		const { command, release } = heldCommand(sandbox);
		model.summarize = { ...label("Wait for the signal"), after: summarized.promise };
		const turn = tui.turn({ ...bash(command), midArguments: streamed.promise });

		const [spinner] = /\S(?= Calling bash tool…)/.exec(await tui.waitFor("Calling bash tool…"));
		await tui.waitFor(new RegExp(`[^${spinner}] Calling bash tool…`));
		streamed.resolve(undefined);
		await shows(tui).toEqual(["◐ Running bash tool… · Elapsed Ns"]);
		await tui.waitFor(/Elapsed [1-9]/);
		summarized.resolve(undefined);
		await shows(tui).toEqual(["◐ Running bash tool: Wait for the signal · Elapsed Ns"]);
		release();
		expect(rowsOn(await turn)).toEqual(["✓ bash tool completed: Wait for the signal"]);
	});

	test("a call that beats its summary shows dots, then the summary or else its command", async () => {
		const { tui, model } = await explained({ settings: ALWAYS }, { mode });
		const { promise: after, resolve } = Promise.withResolvers();
		model.summarize = ({ raw }) =>
			raw.includes("echo one") ? { ...label("Say it"), after } : { text: "No label", after };
		await tui.turn(bash("echo one"), bash("echo two"));
		await tui.waitFor(/✓ bash tool completed: ●∙∙$/m);
		await tui.waitFor(/✓ bash tool completed: ∙●∙$/m);
		resolve(undefined);
		await shows(tui).toEqual(["✓ bash tool completed: Say it", "✓ bash tool completed: echo two"]);
	});

	test("Ctrl+O shows the original rendering, with edit's diff, and hides it again", async () => {
		const { tui } = await explained({ files: { "a.txt": "one\ntwo\n" } }, { mode });
		await tui.turn(
			bash("node -p '6*7+1000'"),
			call("edit", { path: "a.txt", edits: [{ oldText: "two", newText: "deux\ntrois" }] }),
			call("write", { path: "b.txt", content: "x\ny\nz\n" }),
		);
		const collapsed = [
			"✓ bash tool completed: Scripted summary",
			"✓ edit tool completed: Scripted summary · a.txt +2 −1",
			"✓ write tool completed: Scripted summary · b.txt, 3 lines",
		];
		await shows(tui).toEqual(collapsed);
		expect(tui.screen()).not.toMatch(/node -p|1042|deux/);
		tui.press(KEYS.ctrlO);
		const screen = await tui.waitFor("write b.txt");
		expect(screen).toMatch(/Scripted summary.*\n +\$ node -p '6\*7\+1000'\n\n +1042\n/);
		expect(screen).toMatch(/edit a\.txt\s+1 one\s+-2 two\s+\+2 deux\s+\+3 trois/);
		tui.press(KEYS.ctrlO);
		await shows(tui).toEqual(collapsed);
	});

	test("start-up, /reload and /resume show the saved summaries, times and failures", async () => {
		const { sandbox, tui, model } = await explained({}, { mode, extensions: [EXPLAIN, OTHER_TOOLS] });
		await tui.turn(bash("sleep 0.2; node -p 1"), bash("./forbidden"));
		await shows(tui).toEqual([
			"✓ bash tool completed: Scripted summary",
			"⊘ bash tool blocked: Scripted summary\n  Not in this project.",
		]);
		const [rows] = /✓ bash.*project\./s.exec(tui.screen());

		tui.submit("/reload");
		await tui.waitFor((screen) => screen.includes("Reloaded") && screen.includes(rows));
		tui.submit("/new");
		await tui.waitFor((screen) => screen.includes("New session") && !screen.includes("bash tool"));
		tui.submit("/resume");
		await tui.waitFor("Prompt 1");
		tui.press(KEYS.enter);
		await tui.waitFor(rows);
		expect(await tui.quit()).toBe(0);
		await (await startTui(sandbox, { mode, extensions: [EXPLAIN], args: ["--continue"] })).waitFor(rows);
		expect(model.summaryRequests).toHaveLength(2);
	});

	test("escape sequences and wide text do no harm at a narrow width", async () => {
		const { tui, model } = await explained({ settings: ALWAYS }, { mode, columns: 31, ready: "main" });
		// Pi sets the window title once it takes prompts.
		await tui.waitFor(() => tui.output().includes("\x1b]0;"));
		const title = "\x1b]0;hijacked\x07";
		model.summarize = label(`漢字👩‍👩‍👧\t${title}${"長".repeat(40)}終`);
		await tui.turn(bash(`echo 'error: ${title}漢字'; rm -f '${title}'; exit 1`), call("read", { path: title }));
		await tui.waitFor("終");
		tui.press(KEYS.ctrlO);
		await tui.waitFor("Tool output: expanded");
		expect(tui.output()).not.toContain("\x1b]0;hijacked");
		expect(await tui.quit()).toBe(0);
	});
});

test("a click expands one row, and another collapses it", async () => {
	const { tui } = await explained({ files: { "a.txt": "alpha", "b.txt": "beta" } });
	const screen = await tui.turn(call("read", { path: "a.txt" }), call("read", { path: "b.txt" }));
	const line = screen.split("\n").findIndex((text) => text.includes("a.txt"));
	tui.click(5, line);
	expect(await tui.waitFor("alpha")).not.toContain("beta");
	tui.click(40, line + 1);
	await tui.waitFor((text) => !text.includes("alpha"));
});

test("failures, empty searches and dangerous commands show with no request", async () => {
	const { tui, model } = await explained({
		settings: { toolExplain: { summarize: "never" } },
		files: { "check.sh": CHECK, "log.txt": "error: old news" },
	});
	await tui.turn(
		bash("sh check.sh"),
		bash("grep nope log.txt"),
		bash("grep nope missing.txt"),
		bash("tsc() { sh check.sh; }; tsc 2>&1 | tail"),
		bash("cat log.txt | tail"),
		call("read", {}),
		call("absent", {}),
	);
	expect(rowsOn(tui.screen())).toEqual([
		"✗ bash tool failed: sh check.sh · 1 error\n  a.ts(3,1): error TS2304: No x. (exit 2)",
		expect.stringMatching(/^✓ bash tool completed: .*nope.* · no matches$/),
		expect.stringMatching(/^✗ bash tool failed: .*\n {2}grep: missing.txt: No such file or directory \(exit 2\)$/),
		expect.stringMatching(/^⚠ bash tool completed: .*\n {2}Exit 0, but: a.ts\(3,1\): error TS2304: No x.$/),
		expect.stringMatching(/^✓ bash tool completed: .*log.txt.*$/),
		expect.stringMatching(/^✗ read tool failed.*\n {2}Validation failed for tool "read": .*path/),
		"✗ absent tool failed\n  Tool absent not found",
	]);
	expect(model.summaryRequests).toEqual([]);
});

test("each part of a row has its style, and a dangerous command shows whatever the model says", async () => {
	const { tui, model } = await explained();
	model.summarize = label("List files");
	await tui.turn(bash("rm -rf build; sh -c 'echo oops; exit 1' # list files"));
	await shows(tui).toEqual(["✗ bash tool failed: List files\n  ⚠ rm -rf build\n  oops (exit 1)"]);
	const style = (token: string, bold = false, faint = false) => ({
		color: colorToHex(getThemeByName("dark").colors[token]),
		bold,
		faint,
	});
	const styleAt = (text: string) => {
		const lines = tui.screen().split("\n");
		const y = lines.findIndex((line) => line.includes(text));
		const cell = tui.terminal.buffer.active.getLine(y).getCell(lines[y].indexOf(text));
		expect(cell.isBgDefault()).toBe(true);
		return {
			color: `#${cell.getFgColor().toString(16).padStart(6, "0")}`,
			bold: !!cell.isBold(),
			faint: !!cell.isDim(),
		};
	};
	expect(["✗", "bash tool", "failed", "List files", "rm -rf", "oops"].map(styleAt)).toEqual([
		style("error"),
		style("toolTitle", true),
		style("muted"),
		style("accent"),
		style("warning"),
		style("text"),
	]);
});

test("an aborted call says so, running or still streaming, and a call cut off by a crash has no result", async () => {
	const { sandbox, tui, model } = await explained({ settings: { toolExplain: { summarize: "never" } } });
	model.script(bash("sleep 60 && node -v"));
	tui.submit("One");
	await tui.waitFor("Running bash");
	tui.press(KEYS.escape);
	await tui.waitFor((screen) => screen.includes("Aborted") && !screen.includes("Working"));
	model.script({ ...call("read", { path: "a" }), midArguments: new Promise(() => {}) });
	tui.submit("Two");
	await tui.waitFor("Calling read");
	tui.press(KEYS.escape);
	await tui.waitFor((screen) => screen.includes("read tool failed") && !screen.includes("Working"));
	model.script(bash("sleep 20 && node -v"));
	tui.submit("Three");
	await tui.waitFor("Running bash");
	await tui.kill();
	await shows(await startTui(sandbox, { extensions: [EXPLAIN], args: ["--continue"] })).toEqual([
		expect.stringMatching(/^✗ bash tool failed: .*\n {2}Aborted$/),
		expect.stringMatching(/^✗ read tool failed.*\n {2}Aborted$/),
		expect.stringMatching(/^⊘ bash tool has no result: [^·]*$/),
	]);
});

test.each([
	["first", [EXPLAIN, OTHER_TOOLS]],
	["last", [OTHER_TOOLS, EXPLAIN]],
])(
	"loaded %s, it covers extension tools and later ones, but no tool that frames itself",
	async (_order, extensions) => {
		const { tui, model } = await explained({}, { extensions, rows: 90 });
		tui.submit("/add-tool");
		await tui.waitFor("Added a tool");
		await tui.turn(...["framed", "claimed", "plain", "late"].map((name) => call(name, { topic: "tides" })));
		await shows(tui).toEqual(["✓ plain tool completed: Scripted summary", "✓ late tool completed: Scripted summary"]);
		expect(tui.screen()).toMatch(/\n\nOwn call\nOwn result\n\nOwn call\nOwn result\n\n/);
		expect(model.summaryRequests).toHaveLength(2);
		tui.press(KEYS.ctrlO);
		await tui.waitFor(/\{\s+"topic": "tides"\s+\}\s+plain line 1\n.*plain line 15\n/s);
	},
);

test("an MCP tool gets a row, its failure line and its own rendering", async () => {
	const sandbox = await testSandbox();
	const shop = {
		command: process.execPath,
		args: [join(import.meta.dirname, "fixtures/mcp-server.ts")],
		exposure: "direct",
	};
	sandbox.write(join(sandbox.agentDir, "mcp.json"), { mcpServers: { shop } });
	const tui = await startTui(sandbox, { extensions: [EXPLAIN] });
	await expect.poll(async () => (await tui.turn()) && sandbox.model.requests.at(-1).raw).toContain("mcp__shop__order");
	await tui.turn(call("mcp__shop__order", { id: 7 }), call("mcp__shop__order", { id: 8 }));
	await shows(tui).toEqual([
		"✓ mcp__shop__order tool completed: Scripted summary",
		"✗ mcp__shop__order tool failed: Scripted summary\n  There is no order 8",
	]);
	tui.press(KEYS.ctrlO);
	await tui.waitFor(/shop\/order\s+id: 7\s+Shipped on Monday/);
});

test("the main model's requests are byte-identical with and without the extension", async () => {
	const sandbox = await testSandbox({ settings: { defaultTools: ["+codemode"] } });
	const run = async (extensions: string[]) => {
		const tui = await startTui(sandbox, { extensions: [...extensions, OTHER_TOOLS] });
		const script = call("codemode", { code: 'await tools.bash({ command: "rm -f x; exit 1" })' });
		sandbox.model.script(bash("node -p 1"), bash("./forbidden"), script, { text: "The end." });
		tui.submit("Go");
		await tui.waitFor("The end.");
		await tui.quit();
		// The scripted model numbers its calls, and codemode reports its own time.
		return sandbox.model.requests.splice(0).map(({ raw }) => raw.replace(/call_\d+_\d+|Wall time [\d.]+/g, ""));
	};
	const bare = await run([]);
	expect(bare).toHaveLength(4);
	expect(await run([EXPLAIN])).toEqual(bare);
	expect(sandbox.entries().filter((entry) => entry.customType === "tool-explain-call")).toHaveLength(2);
});

test.each(MODES)("Pi 1.3.0 has the same rows and picker in %s mode", async (mode) => {
	const { sandbox, tui } = await explained(
		{ files: { "a.txt": "one\n" } },
		{ mode, version: "1.3", extensions: [EXPLAIN, OTHER_TOOLS] },
	);
	const { command, release } = heldCommand(sandbox);
	const edit = call("edit", { path: "a.txt", edits: [{ oldText: "one", newText: "uno" }] });
	const turn = tui.turn(bash(`${command}; exit 3`), edit, bash("./forbidden"));
	await tui.waitFor(/Elapsed [1-9]/);
	release();
	await turn;
	await shows(tui).toEqual([
		"✗ bash tool failed: Scripted summary\n  No output (exit 3)",
		"✓ edit tool completed: Scripted summary · a.txt +1 −1",
		"⊘ bash tool blocked: Scripted summary\n  Not in this project.",
	]);
	tui.press(KEYS.ctrlO);
	await tui.waitFor("+1 uno");
	tui.submit("/tool-explain");
	await tui.waitFor(/│ All tools +│/);
});

test("a Pi without the renderer API is told once, and keeps its own rows", async () => {
	const { tui, model } = await explained({}, { version: "0.84" });
	await tui.waitFor("pi-tool-explain needs Pi 1.3.0 or later, and does nothing on Pi 0.84.0.");
	expect(await tui.turn(bash("node -p 1"))).toContain("$ node -p 1");
	tui.submit("/reload");
	expect(await tui.waitFor("Reloaded")).not.toContain("needs Pi");
	expect(model.summaryRequests).toEqual([]);
});
