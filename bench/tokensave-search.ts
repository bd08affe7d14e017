import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { withSandbox } from "../e2e/support/sandbox.ts";
import { indexProject } from "../e2e/support/tokensave.ts";
import { byHand } from "../e2e/tokensave/by-hand.ts";
import { listProject } from "../packages/pi-tokensave/src/files/project-files.ts";
import { isTestFile, languageOf } from "../packages/pi-tokensave/src/languages.ts";
import { interleave, mean, median, type Row, type Target, tokens } from "./support/measure.ts";
import { fetchPackage, type Source } from "./support/packages.ts";
import { DJANGO, withCodeBase } from "./support/tokensave/code-bases.ts";
import { ripgrep, startOurs } from "./support/tokensave/contenders.ts";
import { createBm25, filesNamed, ndcg } from "./support/tokensave/ranking.ts";

export const question = "Do search and context find the right code first?";

/** A labels file is a list of these. Paths apply once the package is unpacked into `source.into`. */
interface LabelledPackage {
	name: string;
	source: Source & { into?: string };
	queries: { query: string; category: string; relevant: string[]; secondary?: string[] }[];
}

type Result = Awaited<ReturnType<typeof askPackage>>[number];
type Ranker = keyof Result["named"];

/** Model-labelled, on packages that the ranker was not tuned to. A question with no relevant file has no answer there. */
const OWN_LABELS = join(import.meta.dirname, "support/tokensave/search-labels.json");
const TUNED_TO = new Set(["flask", "axios", "cobra", "axum", "gson"]);
const BASELINES = {
	bm25: "BM25 over all files",
	bm25OfSource: "BM25 without tests and docs",
	tokensave: "TokenSave's own order",
	search: "`tokensave_search`",
};
const ON_DJANGO = [
	["how are passwords hashed", "make_password"],
	["cascade deletion of related objects", "Collector"],
	["parse multipart file uploads", "MultiPartParser"],
	["nested atomic blocks and savepoints", "savepoint_rollback"],
	["template inheritance with extends and block tags", "ExtendsNode"],
	["Cannot resolve keyword 'nme' into field", "names_to_path"],
	["get_object_or_404", "get_object_or_404"],
];

export default async function benchmark({ labels }: { labels?: string }): Promise<Row[]> {
	const given = labels ? await askAll(labels) : [];
	const own = await askAll(OWN_LABELS);
	const answerable = own.filter(({ relevant }) => relevant.length > 0);
	const ofKind = (...categories: string[]) => own.filter(({ category }) => categories.includes(category));
	const all = [...given, ...answerable];
	const untuned = given.filter(({ name }) => !TUNED_TO.has(name));
	const givenRows = () => [
		quality("search, given labels", given, "search", "tokensave", { atLeast: 0.82 }),
		quality("search, given labels", given, "search", "bm25"),
		...(untuned.length > 0 ? [quality("search, their packages not tuned to", untuned, "search", "bm25OfSource")] : []),
	];
	return [
		...(given.length > 0 ? givenRows() : []),
		quality("search, model-labelled questions, not tuned to", ofKind("question"), "search", "bm25OfSource"),
		quality("search, model-labelled errors, traces and tests", ofKind("error", "tests"), "search", "bm25"),
		quality("context, all questions", all, "context", "search", { atLeast: meanNdcg(all, "search") - 0.02 }),
		warned("questions with no answer", ofKind("none")),
		warned("questions with an answer", all),
		...(["search", "context"] as const).map((tool) => ({
			measure: `Median ${tool} answer`,
			beside: "",
			unit: "tokens",
			ours: median(all.map((result) => tokens(result.texts[tool]))),
			target: { atMost: tool === "search" ? 300 : 700 },
		})),
		...(await timeOnDjango()),
	];
}

async function askAll(labels: string) {
	const packages: LabelledPackage[] = JSON.parse(new TextDecoder().decode(readFileSync(labels)));
	const results = [];
	for (const labelled of packages) results.push(...(await askPackage(labelled)));
	return results;
}

/** Indexes the whole package, tests and docs too, and puts each question to real Pi and to the baselines. */
function askPackage({ name, source, queries }: LabelledPackage) {
	return withSandbox({}, async (sandbox) => {
		cpSync(fetchPackage(source), join(sandbox.project, source.into ?? ""), { recursive: true });
		sandbox.commit();
		indexProject(sandbox);
		const { list, isPrintable } = await listProject(sandbox.project);
		const files = new Set(list.map(({ path }) => path).filter(isPrintable));
		const bm25 = createBm25(sandbox.project, [...files]);
		const bm25OfSource = createBm25(
			sandbox.project,
			[...files].filter((file) => languageOf(file) && !isTestFile(file)),
		);
		const ours = await startOurs(sandbox);
		const results = [];
		for (const { query, category, relevant, secondary = [] } of queries) {
			const texts = {
				search: (await ours("search", { query })).text,
				context: (await ours("context", { task: query })).text,
			};
			const symbols = JSON.parse(await byHand(sandbox).tool("search", { query, limit: 500, format: "json" }));
			const named = {
				search: filesNamed(texts.search, files),
				context: filesNamed(texts.context, files),
				bm25: bm25(query),
				bm25OfSource: bm25OfSource(query),
				tokensave: Array.isArray(symbols) ? symbols.map(({ file }): string => file) : [],
			};
			results.push({ name, category, relevant: [...relevant, ...secondary], texts, named });
		}
		return results;
	});
}

function meanNdcg(results: Result[], ranker: Ranker) {
	return mean(results.map(({ named, relevant }) => ndcg(named[ranker], relevant)));
}

function quality(
	what: string,
	results: Result[],
	tool: Ranker,
	baseline: keyof typeof BASELINES,
	target?: Target,
): Row {
	return {
		measure: `NDCG@10 of ${what} (${results.length})`,
		beside: BASELINES[baseline],
		unit: "",
		baseline: meanNdcg(results, baseline),
		ours: meanNdcg(results, tool),
		target,
	};
}

function warned(what: string, results: Result[]): Row {
	const warnings = results.map(({ texts }) => Number(/^(No match|Nothing matches well)\./.test(texts.search)));
	const measure = `Says that nothing matches well, ${what} (${results.length})`;
	return { measure, beside: "", unit: "%", ours: 100 * mean(warnings) };
}

function timeOnDjango(): Promise<Row[]> {
	return withCodeBase(DJANGO, async (sandbox) => {
		const ours = await startOurs(sandbox);
		const asked = (round: number) => ON_DJANGO[round % ON_DJANGO.length];
		const runs = await interleave(3 * ON_DJANGO.length, {
			search: (round) => ours("search", { query: asked(round)[0] }),
			context: (round) => ours("context", { task: asked(round)[0] }),
			rg: (round) => ripgrep(sandbox.project, asked(round)[1]),
		});
		const time = (contender: keyof typeof runs) => median(runs[contender].map(({ ms }) => ms));
		return (["search", "context"] as const).map((tool) => ({
			measure: `Time of ${tool} on Django`,
			beside: "`rg -nw`",
			unit: "ms",
			baseline: time("rg"),
			ours: time(tool),
			target: { ratioAtMost: 5 },
		}));
	});
}
