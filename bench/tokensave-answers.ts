import { median, type Row, type Target, tokens } from "./support/measure.ts";
import { type CodeBase, DJANGO, GIN, RXJS, TOKIO, withCodeBase } from "./support/tokensave/code-bases.ts";
import { type Answers, askAll } from "./support/tokensave/contenders.ts";
import { coverage, isFirst, scorePlain } from "./support/tokensave/scoring.ts";
import { type Sample, sampleSymbols } from "./support/tokensave/truth.ts";

type Contender = keyof Answers;

const SYMBOLS = 60;
const SEED = 7;
const PLAIN = "A plain wrapper";
const PEERS = {
	status: "codegraph_status",
	context: "codegraph_explore",
	find_symbol: "codegraph_search",
	search: "codegraph_search",
	symbol: "codegraph_node",
	impact: "codegraph_impact",
} as const;
const TIME_ON_DJANGO: Record<string, Target> = {
	find_symbol: { ratioAtMost: 1 },
	symbol: { ratioAtMost: 2.5 },
	impact: { ratioAtMost: 2.5 },
};

/** How right, how short and how fast the six tools are, in real Pi, beside a plain wrapper, rg and CodeGraph. */
export default async function benchmark(): Promise<Row[]> {
	const rows: Row[] = [];
	for (const base of [DJANGO, RXJS, TOKIO, GIN]) {
		await withCodeBase(base, async (sandbox) => {
			const samples = sampleSymbols(base, sandbox.project, SYMBOLS, SEED);
			const answers = await askAll(sandbox, samples);
			const eachTool = base === DJANGO || base === RXJS ? toolRows(base, answers) : [];
			const own = [...accuracyRows(samples, answers), ...tokenRows(answers), ...eachTool];
			rows.push(...own.map((row) => ({ ...row, measure: `${base.name}: ${row.measure}` })));
		});
	}
	return rows;
}

function accuracyRows(samples: Sample[], answers: Answers): Row[] {
	const scores = samples.map((sample, at) => ({
		ours: { ...coverage(answers.symbol[at].text, sample), first: isFirst(answers.find_symbol[at].text, sample) },
		plain: scorePlain(answers.plainFind[at].text, answers.plainCallers[at].text, sample),
	}));
	const sites = samples.flatMap(({ calls }) => calls).length;
	const percent = (whole: number, pick: (score: (typeof scores)[number]) => number | boolean) =>
		(100 * scores.reduce((sum, score) => sum + Number(pick(score)), 0)) / whole;
	const bySite = { beside: PLAIN, unit: "%", baseline: percent(sites, ({ plain }) => plain.covered) };
	return [
		{
			...bySite,
			measure: `call sites shown or counted (${sites})`,
			ours: percent(sites, ({ ours }) => ours.covered),
			target: { atLeast: 99 },
		},
		{ ...bySite, measure: "call sites shown by file and line", ours: percent(sites, ({ ours }) => ours.shown) },
		{
			measure: `true definition first (${samples.length} symbols)`,
			beside: PLAIN,
			unit: "%",
			baseline: percent(samples.length, ({ plain }) => plain.first),
			ours: percent(samples.length, ({ ours }) => ours.first),
			target: { atLeast: 100 },
		},
	];
}

function tokenRows(answers: Answers): Row[] {
	const row = (measure: string, tool: Contender, beside: string, baseline: Contender[], target: Target): Row => ({
		measure,
		beside,
		unit: "tokens",
		baseline: medianTokens(answers, baseline),
		ours: medianTokens(answers, [tool]),
		target,
	});
	const task = "locate a symbol, read it and list its callers";
	return [
		row("find_symbol", "find_symbol", PLAIN, ["plainFind"], { atMost: 35 }),
		row("symbol", "symbol", PLAIN, ["plainBody", "plainCallers", "plainCallees"], { atMost: 250 }),
		row("impact", "impact", PLAIN, ["plainImpact"], { atMost: 130 }),
		row(task, "symbol", "`rg -nw`, then a ranged read", ["rg", "read"], { ratioAtMost: 1 }),
		row(task, "symbol", "`codegraph_explore`", ["codegraph_explore"], { ratioAtMost: 0.1 }),
	];
}

function toolRows(base: CodeBase, answers: Answers): Row[] {
	const time = (contender: Contender) => median(answers[contender].map(({ ms }) => ms));
	const first = { measure: "find_symbol time, a new Pi's first", beside: "`rg -nw`", unit: "ms" };
	const eachTool = (Object.keys(PEERS) as (keyof typeof PEERS)[]).flatMap((tool) =>
		[...(tool === "status" ? [] : (["rg"] as const)), PEERS[tool]].flatMap((peer): Row[] => {
			const beside = peer === "rg" ? "`rg -nw`" : `\`${peer}\``;
			const target = peer === "rg" && base === DJANGO ? TIME_ON_DJANGO[tool] : undefined;
			return [
				{ measure: `${tool} time`, beside, unit: "ms", baseline: time(peer), ours: time(tool), target },
				{
					measure: tool,
					beside,
					unit: "tokens",
					baseline: medianTokens(answers, [peer]),
					ours: medianTokens(answers, [tool]),
				},
			];
		}),
	);
	return [...eachTool, { ...first, baseline: time("rg"), ours: time("first") }];
}

/** The median over the symbols of what the given calls cost together. */
function medianTokens(answers: Answers, calls: Contender[]) {
	return median(answers[calls[0]].map((_, at) => calls.reduce((sum, call) => sum + tokens(answers[call][at].text), 0)));
}
