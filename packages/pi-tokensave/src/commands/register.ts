import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { findAgentDirectory } from "@stagefright5/pi-extension-utils/agent-directory";
import { tell } from "@stagefright5/pi-extension-utils/notice";
import { oneLine, withoutControls } from "@stagefright5/pi-extension-utils/text";
import type { Client } from "../freshness/client.ts";
import { load } from "../load.ts";
import { describeStatus } from "../tools/status.ts";
import { runCancellable } from "./cancellable.ts";
import type { Command, Reply } from "./command.ts";
import { installRules, MODES, mode, removeRules } from "./preferences.ts";

const COMMANDS: Record<string, Command> = {
	"tokensave-status": {
		description: "Show TokenSave's version and the state of this project's index",
		run: async ({ client, cwd, progress }) => {
			progress("checking the index");
			return { text: await describeStatus(client, cwd, "user") };
		},
	},
	"tokensave-init": {
		description: "Index this project with TokenSave, or rebuild a corrupt index",
		run: async (invocation) => (await load(() => import("./indexing.ts"))).init(invocation),
	},
	"tokensave-sync": {
		description: "Bring the TokenSave index up to date",
		run: async (invocation) => (await load(() => import("./indexing.ts"))).sync(invocation),
	},
	"tokensave-mode": {
		description: "Show or set whether a grep for a symbol is answered from the index",
		choices: MODES,
		run: mode,
	},
	"tokensave-rules-install": { description: "Add the TokenSave rules to your AGENTS.md", run: installRules },
	"tokensave-rules-remove": {
		description: "Remove the TokenSave rules from your AGENTS.md and the prompt",
		run: removeRules,
	},
	"tokensave-doctor": {
		description: "Check the TokenSave set-up for problems",
		run: async (invocation) => (await load(() => import("./doctor.ts"))).doctor(invocation),
	},
};

const STATUS_KEY = "pi-tokensave";

export function registerCommands(pi: ExtensionAPI, client: Client, activate: (ctx: ExtensionContext) => void): void {
	let ended = false;
	pi.on("session_shutdown", () => {
		ended = true;
	});

	async function run(command: Command, argument: string, ctx: ExtensionContext): Promise<void> {
		// A sync outlives /new and /reload, and after those any use of `ctx` throws.
		const setStatus = (text: string | undefined): void => {
			if (!ended) ctx.ui.setStatus(STATUS_KEY, text && oneLine(`TokenSave: ${text}`));
		};
		const reply = await command
			.run({
				client,
				cwd: ctx.cwd,
				agentDirectory: findAgentDirectory(ctx),
				argument,
				untilEscape: (title, work) => runCancellable(ctx, title, work),
				progress: setStatus,
				confirm: ctx.hasUI ? async (title, text) => !ended && ctx.ui.confirm(title, withoutControls(text)) : undefined,
				activateTools: () => void (ended || activate(ctx)),
			})
			.catch((error: Error): Reply => ({ text: error.message, level: "error" }));
		setStatus(undefined);
		if (!ended) tell(ctx, reply.text, reply.level);
	}

	for (const [name, command] of Object.entries(COMMANDS)) {
		const choices = Object.entries(command.choices ?? {}).map(([value, description]) => ({ value, description }));
		const values = choices.map(({ value }) => value);
		pi.registerCommand(name, {
			description: command.description,
			getArgumentCompletions(prefix) {
				const offered = choices.filter(({ value }) => value.startsWith(prefix) && value !== prefix);
				// While a list is open, Enter only picks from it, so a whole word must get none.
				return offered.length > 0 ? offered.map((choice) => ({ ...choice, label: choice.value })) : null;
			},
			handler: async (text, ctx) => {
				const argument = text.trim().toLowerCase();
				if (argument === "" || values.includes(argument)) return run(command, argument, ctx);
				tell(ctx, `Usage: /${name}${values.length > 0 ? ` [${values.join("|")}]` : ""}`, "warning");
			},
		});
	}
}
