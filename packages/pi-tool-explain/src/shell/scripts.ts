/** Finds shell source that a command hands to a program as text, as in `bash -c '…'` or `ssh host '…'`. */
import { type Invocation, patterns, SHELLS, setOf } from "./patterns.ts";

const TAKES_SCRIPT = patterns([
	"watch|parallel|flock|tmux|nix-shell|hyperfine|concurrently",
	"git submodule foreach",
	"env -S|--split-string",
	"npx|script -c|--call|--command",
	"npm exec -c|--call",
]);
/** Their script is all their words together, quoted or not. */
export const JOINS_ARGUMENTS = setOf("ssh eval");

/** `input` holds the command's here-documents and here-strings. */
export function scriptsIn(invocations: Invocation[], input: string[]): string[] {
	// The first ssh's script holds every later one, and reading each again at each depth would take for ever.
	const ssh = invocations.find(({ program }) => program === "ssh");
	const readers = invocations.filter((invocation) => invocation.program !== "ssh" || invocation === ssh);
	return [...new Set(readers.flatMap((invocation) => scriptsOf(invocation, input)))];
}

function scriptsOf(invocation: Invocation, input: string[]): string[] {
	const { program, args } = invocation;
	if (program === "eval") return [args.join(" ")];
	if (program === "trap") return args.slice(0, 1);
	if (TAKES_SCRIPT.matches(invocation)) return args.filter((arg) => arg.includes(" "));
	if (program === "ssh") return [remoteCommand(invocation), ...input].filter(Boolean);
	if (!SHELLS.has(program)) return [];
	const flag = args.findIndex((arg) => /^-[a-z]+$/.test(arg) && arg.includes("c"));
	if (flag < 0) return input;
	const script = args.slice(flag + 1).find((arg) => !arg.startsWith("-"));
	return script === undefined ? [] : [script];
}

/** ssh joins all the words after the host into one script. */
function remoteCommand({ args, operands: [host, first] }: Invocation): string {
	if (host === undefined || first === undefined) return "";
	return args.slice(args.indexOf(first, args.indexOf(host) + 1)).join(" ");
}
