/** Source can be committed although a rule ignores it, as when `out/` is meant for build output and hits `adapter/out/`. */
import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { findGitDirectory } from "./ignore-rules.ts";
import { skipReasonByName } from "./kinds.ts";
import { fingerprintOf } from "./walk.ts";

const ARGUMENTS = ["--no-optional-locks", "ls-files", "-z", "--cached", "--ignored", "--exclude-standard"];
const TIMEOUT_MS = 10_000;

/** The last answer, which holds while git's index and the ignored paths do. */
let last: { key: string; paths: string[] } | undefined;

/** The text files that git tracks at or under the `ignored` paths. None where git cannot say. */
export async function trackedAmong(
	ignored: string[],
	root: string,
	env: NodeJS.ProcessEnv,
	signal: AbortSignal | undefined,
): Promise<string[]> {
	const gitDirectory = findGitDirectory(root);
	const gitIndex = gitDirectory && attempt(() => statSync(join(gitDirectory, "index")));
	if (!gitIndex || ignored.length === 0) return [];
	const key = [root, fingerprintOf(gitIndex), ...ignored].join("\0");
	if (last?.key === key) return last.paths;

	const options = { cwd: root, env, signal, timeout: TIMEOUT_MS, maxBuffer: 2 ** 26, windowsHide: true };
	const output = await promisify(execFile)("git", ARGUMENTS, options).catch(() => signal?.throwIfAborted());
	if (!output) return [];
	const outermost = new Set(ignored);
	const isIgnored = (path: string): boolean =>
		outermost.has(path) || (path.includes("/") && isIgnored(path.slice(0, path.lastIndexOf("/"))));
	const paths = [...new Set(output.stdout.split("\0"))].filter(
		(path) => isIgnored(path) && !skipReasonByName(basename(path)) && !path.includes("node_modules/"),
	);
	last = { key, paths };
	return paths;
}
