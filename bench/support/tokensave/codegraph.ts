import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Sandbox } from "../../../e2e/support/sandbox.ts";
import { benchModules } from "./code-bases.ts";

const OFFLINE = {
	DO_NOT_TRACK: "1",
	CODEGRAPH_TELEMETRY: "0",
	CODEGRAPH_NO_UPDATE_CHECK: "1",
	CODEGRAPH_NO_DAEMON: "1",
	CODEGRAPH_NO_DOWNLOAD: "1",
	CODEGRAPH_NO_INSTALL_REFRESH: "1",
};

/** Indexes the project with CodeGraph and starts its MCP server. Gives a function that calls one of its tools. */
export async function startCodeGraph(sandbox: Sandbox) {
	const program = join(benchModules(), ".bin/codegraph");
	const options = { cwd: sandbox.project, env: { ...sandbox.env, ...OFFLINE } };
	appendFileSync(join(sandbox.project, ".git/info/exclude"), "\n.codegraph/\n");
	execFileSync(program, ["init"], { ...options, stdio: ["ignore", "pipe", "pipe"] });
	const server = spawn(program, ["serve", "--mcp"], { ...options, stdio: ["pipe", "pipe", "ignore"] });
	const closed = once(server, "close");
	sandbox.onClose(() => {
		server.stdin.end();
		return closed;
	});
	const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
	const send = (message: object) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
	let requests = 0;
	async function request(method: string, params: object) {
		const id = ++requests;
		send({ id, method, params });
		for (;;) {
			const { value, done } = await lines.next();
			if (done) throw new Error("CodeGraph's server ended");
			const reply = JSON.parse(value);
			if (reply.id !== id || reply.method) continue;
			if (reply.error || reply.result.isError) throw new Error(`CodeGraph refused ${JSON.stringify(params)}: ${value}`);
			return reply.result;
		}
	}
	await request("initialize", {
		protocolVersion: "2024-11-05",
		capabilities: {},
		clientInfo: { name: "bench", version: "0" },
	});
	send({ method: "notifications/initialized" });
	return async (name: string, args: object): Promise<string> =>
		(await request("tools/call", { name: `codegraph_${name}`, arguments: args })).content[0].text;
}
