import { dangersAfter } from "../output/checkout.ts";
import { latestLine } from "../output/lines.ts";
import { readShellResult } from "../output/report.ts";
import { resultText, saysAborted } from "../pi/results.ts";
import { parseShellText } from "../pi/shell-text.ts";
import { maskInContext } from "../secrets/output.ts";
import { analyseCommand } from "../shell/analyse.ts";
import { isCheck } from "../shell/checks.ts";
import type { Step } from "../shell/steps.ts";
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

	latestLine({ args }, partial) {
		const output = resultText(partial);
		return masked(latestLine(output), args, output);
	},

	outcome({ args, command }, result) {
		const text = parseShellText(resultText(result), result.isError);
		if (text.stopped && saysAborted(text.stopped)) return { verdict: "failed", facts: [], errorLine: "Aborted" };
		const report = readShellResult({ ...text, command });
		const dangers = command?.checkouts.length ? dangerLines(dangersAfter(command, text.output)) : undefined;
		// The exit status says nothing of a check in a pipe, so without this the row would have to be expanded.
		const isUnsaid = report.check?.passed && report.facts.length === 0 && command?.steps.some(isHiddenCheck);
		const facts = isUnsaid ? ["check passed"] : report.facts;
		return {
			...report,
			facts,
			dangers,
			errorLine: masked(report.errorLine, args, text.output),
			exitCode: text.exitCode,
		};
	},
};

function isHiddenCheck(step: Step): boolean {
	return step.hidden && isCheck(step);
}

function masked(line: string | undefined, args: unknown, output: string): string | undefined {
	return line && maskInContext(line, textField(args, "command") ?? "", output);
}
