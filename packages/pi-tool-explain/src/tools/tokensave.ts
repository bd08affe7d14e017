/** The tools of pi-tokensave. Their arguments say what they do, so they need no summary request. */
import { shortenPaths } from "../paths.ts";
import { argumentLine, clip } from "../text/line.ts";
import { knownArguments } from "./arguments.ts";
import type { Tool } from "./tool.ts";

const PARAMETERS = new Set(["name", "uses", "text", "path", "file", "kind", "task", "query", "literal", "offset"]);
const ARGUMENT_LENGTH = 80;
const LIST_PARAMETERS = new Set(["name", "uses", "path"]);
const MAX_LIST_READ = 1000;
const LIST_LENGTH = 40;
/** The commas of `text(String, int)` separate no names. */
const SEPARATOR = /[,|](?![^()]*\))/;

/** The bars of `a || b` separate no texts. */
const TEXT_SEPARATOR = /(?<!\|)\\?\|(?!\|)/;

/** Each given argument, masked and fit to show. */
type Shown = Partial<Record<string, string>>;

export const tokensaveTools: Record<string, Tool> = {
	tokensave_status: labelled(() => "Check the code index"),
	tokensave_context: labelled(({ task, path }) => task && `Find the code for "${task}"${within(path)}`),
	tokensave_search: labelled(({ query, path }) => query && `Search the code for "${query}"${within(path)}`),
	tokensave_find_symbol: labelled(({ name, path }) => name && `Find the definition of ${name}${within(path)}`),
	tokensave_symbol: labelled(describeReading),
	tokensave_impact: labelled(({ name, file }, { offset }) => {
		if (name) return offset ? `List more lines with ${name}` : `Find the uses of ${name}`;
		return file ? `Find what depends on ${file}` : "Check the uncommitted changes";
	}),
};

/** One call may ask for source, uses and a text. */
function describeReading({ name, uses, text, path }: Shown): string {
	const steps = [name && `read ${name}`, uses && `find the uses of ${uses}`, text && `search for ${text}`];
	const label = steps.filter(Boolean).join("; ");
	return label ? label.charAt(0).toUpperCase() + label.slice(1) + within(path) : `Look at ${path ?? "the project"}`;
}

function labelled(describe: (shown: Shown, given: Record<string, unknown>) => string | undefined): Tool {
	return {
		label({ args, place }) {
			const given = knownArguments(args, PARAMETERS);
			// A list of names would otherwise read as no name.
			if (!given || Object.values(given).some(Array.isArray)) return undefined;
			const texts = Object.entries(given).filter((entry): entry is [string, string] => typeof entry[1] === "string");
			const shown = texts.map(([key, text]) => [key, showArgument(key, shortenPaths(text, place))]);
			return describe(Object.fromEntries(shown), given) || undefined;
		},
	};
}

function showArgument(parameter: string, value: string): string {
	if (parameter === "text") return shortTexts(argumentLine(value, MAX_LIST_READ));
	if (LIST_PARAMETERS.has(parameter)) return shortList(argumentLine(value, MAX_LIST_READ));
	return argumentLine(value, ARGUMENT_LENGTH);
}

/** A long list would take three lines, so it gives its first item and a count. */
function shortList(list: string): string {
	const items = itemsOf(list, SEPARATOR);
	const whole = items.join(", ");
	if (items.length < 2 || whole.length <= LIST_LENGTH) return clip(whole, ARGUMENT_LENGTH);
	return `${clip(items[0] ?? "", ARGUMENT_LENGTH)} and ${items.length - 1} more`;
}

/** The same for `a|b|c`, in quotes. */
function shortTexts(texts: string): string {
	const items = itemsOf(texts, TEXT_SEPARATOR);
	if (items.length < 2 || texts.length <= LIST_LENGTH) return texts && `"${clip(texts, ARGUMENT_LENGTH)}"`;
	return `"${clip(items[0] ?? "", ARGUMENT_LENGTH)}" and ${items.length - 1} more`;
}

function itemsOf(list: string, separator: RegExp): string[] {
	return list.split(separator).flatMap((item) => item.trim() || []);
}

function within(path: string | undefined): string {
	return path && path !== "." ? ` in ${path}` : "";
}
