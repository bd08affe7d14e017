import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { bash, textOf } from "../support/model.ts";
import { REPO } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { NO_TOKENSAVE } from "../support/tokensave.ts";

function run(script, args = [], env = process.env) {
	const running = promisify(execFile)(process.execPath, [join(REPO, script), ...args], { env });
	running.child.stdin.end();
	return running;
}

test("without a terminal, the demo prints its final screen", async () => {
	const { stdout } = await run("e2e/demo/demo.ts");
	expect(stdout).toContain("This model is scripted");
	expect(stdout).toMatch(/ time \w{3} \d{4}-\d\d-\d\d /);
	expect(stdout).toMatch(/⚠ bash tool completed: .+1 failed, 1 passed.*\n +Exit 0, but: daily yield - 5 !== 2880/);
	expect(stdout).toMatch(/\d calls · changed well\.ts \+1 −1.* · 2 passed/);
	expect(stdout).toContain("✓ edit tool completed: Multiply the hourly rate by 24");
	expect(stdout).toMatch(/✓ bash tool completed: .+\n.+rm -rf coverage/);
	expect(stdout).toMatch(NO_TOKENSAVE ? /search is skipped/ : /⊘ bash tool blocked: .+\n +TokenSave answered/);
});

test("start runs all three with the user's own login, in the directory they name, on their own PATH", async () => {
	const sandbox = await testSandbox();
	sandbox.model.script(bash('pwd; echo "$PATH $npm_package_name"'), { text: "Done." });
	const PATH = `${join(REPO, "node_modules/.bin")}:${sandbox.env.PATH}`;
	const env = { ...sandbox.env, PATH, INIT_CWD: sandbox.home, npm_package_name: "leaked" };
	expect((await run("scripts/start.ts", ["project", "-p", "Hello"], env)).stdout).toBe("Done.\n");
	const { messages, tools } = sandbox.model.requests.at(-1);
	expect(tools.map((tool) => tool.function.name)).toEqual(expect.arrayContaining(["time", "tokensave_status"]));
	const [cwd, variables] = textOf(messages.at(-1)).split("\n");
	expect(cwd).toBe(sandbox.project);
	expect(variables).not.toMatch(/leaked/);
	expect(variables).not.toContain(join(REPO, "node_modules"));
	await expect(run("scripts/start.ts", ["nowhere"], env)).rejects.toThrow("nowhere is not a directory");
});
