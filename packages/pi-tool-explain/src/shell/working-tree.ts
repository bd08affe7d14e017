/** Follows a run's commands, to tell whether a check saw the files that the run changed or another version of them. */
import { dirname, extname, isAbsolute, resolve } from "node:path";
import type { Place } from "../paths.ts";
import type { CommandAnalysis } from "./analyse.ts";
import { contains, isScratch, locateSteps, withParents } from "./directories.ts";
import { hasFlag, patterns, setOf } from "./patterns.ts";
import { isRevision } from "./revisions.ts";
import { runsCheck, type Stage, type Step, stagesOf } from "./steps.ts";
import { REMOTE_RUNNERS } from "./wrappers.ts";

const STASHES = patterns(["git stash"]);
const UNSTASHES = patterns(["git stash pop|apply|branch"]);
const KEEPS_STASH = patterns(["git stash list|show|drop|clear|create|store"]);
const CHECKS_OUT = patterns(["git checkout|switch"]);
const SWITCHES = patterns(["git checkout|switch|bisect", "git restore -s|--source", "gh pr checkout"]);
/** After these, the run's changes are in the files again. */
const REJOINS = patterns(["git merge|cherry-pick", "git bisect reset"]);
const COPIES = patterns(["git worktree add", "git clone", "cp -r|-R|-a", "rsync", "tar -C|--directory", "unzip -d"]);
const ENDS_IN_TARGET = setOf("cp rsync");
const GIT_CLIENTS = setOf("git gh");
const DIRECTORY_FLAGS = setOf(
	"-C --prefix --dir --cwd --directory --manifest-path --project --project-dir --test-dir --build",
);
const CMAKE_OTHER_MODES = setOf("--build --install --open --workflow -E -P");
const CMAKE_VALUE_FLAGS = setOf("-A -B -C -D -G -T -U --preset --install-prefix --toolchain");

/** Where a command's checks ran. It is `both` if the last saw the run's changes, and an earlier one may not have. */
export type Checked = "here" | "elsewhere" | "both";

/** What a command's result shows to have failed. */
export type Failure = "none" | "check" | "unknown";

export class WorkingTree {
	#stashes = 0;
	/** How often something else was checked out since the last edit. */
	#switches = 0;
	/** The branch that is checked out and the one that was at the last edit, if a command named them. */
	#branch: string | undefined;
	#editedBranch: string | undefined;
	/** What the run may have copied or unpacked, and the directories in which it set up a build of other sources. */
	readonly #copies = new Set<string>();
	/** The run's clones and worktrees. Unlike a copied folder, one that lies in the project is no part of it. */
	readonly #checkouts = new Set<string>();
	/** The directories in which the run set up a build of the project. */
	readonly #builds = new Set<string>();
	/** The edited files, under each directory that contains them. */
	readonly #edited = new Map<string, Set<string>>();

