import { type ParseArgsOptionsConfig, parseArgs } from "node:util";
import { fill, type Phrase } from "./template.ts";

/**
 * One row of a label table.
 * - `command`: the program, its subcommands and any flags that must be present. `|` separates alternatives.
 * - `template`: the label, as `fill` reads it.
 * - `flags`: every other flag that leaves the label true. `-n=` takes a value, `--color?` may have one attached,
 *   and `-#` is a count such as `-20` or `-j4`. A command with any flag besides these does not match.
 */
export type Rule = [command: string, template: string, flags?: string];

/** Describes a command by the first rule that accounts for every one of its words. */
export function describeBy(rules: Rule[], [program = "", ...args]: string[], directory: string): Phrase | undefined {
	for (const [command, template, flags = ""] of rules) {
		if (!command.includes(program)) continue;
		const [programs, ...rest] = command.split(" ").map((word) => word.split("|"));
		if (!programs?.includes(program)) continue;
		const required = rest.filter(([first]) => first?.startsWith("-"));
		const subcommands = rest.filter((choices) => !required.includes(choices));
		if (!subcommands.every((choices) => choices.some((choice) => args.includes(choice)))) continue;

		const parsed = parseFlags(args, [...required.flat(), ...flags.split(" ").filter(Boolean)]);
		if (!parsed || !required.every((choices) => choices.some((flag) => parsed.flags.has(nameOf(flag))))) continue;
		if (!subcommands.every((choices, index) => choices.includes(parsed.operands[index] ?? ""))) continue;

		const operands = parsed.operands.slice(subcommands.length);
		const valuesOf = (flag: string): string[] => parsed.flags.get(nameOf(flag)) ?? [];
		const phrase = fill(template, { program, operands, directory, valuesOf });
		if (phrase) return phrase;
	}
	return undefined;
}

function parseFlags(args: string[], known: string[]): { operands: string[]; flags: Map<string, string[]> } | undefined {
	const options: ParseArgsOptionsConfig = {};
	for (const flag of known) options[nameOf(flag)] = { type: flag.endsWith("=") ? "string" : "boolean", multiple: true };
	// A rule that lists `--` hands what follows to a test runner, whose flags it lists too.
	const kept = known.includes("--") ? args.filter((arg) => arg !== "--") : args;
	const end = kept.includes("--") ? kept.indexOf("--") : kept.length;
	try {
		const normal = kept.map((arg, index) => (index < end ? normalise(arg, known) : arg));
		const { positionals, values } = parseArgs({ args: normal, options, allowPositionals: true });
		const flags = Object.entries(values).map(([name, value]) => [name, [value].flat().map(String)] as const);
		return { operands: positionals, flags: new Map(flags) };
	} catch {
		// An unknown flag could mean anything.
		return undefined;
	}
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
