import { plainLine } from "../../text/line.ts";
import { isCheckTask } from "../checks.ts";

export interface Phrase {
	text: string;
	/** Whether the text already says where the command runs, through the paths that it names. */
	located: boolean;
}

export interface Context {
	directory: string;
}

interface Call extends Context {
	program: string;
	operands: string[];
	valuesOf: (flag: string) => string[];
}

const MAX_VALUE_LENGTH = 120;
const MAX_LISTED = 3;

/**
 * Fills a template, or gives undefined unless it uses every operand. Placeholders take operands from the left:
 * - `{operand}` takes one and `{operands}` the rest; `{path}` and `{paths}` also resolve them against the directory, and
 *   `{directories}` falls back to the directory itself.
 * - `{task}` takes the name of a build, test or lint task, `{lines}` a sed script that only prints a range,
 *   `{column}` an awk script that only prints columns, `{setting}` a dotted name and `{duration}` seconds.
 * - `{program}` and `{-p|--package}` give the program and a flag's values.
 *
 * Quotes around a placeholder quote each value. Text in square brackets is left out when its placeholder is empty.
 */
export function fill(template: string, call: Call): Phrase | undefined {
	const operands = [...call.operands];
	let complete = true;
	let located = false;
	const text = template.replace(
		/\[([^{]*?)("?)\{(.+?)\}"?([^\]]*)\]|("?)\{(.+?)\}"?/g,
		(_match, before = "", optionalQuote, optionalName, after = "", quote, name): string => {
			const values = take(name ?? optionalName, operands, call);
			if (!values || (name && values.length === 0)) complete = false;
			if (!values?.length) return "";
			located ||= /^(paths?|directories)$/.test(name ?? optionalName);
			const mark = quote ?? optionalQuote;
			return before + listOf(mark ? values : values.map(placeName), mark) + after;
		},
	);
	return complete && operands.length === 0 ? { text, located } : undefined;
}

/** Values from a call, masked and made fit to show: `a`, `a and b`, `a, b, c and 2 more`. */
export function listOf(values: string[], quote = ""): string {
	const named = values.length > MAX_LISTED + 1 ? values.slice(0, MAX_LISTED) : values;
	const shown = named.map((value) => quote + plainLine(value, MAX_VALUE_LENGTH) + quote);
	const last = named === values ? shown.pop() : `${values.length - MAX_LISTED} more`;
	return shown.length > 0 ? `${shown.join(", ")} and ${last}` : (last ?? "");
}

/** A path as seen from where the command started. `..` stays, since the directory may be a link. */
export function resolve(directory: string, path: string): string {
	if (directory === "." || /^([/~]|[A-Za-z]:)/.test(path)) return path;
	const relative = path.replace(/^\.(\/|$)/, "");
	return relative ? `${directory.replace(/\/$/, "")}/${relative}` : directory;
}

export function placeName(path: string): string {
	return path === "." || path === "./" ? "the current directory" : path;
}

function take(placeholder: string, operands: string[], call: Call): string[] | undefined {
	if (placeholder === "program") return [call.program.replace("./", "")];
	if (placeholder.startsWith("-")) return placeholder.split("|").flatMap(call.valuesOf);
	const taken = operands.splice(0, /^(operands|paths|directories)$/.test(placeholder) ? operands.length : 1);
	// A lone dash is standard input, and an empty word would leave a hole in the label.
	if (taken.some((operand) => operand === "-" || operand.trim() === "")) return undefined;
	const [first] = taken;
	switch (placeholder) {
		case "directories":
		case "path":
		case "paths": {
			const paths = placeholder === "directories" && !first ? ["."] : taken;
			return paths.map((path) => resolve(call.directory, path));
		}
		case "task":
			// `yarn check` is a command of Yarn's own.
			return first && isCheckTask(first) && `${call.program} ${first}` !== "yarn check" ? taken : undefined;
		case "duration":
			return /^[\d.]+s?$/.test(first ?? "") ? [`${first?.replace("s", "")}s`] : undefined;
		case "setting":
			return first?.includes(".") ? taken : undefined;
		case "column":
			return /^\{ ?print \$\w+(, ?\$\w+)* ?\}$/.test(first ?? "") ? taken : undefined;
		case "lines":
			return lineRange(first ?? "");
		default:
			return taken;
	}
}

function lineRange(script: string): string[] | undefined {
	const ranges = script.split(/; ?/).map((range) => /^(\d+)(?:,(\d+|\$))?p$/.exec(range));
	if (!ranges.every((range) => range !== null)) return undefined;
	const spans = ranges.map(([, from, to]) => (to ? `${from}–${to === "$" ? "end" : to}` : from));
	return [`${/^\d+p$/.test(script) ? "line" : "lines"} ${spans.join(", ")}`];
}
