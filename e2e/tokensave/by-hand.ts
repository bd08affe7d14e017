import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Sandbox } from "../support/sandbox.ts";

/** TokenSave as another program would run it, offline and inside the sandbox's HOME. */
export function byHand(sandbox: Sandbox) {
	const env = { ...sandbox.env, TOKENSAVE_SKIP_AGENT_MAINTENANCE: "1", TOKENSAVE_UPDATE_CHECK: "off" };
	const run = (args: string[]) => {
		const running = promisify(execFile)(sandbox.env.TOKENSAVE_BIN as string, args, { env, maxBuffer: 2 ** 28 });
		running.child.stdin?.end();
		return running;
	};
	return {
		version: async () => (await run(["--version"])).stdout.trim(),
		sync: (...flags: string[]) => run(["sync", ...flags, sandbox.project]),
		tool: async (name: string, args: object) =>
			(await run(["tool", name, "--project", sandbox.project, "--args", JSON.stringify(args)])).stdout,
	};
}
