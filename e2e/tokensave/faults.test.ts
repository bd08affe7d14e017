import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createClient } from "../../packages/pi-tokensave/src/freshness/client.ts";
import { call } from "../support/model.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { copyRxjs, NO_TOKENSAVE } from "../support/tokensave.ts";
import { until } from "../support/until.ts";
import { byHand } from "./by-hand.ts";
import { createProbe, rightAnswer } from "./probe.ts";
import { startAsking, wellsProject } from "./wells.ts";
import { wrapBinary } from "./wrapped-binary.ts";

const FOUND = "core/pump.rs:5-7 trait Drill";
const indexFile = (sandbox: Sandbox, name: string) => join(sandbox.project, ".tokensave", name);
/** A process that has ended but that nothing has reaped counts as gone. */
const isRunning = (pid: number) =>
	/^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", `${pid}`]).stdout.toString());

describe.skipIf(NO_TOKENSAVE)("a sync under way", () => {
	/** Pi is waiting on a sync of some 250 new files, which is stopped at a moment when it holds the lock. */
	async function midSync() {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		const { pi, ask } = await startAsking(sandbox);
		const probe = createProbe(sandbox.project, "probe", "ts", 1);
		copyRxjs(sandbox);
		sandbox.model.script(call("tokensave_symbol", { name: probe.name }));
		await pi.send({ type: "prompt", message: "Ask" });
		await until(
			() => existsSync(indexFile(sandbox, "dirty")),
			() => "a sync",
		);
		const pid = Number(readFileSync(indexFile(sandbox, "sync.lock"), "utf8"));
		process.kill(pid, "SIGSTOP");
		sandbox.onClose(() => isRunning(pid) && process.kill(pid, "SIGKILL"));
		return { sandbox, binary, pi, ask, probe, pid };
	}

	test.each(["abort", "quit", "kill"] as const)("runs to its end after Pi's %s", async (ending) => {
		const { sandbox, binary, pi, probe, pid } = await midSync();
		await (ending === "abort" ? pi.send({ type: "abort" }) : pi[ending]());
		process.kill(pid, "SIGCONT");
		await expect.poll(() => isRunning(pid)).toBe(false);
		expect(["dirty", "sync.lock"].filter((name) => existsSync(indexFile(sandbox, name)))).toEqual([]);
		const { ask } = await startAsking(sandbox);
		expect(await ask("symbol", { name: probe.name })).toBe(rightAnswer(probe));
		expect(binary.commands()).not.toContain("sync --force");
	});

	test.each([false, true])("is repaired when killed (its marker removed by another query: %s)", async (queried) => {
		const { sandbox, binary, pi, ask, probe, pid } = await midSync();
		process.kill(pid, "SIGKILL");
		const { result } = await pi.waitFor(({ type }) => type === "tool_execution_end");
		expect(result.content[0].text).toBe("TokenSave was killed by SIGKILL. Try again. Use grep meanwhile.");
		await pi.waitFor(({ type }) => type === "agent_settled");
		if (queried) await byHand(sandbox).tool("status", {});
		expect(existsSync(indexFile(sandbox, "dirty"))).toBe(!queried);
		expect(await ask("symbol", { name: probe.name })).toBe(rightAnswer(probe));
		expect(binary.commands()).toContain("sync --force");
	});

	test("in another process is waited for, and past the limit nothing is shown", async () => {
		const sandbox = await wellsProject();
		const client = createClient(sandbox.env, { queryMs: 60_000, silentSyncMs: 60_000, waitMs: 300 });
		const lock = sandbox.write(indexFile(sandbox, "sync.lock"), `${process.pid}`);
		await expect(client.read(sandbox.project, (view) => view.query("status", {}))).rejects.toThrow(
			`still being synced after 0.3 s (process ${process.pid} holds ${lock}). Try again later.`,
		);
	});
});

describe.skipIf(NO_TOKENSAVE)("Pi goes on after", () => {
	test("a corrupt database, which a rebuild cures", async () => {
		const sandbox = await wellsProject();
		const { ask } = await startAsking(sandbox);
		await ask("status");
		sandbox.write(indexFile(sandbox, "tokensave.db"), "garbage ".repeat(1000));
		for (const tool of ["status", "find_symbol"])
			expect(await ask(tool, { name: "Drill" })).toContain("database is corrupt. The user can run /tokensave-init");
		expect(await createClient(sandbox.env).init(sandbox.project, { rebuild: true })).toMatchObject({ files: 7 });
		expect(await ask("find_symbol", { name: "Drill" })).toBe(FOUND);
	});

	test.each([0, 5000])("a database cut to %i bytes, which the next sync rebuilds", async (length) => {
		const sandbox = await wellsProject();
		const { ask } = await startAsking(sandbox);
		await ask("status");
		truncateSync(indexFile(sandbox, "tokensave.db"), length);
		expect(await ask("find_symbol", { name: "Drill" })).toBe(FOUND);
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

	test("a query that is killed, fails, answers nonsense, hangs or is aborted, and leaves no process", async () => {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		const { pi, ask } = await startAsking(sandbox);
		for (const [fault, message] of [
			["kill -9 $$", "TokenSave was killed by SIGKILL"],
			["echo 'Error: out of memory' >&2; exit 1", "TokenSave failed: out of memory"],
			["echo '[{\"new\": 1}]'; exit", 'answer to "signature" has an unknown shape'],
			["exec sleep 600", "TokenSave did not answer for 15 s and was stopped"],
		]) {
			binary.before("tool", fault);
			expect(await ask("find_symbol", { name: "Drill" })).toContain(message);
		}
		const started = binary.runs().length;
		sandbox.model.script(call("tokensave_find_symbol", { name: "Drill" }));
		await pi.send({ type: "prompt", message: "Ask" });
		await expect.poll(() => binary.runs().length).toBeGreaterThan(started);
		await pi.send({ type: "abort" });
		expect(pi.events.findLast(({ type }) => type === "tool_execution_end").result.content[0].text).toMatch(/abort/i);
		await expect.poll(() => binary.runs().filter(({ pid }) => isRunning(pid))).toEqual([]);
		binary.before("tool", "");
		expect(await ask("find_symbol", { name: "Drill" })).toBe(FOUND);
		expect(binary.runs().filter(({ offline }) => !offline)).toEqual([]);
	});

	test("a sync that hangs in silence, which is stopped", async () => {
		const sandbox = await wellsProject();
		const binary = wrapBinary(sandbox);
		binary.before("sync", "exec sleep 600");
		const client = createClient(sandbox.env, { queryMs: 60_000, silentSyncMs: 500, waitMs: 60_000 });
		await expect(client.sync(sandbox.project)).rejects.toMatchObject({ kind: "timeout" });
		await expect.poll(() => binary.runs().filter(({ pid }) => isRunning(pid))).toEqual([]);
	});
});
