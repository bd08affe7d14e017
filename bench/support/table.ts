import type { Row } from "./measure.ts";

export function formatTable(rows: Row[]): string {
	const header = ["Measure", "Beside", "Baseline", "Ours", "Ratio", "Target"];
	const body = rows.map(cells);
	const isUsed = (_cell: string, column: number) => body.some((line) => line[column] !== "");
	return [header, header.map(() => "---"), ...body].map((line) => `| ${line.filter(isUsed).join(" | ")} |`).join("\n");
}

function cells(row: Row): string[] {
	const { measure, beside, baseline, ours, unit } = row;
	const amount = (value: number | undefined) => (value === undefined ? "" : `${figure(value)} ${unit}`.trim());
	const ratio = baseline ? (ours / baseline).toFixed(2) : "";
	return [measure, beside, amount(baseline), amount(ours), ratio, verdict(row)];
}

function verdict({ target, baseline = Number.NaN, ours, unit }: Row): string {
	if (!target) return "";
	const judged = (text: string, met: boolean) => `${text.trim()}: ${met ? "met" : "**missed**"}`;
	if ("atLeast" in target) return judged(`≥ ${figure(target.atLeast)} ${unit}`, ours >= target.atLeast);
	if ("atMost" in target) return judged(`≤ ${figure(target.atMost)} ${unit}`, ours <= target.atMost);
	return judged(`ratio ≤ ${figure(target.ratioAtMost)}`, ours <= baseline * target.ratioAtMost);
}

function figure(value: number): string {
	return value.toLocaleString(
		"en-US",
		Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
	);
}
