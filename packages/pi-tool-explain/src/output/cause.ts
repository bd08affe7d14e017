/** Chooses the error line of a command that is known to have failed. */
import { hasTimeLimit, stagesOf } from "../shell/steps.ts";
import { complaintIn, shellFaultIn } from "./complaints.ts";
import { crashIn, lastException } from "./crashes.ts";
import { likelyCause, locatedError, signalOf } from "./error-line.ts";
import type { Evidence } from "./evidence.ts";
import { located } from "./reader.ts";

export const NO_TESTS = "No tests ran";
const TIMED_OUT = 124;

export function causeOfFailure(evidence: Evidence, status: number | undefined): string | undefined {
	const { checks, steps, origin } = evidence;
	if (status === TIMED_OUT && steps.flatMap(stagesOf).some(hasTimeLimit)) return "Timed out";
	if (checks.verdict === "fail")
		return checks.failure ?? crashIn(evidence.text) ?? locatedError(evidence.text) ?? checks.failedLine;

	// What tests logged while they passed is not why the command failed.
	const text = evidence.text.slice(checks.testsPassedUpTo ?? 0);
	const signal = signalOf(status);
	if (signal) return crashIn(text) ?? signal;
	const exception = lastException(text);
	const decisive = steps.filter(({ hidden }) => !hidden);
	return (
		complaintIn(text, decisive, steps, origin) ??
		checks.failure ??
		crashIn(text) ??
		shellFaultIn(text) ??
		complaintIn(text, steps, steps, origin) ??
		(exception && located(exception.place, exception.message)) ??
		(checks.verdict === "no-tests" ? NO_TESTS : undefined) ??
		likelyCause(text) ??
		likelyCause(evidence.text)
	);
}
