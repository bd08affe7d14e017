import { spawn } from "node:child_process";
import { call, type Step } from "./model.ts";
import { type PiOptions, piLaunch } from "./pi.ts";
import type { Sandbox } from "./sandbox.ts";
import { until } from "./until.ts";

export type Rpc = Awaited<ReturnType<typeof startRpc>>;

/** Real Pi in RPC mode, ready for commands. */
export async function startRpc(sandbox: Sandbox, options: PiOptions = {}) {
	const launch = piLaunch(sandbox, { ...options, args: ["--mode", "rpc", ...(options.args ?? [])] });
	const child = spawn(process.execPath, launch.args, launch.options);
	const exited = new Promise<number | null>((resolve) => child.on("close", resolve));
	const events: ReturnType<typeof JSON.parse>[] = [];
	let stderr = "";
	let partial = "";
	let commands = 0;
	let prompts = 0;
	child.stdin.on("error", () => {});
	child.stderr.on("data", (chunk) => {
		stderr += chunk;
	});
	child.stdout.setEncoding("utf8").on("data", (chunk) => {
		const lines = (partial + chunk).split("\n");
		partial = lines.pop() ?? "";
		for (const line of lines) events.push({ ...JSON.parse(line), receivedAt: performance.now() });
	});
	const rpc = {
		pid: child.pid as number,
		/** Every record that Pi has written, each with the time it came as `receivedAt`. */
		events,
		exited,
		stderr: () => stderr,
		/** The first record from index `from` on that matches. */
		waitFor: (matches: (event: (typeof events)[number]) => boolean, from = 0) =>
			until(
				() => {
					const event = events.slice(from).find(matches);
					if (!event && child.exitCode !== null) throw new Error(`Pi exited with ${child.exitCode}: ${stderr}`);
					return event;
				},
				() => `${matches}\n${stderr}`,
			),
		write: (record: object) => void child.stdin.write(`${JSON.stringify(record)}\n`),
		/** Sends a command and gives its response's data. */
		async send(command: object) {
			const id = `command-${++commands}`;
			const from = events.length;
			rpc.write({ id, ...command });
			const response = await rpc.waitFor((event) => event.type === "response" && event.id === id, from);
			if (!response.success) throw new Error(response.error);
			return response.data;
		},
		/** Runs a slash command and gives the notices that it showed. */
		async command(message: string) {
			const from = events.length;
			await rpc.send({ type: "prompt", message });
			return rpc.notices(from);
		},
		notices: (from = 0): string[] =>
			events.slice(from).flatMap((event) => (event.method === "notify" ? event.message : [])),
		/** One prompt, answered with `steps` and then a closing line. Gives its tool results as they ended. */
		async turn(...steps: Step[]) {
			const from = events.length;
			sandbox.model.script(...steps, { text: "Done." });
			await rpc.send({ type: "prompt", message: `Prompt ${++prompts}` });
			await rpc.waitFor((event) => event.type === "agent_settled", from);
			return events
				.slice(from)
				.filter((event) => event.type === "tool_execution_end" && !event.parentToolCallId)
				.map(({ toolName, isError, result, durationMs }) => ({
					toolName: toolName as string,
					isError: isError as boolean,
					text: result.content.map((part: { text?: string }) => part.text ?? "").join("\n") as string,
					details: result.details,
					durationMs: durationMs as number | undefined,
				}));
		},
		/** Has the model make one call, and gives its result. */
		tool: async (name: string, args: unknown = {}) => (await rpc.turn(call(name, args)))[0],
		quit() {
			child.stdin.end();
			return exited;
		},
		kill() {
			child.kill("SIGKILL");
			return exited;
		},
	};
	sandbox.onClose(rpc.kill);
	await rpc.send({ type: "get_state" });
	return rpc;
}
