import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { RULES } from "../../packages/pi-tokensave/src/rules/block.ts";
import { textOf } from "../support/model.ts";
import { type PiOptions, runPi } from "../support/pi.ts";
import { addedTokens } from "../support/request-tokens.ts";
import { type Rpc, startRpc } from "../support/rpc.ts";
import { type Sandbox, TOKENSAVE } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { NO_TOKENSAVE } from "../support/tokensave.ts";
import { setUpProject } from "./guarded.ts";

const MINE = "# Règles\r\n\r\nAnswer briefly.";
const start = (sandbox: Sandbox, options?: PiOptions) => startRpc(sandbox, { extensions: [TOKENSAVE], ...options });
const count = (text: string, part: string) => text.split(part).length - 1;

async function withAgents(content?: string | Uint8Array) {
	const sandbox = await testSandbox();
	const path = join(sandbox.agentDir, "AGENTS.md");
	if (content !== undefined) sandbox.write(path, content);
	return { sandbox, path, read: () => readFileSync(path, "utf8") };
}

/** Everything that the next request says in a system role. */
async function nextPrompt(sandbox: Sandbox, rpc: Rpc) {
	await rpc.turn();
	const { messages } = sandbox.model.requests.at(-1) ?? { messages: [] };
	return messages
		.filter(({ role }) => role === "system" || role === "developer")
		.map(textOf)
		.join("\n");
}

describe("the block in AGENTS.md", () => {
	test("is installed with a notice, then not written again, and stays removed until asked for", async () => {
		const { sandbox, path, read } = await withAgents(MINE);
		expect((await start(sandbox)).notices()).toEqual([expect.stringContaining(`added its rules to ${path}`)]);
		const installed = read();
		const { ino, mtimeMs } = statSync(path);
		expect(installed).toBe(`${MINE}\r\n<!-- pi-tokensave:start -->\r\n${RULES}\r\n<!-- pi-tokensave:end -->`);

		const second = await start(sandbox);
		expect(second.notices()).toEqual([]);
		expect(statSync(path)).toMatchObject({ ino, mtimeMs });
		sandbox.write(path, installed.replace(RULES, "Older rules."));
		await second.send({ type: "new_session" });
		expect(read()).toBe(installed);

		expect(await second.command("/tokensave-rules-remove")).toEqual([expect.stringContaining("Removed the rules")]);
		const third = await start(sandbox);
		expect(read()).toBe(MINE);
		await third.command("/tokensave-rules-install");
		expect(read()).toBe(installed);
		expect(readdirSync(sandbox.project)).toEqual([]);
	});

	test("comes with its notice in print mode too, on standard error", async () => {
		const { sandbox } = await withAgents();
		sandbox.model.script({ text: "Hello." });
		const { stdout, stderr } = await runPi(sandbox, { extensions: [TOKENSAVE], args: ["-p", "Hi"] });
		expect([stdout.trim(), stderr]).toEqual(["Hello.", expect.stringContaining("added its rules")]);
	});

	test.each([MINE, undefined])("is there once after several Pis start together: %j", async (content) => {
		const { sandbox, read } = await withAgents(content);
		const pis = await Promise.all([1, 2, 3, 4].map(() => start(sandbox)));
		expect(count(read(), RULES)).toBe(1);
		expect(pis.flatMap((rpc) => rpc.notices()).filter((notice) => !notice.includes("added its rules"))).toEqual([]);
		await pis[0].command("/tokensave-rules-remove");
		const left = readdirSync(sandbox.agentDir).filter((name) => name.startsWith("AGENTS"));
		expect(left.map(read)).toEqual(content ? [content] : []);
	});

	test.each([
		["UTF-16", Buffer.from(`\uFEFF${MINE}`, "utf16le"), "Save it as UTF-8"],
		["missing a marker", Buffer.from(`<!-- pi-tokensave:start -->\n${MINE}`), "but no <!-- pi-tokensave:end -->"],
	])("is not put in a file that is %s, and each way in says why", async (_name, bytes, reason) => {
		const { sandbox, path } = await withAgents(bytes);
		const rpc = await start(sandbox);
		for (const command of ["doctor", "rules-install", "rules-remove"]) await rpc.command(`/tokensave-${command}`);
		expect(rpc.notices()).toEqual(Array(4).fill(expect.stringContaining(reason)));
		expect(readFileSync(path)).toEqual(bytes);
	});

	test("is not put in a read-only file, which is no error", async () => {
		const { sandbox, path, read } = await withAgents(MINE);
		chmodSync(path, 0o444);
		const rpc = await start(sandbox);
		expect([rpc.notices(), rpc.stderr(), read()]).toEqual([[], "", MINE]);
		expect(await rpc.command("/tokensave-doctor")).toEqual([expect.stringContaining(`! Rules: ${path} is read-only`)]);
	});
});

