import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { withSandbox } from "../e2e/support/sandbox.ts";
import { indexProject } from "../e2e/support/tokensave.ts";
import { byHand } from "../e2e/tokensave/by-hand.ts";
import { listProject } from "../packages/pi-tokensave/src/files/project-files.ts";
import { isTestFile, languageOf } from "../packages/pi-tokensave/src/languages.ts";
import { mean, percent, type Row } from "./support/measure.ts";
import { fetchPackage, type Source } from "./support/packages.ts";
import { startOurs } from "./support/tokensave/contenders.ts";
import { createBm25, filesNamed, ndcg } from "./support/tokensave/ranking.ts";

export const question = "Does a search put the right files first?";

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
const BASELINES = { bm25: "BM25 on source files", tokensave: "TokenSave alone" };

export default async function benchmark({ labels }: { labels?: string }): Promise<Row[]> {
	const given = labels ? await askAll(labels) : [];
	const own = await askAll(OWN_LABELS);
	const ofKind = (...categories: string[]) => own.filter(({ category }) => categories.includes(category));
	const untuned = given.filter(({ name }) => !TUNED_TO.has(name));
	const answerable = [...given, ...own.filter(({ relevant }) => relevant.length > 0)];
	return [
		...(given.length > 0 ? [{ ...quality("public questions", given, "tokensave"), target: { atLeast: 0.82 } }] : []),
		...(untuned.length > 0 ? [quality("of them, on the newer packages", untuned, "bm25")] : []),
		quality("other questions, not tuned to", ofKind("question"), "bm25"),
		quality("errors, traces and tests", ofKind("error", "tests"), "bm25"),
		warnings("with no answer", ofKind("none")),
		warnings("with an answer", answerable),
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
		const bm25 = createBm25(
			sandbox.project,
			[...files].filter((file) => languageOf(file) && !isTestFile(file)),
		);
		const ours = await startOurs(sandbox);
		const results = [];
		for (const { query, category, relevant, secondary = [] } of queries) {
			const { text } = await ours("search", { query });
			const symbols = JSON.parse(await byHand(sandbox).tool("search", { query, limit: 500, format: "json" }));
			const named = {
				ours: filesNamed(text, files),
				bm25: bm25(query),
				tokensave: Array.isArray(symbols) ? symbols.map(({ file }): string => file) : [],
			};
			results.push({ name, category, relevant: [...relevant, ...secondary], text, named });
		}
		return results;
	});
}

function quality(what: string, results: Result[], baseline: keyof typeof BASELINES): Row {
	const score = (ranker: Ranker) => mean(results.map(({ named, relevant }) => ndcg(named[ranker], relevant)));
	return {
		measure: `Score on ${results.length} ${what}`,
		beside: BASELINES[baseline],
		unit: "",
		baseline: score(baseline),
		ours: score("ours"),
	};
}

function warnings(what: string, results: Result[]): Row {
	return {
		measure: `Says "no good match", of ${results.length} ${what}`,
		beside: "",
		unit: "%",
		ours: percent(results, ({ text }) => /^(No match|Nothing matches well)\./.test(text)),
	};
}
