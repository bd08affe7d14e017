/** Finds shell source that a command hands to a program as text, as in `bash -c '…'` or `ssh host '…'`. */
import { type Invocation, patterns, SHELLS } from "./patterns.ts";

const TAKES_SCRIPT = patterns([
	"watch|parallel|flock|tmux|nix-shell",
	"git submodule foreach",
	"env -S|--split-string",
	"npx|script -c|--call|--command",
	"npm exec -c|--call",
]);

/** `input` holds the command's here-documents and here-strings. */
export function scriptsIn(invocations: Invocation[], input: string[]): string[] {
	// The first ssh's script holds every later one, and reading each again at each depth would take for ever.
	const ssh = invocations.find(({ program }) => program === "ssh");
	const readers = invocations.filter((invocation) => invocation.program !== "ssh" || invocation === ssh);
	return [...new Set(readers.flatMap((invocation) => scriptsOf(invocation, input)))];
}

function scriptsOf(invocation: Invocation, input: string[]): string[] {
	const { program, args, operands } = invocation;
	if (program === "eval") return [args.join(" ")];
	if (program === "trap") return args.slice(0, 1);
	// Not only operands: a script that opens with `A=1` passes for an assignment.
	const quoted = args.filter((arg) => arg.includes(" "));
	if (TAKES_SCRIPT.matches(invocation)) return quoted;
	if (program === "ssh") return [operands.slice(1).join(" "), ...quoted, ...input];
	if (!SHELLS.has(program)) return [];
	const flag = args.findIndex((arg) => /^-[a-z]+$/.test(arg) && arg.includes("c"));
	if (flag < 0) return input;
	const script = args.slice(flag + 1).find((arg) => !arg.startsWith("-"));
	return script === undefined ? [] : [script];
}
