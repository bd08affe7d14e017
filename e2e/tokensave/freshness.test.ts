import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, renameSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { call } from "../support/model.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { indexProject, NO_TOKENSAVE } from "../support/tokensave.ts";
import { byHand } from "./by-hand.ts";
import { createProbe, rightAnswer } from "./probe.ts";
import { startAsking, WELLS, wellsProject } from "./wells.ts";
import { wrapBinary } from "./wrapped-binary.ts";

const define = (name: string) => `def ${name}():\n    pass\n`;

function linkOutside({ project, home }: Sandbox) {
	renameSync(join(project, "inner"), join(home, "inner"));
	symlinkSync(join(home, "inner"), join(project, "inner"));
}

describe.skipIf(NO_TOKENSAVE)("an answer is fresh", () => {
	test.each([
		["in git", true],
		["outside git", false],
	])("after every kind of change %s, also while another process syncs", async (_, git) => {
		const sandbox = await wellsProject({ git });
		const probe = createProbe(sandbox.project, "probe", "ts", 3);
		if (git) sandbox.commit();
		const { ask } = await startAsking(sandbox);
		for (let round = 0; round < 30; round++) {
			probe.change(git);
			// Ours may take the lock first, and then the other sync exits with an error.
			const racing = round % 3 === 0 && byHand(sandbox).sync().catch(String);
			expect(await ask("symbol", { name: probe.name })).toBe(rightAnswer(probe));
			await racing;
		}
	});

	test("after a change made while Pi was closed, with no sync when nothing changed", async () => {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		const askInNewPi = async () => {
			const { pi, ask } = await startAsking(sandbox);
			const text = await ask("find_symbol", { name: "late" });
			await pi.quit();
			return [text.split(" ")[0], binary.syncs()];
		};
		expect(await askInNewPi()).toEqual(["No", 1]);
		expect(await askInNewPi()).toEqual(["No", 1]);
		sandbox.write("late.py", define("late"));
		expect(await askInNewPi()).toEqual(["late.py:1-2", 2]);
	});

	test("after another process synced an edit that was then undone", async () => {
		const sandbox = await wellsProject();
		const { ask } = await startAsking(sandbox);
		const before = await ask("find_symbol", { name: "create_well" });
		sandbox.write("app/views.py", define("other"));
		await byHand(sandbox).sync();
		sandbox.git("checkout", "app/views.py");
		expect(await ask("find_symbol", { name: "create_well" })).toBe(before);
	});

	test("after an edit slipped into our own sync and was then undone", async () => {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		const { ask } = await startAsking(sandbox);
		binary.before("sync", "echo > app/views.py");
		await ask("status");
		binary.before("sync", "");
		sandbox.git("checkout", "app/views.py");
		expect(await ask("find_symbol", { name: "create_well" })).toBe("app/views.py:3-5 def create_well()");
	});

	test("after a directory was moved away for the length of our own sync", async () => {
		const sandbox = await wellsProject();
		const real = sandbox.env.TOKENSAVE_BIN;
		const binary = wrapBinary(sandbox);
		const { ask } = await startAsking(sandbox);
		binary.before("sync", `mv app ..; '${real}' "$@"; mv ../app .; exit`);
		await ask("status");
		binary.before("sync", "");
		expect(await ask("find_symbol", { name: "create_well" })).toBe("app/views.py:3-5 def create_well()");
	});

	test("after an edit that kept an uncommitted file's size", async () => {
		const sandbox = await wellsProject();
		sandbox.write("same.py", define("aaa"));
		const { ask } = await startAsking(sandbox);
		await ask("status");
		sandbox.write("same.py", define("bbb"));
		expect(await ask("find_symbol", { name: "bbb" })).toBe("same.py:1-2 def bbb()");
	});

	test.each([
		["in git", true, true],
		["outside git", false, true],
		["before Pi's first question", true, false],
	])("after an edit that kept a file's size and modification time, %s", async (_, git, askedBefore) => {
		const sandbox = await testSandbox();
		const writeAsOld = (name: string) => utimesSync(sandbox.write("same.py", define(name)), 1e9, 1e9);
		writeAsOld("aaa");
		if (git) sandbox.commit();
		indexProject(sandbox);
		const { ask } = await startAsking(sandbox);
		if (askedBefore) await ask("status");
		for (const name of ["bbb", "aaa"]) {
			writeAsOld(name);
			expect(await ask("find_symbol", { name })).toBe(`same.py:1-2 def ${name}()`);
		}
	});

	test("with no full sync after an edit, a chmod or a checkout", async () => {
		const sandbox = await wellsProject({ files: { "marked.py": `\ufeff${define("marked")}` } });
		sandbox.write("latin.py", Buffer.from("# größe\r\n", "latin1"));
		const binary = wrapBinary(sandbox);
		const { ask } = await startAsking(sandbox);
		for (const change of [
			() => sandbox.write("app/views.py", define("other")),
			() => ["marked.py", "latin.py", "app/views.py"].map((file) => chmodSync(join(sandbox.project, file), 0o755)),
			() => sandbox.git("checkout", "."),
		]) {
			change();
			await ask("status");
		}
		expect(binary.commands().filter((command) => command.startsWith("sync"))).toEqual(Array(3).fill("sync --doctor"));
	});

	test.each<[string, (sandbox: Sandbox) => unknown]>([
		["a nested repository", (sandbox) => execFileSync("git", ["init", "-q", join(sandbox.project, "inner")])],
		[
			"a submodule",
			(sandbox) => {
				for (const command of ["init -q", "add -A", "commit -qm Inner"])
					sandbox.git("-C", "inner", ...command.split(" "));
				sandbox.commit();
			},
		],
		[
			"a file that git assumes unchanged",
			(sandbox) => {
				sandbox.commit();
				sandbox.git("update-index", "--assume-unchanged", "inner/a.py");
			},
		],
		[
			"a file that git ignores and TokenSave does not",
			(sandbox) => {
				sandbox.write(".git/info/exclude", "inner\n");
				sandbox.write(".ignore", "!inner\n");
			},
		],
		["an untracked link to a directory outside the project", linkOutside],
		[
			"a committed link to a directory outside the project",
			(sandbox) => {
				linkOutside(sandbox);
				sandbox.commit();
			},
		],
	])("after edits in %s", async (_, arrange) => {
		const sandbox = await wellsProject();
		sandbox.write("inner/a.py", define("first"));
		arrange(sandbox);
		const { ask } = await startAsking(sandbox);
		for (const name of ["first", "second", "third"]) {
			if (name !== "first") sandbox.write("inner/a.py", define(name));
			expect(await ask("find_symbol", { name })).toBe(`inner/a.py:1-2 def ${name}()`);
		}
	});

	test.each([".ignore", "../.ignore", "../.gitignore"])("after a rule leaves %s, unseen by git", async (file) => {
		const sandbox = await wellsProject({ files: { ".gitignore": ".ignore\n", [file]: "views.py\n" } });
		const { ask } = await startAsking(sandbox);
		await ask("status");
		sandbox.write(file, "");
		expect(await ask("find_symbol", { name: "create_well" })).toBe("app/views.py:3-5 def create_well()");
	});

	test.each([
		["core.ignoreCase", "true"],
		["core.excludesFile", "~/rules"],
	])("with no needless sync, where git's %s hides a file that TokenSave indexes", async (key, value) => {
		const sandbox = await wellsProject({ files: { ".gitignore": "Debug/\n", "../rules": "debug/\n" } });
		sandbox.git("config", key, value);
		const binary = wrapBinary(sandbox);
		const { ask } = await startAsking(sandbox);
		await ask("status");
		sandbox.write("debug/late.py", define("late"));
		expect(await ask("find_symbol", { name: "late" })).toBe("debug/late.py:1-2 def late()");
		await ask("status");
		expect(binary.syncs()).toBe(2);
	});

	test("after a file appears in a directory that was empty when the last Pi listed it", async () => {
		const sandbox = await wellsProject();
		mkdirSync(join(sandbox.project, "empty/deep"), { recursive: true });
		// A younger directory is read again in any case.
		await sleep(2100);
		const first = await startAsking(sandbox);
		await first.ask("status");
		await first.pi.quit();
		sandbox.write("empty/deep/late.py", define("late"));
		const { ask } = await startAsking(sandbox);
		expect(await ask("find_symbol", { name: "late" })).toBe("empty/deep/late.py:1-2 def late()");
	});

	test("in a nested repository, which has its own excludes and not the outer one's", async () => {
		const sandbox = await wellsProject({ files: { "inner/a.py": define("first") } });
		sandbox.git("init", "-q", "inner");
		sandbox.write(".git/info/exclude", "late.py\n");
		sandbox.write("inner/.git/info/exclude", "a.py\n");
		const { ask } = await startAsking(sandbox);
		expect(await ask("search", { query: "first" })).toMatch(/^No match/);
		sandbox.write("inner/.git/info/exclude", "");
		expect(await ask("find_symbol", { name: "first" })).toBe("inner/a.py:1-2 def first()");
		sandbox.write("inner/late.py", define("late"));
		expect(await ask("find_symbol", { name: "late" })).toBe("inner/late.py:1-2 def late()");
	});

	test("after a checkout that changes no file, where each branch has an index", async () => {
		const sandbox = await wellsProject();
		const at = (name: string) => join(sandbox.project, ".tokensave", name);
		const meta = JSON.parse(readFileSync(at("branch-meta.json"), "utf8"));
		meta.branches.topic = { ...meta.branches.main, db_file: "branches/topic.db" };
		cpSync(at("tokensave.db"), at("branches/topic.db"));
		sandbox.write(at("branch-meta.json"), meta);
		sandbox.write("late.py", define("late"));
		const { ask } = await startAsking(sandbox);
		await ask("status");
		sandbox.git("checkout", "-q", "-b", "topic");
		expect(await ask("find_symbol", { name: "late" })).toBe("late.py:1-2 def late()");
	});

	test("in a project that the work tree around it ignores", async () => {
		const sandbox = await wellsProject({ git: false });
		sandbox.write("../.gitignore", "*\n");
		sandbox.git("init", "-q", "..");
		const { ask } = await startAsking(sandbox);
		await ask("status");
		sandbox.write("late.py", define("late"));
		expect(await ask("find_symbol", { name: "late" })).toBe("late.py:1-2 def late()");
	});

	test("with no needless sync in a project below the top of its work tree", async () => {
		const sandbox = await testSandbox({ files: { "pkg/a.py": define("first"), "beside.py": "" } });
		sandbox.commit();
		indexProject(sandbox, join(sandbox.project, "pkg"));
		const binary = wrapBinary(sandbox);
		const { ask } = await startAsking(sandbox, { cwd: join(sandbox.project, "pkg") });
		for (const name of ["second", "third"]) {
			sandbox.write("pkg/a.py", `${define(name)}later = [${name}]\n`);
			expect(await ask("symbol", { name })).toMatch(/^a\.py:1-2\n.*\na\.py: text match 3$/s);
			sandbox.write("beside.py", define(name));
			expect(await ask("impact")).toMatch(/^Changed \(1\):\na\.py\n/);
		}
		expect(binary.syncs()).toBe(2);
	});

	test("for four Pis that edit and ask at once", async () => {
		const sandbox = await wellsProject();
		const probes = [1, 2, 3, 4].map((seed) => createProbe(sandbox.project, `probe${seed}`, "py", seed));
		sandbox.commit();
		await Promise.all(
			probes.map(async (probe) => {
				// A sandbox has one script, so each Pi gets its own model, in the same project and HOME.
				const own = await testSandbox({ env: { HOME: sandbox.home } });
				const { ask } = await startAsking(own, { cwd: sandbox.project });
				for (let round = 0; round < 12; round++) {
					probe.change();
					expect(await ask("symbol", { name: probe.name })).toBe(rightAnswer(probe));
				}
			}),
		);
	});
});