describe.skipIf(NO_TOKENSAVE)("the model gets the rules", () => {
	test.each([MINE, "", undefined])("once, in the same bytes, from the first prompt on: %j", async (content) => {
		const { sandbox } = await withAgents(content);
		setUpProject(sandbox);
		const installing = await start(sandbox);
		const first = await nextPrompt(sandbox, installing);
		expect(count(first, RULES)).toBe(1);
		expect(first).toContain(content ?? "");
		expect(await nextPrompt(sandbox, installing)).toBe(first);

		const later = await start(sandbox);
		expect(await nextPrompt(sandbox, later)).toBe(first);
		await later.command("/tokensave-rules-remove");
		expect(await nextPrompt(sandbox, later)).not.toContain(RULES);
		await later.command("/tokensave-rules-install");
		expect(count(await nextPrompt(sandbox, later), RULES)).toBe(1);
	});

	test("not at all where the tools are inactive, though the block is in the file", async () => {
		const { sandbox, read } = await withAgents(MINE);
		await start(sandbox);
		expect(read()).toContain(RULES);
		const unindexed = await nextPrompt(sandbox, await start(sandbox));
		setUpProject(sandbox);
		const deselected = await nextPrompt(sandbox, await start(sandbox, { args: ["--tools", "read,bash"] }));
		for (const prompt of [unindexed, deselected]) {
			expect(prompt).toContain(MINE);
			expect(prompt).not.toMatch(/pi-tokensave:|tokensave_\*/);
		}
	});

	test("beside a CLAUDE.md, which no new AGENTS.md hides", async () => {
		const { sandbox, path } = await withAgents();
		setUpProject(sandbox);
		sandbox.write(join(sandbox.agentDir, "CLAUDE.md"), MINE);
		await (await start(sandbox)).command("/tokensave-rules-install");
		const rpc = await start(sandbox);
		const prompt = await nextPrompt(sandbox, rpc);
		expect([existsSync(path), count(prompt, MINE), count(prompt, RULES)]).toEqual([false, 1, 1]);
		expect(await rpc.command("/tokensave-doctor")).toEqual([expect.stringContaining("stop loading your CLAUDE.md")]);
	});

	test.each([
		["before us, with its own text", '"Forced."', true],
		["before us, from Pi's text", 'event.systemPrompt + "\\nForced."', true],
		["after us, from Pi's text", 'event.systemPrompt + "\\nForced."', false],
	])("once beside an extension that forces the prompt %s", async (_name, expression, isFirst) => {
		const { sandbox } = await withAgents(MINE);
		setUpProject(sandbox);
		await start(sandbox);
		const forcer = sandbox.write(
			join(sandbox.dir, "force.ts"),
			`export default (pi) => pi.on("before_agent_start", (event) => ({ systemPrompt: ${expression} }));`,
		);
		const rpc = await start(sandbox, { extensions: isFirst ? [forcer, TOKENSAVE] : [TOKENSAVE, forcer] });
		const prompt = await nextPrompt(sandbox, rpc);
		expect([count(prompt, "Forced."), count(prompt, RULES)]).toEqual([1, 1]);
		expect(await nextPrompt(sandbox, rpc)).toBe(prompt);
	});

	test("and the tools for at most 550 tokens a request, or 60 where there is no index", async () => {
		const sandbox = await testSandbox();
		expect(await addedTokens(sandbox, TOKENSAVE)).toBeLessThanOrEqual(60);
		setUpProject(sandbox);
		const indexed = await addedTokens(sandbox, TOKENSAVE);
		expect(indexed).toBeGreaterThan(60);
		expect(indexed).toBeLessThanOrEqual(550);
	});
});
