import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bash, call } from "../support/model.ts";
import { runPi } from "../support/pi.ts";
import { startRpc } from "../support/rpc.ts";
import { EXPLAIN, type Sandbox } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { KEYS, startTui, type Tui } from "../support/tui.ts";
import { explained, heldCommand, MODES, OTHER_TOOLS, rowsOn } from "./rows-support.ts";

const fileOf = (sandbox: Sandbox) => join(sandbox.agentDir, "tool-explain.json");
const saved = (sandbox: Sandbox) =>
	expect.poll(() => existsSync(fileOf(sandbox)) && JSON.parse(readFileSync(fileOf(sandbox), "utf8")));

async function open(tui: Tui) {
	tui.submit("/tool-explain");
	return tui.waitFor(/╭─+╮.*Tool explanations.*╰─+╯/s);
}

async function toggle(tui: Tui, name: string) {
	tui.press(KEYS.ctrlU + name);
	await tui.waitFor(new RegExp(`> ${name} .*→ ${name} `, "s"));
	tui.press(KEYS.enter);
}

test.each(MODES)("a tool turned off in %s mode is saved at once, and its rows follow on closing", async (mode) => {
	const { sandbox, tui, model } = await explained({}, { mode });
	await tui.turn(bash("node -p 1"));
	await tui.waitFor("bash tool completed: Scripted summary");
	const piSettings = readFileSync(join(sandbox.agentDir, "settings.json"), "utf8");

	expect(await open(tui)).toMatch(/│ All tools +│.* to close /s);
	tui.press(KEYS.down);
	await tui.waitFor(/→ bash +on/);
	tui.press(KEYS.enter);
	await tui.waitFor(/All tools except bash.*→ bash +off/s);
	await saved(sandbox).toEqual({ tools: "all", excludeTools: ["bash"] });
	tui.press(KEYS.escape);
	expect(await tui.waitFor("Reloaded")).toContain("$ node -p 1");

	expect(rowsOn(await tui.turn(bash("node -p 2")))).toEqual([]);
	expect(model.summaryRequests).toHaveLength(1);
	expect(readFileSync(join(sandbox.agentDir, "settings.json"), "utf8")).toBe(piSettings);
});

test("Selected starts from what is enabled, may be empty, and All enables everything again", async () => {
	const settings = { toolExplain: { excludeTools: ["read", "job_status"] } };
	const { sandbox, tui } = await explained({ settings }, { args: ["--tools", "bash,edit,read"] });
	expect(await open(tui)).toMatch(/All tools except read, job_status.*job_status +off/s);
	tui.press(KEYS.enter);
	await tui.waitFor(/Only bash, edit .*Mode +Selected/s);
	await saved(sandbox).toEqual({ tools: ["bash", "edit"], excludeTools: [] });
	await toggle(tui, "bash");
	await toggle(tui, "edit");
	await tui.waitFor("No tools: explanations are off");
	await toggle(tui, "job_status");
	await tui.waitFor(/Only job_status.*no such tool/s);
	await toggle(tui, "Mode");
	await saved(sandbox).toEqual({ tools: "all", excludeTools: [] });
	tui.press(KEYS.ctrlU);
	expect(await tui.waitFor(/read +on/)).not.toMatch(/ off +│/);
});

test("Selected leaves a later tool its own row, on start-up and before a resumed session starts", async () => {
	const { sandbox, tui, model } = await explained(
		{ files: { ".pi/settings.json": '{"toolExplain": {"tools": ["bash"]}}' } },
		{ extensions: [EXPLAIN, OTHER_TOOLS] },
	);
	tui.submit("/add-tool");
	await tui.waitFor("Added a tool");
	await tui.turn(call("late", { topic: "tides" }), bash("node -p 1"));
	const obeyed = /late line 1\n.*✓ bash tool completed: Scripted summary/s;
	await tui.waitFor(obeyed);
	tui.submit("/new");
	await tui.waitFor("New session");
	tui.submit("/resume");
	await tui.waitFor("Prompt 1");
	tui.press(KEYS.enter);
	await tui.waitFor(obeyed);
	await tui.quit();
	await (await startTui(sandbox, { extensions: [EXPLAIN], args: ["--continue"] })).waitFor(obeyed);
	expect(model.summaryRequests).toHaveLength(1);
});

