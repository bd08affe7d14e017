/** Matches the words of one command against a table of label rules. */
import { readArguments } from "./flags.ts";
import { type Context, fill, type Phrase } from "./template.ts";

export interface Rule {
	/**
	 * The program, its subcommands and any flags that must be present. `|` separates alternatives. A `--` must stand just
	 * where it does here, and `*` is an operand before it.
	 */
	command: string;
	/**
	 * Every other flag that leaves the label true. `-n=` takes a value, `--color?` may have one attached, and `-#` is a
	 * count such as `-20` or `-j4`. A command with any flag besides these does not match.
	 */
	flags?: string;
	/** A template, as `fill` reads it. */
	label: string;
	/** For a later stage of a pipe that only trims or lays out the output: it is accepted, but left out of the label. */
	silent?: true;
	/** A whole command and its label. One test checks them all. */
	example: [command: string, label: string];
}

/** Describes a command by the first rule that accounts for every one of its words. */
export function describeByRules(rules: Rule[], words: string[], context: Context): Phrase | undefined {
	const [program, ...args] = words;
	if (!program) return undefined;
	for (const rule of rules) {
		const phrase = rule.command.includes(program) ? describeByRule(rule, program, args, context) : undefined;
		if (phrase) return rule.silent ? { ...phrase, text: "" } : phrase;
	}
	return undefined;
}

function describeByRule(rule: Rule, program: string, args: string[], context: Context): Phrase | undefined {
	const [programs = "", ...words] = rule.command.split(" ");
	if (!isOneOf(programs, program)) return undefined;
	if (words.some((word, index) => word === "--" && args[index] !== "--")) return undefined;
	const required = words.filter((word) => word.startsWith("-") && word !== "--");
	const subcommands = words.filter((word) => !word.startsWith("-") && word !== "*");
	// Most of a program's rules lack a word that they need, which is quicker to see than their flags are to read.
	if (!subcommands.every((choices) => args.some((arg) => isOneOf(choices, arg)))) return undefined;

	const parsed = readArguments(args, `${required.join(" ").replaceAll("|", " ")} ${rule.flags ?? ""}`);
	if (!parsed) return undefined;
	const { operands, flags } = parsed;
	const isPresent = (flag: string): boolean => flags.has(flag.replace(/[=?]$/, ""));
	if (!required.every((choices) => choices.split("|").some(isPresent))) return undefined;
	if (!subcommands.every((choices, index) => isOneOf(choices, operands[index] ?? ""))) return undefined;
	const valuesOf = (flag: string): string[] => flags.get(flag) ?? [];
	return fill(rule.label, { ...context, program, operands: operands.slice(subcommands.length), valuesOf });
}

function isOneOf(choices: string, word: string): boolean {
	return choices === word || (choices.includes(word) && choices.split("|").includes(word));
}
