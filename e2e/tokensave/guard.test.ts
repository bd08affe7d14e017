import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bash, call, textOf } from "../support/model.ts";
import type { PiOptions } from "../support/pi.ts";
import { startRpc } from "../support/rpc.ts";
import { type Sandbox, type SandboxOptions, TOKENSAVE } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { NO_SEARCHERS, NO_TOKENSAVE } from "../support/tokensave.ts";
import { OTHER_COMMANDS, SYMBOL_SEARCHES } from "./guard-corpus.ts";
import { answersTo, inertBash, isBlocked, setUpProject, warmUp } from "./guarded.ts";
import { missingFrom, realMatches } from "./real-search.ts";
import { wrapBinary } from "./wrapped-binary.ts";

const SEARCH = bash("grep -rn WellModel src");
/** An exact name is read from the index's database. Only the other spellings of one take a TokenSave process. */
const LOOSE_SEARCH = bash("grep -rni wellmodel src");

async function indexed(options?: SandboxOptions) {
	const sandbox = await testSandbox(options);
	setUpProject(sandbox);
	return sandbox;
}

async function start(sandbox: Sandbox, options: PiOptions = {}) {
	const rpc = await startRpc(sandbox, { extensions: [TOKENSAVE], ...options });
	await warmUp(rpc);
	return rpc;
}

