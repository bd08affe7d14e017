/** Sorts a command by what it is for, and by what it does to files. */
import type { Place } from "../paths.ts";
import type { CommandAnalysis } from "./analyse.ts";
import { BUILD_TOOLS, isCheck, isCheckTask } from "./checks.ts";
import { isDangerous } from "./dangers/programs.ts";
import { contains, isScratch, type LocatedStep, locateSteps } from "./directories.ts";
import { isDryRun, isFormatting, rewritesInPlace } from "./edits.ts";
import { writesFromInlineCode } from "./inline-code.ts";
import { outputsOf } from "./outputs.ts";
import { hasFlag, patterns, setOf } from "./patterns.ts";
import { rewriteBy } from "./rewrites.ts";
import { runsCheck, type Stage, type Step, stagesOf } from "./steps.ts";
import { runsProgram } from "./utilities.ts";

/** A command that both checks and edits files takes the kind of whichever comes last. */
type CommandKind = "check" | "change" | "other";

export interface Purpose {
	kind: CommandKind;
	/** Whether some part is known to change files. */
	editsFiles: boolean;
	/** Whether all those parts are checks, such as `eslint --fix` and `jest -u`. */
	editsOnlyInChecks: boolean;
	/** Where the last part stands that may change files. Undefined if every part is known to leave them alone. */
	lastChange: "before the checks" | "between checks" | "after the checks" | undefined;
}

/** What a step does to the files that are not temporary. No list could name all that writes, so `unknown` is the default. */
type Effect = "edits" | "unknown" | "none";

