import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { tell } from "@stagefright5/pi-extension-utils/notice";
import { pickTools } from "./picker.ts";
import { describeSelection } from "./selection.ts";
import type { SettingsStore } from "./settings.ts";
import type { Summaries } from "./summary/summaries.ts";

type Command = Parameters<ExtensionAPI["registerCommand"]>[1];

const STATUS = {
	value: "status",
	label: "status",
	description: "Show which model writes the summaries, and what they have cost",
};

export function toolExplainCommand(pi: ExtensionAPI, settings: SettingsStore, summaries: Summaries): Command {
	let reloadDue = false;
	pi.on("session_shutdown", () => {
		reloadDue = false;
	});

	async function choose(ctx: ExtensionCommandContext): Promise<void> {
		const registered = pi.getAllTools().map((tool) => tool.name);
		if (!(await pickTools(ctx, settings, registered))) return;
		reloadDue = true;
		// Pi refuses to reload during a response. By its end, another picker or a new session may have done the job.
		await ctx.waitForIdle();
		if (!reloadDue) return;
		reloadDue = false;
		await ctx.reload();
	}

	return {
		description: "Choose which tools are explained",
		getArgumentCompletions(prefix) {
			// An open list of completions takes the first Enter, so none is offered for the whole word.
			const typed = prefix.trimStart();
			return typed !== STATUS.value && STATUS.value.startsWith(typed) ? [STATUS] : null;
		},
		async handler(args, ctx) {
			const argument = args.trim();
			const { problem, selection } = settings.current();
			if (argument !== "" && argument !== STATUS.value) {
				tell(ctx, `Unknown argument ${JSON.stringify(argument)}. Use /tool-explain or /tool-explain status.`, "error");
			} else if (problem) tell(ctx, problem, "warning");
			else if (argument === STATUS.value) tell(ctx, summaries.status(ctx), "info");
			else if (ctx.mode === "tui") await choose(ctx);
			else tell(ctx, `Tools that are explained: ${describeSelection(selection)}`, "info");
		},
	};
}
