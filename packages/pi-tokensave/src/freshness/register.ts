import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { findRoot } from "../tokensave/project.ts";
import type { Client } from "./client.ts";

/** A user who answers at once has not left the machine idle. */
const IDLE_MS = 5000;

/** Lets the main index catch up once the agent has been idle for a moment. Pi never waits for that in order to exit. */
export function registerCatchUp(pi: ExtensionAPI, client: Client, isInUse: () => boolean): void {
	const session = new AbortController();
	let timer: NodeJS.Timeout | undefined;

	async function catchUp(cwd: string): Promise<void> {
		const root = findRoot(cwd);
		if (root !== undefined) await client.catchUp(root, session.signal);
	}

	pi.on("agent_start", () => clearTimeout(timer));
	pi.on("agent_settled", (_event, { cwd }) => {
		clearTimeout(timer);
		// A fault is left for the next question, which meets it too and reports it.
		if (isInUse()) timer = setTimeout(() => catchUp(cwd).catch(() => {}), IDLE_MS).unref();
	});
	pi.on("session_shutdown", () => {
		clearTimeout(timer);
		session.abort();
	});
}
