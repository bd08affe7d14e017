import { rmSync } from "node:fs";
import { join } from "node:path";
import { bash, textOf } from "../support/model.ts";
import { runPi } from "../support/pi.ts";
import { tokens } from "../support/request-tokens.ts";
import type { Rpc } from "../support/rpc.ts";
import { type Sandbox, TOKENSAVE } from "../support/sandbox.ts";
import { indexProject } from "../support/tokensave.ts";
import { PROJECT } from "./guard-corpus.ts";

const NOT_RUN = "This bash runs nothing.";

export const isBlocked = (result: { text: string }) => result.text.includes("The same search will now be allowed");

/** Writes, commits and indexes the project that the corpus is about. */
export function setUpProject(sandbox: Sandbox) {
	for (const [path, content] of Object.entries(PROJECT)) sandbox.write(path, content);
	sandbox.commit();
	indexProject(sandbox);
}

/** The guard lets a search through when the first sync is slow, as it can be on a busy machine. */
export const warmUp = (rpc: Rpc) => rpc.command("/tokensave-sync");

/** Pi options under which `bash` is another extension's tool, and one that executes nothing. */
export function inertBash(sandbox: Sandbox) {
	const extension = sandbox.write(
		join(sandbox.dir, "inert-bash.ts"),
		`export default (pi) => pi.registerTool({
			name: "bash", label: "bash", description: "Runs nothing",
			parameters: { type: "object", properties: { command: { type: "string" } } },
			execute: async () => ({ content: [{ type: "text", text: ${JSON.stringify(NOT_RUN)} }], details: {} }),
		});`,
	);
	return ["--no-builtin-tools", "-e", extension];
}

/** Those of `commands` that the guard blocks. A name is blocked once a session, so each block starts a new one. */
export async function blockedAmong(rpc: Rpc, commands: string[]) {
	const blocked: string[] = [];
	for (const command of commands) {
		const [result] = await rpc.turn(bash(command));
		if (result.text === NOT_RUN) continue;
		if (!isBlocked(result)) throw new Error(`${command} was neither blocked nor passed: ${result.text}`);
		blocked.push(command);
		await rpc.send({ type: "new_session" });
	}
	return blocked;
}

/** How many more tokens of messages and tool declarations Pi's first request has with the extension than without. */
export async function addedTokens(sandbox: Sandbox) {
	async function firstRequest(extensions: string[]) {
		await runPi(sandbox, { extensions, args: ["-p", "Hello"] });
		const { messages = [], tools = [] } = sandbox.model.requests.at(-1) ?? {};
		return tokens(messages.map(textOf).join("\n")) + tokens(JSON.stringify(tools));
	}
	// Run twice, so that the request that counts is made with the block already in AGENTS.md.
	await firstRequest([TOKENSAVE]);
	const ours = await firstRequest([TOKENSAVE]);
	rmSync(join(sandbox.agentDir, "AGENTS.md"));
	return ours - (await firstRequest([]));
}