	/** Whatever is checked out when a file is edited is what the run works on. */
	fileEdited(path: string): void {
		// A stash before the first edit only made room for the work.
		if (this.#edited.size === 0) this.#stashes = 0;
		this.#switches = 0;
		this.#editedBranch = this.#branch;
		for (const parent of withParents(path)) this.#edited.set(parent, (this.#edited.get(parent) ?? new Set()).add(path));
	}

	commandRan(command: CommandAnalysis, place: Place, failure: Failure): Checked {
		const steps = locateSteps(command.allSteps, place);
		const hasCheck = steps.some(runsCheck);
		const lastShown = steps.findLast(({ captured }) => !captured);
		// A step does not have the arguments of its wrappers, as in `uv --directory DIR run pytest`.
		const givenToWrappers = flaggedDirectories(command.words);
		let mayHaveStopped = failure === "unknown";
		let checked: Checked = "here";
		for (const step of steps) {
			const { program, wrappers, locate } = step;
			const copier = stagesOf(step).find(COPIES.matches);
			const build = buildSetUpBy(step, command);
			const directory = locate(build?.directory ?? directoryGivenTo(step, place));
			const holdsWork = (): boolean | undefined => this.#holdsWork(directory, place);
			// A build directory that only the shell knows may be one of the earlier ones.
			if (build && !directory) this.#builds.clear();
			else if (build && directory && !contains(directory, place.cwd)) {
				const sources = build.sources.map(locate);
				const surelyRan = !step.unheard && (step.join === ";" || (step.join === "&&" && !step.hidden));
				const isSetUp = surelyRan && failure === "none";
				if (!sources.every((source) => this.#holdsWork(source, place))) this.#copies.add(directory);
				else if (isSetUp && sources.every((source) => source === place.cwd)) this.#builds.add(directory);
			} else if (copier) {
				const targets = copier.operands.slice(ENDS_IN_TARGET.has(copier.program) ? -1 : 0);
				const made = copier.program === "git" ? this.#checkouts : this.#copies;
				for (const path of targets.map(locate)) if (path && !contains(path, place.cwd)) made.add(path);
			} else if (GIT_CLIENTS.has(program) && holdsWork() !== false)
				this.#followGit(step, mayHaveStopped && step.join === "&&");

			// A script of any name may turn out to run tests, so the last step counts if none is known to be a check.
			if (hasCheck ? !runsCheck(step) : step !== lastShown) continue;
			// A test file of the project, when run from another copy, may import that copy's code.
			const starts = [".", ...(wrappers.length > 0 ? givenToWrappers : [])];
			const seesWork = holdsWork() && starts.every((start) => this.#holdsWork(locate(start), place));
			const isRemote = wrappers.some((wrapper) => REMOTE_RUNNERS.has(wrapper));
			if (this.#stashes > 0 || this.#switches > 0 || !seesWork || isRemote) checked = "elsewhere";
			else if (checked === "elsewhere") checked = "both";
			mayHaveStopped ||= failure === "check" && !hasStatusOfLimit(step);
		}
		return checked;
	}

	/** In `git stash && npm test && git stash pop`, tests that fail leave the changes in the stash. */
	#followGit(step: Step, mayBeSkipped: boolean): void {
		if (UNSTASHES.matches(step)) {
			if (mayBeSkipped || this.#stashes === 0) return;
			this.#stashes--;
			// The changes come along to whatever is checked out.
			this.#switches = 0;
		} else if (STASHES.matches(step)) this.#stashes += KEEPS_STASH.matches(step) ? 0 : 1;
		else if (REJOINS.matches(step)) this.#switches = 0;
		else if (SWITCHES.matches(step)) this.#followSwitch(step, mayBeSkipped);
	}

	#followSwitch(step: Step, mayBeSkipped: boolean): void {
		const afterSubcommand = { ...step, args: step.args.slice(step.args.indexOf(step.operands[0] ?? "") + 1) };
		const isNew = hasFlag(afterSubcommand, "-b", "-B", "-c", "-C", "--create");
		const names = afterSubcommand.args.filter((arg) => !arg.startsWith("-"));
		if (!isNew && !leavesCommit(step)) return;
		const isBranch = CHECKS_OUT.matches(step) && names.length === 1 && !names[0]?.startsWith("HEAD");
		this.#branch = isNew || isBranch ? names[0] : undefined;
		// A new branch starts where the run is, unless it is given another start.
		if (isNew) this.#switches += names.length > 1 ? 1 : 0;
		else if (mayBeSkipped) this.#switches++;
		else if (this.#branch && this.#branch === this.#editedBranch) this.#switches = 0;
		else this.#switches += step.args.at(-1) === "-" && this.#switches > 0 ? -1 : 1;
	}

	/** Whether a directory is in the same copy of the project as an edited file. Undefined if it is unknown. */
	#holdsWork(directory: string | undefined, { cwd }: Place): boolean | undefined {
		if (directory === undefined) return undefined;
		const checkoutOf = (path: string): string | undefined =>
			withParents(path).find((each) => this.#checkouts.has(each)) ?? /^.*worktrees\/[^/]+/.exec(path)?.[0];
		const isBuild = this.#builds.has(directory);
		const checkout = checkoutOf(directory) ?? (isBuild ? checkoutOf(cwd) : undefined);
		const copy = withParents(directory).find((each) => this.#copies.has(each));
		const root = copy ?? checkout ?? (isBuild || contains(cwd, directory) ? cwd : directory);
		if (this.#edited.size === 0) return contains(root, cwd) && checkoutOf(cwd) === checkout;
		return [...(this.#edited.get(resolve(root)) ?? [])].some((file) => checkoutOf(file) === checkout);
	}
}

/** `git checkout FILE` only undoes changes. */
function leavesCommit(step: Step): boolean {
	const [subcommand, target = ""] = step.operands;
	if (subcommand !== "checkout" || step.args.at(-1) === "-") return true;
	const namesOnlyPaths = step.args[step.args.indexOf(target) - 1] === "--" || target === "HEAD";
	return !namesOnlyPaths && (isRevision(target) || target.startsWith("$"));
}

/** After `npm test | tail &&`, the rest runs even if the tests fail. */
function hasStatusOfLimit({ filters, shell }: Step): boolean {
	const last = filters.at(-1)?.program;
	return !shell.pipefail && (last === "head" || last === "tail");
}

/** As in `make -C DIR` and `pytest ../old/tests`. A lone file such as `/tmp/test_bug.py` tests the code that is here. */
function directoryGivenTo({ args }: Stage, place: Place): string {
	// A pattern such as `test_*.py` names files of its directory.
	const first = args[0]?.replace(/\*(?=\w*\.\w+$)/, "") ?? "";
	const [flagged] = flaggedDirectories(args);
	const isLoneFile = extname(first) !== "" && isScratch(first, place) && !isScratch(dirname(first), place);
	return flagged ?? ((isAbsolute(first) || first.startsWith("..")) && !isLoneFile ? first : ".");
}

function flaggedDirectories(args: string[]): string[] {
	const words = args.flatMap((arg) => (arg.startsWith("--") ? arg.split("=", 2) : arg));
	return words.filter((_, index) => DIRECTORY_FLAGS.has(words[index - 1] ?? ""));
}

/** As in `cmake -S . -B DIR`, `meson setup DIR` and `cd DIR && ../project/configure`. */
function buildSetUpBy(
	{ program, args, operands }: Stage,
	{ programs }: CommandAnalysis,
): { directory: string; sources: string[] } | undefined {
	const build = (directory = ".", sources: string[] = []) => ({
		directory,
		sources: sources.length > 0 ? sources : ["."],
	});
	if (program === "configure") {
		const scripts = programs.filter((path) => path.endsWith("/configure"));
		return args.some((arg) => arg.startsWith("--srcdir")) ? undefined : build(".", scripts.map(dirname));
	}
	if (program === "meson" && operands[0] === "setup") return build(operands[1], operands.slice(2));
	if (program !== "cmake" || args.some((arg) => CMAKE_OTHER_MODES.has(arg))) return undefined;
	const words = args.flatMap((arg) => (/^-[SHB]./.test(arg) ? [arg.slice(0, 2), arg.slice(2).replace(/^=/, "")] : arg));
	const sources = words.filter(
		(word, index) => !word.startsWith("-") && !CMAKE_VALUE_FLAGS.has(words[index - 1] ?? ""),
	);
	return build(
		words.find((_, index) => words[index - 1] === "-B"),
		sources,
	);
}
