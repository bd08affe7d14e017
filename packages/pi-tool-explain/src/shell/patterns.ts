/** Recognises programs by name, subcommand and flag. The tables of wrappers, checks and dangers are written in this form. */

/** One program and its arguments, read leniently: enough to recognise a command, not to describe it. */
export interface Invocation {
	/** Without its directory, `.exe` or `@version`. A script such as `bin/test` keeps its path, to tell it from `test`. */
	program: string;
	args: string[];
	/** The arguments that are neither flags nor known values of flags. */
	operands: string[];
}

export interface Patterns {
	/** Every program that a pattern names. */
	programs: string[];
	matches(invocation: Invocation): boolean;
	/** How many words follow the program in the first pattern that matches. */
	matchLength(invocation: Invocation): number | undefined;
}

/**
 * Reads patterns such as `git branch -d|--delete`: a program, its leading operands, and flags that may stand anywhere.
 * `|` separates alternatives and `*` is any operand.
 */
export function patterns(lines: string[]): Patterns {
	const byProgram = new Map<string, string[][][]>();
	for (const line of lines) {
		const [programs = [], ...words] = line.split(" ").map((word) => word.split("|"));
		for (const program of programs) byProgram.set(program, [...(byProgram.get(program) ?? []), words]);
	}
	const matchLength = (invocation: Invocation): number | undefined =>
		byProgram.get(invocation.program)?.find((words) => hasWords(invocation, words))?.length;
	return {
		programs: [...byProgram.keys()],
		matchLength,
		matches: (invocation) => matchLength(invocation) !== undefined,
	};
}

/** The set of the words in some texts, which spares long lists their quotes and commas. */
export function setOf(...texts: string[]): ReadonlySet<string> {
	return new Set(texts.join(" ").split(" "));
}

export function hasFlag({ args }: Invocation, ...flags: string[]): boolean {
	return args.some((arg) => arg.startsWith("-") && flags.some((flag) => isFlag(arg, flag)));
}

export const SHELLS = setOf("sh bash zsh dash ksh ash fish");
export const ECHOES = setOf("echo printf");
export const JS_PACKAGE_MANAGERS = setOf("npm pnpm yarn bun");

export function isPython(program: string): boolean {
	return /^python[\d.]*$/.test(program);
}

/** The script that npm, pnpm, yarn or bun is asked to run, or else its subcommand. */
export function scriptName({ operands }: Invocation): string {
	const [first = "", second = ""] = operands.slice(operands[0] === "workspace" ? 2 : 0);
	return first === "run" || first === "run-script" ? second : first;
}

function hasWords(invocation: Invocation, words: string[][]): boolean {
	const { operands } = invocation;
	return words.every((choices, index) =>
		choices.some((choice) => {
			if (choice.startsWith("-")) return hasFlag(invocation, choice);
			return choice === "*" ? index < operands.length : choice === operands[index];
		}),
	);
}

function isFlag(arg: string, flag: string): boolean {
	if (arg === flag || arg.startsWith(`${flag}=`)) return true;
	// A cluster such as `-pi.bak` ends at the first capital, which usually starts a value: `-Ilib`, `-Mstrict`.
	return flag.length === 2 && (/^-[a-z\dE]*[A-Z]?/.exec(arg)?.[0].includes(flag.charAt(1), 1) ?? false);
}
