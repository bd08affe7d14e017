import { textField } from "./arguments.ts";
import { bash } from "./bash.ts";
import type { Tool } from "./tool.ts";

/** Nothing here parses PowerShell, so any command may be dangerous. Its results have the same form as bash's. */
export const powershell: Tool = {
	dangers: ({ args }) => [textField(args, "command") ?? []].flat(),
	latestLine: bash.latestLine,
	outcome: bash.outcome,
};
