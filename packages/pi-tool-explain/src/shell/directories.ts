/** Follows `cd` through a command, to tell which file or directory a word names. */
import { isAbsolute, relative, resolve } from "node:path";
import { expandHome, type Place, relativePath } from "../paths.ts";
import type { CommandAnalysis } from "./analyse.ts";
import type { Shell, Step } from "./steps.ts";

export interface LocatedStep extends Step {
	/** The absolute path that a word names in this step. Undefined if only the shell knows. */
	locate(word: string): string | undefined;
}

/** Where a shell has been, the present directory last. Undefined stands for a directory that only the shell knows. */
type Visited = (string | undefined)[];

const SCRATCH_DIRECTORIES = ["/tmp/", "/var/tmp/", "/dev/"];
/** The shell's ways to say "here" or "the project". */
const HERE = /^(?:\$PWD|\$\{PWD\}|\$\(pwd\)|\$\(git rev-parse --show-toplevel\))(?=\/|$)/;

export function locateSteps({ steps, shortText }: CommandAnalysis, place: Place): LocatedStep[] {
	const variables = new Map([...temporaryVariables(shortText), ["HOME", "~"], ["TMPDIR", "/tmp"]]);
	const shells = new Map<Shell, Visited>();
	const visitedBy = (shell: Shell): Visited => {
		const visited = shells.get(shell) ?? [shell.parent ? visitedBy(shell.parent).at(-1) : place.cwd];
		shells.set(shell, visited);
		return visited;
	};
	return steps.map((step) => {
		const { program, args, operands, repeated } = step;
		const visited = visitedBy(step.shell);
		const from = visited.at(-1);
		const locate = (word: string): string | undefined => {
			const known = word.replace(
				/^\$(?:(\w+)|\{(\w+)\})/,
				(whole, bare, braced) => variables.get(bare ?? braced) ?? whole,
			);
			const path = expandHome(known.replace(HERE, ".").replace(/^\$\(mktemp\b/, "/tmp/$&"), place);
			if (isAbsolute(path)) return resolve(path);
			if (from === undefined) return undefined;
			// A loop's variable is taken to name the parts of the project.
			const isUnknown = /^[$`]/.test(path) && (!repeated || isScratch(`${from}/`, place));
			return isUnknown ? undefined : resolve(from, path);
		};
		if (program === "popd" || (program === "cd" && args[0] === "-")) visited.pop();
		else if (program === "cd" || program === "pushd") visited.push(locate(operands[0] ?? "~"));
		return { ...step, locate };
	});
}

export function isScratch(path: string, place: Place): boolean {
	const shown = relativePath(path, place);
	return SCRATCH_DIRECTORIES.some((directory) => shown.startsWith(directory));
}

export function contains(directory: string, path: string): boolean {
	return !relative(directory, path).startsWith("..");
}

/** The variables that a command sets to a temporary path. What `mktemp` makes is named after its variable. */
function temporaryVariables(command: string): [name: string, path: string][] {
	const assignments = command.matchAll(/\b(\w+)="?(?:(\/tmp\/[\w./-]+)|(?:\$\(|`)mktemp\b)/g);
	return [...assignments].map(([, name = "", path = `/tmp/$${name}`]) => [name, path]);
}
