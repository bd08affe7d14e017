import { describeEdit } from "../summary/arguments.ts";
import { field, pathArgument, textField } from "./arguments.ts";
import { lineCount, occurrences } from "./counts.ts";
import type { Tool } from "./tool.ts";

export const edit: Tool = {
	path: pathArgument,
	describeArguments: ({ args }) => describeEdit(args),

	newLines(args) {
		// Pi takes a list of replacements, a single one, or the older pair among the arguments themselves.
		const replacements = [field(args, "edits"), args].flat();
		return replacements.reduce<number>((sum, each) => sum + lineCount(textField(each, "newText") ?? ""), 0);
	},

	outcome(_call, { isError, details }) {
		const diff = textField(details, "diff");
		if (isError || !diff) return undefined;
		const lines = `\n${diff}`;
		return {
			verdict: "ok",
			facts: [],
			change: { added: occurrences(lines, "\n+"), removed: occurrences(lines, "\n-") },
		};
	},
};
