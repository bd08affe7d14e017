/** Counts what a search found, where each line of the output is known to be one match or one file. */
import { count } from "@stagefright5/pi-extension-utils/text";
import { setOf } from "../shell/patterns.ts";
import { type Stage, type Step, stagesOf } from "../shell/steps.ts";
import { cutsIn, GREPS, isLimit } from "./coverage.ts";

interface Search {
	paths: string[];
	/** Short flags as letters, and long flags by their short letter. */
	flags: Set<string>;
}

/** Verdicts and saved records are chosen by comparing a fact with this. */
export const NO_MATCHES = "no matches";

/** With any other flag, such as one for context, the lines are not counted. */
const PLAIN_FLAGS = new Set("rRniIEFPGwxHsSaulc");
const VALUE_FLAGS = setOf("-e -g -t -T --regexp --glob --iglob --type --type-not --include --exclude --exclude-dir");
const LONG_FLAGS = new Map([
	["--count", "c"],
	["--files-with-matches", "l"],
	["--line-number", "n"],
]);
const PLAIN_LONG_FLAGS = setOf(
	"-- --recursive --ignore-case --smart-case --fixed-strings --word-regexp --extended-regexp",
	"--hidden --no-heading --no-ignore --color=never",
);

const KEEPS_MATCHES = setOf("sort cat");
/** What a search prints that is not a match. An empty line suggests that something has grouped the matches. */
const MESSAGE =
	/^$|^(?:[ef]?grep|rg|fatal|error|warning|[Uu]sage): |^Binary file |\(os error \d+\)|^No files were searched|binary file matches/;

export function isSearch({ program, operands }: Stage): boolean {
	return GREPS.has(program) || (program === "git" && operands[0] === "grep");
}

/** Whether a search that printed nothing found nothing. */
export function isSilenceAnAnswer(step: Step): boolean {
	const isQuiet = stagesOf(step).some(({ args }) => args.some((arg) => /^-[a-zA-Z]*[qL]|^--quiet$/.test(arg)));
	return (
		!isQuiet &&
		step.filters.every((stage) => isLimit(stage) || KEEPS_MATCHES.has(stage.program) || GREPS.has(stage.program))
	);
}

/** `lines` is the whole output of the step. */
export function searchFact(step: Step, lines: string[]): string | undefined {
	const search = step.repeated ? undefined : parseSearch(step);
	if (!search || lines.some((line) => MESSAGE.test(line))) return undefined;
	const { flags, paths } = search;
	const last = step.filters.at(-1);
	const countsLines = last?.program === "wc" && last.args.join() === "-l";
	const filters = countsLines ? step.filters.slice(0, -1) : step.filters;
	if (!filters.every(keepsWholeLines)) return undefined;
	if (countsLines || flags.has("c")) {
		const isOneNumber = lines.length === 1 && /^ *\d+$/.test(lines[0] ?? "") && !(countsLines && flags.has("c"));
		return isOneNumber && !filters.some(isLimit) ? found(Number(lines[0]), flags.has("l")) : undefined;
	}
	if (cutsIn(filters, lines.length).length > 0) return undefined;
	if (flags.has("n") && !flags.has("l") && !lines.every((line) => /(?:^|:)\d+:/.test(line))) return undefined;
	const files = flags.has("l") ? 0 : fileCount(lines, paths);
	return found(lines.length, flags.has("l")) + (files > 1 ? ` in ${count(files, "file")}` : "");
}

function found(amount: number, areFiles: boolean): string {
	if (amount === 0) return NO_MATCHES;
	return areFiles ? count(amount, "file") : count(amount, "match", "matches");
}

/** A later grep narrows the search, and what is left are its matches. */
function keepsWholeLines(stage: Stage): boolean {
	if (!GREPS.has(stage.program)) return isLimit(stage) || (KEEPS_MATCHES.has(stage.program) && stage.args.length === 0);
	return stage.args.every((arg) => !arg.startsWith("-") || /^-[viEFwe]+$/.test(arg));
}

/** Zero unless every line starts with the name of a file that was searched. */
function fileCount(lines: string[], paths: string[]): number {
	const names = new Set(lines.map((line) => line.slice(0, Math.max(0, line.indexOf(":")))));
	const starts = paths.map((path) => path.split(/[*?{[]/)[0] ?? "");
	const isSearched = (name: string): boolean =>
		/^\S+$/.test(name) && (paths.length === 0 || (starts.some((start) => name.startsWith(start)) && /[./]/.test(name)));
	return [...names].every(isSearched) ? names.size : 0;
}

function parseSearch({ program, args }: Step): Search | undefined {
	const words = program === "git" ? args.slice(args.indexOf("grep") + 1) : args;
	const search: Search = { paths: [], flags: new Set() };
	let hasPattern = words.includes("-e") || words.includes("--regexp");
	for (const [index, word] of words.entries()) {
		if (VALUE_FLAGS.has(word.split("=")[0] ?? "") || VALUE_FLAGS.has(words[index - 1] ?? "")) continue;
		if (PLAIN_LONG_FLAGS.has(word)) continue;
		if (!word.startsWith("-")) {
			if (hasPattern) search.paths.push(word);
			hasPattern = true;
			continue;
		}
		const letters = word.startsWith("--") ? LONG_FLAGS.get(word) : word.slice(1);
		// To ripgrep, -r is a replacement and -I hides the names of files.
		if (letters === undefined || (program === "rg" && /[rIE]/.test(letters))) return undefined;
		for (const letter of letters) search.flags.add(letter);
	}
	return [...search.flags].every((flag) => PLAIN_FLAGS.has(flag)) ? search : undefined;
}
