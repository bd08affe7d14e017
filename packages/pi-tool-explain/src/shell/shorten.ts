/** Shortens a command for display, without letting a path seem to be one that it is not. */
import { type Place, relativePath, shortenPaths } from "../paths.ts";
import { setOf } from "./patterns.ts";
import { type Chain, type Command, commandsIn, type ShellNode } from "./syntax.ts";
import { REMOTE_RUNNERS } from "./wrappers.ts";

interface Shortened {
	shortText: string;
	/** Shortens a part of the command in the same way as the whole. */
	shortenPart(text: string): string;
}

const DIRECTORY_CHANGERS = setOf("cd pushd popd");
/** As in `git -C`, after which a relative path means another file. */
const DIRECTORY_FLAGS = setOf("--prefix --dir --cwd --chdir --directory -execdir");
const TAKES_DIRECTORY_AS_C = setOf("git make go pnpm tar env");

export function shortenCommand(command: string, tree: Chain, place: Place): Shortened {
	const [first, second] = tree.parts;
	const opensWithCd = first?.kind === "command" && second !== undefined && entersProject(first, place);
	const text = opensWithCd ? withoutOpening(command, first.text) : command;
	// A project that is the root directory has no prefix to drop, so that only the home directory is shortened.
	const base = runsOnlyInProject(tree, place) ? place : { ...place, cwd: "/" };
	const isShortened = first?.kind !== "unparsed" && !commandsIn(tree).some(runsElsewhere);
	const shortenPart = (part: string): string => (isShortened ? shortenPaths(part, base) : part);
	return { shortText: shortenPart(text), shortenPart };
}

function withoutOpening(command: string, opening: string): string {
	const start = command.trimStart();
	const separator = start.startsWith(opening) && /^[ \t]*(?:&&|;|\n)\s*/.exec(start.slice(opening.length));
	return separator ? start.slice(opening.length + separator[0].length) : command;
}

function entersProject({ words: [program, target, ...rest], variables, redirects }: Command, place: Place): boolean {
	const isPlain = rest.length + variables.length + redirects.length === 0;
	return program === "cd" && target !== undefined && isPlain && relativePath(target, place) === ".";
}

function runsOnlyInProject(node: ShellNode, place: Place): boolean {
	return commandsIn(node).every(
		(command) =>
			!changesDirectory(command, place) && command.scripts.every((script) => runsOnlyInProject(script, place)),
	);
}

function changesDirectory({ invocations }: Command, place: Place): boolean {
	const leavesProject = (target = "~"): boolean => relativePath(target, place) !== ".";
	return invocations.some(({ program, args, operands }) => {
		if (DIRECTORY_CHANGERS.has(program)) return leavesProject(operands[0]);
		const isDirectoryFlag = (arg: string): boolean =>
			DIRECTORY_FLAGS.has(arg) || (arg === "-C" && TAKES_DIRECTORY_AS_C.has(program));
		return args.some((arg, index) => isDirectoryFlag(arg) && leavesProject(args[index + 1]));
	});
}

function runsElsewhere({ invocations }: Command): boolean {
	return invocations.some(({ program }) => REMOTE_RUNNERS.has(program));
}
