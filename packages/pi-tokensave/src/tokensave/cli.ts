import { isAtLeast } from "@stagefright5/pi-extension-utils/version";
import { holdsLock } from "./activity.ts";
import { findBinary } from "./binary.ts";
import { OLDEST_VERSION, TokenSaveError } from "./errors.ts";
import { type RunOptions, runProgram } from "./process.ts";
import { statOf } from "./project.ts";
import { parseAnswer, type Query } from "./queries.ts";
import { type Counts, readCounts, readProgress } from "./report.ts";

export type Cli = ReturnType<typeof createCli>;
export type Pass = keyof typeof PASSES;

export interface CliLimits {
	queryMs: number;
	/** A sync that reports no progress for this long is hung. */
	silentSyncMs: number;
}

export interface Binary {
	path: string;
	version: string;
}

export interface PassOptions extends Pick<RunOptions, "signal" | "inBackground"> {
	/** Added to the environment. */
	env?: NodeJS.ProcessEnv;
	onProgress?(text: string): void;
}

// With `tool` and `--version`, these are all the subcommands that stay offline and edit no agent's configuration.
const PASSES = {
	init: ["init", "--no-git-hook"],
	incremental: ["sync"],
	full: ["sync", "--force"],
};

/** The commands of TokenSave that the package uses. None runs before the version has been checked. */
export function createCli(env: NodeJS.ProcessEnv, limits: CliLimits) {
	let lastCheck: { file: string; version: Promise<string> } | undefined;

	/** Asks for the version once, and again only if the program is replaced. Rejects if it is missing or too old. */
	async function binary(): Promise<Binary> {
		const path = findBinary(env);
		if (path === undefined) throw new TokenSaveError("missing-binary", env.TOKENSAVE_BIN);
		const file = `${path} ${statOf(path)?.ctimeMs}`;
		if (lastCheck?.file !== file) lastCheck = { file, version: askVersion(path) };
		const version = await lastCheck.version.catch((error: unknown) => {
			lastCheck = undefined;
			throw error;
		});
		if (!isAtLeast(version, OLDEST_VERSION)) throw new TokenSaveError("outdated", version);
		return { path, version };
	}

	async function askVersion(path: string): Promise<string> {
		const { stdout } = await runProgram(path, ["--version"], { env, silenceMs: limits.queryMs });
		const version = /^tokensave\b\D*(\d+\.\d+[\w.+-]*)/im.exec(stdout)?.[1];
		if (version === undefined) throw new TokenSaveError("unknown-output", `The answer of ${path} to --version`);
		return version;
	}

	function queries(root: string, signal: AbortSignal): Query {
		return async (tool, args) => {
			const { path, version } = await binary();
			const words = ["tool", tool, "--project", root, "--args", JSON.stringify(args)];
			// A query rebuilds a database that is truncated or was made by another version.
			const mustFinish = (pid: number): boolean => holdsLock(root, pid);
			const { stdout } = await runProgram(path, words, { env, silenceMs: limits.queryMs, signal, mustFinish });
			return parseAnswer(tool, stdout, version);
		};
	}

	/** Exit 0 is success, and the counts are given only if TokenSave's report is understood. An abort loses edges. */
	async function index(root: string, pass: Pass, options: PassOptions = {}): Promise<Counts | undefined> {
		const { stderr } = await runProgram((await binary()).path, [...PASSES[pass], root], {
			env: { ...env, ...options.env },
			silenceMs: limits.silentSyncMs,
			signal: options.signal,
			inBackground: options.inBackground,
			outlivesPi: true,
			onStderr(chunk) {
				const progress = options.onProgress && readProgress(chunk);
				if (progress) options.onProgress?.(progress);
			},
		});
		return readCounts(stderr);
	}

	return { binary, queries, index };
}
