import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { REPO, type Sandbox } from "./sandbox.ts";

export interface PiOptions {
	/** Package directories or files, each passed to `-e`. */
	extensions?: string[];
	args?: string[];
	/** An older Pi in place of the current one. */
	version?: "0.84" | "1.3";
	cwd?: string;
	env?: Record<string, string | undefined>;
}

/** How to start real Pi in the sandbox: arguments for Node, and spawn options. */
export function piLaunch(sandbox: Sandbox, { extensions = [], args = [], version, cwd, env }: PiOptions) {
	const root = join(REPO, "node_modules", version ? `pi-${version}` : "@earendil-works/pi-coding-agent");
	const { bin } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
	const variables = Object.entries({ ...sandbox.env, ...env }).filter(([, value]) => value !== undefined);
	return {
		args: [join(root, bin.pi), ...extensions.flatMap((path) => ["-e", path]), ...args],
		options: { cwd: cwd ?? sandbox.project, env: Object.fromEntries(variables) as Record<string, string> },
	};
}

/** Runs Pi to its end with no terminal: `args: ["-p", "a prompt"]`, or a subcommand such as `install`. */
export async function runPi(sandbox: Sandbox, options: PiOptions) {
	const launch = piLaunch(sandbox, options);
	const child = spawn(process.execPath, launch.args, { ...launch.options, stdio: ["ignore", "pipe", "pipe"] });
	sandbox.onClose(() => child.kill("SIGKILL"));
	const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
	return { code, stdout, stderr };
}
