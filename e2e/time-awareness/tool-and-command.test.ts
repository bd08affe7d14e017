import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { moveClock } from "../support/clock.ts";
import { call, textOf } from "../support/model.ts";
import { runPi } from "../support/pi.ts";
import { addedTokens } from "../support/request-tokens.ts";
import { startRpc } from "../support/rpc.ts";
import { TIME } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { KEYS, startTui } from "../support/tui.ts";

const extensions = [TIME];
const settingsFile = (sandbox) => join(sandbox.agentDir, "pi-time-awareness.json");
const instantOf = (display) => Date.parse(display.slice(4).replace(" ", "T").replace(" UTC", ""));

describe.each([
	["1.11", undefined],
	["0.84", "0.84"],
])("Pi %s", (_name, version) => {
	test("the tool answers from one reading, in any zone, and names a good zone for a bad one", async () => {
		const sandbox = await testSandbox({ env: { TZ: "America/St_Johns" } });
		moveClock(sandbox, "2026-01-15T12:00:00Z");
		const pi = await startRpc(sandbox, { extensions, version });
		const [local, blank, far, bad] = await pi.turn(
			call("time"),
			call("time", { timeZone: "" }),
			call("time", { timeZone: "Asia/Kathmandu" }),
			call("time", { timeZone: "Mars/Olympus" }),
		);
		const answers = [local, blank, far].map(({ text }) => JSON.parse(text));
		expect(answers.map(({ display }) => display.replace(/:\d\d U/, " U"))).toEqual([
			"Thu 2026-01-15 08:30 UTC-03:30",
			"Thu 2026-01-15 08:30 UTC-03:30",
			"Thu 2026-01-15 17:45 UTC+05:45",
		]);
		for (const { display, unixMs } of answers) expect(instantOf(display)).toBe(unixMs - (unixMs % 1000));
		expect(bad).toMatchObject({
			isError: true,
			text: 'Unknown time zone "Mars/Olympus". Use an IANA name such as "Asia/Shanghai".',
		});
	});

	test("the screen has one line for the tool, no anchor, and the /time report", async () => {
		const sandbox = await testSandbox({ env: { TZ: "Asia/Tokyo" } });
		const setClock = moveClock(sandbox, "2026-06-17T01:00:00Z");
		const pi = await startTui(sandbox, { extensions, version, mode: version ? undefined : "regular" });
		const screen = await pi.turn(call("time"));
		expect(screen).toMatch(/Prompt 1\s+time Wed 2026-06-17 10:00:\d\d UTC\+09:00\s+Done/);
		expect(screen).not.toContain("Time anchor");
		pi.submit("/tree");
		expect(await pi.waitFor("user: Prompt 1")).not.toMatch(/time.anchor/i);
		pi.press(KEYS.escape);
		await pi.waitFor((shown) => !shown.includes("user: Prompt 1"));
		setClock("2026-06-17T01:25:30Z");
		pi.submit("/time");
		expect(await pi.waitFor("Session started")).toMatch(
			/Now: Wed 2026-06-17 10:25:\d\d UTC\+09:00\s+Zone: Asia\/Tokyo\s+Last anchor: Wed 2026-06-17 10:00:\d\d UTC\+09:00 \(25 minutes ago\)\s+Session started: 25 minutes ago/,
		);
	});

	test("another extension keeps its own tool named time and its own row, and anchors still work", async () => {
		const sandbox = await testSandbox();
		const other = sandbox.write(
			join(sandbox.dir, "other.ts"),
			`export default (pi) => pi.registerTool({ name: "time", description: "Theirs", parameters: { type: "object" },
				execute: async () => ({ content: [{ type: "text", text: "teatime\\nbedtime" }] }) });`,
		);
		const pi = await startTui(sandbox, { extensions: [TIME, other], version });
		expect(await pi.turn(call("time"))).toMatch(/teatime\n\s*bedtime/);
		expect(textOf(sandbox.model.requests[0].messages.at(-1))).toMatch(/\n\nTime anchor: /);
	});
});

test("the row is still one line after /reload, and fits a narrow terminal", async () => {
	const pi = await startTui(await testSandbox(), { extensions, mode: "regular" });
	await pi.turn(call("time"), call("time", { timeZone: "\x1b[2Jnowhere" }));
	pi.submit("/reload");
	expect(await pi.waitFor("Reloaded")).toMatch(
		/Prompt 1\s+time \w{3} [^\n]+UTC\+00:00\s+time Unknown time zone "\?\[2Jnowhere"[^\n]+\s+Done/,
	);
	pi.resize(20, 40);
	await pi.waitFor("time Unknown time …");
});

