import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { moveClock } from "../support/clock.ts";
import { bash, call, textOf } from "../support/model.ts";
import { runPi } from "../support/pi.ts";
import { startRpc } from "../support/rpc.ts";
import { TIME } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";

/** The role of each message after the system prompt, and the anchor that ends it, to the minute. */
const outline = (request) =>
	request.messages.slice(1).map((message) => {
		const anchor = /(?:^|\n\n)(\[?)Time anchor: (\w+ \S+ \d\d:\d\d):\d\d( UTC.*)$/.exec(textOf(message));
		return anchor ? `${message.role} ${anchor.slice(1).join("")}` : message.role;
	});
const anchorsIn = (request) => outline(request).filter((line) => line.includes("UTC"));
const saved = (sandbox) => sandbox.entries().filter((entry) => entry.customType === "time-anchor");

function expectEachExtendsTheLast(requests) {
	expect(requests.length).toBeGreaterThan(1);
	const last = requests.at(-1);
	for (const request of requests) {
		expect(JSON.stringify(last.messages.slice(0, request.messages.length))).toBe(JSON.stringify(request.messages));
		expect(JSON.stringify(request.tools)).toBe(JSON.stringify(last.tools));
	}
}

/** `helper` is the body of another extension, which loads before ours unless `helperLast` is set. */
async function start({ at = "2026-06-17T23:50:00Z", helper = "", helperLast = false, settings = {}, ...options } = {}) {
	const sandbox = await testSandbox({ settings });
	const setClock = moveClock(sandbox, at);
	const other = helper ? [sandbox.write(join(sandbox.dir, "other.ts"), `export default (pi) => { ${helper} };`)] : [];
	const extensions = helperLast ? [TIME, ...other] : [...other, TIME];
	const launch = (args = []) => startRpc(sandbox, { extensions, args, ...options });
	/** A reply that comes once the clock has passed midnight. */
	const afterMidnight = (reply) => () => {
		setClock("2026-06-18T00:05:00Z");
		return reply;
	};
	return { sandbox, setClock, launch, afterMidnight, pi: await launch(), last: () => sandbox.model.requests.at(-1) };
}

const FIRST = "user Wed 2026-06-17 23:50 UTC+00:00";
const NEXT = "Thu 2026-06-18 00:05 UTC+00:00";
const WAKE =
	'pi.registerCommand("wake", { handler: () => pi.sendMessage({ customType: "job", content: "Go" }, { triggerTurn: true }) })';
const PRUNER = `pi.on("context", ({ messages }) => ({
	messages: messages.slice(Math.max(0, messages.findLastIndex((message) => JSON.stringify(message).includes("Prompt 3")))),
}))`;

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
			...["user Wed 2026-06-17 23:20 UTC+08:00", "assistant", "tool", "assistant", "user", "assistant"],
			...["user Thu 2026-06-18 00:05 UTC+08:00", "assistant", "user", "assistant"],
			"user Wed 2026-09-09 02:00 UTC+08:00 (83 days since the previous message)",
		]);
		expectEachExtendsTheLast(sandbox.model.requests);
		expect(saved(sandbox).map((entry) => entry.type)).toEqual(["custom", "custom", "custom"]);
	});

	test("compaction and a new session each get a new one, and a fork keeps its own", async () => {
		const settings = { compaction: { keepRecentTokens: 1 } };
		const { sandbox, pi, last, setClock } = await start({ version, settings, at: "2026-06-17T10:00:00Z" });
		await pi.turn();
		await pi.turn();
		await pi.send({ type: "compact" });
		setClock("2026-06-17T10:10:00Z");
		await pi.turn();
		expect(anchorsIn(last())).toEqual(["user Wed 2026-06-17 10:10 UTC+00:00"]);

		const { messages } = await pi.send({ type: "get_fork_messages" });
		expect(messages.map(({ text }) => text)).toEqual(["Prompt 1", "Prompt 2", "Prompt 3"]);
		await pi.send({ type: "fork", entryId: messages[1].entryId });
		await pi.turn();
		expect(anchorsIn(last())).toEqual(["user Wed 2026-06-17 10:00 UTC+00:00"]);
		expectEachExtendsTheLast([sandbox.model.requests[0], last()]);

		await pi.send({ type: "new_session" });
		setClock("2026-06-17T10:20:00Z");
		await pi.turn();
		expect(outline(last())).toEqual(["user Wed 2026-06-17 10:20 UTC+00:00"]);
	});

	test("in mid-run the anchor ends the last of a turn's results, and stays there after a restart", async () => {
		const { sandbox, pi, launch, last, afterMidnight, setClock } = await start({ version });
		await pi.turn(afterMidnight({ calls: [...bash("sleep 0.2").calls, ...bash("false").calls] }), bash("true"), () => {
			setClock("2026-06-18T01:10:00Z");
			return call("no_such_tool");
		});
		expect(outline(last())).toEqual([
			...[FIRST, "assistant", "tool", `tool [${NEXT}]`],
			...["assistant", "tool", "assistant", "tool [Thu 2026-06-18 01:10 UTC+00:00]"],
		]);
		await pi.quit();
		await (await launch(["--continue"])).turn();
		expect(sandbox.model.requests).toHaveLength(5);
		expectEachExtendsTheLast(sandbox.model.requests);
	});

	test("a retry is the same request, even after midnight", async () => {
		const settings = { retry: { enabled: true, baseDelayMs: 1, provider: { maxRetries: 0 } } };
		const { sandbox, pi, last, afterMidnight } = await start({ version, settings });
		await pi.turn(afterMidnight({ fault: "gone" }), bash("true"));
		const [failed, retried] = sandbox.model.requests;
		expect(retried.messages).toEqual(failed.messages);
		expect(outline(last())).toEqual([FIRST, "assistant", `tool [${NEXT}]`]);
		expectEachExtendsTheLast(sandbox.model.requests);
	});

	test("a run that an extension starts gets one, which stays after a restart", async () => {
		const { sandbox, pi, launch, last, setClock } = await start({ version, helper: WAKE });
		for (const instant of ["2026-06-17T23:50:00Z", "2026-06-17T23:55:00Z", "2026-06-18T00:05:00Z"]) {
			setClock(instant);
			const from = pi.events.length;
			await pi.command("/wake");
			await pi.waitFor((event) => event.type === "agent_settled", from);
		}
		await pi.quit();
		await (await launch(["--continue"])).turn();
		expect(anchorsIn(last())).toEqual([FIRST, `user ${NEXT}`]);
		expect(outline(last())).toHaveLength(7);
		// Pi builds no prompt for a run that an extension starts, so only the conversation is compared.
		expectEachExtendsTheLast(sandbox.model.requests.map(({ messages }) => ({ messages: messages.slice(1) })));
	});

	test("the request after a compaction in mid-run has one", async () => {
		const settings = { compaction: { keepRecentTokens: 1 } };
		const { sandbox, pi, last } = await start({ version, settings });
		await pi.turn();
		sandbox.model.fallback = { text: "A summary, or the answer." };
		const overflow = { status: 400, body: { error: { message: "Your input exceeds the context window" } } };
		sandbox.model.script(bash("true"), { refusal: overflow });
		const from = pi.events.length;
		await pi.send({ type: "prompt", message: "Go on" });
		await pi.waitFor((event) => event.type === "agent_settled", from);
		expect(textOf(last().messages[1])).toContain("A summary");
		// Pi 0.84 keeps nothing but the summary here, so that carries the anchor.
		expect(last().raw.match(/Time anchor: Wed 2026-06-17 23:5/g)).toHaveLength(1);
		expect(textOf(last().messages.at(-1))).toContain("Time anchor: ");
	});

	test.each(version ? [false] : [false, true])(
		"an anchor that is pruned is replaced (pruner last: %s)",
		async (helperLast) => {
			const { sandbox, pi, last } = await start({ version, helper: PRUNER, helperLast });
			for (let prompt = 1; prompt <= 4; prompt++) await pi.turn();
			expect(outline(last())).toEqual([FIRST, "assistant", "user"]);
			expect(textOf(last().messages[1])).toMatch(/^Prompt 3/);
			expectEachExtendsTheLast(sandbox.model.requests.slice(2));
		},
	);

	test("a message that another extension adds to each request takes no anchor", async () => {
		const helper = `pi.on("context", ({ messages }) => ({
			messages: [...messages, { role: "user", content: "Reminder", timestamp: Date.now() + 1 }] }))`;
		const { sandbox, pi, last } = await start({ version, helper });
		await pi.turn(bash("true"));
		expect(outline(last())).toEqual([FIRST, "assistant", "tool", "user"]);
		expect(saved(sandbox)).toHaveLength(1);
	});
});

