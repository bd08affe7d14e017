/** Sorts a command by what it is for. */
import type { Place } from "../paths.ts";
import type { CommandAnalysis } from "./analyse.ts";
import { isCheck } from "./checks.ts";
import { isDangerous } from "./dangers/programs.ts";
import { contains, isScratch, type LocatedStep, locateSteps } from "./directories.ts";
import { isDryRun, isFormatting, rewritesInPlace } from "./edits.ts";
import { writesFromInlineCode } from "./inline-code.ts";
import { patterns, setOf } from "./patterns.ts";
import { stagesOf } from "./steps.ts";

/** A command that both checks and changes files takes the kind of whichever comes last. */
type CommandKind = "check" | "change" | "other";

export interface Purpose {
	kind: CommandKind;
	/** Whether some part is known to change files. A command may change them although this is false. */
	editsFiles: boolean;
}

const PRINTS_TEXT = setOf("echo printf cat sed awk jq yq sort head tail");
/** Programs whose operands are the files that they change. */
const FILE_CHANGERS = setOf("rm rmdir unlink mv cp ln touch truncate rimraf");
const TREE_CHANGERS = patterns([
	"patch|apply_patch|sponge",
	"find -delete",
	"git apply|am|checkout|switch|merge|rebase|pull|cherry-pick|revert|mv|rm|clean|stash",
	"git reset --hard|--merge|--keep",
]);
const KEEPS_TREE = patterns(["git checkout -b", "git switch -c", "git stash list|show|drop"]);

export function purposeOf(command: CommandAnalysis, place: Place): Purpose {
	const steps = locateSteps(command, place);
	// In `(cd /tmp && cat a) > b`, every step has the file, and only the first is where the shell opens it.
	const keptOutputs = new Set(
		steps.flatMap((step) => (step.toFile && isKept(step.toFile, step, place) ? step.toFile : [])),
	);
	// The output of any other program is more often a log than a source file.
	const printsToKeptFile = ({ program, toFile = "" }: LocatedStep): boolean =>
		PRINTS_TEXT.has(program) && keptOutputs.has(toFile);
	const lastEdit = steps.findLastIndex((step) => printsToKeptFile(step) || editsFiles(step, place));
	const lastCheck = steps.findLastIndex((step) => stagesOf(step).some(isCheck));
	if (lastEdit > lastCheck) return { kind: "change", editsFiles: true };
	return { kind: lastCheck >= 0 ? "check" : "other", editsFiles: lastEdit >= 0 };
}

function editsFiles(step: LocatedStep, place: Place): boolean {
	const anyKept = (words: string[]): boolean => words.some((word) => isKept(word, step, place));
	return stagesOf(step).some((stage) => {
		const { program, args, operands, repeated } = stage;
		if (writesFromInlineCode(stage)) return true;
		if (program === "tee") return (stage === step || PRINTS_TEXT.has(step.program)) && anyKept(operands);
		if (program === "cp") return anyKept(operands.slice(-1));
		if (FILE_CHANGERS.has(program)) return repeated || anyKept(operands);
		if (program === "git" && operands[0] === "restore") return isDangerous(stage);
		const changes = TREE_CHANGERS.matches(stage) || rewritesInPlace(stage) || isFormatting(stage);
		if (!changes || KEEPS_TREE.matches(stage) || isDryRun(stage)) return false;
		// sed's files follow its script. Any other program may also change the directory in which it runs.
		const targets =
			program === "sed" && operands.length > 1 ? operands.slice(1) : [".", ...args.flatMap((arg) => arg.split("="))];
		return repeated || anyKept(targets);
	});
}

function isKept(word: string, { locate }: LocatedStep, place: Place): boolean {
	const path = locate(word);
	return path === undefined || contains(path, place.cwd) || !isScratch(`${path}/`, place);
}
