import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { bash, call } from "../support/model.ts";
import { runPi } from "../support/pi.ts";
import { TOKENSAVE } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { NO_TOKENSAVE } from "../support/tokensave.ts";
import { byHand } from "./by-hand.ts";
import { isBlocked } from "./guarded.ts";
import { createProbe, factsIn, rightAnswer } from "./probe.ts";
import { startAsking, WELLS, wellsProject } from "./wells.ts";
import { wrapBinary } from "./wrapped-binary.ts";

/** Only TokenSave can find a definition in Dart, so these answers cannot come from the text. */
const defineInDart = (name: string) => `int ${name}() {\n  return 1;\n}\n`;

describe.skipIf(NO_TOKENSAVE)("in real Pi", () => {
	test("a run of edits and questions needs no sync, and the index catches up once the agent is idle", async () => {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		const { pi, ask } = await startAsking(sandbox);
		const names = ["first", "second", "third"];
		const steps = names.flatMap((name) => [
			call("write", { path: "a.dart", content: defineInDart(name) }),
			call("tokensave_find_symbol", { name }),
		]);
		const syncsInRun: number[] = [];
		const last = () => {
			syncsInRun.push(binary.syncs());
			return call("tokensave_status");
		};
		const texts = (await pi.turn(...steps, last))
			.filter(({ toolName }) => toolName !== "write")
			.map(({ text }) => text);
		expect(texts).toEqual([
			...names.map((name) => `a.dart:1-3 int ${name}()`),
			expect.stringContaining("the call graph does not cover 1 changed file"),
		]);
		expect(syncsInRun).toEqual([0]);
		await expect.poll(binary.syncs).toBe(1);
		await expect.poll(() => ask("status")).toContain("Index: up to date, 8 files");
		expect(binary.syncs()).toBe(1);
	});

	const inOneReply = (...replies) => ({ calls: replies.flatMap(({ calls }) => calls) });

	test("a question waits for the edits before it in its reply, and for none after it", async () => {
		const sandbox = await wellsProject();
		const { pi } = await startAsking(sandbox);
		const question = call("tokensave_find_symbol", { name: "late" });
		const slowly = (command: string) => bash(`sleep 1; ${command}`);
		const [, answer] = await pi.turn(inOneReply(slowly("echo 'def late(): pass' > late.py"), question));
		expect(answer.text).toBe("late.py:1 def late()");

		// The command ends only once the answer has come.
		const turn = pi.turn(inOneReply(question, bash("until [ -e answered ]; do sleep 0.1; done")));
		const from = pi.events.length;
		await pi.waitFor((event) => event.type === "tool_execution_end", from);
		sandbox.write("answered", "");
		expect((await turn).map(({ toolName }) => toolName)).toEqual(["tokensave_find_symbol", "bash"]);
	});

	test("a question waits for a script before it, whose own questions do not wait for the script", async () => {
		const { pi } = await startAsking(await wellsProject(), { args: ["--tools", "+codemode"] });
		const code = `await tools.bash({ command: "sleep 1; echo 'def late(): pass' > late.py" });
			return tools.tokensave_find_symbol({ name: "late" });`;
		const question = call("tokensave_find_symbol", { name: "late" });
		const results = await pi.turn(inOneReply(call("codemode", { code }), question));
		expect(results.at(-1)).toMatchObject({ toolName: "tokensave_find_symbol", text: "late.py:1 def late()" });
		expect(results.find(({ toolName }) => toolName === "codemode").text).toContain("late.py:1 def late()");
	});

	test("the guard lets a search run that follows an edit in its reply", async () => {
		const { pi } = await startAsking(await wellsProject());
		const search = bash("grep -rn unused_helper .");
		const edit = call("write", { path: "more.py", content: "unused_helper()\n" });
		expect((await pi.turn(inOneReply(edit, search))).map(isBlocked)).toEqual([false, false]);
		expect((await pi.turn(search)).map(isBlocked)).toEqual([true]);
	});

	test("answers and the guard work during a sync, and say what is left out", async () => {
		const sandbox = await wellsProject();
		const { pi, ask } = await startAsking(sandbox);
		sandbox.write(".tokensave/sync.lock", `${process.pid}`);
		sandbox.write("a.dart", defineInDart("recent"));
		expect(await ask("find_symbol", { name: "recent" })).toBe("a.dart:1-3 int recent()");
		expect(await ask("symbol", { name: "create_well" })).toMatch(/^app\/views\.py:3-5\n.*\b(graph|sync)/s);
		expect((await pi.turn(bash("grep -rn unused_helper ."))).map(isBlocked)).toEqual([true]);
		expect(await ask("status")).toContain("Index: being synced. Answers are up to date, but leave out the call graph");
		expect((await pi.command("/tokensave-doctor"))[0]).toContain(`until a sync ends: process ${process.pid} holds`);
	});

	test("without SQLite, answers are right and doctor says why they are slow", async () => {
		const sandbox = await wellsProject({ files: { "a.dart": defineInDart("aaa") } });
		const { pi, ask } = await startAsking(sandbox, { env: { NODE_OPTIONS: "--no-experimental-sqlite" } });
		sandbox.write("a.dart", `\n${defineInDart("aaa")}`);
		expect(await ask("symbol", { name: "aaa" })).toContain(`a.dart:2-4\n${defineInDart("aaa")}`);
		expect((await pi.command("/tokensave-doctor"))[0]).toContain(
			"Answers are slow, because TokenSave is started for each",
		);
	});

	test("four Pis that edit and ask at once are right, while another process syncs", async () => {
		const sandbox = await wellsProject();
		const probes = [1, 2, 3, 4].map((seed) => createProbe(sandbox.project, `probe${seed}`, "py", seed));
		await Promise.all(
			probes.map(async (probe) => {
				// A sandbox has one script, so each Pi gets its own model, in the same project and HOME.
				const own = await testSandbox({ env: { HOME: sandbox.home } });
				const { ask } = await startAsking(own, { cwd: sandbox.project });
				for (let round = 0; round < 8; round++) {
					probe.change();
					// It fails if another sync is under way.
					const racing = round % 3 === 0 && byHand(sandbox).sync().catch(String);
					expect(factsIn(await ask("symbol", { name: probe.name }))).toBe(rightAnswer(probe));
					await racing;
				}
			}),
		);
	});

	test("print mode ends without waiting for a sync in the background", async () => {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		binary.before("sync", "while [ -e .tokensave ]; do sleep 0.2; done; exit");
		sandbox.write(".tokensave/dirty", "");
		sandbox.model.script(call("tokensave_status"), async () => {
			await expect.poll(binary.syncs).toBe(1);
			return { text: "Done." };
		});
		expect(await runPi(sandbox, { extensions: [TOKENSAVE], args: ["-p", "Ask"] })).toMatchObject({
			code: 0,
			stdout: "Done.\n",
		});
	});

	test("the tools are offered and answer on a Pi that no longer exports its argument parser", async () => {
		const sandbox = await wellsProject();
		const log = sandbox.write(join(sandbox.dir, "replaced.txt"), "");
		const preload = pathToFileURL(join(import.meta.dirname, "../tool-explain/fixtures/changed-pi-preload.mjs"));
		const change = { replacements: { "parseArgs:()=>parseArgs,": "" }, log };
		const env = { NODE_OPTIONS: `--import=${preload}`, CHANGED_PI: JSON.stringify(change) };
		const { ask } = await startAsking(sandbox, { env });
		expect(await ask("find_symbol", { name: "create_well" })).toBe("app/views.py:3-5 def create_well()");
		expect(readFileSync(log, "utf8")).toContain("parseArgs");
	});

	test("nothing is indexed in a project with no index, and status names the indexed ones below it", async () => {
		const sandbox = await testSandbox({ files: WELLS });
		const binary = wrapBinary(sandbox);
		const { ask } = await startAsking(sandbox);
		expect(await ask("status")).toContain("not initialized");
		for (const project of ["api", "apps/web"]) sandbox.write(`${project}/.tokensave/tokensave.db`, "");
		expect(await ask("status")).toContain("These projects below it have an index: api, apps/web.");
		expect(binary.commands()).toEqual(["--version"]);
		expect(existsSync(join(sandbox.project, ".tokensave"))).toBe(false);
	});
});
