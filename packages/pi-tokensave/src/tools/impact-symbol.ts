import type { View } from "../client/freshness.ts";
import { count } from "../count.ts";
import { CAPS } from "./definitions.ts";
import { answer, fileSection, lineNumbers, location, section, spans } from "./format.ts";
import type { Named } from "./input.ts";
import { isCode } from "./names.ts";
import { isTestFile, type Place } from "./paths.ts";
import { resolveSymbol } from "./resolve.ts";
import { byFile, findUses, listUses, tally } from "./uses.ts";

export const NO_TESTS = "No affected test found.";
const MAX_NEARBY = 50;

/** What uses a symbol, what the graph reaches from there, and the tests among both. */
export async function describeSymbolImpact(view: View, place: Place, asked: Named): Promise<string> {
	const resolved = await resolveSymbol(view, place, asked, "Class.name, file or file:line");
	if (resolved.kind === "answer") return resolved.text;
	const { definition, found } = resolved;
	const [{ uses, unchecked }, { nodes, node_count }] = await Promise.all([
		findUses(view, definition, found.namesakes),
		view.query("impact", { node_id: definition.id, max_depth: 3, limit: CAPS.search }),
	]);
	const usesIn = Map.groupBy(uses, ({ file }) => file);
	const reached = nodes
		.filter((node) => node.id !== definition.id && isCode(node))
		.filter(({ file, line, end_line }) => !usesIn.get(file)?.some((use) => line <= use.line && use.line <= end_line))
		.sort((a, b) => byFile(a.file, b.file) || a.line - b.line);
	const direct = uses.filter(({ file }) => !isTestFile(file));
	const indirect = reached.filter(({ file }) => !isTestFile(file));
	const inTests = uses.filter(({ file }) => isTestFile(file));
	const testFiles = filesOf([definition, ...inTests, ...reached]).filter(isTestFile);
	const tests = testFiles.flatMap((file) => usesIn.get(file) ?? { file });
	const nearby = await testsNear(view, filesOf([definition, ...direct]), testFiles);
	const indirectTotal = `${node_count > nodes.length ? "at least " : ""}${indirect.length}`;
	const testTotal = inTests.length > 0 ? tally(inTests) : count(testFiles.length, "file");
	return answer(
		location(place, definition),
		listUses(place, { uses, unchecked }, direct, 2600),
		section(place, `Indirect (${indirectTotal})`, indirect, spans, 600),
		section(place, `Tests (${testTotal})`, tests, lineNumbers, 2000),
		fileSection(place, "Tests of these files", nearby, 400),
		testFiles.length + nearby.length === 0 ? NO_TESTS : [],
	);
}

/** A coarser answer, by file: for when no test reaches the symbol, and for Rust, which keeps tests in source files. */
async function testsNear(view: View, files: string[], known: string[]): Promise<string[]> {
	if (known.length > 0 && !files[0]?.endsWith(".rs")) return [];
	const { affected_tests } = await view.query("affected", { files: files.slice(0, MAX_NEARBY), depth: 1 });
	return affected_tests.filter((file) => !known.includes(file));
}

function filesOf(items: { file: string }[]): string[] {
	return [...new Set(items.map(({ file }) => file))];
}
