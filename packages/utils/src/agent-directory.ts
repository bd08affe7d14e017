/** Works out where the user's files are, which Pi does not tell an extension that runs under its SDK. */
import { basename, dirname } from "node:path";
import { type ExtensionContext, getAgentDir } from "@earendil-works/pi-coding-agent";
import { attempt } from "./attempt.ts";

export interface AgentDirectory {
	path: string;
	/** False where `path` is only Pi's default, which a program that embeds Pi may not be using. */
	isKnown: boolean;
}

const RUNTIMES = new Set(["node", "bun", "deno"]);

/** Where settings and AGENTS.md are. An SDK host can choose its own `agentDir`, and Pi then keeps sessions under it. */
export function findAgentDirectory(ctx: ExtensionContext): AgentDirectory {
	const usual = getAgentDir();
	if (isPiItself()) return { path: usual, isKnown: true };
	const hosts = agentDirectoryOf(attempt(() => ctx.sessionManager.getSessionDir()) ?? "");
	// Sessions in the usual place prove nothing, since a host's own session manager keeps them there by default.
	if (hosts !== undefined && hosts !== usual) return { path: hosts, isKnown: true };
	return { path: usual, isKnown: Boolean(process.env.PI_CODING_AGENT_DIR) };
}

/** Pi's command sets this variable and renames its process. A script that the agent runs inherits only the variable. */
function isPiItself(): boolean {
	return process.env.PI_CODING_AGENT === "true" && !RUNTIMES.has(basename(process.title, ".exe"));
}

/** By default, a project's sessions are in `AGENT_DIRECTORY/sessions/--PROJECT--`. */
function agentDirectoryOf(sessionDirectory: string): string | undefined {
	const sessions = dirname(sessionDirectory);
	return basename(sessions) === "sessions" && basename(sessionDirectory).startsWith("--")
		? dirname(sessions)
		: undefined;
}
