import type { AgentDirectory } from "@stagefright5/pi-extension-utils/agent-directory";
import type { Level } from "@stagefright5/pi-extension-utils/notice";
import type { Client } from "../freshness/client.ts";

export interface Command {
	description: string;
	/** The arguments that it takes, each with what it means. */
	choices?: Record<string, string>;
	/** A rejection is shown as an error. */
	run(invocation: Invocation): Promise<Reply>;
}

/** All that a command gets of Pi. Each function is safe to call after the session has ended. */
export interface Invocation {
	client: Client;
	cwd: string;
	agentDirectory: AgentDirectory;
	/** Empty, or one of the command's choices. */
	argument: string;
	progress(text: string | undefined): void;
	/** Undefined where there is nobody to ask. */
	confirm: ((title: string, text: string) => Promise<boolean>) | undefined;
	/** Runs `work` with a signal that Esc aborts. Only for use straight after `confirm` has said yes. */
	untilEscape(title: string, work: (signal: AbortSignal) => Promise<void>): Promise<"done" | "stopped">;
	activateTools(): void;
}

export interface Reply {
	text: string;
	level?: Level;
}
