/** Follows a run's commands, to tell whether a check saw the files that the run changed or another version of them. */
import { isAbsolute, relative, resolve } from "node:path";
import { expandHome, type Place } from "../paths.ts";
import { isCheck } from "./checks.ts";
import { hasFlag, patterns, setOf } from "./patterns.ts";
import { isRevision } from "./revisions.ts";
import { type Stage, type Step, stagesOf } from "./steps.ts";

const UNSTASHES = patterns(["git stash pop|apply|branch"]);
const KEEPS_STASH = patterns(["git stash list|show|drop|clear|create|store"]);
const SWITCHES = patterns(["git switch|bisect", "git restore -s|--source", "gh pr checkout"]);
/** After these, the run's changes are in the files again. */
const REJOINS = patterns(["git merge|cherry-pick", "git bisect reset"]);
const COPIES = patterns(["git worktree add", "git clone"]);
const DIRECTORY_FLAGS = setOf("-C --prefix --dir --cwd --directory --manifest-path --project-dir --test-dir");

export class WorkingTree {
	#stashes = 0;
	/** How often something else was checked out since the last edit. */
	#switches = 0;
	/** The worktrees and clones that the run made. */
	readonly #copies: string[] = [];
	readonly #edited: string[] = [];

	/** Whatever is checked out when a file is edited is what the run works on. */
	fileEdited(path: string): void {
		// A stash before the first edit only made room for the work.
		if (this.#edited.length === 0) this.#stashes = 0;
		this.#switches = 0;
		this.#edited.push(path);
	}

	/** Returns whether any check in the command may have run on other files. */
	commandRan(steps: Step[], place: Place, didFail: boolean): boolean {
		/** Undefined stands for a directory that only the shell knows. */
		const visited: (string | undefined)[] = [place.cwd];
		const hasCheck = steps.flatMap(stagesOf).some(isCheck);
		let isElsewhere = false;
		for (const step of steps) {
			const { program, operands } = step;
			const here = visited.at(-1);
			if (program === "popd" || (program === "cd" && step.args[0] === "-")) visited.pop();
			else if (program === "cd" || program === "pushd") visited.push(directoryAt(operands[0] ?? "~", here, place));
			else if (COPIES.matches(step))
				this.#copies.push(...operands.slice(2).flatMap((path) => directoryAt(path, here, place) ?? []));
			else this.#followGit(step, didFail && step.join === "&&");

			const isAway = this.#stashes > 0 || this.#switches > 0;
			// A script of any name may turn out to run tests, so the last step counts if none is known to be a check.
			const counts = hasCheck ? stagesOf(step).some(isCheck) : step === steps.at(-1);
			isElsewhere ||= counts && (isAway || !this.#holdsWork(directoryAt(directoryGivenTo(step), here, place), place));
		}
		return isElsewhere;
	}

	/** In `git stash && npm test && git stash pop`, tests that fail leave the changes in the stash. */
	#followGit(step: Step, mayBeSkipped: boolean): void {
		const isGit = (subcommand: string): boolean => step.program === "git" && step.operands[0] === subcommand;
		if (UNSTASHES.matches(step)) this.#stashes = Math.max(0, this.#stashes - (mayBeSkipped ? 0 : 1));
		else if (isGit("stash")) this.#stashes += KEEPS_STASH.matches(step) ? 0 : 1;
		else if (REJOINS.matches(step)) this.#switches = 0;
		else if (isGit("checkout") || SWITCHES.matches(step)) {
			const goesBack = step.args.at(-1) === "-" && this.#switches > 0;
			if (goesBack && !mayBeSkipped) this.#switches--;
			else if (leavesCommit(step)) this.#switches++;
		}
	}

	#holdsWork(directory: string | undefined, { cwd }: Place): boolean {
		if (directory === undefined) return false;
		if (this.#edited.some((file) => contains(directory, file))) return true;
		const copy = this.#copies.find((path) => contains(path, directory));
		if (copy) return this.#edited.some((file) => contains(copy, file));
		const isInWorktree = relative(cwd, directory).includes("worktrees");
		return contains(directory, cwd) || (contains(cwd, directory) && !isInWorktree);
	}
}

/** A new branch starts where the run is, and `git checkout FILE` only undoes changes. */
function leavesCommit(step: Step): boolean {
	const [subcommand, target = ""] = step.operands;
	if (hasFlag(step, "-b", "-B", "-c", "-C", "--create")) return step.operands.length > 2;
	if (subcommand !== "checkout" || step.args.at(-1) === "-") return true;
	const namesOnlyPaths = step.args[step.args.indexOf(target) - 1] === "--" || target === "HEAD";
	return !namesOnlyPaths && (isRevision(target) || target.startsWith("$"));
}

/** As in `make -C DIR` and `pytest ../old/tests`. */
function directoryGivenTo({ args }: Stage): string {
	const words = args.flatMap((arg) => (arg.startsWith("--") ? arg.split("=", 2) : arg));
	const [first = ""] = args;
	const flagged = words.find((_, index) => DIRECTORY_FLAGS.has(words[index - 1] ?? ""));
	return flagged ?? (isAbsolute(first) || first.startsWith("..") ? first : ".");
}

function directoryAt(path: string, from: string | undefined, place: Place): string | undefined {
	const expanded = expandHome(path, place);
	if (expanded.includes("$") || expanded.includes("`")) return undefined;
	return from === undefined && !isAbsolute(expanded) ? undefined : resolve(from ?? "/", expanded);
}

function contains(directory: string, path: string): boolean {
	return !relative(directory, path).startsWith("..");
}
