import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { PACKAGES } from "../../scripts/pack.ts";
import { PROJECT_FILES } from "../demo/project.ts";
import { installTarballs } from "../support/install.ts";
import { bash, call, textOf } from "../support/model.ts";
import { startRpc } from "../support/rpc.ts";
import { REPO } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { indexProject, NO_TOKENSAVE } from "../support/tokensave.ts";
import { KEYS, startTui } from "../support/tui.ts";
import { createProbe, factsIn, rightAnswer } from "../tokensave/probe.ts";

const OWN_BASH = `import { createBashTool } from "@earendil-works/pi-coding-agent";
import { Text } from "@earendil-works/pi-tui";
export default (pi) => pi.registerTool({ ...createBashTool(process.cwd()), renderCall: ({ command }) => new Text("their bash: " + command) });`;
const FORCED_PROMPT = 'export default (pi) => pi.on("before_agent_start", () => ({ systemPrompt: "Only this." }));';

async function installed() {
	const sandbox = await testSandbox({ files: PROJECT_FILES });
	await installTarballs(sandbox, PACKAGES);
	sandbox.commit();
	indexProject(sandbox);
	return sandbox;
}

test.skipIf(NO_TOKENSAVE).each(["fullscreen", "regular"])(
	"in %s mode, all three work beside another bash, a forced prompt and an MCP server",
	async (mode) => {
		const sandbox = await installed();
		sandbox.write(join(sandbox.agentDir, "extensions/own-bash.ts"), OWN_BASH);
		sandbox.write(join(sandbox.agentDir, "extensions/forced-prompt.ts"), FORCED_PROMPT);
		const shop = {
			command: process.execPath,
			args: [join(REPO, "e2e/tool-explain/fixtures/mcp-server.ts")],
			exposure: "direct",
		};
		sandbox.write(join(sandbox.agentDir, "mcp.json"), { mcpServers: { shop } });
		const pi = await startTui(sandbox, { mode, rows: 80 });
		await expect.poll(async () => (await pi.turn()) && sandbox.model.requests.at(-1).raw).toContain("mcp__shop__order");

		const search = bash("grep -rn WellModel .");
		await pi.turn(search, search, call("mcp__shop__order", { id: 7 }), call("time"));
		const { messages } = sandbox.model.requests.at(-1);
		const [blocked, allowed, order, time] = messages.filter(({ role }) => role === "tool").map(textOf);
		expect(blocked).toContain("tokensave_symbol");
		expect(allowed).toContain("./src/well.ts:1:export class WellModel");
		expect(order).toBe("Shipped on Monday");
		expect(time).toContain("unixMs");
		expect(textOf(messages[0])).toMatch(/^Only this\.[\s\S]+tokensave/i);
		expect(textOf(messages[1])).toMatch(/\n\nTime anchor: /);
		expect(await pi.waitFor("✓ mcp__shop__order tool completed: Scripted summary")).not.toContain("their bash");
		pi.press(KEYS.ctrlO);
		await pi.waitFor("their bash: grep -rn WellModel .");
	},
);

test.skipIf(NO_TOKENSAVE)(
	"four Pis that save settings at once, and are killed while they do, leave whole files",
	async () => {
		const sandbox = await installed();
		// Large, so that a kill is likely to land inside a write.
		const notes = "kept ".repeat(400_000);
		const settings = sandbox.write(join(sandbox.agentDir, "pi-tokensave.json"), { notes });
		const mine = "# Mine\r\nTabs, always.\r\n";
		const agents = sandbox.write(join(sandbox.agentDir, "AGENTS.md"), mine);
		const pis = await Promise.all([1, 2, 3, 4].map(() => startRpc(sandbox)));
		for (const pi of pis) {
			for (let index = 0; index < 200; index++)
				pi.write({ type: "prompt", message: `/tokensave-mode ${index % 2 ? "prefer" : "enforce"}` });
		}
		for (const pi of pis) {
			// A write in progress shows as a temporary file beside the real one.
			const writing = () =>
				readdirSync(sandbox.agentDir)
					.filter((name) => name.startsWith("pi-tokensave.json."))
					.join();
			const before = writing();
			for (let tries = 0; tries < 2000 && writing() === before; tries++) await sleep(1);
			await pi.kill();
			expect(JSON.parse(readFileSync(settings, "utf8")).notes === notes).toBe(true);
		}
		expect(JSON.parse(readFileSync(settings, "utf8")).mode).toMatch(/^(prefer|enforce)$/);
		expect(readFileSync(agents, "utf8").split("<!-- pi-tokensave:start -->")).toEqual([
			expect.stringContaining(mine),
			expect.any(String),
		]);
		expect((await startRpc(sandbox)).notices()).toEqual([]);
	},
);

test.skipIf(NO_TOKENSAVE)("four Pis, two in each TUI mode, get right answers as they edit one project", async () => {
	const sandbox = await installed();
	const probes = [1, 2, 3, 4].map((seed) => createProbe(sandbox.project, `probe${seed}`, "py", seed));
	sandbox.commit();
	const answers = new Map();
	// The four share one model, so each prompt names its own symbol and round.
	sandbox.model.fallback = ({ messages }) => {
		const prompt = messages.flatMap((message) => textOf(message).match(/^Ask .*/) ?? []).at(-1);
		if (messages.at(-1).role !== "tool") return call("tokensave_symbol", { name: prompt.split(" ")[1] });
		answers.set(prompt, textOf(messages.at(-1)));
		return { text: `Answered: ${prompt}` };
	};
	const work = async (probe, index) => {
		const pi = await startTui(sandbox, { mode: index % 2 ? "regular" : "fullscreen" });
		for (let round = 0; round < 10; round++) {
			probe.change();
			const prompt = `Ask ${probe.name} ${round}`;
			pi.submit(prompt);
			await pi.waitFor((screen) => screen.includes(`Answered: ${prompt}`) && !screen.includes("Working"));
			expect(factsIn(answers.get(prompt))).toBe(rightAnswer(probe));
		}
		expect(await pi.quit()).toBe(0);
	};
	await Promise.all(probes.map(work));
});