const PRINTS_TEXT = setOf("echo printf cat sed awk jq yq sort head tail");
/** Programs whose operands are the files that they change. */
const FILE_CHANGERS = setOf("rm rmdir unlink mv cp ln touch truncate rimraf");
const TREE_CHANGERS = patterns([
	"patch|apply_patch|sponge",
	"find -delete",
	"git apply|am|checkout|switch|merge|rebase|pull|cherry-pick|revert|mv|rm|clean|stash",
	"git reset --hard|--merge|--keep",
]);
const KEEPS_TREE = patterns([
	"git checkout -b",
	"git switch -c",
	"git stash list|show|drop",
	"git add|commit|push|fetch|tag|branch|remote|config|describe|shortlog|reflog|merge-base|check-ignore",
	"git rev-parse|rev-list|ls-files|ls-tree|ls-remote",
	"git worktree list",
	"docker|podman ps",
	"sha256sum|md5sum|comm|paste|readlink|whoami|uname|env|printenv|lsof|pkill|deactivate|nproc|seq|id|hostname",
	"go list|version",
	"gh * create|comment|edit|status",
]);
/** These pass for a check, a utility or a new branch, but may write anywhere. */
const MAY_WRITE = patterns([
	"go|cargo run",
	"wget|chmod|tmux|screen",
	"git checkout * *",
	"git switch *",
	"gh repo create",
	"yq -s|--split-exp",
]);
/** They print their result, unless a flag makes them rewrite the file. */
const PRINTING_FORMATTERS = setOf("gofmt gofumpt goimports shfmt");
/** Arguments that make a program which otherwise prints write to an unknown file, or run a command. */
const WRITING_ARGUMENTS = new Map([
	["curl", /^-(?!X)[a-zA-Z]*O|^--remote-name/],
	["awk", /print.{0,200}[>|]|system ?\(/],
	["sed", /(?:^|[;{/$\d\n]) ?[gpI]{0,3}[wWe](?: |$)/],
]);
/** The files that are given to `source` only to set variables. Any other is a script. */
const ENVIRONMENT = /(?:activate|env|rc|profile|nvm\.sh)$/;

export function purposeOf({ allSteps: steps, shortText }: CommandAnalysis, place: Place): Purpose {
	const onUnknownFile = /mktemp|TMPDIR|\/tmp\b/.test(shortText) ? "unknown" : "edits";
	const effects = locateSteps(steps, place).map((step) => effectOf(step, place, onUnknownFile));
	const checks = steps.map(runsCheck);
	const lastEdit = effects.lastIndexOf("edits");
	const lastCheck = checks.lastIndexOf(true);
	// A script of any name may turn out to run tests.
	const firstScript = steps.findIndex(({ captured }, at) => !captured && effects[at] === "unknown");
	const endsInChange = lastEdit > (lastCheck >= 0 ? lastCheck : firstScript);
	return {
		kind: endsInChange ? "change" : lastCheck >= 0 ? "check" : "other",
		editsFiles: lastEdit >= 0,
		editsOnlyInChecks: effects.every((effect, at) => effect !== "edits" || checks[at]),
		lastChange: placeOfLastChange(steps, effects, checks, firstScript),
	};
}

function placeOfLastChange(
	steps: Step[],
	effects: Effect[],
	checks: boolean[],
	firstScript: number,
): Purpose["lastChange"] {
	const last = effects.findLastIndex((effect) => effect !== "none");
	if (last < 0) return undefined;
	if (!checks.includes(true)) return last > firstScript ? "after the checks" : "before the checks";
	// A check that rewrites files reports on them as they then are.
	const firstFresh = effects[last] === "edits" ? last : last + 1;
	const fresh = steps.filter((_, at) => checks[at] && at >= firstFresh);
	if (fresh.length === 0) return "after the checks";
	// A linter's fixes only prepare for the check that follows, but tests that update their snapshots have counts.
	const hasStaleResult = steps.some(
		(step, at) => checks[at] && at < last && (effects[at] === "none" || rewriteBy(step) === "updates"),
	);
	if (!hasStaleResult) return "before the checks";
	return fresh.every(({ hidden, toFile }) => hidden && toFile === "/dev/null") ? "after the checks" : "between checks";
}

/** A file that only the shell knows is taken for one of the project, unless the command deals in temporary ones. */
function effectOf(step: LocatedStep, place: Place, onUnknownFile: Effect): Effect {
	const onFile = (word: string): Effect => {
		const path = step.locate(word.replace(/[*?[{].*/, ""));
		if (path === undefined) return onUnknownFile;
		if (contains(path, place.cwd) || !isScratch(`${path}/`, place)) return "edits";
		// The `cd` that led to a temporary directory may have been skipped.
		return word.startsWith("/") ? "none" : "unknown";
	};
	const stages = stagesOf(step);
	const copies = stages.flatMap(({ program, operands }) => (program === "tee" ? operands : []));
	const outputs = copies.concat(step.toFile ?? []).map(onFile);
	const effects = stages.flatMap((stage) => effectsOfStage(stage, onFile));
	// The output of a check is a log. That of a program that does not just print text may be a log or a source file.
	if (PRINTS_TEXT.has(step.program) || step.program === "tee") effects.push(...outputs);
	else if (!stages.some(isCheck) && outputs.some((effect) => effect !== "none")) effects.push("unknown");
	if (stages.flatMap(outputsOf).some((file) => onFile(file) !== "none")) effects.push("unknown");
	// A program that is run for its output may print what it would otherwise write, as in `diff <(black - < a.py) a.py`.
	if (effects.includes("edits") && !step.captured) return "edits";
	return effects.every((effect) => effect === "none") ? "none" : "unknown";
}

function effectsOfStage(stage: Stage, onFile: (word: string) => Effect): Effect | Effect[] {
	const { program, args, operands, repeated, wrappers } = stage;
	if (FILE_CHANGERS.has(program)) {
		if (repeated || hasFlag(stage, "-t", "--target-directory")) return "edits";
		return operands.slice(program === "cp" ? -1 : 0).map(onFile);
	}
	if (isDryRun(stage)) return "none";
	if (program === "git" && operands[0] === "restore") return isDangerous(stage) ? "edits" : "none";
	const keepsTree = KEEPS_TREE.matches(stage);
	if (!keepsTree && (TREE_CHANGERS.matches(stage) || rewritesInPlace(stage) || isFormatting(stage))) return "edits";
	if (writesFromInlineCode(stage)) return "edits";
	const mayWrite =
		MAY_WRITE.matches(stage) ||
		(BUILD_TOOLS.has(program) && !operands.some(isCheckTask)) ||
		((program === "source" || program === ".") && !ENVIRONMENT.test(operands[0] ?? "")) ||
		args.some((arg) => WRITING_ARGUMENTS.get(program)?.test(arg)) ||
		// Of several programs that `find` runs, the stage is only the last.
		wrappers.slice(0, -1).includes("find");
	if (mayWrite) return "unknown";
	if (isCheck(stage)) {
		const rewrite = rewriteBy(stage);
		if (!rewrite) return "none";
		return rewrite === "unchecked" ? "unknown" : "edits";
	}
	// go takes the same settings when it only lists, and `export` hands them to the checks that follow.
	if ((program === "go" || program === "export") && rewriteBy(stage)) return "unknown";
	return keepsTree || PRINTING_FORMATTERS.has(program) || !runsProgram(stage) ? "none" : "unknown";
}
