import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { moveClock } from "../support/clock.ts";
import { bash, call, textOf } from "../support/model.ts";
import { runPi } from "../support/pi.ts";
import { startRpc } from "../support/rpc.ts";
import { TIME } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";

/** A request's messages after the system prompt: anchors to the minute, the rest by role. */
const outline = (request) =>
	request.messages.slice(1).map((message) => {
		const [, minute, rest] = /^Time anchor: (\w+ \S+ \d\d:\d\d):\d\d( UTC.*)$/.exec(textOf(message)) ?? [];
		return minute ? minute + rest : message.role;
	});
const anchorsIn = (request) => outline(request).filter((line) => line.includes("UTC"));
const saved = (sandbox) => sandbox.entries().filter((entry) => entry.customType === "time-anchor");

async function start({ at = "2026-06-17T23:50:00Z", helper = "", settings = {}, ...options } = {}) {
	const sandbox = await testSandbox({ settings });
	const setClock = moveClock(sandbox, at);
	const other = helper && sandbox.write(join(sandbox.dir, "other.ts"), `export default (pi) => { ${helper} };`);
	const launch = (args = []) => startRpc(sandbox, { extensions: other ? [other, TIME] : [TIME], args, ...options });
	/** A reply that comes once the clock has passed midnight. */
	const afterMidnight = (reply) => () => {
		setClock("2026-06-18T00:05:00Z");
		return reply;
	};
	return { sandbox, setClock, launch, afterMidnight, pi: await launch(), last: () => sandbox.model.requests.at(-1) };
}

describe.each([
	["1.11", undefined],
	["0.84", "0.84"],
])("Pi %s", (_name, version) => {
	test("each request extends the one before, across midnight, a restart and a long pause", async () => {
		const { sandbox, setClock, launch, pi, last } = await start({
			version,
			at: "2026-06-17T15:20:00Z",
			env: { TZ: "Asia/Shanghai", LANG: "de_DE.UTF-8" },
		});
		await pi.turn(bash("true"));
		setClock("2026-06-17T15:50:00Z");
		await pi.turn();
		setClock("2026-06-17T16:05:00Z");
		await pi.turn();
		await pi.quit();
		setClock("2026-06-17T16:30:00Z");
		const restarted = await launch(["--continue"]);
		await restarted.turn();
		setClock("2026-09-08T18:00:00Z");
		await restarted.turn();

		expect(outline(last())).toEqual([
			...["user", "Wed 2026-06-17 23:20 UTC+08:00", "assistant", "tool", "assistant", "user", "assistant"],
			...["user", "Thu 2026-06-18 00:05 UTC+08:00", "assistant", "user", "assistant"],
			...["user", "Wed 2026-09-09 02:00 UTC+08:00 (83 days since the previous message)"],
		]);
		for (const request of sandbox.model.requests) {
			expect(JSON.stringify(last().messages.slice(0, request.messages.length))).toBe(JSON.stringify(request.messages));
			expect(JSON.stringify(request.tools)).toBe(JSON.stringify(last().tools));
		}
		expect(saved(sandbox).map((entry) => entry.display)).toEqual([false, false, false]);
	});

	test("compaction, a fork from before the anchor and a new session each get a new one", async () => {
		const settings = { compaction: { keepRecentTokens: 1 } };
		const { pi, last, setClock } = await start({ version, settings, at: "2026-06-17T10:00:00Z" });
		await pi.turn();
		await pi.turn();
		await pi.send({ type: "compact" });
		setClock("2026-06-17T10:10:00Z");
		await pi.turn();
		expect(anchorsIn(last())).toEqual(["Wed 2026-06-17 10:10 UTC+00:00"]);

		const { messages } = await pi.send({ type: "get_fork_messages" });
		await pi.send({ type: "fork", entryId: messages[1].entryId });
		await pi.turn();
		expect(anchorsIn(last())).toEqual(["Wed 2026-06-17 10:00 UTC+00:00"]);

		await pi.send({ type: "new_session" });
		setClock("2026-06-17T10:20:00Z");
		await pi.turn();
		expect(outline(last())).toEqual(["user", "Wed 2026-06-17 10:20 UTC+00:00"]);
	});
});

test("after /tree, the anchor on the abandoned branch does not count", async () => {
	const helper = 'pi.registerCommand("goto", { handler: (id, ctx) => ctx.navigateTree(id) })';
	const { sandbox, pi, last, setClock } = await start({ helper, at: "2026-06-17T10:00:00Z" });
	await pi.turn();
	const firstAnswer = sandbox.entries().at(-1).id;
	setClock("2026-06-17T11:30:00Z");
	await pi.turn();
	await pi.command(`/goto ${firstAnswer}`);
	setClock("2026-06-17T11:35:00Z");
	await pi.turn();
	expect(anchorsIn(last())).toEqual(["Wed 2026-06-17 10:00 UTC+00:00", "Wed 2026-06-17 11:35 UTC+00:00"]);
});

