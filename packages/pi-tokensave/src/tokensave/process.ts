// Starts TokenSave and waits for it. Nothing else in the package starts that program.
import { type ChildProcess, spawn } from "node:child_process";
import { addAbortListener } from "node:events";
import type { Socket } from "node:net";
import { constants, setPriority } from "node:os";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { TokenSaveError } from "./errors.ts";
import { readFailure } from "./report.ts";

export interface RunOptions {
	env: NodeJS.ProcessEnv;
	/** How long the program may go without writing to stderr, where it reports progress. */
	silenceMs: number;
	signal?: AbortSignal;
	/** Gives it a process group of its own, so that it outlives Pi and Ctrl+C. */
	outlivesPi?: boolean;
	/** Runs it at low priority, and lets Pi exit without waiting for it. */
	inBackground?: boolean;
	onStderr?(chunk: string): void;
	/** Asked before it is killed. If true, the wait ends but the program runs on. */
	mustFinish?(pid: number): boolean;
}

/** Silence is counted in ticks and not by the clock, so a machine that has slept adds only one. */
const TICKS = 20;
const HAS_PROCESS_GROUPS = process.platform !== "win32";

/** Gives the output of a run that exits with 0. A run that had to be killed has ended by the time this rejects. */
export function runProgram(
	program: string,
	args: string[],
	{ env, silenceMs, signal, outlivesPi, inBackground, onStderr, mustFinish }: RunOptions,
): Promise<{ stdout: string; stderr: string }> {
	return new Promise((resolve, reject) => {
		signal?.throwIfAborted();
		// On Windows, the children of a detached process each open a console window.
		const detached = outlivesPi && HAS_PROCESS_GROUPS;
		const child = spawn(program, args, {
			env: { ...env, TOKENSAVE_SKIP_AGENT_MAINTENANCE: "1", TOKENSAVE_UPDATE_CHECK: "off" },
			stdio: ["ignore", "pipe", "pipe"],
			detached,
			windowsHide: true,
		});
		const { pid } = child;
		const output = { stdout: "", stderr: "" };
		let silentTicks = 0;
		const watchdog = setInterval(() => {
			if (++silentTicks >= TICKS) stop(new TokenSaveError("timeout", `${silenceMs / 1000} s`));
		}, silenceMs / TICKS).unref();
		const abortListener = signal && addAbortListener(signal, () => stop(signal.reason));

		function stopWatching(): void {
			clearInterval(watchdog);
			abortListener?.[Symbol.dispose]();
		}

		function stop(reason: unknown): void {
			stopWatching();
			const hasEnded = child.exitCode !== null || child.signalCode !== null;
			if (pid === undefined || hasEnded || mustFinish?.(pid)) {
				release(child);
				reject(reason);
				return;
			}
			child.once("exit", () => {
				release(child);
				reject(reason);
			});
			attempt(() => process.kill(detached ? -pid : pid, "SIGKILL"));
		}

		// When the system has no file descriptor left, there are no streams, and an error event follows.
		child.stdout?.setEncoding("utf8").on("data", (chunk: string) => {
			output.stdout += chunk;
		});
		child.stderr?.setEncoding("utf8").on("data", (chunk: string) => {
			output.stderr += chunk;
			silentTicks = 0;
			attempt(() => onStderr?.(chunk));
		});
		child.on("error", (error) => {
			stopWatching();
			reject(new TokenSaveError("failed", error.message));
		});
		child.on("close", (code, killedBy) => {
			stopWatching();
			if (code === 0) resolve(output);
			else reject(readFailure(output.stderr, code, killedBy));
		});
		if (inBackground && pid !== undefined) {
			attempt(() => setPriority(pid, constants.priority.PRIORITY_LOW));
			release(child);
		}
	});
}

/** Pi may then exit while the program runs. Until it does, the output is still read. */
function release(child: ChildProcess): void {
	child.unref();
	for (const stream of [child.stdout, child.stderr]) attempt(() => (stream as Socket).unref());
}
