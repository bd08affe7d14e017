import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { findAgentDirectory } from "@stagefright5/pi-extension-utils/agent-directory";
import { tell } from "@stagefright5/pi-extension-utils/notice";
import { onSessionStart } from "@stagefright5/pi-extension-utils/session-start";
import type { CurrentSettings } from "../settings.ts";
import { hasIndexTools } from "../tools/register.ts";
import { findBlock } from "./block.ts";
import { applyRules, rulesPath } from "./file.ts";
import { placeRules } from "./prompt.ts";

export function registerRules(pi: ExtensionAPI, currentSettings: CurrentSettings): void {
	onSessionStart(pi, async (ctx) => {
		if (currentSettings(ctx)?.rules) await keepInstalled(ctx);
	});

	pi.on("before_agent_start", ({ systemPromptOptions: options }, ctx) => {
		// While the settings cannot be read, the block itself is the only record of the user's choice.
		const chosen =
			currentSettings(ctx)?.rules ?? options.contextFiles.some(({ content }) => findBlock(content).kind !== "absent");
		placeRules(options, chosen && hasIndexTools(pi));
	});
}

async function keepInstalled(ctx: ExtensionContext): Promise<void> {
	const directory = findAgentDirectory(ctx);
	if (!directory.isKnown) return;
	const path = rulesPath(directory);
	const done = await applyRules(path, true);
	if (done.kind === "add") {
		tell(ctx, `pi-tokensave added its rules to ${path}. /tokensave-rules-remove takes them out.`);
	} else if (done.kind === "withdraw") {
		tell(ctx, `${done.reason} pi-tokensave has deleted it: run /reload.`, "warning");
	} else if (done.kind === "fault") {
		tell(ctx, `pi-tokensave changed nothing: ${done.reason}`, "warning");
	}
}
