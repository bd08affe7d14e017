import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { registerCommands } from "./commands/register.ts";
import { createLazyClient } from "./freshness/lazy-client.ts";
import { followEdits } from "./freshness/pending-edits.ts";
import { registerCatchUp } from "./freshness/register.ts";
import { registerGuard } from "./guard/register.ts";
import { askForNewerPi, isOldPi } from "./old-pi.ts";
import { registerRules } from "./rules/register.ts";
import { createCurrentSettings } from "./settings.ts";
import { hasIndexTools, registerTools } from "./tools/register.ts";

export default function tokensave(pi: ExtensionAPI): void {
	if (isOldPi()) askForNewerPi(pi);
	else register(pi);
}

function register(pi: ExtensionAPI): void {
	const client = createLazyClient();
	const currentSettings = createCurrentSettings();
	const pendingEdits = followEdits(pi);
	// The tools come first: the rules and the guard depend on which of them are active.
	const tools = registerTools(pi, client, pendingEdits);
	registerCatchUp(pi, client, () => hasIndexTools(pi));
	registerRules(pi, currentSettings);
	registerGuard(pi, client, currentSettings, pendingEdits);
	registerCommands(pi, client, tools.activate);
}
