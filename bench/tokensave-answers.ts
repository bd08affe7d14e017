import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addedTokens } from "../e2e/support/request-tokens.ts";
import { type Sandbox, TOKENSAVE } from "../e2e/support/sandbox.ts";
import { byHand } from "../e2e/tokensave/by-hand.ts";
import { interleave, median, type Row, tokens } from "./support/measure.ts";
import { type CodeBase, DJANGO, GIN, LEVELDB, RXJS, TOKIO, withCodeBase } from "./support/tokensave/code-bases.ts";
import { ripgrep, startOurs } from "./support/tokensave/contenders.ts";
import { bareName, type Sample, sampleDefinitions } from "./support/tokensave/definitions-truth.ts";

type Ask = Awaited<ReturnType<typeof startOurs>>;
type Result = Awaited<ReturnType<typeof measure>>;

export const question = "Does one call give a definition, with less to read?";

const SAMPLES = 40;
const SEED = 7;
const LARGE_FILE_LINES = 400;
const RG_AND_READ = "`rg -nw`, then a read of exactly its lines";

export default async function benchmark(): Promise<Row[]> {
	const results: Result[] = [];
	for (const base of [DJANGO, RXJS, TOKIO, GIN, LEVELDB])
		results.push(await withCodeBase(base, (sandbox) => measure(base, sandbox)));
	const [django] = results;
	const cpp = results.filter(({ base }) => base.language === "cpp");
	const others = results.filter(({ base }) => base.language !== "cpp");
	const shares = results.flatMap(({ outlineShares }) => outlineShares);
	const outline = { beside: "A whole read", baseline: 100, unit: "%", target: { atMost: 10 } };
	return [
		bodiesRow("Python, TypeScript, Rust and Go functions", others),
		bodiesRow("C++ methods", cpp),
		...results.map(({ base, answers }) => ({
			measure: `${base.name}: a function's body and uses, median`,
			beside: RG_AND_READ,
			unit: "tokens",
			baseline: median(answers.map(({ rg, body }) => tokens(rg) + tokens(body))),
			ours: median(answers.map(({ ours }) => tokens(ours))),
		})),
		{ ...outline, measure: `Outline of a large file, median of ${shares.length}`, ours: median(shares) },
		{ ...outline, measure: "The same, at worst", ours: Math.max(...shares) },
		{
			measure: "Tools and rules in each request",
			beside: "Bare Pi",
			unit: "tokens",
			ours: await withCodeBase(GIN, (sandbox) => addedTokens(sandbox, TOKENSAVE)),
			target: { atMost: 550 },
		},
		{
			measure: `${DJANGO.name}: find_symbol, median`,
			beside: "`rg -nw`",
			unit: "ms",
			baseline: median(django.times.rg.map(({ ms }) => ms)),
			ours: median(django.times.ours.map(({ ms }) => ms)),
			target: { ratioAtMost: 2 },
		},
	];
}

async function measure(base: CodeBase, sandbox: Sandbox) {
	const samples = sampleDefinitions(base, sandbox.project, SAMPLES, SEED);
	const ask = await startOurs(sandbox);
	const answers = [];
	for (const sample of samples) answers.push(await answer(sandbox, ask, sample));
	const times = await interleave(base === DJANGO ? samples.length : 0, {
		rg: (round) => ripgrep(sandbox.project, samples[round].name),
		ours: (round) => ask("find_symbol", { name: samples[round].name }),
	});
	const outlineShares = [];
	for (const path of new Set(samples.map(({ file }) => file))) {
		const text = readFileSync(join(sandbox.project, path), "utf8");
		if (text.split("\n").length >= LARGE_FILE_LINES)
			outlineShares.push((100 * tokens((await ask("symbol", { path })).text)) / tokens(text));
	}
	return { base, answers, times, outlineShares };
}

async function answer(sandbox: Sandbox, ask: Ask, sample: Sample) {
	const { name, file, line, end } = sample;
	const lines = readFileSync(join(sandbox.project, file), "utf8").split(/\r?\n/);
	return {
		body: lines.slice(line - 1, end).join("\n"),
		ours: (await ask("symbol", { name })).text,
		rg: (await ripgrep(sandbox.project, bareName(sample))).text,
		// TokenSave exits with 1 for some names that it lacks.
		plain: await byHand(sandbox)
			.tool("body", { symbol: name })
			.catch(() => ""),
	};
}

function bodiesRow(what: string, results: Result[]): Row {
	const answers = results.flatMap((result) => result.answers);
	const percent = (contender: "ours" | "plain") =>
		(100 * answers.filter((one) => one[contender].includes(one.body.trim())).length) / answers.length;
	return {
		measure: `Whole body in one call: ${answers.length} ${what}`,
		beside: "TokenSave's own `body`",
		unit: "%",
		baseline: percent("plain"),
		ours: percent("ours"),
		target: { atLeast: 99 },
	};
}
