/**
 * Tells when a check is asked to write files too. Every tool has its own spelling, but they share a few words, so this
 * reads the words in the names of flags, variables and tasks.
 */
import { isCheckTask, tasksOf } from "./checks.ts";
import { onlyReports } from "./edits.ts";
import { patterns, setOf } from "./patterns.ts";
import type { Stage } from "./steps.ts";

/**
 * After `fixes` to the source, and `updates` to snapshots or other records, the check reports on the files as they then
 * are. What is `unchecked` may be written after the check, or in place of it.
 */
export type Rewrite = "fixes" | "updates" | "unchecked";

const FIXES = setOf("fix autofix autocorrect correct write apply");
const UPDATES = setOf("update overwrite rewrite regen regenerate bless accept record");
const GENERATES = setOf("generate gen codegen");
/** Only in the name of a task. As a flag, `--format` chooses how to print. */
const FORMATS = setOf("format fmt");
/** As in `--no-fix`, `--fix-dry-run` and `UPDATE_SNAPSHOTS=0`. */
const REFUSALS = setOf("no none never false 0 dry skip");
/** A task such as `format:check` compares and does not write. */
const COMPARES = setOf("check verify");

/** Those that write with no word to say so. */
const ALSO_UPDATES = patterns([
	"jest|vitest|ava|playwright|npm|pnpm|yarn|bun|deno -u",
	"eslint --suppress-all|--suppress-rule|--prune-suppressions",
]);
const ALSO_FIXES = patterns(["rubocop -a|-A|-x", "pre-commit run"]);

export function rewriteBy(stage: Stage): Rewrite | undefined {
	if (onlyReports(stage)) return undefined;
	const flags = stage.args.filter((arg) => arg.startsWith("-"));
	const rewrites = [...[...flags, ...stage.assignments].map(rewriteBySetting), ...rewritesByTasks(tasksOf(stage))];
	if (rewrites.includes("unchecked")) return "unchecked";
	if (rewrites.includes("updates") || ALSO_UPDATES.matches(stage)) return "updates";
	return rewrites.includes("fixes") || ALSO_FIXES.matches(stage) ? "fixes" : undefined;
}

/** A flag or a variable, with any value that is attached to it. */
function rewriteBySetting(setting: string): Rewrite | undefined {
	// It lets any go command change go.mod and go.sum.
	if (setting.includes("-mod=mod")) return "updates";
	// A flag may hand on a variable, as in `--test_env=UPDATE=1`.
	const [name = "", value = ""] = setting.replace(/^-[DP]|^-[\w-]+=(?=[A-Z_]+=)/, "").split("=");
	const words = wordsOf(name);
	if ([...words, value].some((word) => REFUSALS.has(word))) return undefined;
	if (words.includes("snapshot") && /create|update|trim/.test(value)) return "updates";
	// Other values are often the names of tests, as in `--grep=update`.
	return rewriteByWords(value === "fix" || value === "overwrite" ? [value] : words);
}

/** Tasks run in order, so `make fmt test` checks what it wrote and `make test fmt` does not. */
function rewritesByTasks(tasks: string[]): (Rewrite | undefined)[] {
	const lastCheck = tasks.findLastIndex(isCheckTask);
	return tasks.map((task, at) => {
		const words = wordsOf(task);
		if (words.some((word) => REFUSALS.has(word))) return undefined;
		const rewrite = rewriteByWords(words) ?? (words.some((word) => FORMATS.has(word)) ? "unchecked" : undefined);
		if (rewrite !== "unchecked") return rewrite && at > lastCheck ? "unchecked" : rewrite;
		if (words.some((word) => COMPARES.has(word))) return undefined;
		return at < lastCheck ? "updates" : "unchecked";
	});
}

function rewriteByWords(words: string[]): Rewrite | undefined {
	if (words.some((word) => GENERATES.has(word))) return "unchecked";
	if (words.some((word) => UPDATES.has(word))) return "updates";
	return words.some((word) => FIXES.has(word)) ? "fixes" : undefined;
}

/** `--updateSnapshot`, `UPDATE_SNAPSHOT` and `update:snapshot` have the same words. */
function wordsOf(name: string): string[] {
	return name.split(/[\W_]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
}
