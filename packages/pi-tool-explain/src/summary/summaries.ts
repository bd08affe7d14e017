import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { Memo } from "../memo.ts";
import type { Settings } from "../settings.ts";
import { callKey } from "./key.ts";
import { type Choice, chooseModel } from "./model.ts";
import type { ChatModel } from "./party.ts";
import { openSession, type Session } from "./session.ts";
import { formatStatus } from "./status.ts";

export type Summary = { state: "ready"; text: string } | { state: "pending" } | { state: "none" };

export const NO_SUMMARY: Summary = { state: "none" };

interface StartingCall {
	toolName: string;
	args: unknown;
	hasLocalLabel: boolean;
	/** Calls one of the functions in arguments.ts. It runs only if a request is made. */
	describeArguments: () => string;
}

export interface Summaries {
	start(ctx: ExtensionContext): void;
	stop(): Promise<void>;
	/** For a call that is starting. Returns at once, having marked the summary as pending if a model will be asked. */
	request(call: StartingCall, ctx: ExtensionContext): void;
	lookup(toolName: string, args: unknown): Summary;
	status(ctx: ExtensionContext): string;
}

interface Options {
	settings: () => Settings;
	onChange: () => void;
}

export function createSummaries(pi: ExtensionAPI, { settings, onChange }: Options): Summaries {
	let session: Session | undefined;
	/** A choice reads Pi's whole catalog, and a tool would wait for that. */
	const lastChoice = new Memo<Choice>();

	function choose(ctx: ExtensionContext): Choice {
		const { summarize, model, hasInvalidFile } = settings();
		if (hasInvalidFile) return { kind: "none", why: "a settings file is invalid" };
		if (summarize === "never") return { kind: "none", why: 'the settings say "never"' };
		const current = sessionModel(ctx);
		const available = ctx.modelRegistry.getAvailable();
		return lastChoice.get([model, summarize, current, available.length, ...available], () =>
			chooseModel({
				named: model,
				always: summarize === "always",
				session: current,
				available,
				catalog: ctx.modelRegistry.getAll(),
			}),
		);
	}

	return {
		start(ctx) {
			session = openSession(pi, ctx, onChange);
		},
		async stop() {
			const closing = session;
			session = undefined;
			await closing?.close();
		},
		request({ toolName, args, hasLocalLabel, describeArguments }, ctx) {
			if (!session || ctx.mode !== "tui") return;
			const always = settings().summarize === "always";
			if (!always && hasLocalLabel) {
				session.totals.local++;
				return;
			}
			const key = callKey(toolName, args);
			if (session.summaries.has(key) || session.pending.has(key)) {
				session.totals.reuses++;
				return;
			}
			const choice = choose(ctx);
			if (choice.kind === "models") {
				session.fetch({ key, toolName, describeArguments, models: choice.models, alwaysDescribe: always });
			} else if (choice.level)
				session.sayOnce(`no model ${choice.level}`, `No summaries are requested: ${choice.why}.`, choice.level);
		},
		lookup(toolName, args) {
			if (session && session.summaries.size + session.pending.size > 0) {
				const key = callKey(toolName, args);
				const saved = session.summaries.get(key);
				if (saved !== undefined) return { state: "ready", text: saved };
				if (session.pending.has(key)) return { state: "pending" };
			}
			return NO_SUMMARY;
		},
		status(ctx) {
			if (!session) return "No session is open.";
			const { summarize, warnings } = settings();
			const { totals, refused } = session;
			return formatStatus({ summarize, warnings, choice: choose(ctx), totals, refused, ...session.health() });
		},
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
