/** Fills the label of a rule with the words of a command. */
import { type Place, relativePath, shortenPaths } from "../../paths.ts";
import { plainLine } from "../../text/line.ts";
import { isCheckTask } from "../checks.ts";
import { isRevision } from "../revisions.ts";

export interface Phrase {
	text: string;
	/** Whether the text already says where the command runs, through the paths that it names. */
	namesPlace: boolean;
}

export interface Context {
	place: Place;
	/** Where the command runs, as it is shown: `.` for the project. */
	directory: string;
	/** The text of the command's here-document. */
	input?: string;
}

interface Call extends Context {
	program: string;
	/** Those that no placeholder has taken yet. */
	operands: string[];
	valuesOf(flag: string): string[];
}

interface Placeholder {
	takes: "none" | "one" | "rest";
	namesPlace?: true;
	/** The values to show, or undefined if the operands are not of this kind. */
	read(operands: string[], call: Call): string[] | undefined;
}

const MAX_VALUE_LENGTH = 120;
/** A pattern or a message is known by its start, while a path needs its end. */
const MAX_QUOTED_LENGTH = 60;
const MAX_LISTED = 3;
/** `[before {name} after]` or `{name}`, either with quotes around the placeholder. */
const PLACEHOLDER = /\[([^{]*?)("?)\{(.+?)\}"?([^\]]*)\]|("?)\{(.+?)\}"?/g;
/** A pathspec that leaves files out. */
const GIT_EXCLUSION = /^:(?:[!^]|\(exclude\))(?=.)/;

const PLACEHOLDERS: Record<string, Placeholder> = {
	operand: { takes: "one", read: (operands) => operands },
	operands: { takes: "rest", read: (operands) => operands },
	path: { takes: "one", namesPlace: true, read: pathsOf },
	paths: { takes: "rest", namesPlace: true, read: pathsOf },
	/** Paths, or else the directory in which the command runs. */
	directories: { takes: "rest", namesPlace: true, read: directoriesOf },
	/** The same, but empty for the whole project. */
	scope: { takes: "rest", namesPlace: true, read: scopeOf },
	program: { takes: "none", read: (_, { program }) => [program.replace("./", "")] },
	/** The first line of a commit message. */
	subject: { takes: "none", read: (_, call) => subjectOf(call) },
	task: one((word) => /^[\w:][\w:./-]*$/.test(word)),
	/** For `yarn lint`, where other words are commands of the program's own. So is `yarn check`. */
	checkTask: one((word, { program }) => isCheckTask(word) && !(program === "yarn" && word === "check")),
	revision: one(isRevision),
	/** Branches and tags to push. With `+` or `:`, a push would force or delete. */
	refs: { takes: "rest", read: (words) => (words.some((word) => /^[+:]/.test(word)) ? undefined : words) },
	setting: one((word) => word.includes(".")),
	dateFormat: one((word) => word.startsWith("+")),
	/** An awk script that only prints columns. */
	columns: one((word) => /^\{ ?print \$\w+(, ?\$\w+)* ?\}$/.test(word)),
	/** A sed script that only prints ranges of lines. */
	lines: { takes: "one", read: ([script = ""]) => lineRanges(script) },
	seconds: {
		takes: "one",
		read: ([word = ""]) => (/^[\d.]+s?$/.test(word) ? [`${word.replace("s", "")}s`] : undefined),
	},
};

/**
 * Fills a template, or gives undefined unless it uses every operand. Placeholders take operands from the left, and
 * `{-p|--package}` gives a flag's values. Quotes around a placeholder quote each value. Text in square brackets is left
 * out when its placeholder is empty.
 */
export function fill(template: string, given: Call): Phrase | undefined {
	const isExclusion = (word: string): boolean => given.program === "git" && GIT_EXCLUSION.test(word);
	const excluded = given.operands.filter(isExclusion).map((word) => word.replace(GIT_EXCLUSION, ""));
	const call = { ...given, operands: given.operands.filter((word) => !isExclusion(word)) };
	let isComplete = true;
	let namesPlace = false;
	const text = template.replace(
		PLACEHOLDER,
		(_match, before = "", optionalQuote, optionalName, after = "", requiredQuote, requiredName): string => {
			const placeholder = placeholderNamed(requiredName ?? optionalName);
			const values = take(placeholder, call);
			if (!values || (requiredName && values.length === 0)) isComplete = false;
			if (!values?.length) return "";
			namesPlace ||= placeholder.namesPlace === true;
			if (requiredQuote || optionalQuote) return before + listOf(values, { inQuotes: true }) + after;
			const shown = placeholder.namesPlace ? values : values.map((value) => withShortPaths(value, call));
			return before + listOf(shown.map(placeName)) + after;
		},
	);
	if (!isComplete || call.operands.length > 0) return undefined;
	return { text: excluded.length > 0 ? `${text}, except ${listOf(excluded)}` : text, namesPlace };
}

/** Values from a call, masked and made fit to show: `a`, `a and b`, `a, b, c and 2 more`. */
export function listOf(values: string[], { inQuotes = false } = {}): string {
	const named = values.length > MAX_LISTED + 1 ? values.slice(0, MAX_LISTED) : values;
	const shown = named.map((value) =>
		inQuotes ? quoted(plainLine(value, MAX_QUOTED_LENGTH)) : plainLine(value, MAX_VALUE_LENGTH),
	);
	const last = named === values ? shown.pop() : `${values.length - MAX_LISTED} more`;
	return shown.length > 0 ? `${shown.join(", ")} and ${last}` : (last ?? "");
}

function quoted(text: string): string {
	return text.startsWith('"') || text.endsWith('"') ? `'${text}'` : `"${text}"`;
}

/** A path as seen from the project. `..` stays, since the directory may be a link. */
export function resolve(path: string, { directory, place }: Context): string {
	if (isAbsolute(path)) return relativePath(path, place);
	if (directory === ".") return path;
	const relative = path.replace(/^\.(\/|$)/, "");
	return relative ? `${directory.replace(/\/$/, "")}/${relative}` : directory;
}

export function placeName(path: string): string {
	return isProject(path) ? "the current directory" : path;
}

export function scopeOf(operands: string[], context: Context): string[] {
	const directories = directoriesOf(operands, context);
	return directories.every(isProject) ? [] : directories;
}

function placeholderNamed(name: string): Placeholder {
	return PLACEHOLDERS[name] ?? { takes: "none", read: (_, { valuesOf }) => name.split("|").flatMap(valuesOf) };
}

function take({ takes, read }: Placeholder, call: Call): string[] | undefined {
	const operands = call.operands.splice(0, { none: 0, one: 1, rest: call.operands.length }[takes]);
	// A lone dash is standard input, and an empty word would leave a hole in the label.
	return operands.some((operand) => operand === "-" || operand.trim() === "") ? undefined : read(operands, call);
}

function one(accepts: (word: string, call: Call) => boolean): Placeholder {
	return { takes: "one", read: (words, call) => (words.every((word) => accepts(word, call)) ? words : undefined) };
}

function pathsOf(operands: string[], context: Context): string[] {
	return operands.map((path) => resolve(path, context));
}

function directoriesOf(operands: string[], context: Context): string[] {
	return pathsOf(operands.length > 0 ? operands : ["."], context);
}

/** Any other word is read from the directory in which the command runs, which the label then names. */
function withShortPaths(value: string, { directory, place }: Context): string {
	if (directory === ".") return shortenPaths(value, place);
	const cwd = isAbsolute(directory) ? directory.replace(/^~/, () => place.home) : `${place.cwd}/${directory}`;
	return shortenPaths(value, { ...place, cwd });
}

function isAbsolute(path: string): boolean {
	return /^([/~]|[A-Za-z]:)/.test(path);
}

function isProject(path: string): boolean {
	return path === "." || path === "./";
}

function subjectOf({ valuesOf, input }: Call): string[] {
	const isFromInput = valuesOf("-F").includes("-");
	const [message = ""] = isFromInput ? [input] : [...valuesOf("-m"), ...valuesOf("--message")];
	return message.trim().split("\n", 1).filter(Boolean);
}

function lineRanges(script: string): string[] | undefined {
	const ranges = script.split(/; ?/).map((range) => /^(\d+)(?:,(\d+|\$))?p$/.exec(range));
	if (!ranges.every((range) => range !== null)) return undefined;
	const spans = ranges.map(([, from, to]) => (to ? `${from}–${to === "$" ? "end" : to}` : from));
	return [`${/^\d+p$/.test(script) ? "line" : "lines"} ${spans.join(", ")}`];
}
