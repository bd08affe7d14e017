import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { createClient } from "../../packages/pi-tokensave/src/freshness/client.ts";
import { call } from "../support/model.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { copyRxjs, NO_TOKENSAVE } from "../support/tokensave.ts";
import { until } from "../support/until.ts";
import { byHand } from "./by-hand.ts";
import { startAsking, wellsProject } from "./wells.ts";
import { wrapBinary } from "./wrapped-binary.ts";

const FOUND = "core/pump.rs:5-7 pub trait Drill";
const PATIENT = { queryMs: 60_000, silentSyncMs: 60_000, waitMs: 60_000 };
const indexFile = (sandbox: Sandbox, name: string) => join(sandbox.project, ".tokensave", name);
/** A process that has ended but that nothing has reaped counts as gone. */
const isRunning = (pid: number) =>
	/^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", `${pid}`]).stdout.toString());

describe.skipIf(NO_TOKENSAVE)("a sync under way", () => {
	/** A question has started a sync of some 250 new files, which is stopped at a moment when it holds the lock. */
	async function midSync() {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		const { pi, ask } = await startAsking(sandbox);
		copyRxjs(sandbox);
		const asking = ask("status");
		await until(
			() => existsSync(indexFile(sandbox, "dirty")),
			() => "a sync",
		);
		const pid = Number(readFileSync(indexFile(sandbox, "sync.lock"), "utf8"));
		process.kill(pid, "SIGSTOP");
		sandbox.onClose(() => isRunning(pid) && process.kill(pid, "SIGKILL"));
		await asking;
		return { sandbox, binary, pi, ask, pid };
	}

	test.each(["quit", "kill"] as const)("delays no answer, and runs to its end after Pi's %s", async (ending) => {
		const { sandbox, pi, ask, pid } = await midSync();
		expect(await ask("find_symbol", { name: "Drill" })).toBe(FOUND);
		await pi[ending]();
		process.kill(pid, "SIGCONT");
		await expect.poll(() => isRunning(pid)).toBe(false);
		expect(await createClient(sandbox.env).inspect(sandbox.project)).toMatchObject({
			activity: { kind: "idle" },
			behind: 0,
		});
	});

	test("is repaired when killed, even after another query has removed its marker", async () => {
		const { sandbox, binary, ask, pid } = await midSync();
		process.kill(pid, "SIGKILL");
		await expect.poll(() => isRunning(pid)).toBe(false);
		await byHand(sandbox).tool("status", {});
		expect(await ask("find_symbol", { name: "Drill" })).toBe(FOUND);
		await expect.poll(() => ask("status")).toContain("Index: up to date");
		expect(binary.commands()).toContain("sync --force");
	});

	test("in another process is waited for by /tokensave-sync, up to a limit", async () => {
		const sandbox = await wellsProject();
		const lock = sandbox.write(indexFile(sandbox, "sync.lock"), `${process.pid}`);
		const syncing = createClient(sandbox.env, { ...PATIENT, waitMs: 3000 }).sync(sandbox.project);
		await expect(syncing).rejects.toThrow(`busy: process ${process.pid} holds ${lock}. Try again later.`);
	});

	test("survives the machine's sleep, and is stopped only when it hangs", async () => {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		const gate = join(sandbox.dir, "gate");
		binary.before("sync", `until [ -e '${gate}' ]; do sleep 0.05; done; exit`);
		const client = createClient(sandbox.env, { ...PATIENT, silentSyncMs: 2000 });
		const syncing = client.sync(sandbox.project);
		await until(binary.syncs, () => "a sync");
		// To timers, a process that does not run for a while is a machine asleep.
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500);
		await sleep(10);
		sandbox.write(gate, "");
		await expect(syncing).resolves.toBeUndefined();
		rmSync(gate);
		await expect(client.sync(sandbox.project)).rejects.toMatchObject({ kind: "timeout" });
		expect(binary.runs().filter(({ pid }) => isRunning(pid))).toEqual([]);
	});
});