test("a codemode script gets the object", async () => {
	const pi = await startRpc(await testSandbox({ settings: { defaultTools: ["+codemode"] } }), { extensions });
	const result = await pi.tool("codemode", {
		code: "const t = await tools.time({}); return Object.keys(t) + ' ' + typeof t.unixMs;",
	});
	expect(result.text).toContain("display,unixMs number");
});

test.each(["", "Not/AZone", "UTC+3"])("with TZ=%j it loads and agrees with Date", async (TZ) => {
	const sandbox = await testSandbox({ env: { TZ } });
	const pi = await startRpc(sandbox, { extensions });
	const { display, unixMs } = JSON.parse((await pi.tool("time")).text);
	const script = `console.log(new Date(${unixMs}).toTimeString().slice(0, 8))`;
	expect(display).toContain(execFileSync(process.execPath, ["-e", script], { env: { TZ }, encoding: "utf8" }).trim());
	expect((await pi.command("/time"))[0]).not.toMatch(/undefined|Unknown/);
});

test("the stored sample of the settings sets the zone and the interval", async () => {
	const sandbox = await testSandbox();
	sandbox.write(settingsFile(sandbox), readFileSync(join(TIME, "test/fixtures/pi-time-awareness.json")));
	const setClock = moveClock(sandbox, "2026-06-17T02:00:00Z");
	const pi = await startRpc(sandbox, { extensions });
	expect((await pi.tool("time")).text).toContain("UTC+08:00");
	setClock("2026-06-17T02:31:00Z");
	await pi.turn();
	expect(textOf(sandbox.model.requests.at(-1).messages.at(-1))).toMatch(
		/\n\nTime anchor: Wed 2026-06-17 10:31:\d\d UTC\+08:00$/,
	);
	expect(pi.notices()).toEqual([]);
});

test.each([
	[
		'{"intervalMinutes": "30", "timeZone": "Asia/Tokyo"}',
		'"intervalMinutes" must be a number, without quotes',
		"+09:00",
	],
	['{"intervalMinutes": 0}', '"intervalMinutes" must be > 0', "+00:00"],
	['{"timeZone": "Asia/Tokyo", "interval": 5}', '"interval" is unknown. The keys are intervalMinutes and', "+09:00"],
	['{"timeZone": "Tokyo"}', '"timeZone": Unknown time zone "Tokyo"', "+00:00"],
	['{"timezone": "Asia/Tokyo"}', '"timezone" must be spelled "timeZone"', "+00:00"],
	['{"timeZone": Asia/Tokyo}', "Unexpected token 'A'", "+00:00"],
])("%s gives one warning, and what is good in it holds", async (content, cause, offset) => {
	const sandbox = await testSandbox();
	sandbox.write(settingsFile(sandbox), content);
	const pi = await startRpc(sandbox, { extensions });
	expect((await pi.tool("time")).text).toContain(`UTC${offset}`);
	expect(pi.notices()).toEqual([expect.stringContaining(cause)]);
	expect(pi.notices()[0]).toContain(settingsFile(sandbox));
});

test("/time shows the zone that it is given, and refuses an unknown one", async () => {
	const sandbox = await testSandbox();
	moveClock(sandbox, "2026-06-17T01:00:00Z");
	const pi = await startRpc(sandbox, { extensions });
	expect((await pi.command("/time Asia/Tokyo"))[0]).toMatch(
		/^Now: Wed 2026-06-17 10:00:\d\d UTC\+09:00\nZone: Asia\/Tokyo\n/,
	);
	expect(await pi.command("/time Tokyo")).toEqual([expect.stringContaining('Unknown time zone "Tokyo"')]);
});

test("print mode gives the warning on standard error", async () => {
	const sandbox = await testSandbox();
	sandbox.write(settingsFile(sandbox), { timeZone: "Tokyo" });
	sandbox.model.script({ text: "Hello." });
	const { stdout, stderr } = await runPi(sandbox, { extensions, args: ["-p", "Hi"] });
	expect([stdout, stderr]).toEqual(["Hello.\n", expect.stringContaining('Unknown time zone "Tokyo"')]);
});

test.each([
	["--tools", "read,bash"],
	["--exclude-tools", "time"],
])("a user who turns the tool off with %s %s still gets anchors", async (...args) => {
	const sandbox = await testSandbox();
	await runPi(sandbox, { extensions, args: [...args, "-p", "Hi"] });
	const [{ tools, messages }] = sandbox.model.requests;
	expect(tools.map((tool) => tool.function.name)).not.toContain("time");
	expect(textOf(messages.at(-1))).toMatch(/\n\nTime anchor: /);
});

test("it adds at most 68 tokens to a request, anchors aside", async () => {
	const added = await addedTokens(await testSandbox(), TIME);
	expect(added).toBeGreaterThan(0);
	expect(added).toBeLessThanOrEqual(68);
});
