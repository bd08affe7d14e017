import { interleave, median, type Row, tokens } from "./support/measure.ts";
import { run } from "./support/packages.ts";
import { DJANGO, GIN, RXJS, withCodeBase } from "./support/tokensave/code-bases.ts";
import { ripgrep, startOurs } from "./support/tokensave/contenders.ts";
import { sampleDefinitions } from "./support/tokensave/definitions-truth.ts";
import { drawSamples, type Subject } from "./support/tokensave/uses/samples.ts";
import { scoreAnswer, scoreRipgrep } from "./support/tokensave/uses/scoring.ts";

type Answer = Awaited<ReturnType<typeof askAbout>>[number];
type Score = Answer["ours"];

export const question = "Does one call list every line that a rename must edit, in fewer tokens than rg?";

const SAMPLES = 50;
const SEED = 7;
const RG = "`rg -nw` on that language";

/** The code was written against these. */
const TUNED: Subject[] = [
	RXJS,
	{
		name: "jsoup 1.18.3",
		language: "java",
		source: { registry: "maven", package: "org.jsoup:jsoup", version: "1.18.3" },
	},
	GIN,
];
/** These were first run when the code was finished. */
const HELD_OUT: Subject[] = [
	{
		name: "TanStack Query 5.62.0",
		language: "ts",
		source: { registry: "npm", package: "@tanstack/query-core", version: "5.62.0" },
		only: "src",
	},
	{
		name: "SnakeYAML 2.3",
		language: "java",
		source: { registry: "maven", package: "org.yaml:snakeyaml", version: "2.3" },
	},
	{
		name: "Echo 4.12.0",
		language: "go",
		source: { registry: "go", package: "github.com/labstack/echo/v4", version: "v4.12.0" },
	},
];

export default async function benchmark(): Promise<Row[]> {
	const rows: Row[] = [];
	for (const [group, subjects] of Object.entries({ "Tuned on": TUNED, "Held out": HELD_OUT })) {
		const answers: Answer[] = [];
		for (const subject of subjects) answers.push(...(await askAbout(subject)));
		rows.push(...rowsFor(`${group} (${answers.length} symbols)`, answers));
	}
	return [...rows, await timeOnDjango()];
}

async function askAbout(subject: Subject) {
	const { files, samples } = drawSamples(subject, SAMPLES, SEED);
	return withCodeBase(subject, async (sandbox) => {
		const ask = await startOurs(sandbox);
		const answers = [];
		for (const sample of samples) {
			const { text } = await ask("impact", sample.call);
			const found = run(sandbox.project, "rg", "-nwF", "-t", subject.language, "--", sample.name, ".");
			const plain = found.replace(/^\.\//gm, "");
			const ours = { ...scoreAnswer(text, sample, files), tokens: tokens(text) };
			for (const place of ours.missed) console.error(`${subject.name}: ${sample.call.name} lacks ${place}`);
			answers.push({ ours, rg: { ...scoreRipgrep(plain, sample, files), tokens: tokens(plain) } });
		}
		const [ours, rg] = [answers.map(({ ours }) => ours.tokens), answers.map(({ rg }) => rg.tokens)].map(median);
		console.error(`${subject.name}: ${ours} tokens at the median, and ${rg} for rg`);
		return answers;
	});
}

function rowsFor(group: string, answers: Answer[]): Row[] {
	const row = (measure: string, unit: string, figure: (scores: Score[]) => number, target?: Row["target"]): Row => ({
		measure: `${group}: ${measure}`,
		beside: RG,
		unit,
		baseline: figure(answers.map(({ rg }) => rg)),
		ours: figure(answers.map(({ ours }) => ours)),
		target,
	});
	const lacking = (part: "missed" | "unproven" | "wrong", whole: "edits" | "certain") => (scores: Score[]) =>
		100 * (1 - scores.flatMap((score) => score[part]).length / scores.flatMap((score) => score[whole]).length);
	const complete = (scores: Score[]) =>
		(100 * scores.filter(({ missed }) => missed.length === 0).length) / scores.length;
	return [
		row("lines to edit that are listed", "%", lacking("missed", "edits"), { atLeast: 99 }),
		row("answers that list all of them", "%", complete, { atLeast: 95 }),
		row("certain uses that are right (for rg, all lines)", "%", lacking("wrong", "certain"), { atLeast: 98 }),
		{
			...row("lines to edit that are called certain", "%", lacking("unproven", "edits")),
			beside: "",
			baseline: undefined,
		},
		row("median answer", "tokens", (scores) => median(scores.map((score) => score.tokens)), { ratioAtMost: 0.8 }),
	];
}

function timeOnDjango(): Promise<Row> {
	return withCodeBase(DJANGO, async (sandbox) => {
		const samples = sampleDefinitions(DJANGO, sandbox.project, SAMPLES, SEED);
		const ask = await startOurs(sandbox);
		const times = await interleave(samples.length, {
			rg: (round) => ripgrep(sandbox.project, samples[round].name),
			ours: (round) => ask("impact", { name: samples[round].name }),
		});
		return {
			measure: `${DJANGO.name}: median time`,
			beside: "`rg -nw`",
			unit: "ms",
			baseline: median(times.rg.map(({ ms }) => ms)),
			ours: median(times.ours.map(({ ms }) => ms)),
			target: { ratioAtMost: 4 },
		};
	});
}
