import { expect, test } from "vitest";
import { moveClock } from "../support/clock.ts";
import { call, label } from "../support/model.ts";
import { EXPLAIN } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { KEYS, startTui } from "../support/tui.ts";
import { customData, run, showStatus, usageEntries } from "./summary-support.ts";

const extensions = [EXPLAIN];
const warnings = (screen: string) => screen.match(/Warning: tool-explain/g) ?? [];

test("an unavailable model gives one warning, and no other model is used", async () => {
	const sandbox = await testSandbox({ settings: { toolExplain: { model: "scripted/absent" } } });
	const tui = await startTui(sandbox, { extensions });
	const screen = await tui.turn(run(1), run(2));
	expect(warnings(screen)).toHaveLength(1);
	expect(screen).toContain("scripted/absent");
	expect(sandbox.model.summaryRequests).toEqual([]);
});

test("three failures give a warning and a pause that says so, after which requests go on", async () => {
	const sandbox = await testSandbox();
	const setClock = moveClock(sandbox, "2030-01-01T10:00:00Z");
	const replies = [{ text: "Prose is no label" }, { fault: "error" as const }, call("label", { summary: 7 })];
	sandbox.model.summarize = () => replies.shift() ?? label("Back again");
	const tui = await startTui(sandbox, { extensions, rows: 70 });
	await tui.turn(run(1, 2, 3));
	await tui.waitFor(/(✓ bash tool completed[^●∙\n]*printf[\s\S]*){3}/);
	await tui.turn(run(4));
	const screen = await showStatus(tui, "Requests are paused for 5 more minutes");
	expect(screen).toContain("3 requests, 0 reused summaries, 3 failures, 220 tokens");
	expect(screen).not.toContain("Prose");
	expect(warnings(screen)).toHaveLength(2);
	expect(screen).toContain("Summaries are paused for 5 minutes, after 3 failures in a row.");
	expect(sandbox.model.summaryRequests).toHaveLength(3);

	setClock("2030-01-01T10:10:00Z");
	await tui.turn(run(5));
	await tui.waitFor("Back again");
});

test("four requests run at once, and an endless reply is cut off", async () => {
	const sandbox = await testSandbox();
	sandbox.model.summarize = { fault: "endless" };
	const tui = await startTui(sandbox, { extensions });
	await tui.turn(run(1, 2, 3, 4, 5, 6));
	const requests = sandbox.model.summaryRequests;
	await expect.poll(() => requests.length).toBe(4);
	await showStatus(tui, "4 requests");
	await tui.waitFor("no reply in 30 s", 90_000);
	await expect.poll(() => requests.slice(0, 4).every(({ closed }) => closed)).toBe(true);
});

/** A provider that ignores the abort signal, so that its reply comes after the session has ended. */
const DEAF_PROVIDER = `
import { streamSimple } from "@earendil-works/pi-ai/compat";
export default (pi) => pi.registerProvider("deaf", {
	baseUrl: process.env.DEAF_URL, apiKey: "none", api: "deaf",
	models: [{ id: "late", name: "Late", reasoning: false, input: ["text"], contextWindow: 1e5, maxTokens: 1e3,
		cost: { input: 1, output: 1, cacheRead: 0, cacheWrite: 0 } }],
	streamSimple: (model, context, options) =>
		streamSimple({ ...model, api: "openai-completions" }, context, { ...options, signal: undefined }),
});`;

test.each(["/new", "/resume", "/reload", "/quit"])("%s aborts a request in flight", async (command) => {
	const { sandbox, leave } = await withRequestInFlight("scripted/small");
	await leave(command);
	await expect.poll(() => sandbox.model.summaryRequests[0].closed).toBe(true);
	for (const file of sandbox.sessionFiles()) expect(customData(sandbox, "tool-explain", file)).toEqual([]);
});

test.each(["/new", "/resume", "/reload"])("a reply that comes after %s is written nowhere", async (command) => {
	const { sandbox, tui, leave, release } = await withRequestInFlight("deaf/late");
	await leave(command);
	expect(sandbox.model.summaryRequests[0].closed).toBe(false);
	release();
	await expect.poll(() => sandbox.model.summaryRequests[0].closed).toBe(true);
	sandbox.model.summarize = label("In time");
	await tui.turn(run(2));
	const screen = await tui.waitFor("In time");
	expect(screen).not.toMatch(/Too late|Warning: tool-explain|Error/);
	expect(await tui.quit()).toBe(0);
	const files = sandbox.sessionFiles();
	expect(files.flatMap((file) => customData(sandbox, "tool-explain", file))).toMatchObject([{ summary: "In time" }]);
	expect(files.flatMap((file) => usageEntries(sandbox, file))).toHaveLength(1);
});

test("/quit does not wait for a provider that never stops", async () => {
	const { tui } = await withRequestInFlight("deaf/late");
	expect(await tui.quit()).toBe(0);
});

async function withRequestInFlight(model: string) {
	const sandbox = await testSandbox({ settings: { toolExplain: { model } } });
	const held = Promise.withResolvers<void>();
	sandbox.model.summarize = { ...label("Too late"), after: held.promise };
	const tui = await startTui(sandbox, {
		extensions: [EXPLAIN, sandbox.write("deaf.ts", DEAF_PROVIDER)],
		env: { DEAF_URL: sandbox.model.url },
	});
	await tui.turn({ text: "An older session", calls: [{ name: "bash", args: { command: "ls" } }] });
	tui.submit("/name Older");
	await tui.waitFor(/name set/i);
	tui.submit("/new");
	await tui.waitFor((screen) => screen.includes("New session") && !screen.includes("An older session"));
	await tui.turn(run(1));
	await expect.poll(() => sandbox.model.summaryRequests.length).toBe(1);

	async function leave(command: string) {
		tui.submit(command);
		if (command === "/quit") expect(await tui.exited).toBe(0);
		if (command === "/new")
			await tui.waitFor((screen) => screen.includes("New session") && !screen.includes("Prompt 2"));
		if (command === "/reload") await tui.waitFor("Reloaded");
		if (command === "/resume") {
			await tui.waitFor("Older");
			tui.press("Older");
			await tui.waitFor(/> Older/);
			tui.press(KEYS.enter);
			await tui.waitFor("Resumed session");
		}
	}
	return { sandbox, tui, leave, release: held.resolve };
}

const BROKEN_PROVIDER = `
export default (pi) => pi.registerProvider("broken", {
	baseUrl: "http://unused.invalid", apiKey: "none", api: "broken",
	models: [{ id: "model", name: "Broken", reasoning: false, input: ["text"], contextWindow: 1e5, maxTokens: 1e3,
		cost: { input: 1, output: 1, cacheRead: 0, cacheWrite: 0 } }],
	streamSimple: (_model, context) => {
		const call = JSON.stringify(context.messages);
		if (call.includes("printf 1")) throw new Error("Thrown at once");
		if (call.includes("printf 2")) return undefined;
		return (async function* () { yield { type: "done", reason: "stop", message: {} }; })();
	},
});`;

test("a provider that throws or answers nonsense costs only the summaries", async () => {
	const sandbox = await testSandbox({ settings: { toolExplain: { model: "broken/model" } } });
	const tui = await startTui(sandbox, { extensions: [EXPLAIN, sandbox.write("broken.ts", BROKEN_PROVIDER)] });
	await tui.turn(run(1, 2, 3));
	expect(await tui.waitFor("Summaries are paused")).toContain("No summary from broken/model");
	await tui.turn(run(4));
	expect(await tui.quit()).toBe(0);
});