test("an anchor that 0.1.0 saved stays a message, and counts as the last one", async () => {
	const { sandbox, pi, launch, last, setClock } = await start({ at: "2026-06-17T10:00:00Z" });
	await pi.turn();
	await pi.quit();
	const content = "Time anchor: Wed 2026-06-17 12:00:00 UTC+00:00";
	const parentId = sandbox.entries().at(-1).id;
	const entry = { type: "custom_message", customType: "time-anchor", content, display: false, id: "old", parentId };
	appendFileSync(sandbox.sessionFiles()[0], `${JSON.stringify({ ...entry, timestamp: "2026-06-17T12:00:00Z" })}\n`);
	setClock("2026-06-17T12:30:00Z");
	await (await launch(["--continue"])).turn();
	expect(last().messages.slice(-2).map(textOf)).toEqual([content, "Prompt 1"]);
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
	expect(anchorsIn(last())).toEqual(["user Wed 2026-06-17 10:00 UTC+00:00", "user Wed 2026-06-17 11:35 UTC+00:00"]);
});

test("print mode gets an anchor", async () => {
	const sandbox = await testSandbox();
	moveClock(sandbox, "2026-06-17T10:00:00Z");
	await runPi(sandbox, { extensions: [TIME], args: ["-p", "Hello"] });
	expect(outline(sandbox.model.requests[0])).toEqual(["user Wed 2026-06-17 10:00 UTC+00:00"]);
});

