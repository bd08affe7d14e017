import type { View } from "../client/freshness.ts";
import { CAPS } from "./definitions.ts";
import { type Named, resolveSymbol } from "./find-symbol.ts";
import { answer, count, location, section } from "./format.ts";
import { isCode } from "./names.ts";
import { isTestFile, type Place } from "./paths.ts";
import { byFile, describeUses, findUses, NO_USES, tally, type Use, uncheckedNote } from "./uses.ts";

export const NO_TESTS = "No affected test found.";

/** What uses a symbol, what the graph reaches from there, and the tests among both. */
export async function describeSymbolImpact(view: View, place: Place, asked: Named): Promise<string> {
	const resolved = await resolveSymbol(view, place, asked, "Class.name, file or file:line");
	if (resolved.kind === "answer") return resolved.text;
	const { definition, found } = resolved;
	const [{ uses, unchecked }, { nodes, node_count }] = await Promise.all([
		findUses(view, definition, found.namesakes),
		view.query("impact", { node_id: definition.id, max_depth: 3, limit: CAPS.search }),
	]);
	const direct = uses.filter(({ file }) => !isTestFile(file));
	const inTests = uses.filter(({ file }) => isTestFile(file));
	const usesByFile = Map.groupBy(uses, ({ file }) => file);
	const reached = nodes
		.filter((node) => node.id !== definition.id && isCode(node))
		.filter(
			({ file, line, end_line }) => !usesByFile.get(file)?.some((use) => line <= use.line && use.line <= end_line),
		)
		.sort((a, b) => byFile(a.file, b.file) || a.line - b.line);
	const indirect = reached.filter(({ file }) => !isTestFile(file));
	const testFiles = new Set([definition, ...inTests, ...reached].map(({ file }) => file).filter(isTestFile));
	// Rust keeps tests inside source files, where no path tells them apart.
	const nearby =
		testFiles.size === 0 || definition.file.endsWith(".rs") ? await testsNear(view, [definition, ...direct]) : [];
	const tests = [...testFiles].flatMap((file): (Use | { file: string })[] => usesByFile.get(file) ?? [{ file }]);
	const further = nearby.filter((file) => !testFiles.has(file)).map((file) => ({ file }));
	const lines = (group: typeof tests): string => group.flatMap((test) => ("line" in test ? test.line : [])).join(", ");
	return answer(
		location(place, definition),
		uses.length + unchecked === 0 ? NO_USES : section(place, `Uses (${tally(direct)})`, direct, describeUses, 2600),
		uncheckedNote(unchecked),
		section(
			place,
			`Indirect (${node_count > nodes.length ? "at least " : ""}${indirect.length})`,
			indirect,
			names,
			600,
		),
		section(
			place,
			`Tests (${inTests.length > 0 ? tally(inTests) : count(testFiles.size, "file")})`,
			tests,
			lines,
			2000,
		),
		section(place, "Tests of these files", further, () => "", 400),
		testFiles.size + further.length === 0 ? NO_TESTS : [],
	);
}

async function testsNear(view: View, places: { file: string }[]): Promise<string[]> {
	const files = [...new Set(places.map(({ file }) => file))].slice(0, 50);
	return (await view.query("affected", { files, depth: 1 })).affected_tests;
}

function names(group: { name: string; line: number }[]): string {
	return group.map(({ name, line }) => `${name} ${line}`).join(", ");
}