describe.skipIf(NO_TOKENSAVE)("a sync", () => {
	test("starts by itself after the agent's edit, and the next question needs no other", async () => {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		const { pi, ask } = await startAsking(sandbox);
		await pi.tool("write", { path: "new.py", content: define("brand_new") });
		await expect.poll(() => existsSync(join(sandbox.project, ".tokensave/pi-tokensave.stamp"))).toBe(true);
		expect(await ask("find_symbol", { name: "brand_new" })).toBe("new.py:1-2 def brand_new()");
		expect(binary.syncs()).toBe(1);
	});

	test("is shared by the questions of one reply", async () => {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		const { pi } = await startAsking(sandbox);
		const calls = ["Well", "Pump", "Drill", "save"].map((name) => ({ name: "tokensave_symbol", args: { name } }));
		expect((await pi.turn({ calls })).map(({ isError }) => isError)).toEqual([false, false, false, false]);
		expect(binary.syncs()).toBe(1);
	});

	test("does not follow a commit, an ignored file, a log or an empty directory", async () => {
		const sandbox = await wellsProject({ files: { ".gitignore": "__pycache__\n" } });
		symlinkSync("app", join(sandbox.project, "alias"));
		const binary = wrapBinary(sandbox);
		const { ask } = await startAsking(sandbox);
		sandbox.write("new.py", define("brand_new"));
		await ask("status");
		sandbox.commit();
		for (const file of ["app/__pycache__/views.pyc", "server.log"]) sandbox.write(file, "changed");
		mkdirSync(join(sandbox.project, "empty"));
		expect(await ask("find_symbol", { name: "brand_new" })).toBe("new.py:1-2 def brand_new()");
		expect(binary.syncs()).toBe(1);
	});

	test("does not follow a change or a link where TokenSave never looks, though git does", async () => {
		const sandbox = await wellsProject();
		for (const name of [".venv", "node_modules"]) symlinkSync(sandbox.agentDir, join(sandbox.project, name));
		const binary = wrapBinary(sandbox);
		const { ask } = await startAsking(sandbox);
		await ask("status");
		for (const file of [".idea/workspace.xml", "app/.views.py.swp", "app/build/out.py"]) sandbox.write(file, "changed");
		await ask("status");
		expect(binary.syncs()).toBe(1);
	});

	test("never starts in a project with no index", async () => {
		const sandbox = await testSandbox({ files: WELLS });
		const binary = wrapBinary(sandbox);
		const { pi } = await startAsking(sandbox);
		await pi.turn(call("write", { path: "new.py", content: "" }), { ...call("tokensave_status"), after: sleep(1000) });
		expect(binary.commands()).toEqual(["--version"]);
		expect(existsSync(join(sandbox.project, ".tokensave"))).toBe(false);
	});
});
