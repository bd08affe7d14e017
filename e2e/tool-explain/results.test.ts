import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { bash, call } from "../support/model.ts";
import { EXPLAIN } from "../support/sandbox.ts";
import { NO_SEARCHERS } from "../support/tokensave.ts";
import { KEYS, startTui, type Tui } from "../support/tui.ts";
import { explained, heldCommand, MODES, OTHER_TOOLS, rowsOn } from "./rows-support.ts";

const NEVER = { summarize: "never" };
const DEEP = "packages/shop/src/modes/interactive/components/checkout/cart.js";
const files = {
	[DEEP]: "export const total = 1;\nexport const twice = total * 2;\n",
	"a.js": "total\n",
	"skills/review/SKILL.md": "Read the diff.\n",
	"cart.test.mjs": `import test from "node:test"; import assert from "node:assert";
test("adds", () => {});
test("discount", () => assert.equal(18, 12));`,
};
const edit = (path: string, oldText: string, newText: string) => call("edit", { path, edits: [{ oldText, newText }] });
const fullRedraws = (tui: Tui) => tui.output().split("\x1b[3J").length - 1;

describe.each(MODES)("in %s mode", (mode) => {
	test("rows say how calls went, with short paths that are links", async () => {
		const settings = { toolExplain: NEVER, defaultTools: ["+grep", "+ls"] };
		const { sandbox, tui } = await explained(
			{ settings, files, env: { PI_HYPERLINKS: "1" } },
			{ mode, columns: 80, extensions: [EXPLAIN, OTHER_TOOLS] },
		);
		const inProject = (path: string) => join(sandbox.project, path);
		await tui.turn(
			call("read", { path: inProject("a.js") }),
			call("read", { path: inProject("skills/review/SKILL.md") }),
			call("grep", { pattern: "total", path: sandbox.project, context: 1 }),
			call("ls", { path: inProject("packages") }),
			bash(`cd ${sandbox.project} && ./forbidden`),
			bash("node --test cart.test.mjs 2>&1 | tail -60"),
			bash("grep nope a.js | head"),
			edit(inProject(DEEP), "= 1", "= 2"),
		);
		expect(rowsOn(tui.screen())).toEqual([
			"✓ read tool completed: Read a.js · 1 line",
			"✓ read tool completed: Read the review skill · 1 line",
			'✓ grep tool completed: Search for "total" · 3 matches in 2 files',
			"✓ ls tool completed: List packages · 1 entry",
			"⊘ bash tool blocked: ./forbidden\n  Not in this project.",
			expect.stringMatching(/^⚠ bash tool completed: .*1 failed, 1 passed\n {2}Exit 0, but: .*discount/s),
			expect.stringMatching(/^✓ bash tool completed: .* · no matches$/),
			expect.stringMatching(/^✓ edit tool completed: …\/[\w/]*checkout\/cart\.js \+1 −1$/),
		]);
		for (const path of ["a.js", DEEP]) expect(tui.output()).toContain(`\x1b]8;;${pathToFileURL(inProject(path))}`);
	});

	test("a streaming write shows its path and size, and a running command its latest line", async () => {
		const { sandbox, tui } = await explained(
			{ settings: { toolExplain: NEVER }, env: { PI_HYPERLINKS: "1" } },
			{ mode },
		);
		const streamed = Promise.withResolvers();
		const { command, release } = heldCommand(sandbox);
		const before = fullRedraws(tui);
		sandbox.write("login.sh", `echo Opening; printf '\\033[1mEnter the code ABCD\\033[0m'; ${command}`);
		const turn = tui.turn(
			{ ...call("write", { path: "notes.md", content: "line\n".repeat(80) }), midArguments: streamed.promise },
			bash("sh login.sh"),
		);
		const [spinner] = /\S(?= Calling write)/.exec(await tui.waitFor(/Calling write tool… notes\.md, 3\d lines/));
		await tui.waitFor(new RegExp(`[^${spinner}] Calling write`));
		streamed.resolve(undefined);
		await tui.waitFor(/Running bash tool.*\n {3}│ Enter the code ABCD\n/);
		release();
		expect(await turn).not.toContain("ABCD");
		expect(fullRedraws(tui)).toBe(before);
	});
});

