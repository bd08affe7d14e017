import { count } from "@stagefright5/pi-extension-utils/text";
import type { Totals } from "./ledger.ts";
import { type Choice, nameOf } from "./model.ts";

interface Status {
	summarize: string;
	choice: Choice;
	refused: ReadonlySet<string>;
	totals: Totals;
	pauseLeftMs: number;
	lastFailure: string | undefined;
	warnings: string[];
}

/** The text of `/tool-explain status`. */
export function formatStatus({
	summarize,
	choice,
	refused,
	totals,
	pauseLeftMs,
	lastFailure,
	warnings,
}: Status): string {
	const cost = totals.cost > 0 && totals.cost < 0.0001 ? "under $0.0001" : `$${totals.cost.toFixed(4)}`;
	const counts = [
		`${count(totals.local, "call")} labelled locally`,
		count(totals.requests, "request"),
		count(totals.reuses, "reused summary", "reused summaries"),
		count(totals.failures, "failure"),
		`${totals.tokens.toLocaleString("en-US")} tokens`,
		cost,
	];
	return [
		`Summarize: ${summarize}`,
		`Model: ${describeChoice(choice, refused)}`,
		`This session: ${counts.join(", ")}`,
		...(lastFailure ? [`Last failure: ${lastFailure}`] : []),
		...(pauseLeftMs > 0 ? [`Requests are paused for ${count(Math.ceil(pauseLeftMs / 60_000), "more minute")}.`] : []),
		...warnings,
	].join("\n");
}

function describeChoice(choice: Choice, refused: ReadonlySet<string>): string {
	if (choice.kind === "none") return `none (${choice.why})`;
	const names = choice.models.map(nameOf);
	const inUse = names.findIndex((name, at) => !refused.has(name) || at === names.length - 1);
	const why = inUse === 0 ? choice.why : `this account cannot use ${names.slice(0, inUse).join(" or ")}`;
	return `${names[inUse]} (${why})`;
}
