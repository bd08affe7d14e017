import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bash } from "../support/model.ts";
import { type PiOptions, runPi } from "../support/pi.ts";
import { type Rpc, startRpc } from "../support/rpc.ts";
import { type Sandbox, TOKENSAVE } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { copyRxjs, indexProject, NO_TOKENSAVE } from "../support/tokensave.ts";
import { KEYS, startTui } from "../support/tui.ts";
import { isBlocked } from "./guarded.ts";
import { wrapBinary } from "./wrapped-binary.ts";

const FILES = { "src/models.py": "class WellModel:\n    pass\n" };
const start = (sandbox: Sandbox, options?: PiOptions) => startRpc(sandbox, { extensions: [TOKENSAVE], ...options });
const database = (directory: string) => join(directory, ".tokensave/tokensave.db");
const statuses = (rpc: Rpc, from = 0) =>
	rpc.events.slice(from).flatMap((event) => (event.method === "setStatus" ? [event.statusText] : []));

/** Runs /tokensave-init and answers its question. */
async function init(rpc: Rpc, confirmed: boolean) {
	const from = rpc.events.length;
	const notices = rpc.command("/tokensave-init");
	const { id, title, message } = await rpc.waitFor((event) => event.method === "confirm", from);
	rpc.write({ type: "extension_ui_response", id, confirmed });
	return { question: `${title}\n${message}`, reply: (await notices).join("\n") };
}

