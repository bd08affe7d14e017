import { setTimeout as sleep } from "node:timers/promises";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { MAX_LABEL_LENGTH, plainLine } from "../text/line.ts";
import { createAsker } from "./ask.ts";
import { openLedger, type Saved } from "./ledger.ts";
import { type ChatModel, nameOf } from "./model.ts";
import { createQueue } from "./queue.ts";
import { buildRequest } from "./request.ts";

/** One session's requests. Each reply holds on to the session that asked, so a late one cannot reach the next. */
export interface Session extends Saved {
	pending: ReadonlySet<string>;
	/** Starts a request, unless requests are paused. */
	fetch(order: Order): void;
	warnOnce(problem: string): void;
	trouble(): { pauseLeftMs: number; lastFailure: string | undefined };
	close(): Promise<void>;
}

interface Order {
	key: string;
	toolName: string;
	describeArguments: () => string;
	model: ChatModel;
	alwaysDescribe: boolean;
}

/** A request takes milliseconds of Pi's one thread to build. By then a quick tool has ended and its result has left. */
const HEAD_START_MS = 25;

export function openSession(pi: ExtensionAPI, ctx: ExtensionContext, onChange: (key: string) => void): Session {
	const ledger = openLedger(pi, ctx.sessionManager.getEntries(), (error) => warnOnce(`cannot save: ${error}`));
	const queue = createQueue(() => Date.now());
	const ask = createAsker(ctx.modelRegistry, ledger.recordUsage);
	const pending = new Set<string>();
	let open = true;
	let warned = false;
	let lastFailure: string | undefined;

	function warnOnce(problem: string): void {
		if (warned || !open) return;
		warned = true;
		ctx.ui.notify(`tool-explain: ${plainLine(problem, 2 * MAX_LABEL_LENGTH)} (see /tool-explain status)`, "warning");
	}

	async function summarize({ key, toolName, describeArguments, model, alwaysDescribe }: Order): Promise<void> {
		pending.add(key);
		onChange(key);
		await sleep(HEAD_START_MS);
		const answer = await queue.run(async (signal) => {
			ledger.totals.requests++;
			const description = pi.getAllTools().find(({ name }) => name === toolName)?.description;
			return ask(
				model,
				buildRequest({ toolName, describedArguments: describeArguments(), description }, alwaysDescribe),
				signal,
			);
		});
		pending.delete(key);
		if (answer && "summary" in answer) ledger.saveSummary(key, answer.summary);
		if (answer && "failure" in answer) {
			ledger.totals.failures++;
			lastFailure = `${nameOf(model)}: ${plainLine(answer.failure, MAX_LABEL_LENGTH)}`;
			warnOnce(`no summary from ${lastFailure}`);
		}
		if (open) onChange(key);
	}

	return {
		summaries: ledger.summaries,
		totals: ledger.totals,
		pending,
		fetch(order) {
			// An unhandled rejection would end Pi.
			if (queue.pauseLeftMs() === 0) summarize(order).catch((error) => warnOnce(String(error)));
		},
		warnOnce,
		trouble: () => ({ pauseLeftMs: queue.pauseLeftMs(), lastFailure }),
		async close() {
			open = false;
			await queue.close();
			ledger.close();
		},
	};
}
