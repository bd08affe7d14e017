/** Sorts a command by what it is for. */
import { type Place, relativePath } from "../paths.ts";
import type { CommandAnalysis } from "./analyse.ts";
import { isCheck } from "./checks.ts";
import { isDangerous } from "./dangers/programs.ts";
import { isDryRun, isFormatting, rewritesInPlace } from "./edits.ts";
import { writesFromInlineCode } from "./inline-code.ts";
import { patterns, setOf } from "./patterns.ts";
import { type Step, stagesOf } from "./steps.ts";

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
const SCRATCH_DIRECTORIES = ["/tmp/", "/var/tmp/", "/dev/"];

/** `programs` includes those in substitutions, as in `dir=$(mktemp -d)`. */
export function purposeOf({ steps, programs }: CommandAnalysis, place: Place): Purpose {
	const isTemporary = (path: string): boolean => path.startsWith("$") && programs.includes("mktemp");
	const isKept = (path: string): boolean => !isScratch(path, place) && !isTemporary(path);
	const lastEdit = steps.findLastIndex((step) => editsFiles(step, isKept));
	const lastCheck = steps.findLastIndex((step) => stagesOf(step).some(isCheck));
	if (lastEdit > lastCheck) return { kind: "change", editsFiles: true };
	return { kind: lastCheck >= 0 ? "check" : "other", editsFiles: lastEdit >= 0 };
}

function editsFiles(step: Step, isKept: (path: string) => boolean): boolean {
	// The output of any other program is more often a log than a source file.
	const printsText = PRINTS_TEXT.has(step.program);
	if (printsText && step.toFile !== undefined && isKept(step.toFile)) return true;
	return stagesOf(step).some((stage) => {
		const { program, operands } = stage;
		if (writesFromInlineCode(stage)) return true;
		if (program === "tee") return (stage === step || printsText) && operands.some(isKept);
		if (program === "cp") return operands.slice(-1).some(isKept);
		if (FILE_CHANGERS.has(program)) return stage.repeated || operands.some(isKept);
		if (program === "git" && operands[0] === "restore") return isDangerous(stage);
		const changes = TREE_CHANGERS.matches(stage) || rewritesInPlace(stage) || isFormatting(stage);
		return changes && !KEEPS_TREE.matches(stage) && !isDryRun(stage);
	});
}

export function isScratch(path: string, place: Place): boolean {
	const shown = relativePath(path, place);
	return SCRATCH_DIRECTORIES.some((directory) => shown.startsWith(directory));
}
