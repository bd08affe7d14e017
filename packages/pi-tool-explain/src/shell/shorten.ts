/** Shortens a command for display, without letting a path seem to be one that it is not. */
import { posix } from "node:path";
import { expandHome, type Place, relativePath, shortenPaths } from "../paths.ts";
import { setOf } from "./patterns.ts";
import { type Chain, type Command, commandsIn, type ShellNode } from "./syntax.ts";
import { REMOTE_RUNNERS } from "./wrappers.ts";

interface Shortened {
	shortText: string;
	/** Shortens a part of the command in the same way as the whole. */
	shortenPart(text: string): string;
}

interface Opening {
	/** Absolute. */
	directory: string;
	shortText: string;
	/** The command after it, as typed. */
	rest: string;
}

const DIRECTORY_CHANGERS = setOf("cd pushd popd");
/** As in `git -C`, after which a relative path means another file. */
const DIRECTORY_FLAGS = setOf("--prefix --dir --cwd --chdir --directory -execdir");
const TAKES_DIRECTORY_AS_C = setOf("git make go pnpm tar env");

/** Paths become relative to the directory in which they are used, so that the text still means what was typed. */
export function shortenCommand(command: string, tree: Chain, place: Place): Shortened {
	const [first, ...later] = tree.parts;
	const opening = openingCd(command, tree, place);
	const rest = opening?.rest ?? command;
	const namesKnownDirectory = [place.cwd, place.home, "~/", opening?.directory ?? place.cwd].some((path) =>
		rest.includes(path),
	);
	const isKeptAsTyped = first?.kind === "unparsed" || !namesKnownDirectory || commandsIn(tree).some(runsElsewhere);
	if (isKeptAsTyped) return { shortText: (opening?.shortText ?? "") + rest, shortenPart: (part) => part };

	const start = { ...place, cwd: opening?.directory ?? place.cwd };
	const staysThere = (opening ? later : tree.parts).every((part) => staysIn(part, start));
	// The root directory has no prefix to drop, so that only the home directory is shortened.
	const base = staysThere ? start : { ...place, cwd: "/" };
	const shortenPart = (part: string): string => shortenPaths(part, base);
	return { shortText: (opening?.shortText ?? "") + shortenPart(rest), shortenPart };
}

/** The `cd DIRECTORY &&` with which most commands open. */
function openingCd(command: string, { parts: [first, second] }: Chain, place: Place): Opening | undefined {
	if (first?.kind !== "command" || !second || !first.literal || first.redirects.length > 0) return undefined;
	const [program, target, ...others] = first.words;
	if (program !== "cd" || !target || target.startsWith("-") || others.length > 0) return undefined;
	const text = command.trimStart();
	const separator = text.startsWith(first.text) && /^[ \t]*(?:&&|;|\n)\s*/.exec(text.slice(first.text.length))?.[0];
	if (!separator) return undefined;
	const directory = posix.resolve(place.cwd, expandHome(target, place));
	const isProject = relativePath(target, place) === ".";
	return {
		directory: isProject ? place.cwd : directory,
		shortText: isProject ? "" : shortenPaths(first.text, place) + separator,
		rest: text.slice(first.text.length + separator.length),
	};
}

function staysIn(node: ShellNode, place: Place): boolean {
	return commandsIn(node).every(
		(command) => !changesDirectory(command, place) && command.scripts.every((script) => staysIn(script, place)),
	);
}

function changesDirectory({ invocations }: Command, place: Place): boolean {
	const isElsewhere = (target = "~"): boolean => relativePath(target, place) !== ".";
	return invocations.some(({ program, args, operands }) => {
		if (DIRECTORY_CHANGERS.has(program)) return isElsewhere(operands[0]);
		const isDirectoryFlag = (arg: string): boolean =>
			DIRECTORY_FLAGS.has(arg) || (arg === "-C" && TAKES_DIRECTORY_AS_C.has(program));
		return args.some((arg, index) => isDirectoryFlag(arg) && isElsewhere(args[index + 1]));
	});
}

function runsElsewhere({ invocations }: Command): boolean {
	return invocations.some(({ program }) => REMOTE_RUNNERS.has(program));
}