test("in regular mode, output of a command above the screen causes no full redraw", async () => {
	const { sandbox, tui, model } = await explained({ settings: { toolExplain: NEVER } }, { mode: "regular", rows: 16 });
	const { release } = heldCommand(sandbox);
	sandbox.write("count.sh", "n=0; while [ -e held ]; do echo step $((n+=1)); sleep 0.1; done");
	model.script({ calls: Array.from({ length: 8 }, () => bash("sh count.sh").calls[0]) });
	tui.submit("Go");
	await tui.waitFor(/│ step \d/);
	const before = fullRedraws(tui);
	const step = (screen: string) => Number(/.*│ step (\d+)/s.exec(screen)?.[1]);
	const from = step(tui.screen());
	await tui.waitFor((screen) => step(screen) > from + 10);
	expect(fullRedraws(tui)).toBe(before);
	release();
});

test("a recap follows a run that changed files, survives a restart, and never reaches the model", async () => {
	const { sandbox, tui, model } = await explained({ settings: { toolExplain: NEVER }, files });
	await tui.turn(call("read", { path: "a.js" }));
	await tui.turn(edit("a.js", "total", "sum\nof all"), edit("cart.test.mjs", "18", "12"), bash("node --test"));
	const checked = "3 calls · changed a.js, cart.test.mjs +3 −2 · 2 passed";
	await tui.waitFor(checked);
	await tui.turn(call("write", { path: "b.js", content: "" }), bash("sed -i.bak s/sum/x/ a.js"));
	const unchecked = "2 calls · wrote b.js, maybe other files · not checked since the last edit";
	expect((await tui.waitFor(unchecked)).match(/ calls? · /g)).toHaveLength(2);
	await tui.quit();

	const again = await startTui(sandbox, { extensions: [EXPLAIN], args: ["--continue"], rows: 70 });
	await again.waitFor((screen) => screen.includes(checked) && screen.includes(unchecked));
	await again.turn();
	expect(model.requests.at(-1).raw).not.toMatch(/recap|calls ·|hasEditingCommand/);

	for (const toolExplain of [{ recap: false }, { tools: [] }]) {
		sandbox.write(".pi/settings.json", { toolExplain });
		const off = await startTui(sandbox, { extensions: [EXPLAIN], args: ["--continue"], rows: 200 });
		expect(await off.turn(call("write", { path: "c.js", content: "" }))).not.toMatch(/ calls? · /);
		await off.quit();
	}
	expect(sandbox.entries().filter((entry) => entry.customType === "tool-explain-recap")).toHaveLength(2);
});

test("the sample session with recaps opens, and /tool-explain status runs on the first Enter", async () => {
	const sample = readFileSync(join(EXPLAIN, "test/fixtures/recaps.jsonl"), "utf8");
	const { tui } = await explained({ files: { "s.jsonl": sample } }, { args: ["--session", "s.jsonl"] });
	const screen = await tui.waitFor("12 calls · changed cart.py, test_cart.py +40 −7 · 13 passed");
	expect(screen).toContain("1 call · a command may have changed files · not checked since the last edit");
	expect(screen).not.toContain("damaged");

	tui.press("/tool-explain sta");
	await tui.waitFor("Show which model");
	tui.press("tus");
	await tui.waitFor((text) => text.includes("/tool-explain status") && !text.includes("Show which model"));
	tui.press(KEYS.enter);
	await tui.waitFor("This session:");
});

test("in fullscreen mode, a long session opens with its last rows, and the older ones follow", async () => {
	const { sandbox, tui } = await explained({ settings: { toolExplain: NEVER }, files });
	await tui.turn({ calls: Array.from({ length: 130 }, () => call("read", { path: "a.js" }).calls[0]) });
	await tui.quit();
	const again = await startTui(sandbox, { extensions: [EXPLAIN], args: ["--continue"], rows: 30 });
	await again.waitFor("Read a.js");
	expect(stripVTControlCharacters(again.output())).not.toMatch(/(?<!\S)…(?!\S)/);
	again.resize(120, 300);
	await again.waitFor((screen) => rowsOn(screen).length === 130);
});

test.skipIf(NO_SEARCHERS)("a row counts what Pi's find tool found", async () => {
	const { tui } = await explained({ settings: { toolExplain: NEVER, defaultTools: ["+find"] }, files });
	await tui.turn(
		call("find", { pattern: "*.js" }),
		call("find", { pattern: "*", limit: 2 }),
		call("find", { pattern: "*.go" }),
	);
	expect(rowsOn(tui.screen())).toEqual([
		'✓ find tool completed: Find "*.js" · 2 matches',
		'✓ find tool completed: Find "*" · 2+ matches',
		'✓ find tool completed: Find "*.go" · no matches',
	]);
});
