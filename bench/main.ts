import { globSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import provideAll from "../e2e/support/global-setup.ts";
import type { Benchmark, Row } from "./support/measure.ts";
import { formatTable } from "./support/table.ts";

const { values, positionals } = parseArgs({ options: { only: { type: "string" } }, allowPositionals: true });
const files = globSync("*.ts", { cwd: import.meta.dirname })
	.filter((file) => file !== "main.ts" && file.startsWith(values.only ?? ""))
	.sort();
provideAll();
const session = resolve(positionals[0] ?? "");
const rows: Row[] = [];
for (const file of files) {
	console.error(`Running ${file}`);
	const benchmark: Benchmark = (await import(`./${file}`)).default;
	rows.push(...(await benchmark({ session })));
}
console.log(formatTable(rows));
