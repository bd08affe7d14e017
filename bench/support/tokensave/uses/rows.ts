import { median, type Row, tokens } from "../../measure.ts";
import { run } from "../../packages.ts";
import { withCodeBase } from "../code-bases.ts";
import { startOurs } from "../contenders.ts";
import { drawSamples, type Subject } from "./samples.ts";
import { scoreAnswer, scoreRipgrep } from "./scoring.ts";

type Answer = Awaited<ReturnType<typeof askAbout>>[number];
type Score = Answer["ours"];

const SAMPLES = 50;
const SEED = 7;

/** These were first run when the code was finished. */
const SUBJECTS: Subject[] = [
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

/** Judges tokensave_impact and rg by the lines that each language's compiler says a rename must edit. */
export async function renameRows(): Promise<Row[]> {
	const answers: Answer[] = [];
	for (const subject of SUBJECTS) answers.push(...(await askAbout(subject)));
	const compare = (figure: (scores: Score[]) => number) => ({
		beside: "`rg -nw`",
		baseline: figure(answers.map(({ rg }) => rg)),
		ours: figure(answers.map(({ ours }) => ours)),
	});
	const allBut = (part: "missed" | "wrong", whole: "edits" | "certain") => (scores: Score[]) =>
		100 * (1 - scores.flatMap((score) => score[part]).length / scores.flatMap((score) => score[whole]).length);
	const found = allBut("missed", "edits");
	const right = allBut("wrong", "certain");
	const size = (scores: Score[]) => median(scores.map((score) => score.tokens));
	return [
		{ measure: "Lines to rename that are found", ...compare(found), unit: "%", target: { atLeast: 99 } },
		{ measure: "Reported uses that are real", ...compare(right), unit: "%", target: { atLeast: 98 } },
		{ measure: "Tokens in a list of uses", ...compare(size), unit: "", target: { ratioAtMost: 0.8 } },
	];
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
