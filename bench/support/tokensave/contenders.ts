import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { type Rpc, startRpc } from "../../../e2e/support/rpc.ts";
import { type Sandbox, TOKENSAVE } from "../../../e2e/support/sandbox.ts";
import { byHand } from "../../../e2e/tokensave/by-hand.ts";

const OURS = { extensions: [TOKENSAVE], args: ["--no-session"] };

/** Real Pi with the extension. A call's time is Pi's own measure of the tool's execution. */
export async function startOurs(sandbox: Sandbox) {
	const pi = await startRpc(sandbox, OURS);
	let calls = 0;
	return async (tool: string, args: object = {}) => {
		if (++calls % 100 === 0) await pi.send({ type: "new_session" });
		sandbox.model.requests.length = 0;
		return timeTool(pi, tool, args);
	};
}

async function timeTool(pi: Rpc, tool: string, args: object) {
	const { text, durationMs, isError } = await pi.tool(`tokensave_${tool}`, args);
	if (isError || durationMs === undefined) throw new Error(`tokensave_${tool} ${JSON.stringify(args)}: ${text}`);
	return { text, ms: durationMs };
}

/** Timed by the shell, so that rg, unlike our tools, is not charged for being started from Node. */
export async function ripgrep(cwd: string, name: string) {
	const script = 'TIMEFORMAT=%3R; time rg -nw -- "$0" .';
	const { stdout, stderr } = await promisify(execFile)("bash", ["-c", script, name], { cwd, maxBuffer: 2 ** 28 });
	return { text: stdout.replace(/^\.\//gm, ""), ms: Number(stderr.trim().replace(",", ".")) * 1000 };
}

/** The simplest wrapper that is never stale: it syncs, waiting for any other sync, and then asks. */
export function syncingWrapper(sandbox: Sandbox) {
	const { sync, tool } = byHand(sandbox);
	const isDone = () =>
		sync().then(
			() => true,
			(error) => {
				if (!error.message.includes("already in progress")) throw error;
				return sleep(50, false);
			},
		);
	return async (name: string, args: object) => {
		while (!(await isDone()));
		return tool(name, args);
	};
}
