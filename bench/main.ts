import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { playDemo, prepareDemo } from "../e2e/demo/scenario.ts";
import provideAll from "../e2e/support/global-setup.ts";
import type { Benchmark } from "./support/measure.ts";
import { recordedCalls } from "./support/session.ts";
import { formatTable, replaceTable } from "./support/table.ts";

const USAGE = `Usage: pnpm bench [SESSION.jsonl] [--labels LABELS.json] [--only PREFIX] [--write]

Measures the three extensions in real Pi, and prints the tables of docs/benchmarks.md.

  SESSION.jsonl  A Pi session file to measure on. Its tool calls are never run. The default is the demo's session.
  --labels       More questions for the search table, in the format of bench/support/tokensave/search-labels.json.
  --only         Makes only the tables whose file in bench/ starts with PREFIX, such as "rows" or "tokensave".
  --write        Also puts each table into docs/benchmarks.md.`;
const PAGE = join(import.meta.dirname, "../docs/benchmarks.md");

try {
	await main();
} catch (error) {
	console.error(`${(error as Error).message}\nSee pnpm bench --help.`);
	process.exitCode = 1;
}

async function main(): Promise<void> {
	const { values, positionals } = parseArgs({
		options: {
			only: { type: "string", default: "" },
			labels: { type: "string" },
			write: { type: "boolean" },
			help: { type: "boolean", short: "h" },
		},
		allowPositionals: true,
	});
	if (values.help) return console.log(USAGE);
	const given = positionals[0] && existingFile(positionals[0]);
	const labels = values.labels && existingFile(values.labels);
	const files = globSync("*.ts", { cwd: import.meta.dirname })
		.filter((file) => file !== "main.ts" && file.startsWith(values.only))
		.sort();
	if (files.length === 0) throw new Error(`No file in bench/ starts with "${values.only}".`);
	provideAll();

	const demo = given ? undefined : await prepareDemo();
	try {
		if (demo) await (await playDemo(demo)).quit();
		const session = demo?.sessionFiles()[0] ?? given;
		if (recordedCalls(session).length === 0) throw new Error(`${session} has no tool calls to measure.`);
		for (const file of files) await runFile(file, { session, labels }, values.write);
	} finally {
		await demo?.close();
	}
}

async function runFile(file: string, input: Parameters<Benchmark>[0], updatesPage = false): Promise<void> {
	console.error(`Running ${file}`);
	try {
		const { question, default: benchmark }: { question: string; default: Benchmark } = await import(`./${file}`);
		const table = formatTable(await benchmark(input));
		console.log(`### ${question}\n\n${table}\n`);
		if (updatesPage) writeFileSync(PAGE, replaceTable(readFileSync(PAGE, "utf8"), question, table));
	} catch (error) {
		// The other benchmarks can still run.
		console.error(`${file} failed:`, error);
		process.exitCode = 1;
	}
}

/** pnpm runs scripts in the repository, and names the directory that the user typed the command in. */
function existingFile(typed: string): string {
	const path = resolve(process.env.INIT_CWD ?? "", typed);
	if (!existsSync(path)) throw new Error(`${path} does not exist.`);
	return path;
}
