/** Says how a shell command went, from its output and exit code alone. */
import { CHECKS, isCheck } from "../shell/checks.ts";
import { type ExitOneMeaning, SEARCHES } from "../shell/exit-status.ts";
import { setOf } from "../shell/patterns.ts";
import { hasTimeLimit, type Step, stagesOf } from "../shell/steps.ts";
import { causeOfFailure } from "./cause.ts";
import { complaintIn, shellFaultIn } from "./complaints.ts";
import { type Evidence, gatherEvidence, type ShellResult } from "./evidence.ts";
import { findingOf } from "./findings.ts";
import { hiddenFailure } from "./hidden-failure.ts";
import { tidy, wordedLines } from "./lines.ts";
import { NO_MATCHES } from "./search.ts";

export interface ShellReport {
	/**
	 * `answer` is a search, comparison or lookup whose result is "none" or "different", whatever its exit code.
	 * `hidden-failure` is a failure that the output shows although the exit code is 0.
	 */
	verdict: "ok" | "answer" | "hidden-failure" | "failed";
	/** Short phrases that the output proves, such as "2 failed, 11 passed". */
	facts: string[];
	/** The place and cause of a failure. Every `failed` and `hidden-failure` has one. It is not masked. */
	errorLine?: string;
	/** Present when the call built, tested or linted something and its outcome is known. */
	check?: { passed: boolean; facts: string[] };
}

const ANSWERS: Record<ExitOneMeaning, string> = {
	"no-matches": NO_MATCHES,
	differences: "differences found",
	"not-found": "not found",
	false: "false",
};

const CONDITIONS = setOf("test [ [[ command which type");

export function readShellResult(result: ShellResult): ShellReport {
	const { command, exitCode, output, stopped } = result;
	const evidence = gatherEvidence(result);
	const { facts } = evidence.checks;
	if (stopped) return { verdict: "failed", facts, errorLine: stopped };

	if (exitCode === 0) {
		const hidden = hiddenFailure(evidence);
		if (hidden) return { verdict: "hidden-failure", facts, errorLine: tidy(hidden), check: failedCheck(evidence) };
		const finding = findingOf(evidence, output);
		if (finding) return { verdict: finding === NO_MATCHES ? "answer" : "ok", facts: [finding] };
		return { verdict: "ok", facts, check: passedCheck(evidence, true) };
	}

	const answer = exitCode === 1 ? command?.exitOneMeans : undefined;
	if (answer && !showsFailure(evidence)) {
		const size = answer === "differences" ? findingOf(evidence, output) : undefined;
		// What was searched or compared may be a check's output, so each check counts only by its own word.
		const hasCapturedCheck = command?.allSteps.some((step) => step.captured && stagesOf(step).some(isCheck));
		const check = evidence.checks.verdict === "pass" && !hasCapturedCheck ? passedCheck(evidence, false) : undefined;
		return { verdict: "answer", facts: [...facts, size ?? describeAnswer(answer, evidence)], check };
	}
	const cause = causeOfFailure(evidence, exitCode) ?? (evidence.text.trim() ? "No error message" : "No output");
	return { verdict: "failed", facts, errorLine: tidy(cause), check: failedCheck(evidence) };
}

/** The exit status is that of one search, and those before it may have matched. */
function describeAnswer(answer: ExitOneMeaning, { steps, text }: Evidence): string {
	const searches = steps.filter((step) => stagesOf(step).some(SEARCHES.matches));
	const mayHaveMatched = answer === "no-matches" && searches.length > 1 && text.trim() !== "";
	return mayHaveMatched ? `${NO_MATCHES} in one of the searches` : ANSWERS[answer];
}

function showsFailure(evidence: Evidence): boolean {
	const { text, steps, origin } = evidence;
	const decisive = steps.filter(({ hidden }) => !hidden);
	return Boolean(complaintIn(text, decisive, steps, origin) ?? shellFaultIn(text) ?? hiddenFailure(evidence));
}

/** A failure counts against the check only if it cannot be that of something else in the command. */
function failedCheck({ checks, origin, steps }: Evidence): ShellReport["check"] {
	const isStated = checks.verdict === "fail" || checks.verdict === "no-tests" || checks.failure !== undefined;
	const onlyChecks = origin.running.length > 0 && origin.running.every(isCheck);
	const mayBeLaterStep = checks.verdict === "pass" && steps.at(-1) !== origin.running.at(-1);
	return isStated || (onlyChecks && !mayBeLaterStep) ? { passed: false, facts: checks.facts } : undefined;
}

function passedCheck(evidence: Evidence, exitedWithZero: boolean): ShellReport["check"] {
	const { text, steps, origin, coverage, checks, echoed } = evidence;
	const named = origin.running.filter(isCheck);
	const isConfirmed = (step: Step): boolean =>
		!step.hidden || echoed.some((echo) => echo.step === step && echo.status === 0 && echo.isOfFirstStage);
	const wouldShowFailure = coverage.keeps("") && named.every((step) => isConfirmed(step) || cannotFailSilently(step));
	// Compilers and linters say nothing when all is well, and a package manager prints only the script's name.
	const isSilent =
		wouldShowFailure && !steps.some(isCondition) && wordedLines(text).every((line) => /^[>$] /.test(line));
	// A script may print any number of totals, while a runner prints one each time that it runs.
	const isOneRunner = named.every((step) => step.program === named[0]?.program && CHECKS.matches(step));
	const runs = isOneRunner ? checks.passedRuns : 0;
	const lacksRun = runs > 0 && runs < named.length;
	// A count of passes is true as it stands, but one check's word that it passed does not speak for another check.
	const allSpoke = Math.max(checks.passers, runs) >= named.length && !named.some(({ repeated }) => repeated);
	const hasCount = exitedWithZero && !lacksRun && checks.facts.some((fact) => fact.endsWith("passed"));
	const isStated = checks.verdict === "pass" && (wouldShowFailure || allSpoke || hasCount);
	// A check after `||` may not have run at all.
	const didRun = named.some(({ join }) => join !== "||");
	const passed = isStated || (didRun && (named.every(isConfirmed) || isSilent));
	return passed ? { passed, facts: checks.facts } : undefined;
}

/** `timeout` ends a program without a word. */
function cannotFailSilently(step: Step): boolean {
	return step.toFile === undefined && !step.unheard && !hasTimeLimit(step);
}

/** A check that a condition skipped is as silent as one that passed. */
function isCondition(step: Step): boolean {
	return step.tested || CONDITIONS.has(step.program) || SEARCHES.matches(step);
}