test("print mode gets an anchor", async () => {
	const sandbox = await testSandbox();
	moveClock(sandbox, "2026-06-17T10:00:00Z");
	await runPi(sandbox, { extensions: [TIME], args: ["-p", "Hello"] });
	expect(outline(sandbox.model.requests[0])).toEqual(["user", "Wed 2026-06-17 10:00 UTC+00:00"]);
});

describe("in the middle of a run", () => {
	const FIRST = ["user", "Wed 2026-06-17 23:50 UTC+00:00"];
	const NEXT = "Thu 2026-06-18 00:05 UTC+00:00";

	test("the anchor follows all of a turn's results and adds no request, each time one is due", async () => {
		const { sandbox, pi, last, afterMidnight, setClock } = await start();
		await pi.turn(afterMidnight({ calls: [...bash("true").calls, ...bash("false").calls] }), bash("true"), () => {
			setClock("2026-06-18T01:10:00Z");
			return call("no_such_tool");
		});
		expect(outline(last())).toEqual([
			...FIRST,
			"assistant",
			"tool",
			"tool",
			NEXT,
			"assistant",
			"tool",
			"assistant",
			"tool",
			"Thu 2026-06-18 01:10 UTC+00:00",
		]);
		expect(sandbox.model.requests).toHaveLength(4);
	});

	test.each([
		["a queued follow-up", 'pi.sendUserMessage("More", { deliverAs: "followUp" })'],
		["a steering message", 'pi.sendUserMessage("More", { deliverAs: "steer" })'],
		[
			"an extension's follow-up",
			'pi.sendMessage({ customType: "job", content: "Finished" }, { deliverAs: "followUp" })',
		],
	])("%s gets one", async (_name, send) => {
		const helper = `let sent; pi.on("after_provider_response", () => { if (!sent) ${send}; sent = true; })`;
		const { sandbox, pi, last, afterMidnight } = await start({ helper });
		await pi.turn(afterMidnight({ text: "First answer" }));
		expect(outline(last())).toEqual([...FIRST, "assistant", NEXT, "user"]);
		expect(sandbox.model.requests).toHaveLength(2);
	});

	test("a turn that an extension starts gets one", async () => {
		const helper =
			'pi.registerCommand("wake", { handler: () => pi.sendMessage({ customType: "job", content: "Go" }, { triggerTurn: true }) })';
		const { pi, last } = await start({ helper });
		await pi.command("/wake");
		await pi.waitFor((event) => event.type === "agent_settled");
		expect(outline(last())).toEqual(FIRST);
	});

	test.each([
		["the final answer", { text: "The end" }],
		["a failed request", { fault: "error" }],
		["a tool that ends the run", call("finish", { abort: false })],
		["an aborted tool", call("finish", { abort: true })],
	])("none trails %s", async (_name, reply) => {
		const helper = `pi.registerTool({ name: "finish", description: "", parameters: { type: "object" },
			execute: async (_id, { abort }, _signal, _update, ctx) => { if (abort) ctx.abort(); return { content: [], terminate: !abort }; } })`;
		const { sandbox, pi, afterMidnight } = await start({ helper });
		await pi.turn(afterMidnight(reply));
		expect(saved(sandbox)).toHaveLength(1);
		expect(sandbox.model.requests).toHaveLength(1);
	});

	test("Pi 0.84 goes on without one", async () => {
		const { pi, last, afterMidnight } = await start({ version: "0.84" });
		await pi.turn(afterMidnight(bash("true")));
		expect(outline(last())).toEqual([...FIRST, "assistant", "tool"]);
		expect(pi.events.filter((event) => event.type === "extension_error")).toEqual([]);
	});

	test("GitHub Copilot gets none", async () => {
		const { sandbox, pi, launch, last, afterMidnight } = await start();
		await pi.quit();
		const provider = {
			baseUrl: sandbox.model.url,
			apiKey: "none",
			models: [{ id: "local", api: "openai-completions" }],
		};
		sandbox.write(join(sandbox.agentDir, "models.json"), { providers: { "github-copilot": provider } });
		const copilot = await launch(["--model", "github-copilot/local"]);
		await copilot.turn(afterMidnight(bash("true")));
		expect(outline(last())).toEqual([...FIRST, "assistant", "tool"]);
	});
});
