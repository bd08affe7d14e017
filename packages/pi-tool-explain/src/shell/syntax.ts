/** Parses a shell command into a small tree, which is all that the rest of the folder reads. */
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import type { Command as CommandSyntax, ParsedScript, Redirection, Statement, SyntaxNode, Word } from "unbash";
import { forEachChild, parse } from "unbash";
import type { Invocation } from "./patterns.ts";
import { scriptsIn } from "./scripts.ts";
import { invocationsOf, MAX_WRAPPERS } from "./wrappers.ts";

export type ShellNode = Command | Pipe | Chain | Block | Unparsed;

export interface Command {
	kind: "command";
	/** As typed, without a comment or the body of a here-document. */
	text: string;
	/** Each `NAME=value` in front of the program, as typed. */
	assignments: string[];
	/** The program and its arguments, unquoted. Expansions stay as typed. */
	words: string[];
	/** False when the shell computes a word, so that `words` does not tell what runs. */
	literal: boolean;
	/** The program, then each one that it runs in turn. */
	invocations: Invocation[];
	redirects: Redirect[];
	/** The text of here-documents and here-strings. */
	input: string[];
	/** Shell source that the command is given as text, as by `bash -c`. */
	scripts: Chain[];
	/** Command and process substitutions. */
	parts: ShellNode[];
}

export interface Pipe {
	kind: "pipe";
	text: string;
	parts: ShellNode[];
}

export type Join = ";" | "&&" | "||";

/** `joins[i]` stands before `parts[i]`. A newline counts as `;`, and so does the start. */
export interface Chain {
	kind: "chain";
	joins: Join[];
	parts: ShellNode[];
}

/**
 * A `group` has the status of its first part. A `test` is a negation, or the condition of an `if` or a `while`. `other` is
 * any other compound command, a substitution, a function or a background job.
 */
interface Block {
	kind: "group" | "loop" | "test" | "other";
	parts: ShellNode[];
	/** Only those of a compound command, as in `{ …; } > log`. */
	redirects?: Redirect[];
	isSubshell?: boolean;
}

/** Source that is too long or too deeply nested to parse. */
interface Unparsed {
	kind: "unparsed";
	text: string;
	parts: [];
}

export type Redirect =
	| { kind: "duplicate" | "read" | "text" }
	| { kind: "discard" | "overwrite" | "append"; path: string; isStdout: boolean };

export interface Parsed {
	tree: Chain;
	/** The parser recovers from errors: where this is false, `tree` is its best guess. */
	valid: boolean;
}

/** The text that the nodes' positions refer to, and how many scripts enclose it. */
interface Source {
	text: string;
	depth: number;
}

/** Linux does not pass a longer command to a shell, and parsing one would stall the screen. */
const MAX_COMMAND_LENGTH = 128 * 1024;
/** The parser reads the rest of the source again for each substitution that is open. */
const MAX_OPEN_SUBSTITUTIONS = 16;
/** How many scripts within scripts are read. */
const MAX_SCRIPT_DEPTH = 6;

export function parseShell(text: string, depth = 0): Parsed {
	const isReadable = depth <= MAX_SCRIPT_DEPTH && text.length <= MAX_COMMAND_LENGTH && !nestsTooDeeply(text);
	// The parser limits most nesting, but functions within functions overflow its stack.
	const parsed = isReadable ? attempt(() => parseSource({ text, depth })) : undefined;
	return parsed ?? { tree: unparsed(text), valid: false };
}

/** Every simple command in the tree, in source order. Those in `scripts` are left out. */
export function commandsIn(node: ShellNode, found: Command[] = []): Command[] {
	if (node.kind === "command") found.push(node);
	for (const part of node.parts) commandsIn(part, found);
	return found;
}

function parseSource(source: Source): Parsed {
	const script = parse(source.text);
	return { tree: fromScript(script, source), valid: !script.errors?.length };
}

function nestsTooDeeply(text: string): boolean {
	let open = 0;
	for (const [mark] of text.matchAll(/[$<>]\(|\)/g)) {
		open = mark === ")" ? Math.max(0, open - 1) : open + 1;
		if (open > MAX_OPEN_SUBSTITUTIONS) return true;
	}
	return false;
}

function convert(node: SyntaxNode, source: Source): ShellNode {
	switch (node.type) {
		case "Script":
			return fromScript(node, { ...source, text: node.source ?? source.text });
		case "CompoundList":
			return toChain(node.commands, source);
		case "Command":
			return toCommand(node, source);
		case "Subshell":
		case "BraceGroup":
			return { kind: "group", parts: [convert(node.body, source)], isSubshell: node.type === "Subshell" };
		case "Redirected":
			return { kind: "group", parts: childrenOf(node, source), redirects: node.redirects.map(toRedirect) };
		case "TestCommand":
			return toTestCommand(node, source);
		case "Pipeline": {
			const parts = node.commands.map((stage) => convert(stage, source));
			const pipe: Pipe = { kind: "pipe", text: source.text.slice(node.pos, node.end), parts };
			return node.prefixes.some(({ type }) => type === "Negation") ? { kind: "test", parts: [pipe] } : pipe;
		}
		case "AndOr":
			return {
				kind: "chain",
				joins: [";", ...node.operators],
				parts: node.commands.map((part) => convert(part, source)),
			};
		case "If":
		case "While": {
			const [condition, ...branches] = childrenOf(node, source);
			const test: Block = { kind: "test", parts: condition ? [condition] : [] };
			return { kind: node.type === "If" ? "other" : "loop", parts: [test, ...branches] };
		}
		case "For":
		case "ArithmeticFor":
			return { kind: "loop", parts: childrenOf(node, source) };
		default:
			return { kind: "other", parts: childrenOf(node, source) };
	}
}