describe.skipIf(NO_TOKENSAVE)("Pi goes on after", () => {
	test("an old lock whose process id has been reused", async () => {
		const sandbox = await wellsProject();
		utimesSync(sandbox.write(indexFile(sandbox, "sync.lock"), `${process.pid}`), 1e9, 1e9);
		const { ask } = await startAsking(sandbox);
		expect(await ask("find_symbol", { name: "Drill" })).toBe(FOUND);
		await expect.poll(() => ask("status")).toContain("Index: up to date");
	});

	test("a database that is cut short, which TokenSave rebuilds, or garbled, which the user must", async () => {
		const sandbox = await wellsProject();
		const { pi, ask } = await startAsking(sandbox);
		for (const length of [0, 5000]) {
			truncateSync(indexFile(sandbox, "tokensave.db"), length);
			expect(await ask("find_symbol", { name: "Drill" })).toBe(FOUND);
			await pi.command("/tokensave-sync");
		}
		sandbox.write(indexFile(sandbox, "tokensave.db"), "garbage ".repeat(1000));
		for (const tool of ["status", "find_symbol"])
			expect(await ask(tool, { name: "Drill" })).toContain("database is corrupt. The user can run /tokensave-init");
	});

	test("the index and then the binary are removed, and makes no new index", async () => {
		const sandbox = await wellsProject();
		wrapBinary(sandbox);
		const { ask } = await startAsking(sandbox);
		rmSync(indexFile(sandbox, ""), { recursive: true });
		for (const tool of ["status", "symbol"])
			expect(await ask(tool, { name: "Well" })).toMatch(
				/TokenSave is not initialized for this project.*\/tokensave-init/,
			);
		rmSync(sandbox.env.TOKENSAVE_BIN as string);
		for (const tool of ["status", "symbol"])
			expect(await ask(tool, { name: "Well" })).toMatch(/^TokenSave binary not found.*TOKENSAVE_BIN/);
		expect(existsSync(indexFile(sandbox, ""))).toBe(false);
	});

	test("a query that is killed, fails, hangs or is aborted, and leaves no process", async () => {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		const { pi, ask } = await startAsking(sandbox);
		binary.before("tool", "kill -9 $$");
		expect(await ask("status")).toContain("TokenSave was killed by SIGKILL");
		binary.before("tool", "echo 'Error: out of memory' >&2; exit 1");
		expect(await ask("status")).toContain("TokenSave failed: out of memory");
		const [doctor] = await pi.command("/tokensave-doctor");
		expect([
			doctor.includes("✗ Index: TokenSave failed: out of memory."),
			doctor.includes("/tokensave-doctor"),
		]).toEqual([true, false]);

		binary.before("tool", "exec sleep 600");
		const hasty = createClient(sandbox.env, { ...PATIENT, queryMs: 2000 });
		await expect(hasty.inspect(sandbox.project)).rejects.toThrow("TokenSave did not answer for 2 s and was stopped");
		const started = binary.runs().length;
		sandbox.model.script(call("tokensave_status"));
		await pi.send({ type: "prompt", message: "Ask" });
		await expect.poll(() => binary.runs().length).toBeGreaterThan(started);
		await pi.send({ type: "abort" });
		expect(pi.events.findLast(({ type }) => type === "tool_execution_end").result.content[0].text).toMatch(/abort/i);
		await expect.poll(() => binary.runs().filter(({ pid }) => isRunning(pid))).toEqual([]);
		binary.before("tool", "");
		expect(await ask("status")).toContain("up to date");
		expect(binary.runs().filter(({ offline }) => !offline)).toEqual([]);
	});

	test("a sync that fails in the background, which is not tried again and which doctor reports", async () => {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		binary.before("sync", "echo 'Error: disk full' >&2; exit 1");
		sandbox.write(indexFile(sandbox, "dirty"), "");
		const { pi, ask } = await startAsking(sandbox);
		expect(await ask("find_symbol", { name: "Drill" })).toBe(FOUND);
		await expect
			.poll(async () => (await pi.command("/tokensave-doctor"))[0])
			.toContain("The last sync failed. TokenSave failed: disk full.");
		expect(await ask("find_symbol", { name: "Drill" })).toBe(FOUND);
		expect(binary.syncs()).toBe(1);
	});
});

describe.skipIf(NO_TOKENSAVE)("another version of TokenSave", () => {
	test("that is too old is named with the way to upgrade, and is asked nothing else", async () => {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		binary.before("--version", "echo tokensave 7.9.3; exit");
		sandbox.write("late.py", "def late():\n    pass\n");
		const { pi, ask } = await startAsking(sandbox);
		const texts = [await ask("status"), await ask("find_symbol", { name: "late" })];
		for (const command of ["init", "sync", "doctor"]) texts.push(...(await pi.command(`/tokensave-${command}`)));
		expect(texts).toEqual(Array(5).fill(expect.stringMatching(/7\.9\.3 is too old.*7\.16\.0.*tokensave upgrade/)));
		expect(binary.commands()).toEqual(["--version"]);
	});

	test("that is newer is used whatever its syncs print, and an unknown answer names both versions", async () => {
		const sandbox = await wellsProject();
		const real = sandbox.env.TOKENSAVE_BIN;
		const binary = wrapBinary(sandbox);
		binary.before("--version", "echo tokensave 8.0.1; exit");
		for (const pass of ["init", "sync"] as const) binary.before(pass, `exec '${real}' "$@" 2> /dev/null`);
		sandbox.write("a.dart", "int recent() {\n}\n");
		const { pi, ask } = await startAsking(sandbox);
		expect(await ask("find_symbol", { name: "recent" })).toBe("a.dart:1-2 int recent()");
		expect(await pi.command("/tokensave-sync")).toEqual([`Synced ${sandbox.project}.`]);
		binary.before("tool", "echo '[{\"new\": 1}]'; exit");
		expect(await ask("status")).toMatch(
			/TokenSave 8\.0\.1 to "status" is not in the expected format.*TokenSave 7\.16\.0/,
		);
	});
});
