import { type ParseArgsOptionsConfig, parseArgs } from "node:util";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { fill, type Phrase } from "./template.ts";

/**
 * One row of a label table.
 * - `command`: the program, its subcommands and any flags that must be present. `|` separates alternatives.
 * - `template`: the label, as `fill` reads it.
 * - `flags`: every other flag that leaves the label true. `-n=` takes a value, `--color?` may have one attached,
 *   and `-#` is a count such as `-20` or `-j4`. A command with any flag besides these does not match.
 */
export type Rule = [command: string, template: string, flags?: string];

type Describe = (words: string[], directory: string) => Phrase | undefined;

interface Grammar {
	template: string;
	subcommands: string[][];
	/** The names of flags, one of each group of which must be present. */
	required: string[][];
	known: string[];
	options: ParseArgsOptionsConfig;
}

/** Gives a function that describes a command by the first rule that accounts for every one of its words. */
export function describer(rules: Rule[]): Describe {
	// A session runs a few programs hundreds of times, so a program's rules are read once, when it first runs.
	const byProgram = new Map<string, Grammar[]>();
	return ([program = "", ...args], directory) => {
		const grammars = byProgram.get(program) ?? rules.flatMap((rule) => grammarOf(rule, program) ?? []);
		if (grammars.length > 0) byProgram.set(program, grammars);
		for (const grammar of grammars) {
			const phrase = describeBy(grammar, program, args, directory);
			if (phrase) return phrase;
		}
		return undefined;
	};
}

function grammarOf([command, template, flags = ""]: Rule, program: string): Grammar | undefined {
	if (!command.includes(program)) return undefined;
	const [programs, ...rest] = command.split(" ").map((word) => word.split("|"));
	if (!programs?.includes(program)) return undefined;
	const required = rest.filter(([first]) => first?.startsWith("-"));
	const known = [...required.flat(), ...flags.split(" ").filter(Boolean)];
	const options: ParseArgsOptionsConfig = {};
	for (const flag of known) options[nameOf(flag)] = { type: flag.endsWith("=") ? "string" : "boolean", multiple: true };
	const subcommands = rest.filter((choices) => !required.includes(choices));
	return { template, subcommands, required: required.map((choices) => choices.map(nameOf)), known, options };
}

function describeBy(grammar: Grammar, program: string, args: string[], directory: string): Phrase | undefined {
	const { template, subcommands, required } = grammar;
	// Parsing is the costly part, and most of a program's rules lack a word that they need.
	const mayHave = (name: string): boolean => args.some((arg) => arg.startsWith("-") && arg.includes(name));
	if (!subcommands.every((choices) => choices.some((choice) => args.includes(choice)))) return undefined;
	if (!required.every((names) => names.some(mayHave))) return undefined;

	const parsed = parseFlags(args, grammar);
	if (!parsed || !required.every((names) => names.some((name) => name in parsed.values))) return undefined;
	if (!subcommands.every((choices, index) => choices.includes(parsed.positionals[index] ?? ""))) return undefined;
	const valuesOf = (flag: string): string[] => [parsed.values[nameOf(flag)] ?? []].flat().map(String);
	return fill(template, { program, operands: parsed.positionals.slice(subcommands.length), directory, valuesOf });
}

function parseFlags(args: string[], { known, options }: Grammar): ReturnType<typeof parseArgs> | undefined {
	// A rule that lists `--` hands what follows to a test runner, whose flags it lists too.
	const kept = known.includes("--") ? args.filter((arg) => arg !== "--") : args;
	if (!kept.some((arg) => arg.startsWith("-"))) return { positionals: kept, values: {} };
	const end = kept.includes("--") ? kept.indexOf("--") : kept.length;
	const normal = kept.map((arg, index) => (index < end ? normalise(arg, known) : arg));
	// It throws on an unknown flag, which could mean anything.
	return attempt(() => parseArgs({ args: normal, options, allowPositionals: true }));
}

/** Rewrites the spellings that `parseArgs` does not know: `-20`, `--color=never` and Go's `-run`. */
function normalise(arg: string, known: string[]): string {
	if (/^-j?\d+$/.test(arg) && known.includes("-#")) return "--#";
	const flag = arg.split("=", 1)[0] ?? "";
	const spelled = known.includes(`${flag}?`) ? flag : arg;
	const isSingleDashWord = /^-\w[\w-]/.test(flag) && ["", "=", "?"].some((kind) => known.includes(flag + kind));
	return isSingleDashWord ? `-${spelled}` : spelled;
}

function nameOf(flag: string): string {
	return flag.replace(/^--?|[=?]$/g, "");
}
