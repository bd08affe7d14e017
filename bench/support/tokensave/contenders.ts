import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Rpc, startRpc } from "../../../e2e/support/rpc.ts";
import { type Sandbox, TOKENSAVE } from "../../../e2e/support/sandbox.ts";
import { byHand } from "../../../e2e/tokensave/by-hand.ts";
import { interleave } from "../measure.ts";
import { startCodeGraph } from "./codegraph.ts";
import type { Sample } from "./truth.ts";

export type Answers = Awaited<ReturnType<typeof askAll>>;

const FEW_ROUNDS = 9;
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

/** Puts each symbol to every contender in turn. */
export async function askAll(sandbox: Sandbox, samples: Sample[]) {
	const codeGraph = await startCodeGraph(sandbox);
	const ours = await startOurs(sandbox);
	const { tool } = byHand(sandbox);
	const words = ({ name }: Sample) =>
		name
			.replace(/(?<=[a-z])(?=[A-Z])|_+/g, " ")
			.trim()
			.toLowerCase() || name;
	const ask = (run: (sample: Sample) => Promise<{ text: string; ms: number }>) => (round: number) =>
		run(samples[round]);
	const timed = (run: (sample: Sample) => Promise<string>) =>
		ask(async (sample) => {
			const start = performance.now();
			return { text: await run(sample), ms: performance.now() - start };
		});
	// TokenSave exits with 1 for some names that it lacks, and a wrapper would pass the message on.
	const plain = (name: string, args: object) => tool(name, args).catch((error) => `${error.stderr}`);
	await Promise.all([ours("status"), codeGraph("status", {})]);
	const few = await interleave(FEW_ROUNDS, {
		status: ask(() => ours("status")),
		codegraph_status: timed(() => codeGraph("status", {})),
		first: ask(async ({ name }) => {
			const pi = await startRpc(sandbox, OURS);
			return timeTool(pi, "find_symbol", { name }).finally(() => pi.quit());
		}),
	});
	const answers = await interleave(samples.length, {
		context: ask((sample) => ours("context", { task: words(sample) })),
		find_symbol: ask(({ name }) => ours("find_symbol", { name })),
		search: ask((sample) => ours("search", { query: words(sample) })),
		symbol: ask(({ name }) => ours("symbol", { name })),
		impact: ask(({ name }) => ours("impact", { name })),
		rg: ask(({ name }) => ripgrep(sandbox.project, name)),
		// The best case for a ranged read: exactly the definition's lines, which rg does not tell.
		read: timed(async ({ file, line, end }) =>
			readFileSync(join(sandbox.project, file), "utf8")
				.split("\n")
				.slice(line - 1, end)
				.join("\n"),
		),
		plainFind: timed(({ name }) => plain("find_exact_symbol", { name })),
		plainBody: timed(({ name }) => plain("body", { symbol: name })),
		plainCallers: timed(({ name }) => plain("callers", { symbol: name, limit: 500 })),
		plainCallees: timed(({ name }) => plain("callees", { symbol: name, max_depth: 1 })),
		plainImpact: timed(({ name }) => plain("impact", { symbol: name })),
		codegraph_explore: timed(({ name }) => codeGraph("explore", { query: name })),
		codegraph_search: timed(({ name }) => codeGraph("search", { query: name })),
		codegraph_node: timed(({ name }) => codeGraph("node", { symbol: name, includeCode: true })),
		codegraph_impact: timed(({ name }) => codeGraph("impact", { symbol: name })),
	});
	return { ...few, ...answers };
}

/** Timed by the shell, so that rg, unlike our tools, is not charged for being started from Node. */
export async function ripgrep(cwd: string, name: string) {
	const script = 'TIMEFORMAT=%3R; time rg -nw -- "$0" .';
	const { stdout, stderr } = await promisify(execFile)("bash", ["-c", script, name], { cwd, maxBuffer: 2 ** 28 });
	return { text: stdout.replace(/^\.\//gm, ""), ms: Number(stderr.trim().replace(",", ".")) * 1000 };
}
