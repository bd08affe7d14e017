/** Gathers everything that is known about one result, before it is judged. */
import type { ShellText } from "../pi/shell-text.ts";
import type { CommandAnalysis } from "../shell/analyse.ts";
import type { Step } from "../shell/steps.ts";
import { type Checks, NO_CHECKS, readChecks } from "./checks.ts";
import { type Coverage, coverageOf, cutsIn } from "./coverage.ts";
import { type EchoedStatus, echoedStatuses } from "./echoed-status.ts";
import { isReadWhole, plainText, printedLines } from "./lines.ts";
import { type Origin, originOf } from "./origin.ts";

export interface ShellResult extends ShellText {
	/** Undefined for a shell whose syntax is not analysed. */
	command: CommandAnalysis | undefined;
}

export interface Evidence {
	text: string;
	/** Whether Pi, or the limit on what is read, dropped part of the output. */
	isShortened: boolean;
	steps: Step[];
	origin: Origin;
	coverage: Coverage;
	checks: Checks;
	echoed: EchoedStatus[];
}

/** Task runners put the task's name before each line: `[test] `, `web:test: ` or `packages/web test: `. */
const TASK_PREFIX =
	/^(?:\[(?:test|lint|check|typecheck|build)[a-z:-]*\]|[\w@/.-]+[: ](?:test|lint|check|typecheck|build):)(?: |$)/gm;

export function gatherEvidence({ command, output, exitCode, truncated }: ShellResult): Evidence {
	const steps = command?.steps ?? [];
	const origin = originOf(steps);
	const isShortened = truncated || !isReadWhole(output);
	const lineCount = isShortened ? Number.POSITIVE_INFINITY : printedLines(output).length;
	const coverage = coverageOf(steps, origin.pipelines, lineCount, isShortened);
	// The line at which `head` stopped is not the program's last word, and must not be read as that.
	const isEndCut = cutsIn(steps.at(-1)?.filters ?? [], lineCount).some(({ program }) => program === "head");
	const text = plainText(output).replace(TASK_PREFIX, "") + (isEndCut ? "…\n" : "");
	// Of a command that is not analysed, only a failure shows that its output is more than a printed file.
	const reportsOnItself = command ? origin.running.length > 0 && !origin.printsLog && !origin.isInline : exitCode !== 0;
	const checks = reportsOnItself ? readChecks(text, coverage, origin.mayRepeat) : NO_CHECKS;
	return { text, isShortened, steps, origin, coverage, checks, echoed: echoedStatuses(steps, text) };
}
