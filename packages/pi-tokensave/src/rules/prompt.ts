import type { BeforeAgentStartEvent } from "@earendil-works/pi-coding-agent";
import { RULES, withoutRules } from "./block.ts";

type PromptOptions = BeforeAgentStartEvent["systemPromptOptions"];

/**
 * Leaves the rules in the prompt once, or not at all. Pi read AGENTS.md before the block was installed, refreshed or
 * removed, so its copy always goes, and a section of our own gives the same bytes whatever that copy was.
 */
export function placeRules(options: PromptOptions, wanted: boolean): void {
	options.contextFiles = options.contextFiles.flatMap((file) => {
		const content = withoutRules(file.content);
		return content === undefined ? [] : { ...file, content };
	});
	if (wanted) options.sections.tokensave = RULES;

	// An earlier extension has replaced the whole prompt, and Pi will send no sections.
	if (options.forceSystemPrompt === undefined) return;
	const forced = withoutRules(options.forceSystemPrompt) ?? "";
	options.forceSystemPrompt = wanted ? `${forced}\n\n${RULES}` : forced;
}