describe.skipIf(NO_TOKENSAVE)("/tokensave-init", () => {
	test("names the work tree, asks, shows progress and turns on the tools, the rules and the guard", async () => {
		const sandbox = await testSandbox({ files: FILES });
		copyRxjs(sandbox);
		sandbox.commit();
		const rpc = await start(sandbox, { cwd: join(sandbox.project, "src") });
		for (const command of ["status", "sync", "doctor"]) {
			expect(await rpc.command(`/tokensave-${command}`)).toEqual([expect.stringContaining(". Run /tokensave-init")]);
		}
		const declined = await init(rpc, false);
		expect(declined).toEqual({
			question: expect.stringContaining(`${sandbox.project}\n`),
			reply: "Nothing was indexed.",
		});
		expect(existsSync(join(sandbox.project, ".tokensave"))).toBe(false);

		const [, size] =
			/^Indexed .*project: (2\d\d files, \d+ nodes, \d+ edges)\.$/.exec((await init(rpc, true)).reply) ?? [];
		expect((await rpc.command("/tokensave-status"))[0]).toContain(size);
		expect(statuses(rpc)).toContainEqual(expect.stringMatching(/^TokenSave: (?!indexing$|checking|syncing$)/));
		expect(statuses(rpc).at(-1)).toBeUndefined();
		expect(sandbox.git("status", "--porcelain")).toBe("");
		expect((await rpc.turn(bash("grep -rn WellModel ."))).map(isBlocked)).toEqual([true]);
		expect(sandbox.model.requests[0].raw).toMatch(/If you have tokensave_\* tools.*"tokensave_impact"/s);
		expect(await rpc.command("/tokensave-init")).toEqual([expect.stringContaining("already has an index")]);
	});

	test("refuses the home directory, by any name, what holds it, and the root", async () => {
		const sandbox = await testSandbox();
		symlinkSync(sandbox.home, join(sandbox.dir, "link"));
		const places = [
			{ cwd: sandbox.home, env: { HOME: join(sandbox.dir, "link") } },
			{ cwd: sandbox.dir },
			{ cwd: "/" },
		];
		for (const place of places) {
			const rpc = await start(sandbox, place);
			expect(await rpc.command("/tokensave-init")).toEqual([expect.stringContaining(`Will not index ${place.cwd},`)]);
		}
	});

	test("offers the project, not a home directory that is kept in git", async () => {
		const sandbox = await testSandbox({ files: FILES });
		sandbox.git("init", "-q", sandbox.home);
		expect((await init(await start(sandbox), false)).question).toContain(`${sandbox.project}\n`);
	});

	test("shows a directory's name as text, whatever it holds", async () => {
		const sandbox = await testSandbox({ files: { "a\x1b[2J b/models.py": "x = 1\n" } });
		const { question, reply } = await init(await start(sandbox, { cwd: join(sandbox.project, "a\x1b[2J b") }), true);
		expect([question, reply]).toEqual(Array(2).fill(expect.stringContaining("project/a[2J b")));
	});

	test("does nothing where it cannot ask", async () => {
		const sandbox = await testSandbox({ files: FILES });
		const { stderr } = await runPi(sandbox, { extensions: [TOKENSAVE], args: ["-p", "/tokensave-init"] });
		expect(stderr).toContain("needs your confirmation");
		expect(existsSync(join(sandbox.project, ".tokensave"))).toBe(false);
	});

	test("offers to rebuild a corrupt index, which doctor has pointed out", async () => {
		const sandbox = await testSandbox({ files: FILES });
		indexProject(sandbox);
		const garbage = "not a database ".repeat(500);
		writeFileSync(database(sandbox.project), garbage);
		const rpc = await start(sandbox);
		expect((await rpc.command("/tokensave-doctor"))[0]).toMatch(/✗ Index: .*corrupt.*\/tokensave-init/);
		expect((await init(rpc, false)).question).toContain("Rebuild");
		expect(readFileSync(database(sandbox.project), "utf8")).toBe(garbage);
		expect((await init(rpc, true)).reply).toContain("1 file,");
		expect((await rpc.tool("tokensave_find_symbol", { name: "WellModel" })).text).toContain("src/models.py");
	});

	test("rebuilds a branch's corrupt database, and leaves the healthy one alone", async () => {
		const sandbox = await testSandbox({ files: FILES });
		sandbox.commit();
		indexProject(sandbox);
		const meta = JSON.parse(readFileSync(join(sandbox.project, ".tokensave/branch-meta.json"), "utf8"));
		meta.branches.topic = { ...meta.branches.main, db_file: "branches/topic.db" };
		sandbox.write(".tokensave/branch-meta.json", meta);
		const damaged = sandbox.write(".tokensave/branches/topic.db", "not a database ".repeat(500));
		sandbox.git("checkout", "-q", "-b", "topic");
		const healthy = readFileSync(database(sandbox.project), "latin1");
		const { question, reply } = await init(await start(sandbox), true);
		expect(question).toBe(`Rebuild the TokenSave index?\n${damaged} is corrupt and will be replaced.`);
		expect(reply).toContain("1 file,");
		expect(readFileSync(database(sandbox.project), "latin1") === healthy).toBe(true);
		expect(readFileSync(damaged, "latin1")).toContain("WellModel");
	});

	test("says how many files it will index, and Esc stops it and leaves nothing", async () => {
		const sandbox = await testSandbox({ files: { ...FILES, "b.ts": "", "notes.txt": "", "vendor/c.go": "" } });
		const real = sandbox.env.TOKENSAVE_BIN;
		const binary = wrapBinary(sandbox);
		binary.before("init", `'${real}' "$@"; exec sleep 600`);
		const tui = await startTui(sandbox, { extensions: [TOKENSAVE] });
		tui.submit("/tokensave-init");
		await tui.waitFor("About 2 files");
		tui.press(KEYS.enter);
		await tui.waitFor(/Indexing with TokenSave.*escape\S* cancel/s);
		await expect.poll(() => existsSync(database(sandbox.project))).toBe(true);
		// No menu can open meanwhile, whose Esc would stop the indexing.
		tui.submit("/settings");
		tui.press(KEYS.escape);
		expect(await tui.waitFor("Stopped. Nothing was indexed.")).not.toMatch(/Auto-compact|Indexing with/);
		expect(existsSync(join(sandbox.project, ".tokensave"))).toBe(false);
		for (const { pid } of binary.runs()) expect(() => process.kill(pid, 0)).toThrow("ESRCH");
	});

	test("gives the editor back when the indexing ends, well or badly", async () => {
		const sandbox = await testSandbox({ files: FILES });
		const binary = wrapBinary(sandbox);
		const tui = await startTui(sandbox, { extensions: [TOKENSAVE] });
		for (const [script, reply] of [
			["echo 'the disk is full' >&2; exit 1", "the disk is full"],
			["", "Indexed "],
		]) {
			binary.before("init", script);
			tui.submit("/tokensave-init");
			await tui.waitFor("About 1 file");
			tui.press(KEYS.enter);
			await tui.waitFor(reply);
			expect(await tui.turn()).not.toContain("Indexing with");
		}
	});

	test("finishes its work, and Pi lives, when the session is replaced under it", async () => {
		const sandbox = await testSandbox();
		copyRxjs(sandbox);
		const rpc = await start(sandbox);
		const indexing = init(rpc, true);
		await rpc.waitFor((event) => event.statusText === "TokenSave: indexing");
		await rpc.send({ type: "new_session" });
		await indexing;
		expect((await rpc.command("/tokensave-doctor"))[0]).toMatch(/✓ Index: up to date in .*, 2\d\d files/);
		expect([rpc.stderr(), rpc.events.filter(({ type }) => type === "extension_error")]).toEqual(["", []]);
	});
});

test.skipIf(NO_TOKENSAVE)("/tokensave-sync gives the counts, and /tokensave-status the graph", async () => {
	const sandbox = await testSandbox({ files: { ...FILES, "src/old.py": "x = 1\n" } });
	sandbox.commit();
	indexProject(sandbox);
	const rpc = await start(sandbox);
	await rpc.command("/tokensave-sync");
	sandbox.git("rm", "-q", "src/old.py");
	for (const name of ["models", "a", "b"]) sandbox.write(`src/${name}.py`, `def ${name}():\n    pass\n`);
	const from = rpc.events.length;
	expect(await rpc.command("/tokensave-sync")).toEqual([`Synced ${sandbox.project}: 2 added, 1 modified, 1 removed.`]);
	expect([statuses(rpc, from)[0], statuses(rpc, from).at(-1)]).toEqual(["TokenSave: syncing", undefined]);
	const [status] = await rpc.command("/tokensave-status");
	for (const fact of [/\d+\.\d+\.\d+/, sandbox.project, "3 files"]) expect(status).toMatch(fact);
});

