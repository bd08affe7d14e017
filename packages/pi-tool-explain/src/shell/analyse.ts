/** Parses a shell command once, and gives what the other folders need to know about it. */
import type { Place } from "../paths.ts";
import { type Danger, findDangers } from "./dangers/find.ts";
import { type ExitOneMeaning, exitOneMeaning } from "./exit-status.ts";
import { commandLabel } from "./labels/label.ts";
import { shortenCommand } from "./shorten.ts";
import { type Step, stepsOf } from "./steps.ts";
import { commandsIn, parseShell } from "./syntax.ts";

export interface CommandAnalysis {
	/** The command for display: no leading `cd` to the project, and short paths where they mean the same. Not masked. */
	shortText: string;
	/** One masked, plain line. Undefined unless every part of the command is well known. */
	label: string | undefined;
	dangers: Danger[];
	/** Each `git checkout WORD`, which is a danger only if the word is a path. `text` is as in a danger. */
	checkouts: { text: string; target: string }[];
	/** The first word of each simple command. Empty after a syntax error, when any text could pass for a program. */
	programs: string[];
	/** Every word of every simple command, unquoted. */
	words: string[];
	/** Each pipeline whose output may be in the result, in source order. */
	steps: Step[];
	/** Those, and the captured ones, which may change files all the same. */
	allSteps: Step[];
	/** What exit status 1 means if no program printed an error. Undefined where it may be a failure. */
	exitOneMeans: ExitOneMeaning | undefined;
}

export function analyseCommand(command: string, place: Place): CommandAnalysis {
	const { tree, valid } = parseShell(command);
	const commands = commandsIn(tree);
	const allSteps = stepsOf(tree);
	const programs = valid ? commands.flatMap(({ words }) => words.slice(0, 1)) : [];
	const { shortText, shortenPart } = shortenCommand(command, tree, place);
	return {
		shortText,
		label: valid ? commandLabel(tree, place) : undefined,
		dangers: findDangers(tree).map(({ text, causes }) => ({
			text: shortenPart(text),
			causes: causes.map(shortenPart),
		})),
		checkouts: commands.flatMap(({ text, words: [program, subcommand, target, ...rest] }) =>
			program === "git" && subcommand === "checkout" && target && rest.length === 0
				? [{ text: shortenPart(text), target }]
				: [],
		),
		programs,
		words: commands.flatMap(({ words }) => words),
		steps: allSteps.filter(({ captured }) => !captured),
		allSteps,
		exitOneMeans: valid ? exitOneMeaning(tree) : undefined,
	};
}
