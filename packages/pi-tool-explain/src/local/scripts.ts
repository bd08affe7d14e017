import { type Invocation, matcher } from "./invocation.ts";
import type { Command } from "./shell.ts";

export const SHELL = /^(sh|bash|zsh|dash|ksh|ash|fish)$/;
/** How many scripts within scripts are read. */
export const MAX_SCRIPT_DEPTH = 6;

const takesScript = matcher([
	"watch|parallel|flock|tmux|nix-shell",
	"git submodule foreach",
	"env -S|--split-string",
	"npx|script -c|--call|--command",
	"npm exec -c|--call",
]);

/** Shell source that a command hands to its programs as text. */
export function scriptsIn(command: Command, invocations: Invocation[]): string[] {
	// The first ssh's script holds every later one, and reading each again at each depth would take for ever.
	const ssh = invocations.find(({ program }) => program === "ssh");
	const readers = invocations.filter((invocation) => invocation.program !== "ssh" || invocation === ssh);
	return [...new Set(readers.flatMap((invocation) => scriptsOf(invocation, command)))];
}

function scriptsOf(invocation: Invocation, command: Command): string[] {
	const { program, args, operands } = invocation;
	if (program === "eval") return [args.join(" ")];
	if (program === "trap") return args.slice(0, 1);
	// Not only operands: a script that opens with `A=1` passes for an assignment.
	const quoted = args.filter((arg) => arg.includes(" "));
	if (takesScript(invocation)) return quoted;
	if (program === "ssh") return [operands.slice(1).join(" "), ...quoted, ...inputOf(command)];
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
