import type { Totals } from "./ledger.ts";
import { type Choice, nameOf } from "./model.ts";

export interface Status {
	summarize: string;
	choice: Choice;
	totals: Totals;
	pauseLeftMs: number;
	lastFailure: string | undefined;
}

/** The text of `/tool-explain status`. */
export function formatStatus({ summarize, choice, totals, pauseLeftMs, lastFailure }: Status): string {
	const count = (value: number, noun: string): string =>
		`${value.toLocaleString("en-US")} ${noun}${value === 1 ? "" : "s"}`;
	const cost = totals.cost > 0 && totals.cost < 0.0001 ? "under $0.0001" : `$${totals.cost.toFixed(4)}`;
	const counts = [
		count(totals.local, "local label"),
		count(totals.requests, "request"),
		count(totals.reuses, "reuse"),
		count(totals.failures, "failure"),
		count(totals.tokens, "token"),
		cost,
	];
	return [
		`Summarize: ${summarize}`,
		`Model: ${choice.kind === "model" ? nameOf(choice.model) : "none"} (${choice.why})`,
		`This session: ${counts.join(", ")}`,
		...(lastFailure ? [`Last failure: ${lastFailure}`] : []),
		...(pauseLeftMs > 0 ? [`Requests are paused for ${count(Math.ceil(pauseLeftMs / 60_000), "more minute")}.`] : []),
	].join("\n");
}
