/** Follows `cd` through a command, to tell which file or directory a word names. */
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { expandHome, type Place, relativePath } from "../paths.ts";
import type { Shell, Step } from "./steps.ts";

export interface LocatedStep extends Step {
	/** The absolute path that a word names in this step. Undefined if only the shell knows. */
	locate(word: string): string | undefined;
}

/** Where a shell is, and where `cd -` and `popd` lead. Undefined stands for a directory that only the shell knows. */
interface Position {
	current: string | undefined;
	previous?: string;
	pushed: (string | undefined)[];
}

const SCRATCH_DIRECTORIES = ["/tmp/", "/var/tmp/", "/dev/"];
/** The shell's ways to say "here" or "the project". */
const HERE = /^(?:\$PWD|\$\{PWD\}|\$\(pwd\)|\$\(git rev-parse --show-toplevel\))(?=\/|$)/;

export function locateSteps(steps: Step[], place: Place): LocatedStep[] {
	const positions = new Map<Shell, Position>();
	const positionOf = (shell: Shell): Position => {
		const known = positions.get(shell);
		return known ?? { current: shell.parent ? positionOf(shell.parent).current : place.cwd, pushed: [] };
	};
	return steps.map((step) => {
		const { program, args, operands, join, shell } = step;
		const { current, previous, pushed } = positionOf(shell);
		const locate = (word: string): string | undefined => {
			const path = expandHome(word.replace(/^\$(?:HOME\b|\{HOME\})/, "~").replace(HERE, "."), place);
			if (/^~|[$`*?{]/.test(path.replace(place.cwd, ""))) return undefined;
			return isAbsolute(path) ? resolve(path) : current && resolve(current, path);
		};
		// A move after `||` may not have happened.
		const moveTo = (directory: string | undefined): void => {
			positions.set(shell, { current: join === "||" ? undefined : directory, previous: current, pushed });
		};
		if (program === "pushd") pushed.push(current);
		if (program === "popd") moveTo(pushed.pop());
		else if (program === "cd" || program === "pushd") moveTo(args[0] === "-" ? previous : locate(operands[0] ?? "~"));
		return { ...step, locate };
	});
}

export function isScratch(path: string, place: Place): boolean {
	const shown = relativePath(path, place);
	return SCRATCH_DIRECTORIES.some((directory) => shown.startsWith(directory));
}

/** The path, then each directory that contains it, nearest first. */
export function withParents(path: string): string[] {
	const paths = [path];
	for (let parent = dirname(path); parent !== paths.at(-1); parent = dirname(parent)) paths.push(parent);
	return paths;
}

export function contains(directory: string, path: string): boolean {
	return !relative(directory, path).startsWith("..");
}
