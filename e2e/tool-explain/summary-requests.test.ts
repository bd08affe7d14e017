import { expect, test } from "vitest";
import { bash, call, label, textOf } from "../support/model.ts";
import { runPi } from "../support/pi.ts";
import { startRpc } from "../support/rpc.ts";
import { EXPLAIN, type SandboxOptions } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { startTui } from "../support/tui.ts";
import { addProvider, customData, run, showStatus, usageEntries } from "./summary-support.ts";

const extensions = [EXPLAIN];

async function start(toolExplain: object = {}, options: SandboxOptions = {}) {
	const sandbox = await testSandbox({
		files: { "a.txt": "file body\n" },
		...options,
		settings: { toolExplain, ...options.settings },
	});
	return { sandbox, requests: sandbox.model.summaryRequests, tui: await startTui(sandbox, { extensions }) };
}

test("each distinct call is asked about once, also in flight and after a resume", async () => {
	const { sandbox, requests, tui } = await start();
	const held = Promise.withResolvers<void>();
	sandbox.model.summarize = { ...label("Print one"), after: held.promise };
	const args = { command: "printf 1", timeout: 9 };
	// The turn ends while the summary is held back, so no tool waited for it.
	await tui.turn(call("bash", args), call("bash", { timeout: 9, command: "printf 1" }), bash("cat a.txt"));
	held.resolve();
	await tui.waitFor(/Print one[\s\S]*Print one[\s\S]*Read a\.txt/);
	expect(requests.map(({ model, messages }) => [model, textOf(messages[1])])).toEqual([["small", "bash\nprintf 1"]]);
	expect(customData(sandbox, "tool-explain")).toEqual([{ key: expect.any(String), summary: "Print one" }]);
	await showStatus(tui, "1 call labelled locally, 1 request, 1 reused summary, 0 failures, 110 tokens, $0.0001");
	expect(tui.screen()).toContain("Model: scripted/small (the cheapest");
	await tui.quit();

	const resumed = await startTui(sandbox, { extensions, args: ["--continue"] });
	await resumed.turn(call("bash", args));
	await resumed.waitFor(/(Print one[\s\S]*){3}/);
	await showStatus(resumed, "1 call labelled locally, 1 request, 2 reused summaries, 0 failures, 110 tokens");
	expect(requests).toHaveLength(1);
	expect(sandbox.model.requests.at(-1)?.raw).not.toContain("Print one");
});

test("print, JSON and RPC modes ask nothing, nor does opening their session, which gets local labels", async () => {
	const sandbox = await testSandbox();
	const rpc = await startRpc(sandbox, { extensions });
	await rpc.turn(run(1));
	await rpc.quit();
	for (const args of [
		["--mode", "json", "Go"],
		["-p", "Go"],
	]) {
		sandbox.model.script(run(2), bash("ls"), { text: "Over" });
		expect((await runPi(sandbox, { extensions, args })).stdout).toContain("Over");
	}
	const tui = await startTui(sandbox, { extensions, args: ["--continue"] });
	await tui.waitFor("List the current directory");
	await tui.turn();
	expect(sandbox.model.summaryRequests).toEqual([]);
});

test("always sends even a read, with the description and without the result", async () => {
	const { requests, tui } = await start({ summarize: "always" });
	await tui.turn(call("read", { path: "a.txt" }));
	await tui.waitFor("read tool completed: Scripted summary");
	expect(textOf(requests[0].messages[1])).toMatch(/^read \(Read the contents of a file.*\)\n\{"path":"a\.txt"\}$/s);
	expect(requests[0].raw).not.toContain("file body");
});

test("never sends nothing, and keeps local labels", async () => {
	const { requests, tui } = await start({ summarize: "never" });
	expect(await tui.turn(run(1), bash("cat a.txt"))).toContain("Read a.txt");
	await showStatus(tui, "Model: none (the settings say");
	expect(requests).toEqual([]);
});

test("secrets reach neither the summary model nor the saved summary", async () => {
	const { sandbox, requests, tui } = await start();
	sandbox.model.summarize = label(`Use\n\x1b[2JAPI_KEY=hunter2 ${"and more ".repeat(50)}`);
	await tui.turn(bash("DB_PASSWORD=hunter2 printf 1"), call("write", { path: ".env", content: "A=hunter2" }));
	await expect.poll(() => customData(sandbox, "tool-explain")).toHaveLength(2);
	expect(requests.map(({ messages }) => textOf(messages[1])).sort()).toEqual([
		"bash\nDB_PASSWORD=[masked] printf 1",
		"write\n.env",
	]);
	const [{ summary }] = customData(sandbox, "tool-explain");
	expect(summary).toMatch(/^Use API_KEY=\[masked\] and more .*…$/);
	expect(summary).toHaveLength(200);
});

test("the model follows /model", async () => {
	const sandbox = await testSandbox();
	const { url: baseUrl, summaryRequests } = sandbox.model;
	addProvider(sandbox, "other", {
		baseUrl,
		api: "openai-completions",
		apiKey: "none",
		models: [{ id: "only", cost: { input: 1, output: 1, cacheRead: 0, cacheWrite: 0 } }],
	});
	const tui = await startTui(sandbox, { extensions });
	await tui.turn(run(1));
	tui.submit("/model other/only");
	await tui.waitFor(/Model: (other\/)?only/);
	await tui.turn(run(2));
	await expect.poll(() => summaryRequests.map(({ model }) => model)).toEqual(["small", "only"]);
});

test("under a virtual model, the choice follows the model that answered", async () => {
	const sandbox = await testSandbox();
	const router = sandbox.write(
		"router.ts",
		`export default (pi) => pi.registerVirtualModel({ provider: "router", id: "auto", name: "Auto", contextWindow: 1e6,
			route: (_request, ctx) => ({ model: ctx.modelRegistry.find("scripted", "main"), thinkingLevel: "off" }) });`,
	);
	const tui = await startTui(sandbox, { extensions: [EXPLAIN, router], args: ["--model", "router/auto"] });
	await tui.turn(run(1));
	await expect.poll(() => sandbox.model.summaryRequests.map(({ model }) => model)).toEqual(["small"]);
});

test("usage counts in /session, through appendUsage alone", async () => {
	const { sandbox, tui } = await start();
	await tui.turn(run(1));
	await tui.waitFor("Scripted summary");
	expect(usageEntries(sandbox)).toMatchObject([
		{ kind: "tool-explain", provider: "scripted", model: "small", usage: { input: 100, output: 10 } },
	]);
	expect(customData(sandbox, "extension-model-usage")).toEqual([]);
	tui.submit("/session");
	// Two requests of the agent's and one for the summary.
	await tui.waitFor(/Total: +330/);
});

test("on Pi 1.3.0, usage is a custom entry", async () => {
	const sandbox = await testSandbox();
	const tui = await startTui(sandbox, { extensions, version: "1.3" });
	await tui.turn(run(1));
	await tui.waitFor("Scripted summary");
	expect(customData(sandbox, "extension-model-usage")).toEqual([
		{ source: "tool-explain", usage: expect.objectContaining({ input: 100, output: 10 }) },
	]);
	expect(usageEntries(sandbox)).toEqual([]);
});
