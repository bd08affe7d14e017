import { applyRules, rulesPath } from "../rules/file.ts";
import { describeInvalid, loadSettings, type Settings, saveSettings } from "../settings.ts";
import type { Invocation, Reply } from "./command.ts";

export const MODES: Record<Settings["mode"], string> = {
	enforce: "the agent's first grep for a symbol is blocked and answered from the index",
	prefer: "no search is blocked",
};

export async function mode({ argument, agentDirectory }: Invocation): Promise<Reply> {
	if (argument === "enforce" || argument === "prefer") await saveSettings(agentDirectory, { mode: argument });
	const settings = loadSettings(agentDirectory);
	if (settings.status === "invalid") throw new Error(describeInvalid(settings.message));
	return { text: `TokenSave mode is ${describeMode(settings.value.mode)}` };
}

export function describeMode(name: Settings["mode"]): string {
	return `${name}, so ${MODES[name]}.`;
}

export async function installRules({ agentDirectory }: Invocation): Promise<Reply> {
	await saveSettings(agentDirectory, { rules: true });
	const path = rulesPath(agentDirectory);
	const done = await applyRules(path, true);
	if (done.kind === "withdraw") return { text: `${done.reason} It is now deleted: run /reload.`, level: "warning" };
	if ("reason" in done) {
		return { text: `${done.reason} The rules go to the model through the system prompt only.`, level: "warning" };
	}
	return { text: done.kind === "nothing" ? `The rules are already in ${path}.` : `Added the rules to ${path}.` };
}

export async function removeRules({ agentDirectory }: Invocation): Promise<Reply> {
	// Saved first, so that a Pi starting at this moment does not put the block back.
	await saveSettings(agentDirectory, { rules: false });
	const path = rulesPath(agentDirectory);
	const done = await applyRules(path, false);
	const until = "They stay off until you run /tokensave-rules-install.";
	if ("reason" in done) {
		return { text: `The rules are off, but the file was not changed: ${done.reason}`, level: "warning" };
	}
	return { text: `${done.kind === "nothing" ? "There are no rules in" : "Removed the rules from"} ${path}. ${until}` };
}