describe.skipIf(NO_TOKENSAVE)("in enforce mode", () => {
	test("the block holds the answer, its suggested call works, and the same search then runs", async () => {
		const sandbox = await indexed();
		const rpc = await start(sandbox);
		const [blocked, again] = await rpc.turn(bash("grep -rn well_model src"), bash("grep -rn well_model src"));
		expect(blocked.text).toContain("src/models.py\n6-7 def well_model():\nFor more");
		expect(textOf(sandbox.model.requests[1].messages.at(-1))).toBe(blocked.text);
		expect(again).toMatchObject({ isError: false, text: expect.stringContaining("src/models.py:6:def well_model():") });

		const [withUses, respelled] = await rpc.turn(bash("grep -rni pump_station src"), bash("grep -r PumpStation ."));
		expect(isBlocked(respelled)).toBe(false);
		expect(withUses.text).toMatch(/\nNothing matches\.\nDefined at:\nsrc\/web\/pump\.ts:4 /);
		const [, tool, args] = /call (\w+) (\{.*\})\./.exec(withUses.text) ?? [];
		expect(JSON.parse(args).name).toBe("PumpStation");
		expect((await rpc.tool(tool, JSON.parse(args))).text).toContain("drain()");
		expect((await rpc.turn(SEARCH))[0].text).toMatch(/^TokenSave answered this search instead\.\n.*src\/views\.py/s);
	});

	test.skipIf(NO_SEARCHERS)(
		"beside another extension's bash, it answers every symbol search in full, and blocks no other command",
		async () => {
			const sandbox = await indexed();
			const rpc = await start(sandbox, { args: inertBash(sandbox) });
			expect(OTHER_COMMANDS.length).toBeGreaterThanOrEqual(200);
			expect([...(await answersTo(rpc, OTHER_COMMANDS)).keys()]).toEqual([]);
			const answers = await answersTo(rpc, SYMBOL_SEARCHES);
			expect([...answers.keys()]).toEqual(SYMBOL_SEARCHES);
			let compared = 0;
			for (const [command, answer] of answers) {
				const matches = realMatches(sandbox, command);
				expect(missingFrom(answer, matches), command).toEqual([]);
				compared += matches.length;
			}
			expect(compared).toBeGreaterThan(200);
		},
		400_000,
	);

	test.skipIf(NO_SEARCHERS)(
		"a search runs if it would print code that no answer may hold, or more than fits",
		async () => {
			const sandbox = await indexed();
			const files = {
				".gitignore": "ignored/\n*_pb2.py\n",
				"ignored/use.py": "load_job()\n",
				"src/job_pb2.py": "well_model()\n",
				".tools/hook.ts": "startPump()\n",
				"src/.local.go": "ReadPressure()\n",
				"src/many.rs": "let site = Reservoir::at(Depth::metres(1000));\n".repeat(200),
				"src/web/app.min.js": "a=1;new PumpStation;\n",
				"src/web/long.ts": `\ufeffconst sizes = [${"1, ".repeat(200)}MAX_DEPTH];\r\nconst MAX_DEPTHS = 2;\r\n`,
				"src/tests/test_well.py": "WellModel()\n",
				"src/well_model_notes.txt": "",
			};
			for (const [path, content] of Object.entries(files)) sandbox.write(path, content);
			const rpc = await start(sandbox, { args: inertBash(sandbox) });
			const mustRun = [
				"grep -rn load_job .",
				"rg well_model -g '*.py'",
				"grep -rn startPump .",
				"grep -rn ReadPressure .",
				"rg Reservoir",
			];
			const mustBeAnswered = [
				"rg load_job",
				"grep -rn load_job src",
				"rg well_model",
				"rg startPump",
				"rg PumpStation",
				"rg MAX_DEPTH",
				"rg -w MAX_DEPTH",
				"rg WellModel -g '!tests/**'",
				"rg WellModel src -g '!tests'",
				"rg WellModel src/tests src -g '!tests'",
				"rg WellModel -g '!*test_*' -g '*.py'",
				"grep -r WellModel --exclude=tests src",
				"find . -name '*well_model*'",
			];
			const answers = await answersTo(rpc, [...mustRun, ...mustBeAnswered]);
			expect([...answers.keys()]).toEqual(mustBeAnswered);
			for (const [command, answer] of answers) {
				const matches = realMatches(sandbox, command);
				expect(matches, command).not.toEqual([]);
				expect(missingFrom(answer, matches), command).toEqual([]);
			}
			expect(answers.get("rg -w MAX_DEPTH")).not.toContain("MAX_DEPTHS");
			expect(answers.get("rg WellModel src -g '!tests'")).not.toMatch(/test_well|vendor/);
		},
	);

	test.skipIf(NO_SEARCHERS)("Pi's grep and find tools are guarded too", async () => {
		const rpc = await start(await indexed({ settings: { defaultTools: ["+grep", "+find"] } }));
		const results = await rpc.turn(
			call("grep", { pattern: "WellModel", path: "src/models.py" }),
			call("grep", { pattern: "WellModel", glob: "*.md" }),
			call("find", { pattern: "*.py" }),
			call("grep", { pattern: "class WellModel", path: "src" }),
			call("grep", { pattern: "class WellModel", path: "src" }),
			call("find", { pattern: "**/*pump_station*" }),
		);
		expect(results.map(isBlocked)).toEqual([false, false, false, true, false, true]);
		expect(results.map(({ isError }) => isError)).toEqual(results.map(isBlocked));
	});

	test("a question unlocks its own symbol only, and both it and a block survive resume", async () => {
		const sandbox = await indexed();
		const first = await start(sandbox);
		await first.turn(call("tokensave_find_symbol", { name: "re" }), call("tokensave_impact", { name: "WellModel" }));
		expect((await first.turn(bash("grep -rn render src"))).map(isBlocked)).toEqual([true]);
		await first.quit();

		const resumed = await start(sandbox, { args: ["--continue"] });
		const results = await resumed.turn(SEARCH, bash("grep -rn render src"), bash("grep -rn startPump src"));
		expect(results.map(isBlocked)).toEqual([false, false, true]);
		await resumed.send({ type: "new_session" });
		expect((await resumed.turn(SEARCH)).map(isBlocked)).toEqual([true]);
	});

	test("a question on another branch unlocks nothing, and a block there is not repeated", async () => {
		const sandbox = await indexed();
		const rewind = sandbox.write(
			join(sandbox.dir, "rewind.ts"),
			`export default (pi) => pi.registerCommand("rewind", { handler: (_, ctx) =>
				ctx.navigateTree(ctx.sessionManager.getBranch().find((entry) => entry.message?.role === "assistant").id) });`,
		);
		const rpc = await start(sandbox, { extensions: [TOKENSAVE, rewind] });
		await rpc.turn();
		await rpc.turn(call("tokensave_find_symbol", { name: "WellModel" }), bash("grep -rn render src"));
		await rpc.command("/rewind");
		expect((await rpc.turn(SEARCH, bash("grep -rn render src"))).map(isBlocked)).toEqual([true, false]);
	});

	test("on Pi 1.3 too", async () => {
		const sandbox = await indexed();
		const rpc = await start(sandbox, { version: "1.3" });
		const results = await rpc.turn(SEARCH, SEARCH);
		expect(results.map(isBlocked)).toEqual([true, false]);
		expect(results[0].text).toContain("instead.\nsrc/models.py\n1-3 class WellModel:");
		expect(sandbox.model.requests[0].raw.split("If you have tokensave_* tools")).toHaveLength(2);
	});

	test("the same search twice in one message is blocked once", async () => {
		const rpc = await start(await indexed());
		const results = await rpc.turn({ calls: [SEARCH, SEARCH].flatMap(({ calls = [] }) => calls) });
		expect(results.map(isBlocked).sort()).toEqual([false, true]);
	});

	test("a script's search runs, and a script's question to an MCP server named tokensave counts", async () => {
		const sandbox = await indexed();
		// TokenSave's real server uploads a counter, so this one only has its name.
		const server = sandbox.write(
			join(sandbox.dir, "server.mjs"),
			`import { createInterface } from "node:readline";
			for await (const line of createInterface(process.stdin)) {
				const { id, method, params } = JSON.parse(line);
				const result = {
					initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "tokensave", version: "1" } },
					"tools/list": { tools: [{ name: "tokensave_search", inputSchema: { type: "object" } }] },
					"tools/call": { content: [{ type: "text", text: "From the server" }] },
				}[method];
				if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: result ?? {} }));
			}`,
		);
		sandbox.write(join(sandbox.agentDir, "mcp.json"), {
			mcpServers: { tokensave: { command: process.execPath, args: [server] } },
		});
		const rpc = await start(sandbox, { args: ["--tools", "+codemode"] });
		const [searched, asked, ...searches] = await rpc.turn(
			call("codemode", { code: 'return (await tools.bash({ command: "grep -rn startPump src" })).output' }),
			call("codemode", { code: 'return tools.mcp__tokensave__tokensave_search({ query: "WellModel" })' }),
			SEARCH,
			bash("grep -rn startPump src"),
		);
		expect(searched).toMatchObject({ isError: false, text: expect.stringContaining("src/web/pump.ts:5:") });
		expect(asked.text).toContain("From the server");
		expect(searches.map(isBlocked)).toEqual([false, true]);
	});

	test("from a subdirectory, the answer's paths work as they are, and a nested repository is not ours", async () => {
		const sandbox = await indexed();
		sandbox.write("src/web/clone/pump.py", "def startPump():\n    pass\n");
		sandbox.git("init", "-q", "src/web/clone");
		const rpc = await start(sandbox, { cwd: join(sandbox.project, "src") });
		const [nested, own] = await rpc.turn(bash("grep -r startPump web/clone"), bash("grep -r PumpStation ."));
		expect([nested, own].map(isBlocked)).toEqual([false, true]);
		expect(own.text).toMatch(/^web\/pump\.ts\n4 /m);
	});

	test("the answer follows an edit, and a deleted definition blocks nothing", async () => {
		const sandbox = await indexed();
		const rpc = await start(sandbox);
		sandbox.write("src/models.py", "\r\n\r\nclass Derrick:\r\n    pass\r\n");
		expect((await rpc.turn(bash("grep -rn well_model src"))).map(isBlocked)).toEqual([false]);
		const [added] = await rpc.turn(bash("grep -rn Derrick src"));
		expect(added.text).toContain("src/models.py\n3-4 class Derrick:");
		expect(added.text).not.toContain("\r");
	});

	test("a command that is no symbol search starts no process", async () => {
		const sandbox = await indexed();
		const binary = wrapBinary(sandbox);
		const rpc = await start(sandbox);
		const before = binary.commands();
		await rpc.turn(bash("ls src"), bash("grep -rn TODO src"), bash("grep -n WellModel src/models.py"));
		expect(binary.commands()).toEqual(before);
		await rpc.turn(LOOSE_SEARCH);
		expect(binary.commands().length).toBeGreaterThan(before.length);
	});

	test("a search is answered from the edited files while another process holds the sync lock", async () => {
		const sandbox = await indexed();
		const rpc = await start(sandbox);
		sandbox.write(".tokensave/sync.lock", String(process.pid));
		sandbox.write("src/views.py", "\nprint(WellModel())\n");
		const [{ text }] = await rpc.turn(SEARCH);
		expect(text).toContain("\nsrc/views.py\n2 print(WellModel())\nFor more");
	});
});

