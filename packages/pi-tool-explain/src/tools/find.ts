import { plainLine } from "../text/line.ts";
import { knownArguments } from "./arguments.ts";
import { namesListed } from "./counts.ts";
import { directoryName } from "./places.ts";
import type { Tool } from "./tool.ts";

const PARAMETERS = new Set(["pattern", "path", "limit"]);
const PATTERN_LENGTH = 120;

export const find: Tool = {
	label({ args, place }) {
		const { pattern, path } = knownArguments(args, PARAMETERS) ?? {};
		const directory = directoryName(path, place);
		if (typeof pattern !== "string" || directory === undefined) return undefined;
		return `Find "${plainLine(pattern, PATTERN_LENGTH)}"${directory && ` in ${directory}`}`;
	},

	// Directories match as well as files.
	outcome: ({ args }, result) =>
		knownArguments(args, PARAMETERS) && namesListed(result, { none: "no matches", one: "match", many: "matches" }),
};
