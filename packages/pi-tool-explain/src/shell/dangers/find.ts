/**
 * Finds each part of a command that deletes, rewrites in place, discards git work, pushes, publishes, uses sudo or runs
 * a download. Source that is too long or too deeply nested to check counts as such a part.
 */
import { basename } from "node:path";
import { ECHOES, type Invocation, isPython, SHELLS, setOf } from "../patterns.ts";
import { type Chain, type Command, commandsIn, type Pipe, parseShell, type ShellNode } from "../syntax.ts";
import { MAX_WRAPPERS, REMOTE_RUNNERS } from "../wrappers.ts";
import { DATABASE_CLIENTS, deletingStatements, dropsData, isDangerous } from "./programs.ts";

export interface Danger {
	/** The part as it was typed. Not masked. */
	text: string;
	/** The pieces of `text` that make it dangerous, where masking a secret could hide them: `sh` in `curl …?key=x|sh`. */
	causes: string[];
}

const INTERPRETERS = setOf("node perl ruby php");
const INLINE_CODE_FLAGS = setOf("-c -e -r --eval");
const DOWNLOADERS = setOf("curl wget fetch http https xh");
const PRINTS_NOTHING = new Set(["", ":", "true", "echo", "echo ", "echo -n", "echo -n ", "printf ", "cat /dev/null"]);

export function findDangers(tree: Chain): Danger[] {
	return [...new Map(inScript(tree, 0).map((danger) => [danger.text, danger])).values()];
}

/** `depth` counts the scripts that enclose this one. */
function inScript(tree: Chain, depth: number): Danger[] {
	return [...inNode(tree, depth), ...throughFiles(commandsIn(tree)).map(whole)];
}

function whole(text: string): Danger {
	return { text, causes: [] };
}

/** Dangers that pass through a file: `jq . a > tmp && mv tmp a`, and `curl -O …/i.sh && sh i.sh`. */
function throughFiles(commands: Command[]): string[] {
	const written = new Set<string>();
	const downloadsByName = new Map<string, string>();
	const found: string[] = [];
	for (const { words, redirects, text } of commands) {
		const [program = "", file = ""] = words.filter((word) => !word.startsWith("-"));
		const download = downloadsByName.get(basename(runsSourceFiles(program) ? file : program));
		if (download) found.push(download, text);
		else if (program === "mv" && written.has(file)) found.push(text);

		const outputs = redirects.flatMap((redirect) => (redirect.kind === "overwrite" ? [redirect.path] : []));
		for (const path of outputs) written.add(path);
		if (!DOWNLOADERS.has(program)) continue;
		const names = [...words.slice(1), ...outputs].map((word) => basename(word));
		for (const name of names.filter((word) => /\.\w+$/.test(word))) downloadsByName.set(name, text);
	}
	return found;
}

function inNode(node: ShellNode, depth: number): Danger[] {
	if (node.kind === "unparsed") return [whole(node.text)];
	if (node.kind === "pipe") {
		const shell = stageRunningDanger(node, depth);
		if (shell) return [{ text: node.text, causes: commandsIn(shell).map(({ text }) => text) }];
	}
	if ((node.kind === "pipe" || node.kind === "command") && feedsDangerToDatabase(node)) {
		const statements = commandsIn(node).flatMap(({ input }) => input.filter(dropsData));
		return [whole([node.text, ...statements].join(" "))];
	}
	return node.kind === "command" ? inCommand(node, depth) : node.parts.flatMap((part) => inNode(part, depth));
}

function inCommand(command: Command, depth: number): Danger[] {
	const { text, invocations, scripts, input, parts } = command;
	if (invocations.length > MAX_WRAPPERS || invocations.some(isDangerous) || emptiesFile(command)) return [whole(text)];
	if (invocations.some(runsSubstitution) && parts.some(downloads)) return [whole(text)];
	const inlineCode = invocations.flatMap((invocation) => inlineCodeOf(invocation, input));
	const scripted = [
		...scripts.flatMap((script) => inScript(script, depth + 1)),
		...inlineCode.flatMap(deletingStatements).map(whole),
	];
	// Shown alone, a part that runs on another machine would seem to run on this one.
	if (scripted.length > 0 && input.length === 0 && invocations.some(({ program }) => REMOTE_RUNNERS.has(program))) {
		return [{ text, causes: scripted.flatMap((danger) => [danger.text, ...danger.causes]) }];
	}
	return [...scripted, ...parts.flatMap((part) => inNode(part, depth))];
}

/** The program that an interpreter is given after `-c` or `-e`, or in a here-document. */
function inlineCodeOf(invocation: Invocation, input: string[]): string[] {
	const { program, args } = invocation;
	if (!isInterpreter(program)) return [];
	return runsInput(invocation) ? input : args.filter((_, index) => INLINE_CODE_FLAGS.has(args[index - 1] ?? ""));
}

/** The stage that runs a download, or a dangerous script that is printed to it. */
function stageRunningDanger({ parts }: Pipe, depth: number): ShellNode | undefined {
	const shell = parts.findLastIndex((part) => invocationsIn(part).some(runsInput));
	if (shell < 1) return undefined;
	const sources = parts.slice(0, shell);
	const printed = sources.flatMap((source) => commandsIn(source)).flatMap(literalTextOf);
	const isDangerousScript = (script: string): boolean =>
		inScript(parseShell(script, depth + 1).tree, depth + 1).length > 0;
	return sources.some(downloads) || printed.some(isDangerousScript) ? parts[shell] : undefined;
}

function feedsDangerToDatabase(node: Pipe | Command): boolean {
	const commands = (node.kind === "pipe" ? node.parts : [node]).filter((part) => part.kind === "command");
	const isClient = ({ invocations }: Command): boolean =>
		invocations.some(({ program }) => DATABASE_CLIENTS.has(program));
	return commands.some(isClient) && commands.flatMap(literalTextOf).some(dropsData);
}

/** The text that a command prints or is fed, where it is written out in the command itself. */
function literalTextOf({ words: [program = "", ...args], input }: Command): string[] {
	return ECHOES.has(program) ? [args.join(" ")] : input;
}

function isInterpreter(program: string): boolean {
	return INTERPRETERS.has(program) || isPython(program);
}

function runsSourceFiles(program: string): boolean {
	return SHELLS.has(program) || isInterpreter(program);
}

function runsInput({ program, args, operands }: Invocation): boolean {
	if (SHELLS.has(program)) return operands.length === 0 || args.includes("-s") || operands[0] === "/dev/stdin";
	return isInterpreter(program) && (args.length === 0 || args[0] === "-");
}

/** `bash <(…)` and `sh -c "$(…)"` run what the substitution prints. */
function runsSubstitution({ program, args, operands: [source] }: Invocation): boolean {
	if (program === "eval") return true;
	if (!runsSourceFiles(program) && program !== "source" && program !== ".") return false;
	return args.includes("-c") || source === undefined || ["$(", "<(", "`"].some((start) => source.startsWith(start));
}

function downloads(node: ShellNode): boolean {
	return invocationsIn(node).some(({ program }) => DOWNLOADERS.has(program));
}

function emptiesFile({ words, redirects }: Command): boolean {
	// The shell empties the file before `sort a > a` can read it.
	const reads = (path: string): boolean => words.includes(path, 1) && !ECHOES.has(words[0] ?? "");
	return redirects.some(
		(redirect) => redirect.kind === "overwrite" && (PRINTS_NOTHING.has(words.join(" ")) || reads(redirect.path)),
	);
}

function invocationsIn(node: ShellNode): Invocation[] {
	return commandsIn(node).flatMap(({ invocations }) => invocations);
}
