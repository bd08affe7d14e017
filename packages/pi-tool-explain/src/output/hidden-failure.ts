/** Finds a failure behind an exit code of 0. The weaker a sign is, the more must be true of the command for it to count. */
import { hasFlag, patterns } from "../shell/patterns.ts";
import { causeOfFailure, NO_TESTS } from "./cause.ts";
import { readChecks } from "./checks.ts";
import { COMMIT_MADE, complaintIn, hiddenSteps, shellFaultIn } from "./complaints.ts";
import { crashIn } from "./crashes.ts";
import type { EchoedStatus } from "./echoed-status.ts";
import { EXCEPTION, endsInError, isFailedTally, likelyCause, taskFailed } from "./error-line.ts";
import type { Evidence } from "./evidence.ts";

/** Programs for which a status of 1 is an answer. */
const ANSWERS_WITH_ONE = patterns([
	"grep|egrep|fgrep|rg|ag|pgrep|pkill|diff|cmp|test|[|[[|which|type|command|lsof|false",
	"git grep|diff|check-ignore|merge-base",
]);
const BROKEN_PIPE_STATUS = 141;

/** The line that shows the failure. */
export function hiddenFailure(evidence: Evidence): string | undefined {
	const { text, steps, origin, checks } = evidence;
	if (checks.verdict === "fail") return causeOfFailure(evidence, undefined);
	return (
		echoedFailure(evidence) ??
		failureWithoutVerdict(evidence) ??
		complaintIn(text, hiddenSteps(steps), steps, origin) ??
		(isCommitMissing(evidence) ? causeOfFailure(evidence, undefined) : undefined) ??
		(checks.verdict === "no-tests" ? (checks.failure ?? NO_TESTS) : undefined)
	);
}

function echoedFailure(evidence: Evidence): string | undefined {
	const echo = evidence.echoed.find(isFailure);
	if (!echo) return undefined;
	const text = evidence.text.slice(0, evidence.text.lastIndexOf(echo.line));
	return causeOfFailure({ ...evidence, text }, echo.status) ?? echo.line;
}

function isFailure({ step, status }: EchoedStatus): boolean {
	if (status === 0 || status === BROKEN_PIPE_STATUS) return false;
	return status > 1 || !ANSWERS_WITH_ONE.matches(step.filters.at(-1) ?? step);
}

/** A test may print any of these signs, so where tests are all that ran, their pass explains what came before it. */
function failureWithoutVerdict(evidence: Evidence): string | undefined {
	const { origin, coverage, checks, steps } = evidence;
	if (!origin.canHideFailure || origin.printsLog) return undefined;
	if (origin.isInline) return inlineCrash(evidence);
	const afterTests = evidence.text.slice(checks.testsPassedUpTo ?? 0);
	const isExplained = checks.testsPassedUpTo !== undefined && !origin.runsSeveral;
	const text = isExplained ? afterTests : evidence.text;
	const cause = (isExplained ? readChecks(text, coverage, false) : checks).failure ?? crashIn(text);
	if (cause) return cause;

	// The remaining signs are expected of a step that has a fallback, and git's are read with its complaints.
	const suspects = hiddenSteps(steps).filter((step) => origin.running.includes(step) && step.program !== "git");
	if (suspects.length === 0 && !origin.runsScript) return undefined;
	if (taskFailed(text)) return shellFaultIn(text) ?? likelyCause(text);
	const inScript = origin.runsScript ? shellFaultIn(text) : undefined;
	const isLastLineSuspect = suspects.some((step) => step === origin.running.at(-1));
	const showsOnlyEnd = coverage.isCut && coverage.showsEnd;
	return inScript ?? (isLastLineSuspect && endsInError(afterTests, showsOnlyEnd) ? likelyCause(afterTests) : undefined);
}

/** Python names inline code in the first frame of its traceback. One that lacks the name was only printed. */
function inlineCrash({ text, coverage }: Evidence): string | undefined {
	const isPrinted = text.includes("Traceback (most recent") && !/^ {2}File "<(?:stdin|string)>"/m.test(text);
	const crash = isPrinted ? undefined : crashIn(text);
	const last = text.trimEnd().split("\n").at(-1) ?? "";
	const isLastLineAFailure = isFailedTally(last) || (coverage.isCut && coverage.showsEnd && EXCEPTION.test(last));
	return crash ?? (isLastLineAFailure && !isPrinted ? last : undefined);
}

/** A hook may refuse a commit in any words, but a commit that is made always says so. */
function isCommitMissing({ steps, text, coverage }: Evidence): boolean {
	const step = steps.at(-1);
	if (step?.program !== "git" || step.operands[0] !== "commit") return false;
	const mayNotSay = hasFlag(step, "-q", "--quiet", "--dry-run", "-h", "--help") || step.wrappers.length > 0;
	const isSeen = step.filters.length > 0 && step.toFile === undefined && coverage.keeps("");
	return step.join !== "||" && !mayNotSay && isSeen && text !== "" && !COMMIT_MADE.test(text);
}
