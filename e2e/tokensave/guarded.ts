import { join } from "node:path";
import { bash } from "../support/model.ts";
import type { Rpc } from "../support/rpc.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { indexProject } from "../support/tokensave.ts";
import { PROJECT } from "./guard-corpus.ts";

const NOT_RUN = "This bash runs nothing.";

export const isBlocked = (result: { text: string }) => result.text.includes("If you repeat this search, it will run");

/** Writes, commits and indexes the project that the corpus is about. */
export function setUpProject(sandbox: Sandbox) {
	for (const [path, content] of Object.entries(PROJECT)) sandbox.write(path, content);
	sandbox.commit();
	indexProject(sandbox);
}

/** The guard lets a search through when its lookup is slow, as the first one can be on a busy machine. */
export const warmUp = (rpc: Rpc) => rpc.command("/tokensave-status");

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

/** The answer for each of `commands` that the guard blocks. A name is blocked once a session, so each block starts a new one. */
export async function answersTo(rpc: Rpc, commands: string[]) {
	const answers = new Map<string, string>();
	for (const command of commands) {
		const [result] = await rpc.turn(bash(command));
		if (result.text === NOT_RUN) continue;
		if (!isBlocked(result)) throw new Error(`${command} was neither blocked nor passed: ${result.text}`);
		answers.set(command, result.text);
		await rpc.send({ type: "new_session" });
	}
	return answers;
}
