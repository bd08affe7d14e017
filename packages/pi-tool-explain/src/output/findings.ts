/** The facts of a command that looks something up: what a search found, or how two things differ. */
import { patterns, setOf } from "../shell/patterns.ts";
import { cutsIn, isLimit } from "./coverage.ts";
import { countedDiffSize, statedDiffSize } from "./diff.ts";
import type { Evidence } from "./evidence.ts";
import { printedLines } from "./lines.ts";
import { isSearch, isSilenceAnAnswer, NO_MATCHES, searchFact } from "./search.ts";

const SILENT = patterns(["cd|pushd|export|set", "git add"]);
const DIFFS = patterns(["diff", "git diff|show"]);
const STATES_DIFF_SIZE = patterns(["git diff|show|commit|merge|pull"]);
/** Wrappers that leave the output of a search or a diff as it is. Others, such as rtk, rewrite it. */
const TRANSPARENT = setOf("sudo env command timeout nice bash sh zsh");

/** `output` is as the command printed it. */
export function findingOf({ steps, text, isShortened }: Evidence, output: string): string | undefined {
	const [step, ...others] = steps.filter((each) => !SILENT.matches(each));
	if (!step || others.length > 0 || step.toFile !== undefined || step.repeated) return undefined;
	// Of several commits, a filter may have left the total of only one.
	const showsSeveral = step.operands[0] === "show" && (step.operands.length > 2 || step.operands[1]?.includes(".."));
	const stated = STATES_DIFF_SIZE.matches(step) && !showsSeveral;
	const size = stated ? statedDiffSize(text) : undefined;
	if (size || isShortened || !step.wrappers.every((wrapper) => TRANSPARENT.has(wrapper))) return size;
	const lines = printedLines(output);
	if (isSearch(step)) {
		if (lines.length > 0) return searchFact(step, lines);
		return isSilenceAnAnswer(step) ? NO_MATCHES : undefined;
	}
	const isWholeDiff =
		DIFFS.matches(step) && step.filters.every(isLimit) && cutsIn(step.filters, lines.length).length === 0;
	return isWholeDiff ? countedDiffSize(lines) : undefined;
}
