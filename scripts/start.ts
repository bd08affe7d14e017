import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { PACKAGES } from "./pack.ts";

// pnpm runs scripts in the repository, and names the directory that the user typed the command in.
const typedIn = process.env.INIT_CWD ?? process.cwd();
const args = process.argv.slice(2);
const cwd = resolve(typedIn, args[0] === undefined || args[0].startsWith("-") ? "." : (args.shift() ?? "."));
if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
	console.error(`${cwd} is not a directory. Usage: pnpm start [DIRECTORY] [PI OPTIONS]`);
	process.exit(1);
}

const repo = join(import.meta.dirname, "..");
const cli = join(repo, "node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js");
const extensions = PACKAGES.flatMap((name) => ["-e", join(repo, "packages", name)]);
// The agent's shell must find the user's own node and tsc, not this repository's, and none of pnpm's script variables.
const PATH = process.env.PATH?.split(delimiter).filter((entry) => !entry.startsWith(join(repo, "node_modules")));
const own = Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|PNPM_SCRIPT|INIT_CWD$|NODE$)/.test(name));
const env = { ...Object.fromEntries(own), PATH: PATH?.join(delimiter) };
const pi = spawnSync(process.execPath, [cli, ...extensions, ...args], { cwd, env, stdio: "inherit" });
process.exitCode = pi.status ?? 1;
