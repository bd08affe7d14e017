import { basename } from "node:path";
import { maskForScreen } from "../secrets/mask.ts";
import { type Invocation, invocationsOf, MAX_WRAPPERS } from "./invocation.ts";
import { inputOf, MAX_SCRIPT_DEPTH, SHELL, scriptsIn } from "./scripts.ts";
import { type Command, commandsIn, type Pipe, parseShell, type Shell } from "./shell.ts";
import { DATABASE, deletingStatements, dropsData, isDangerous } from "./tables/dangers.ts";

const INTERPRETER = /^(python[\d.]*|node|perl|ruby|php)$/;
const DOWNLOADER = /^(curl|wget|fetch|http|https|xh)$/;
/** Each search reads the whole command, so later parts count as hidden without one. */
const MAX_SOUGHT = 20;

/**
 * The literal text of each part that deletes, rewrites in place, discards git work, pushes, publishes, uses sudo or
 * runs a download. A command too long or too deeply nested to check is returned as one such part.
 */
export function dangerousParts(command: string): string[] {
	return [...new Set(inScript(command, 0))];
}

function inScript(script: string, depth: number): string[] {
	if (depth > MAX_SCRIPT_DEPTH) return [script];
	const { tree } = parseShell(script);
	return [...inNode(tree, depth), ...inTwoSteps(commandsIn(tree))];
}

/** Dangers that pass through a file: `jq . a > tmp && mv tmp a`, and `curl -O …/i.sh && sh i.sh`. */
function inTwoSteps(commands: Command[]): string[] {
	const written = new Set<string>();
	const downloaded = new Map<string, string>();
	return commands.flatMap((command) => {
		const [program = "", file = ""] = command.words.filter((word) => !word.startsWith("-"));
		const download = downloaded.get(basename(SHELL.test(program) || INTERPRETER.test(program) ? file : program));
		const found = download ? [download, command.text] : program === "mv" && written.has(file) ? [command.text] : [];
		const outputs = command.redirects.flatMap((redirect) => (redirect.kind === "overwrite" ? [redirect.path] : []));
		for (const path of outputs) written.add(path);
		if (DOWNLOADER.test(program)) {
			const names = [...command.words.slice(1), ...outputs].map((word) => basename(word));
			for (const name of names.filter((word) => /\.\w+$/.test(word))) downloaded.set(name, command.text);
		}
		return found;
	});
}

function inNode(node: Shell, depth: number): string[] {
	if (node.kind === "unread") return [node.text];
	const shell = node.kind === "pipe" && shellFedDanger(node, depth);
	if (shell)
		return despiteMasks(
			node.text,
			commandsIn(shell).map(({ text }) => text),
			"… | ",
		);
	if ((node.kind === "pipe" || node.kind === "command") && feedsDangerToDatabase(node)) {
		return [[node.text, ...commandsIn(node).flatMap(inputOf).filter(dropsData)].join(" ")];
	}
	const inner = (): string[] => node.parts.flatMap((part) => inNode(part, depth));
	if (node.kind !== "command") return inner();

	const invocations = invocationsOf(node.words);
	if (invocations.length > MAX_WRAPPERS || invocations.some(isDangerous) || emptiesFile(node)) return [node.text];
	if (invocations.some(runsSubstitution) && node.parts.some(downloads)) return [node.text];
	const scripted = [
		...scriptsIn(node, invocations).flatMap((script) => inScript(script, depth + 1)),
		...invocations.flatMap((invocation) => inlineCode(invocation, node)).flatMap(deletingStatements),
	];
	// Shown alone, a part that runs on another machine would seem to run on this one.
	const isRemote = invocations.some(({ program }) => /^(ssh|docker|podman|kubectl)$/.test(program));
	const isWhole = isRemote && scripted.length > 0 && inputOf(node).length === 0;
	return isWhole ? despiteMasks(node.text, scripted, "… ") : [...scripted, ...inner()];
}

/** To a mask, `'TOKEN=x rm a'` or `?token=x|sh` may be one long secret. A part that it would hide follows on its own. */
function despiteMasks(text: string, parts: string[], lead: string): string[] {
	const masked = maskForScreen(text);
	if (masked === text) return [text];
	const times = (whole: string, part: string): number => whole.split(part).length - 1;
	const isShown = (part: string, at: number): boolean =>
		at < MAX_SOUGHT && times(masked, maskForScreen(part)) >= Math.max(1, times(text, part));
	return [text, ...parts.filter((part, at) => !isShown(part, at)).map((part) => lead + part)];
}

/** The program that an interpreter is given after `-c` or `-e`, or in a here-document. */
function inlineCode(invocation: Invocation, command: Command): string[] {
	const { program, args } = invocation;
	if (!INTERPRETER.test(program)) return [];
	return runsInput(invocation)
		? inputOf(command)
		: args.filter((_, at) => /^(-[cer]|--eval)$/.test(args[at - 1] ?? ""));
}

/** The stage that runs a download, or a dangerous script that is printed to it. */
function shellFedDanger({ parts }: Pipe, depth: number): Shell | undefined {
	const shell = parts.findLastIndex((part) => invocationsIn(part).some(runsInput));
	if (shell < 1) return undefined;
	const sources = parts.slice(0, shell);
	const printed = sources.flatMap(commandsIn).flatMap(textFrom);
	const isFed = sources.some(downloads) || printed.some((script) => inScript(script, depth + 1).length > 0);
	return isFed ? parts[shell] : undefined;
}

function feedsDangerToDatabase(node: Pipe | Command): boolean {
	const commands = (node.kind === "pipe" ? node.parts : [node]).filter((part) => part.kind === "command");
	const isClient = ({ words }: Command): boolean => invocationsOf(words).some(({ program }) => DATABASE.test(program));
	return commands.flatMap(textFrom).some(dropsData) && commands.some(isClient);
}

/** The text that a command prints or is fed, where it is written out in the command itself. */
function textFrom(command: Command): string[] {
	const [program, ...args] = command.words;
	return program === "echo" || program === "printf" ? [args.join(" ")] : inputOf(command);
}

function runsInput({ program, args, operands }: Invocation): boolean {
	if (SHELL.test(program)) return operands.length === 0 || args.includes("-s") || operands[0] === "/dev/stdin";
	return INTERPRETER.test(program) && (args.length === 0 || args[0] === "-");
}

/** `bash <(…)` and `sh -c "$(…)"` run what the substitution prints. */
function runsSubstitution({ program, args, operands }: Invocation): boolean {
	if (program === "eval") return true;
	const runsSource = SHELL.test(program) || INTERPRETER.test(program) || program === "source" || program === ".";
	return runsSource && (args.includes("-c") || /^([$<]\(|`)/.test(operands[0] ?? "<("));
}

function downloads(node: Shell): boolean {
	return invocationsIn(node).some(({ program }) => DOWNLOADER.test(program));
}

function emptiesFile({ words, redirects }: Command): boolean {
	const printsNothing = /^(|:|true|echo( -n)? ?|printf |cat \/dev\/null)$/.test(words.join(" "));
	// The shell empties the file before `sort a > a` can read it.
	const reads = (path: string): boolean => words.includes(path, 1) && !/^(echo|printf)$/.test(words[0] ?? "");
	return redirects.some((redirect) => redirect.kind === "overwrite" && (printsNothing || reads(redirect.path)));
}

function invocationsIn(node: Shell): Invocation[] {
	return commandsIn(node).flatMap(({ words }) => invocationsOf(words));
}
