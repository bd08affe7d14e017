import { latestLine } from "../output/lines.ts";
import { readShellResult } from "../output/report.ts";
import { resultText, saysAborted } from "../pi/results.ts";
import { parseShellText } from "../pi/shell-text.ts";
import { analyseCommand } from "../shell/analyse.ts";
import { describeCommand } from "../summary/arguments.ts";
import { knownArguments, textField } from "./arguments.ts";
import { dangerLines } from "./danger-lines.ts";
import type { Tool } from "./tool.ts";

const PARAMETERS = new Set(["command", "timeout"]);

export const bash: Tool = {
	analyse({ args, place }) {
		const command = textField(args, "command");
		return command === undefined ? undefined : analyseCommand(command, place);
	},
	label: ({ args, command }) => knownArguments(args, PARAMETERS) && command?.label,
	source: ({ command }) => command?.shortText,
	dangers: ({ command }) => dangerLines(command?.dangers ?? []),
	describeArguments: ({ args, command }) => command && describeCommand(textField(args, "command") ?? "", command),
	latestLine: (partial) => latestLine(resultText(partial)),

	outcome({ command }, result) {
		const text = parseShellText(resultText(result), result.isError);
		if (text.stopped && saysAborted(text.stopped)) return { verdict: "failed", facts: [], errorLine: "Aborted" };
		return { ...readShellResult({ ...text, command }), exitCode: text.exitCode };
	},
};
