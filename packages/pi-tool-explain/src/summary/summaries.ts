import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { localLabel } from "../local/label.ts";
import { createAsker } from "./ask.ts";
import { callKey } from "./key.ts";
import { type Ledger, openLedger, readSaved } from "./ledger.ts";
import { MAX_LABEL_LENGTH, plainLine } from "./line.ts";
import { type ChatModel, type Choice, chooseModel, nameOf } from "./model.ts";
import { createQueue, type Queue } from "./queue.ts";
import { buildRequest } from "./request.ts";
import { formatStatus } from "./status.ts";

export type Summary = { state: "ready"; text: string } | { state: "pending"; key: string } | { state: "none" };

export interface Summaries {
	start(ctx: ExtensionContext): void;
	stop(): Promise<void>;
	/** For a call that is starting. Returns at once, having marked the summary as pending if a model will be asked. */
	request(toolName: string, args: unknown, ctx: ExtensionContext): void;
	lookup(toolName: string, args: unknown): Summary;
	status(ctx: ExtensionContext): string;
}

interface Options {
	settings: () => { summarize: "auto" | "always" | "never"; model: string | undefined };
	onChange: (key: string) => void;
}

/** Replies hold on to the session that asked, so a late one cannot reach the next. */
interface Session {
	ledger: Ledger;
	queue: Queue;
	ask: ReturnType<typeof createAsker>;
	pending: Set<string>;
	warnOnce(problem: string): void;
	lastFailure?: string;
}

export function createSummaries(pi: ExtensionAPI, { settings, onChange }: Options): Summaries {
	let current: Session | undefined;

	function choose(ctx: ExtensionContext): Choice {
		const { summarize, model } = settings();
		if (summarize === "never") return { kind: "none", why: "nothing is sent" };
		return chooseModel(model, sessionModel(ctx), ctx.modelRegistry.getAvailable());
	}

	async function fetchSummary(
		session: Session,
		key: string,
		ask: Parameters<Queue["run"]>[0],
		model: ChatModel,
	): Promise<void> {
		session.pending.add(key);
		onChange(key);
		const answer = await session.queue.run(ask);
		session.pending.delete(key);
		if (answer && "summary" in answer) session.ledger.saveSummary(key, answer.summary);
		if (session !== current) return;
		if (answer && "failure" in answer) {
			session.ledger.totals.failures++;
			session.lastFailure = `${nameOf(model)}: ${plainLine(answer.failure, MAX_LABEL_LENGTH)}`;
			session.warnOnce(`no summary from ${session.lastFailure}`);
		}
		onChange(key);
	}

	return {
		start(ctx) {
			let warned = false;
			const warnOnce = (problem: string): void => {
				if (warned || current?.ledger !== ledger) return;
				warned = true;
				ctx.ui.notify(`tool-explain: ${plainLine(problem, 400)}. See /tool-explain status.`, "warning");
			};
			const ledger = openLedger(pi, ctx.sessionManager.getEntries(), (error) => warnOnce(`cannot save: ${error}`));
			current = {
				ledger,
				queue: createQueue(Date.now),
				ask: createAsker(ledger.recordUsage),
				pending: new Set(),
				warnOnce,
			};
		},
		async stop() {
			const session = current;
			current = undefined;
			await session?.queue.close();
			session?.ledger.close();
		},
		request(toolName, args, ctx) {
			const session = current;
			if (!session || ctx.mode !== "tui") return;
			const { totals, summaries } = session.ledger;
			const always = settings().summarize === "always";
			if (!always && localLabel(toolName, args) !== undefined) return void totals.local++;
			const key = callKey(toolName, args);
			if (summaries.has(key) || session.pending.has(key)) return void totals.reuses++;
			const choice = choose(ctx);
			if (choice.kind === "unavailable") session.warnOnce(`no summaries, since ${choice.why}`);
			if (choice.kind !== "model" || session.queue.pauseLeftMs() > 0) return;

			const { model } = choice;
			const registry = ctx.modelRegistry;
			const task: Parameters<Queue["run"]>[0] = async (signal) => {
				totals.requests++;
				const description = pi.getAllTools().find(({ name }) => name === toolName)?.description;
				return session.ask({ registry, model, context: buildRequest({ toolName, args, description }, always) }, signal);
			};
			fetchSummary(session, key, task, model).catch(() => {});
		},
		lookup(toolName, args) {
			if (current && current.ledger.summaries.size + current.pending.size > 0) {
				const key = callKey(toolName, args);
				const text = current.ledger.summaries.get(key);
				if (text !== undefined) return { state: "ready", text };
				if (current.pending.has(key)) return { state: "pending", key };
			}
			const text = localLabel(toolName, args);
			return text === undefined ? { state: "none" } : { state: "ready", text };
		},
		status: (ctx) =>
			formatStatus({
				summarize: settings().summarize,
				choice: choose(ctx),
				totals: (current?.ledger ?? readSaved(ctx.sessionManager.getEntries())).totals,
				pauseLeftMs: current?.queue.pauseLeftMs() ?? 0,
				lastFailure: current?.lastFailure,
			}),
	};
}

/** A virtual model only routes, so the session runs on the model that answered last. */
function sessionModel({ model, modelRegistry, sessionManager }: ExtensionContext): ChatModel | undefined {
	if (model?.api !== "pi-virtual") return model;
	const replies = sessionManager
		.getBranch()
		.flatMap((entry) => (entry.type === "message" && entry.message.role === "assistant" ? [entry.message] : []));
	const last = replies.at(-1);
	return (last && modelRegistry.find(last.provider, last.model)) ?? model;
}
