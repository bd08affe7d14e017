import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { findBinary } from "./binary.ts";
import { TokenSaveError } from "./errors.ts";
import { parseAnswer, type Query } from "./queries.ts";
import { readFailure, readProgress, readReport } from "./report.ts";

export type Cli = ReturnType<typeof createCli>;
export type Pass = keyof typeof PASSES;
export type OnProgress = (text: string) => void;

export interface CliLimits {
	queryMs: number;
	/** A working sync draws its spinner many times a second, so one this silent is hung. */
	silentSyncMs: number;
}

// With `tool` and `--version`, these are all the subcommands that stay offline and edit no agent's configuration.
const PASSES = {
	init: ["init", "--no-git-hook"],
	incremental: ["sync", "--doctor"],
	full: ["sync", "--force"],
};

/** The only place that starts TokenSave. */
export function createCli(env: NodeJS.ProcessEnv, limits: CliLimits) {
	function binary(): string {
		const path = findBinary(env);
		if (path === undefined) throw new TokenSaveError("missing-binary");
		return path;
	}

	function start(args: string[], options: { signal?: AbortSignal; detached?: boolean }): ChildProcess {
		options.signal?.throwIfAborted();
		return spawn(binary(), args, {
			...options,
			env: { ...env, TOKENSAVE_SKIP_AGENT_MAINTENANCE: "1", TOKENSAVE_UPDATE_CHECK: "off" },
			stdio: ["ignore", "pipe", "pipe"],
			killSignal: "SIGKILL",
			windowsHide: true,
		});
	}

	async function ask(args: string[], signal?: AbortSignal): Promise<string> {
		return (await finish(start(args, { signal }), limits.queryMs)).stdout;
	}

	return {
		binary,
		async version(signal?: AbortSignal): Promise<string> {
			const version = /^tokensave (\d[\w.+-]*)/.exec(await ask(["--version"], signal))?.[1];
			if (version === undefined) throw new TokenSaveError("unknown-output", "--version");
			return version;
		},
		queries(root: string, signal: AbortSignal): Query {
			return async (tool, args) =>
				parseAnswer(tool, await ask(["tool", tool, "--project", root, "--args", JSON.stringify(args)], signal));
		},
		/** Takes no signal, and runs in a process group of its own: an interrupted sync loses edges. */
		async index(root: string, pass: Pass, onProgress?: OnProgress): Promise<ReturnType<typeof readReport>> {
			const child = start([...PASSES[pass], root], { detached: true });
			const { stderr } = await finish(child, limits.silentSyncMs, (chunk, timer) => {
				timer.refresh();
				const progress = readProgress(chunk);
				if (progress) onProgress?.(progress);
			});
			return readReport(stderr);
		},
	};
}

async function finish(
	child: ChildProcess,
	limitMs: number,
	onStderr?: (chunk: string, timer: NodeJS.Timeout) => void,
): Promise<{ stdout: string; stderr: string }> {
	const output = { stdout: "", stderr: "" };
	const timer = setTimeout(() => child.emit("error", new TokenSaveError("timeout", `${limitMs / 1000} s`)), limitMs);
	child.stdout?.setEncoding("utf8").on("data", (chunk: string) => {
		output.stdout += chunk;
	});
	child.stderr?.setEncoding("utf8").on("data", (chunk: string) => {
		output.stderr += chunk;
		onStderr?.(chunk, timer);
	});
	try {
		const [code, signal] = await once(child, "close");
		if (code !== 0) throw readFailure(output.stderr, code, signal);
		return output;
	} catch (error) {
		// An abort may still follow a timeout, and an error event with no listener would end Pi.
		child.on("error", () => {}).kill("SIGKILL");
		child.stdout?.destroy();
		child.stderr?.destroy();
		throw error instanceof Error && "syscall" in error ? new TokenSaveError("failed", error.message) : error;
	} finally {
		clearTimeout(timer);
	}
}