test.each([
	["a queued follow-up", 'pi.sendUserMessage("More", { deliverAs: "followUp" })'],
	["a steering message", 'pi.sendUserMessage("More", { deliverAs: "steer" })'],
	["an extension's follow-up", 'pi.sendMessage({ customType: "job", content: "Finished" }, { deliverAs: "followUp" })'],
])("%s gets one", async (_name, send) => {
	const helper = `let sent; pi.on("after_provider_response", () => { if (!sent) ${send}; sent = true; })`;
	const { sandbox, pi, last, afterMidnight } = await start({ helper });
	await pi.turn(afterMidnight({ text: "First answer" }));
	expect(outline(last())).toEqual([FIRST, "assistant", `user ${NEXT}`]);
	expect(sandbox.model.requests).toHaveLength(2);
});

test("none is saved when no request follows", async () => {
	const { sandbox, pi, afterMidnight } = await start();
	await pi.turn(afterMidnight({ text: "The end" }));
	expect(saved(sandbox)).toHaveLength(1);
});

test("on GitHub Copilot, a request in mid-run still ends with the tool's result", async () => {
	const { sandbox, pi, launch, last, afterMidnight } = await start();
	await pi.quit();
	const provider = { baseUrl: sandbox.model.url, apiKey: "none", models: [{ id: "local", api: "openai-completions" }] };
	sandbox.write(join(sandbox.agentDir, "models.json"), { providers: { "github-copilot": provider } });
	const copilot = await launch(["--model", "github-copilot/local"]);
	await copilot.turn(afterMidnight(bash("true")));
	expect(outline(last())).toEqual([FIRST, "assistant", `tool [${NEXT}]`]);
});

test("the roles of every request are those of bare Pi, also when the tools change in mid-session", async () => {
	const helper = 'pi.registerCommand("fewer", { handler: () => pi.setActiveTools(["bash"]) })';
	const { sandbox, pi, afterMidnight } = await start({ helper });
	const bare = await startRpc(sandbox, { extensions: [join(sandbox.dir, "other.ts")] });
	const roles = async (rpc) => {
		await rpc.turn(afterMidnight(bash("true")));
		await rpc.command("/fewer");
		await rpc.turn();
		return sandbox.model.requests.splice(0).map(({ messages }) => messages.map(({ role }) => role));
	};
	expect(await roles(pi)).toEqual(await roles(bare));
});
