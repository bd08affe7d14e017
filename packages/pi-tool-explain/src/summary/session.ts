import { setTimeout as sleep } from "node:timers/promises";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { type Level, tell } from "@stagefright5/pi-extension-utils/notice";
import { MAX_LABEL_LENGTH, plainLine } from "../text/line.ts";
import { type Answer, createAsker } from "./ask.ts";
import { describeFailure, isModelRefused } from "./failure.ts";
import { openLedger, type Saved } from "./ledger.ts";
import { nameOf } from "./model.ts";
import type { ChatModel } from "./party.ts";
import { createQueue, FAILURES_BEFORE_PAUSE, PAUSE_MINUTES } from "./queue.ts";
import { buildRequest } from "./request.ts";

/** One session's requests. Each reply holds on to the session that asked, so a late one cannot reach the next. */
export interface Session extends Saved {
	pending: ReadonlySet<string>;
	/** The names of the models that the provider said were missing or forbidden. They are not asked again. */
	refused: ReadonlySet<string>;
	/** Starts a request, unless requests are paused. */
	fetch(order: Order): void;
	/** Shows a message, unless one on this topic has been shown in the session. */
	sayOnce(topic: string, message: string, level: Level): void;
	health(): { pauseLeftMs: number; lastFailure: string | undefined };
	close(): Promise<void>;
}

interface Order {
	key: string;
	toolName: string;
	describeArguments: () => string;
	/** In the order to try them. The last is always asked, if it comes to that. */
	models: ChatModel[];
	alwaysDescribe: boolean;
}

/** A request takes milliseconds of Pi's one thread to build. By then a quick tool has ended and its result has left. */
const HEAD_START_MS = 25;

export function openSession(pi: ExtensionAPI, ctx: ExtensionContext, onChange: () => void): Session {
	const ledger = openLedger(pi, ctx.sessionManager.getEntries(), (error) =>
		reportFault("Could not save a summary", error),
	);
	const queue = createQueue(() => Date.now());
	const ask = createAsker(ctx.modelRegistry, ledger.recordUsage);
	const pending = new Set<string>();
	const refused = new Set<string>();
	const topicsSaid = new Set<string>();
	let open = true;
	let lastFailure: string | undefined;

	// It never throws, since it is the last resort of promises that nobody awaits.
	function sayOnce(topic: string, message: string, level: Level): void {
		if (topicsSaid.has(topic) || !open) return;
		topicsSaid.add(topic);
		attempt(() => tell(ctx, `tool-explain: ${message}`, level));
	}

	function reportFault(what: string, error: unknown): void {
		const cause = attempt(() => plainLine(String(error), MAX_LABEL_LENGTH));
		sayOnce(what, `${what}: ${cause}`, "warning");
	}

	async function summarize(order: Order): Promise<void> {
		const { key, toolName, describeArguments, models, alwaysDescribe } = order;
		let asked = "";

		async function askInTurn(signal: AbortSignal): Promise<Answer> {
			const description = pi.getAllTools().find(({ name }) => name === toolName)?.description;
			const request = buildRequest({ toolName, describedArguments: describeArguments(), description }, alwaysDescribe);
			for (const model of models) {
				const isLast = model === models.at(-1);
				if (refused.has(nameOf(model)) && !isLast) continue;
				signal.throwIfAborted();
				asked = nameOf(model);
				ledger.totals.requests++;
				const answer = await ask(model, request, signal);
				if (isLast || "summary" in answer || !isModelRefused(answer.failure)) return answer;
				refused.add(asked);
			}
			return { failure: "no model was chosen" };
		}

		onChange();
		await sleep(HEAD_START_MS);
		const answer = await queue.run(askInTurn);
		if (!answer) return;
		if ("failure" in answer) return recordFailure(asked, answer.failure);
		ledger.saveSummary(key, answer.summary);
		const names = models.map(nameOf);
		const skipped = names.slice(0, names.indexOf(asked)).join(" or ");
		if (skipped) sayOnce(asked, `Summaries come from ${asked}, since this account cannot use ${skipped}.`, "info");
	}

	function recordFailure(model: string, failure: string): void {
		ledger.totals.failures++;
		lastFailure = `No summary${model && ` from ${model}`}: ${describeFailure(failure)}.`;
		sayOnce("failure", `${lastFailure} See /tool-explain status.`, "warning");
		if (queue.pauseLeftMs() === 0) return;
		const pause = `Summaries are paused for ${PAUSE_MINUTES} minutes, after ${FAILURES_BEFORE_PAUSE} failures in a row.`;
		sayOnce("pause", pause, "warning");
	}

	return {
		summaries: ledger.summaries,
		totals: ledger.totals,
		pending,
		refused,
		fetch(order) {
			if (queue.pauseLeftMs() > 0) return;
			pending.add(order.key);
			summarize(order)
				.finally(() => {
					pending.delete(order.key);
					if (open) onChange();
				})
				// An unhandled rejection would end Pi.
				.catch((error) => reportFault("Could not make a summary", error));
		},
		sayOnce,
		health: () => ({ pauseLeftMs: queue.pauseLeftMs(), lastFailure }),
		async close() {
			open = false;
			await queue.close();
			ledger.close();
		},
	};
}
