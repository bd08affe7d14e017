import type { Command as CommandSyntax, ParsedScript, Redirection, Statement, SyntaxNode } from "unbash";
import { forEachChild, parse } from "unbash";
import { attempt } from "../attempt.ts";

export type Shell = Command | Pipe | Chain | Block | Unread;

export interface Command {
	kind: "command";
	/** As typed, without a comment or the body of a here-document. */
	text: string;
	/** Names assigned in front of the program. */
	variables: string[];
	/** The program and its arguments, unquoted. Expansions stay as typed. */
	words: string[];
	/** False when the shell computes a word, so that `words` does not tell what runs. */
	literal: boolean;
	redirects: Redirect[];
	/** Command and process substitutions. */
	parts: Shell[];
}

export interface Pipe {
	kind: "pipe";
	text: string;
	parts: Shell[];
}

/** `joins[i]` stands before `parts[i]`. A newline counts as `;`, and so does the start. */
export interface Chain {
	kind: "chain";
	joins: (";" | "&&" | "||")[];
	parts: Shell[];
}

/** A `group` has the status of its body. `other` is a loop, condition, function, negation or background job. */
interface Block {
	kind: "group" | "other";
	parts: Shell[];
}

/** Source that is too long or too deeply nested to parse. */
interface Unread {
	kind: "unread";
	text: string;
	parts: [];
}

type Redirect =
	| { kind: "duplicate" | "discard" | "read" }
	| { kind: "overwrite" | "append"; path: string }
	| { kind: "text"; text: string };

/** Linux hands a shell no longer command, and parsing one would stall the screen. */
const MAX_COMMAND_LENGTH = 128 * 1024;
/** The parser reads the rest of the source again for each substitution that is open. */
const MAX_OPEN_SUBSTITUTIONS = 16;

interface Parsed {
	tree: Chain;
	valid: boolean;
}

/** A row asks several questions about one command in turn. */
let latest: { source: string; parsed: Parsed } | undefined;

/** The parser recovers from errors: where `valid` is false, `tree` is its best guess. */
export function parseShell(source: string): Parsed {
	if (latest?.source !== source) latest = { source, parsed: read(source) ?? { tree: unread(source), valid: false } };
	return latest.parsed;
}

/** Every simple command in the tree, in source order. */
export function commandsIn(node: Shell): Command[] {
	const inner = node.parts.flatMap(commandsIn);
	return node.kind === "command" ? [node, ...inner] : inner;
}

function read(source: string): Parsed | undefined {
	if (source.length > MAX_COMMAND_LENGTH || nestsTooDeeply(source)) return undefined;
	// The parser limits most nesting, but functions within functions overflow its stack.
	return attempt(() => {
		const script = parse(source);
		return { tree: fromScript(script, source), valid: !script.errors?.length };
	});
}

function nestsTooDeeply(source: string): boolean {
	let open = 0;
	for (const [mark] of source.matchAll(/[$<>]\(|\)/g)) {
		open = mark === ")" ? Math.max(0, open - 1) : open + 1;
		if (open > MAX_OPEN_SUBSTITUTIONS) return true;
	}
	return false;
}

function convert(node: SyntaxNode, source: string): Shell {
	switch (node.type) {
		case "Script":
			return fromScript(node, node.source ?? source);
		case "CompoundList":
			return toChain(node.commands, source);
		case "Command":
			return toCommand(node, source);
		case "Subshell":
		case "BraceGroup":
			return { kind: "group", parts: [convert(node.body, source)] };
		case "Pipeline": {
			const parts = node.commands.map((stage) => convert(stage, source));
			const pipe: Pipe = { kind: "pipe", text: source.slice(node.pos, node.end), parts };
			return node.prefixes.some(({ type }) => type === "Negation") ? { kind: "other", parts: [pipe] } : pipe;
		}
		case "AndOr":
			return {
				kind: "chain",
				joins: [";", ...node.operators],
				parts: node.commands.map((part) => convert(part, source)),
			};
		default:
			return { kind: "other", parts: childrenOf(node, source) };
	}
}

function toChain(statements: readonly Statement[], source: string): Chain {
	const chains = statements.map(({ command, background }): Omit<Chain, "kind"> => {
		const part = convert(command, source);
		if (background) return { joins: [";"], parts: [{ kind: "other", parts: [part] }] };
		return part.kind === "chain" ? part : { joins: [";"], parts: [part] };
	});
	return { kind: "chain", joins: chains.flatMap(({ joins }) => joins), parts: chains.flatMap(({ parts }) => parts) };
}

function fromScript(script: ParsedScript, source: string): Chain {
	const isTooDeep = script.errors?.some(({ message }) => /nesting|depth/.test(message));
	return isTooDeep ? unread(source.slice(script.pos, script.end)) : toChain(script.commands, source);
}

function unread(text: string): Chain {
	return { kind: "chain", joins: [";"], parts: [{ kind: "unread", text, parts: [] }] };
}

function toCommand(node: CommandSyntax, source: string): Command {
	const words = node.name ? [node.name, ...node.args] : [];
	return {
		kind: "command",
		text: source.slice(node.pos, node.end),
		variables: node.prefix.flatMap((item) => (item.type === "Assignment" ? [item.name] : [])),
		words: words.map((word) => (word.type === "Word" ? word.value : word.text)),
		literal: isLiteral(node),
		redirects: node.redirects.map(toRedirect),
		parts: childrenOf(node, source),
	};
}

function childrenOf(node: SyntaxNode, source: string): Shell[] {
	const children: Shell[] = [];
	forEachChild(node, (child) => {
		const converted = convert(child, source);
		if (converted.kind !== "other" || converted.parts.length > 0) children.push(converted);
	});
	return children;
}

function isLiteral(node: SyntaxNode): boolean {
	if (node.type === "SimpleExpansion") return node.text === "$?";
	// `src/{a,b}.ts` only names files, while `{-delete,}` could become a flag.
	if (node.type === "BraceExpansion") return !/[-$`<]/.test(node.text);
	if (node.type.endsWith("Expansion") || node.type === "ProcessSubstitution") return false;
	let literal = true;
	forEachChild(node, (child) => {
		literal &&= isLiteral(child);
	});
	return literal;
}

function toRedirect(node: Redirection): Redirect {
	if (node.type === "HereDoc") return { kind: "text", text: node.body.text };
	const path = node.target?.value ?? "";
	if (node.type === "HereString") return { kind: "text", text: path };
	if (path === "/dev/null") return { kind: "discard" };
	if (node.operator.endsWith("&") && /^\d$/.test(path)) return { kind: "duplicate" };
	if (node.operator === "<") return { kind: "read" };
	return { kind: node.operator.endsWith(">>") ? "append" : "overwrite", path };
}
