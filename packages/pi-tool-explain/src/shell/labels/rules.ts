/** Matches the words of one command against a table of label rules. */
import { type ParseArgsOptionsConfig, parseArgs } from "node:util";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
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

interface Arguments {
	operands: string[];
	values: Record<string, unknown>;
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
	const [programs, ...words] = rule.command.split(" ").map((word) => word.split("|"));
	if (!programs?.includes(program)) return undefined;
	if (words.some(([word], index) => word === "--" && args[index] !== "--")) return undefined;
	const named = words.filter(([word]) => word !== "--" && word !== "*");
	const required = named.filter(([first = ""]) => first.startsWith("-"));
	const subcommands = named.filter((choices) => !required.includes(choices));
	// Reading flags is the costly part, and most of a program's rules lack a word that they need.
	const mayHave = (flag: string): boolean => args.some((arg) => arg.startsWith("-") && arg.includes(nameOf(flag)));
	if (!subcommands.every((choices) => choices.some((choice) => args.includes(choice)))) return undefined;
	if (!required.every((flags) => flags.some(mayHave))) return undefined;

	const parsed = readArguments(args, [...required.flat(), ...(rule.flags?.split(" ") ?? [])]);
	if (!parsed || !required.every((flags) => flags.some((flag) => nameOf(flag) in parsed.values))) return undefined;
	if (!subcommands.every((choices, index) => choices.includes(parsed.operands[index] ?? ""))) return undefined;
	const valuesOf = (flag: string): string[] => [parsed.values[nameOf(flag)] ?? []].flat().map(String);
	return fill(rule.label, { ...context, program, operands: parsed.operands.slice(subcommands.length), valuesOf });
}

function readArguments(args: string[], flags: string[]): Arguments | undefined {
	// A rule that lists `--` among its flags hands what follows to a test runner, whose flags it lists too.
	const kept = flags.includes("--") ? args.filter((arg) => arg !== "--") : args;
	if (!kept.some((arg) => arg.startsWith("-"))) return { operands: kept, values: {} };
	const end = kept.includes("--") ? kept.indexOf("--") : kept.length;
	const standard = kept.map((arg, index) => (index < end && arg.startsWith("-") ? standardSpelling(arg, flags) : arg));
	const options: ParseArgsOptionsConfig = {};
	for (const flag of flags) options[nameOf(flag)] = { type: flag.endsWith("=") ? "string" : "boolean", multiple: true };
	// It throws on an unknown flag, which could mean anything.
	const parsed = attempt(() => parseArgs({ args: standard, options, allowPositionals: true }));
	return parsed && { operands: parsed.positionals, values: parsed.values };
}

/** Rewrites the spellings that `parseArgs` does not know: `-20`, `--color=never` and Go's `-run`. */
function standardSpelling(arg: string, flags: string[]): string {
	if (/^-j?\d+$/.test(arg) && flags.includes("-#")) return "--#";
	const flag = arg.split("=", 1)[0] ?? "";
	const spelled = flags.includes(`${flag}?`) ? flag : arg;
	const isSingleDashWord = /^-\w[\w-]/.test(flag) && ["", "=", "?"].some((kind) => flags.includes(flag + kind));
	return isSingleDashWord ? `-${spelled}` : spelled;
}

function nameOf(flag: string): string {
	return flag.slice(flag.startsWith("--") ? 2 : 1, flag.endsWith("=") || flag.endsWith("?") ? -1 : undefined);
}
