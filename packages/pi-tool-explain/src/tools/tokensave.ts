/** The tools of pi-tokensave. Their arguments say what they do, so they need no summary request. */
import { shortenPaths } from "../paths.ts";
import { argumentLine } from "../text/line.ts";
import { knownArguments } from "./arguments.ts";
import type { Tool } from "./tool.ts";

const PARAMETERS = new Set(["name", "path", "file", "kind", "task", "query", "literal", "offset"]);
const ARGUMENT_LENGTH = 80;

/** Each given argument, masked and fit to show. */
type Shown = Partial<Record<string, string>>;

export const tokensaveTools: Record<string, Tool> = {
	tokensave_status: labelled(() => "Check the code index"),
	tokensave_context: labelled(({ task, path }) => task && `Find the code for "${task}"${within(path)}`),
	tokensave_search: labelled(({ query, path }) => query && `Search the code for "${query}"${within(path)}`),
	tokensave_find_symbol: labelled(({ name, path }) => name && `Find the definition of ${name}${within(path)}`),
	tokensave_symbol: labelled(({ name, path }) =>
		name ? `Read ${name}${within(path)}` : `Look at ${path ?? "the project"}`,
	),
	tokensave_impact: labelled(({ name, file }) => {
		if (name) return `Find the uses of ${name}`;
		return file ? `Find what depends on ${file}` : "Check the uncommitted changes";
	}),
};

function labelled(describe: (shown: Shown) => string | undefined): Tool {
	return {
		label({ args, place }) {
			const given = knownArguments(args, PARAMETERS);
			// A list of names would otherwise read as no name.
			if (!given || Object.values(given).some(Array.isArray)) return undefined;
			const texts = Object.entries(given).filter((entry): entry is [string, string] => typeof entry[1] === "string");
			const show = (text: string): string => argumentLine(shortenPaths(text, place), ARGUMENT_LENGTH);
			return describe(Object.fromEntries(texts.map(([key, text]) => [key, show(text)]))) || undefined;
		},
	};
}

function within(path: string | undefined): string {
	return path && path !== "." ? ` in ${path}` : "";
}