function toChain(statements: readonly Statement[], source: Source): Chain {
	const chain: Chain = { kind: "chain", joins: [], parts: [] };
	for (const { command, background } of statements) {
		const converted = convert(command, source);
		const part: ShellNode = background ? { kind: "other", parts: [converted] } : converted;
		chain.joins.push(...(part.kind === "chain" ? part.joins : [";" as const]));
		chain.parts.push(...(part.kind === "chain" ? part.parts : [part]));
	}
	return chain;
}

function fromScript(script: ParsedScript, source: Source): Chain {
	const isTooDeep = script.errors?.some(({ message }) => message.includes("nesting") || message.includes("depth"));
	return isTooDeep ? unparsed(source.text.slice(script.pos, script.end)) : toChain(script.commands, source);
}

function unparsed(text: string): Chain {
	return { kind: "chain", joins: [";"], parts: [{ kind: "unparsed", text, parts: [] }] };
}

function toCommand(node: CommandSyntax, source: Source): Command {
	const words = (node.name ? [node.name, ...node.args] : []).map((word) =>
		word.type === "Word" ? (hereDocumentPrintedBy(word) ?? word.value) : word.text,
	);
	const invocations = invocationsOf(words);
	const input = node.redirects.flatMap(inputOf);
	const scripts = invocations.length > MAX_WRAPPERS ? [] : scriptsIn(invocations, input);
	const text = source.text.slice(node.pos, node.end);
	// Most commands have no expansion, and then their words need not be walked.
	const mayExpand = input.length > 0 || /[$`({]/.test(text);
	return {
		kind: "command",
		text,
		assignments: node.prefix.flatMap((item) => (item.type === "Assignment" ? [item.text] : [])),
		words,
		literal: !mayExpand || isLiteral(node),
		invocations,
		redirects: node.redirects.map(toRedirect),
		input,
		scripts: scripts.map((script) => parseShell(script, source.depth + 1).tree),
		parts: mayExpand ? childrenOf(node, source) : [],
	};
}

/** `[[ … ]]` is syntax rather than a program, but it is used as `test` is. */
function toTestCommand(node: SyntaxNode, source: Source): Command {
	const text = source.text.slice(node.pos, node.end);
	const words = text.split(/\s+/);
	const nothing = { assignments: [], redirects: [], input: [], scripts: [] };
	const parts = childrenOf(node, source);
	return { kind: "command", text, words, literal: false, invocations: invocationsOf(words), parts, ...nothing };
}

function childrenOf(node: SyntaxNode, source: Source): ShellNode[] {
	const children: ShellNode[] = [];
	forEachChild(node, (child) => {
		const converted = convert(child, source);
		if (converted.kind !== "other" || converted.parts.length > 0) children.push(converted);
	});
	return children;
}

function isLiteral(node: SyntaxNode): boolean {
	if (node.type === "Word" && hereDocumentPrintedBy(node) !== undefined) return true;
	// A variable in a here-document changes the text, but not what is done with it.
	if (node.type === "HereDoc") return !/\$\(|`/.test(node.body.text) || node.delimiter?.quoted === true;
	if (node.type === "SimpleExpansion") return node.text === "$?";
	if (node.type === "ParameterExpansion") return /^\$\{PIPESTATUS\[[\d@]\]\}$/.test(node.text);
	// `src/{a,b}.ts` only names files, while `{-delete,}` could become a flag.
	if (node.type === "BraceExpansion") return !/[-$`<]/.test(node.text);
	if (node.type.endsWith("Expansion") || node.type === "ProcessSubstitution") return false;
	let literal = true;
	forEachChild(node, (child) => {
		literal &&= isLiteral(child);
	});
	return literal;
}

/** The text of `"$(cat <<'EOF' … EOF)"`, which is how a message of several lines is usually passed. */
function hereDocumentPrintedBy(word: Word): string | undefined {
	if (!word.text.startsWith('"$(cat')) return undefined;
	const quoted = only(word.parts);
	const substitution = quoted?.type === "DoubleQuoted" ? only(quoted.parts) : undefined;
	const command = substitution?.type === "CommandExpansion" ? only(substitution.script?.commands)?.command : undefined;
	if (command?.type !== "Command" || command.name?.value !== "cat" || command.args.length > 0) return undefined;
	const document = only(command.redirects);
	if (document?.type !== "HereDoc") return undefined;
	return document.delimiter?.quoted || !/[$`]/.test(document.body.text) ? document.body.text.trimEnd() : undefined;
}

function only<Item>(items: readonly Item[] | undefined): Item | undefined {
	return items?.length === 1 ? items[0] : undefined;
}

function inputOf(node: Redirection): string[] {
	if (node.type === "HereDoc") return [node.body.text];
	return node.type === "HereString" ? [node.target?.value ?? ""] : [];
}

function toRedirect(node: Redirection): Redirect {
	if (node.type === "HereDoc" || node.type === "HereString") return { kind: "text" };
	const path = node.target?.value ?? "";
	const isStdout =
		node.operator !== "<" && (!node.descriptor || ("value" in node.descriptor && node.descriptor.value === 1));
	if (path === "/dev/null") return { kind: "discard", path, isStdout };
	if (node.operator.endsWith("&") && /^\d$/.test(path)) return { kind: "duplicate" };
	if (node.operator === "<") return { kind: "read" };
	return { kind: node.operator.endsWith(">>") ? "append" : "overwrite", path, isStdout };
}
