/** Counts which character follows which in published source code, and writes the table that secrets/random.ts reads. */
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fetchPackage, type Source } from "./packages.ts";

const TARGET = join(import.meta.dirname, "../../packages/pi-tool-explain/src/secrets/character-costs.ts");
const SYMBOLS = " abcdefghijklmnopqrstuvwxyz0123456789!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
const MAX_BITS = 14;

const CORPUS: [Source, pattern: string][] = [
	[{ registry: "pypi-wheel", package: "django", version: "5.1.4" }, "django/**/*.{py,html}"],
	[{ registry: "npm", package: "rxjs", version: "7.8.1" }, "src/**/*.ts"],
	[{ registry: "crates", package: "rustls", version: "0.23.20" }, "src/**/*.rs"],
	[{ registry: "go", package: "github.com/docker/cli", version: "v27.4.1+incompatible" }, "{cli,contrib,scripts}/**/*"],
	[{ registry: "maven", package: "org.apache.commons:commons-lang3", version: "3.17.0" }, "**/*.java"],
];

const counts = [...SYMBOLS].map(() => [...SYMBOLS].map(() => 0));
for (const [source, pattern] of CORPUS) {
	const files = globSync(pattern, { cwd: fetchPackage(source), withFileTypes: true })
		.filter((entry) => entry.isFile())
		.map((entry) => join(entry.parentPath, entry.name))
		.filter((path) => !/testdata|_test\.go$/.test(path));
	// Each word counts once, so that rare names weigh as much as keywords. Every package weighs the same.
	const words = new Set(files.flatMap((path) => readFileSync(path, "utf8").match(/[!-~]+/g) ?? []));
	for (const word of words) {
		const symbols = [...` ${word} `.toLowerCase()].map((symbol) => SYMBOLS.indexOf(symbol));
		for (let at = 1; at < symbols.length; at++) counts[symbols[at - 1]][symbols[at]] += 1 / words.size;
	}
}

const rows = counts.map((row, at) => {
	const total = row.reduce((sum, count) => sum + count);
	const costs = row.map((count) => Math.min(MAX_BITS, Math.round(Math.log2(total / count))).toString(16));
	return `\t"${costs.join("")}", // ${SYMBOLS[at] === " " ? "space" : SYMBOLS[at]}\n`;
});

writeFileSync(
	TARGET,
	`// Written by bench/support/character-costs.ts, from the source of Django, RxJS, rustls, Docker CLI and Commons Lang.

/** A letter stands for both its cases. */
export const SYMBOLS = ${JSON.stringify(SYMBOLS)};

/** A row for each symbol. Its hexadecimal digits say how surprising each symbol is as the next one, in bits. */
export const PAIR_COSTS = [
${rows.join("")}];
`,
);
