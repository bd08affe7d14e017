import { globSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { playDemo, prepareDemo } from "../e2e/demo/scenario.ts";
import provideAll from "../e2e/support/global-setup.ts";
import type { Benchmark, Row } from "./support/measure.ts";
import { recordedCalls } from "./support/session.ts";
import { formatTable } from "./support/table.ts";

const { values, positionals } = parseArgs({ options: { only: { type: "string" } }, allowPositionals: true });
const files = globSync("*.ts", { cwd: import.meta.dirname })
	.filter((file) => file !== "main.ts" && file.startsWith(values.only ?? ""))
	.sort();
if (files.length === 0) throw new Error(`No file in bench/ starts with "${values.only}"`);
provideAll();

const demo = positionals[0] === undefined ? await prepareDemo() : undefined;
try {
	if (demo) await (await playDemo(demo)).quit();
	const session = demo?.sessionFiles()[0] ?? resolve(process.env.INIT_CWD ?? "", positionals[0]);
	if (recordedCalls(session).length === 0) throw new Error(`${session} has no tool call to replay`);
	const rows: Row[] = [];
	for (const file of files) {
		console.error(`Running ${file}`);
		try {
			const benchmark: Benchmark = (await import(`./${file}`)).default;
			rows.push(...(await benchmark({ session })));
		} catch (error) {
			// The other benchmarks' figures took minutes, and still stand.
			console.error(`${file} failed, so its rows are missing:`, error);
			process.exitCode = 1;
		}
	}
	console.log(formatTable(rows));
} finally {
	await demo?.close();
}