test("/tokensave-mode shows and sets the mode for every Pi, and keeps the file's other keys", async () => {
	const sandbox = await testSandbox();
	const file = sandbox.write(join(sandbox.agentDir, "pi-tokensave.json"), { mine: 1 });
	const [one, other] = await Promise.all([start(sandbox), start(sandbox)]);
	expect(await one.command("/tokensave-mode")).toEqual([expect.stringContaining("is enforce")]);
	expect(await one.command("/tokensave-mode  Prefer ")).toEqual([expect.stringContaining("is prefer")]);
	expect(await one.command("/tokensave-mode off")).toEqual(["Usage: /tokensave-mode [enforce|prefer]"]);
	expect(await one.command("/tokensave-init /")).toEqual(["Usage: /tokensave-init"]);
	expect(await other.command("/tokensave-mode")).toEqual([expect.stringContaining("is prefer")]);
	expect(JSON.parse(readFileSync(file, "utf8"))).toEqual({ mine: 1, mode: "prefer" });
});

test("/tokensave-doctor gives each problem with its remedy", async () => {
	const sandbox = await testSandbox({ env: { TOKENSAVE_BIN: "/no/such/tokensave" } });
	const rpc = await start(sandbox);
	sandbox.write(join(sandbox.agentDir, "AGENTS.md"), "<!-- tokensave rules begin (agent: pi) -->\n");
	sandbox.write(".pi/mcp.json", { mcpServers: { tokensave: { command: "/no/such/server" } } });
	expect((await rpc.command("/tokensave-doctor"))[0].split(/\n(?! )/)).toEqual(
		[
			/^✗ Binary: TokenSave binary not found: TOKENSAVE_BIN is "\/no\/such\/tokensave".*brew install.*scoop install.*cargo binstall.*releases.*cargo install/s,
			/^✗ Index: none for .*\/tokensave-init/,
			/^✗ Rules: not in .*\/tokensave-rules-install/,
			/^✓ Mode: enforce/,
			/^! TokenSave's own Pi integration: .*AGENTS\.md.*tokensave uninstall --agent pi.*mcp\.json.*--local/,
		].map((line) => expect.stringMatching(line)),
	);
	expect(await rpc.command("/tokensave-init")).toEqual([expect.stringContaining("TokenSave binary not found")]);
});

test("on Pi 0.84 it says once that it needs a newer Pi, and does nothing else", async () => {
	const sandbox = await testSandbox({ files: FILES });
	const rpc = await start(sandbox, { version: "0.84" });
	await rpc.send({ type: "new_session" });
	expect(await rpc.turn(bash("grep -rn WellModel ."))).toMatchObject([{ isError: false }]);
	expect(rpc.notices()).toEqual(["pi-tokensave is off: it needs Pi 1.3.0 or later, and this is Pi 0.84.0."]);
	expect([rpc.stderr(), rpc.events.filter(({ type }) => type === "extension_error")]).toEqual(["", []]);
	expect(sandbox.model.requests[0].raw).not.toContain("tokensave_");
	expect(existsSync(join(sandbox.agentDir, "AGENTS.md"))).toBe(false);
});

test.skipIf(NO_TOKENSAVE).each(["fullscreen", "regular"] as const)("on a narrow %s screen", async (mode) => {
	const sandbox = await testSandbox({ files: FILES });
	const tui = await startTui(sandbox, { extensions: [TOKENSAVE], mode, columns: 60 });
	await tui.waitFor("added its rules");
	tui.press("/tokensave-mode ");
	await tui.waitFor(/enforce .*\n.*prefer /);
	tui.press("p");
	await tui.waitFor((screen) => !screen.includes("enforce"));
	tui.press(`\t${KEYS.enter}`);
	await tui.waitFor("mode is prefer");
	// Typed at a person's pace, so that the list of completions is open before the word is whole.
	tui.press("/tokensave-mode enforc");
	await tui.waitFor("first grep");
	tui.press("e");
	await tui.waitFor((screen) => !screen.includes("first grep"));
	tui.press(KEYS.enter);
	await tui.waitFor("mode is enforce");
	tui.submit("/tokensave-init");
	expect(await tui.waitFor("Index this directory")).toContain("home/project");
	tui.press(KEYS.enter);
	await tui.waitFor("Indexed");
	tui.submit("/tokensave-doctor");
	expect((await tui.waitFor("own Pi integration")).match(/✓/g)).toHaveLength(5);
});
