import { describeWrite } from "../summary/arguments.ts";
import { field, pathArgument, textField } from "./arguments.ts";
import { lineCount } from "./counts.ts";
import type { Tool } from "./tool.ts";

export const write: Tool = {
	path: pathArgument,
	describeArguments: ({ args }) => describeWrite(args),
	newLines: (args) => lineCount(textField(args, "content") ?? ""),

	outcome({ args }, { isError }) {
		const content = field(args, "content");
		if (isError || typeof content !== "string") return undefined;
		return { verdict: "ok", facts: [], change: { lines: lineCount(content) } };
	},
};
