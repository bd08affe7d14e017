import { type Command, parse, type Redirection, type SyntaxNode, type WordPart } from "unbash";

/** One program with literal arguments, run in `directory` when the line starts with `cd DIRECTORY &&`. */
export interface LoneCommand {
	directory: string | undefined;
	words: string[];
}

/** Undefined for a line that does anything more, or whose words depend on variables, files or other programs. */
export function parseLoneCommand(line: string): LoneCommand | undefined {
	const { commands, errors } = parse(line);
	const [statement] = commands;
	if (!statement || commands.length > 1 || statement.background || errors?.length) return undefined;

	const { command } = statement;
	if (command.type !== "AndOr") {
		const words = literalWords(command);
		return words && { directory: undefined, words };
	}
	const [cd, words] = command.commands.map(literalWords);
	if (command.operators.join() !== "&&" || cd?.[0] !== "cd" || cd.length !== 2 || !words) return undefined;
	return { directory: cd[1], words };
}

function literalWords(node: SyntaxNode): string[] | undefined {
	if (node.type !== "Command" || !node.name || node.prefix.length > 0) return undefined;
	const words = [node.name, ...node.args];
	if (!words.every(isLiteral) || !node.redirects.every(onlyMovesErrors)) return undefined;
	return words.flatMap((word) => (word.type === "Word" ? word.value : []));
}

function isLiteral(word: Command["args"][number]): boolean {
	if (word.type !== "Word") return false;
	// No file's name starts with `--include=`, so the shell hands that glob over as it is.
	const isFilter = /^--(?:include|exclude|exclude-dir|glob)=/.test(word.text);
	const isText = (part: WordPart): boolean =>
		part.type === "DoubleQuoted"
			? part.parts.every(isText)
			: ["Literal", "SingleQuoted"].includes(part.type) || (isFilter && ["Glob", "BraceExpansion"].includes(part.type));
	return word.parts?.every(isText) ?? true;
}

function onlyMovesErrors(redirect: Redirection): boolean {
	if (redirect.type !== "Redirect" || redirect.descriptor?.type !== "FileDescriptor") return false;
	return ["2>/dev/null", "2>&1"].includes(redirect.descriptor.value + redirect.operator + redirect.target?.value);
}
