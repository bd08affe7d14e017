import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { ExtensionAPI, SessionEntry } from "@earendil-works/pi-coding-agent";
import { readEntry } from "@stagefright5/pi-extension-utils/entries";
import { type Static, Type } from "typebox";

const SOURCE = "tool-explain";
const SUMMARY_ENTRY = "tool-explain";
const TOTALS_ENTRY = "tool-explain-totals";
const OLDER_USAGE_ENTRY = "extension-model-usage";

const SavedSummary = Type.Object({ key: Type.String(), summary: Type.String({ minLength: 1 }) });
const Totals = Type.Object({
	local: Type.Number(),
	requests: Type.Number(),
	reuses: Type.Number(),
	failures: Type.Number(),
	tokens: Type.Number(),
	cost: Type.Number(),
});
export type Totals = Static<typeof Totals>;

export interface Saved {
	summaries: Map<string, string>;
	totals: Totals;
}

/** What one session knows of its summaries, and the only code that writes them to it. */
export interface Ledger extends Saved {
	saveSummary(key: string, summary: string): void;
	recordUsage(reply: AssistantMessage): void;
	/** Nothing is written afterwards: by then, `pi` throws or belongs to the next session. */
	close(): void;
}

/** Takes every entry, not one branch: a summary that lands after /tree is attached to another branch than its call. */
export function readSaved(entries: SessionEntry[]): Saved {
	const summaries = new Map<string, string>();
	let totals: Totals = { local: 0, requests: 0, reuses: 0, failures: 0, tokens: 0, cost: 0 };
	for (const entry of entries) {
		const saved = readEntry(entry, SUMMARY_ENTRY, SavedSummary);
		if (saved) summaries.set(saved.key, saved.summary);
		totals = readEntry(entry, TOTALS_ENTRY, Totals) ?? totals;
	}
	return { summaries, totals };
}

export function openLedger(pi: ExtensionAPI, entries: SessionEntry[], onError: (error: unknown) => void): Ledger {
	const { summaries, totals: opening } = readSaved(entries);
	const totals = { ...opening };
	let open = true;

	function write(append: () => void): void {
		try {
			if (open) append();
		} catch (error) {
			onError(error);
		}
	}

	return {
		summaries,
		totals,
		saveSummary(key, summary) {
			summaries.set(key, summary);
			write(() => pi.appendEntry(SUMMARY_ENTRY, { key, summary }));
		},
		recordUsage({ provider, model, usage }) {
			const tokens = usage.input + usage.output + usage.cacheRead + usage.cacheWrite;
			if (tokens === 0 && usage.cost.total === 0) return;
			totals.tokens += tokens;
			totals.cost += usage.cost.total;
			// One kind or the other, since status bars add the two up. Pi has appendUsage from 1.8 on.
			if (typeof pi.appendUsage === "function") write(() => pi.appendUsage({ kind: SOURCE, provider, model, usage }));
			else write(() => pi.appendEntry(OLDER_USAGE_ENTRY, { source: SOURCE, usage }));
		},
		close() {
			if (JSON.stringify(totals) !== JSON.stringify(opening)) write(() => pi.appendEntry(TOTALS_ENTRY, totals));
			open = false;
		},
	};
}
