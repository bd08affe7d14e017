/** Finds what the shell, git or a utility said when a part of the command itself failed. */
import { isCheck } from "../shell/checks.ts";
import { hasFlag, setOf } from "../shell/patterns.ts";
import { type Step, stagesOf } from "../shell/steps.ts";
import { mayMatch } from "../text/may-match.ts";
import { BROKEN_PIPE } from "./crashes.ts";
import { lineWithSequel, wordedLines } from "./lines.ts";
import type { Origin } from "./origin.ts";

/** The shell's name or a script's, a line number, and the message. */
const SHELL_MESSAGE = /^(?:(?:\S*\/)?(?:ba|z|da)?sh(?:: -c|: eval)?:(?: line)?(?: ?\d+:)?|(\S+: line \d+:)) (.*)/gm;
const SHELL_FAULT =
	/not found|No such file or directory|Permission denied|(?:Is|Not) a directory|syntax error|unexpected EOF|unbound variable|bad substitution|Segmentation fault|Bus error|^ *\d+ Aborted/;
const NAMED_MESSAGE = /^(?:\S*\/)?([\w.+-]+): (.*)/gm;
const UTILITY_FAULT =
	/No such file or directory|^(?:cannot|can't|could not|unable to|failed to|No module named|invalid|unrecognized|unknown|missing|unterminated|Unmatched|parse error|error\b|-e expression|\(\d+\) )/i;
/** Listing a path is a common way to ask whether it exists. */
const PROBES = setOf("ls stat which type file find du");
const GIT_FAILURES = [/^CONFLICT \(.*/m, /^ ! \[(?:remote )?rejected\].*/m, /^fatal: .*/m];
/** A failure of these leaves work undone, even where the command goes on with `||`. */
const MERGES = setOf("merge rebase cherry-pick pull push");
const MAX_OPERANDS = 100;
export const COMMIT_MADE = /^\[.+ [\da-f]{7,}\] /m;
const NOTHING_TO_COMMIT = /^(?:nothing (?:added )?to commit|no changes added to commit).*/m;

/** `suspects` are the steps whose failure is of interest. */
export function complaintIn(text: string, suspects: Step[], steps: Step[], origin: Origin): string | undefined {
	if (suspects.length === 0) return undefined;
	return (
		shellComplaint(text, suspects, origin) ??
		gitComplaint(text, suspects, steps, origin) ??
		ripgrepComplaint(text, suspects) ??
		utilityComplaint(text, suspects, origin)
	);
}

/** The steps whose failure the command would hide, leaving out those that it expects to fail. */
export function hiddenSteps(steps: Step[]): Step[] {
	const isOnlyStep = steps.filter(({ program }) => program !== "cd").length === 1;
	return steps.filter((step, index) => {
		if (!step.hidden || step.tested || (PROBES.has(step.program) && !isOnlyStep)) return false;
		const hasFallback = steps.slice(index + 1, index + 4).find(({ join }) => join !== "&&")?.join === "||";
		return !hasFallback || isCheck(step) || (step.program === "git" && MERGES.has(step.operands[0] ?? ""));
	});
}

/** What a shell said of any command, including one inside a script. */
export function shellFaultIn(text: string): string | undefined {
	return shellFaults(text)[0]?.line;
}

function shellFaults(text: string): { line: string; message: string }[] {
	if (!mayMatch(SHELL_FAULT, text)) return [];
	return [...text.matchAll(SHELL_MESSAGE)]
		.filter(([, , message = ""]) => SHELL_FAULT.test(message))
		.map(([line, script, message = ""]) => ({ line: script ? line : message.replace(/^ *\d+ /, ""), message }));
}

function shellComplaint(text: string, suspects: Step[], { printsLog }: Origin): string | undefined {
	const names = new Set(suspects.flatMap(stagesOf).flatMap(({ program, wrappers }) => [program, ...wrappers]));
	const files = new Set(suspects.flatMap(({ toFile, operands }) => [toFile, ...operands]));
	return shellFaults(text).find(({ message }) => {
		const [subject = "", operand = ""] = message.split(": ");
		if (subject === "cd" && printsLog) return suspects.some(({ operands }) => operands.includes(operand));
		return files.has(subject) || names.has(subject.slice(subject.lastIndexOf("/") + 1));
	})?.line;
}

function gitComplaint(text: string, suspects: Step[], steps: Step[], origin: Origin): string | undefined {
	const isGit = ({ program }: Step): boolean => program === "git";
	if (!suspects.some(isGit) || origin.printsLog) return undefined;
	const stated = GIT_FAILURES.map((pattern) => pattern.exec(text)?.[0]).find(Boolean);
	if (stated) return stated;
	const runs = (subcommand: string, among: Step[]): boolean =>
		among.some((step) => isGit(step) && step.operands[0] === subcommand && !hasFlag(step, "--dry-run"));
	const commits = runs("commit", suspects);
	// `git status` and `git stash pop` end with the same words as a commit that had nothing to do.
	if (commits && !runs("status", steps) && !runs("stash", steps)) {
		const nothing = NOTHING_TO_COMMIT.exec(text)?.[0];
		if (nothing) return nothing;
	}
	// Many programs start a line with `error:`, and so may a commit's hooks.
	if (!origin.running.every(isGit) || (commits && COMMIT_MADE.test(text))) return undefined;
	const start = text.search(/^error: /m);
	return start < 0 ? undefined : lineWithSequel(wordedLines(text.slice(start)), 0);
}

/** Before version 14, ripgrep does not put its name before a message. */
function ripgrepComplaint(text: string, suspects: Step[]): string | undefined {
	const searches = suspects.flatMap(stagesOf).filter(({ program }) => program === "rg");
	if (searches.length === 0) return undefined;
	const badPattern = /^(?:rg: )?regex parse error:\n.*\n +\^+\nerror: (.*)/m.exec(text)?.[1];
	if (badPattern) return `regex parse error: ${badPattern}`;
	const operands = new Set(searches.flatMap((search) => search.operands));
	const unread = [...text.matchAll(/^(\S+): .*\(os error \d+\)$/gm)].find(([, path = ""]) => operands.has(path));
	return (
		unread?.[0] ??
		/^(?:unrecognized file type: |error: Found argument '|the literal '.*' is not allowed).*/m.exec(text)?.[0]
	);
}

function utilityComplaint(text: string, suspects: Step[], { printsLog }: Origin): string | undefined {
	const operandsOf = new Map<string, string[]>();
	for (const { program, wrappers, operands } of suspects.flatMap(stagesOf)) {
		for (const name of [program, ...wrappers])
			operandsOf.set(name, [...(operandsOf.get(name) ?? []), ...operands].slice(-MAX_OPERANDS));
	}
	for (const match of text.matchAll(NAMED_MESSAGE)) {
		const [line, name = "", message = ""] = match;
		const operands = operandsOf.get(name);
		if (!operands || !UTILITY_FAULT.test(message) || BROKEN_PIPE.test(message)) continue;
		// A log may hold the same program's complaint about something else.
		const isAboutOperand = operands.some((operand) => message.includes(operand)) || match.index === 0;
		if (printsLog && !isAboutOperand) continue;
		return line;
	}
	return undefined;
}
