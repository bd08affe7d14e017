/** Sorts a command by what it is for. */
import { isAbsolute, resolve } from "node:path";
import type { Place } from "../paths.ts";
import type { CommandAnalysis } from "./analyse.ts";
import { isCheck } from "./checks.ts";
import { isDangerous } from "./dangers/programs.ts";
import { contains, isScratch } from "./directories.ts";
import { isDryRun, isFormatting, rewritesInPlace } from "./edits.ts";
import { writesFromInlineCode } from "./inline-code.ts";
import { hasFlag, patterns, setOf } from "./patterns.ts";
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

export function purposeOf({ steps, shortText }: CommandAnalysis, place: Place): Purpose {
	const variables = temporaryVariables(shortText);
	// A relative path counts even after `cd /tmp`: to miss an edit would credit a check that came before it.
	const isKept = (word: string): boolean => {
		const path = word.replace(
			/^\$(?:(\w+)|\{(\w+)\})/,
			(whole, bare, braced) => variables.get(bare ?? braced) ?? whole,
		);
		return !isAbsolute(path) || contains(path, place.cwd) || !isScratch(`${resolve(path)}/`, place);
	};
	const lastEdit = steps.findLastIndex((step) => editsFiles(step, isKept));
	const lastCheck = steps.findLastIndex((step) => stagesOf(step).some(isCheck));
	if (lastEdit > lastCheck) return { kind: "change", editsFiles: true };
	return { kind: lastCheck >= 0 ? "check" : "other", editsFiles: lastEdit >= 0 };
}

function editsFiles(step: Step, isKept: (word: string) => boolean): boolean {
	// The output of any other program is more often a log than a source file.
	const printsText = PRINTS_TEXT.has(step.program);
	if (printsText && step.toFile !== undefined && isKept(step.toFile)) return true;
	return stagesOf(step).some((stage) => {
		const { program, operands, repeated } = stage;
		if (writesFromInlineCode(stage)) return true;
		if (program === "tee") return (stage === step || printsText) && operands.some(isKept);
		if (FILE_CHANGERS.has(program) && hasFlag(stage, "-t", "--target-directory")) return true;
		if (program === "cp") return operands.slice(-1).some(isKept);
		if (FILE_CHANGERS.has(program)) return repeated || operands.some(isKept);
		if (program === "git" && operands[0] === "restore") return isDangerous(stage);
		const changes = TREE_CHANGERS.matches(stage) || rewritesInPlace(stage) || isFormatting(stage);
		return changes && !KEEPS_TREE.matches(stage) && !isDryRun(stage);
	});
}

/** The variables that `mktemp` sets. A name that stands a second time without `$` may have been set again. */
function temporaryVariables(command: string): Map<string, string | undefined> {
	const variables = new Map<string, string | undefined>([["TMPDIR", "/tmp"]]);
	for (const [, name = "", mktemp] of command.matchAll(/(?<![\w${/.-])(\w+)(="?(?:\$\(|`)mktemp\b)?/g))
		variables.set(name, mktemp && !variables.has(name) ? `/tmp/${name}` : undefined);
	return variables;
}
