import { knownArguments, pathArgument } from "./arguments.ts";
import { namesListed } from "./counts.ts";
import { directoryName } from "./places.ts";
import type { Tool } from "./tool.ts";

const PARAMETERS = new Set(["path", "limit"]);

export const ls: Tool = {
	path: pathArgument,

	label({ args, place }) {
		const given = knownArguments(args, PARAMETERS);
		const directory = given && directoryName(given.path, place);
		return directory === undefined ? undefined : `List ${directory || "the current directory"}`;
	},

	outcome: ({ args }, result) =>
		knownArguments(args, PARAMETERS) && namesListed(result, { none: "empty", one: "entry", many: "entries" }),
};