describe.skipIf(NO_TOKENSAVE)("the search runs", () => {
	const expectToRun = async (rpc: Awaited<ReturnType<typeof start>>, search = SEARCH) =>
		expect(await rpc.turn(search)).toMatchObject([
			{ isError: false, text: expect.stringContaining("src/views.py:1:") },
		]);

	test.each([
		["fails", "exit 1"],
		["hangs", "exec sleep 600"],
		["talks nonsense", "echo '<html>'; exit 0"],
	])("when TokenSave %s", async (_name, fault) => {
		const sandbox = await indexed();
		const binary = wrapBinary(sandbox);
		const rpc = await start(sandbox);
		binary.before("tool", fault);
		await expectToRun(rpc, LOOSE_SEARCH);
		binary.before("tool", "");
		expect((await rpc.turn(LOOSE_SEARCH)).map(isBlocked)).toEqual([true]);
	});

	test("with no binary, no index, or the tools turned off", async () => {
		const sandbox = await indexed();
		await expectToRun(await start(sandbox, { env: { TOKENSAVE_BIN: join(sandbox.dir, "missing") } }));
		await expectToRun(await start(sandbox, { args: ["--tools", "read,bash"] }));
		const rpc = await start(sandbox);
		rmSync(join(sandbox.project, ".tokensave"), { recursive: true });
		await expectToRun(rpc);
		expect(existsSync(join(sandbox.project, ".tokensave"))).toBe(false);
	});

	test("while the settings file is invalid, which gives one warning and stays as it is", async () => {
		const sandbox = await indexed();
		const file = sandbox.write(join(sandbox.agentDir, "pi-tokensave.json"), '{ "mode": "enforce", }');
		const rpc = await start(sandbox);
		await expectToRun(rpc);
		await expectToRun(rpc);
		expect(rpc.notices().filter((notice) => notice.includes(file))).toHaveLength(1);
		for (const command of ["/tokensave-mode prefer", "/tokensave-rules-remove", "/tokensave-rules-install"]) {
			expect(await rpc.command(command)).toEqual([expect.stringContaining("Nothing was saved")]);
		}
		expect(readFileSync(file, "utf8")).toBe('{ "mode": "enforce", }');
		expect(existsSync(join(sandbox.agentDir, "AGENTS.md"))).toBe(false);
	});

	test("in prefer mode, with one notice a session, resumed or not", async () => {
		const sandbox = await indexed();
		const notices = (rpc: Awaited<ReturnType<typeof start>>) =>
			rpc.notices().filter((notice) => notice.includes("could have"));
		const rpc = await start(sandbox);
		await rpc.command("/tokensave-mode prefer");
		await rpc.turn(bash("grep -rn NoSuchSymbol src"));
		await expectToRun(rpc);
		await expect.poll(() => notices(rpc)).toEqual([expect.stringContaining("WellModel")]);
		await rpc.turn(bash("grep -rn startPump src"), call("tokensave_symbol", { name: "Gauge" }));
		expect(sandbox.model.requests.at(-1)?.raw).toContain("If you have tokensave_* tools");
		await rpc.quit();

		const resumed = await start(sandbox, { args: ["--continue"] });
		await resumed.turn(bash("grep -rn PumpStation src"), call("tokensave_symbol", { name: "Gauge" }));
		expect([...notices(rpc), ...notices(resumed)]).toHaveLength(1);
	});
});
