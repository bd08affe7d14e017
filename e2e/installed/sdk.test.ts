import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { call } from "../support/model.ts";
import { runPi } from "../support/pi.ts";
import { EXPLAIN, type Sandbox, TIME, TOKENSAVE } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { indexProject, NO_TOKENSAVE } from "../support/tokensave.ts";

async function runHost(sandbox: Sandbox, sessions: "saved" | "in-memory" | "unbound", ...commands: string[]) {
	// The variable is there when an agent runs the host.
	const env = { ...sandbox.env, PI_CODING_AGENT_DIR: undefined, PI_CODING_AGENT: "true" };
	const extensions = JSON.stringify([EXPLAIN, TIME, TOKENSAVE]);
	const args = [join(import.meta.dirname, "fixtures/sdk-host.ts"), extensions, sandbox.agentDir, sessions, ...commands];
	return (await promisify(execFile)(process.execPath, args, { cwd: sandbox.project, env })).stderr;
}

test("under the SDK, the settings and the rules are those of the host's agent directory", async () => {
	const sandbox = await testSandbox();
	const settings = sandbox.write(join(sandbox.agentDir, "pi-tokensave.json"), { mode: "prefer" });
	expect(await runHost(sandbox, "saved", "/tokensave-mode", "/tokensave-mode enforce")).toContain("mode is prefer");
	expect(JSON.parse(readFileSync(settings, "utf8"))).toEqual({ mode: "enforce" });
	expect(readFileSync(join(sandbox.agentDir, "AGENTS.md"), "utf8")).toContain("pi-tokensave:start");
	expect(existsSync(join(sandbox.home, ".pi"))).toBe(false);
});

test("under the SDK, the time zone and the explained tools are those of the host's agent directory", async () => {
	const sandbox = await testSandbox();
	sandbox.write(join(sandbox.agentDir, "pi-time-awareness.json"), { timeZone: "Asia/Tokyo" });
	sandbox.write(join(sandbox.agentDir, "tool-explain.json"), { tools: ["edit"] });
	const said = await runHost(sandbox, "saved", "/time", "/tool-explain");
	expect(said).toContain("Asia/Tokyo (from settings)");
	expect(said).toContain("Tools that are explained: Only edit");
});

test.skipIf(NO_TOKENSAVE)("a host that never starts its extensions still gets the tools and its settings", async () => {
	const sandbox = await testSandbox({ files: { "wells.py": "def drill():\n    pass\n" } });
	indexProject(sandbox);
	sandbox.write(join(sandbox.agentDir, "pi-time-awareness.json"), { timeZone: "Asia/Tokyo" });
	sandbox.model.script(call("tokensave_symbol", { name: "drill" }), call("time", {}), { text: "Done" });
	await runHost(sandbox, "unbound", "Hello");
	const [first, , last] = sandbox.model.requests;
	expect(first.raw).toMatch(/If you have tokensave.*Time anchor: [^"]*\+09:00/s);
	expect(last.raw).toMatch(/def drill.*unixMs/s);
	expect(existsSync(join(sandbox.home, ".pi"))).toBe(false);
});

test("under a host that does not tell its agent directory, no file is written", async () => {
	const sandbox = await testSandbox();
	const said = await runHost(sandbox, "in-memory", "/tokensave-mode prefer", "/tokensave-rules-install");
	expect(said.match(/Nothing was saved\..*PI_CODING_AGENT_DIR/g)).toHaveLength(2);
	expect(existsSync(join(sandbox.home, ".pi"))).toBe(false);
});

test("Pi itself uses its default agent directory, also with no session", async () => {
	const sandbox = await testSandbox({ env: { PI_CODING_AGENT_DIR: undefined } });
	sandbox.write("../.pi/agent/models.json", readFileSync(join(sandbox.agentDir, "models.json")));
	await runPi(sandbox, { extensions: [TOKENSAVE], args: ["--no-session", "-p", "/tokensave-mode prefer"] });
	expect(JSON.parse(readFileSync(join(sandbox.home, ".pi/agent/pi-tokensave.json"), "utf8"))).toEqual({
		mode: "prefer",
	});
});
