import type { Client } from "../client/client.ts";
import type { Level } from "../tell.ts";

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
	/** Empty, or one of the command's choices. */
	argument: string;
	progress(text: string | undefined): void;
	/** Undefined where there is nobody to ask. */
	confirm: ((title: string, text: string) => Promise<boolean>) | undefined;
	activateTools(): void;
}

export interface Reply {
	text: string;
	level?: Level;
}