test("a click in the popup toggles a tool", async () => {
	const { sandbox, tui } = await explained();
	const lines = (await open(tui)).split("\n");
	const line = lines.findIndex((text) => / edit +on/.test(text));
	tui.click(lines[line].indexOf("edit"), line);
	await saved(sandbox).toEqual({ tools: "all", excludeTools: ["edit"] });
});

test("closing with no change writes nothing and reloads nothing", async () => {
	const { sandbox, tui } = await explained();
	await open(tui);
	tui.press(KEYS.escape);
	await tui.waitFor((screen) => !screen.includes("Tool explanations"));
	await tui.turn();
	expect(tui.output()).not.toContain("Reload");
	expect(existsSync(fileOf(sandbox))).toBe(false);
});

test("a change made during a response reloads when it ends", async () => {
	const { sandbox, tui, model } = await explained();
	const { command, release } = heldCommand(sandbox);
	model.script(bash(command));
	tui.submit("Go");
	await tui.waitFor("Running bash");
	await open(tui);
	await toggle(tui, "bash");
	tui.press(KEYS.escape);
	await tui.waitFor((screen) => !screen.includes("Tool explanations"));
	release();
	expect(await tui.waitFor("Reloaded")).toContain(`$ ${command}`);
});

test("a change keeps what another Pi has saved, and a file that has gone bad is not replaced", async () => {
	const { sandbox, tui } = await explained();
	await open(tui);
	sandbox.write(fileOf(sandbox), { tools: "all", excludeTools: ["read"], note: "mine" });
	await toggle(tui, "bash");
	await saved(sandbox).toEqual({ tools: "all", excludeTools: ["read", "bash"], note: "mine" });
	sandbox.write(fileOf(sandbox), "{ broken");
	await toggle(tui, "edit");
	await tui.waitFor(/Nothing\s+was\s+saved.*→ edit +on/s);
	expect(readFileSync(fileOf(sandbox), "utf8")).toBe("{ broken");
});

test("settings are read once a session, and again on /reload", async () => {
	const { sandbox, tui } = await explained();
	await tui.turn();
	sandbox.write(fileOf(sandbox), { tools: [] });
	expect(rowsOn(await tui.turn(bash("node -p 1")))).toHaveLength(1);
	tui.submit("/reload");
	expect(rowsOn(await tui.waitFor("Reloaded"))).toEqual([]);
});

test("invalid settings give one warning, turn explanations off and are left alone", async () => {
	const sandbox = await testSandbox();
	sandbox.write(fileOf(sandbox), '{"tools": "bash"}');
	const tui = await startTui(sandbox, { extensions: [EXPLAIN], columns: 250 });
	const screen = await tui.turn(bash("node -p 1"), bash("node -p 2"));
	expect(screen.match(/Warning: Tool explanations.*/g)).toEqual([
		expect.stringMatching(/tool-explain\.json: "tools" must be "all" or/),
	]);
	expect(screen).toContain("$ node -p 2");
	expect(sandbox.model.summaryRequests).toEqual([]);
	expect(readFileSync(fileOf(sandbox), "utf8")).toBe('{"tools": "bash"}');
});

test("outside the TUI the command prints the selection", async () => {
	const sandbox = await testSandbox({ settings: { toolExplain: { tools: ["codemode", "bash"] } } });
	const rpc = await startRpc(sandbox, { extensions: [EXPLAIN] });
	expect(await rpc.command("/tool-explain")).toEqual(["Tools that are explained: Only codemode, bash"]);
	expect(await rpc.command("/tool-explain stats")).toEqual([expect.stringContaining('Unknown argument "stats"')]);
	const { stderr } = await runPi(sandbox, { extensions: [EXPLAIN], args: ["-p", "/tool-explain"] });
	expect(stderr).toBe("Tools that are explained: Only codemode, bash\n");
});
