import { type Invocation, invocationsOf } from "./invocation.ts";
import { type Command, commandsIn, MAX_COMMAND_LENGTH, type Pipe, parseShell, type Shell } from "./shell.ts";
import { isDangerous } from "./tables/dangers.ts";

const SHELL = /^(sh|bash|zsh|dash|ksh|ash|fish)$/;
const INTERPRETER = /^(python[\d.]*|node|perl|ruby|php)$/;
const MAX_SCRIPT_DEPTH = 6;

/**
 * The literal text of each part that deletes, rewrites in place, discards git work, pushes, publishes, uses sudo or
 * runs a download. A command too long or too deeply quoted to check is returned as one such part.
 */
export function dangerousParts(command: string): string[] {
	return [...new Set(inScript(command, 0))];
}

function inScript(script: string, depth: number): string[] {
	if (script.length > MAX_COMMAND_LENGTH || depth > MAX_SCRIPT_DEPTH) return [script.slice(0, MAX_COMMAND_LENGTH)];
	return inNode(parseShell(script).tree, depth);
}

function inNode(node: Shell, depth: number): string[] {
	if (node.kind === "pipe" && pipesDangerIntoShell(node, depth)) return [node.text];
	const inner = (): string[] => node.parts.flatMap((part) => inNode(part, depth));
	if (node.kind !== "command") return inner();

	const invocations = invocationsOf(node.words);
	if (invocations.some(isDangerous) || emptiesFile(node)) return [node.text];
	if (invocations.some(runsSubstitution) && node.parts.some(downloads)) return [node.text];
	const scripted = invocations
		.flatMap((invocation) => scriptsOf(invocation, node))
		.flatMap((script) => inScript(script, depth + 1));
	// Shown alone, a part that runs on another machine would seem to run on this one.
	const isRemote = invocations.some(({ program }) => /^(ssh|docker|podman|kubectl)$/.test(program));
	return isRemote && scripted.length > 0 && !node.redirects.some(({ kind }) => kind === "text")
		? [node.text]
		: [...scripted, ...inner()];
}

/** Shell source that a program is handed as text. */
function scriptsOf({ program, args, operands }: Invocation, command: Command): string[] {
	if (program === "eval") return [args.join(" ")];
	if (program === "trap") return args.slice(0, 1);
	if (/^(watch|parallel)$/.test(program)) return operands.filter((operand) => operand.includes(" "));
	const input = command.redirects.flatMap((redirect) => (redirect.kind === "text" ? [redirect.text] : []));
	if (program === "ssh") return [operands.slice(1).join(" "), ...input];
	if (!SHELL.test(program)) return [];
	const flag = args.findIndex((arg) => /^-[a-z]+$/.test(arg) && arg.includes("c"));
	if (flag < 0) return input;
	const script = args.slice(flag + 1).find((arg) => !arg.startsWith("-"));
	return script === undefined ? [] : [script];
}

function pipesDangerIntoShell({ parts }: Pipe, depth: number): boolean {
	const shell = parts.findLastIndex((part) => invocationsIn(part).some(runsInput));
	if (shell < 1) return false;
	const sources = parts.slice(0, shell);
	const printed = sources
		.flatMap(commandsIn)
		.flatMap(({ words: [program, ...args], redirects }) => [
			...(program === "echo" || program === "printf" ? [args.join(" ")] : []),
			...redirects.flatMap((redirect) => (redirect.kind === "text" ? [redirect.text] : [])),
		]);
	return sources.some(downloads) || printed.some((script) => inScript(script, depth + 1).length > 0);
}

function runsInput({ program, args, operands }: Invocation): boolean {
	if (SHELL.test(program)) return operands.length === 0 || args.includes("-s") || operands[0] === "/dev/stdin";
	return INTERPRETER.test(program) && (args.length === 0 || args[0] === "-");
}

/** `bash <(…)` and `sh -c "$(…)"` run what the substitution prints. */
function runsSubstitution({ program, args }: Invocation): boolean {
	if (SHELL.test(program) || /^(eval|source|\.)$/.test(program)) return true;
	return INTERPRETER.test(program) && args.slice(0, 2).some((arg) => /^[$<]\(/.test(arg));
}

function downloads(node: Shell): boolean {
	return invocationsIn(node).some(({ program }) => /^(curl|wget|fetch|http|https|xh)$/.test(program));
}

function emptiesFile({ words, redirects }: Command): boolean {
	const printsNothing = /^(|:|true|echo( -n)? ?|printf |cat \/dev\/null)$/.test(words.join(" "));
	return printsNothing && redirects.some(({ kind }) => kind === "overwrite");
}

function invocationsIn(node: Shell): Invocation[] {
	return commandsIn(node).flatMap(({ words }) => invocationsOf(words));
}
