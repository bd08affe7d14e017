import type { Row } from "./measure.ts";

export function formatTable(rows: Row[]): string {
	const header = ["Measure", "Compared with", "Theirs", "Ours", "Ratio", "Target"];
	const body = rows.map(cells);
	const isUsed = (_cell: string, column: number) => body.some((line) => line[column] !== "");
	const [top, ...rest] = [header, ...body].map((line) => line.filter(isUsed));
	const widths = top.map((_, column) => Math.max(...[top, ...rest].map((line) => line[column].length)));
	return [top, widths.map((width) => "-".repeat(width)), ...rest]
		.map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
		.join("\n");
}

/** Gives the page with `table` in place of the table that follows the heading `question`. */
export function replaceTable(page: string, question: string, table: string): string {
	const lines = page.split("\n");
	const heading = lines.indexOf(`### ${question}`);
	const start = heading + 2;
	if (heading < 0 || !lines[start]?.startsWith("|")) throw new Error(`No table follows the heading "${question}".`);
	const end = lines.indexOf("", start);
	return lines.toSpliced(start, end - start, table).join("\n");
}

function cells(row: Row): string[] {
	const { measure, beside, baseline, ours, unit } = row;
	const amount = (value: number | undefined) => (value === undefined ? "" : withUnit(value, unit));
	const ratio = baseline ? (ours / baseline).toFixed(2) : "";
	return [measure, beside, amount(baseline), amount(ours), ratio, verdict(row)];
}

function verdict({ target, baseline = Number.NaN, ours, unit }: Row): string {
	if (!target) return "";
	const judged = (text: string, met: boolean) => `${text}: ${met ? "met" : "**missed**"}`;
	if ("atLeast" in target) return judged(`≥ ${withUnit(target.atLeast, unit)}`, ours >= target.atLeast);
	if ("atMost" in target) return judged(`≤ ${withUnit(target.atMost, unit)}`, ours <= target.atMost);
	return judged(`ratio ≤ ${figure(target.ratioAtMost)}`, ours <= baseline * target.ratioAtMost);
}

function withUnit(value: number, unit: string): string {
	return unit === "%" ? `${figure(value)}%` : `${figure(value)} ${unit}`.trim();
}

function figure(value: number): string {
	return value.toLocaleString(
		"en-US",
		Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
	);
}
