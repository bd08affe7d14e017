import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addedTokens } from "../e2e/support/request-tokens.ts";
import { type Sandbox, TOKENSAVE } from "../e2e/support/sandbox.ts";
import { byHand } from "../e2e/tokensave/by-hand.ts";
import { median, percent, type Row, tokens } from "./support/measure.ts";
import { type CodeBase, DJANGO, GIN, LEVELDB, RXJS, TOKIO, withCodeBase } from "./support/tokensave/code-bases.ts";
import { ripgrep, startOurs } from "./support/tokensave/contenders.ts";
import { bareName, type Sample, sampleDefinitions } from "./support/tokensave/definitions-truth.ts";
import { renameRows } from "./support/tokensave/uses/rows.ts";

type Ask = Awaited<ReturnType<typeof startOurs>>;
type Result = Awaited<ReturnType<typeof measure>>;

export const question = "Does one call find the code, with less to read?";

const SAMPLES = 40;
const SEED = 7;
const LARGE_FILE_LINES = 400;

export default async function benchmark(): Promise<Row[]> {
	const results: Result[] = [];
	for (const base of [DJANGO, RXJS, TOKIO, GIN, LEVELDB])
		results.push(await withCodeBase(base, (sandbox) => measure(base, sandbox)));
	const answers = results.flatMap((result) => result.answers);
	const wholeBodies = (contender: "ours" | "plain") =>
		percent(answers, (answer) => answer[contender].includes(answer.body.trim()));
	const outlines = results.flatMap((result) => result.outlines);
	return [
		...(await renameRows()),
		{
			measure: "Functions shown whole",
			beside: "TokenSave alone",
			unit: "%",
			baseline: wholeBodies("plain"),
			ours: wholeBodies("ours"),
			target: { atLeast: 99 },
		},
		{
			measure: "Tokens in a function and its uses",
			beside: "`rg -nw` and a read",
			unit: "",
			baseline: median(answers.map(({ rg, body }) => tokens(rg) + tokens(body))),
			ours: median(answers.map(({ ours }) => tokens(ours))),
		},
		{
			measure: "Tokens in a large file's outline",
			beside: "Reading the file",
			unit: "",
			baseline: median(outlines.map(({ text }) => tokens(text))),
			ours: median(outlines.map(({ outline }) => tokens(outline))),
			target: { ratioAtMost: 0.1 },
		},
		{
			measure: "Tokens added to every request",
			beside: "",
			unit: "",
			ours: await withCodeBase(GIN, (sandbox) => addedTokens(sandbox, TOKENSAVE)),
			target: { atMost: 550 },
		},
	];
}

async function measure(base: CodeBase, sandbox: Sandbox) {
	const samples = sampleDefinitions(base, sandbox.project, SAMPLES, SEED);
	const ask = await startOurs(sandbox);
	const answers = [];
	for (const sample of samples) answers.push(await answer(sandbox, ask, sample));
	const outlines = [];
	for (const path of new Set(samples.map(({ file }) => file))) {
		const text = readFileSync(join(sandbox.project, path), "utf8");
		if (text.split("\n").length >= LARGE_FILE_LINES)
			outlines.push({ text, outline: (await ask("symbol", { path })).text });
	}
	return { answers, outlines };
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
