import { globSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { playDemo, prepareDemo } from "../e2e/demo/scenario.ts";
import provideAll from "../e2e/support/global-setup.ts";
import type { Benchmark } from "./support/measure.ts";
import { recordedCalls } from "./support/session.ts";
import { formatTable } from "./support/table.ts";

const USAGE = `Usage: pnpm bench [SESSION.jsonl] [--labels LABELS.json] [--only PREFIX]

  SESSION.jsonl  A Pi session whose calls are drawn and counted, never run. The default is the demo's session.
  --labels       Questions about published packages, with the files that answer them, for the search benchmark.
  --only         Runs only the files in bench/ whose names start with PREFIX.`;

const { values, positionals } = parseArgs({
	options: { only: { type: "string" }, labels: { type: "string" }, help: { type: "boolean", short: "h" } },
	allowPositionals: true,
});
if (values.help) {
	console.log(USAGE);
	process.exit();
}
const fromCaller = (path: string) => resolve(process.env.INIT_CWD ?? "", path);
const files = globSync("*.ts", { cwd: import.meta.dirname })
	.filter((file) => file !== "main.ts" && file.startsWith(values.only ?? ""))
	.sort();
if (files.length === 0) throw new Error(`No file in bench/ starts with "${values.only}"`);
provideAll();

const demo = positionals[0] === undefined ? await prepareDemo() : undefined;
try {
	if (demo) await (await playDemo(demo)).quit();
	const session = demo?.sessionFiles()[0] ?? fromCaller(positionals[0]);
	if (recordedCalls(session).length === 0) throw new Error(`${session} has no tool call to replay`);
	const labels = values.labels && fromCaller(values.labels);
	for (const file of files) {
		console.error(`Running ${file}`);
		try {
			const { question, default: benchmark }: { question: string; default: Benchmark } = await import(`./${file}`);
			const rows = await benchmark({ session, labels });
			console.log(`## ${question}\n\n${formatTable(rows)}\n`);
		} catch (error) {
			// The other benchmarks can still run.
			console.error(`${file} failed, so its rows are missing:`, error);
			process.exitCode = 1;
		}
	}
} finally {
	await demo?.close();
}
