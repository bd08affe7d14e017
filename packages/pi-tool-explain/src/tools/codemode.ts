import { openingLine } from "../output/lines.ts";
import { resultText } from "../pi/results.ts";
import { scriptCallsIn, scriptErrorIn } from "../pi/script-calls.ts";
import { describeCodemode } from "../summary/arguments.ts";
import { textField } from "./arguments.ts";
import type { Tool } from "./tool.ts";

export const codemode: Tool = {
	source: ({ args }) => textField(args, "code"),
	scriptCalls: scriptCallsIn,

	describeArguments({ args }) {
		const code = textField(args, "code");
		return code && describeCodemode(code);
	},

	outcome(_call, result) {
		const thrown = result.isError ? scriptErrorIn(resultText(result)) : undefined;
		if (thrown === undefined) return undefined;
		return { verdict: "failed", facts: [], errorLine: `Script error: ${openingLine(thrown) ?? "no message"}` };
	},
};
