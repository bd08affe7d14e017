import { Type } from "typebox";
import type { View } from "../client/freshness.ts";
import { answer, excerpt, GREP_ALLOWED, range, section, spans } from "./format.ts";
import { readWords } from "./input.ts";
import { RANK, rankOf } from "./names.ts";
import { type Place, showPath } from "./paths.ts";
import type { Span } from "./subtypes.ts";
import { indexTool } from "./tool.ts";

const SNIPPETS = 3;
const SNIPPET = { lines: 12, characters: 900 };

export const contextTool = indexTool({
	name: "tokensave_context",
	description: "Entry points, related symbols and snippets for a task",
	parameters: Type.Object({ task: Type.String() }),
	prepare({ task }, place) {
		const words = readWords("task", task);
		return (view) => describeContext(view, place, words);
	},
});

async function describeContext(view: View, place: Place, task: string): Promise<string> {
	const { entries, related, weak } = readContext(await view.query("context", { task, include_code: false }));
	// The prose has no end lines, and lists imports and decorators as if they were symbols.
	const files = [...new Set([...entries, ...related].map(({ file }) => file))];
	const outlines = await Promise.all(
		files.map(async (file) => (await view.query("entities", { file })).symbols.map((symbol) => ({ ...symbol, file }))),
	);
	const symbols = outlines.flat().filter((symbol) => rankOf(symbol) < RANK.reference && symbol.kind !== "file");
	const complete = (list: Span[]): typeof symbols =>
		list.flatMap(
			(one) =>
				symbols.find(({ file, line, name }) => file === one.file && line === one.line && name === one.name) ?? [],
		);
	const shown = complete(entries).slice(0, SNIPPETS);
	const others = [...new Set(complete([...entries, ...related]))].filter((symbol) => !shown.includes(symbol));
	if (shown.length + others.length === 0) return `Nothing found. Try words that the code would use. ${GREP_ALLOWED}`;
	return answer(
		weak ? "Weak match: try words that the code would use." : [],
		shown.length > 0 ? "Entry points:" : [],
		shown.flatMap(({ file, line, end_line }) => [
			`${showPath(place, file)}:${range(line, end_line)}`,
			...excerpt(view.source(file), line, end_line, SNIPPET),
		]),
		section(place, "Related", others, spans, 2500),
	);
}

/** Takes only the places from TokenSave's Markdown, which also has node ids and the paths of other projects. */
export function readContext(markdown: string): { entries: Span[]; related: Span[]; weak: boolean } {
	const part = (heading: string): string => markdown.split(`\n### ${heading}\n`)[1]?.split("\n### ")[0] ?? "";
	const entries = [...part("Entry Points").matchAll(/^- \*\*(.+)\*\* \(\w+\) - (.+):(\d+)$/gm)].map(
		([, name = "", file = "", line]) => ({ name, file, line: Number(line) }),
	);
	const related = [...part("Related Symbols").matchAll(/^- (.+?): (.+:\d+)$/gm)].flatMap(([, file = "", list = ""]) =>
		[...list.matchAll(/(.+?):(\d+)(?:, |$)/g)].map(([, name = "", line]) => ({ name, file, line: Number(line) })),
	);
	return { entries, related, weak: /^- match: (?!strong|exact)/m.test(part("Retrieval")) };
}
