import type { Invocation } from "./invocation.ts";
import type { Command } from "./shell.ts";

export const SHELL = /^(sh|bash|zsh|dash|ksh|ash|fish)$/;
/** How many scripts within scripts are read. */
export const MAX_SCRIPT_DEPTH = 6;

/** Shell source that a program is handed as text. */
export function scriptsOf({ program, args, operands }: Invocation, command: Command): string[] {
	if (program === "eval") return [args.join(" ")];
	if (program === "trap") return args.slice(0, 1);
	if (/^(watch|parallel)$/.test(program)) return operands.filter((operand) => operand.includes(" "));
	if (program === "ssh") return [operands.slice(1).join(" "), ...inputOf(command)];
	if (!SHELL.test(program)) return [];
	const flag = args.findIndex((arg) => /^-[a-z]+$/.test(arg) && arg.includes("c"));
	if (flag < 0) return inputOf(command);
	const script = args.slice(flag + 1).find((arg) => !arg.startsWith("-"));
	return script === undefined ? [] : [script];
}

/** The command's here-documents and here-strings. */
export function inputOf({ redirects }: Command): string[] {
	return redirects.flatMap((redirect) => (redirect.kind === "text" ? [redirect.text] : []));
}
