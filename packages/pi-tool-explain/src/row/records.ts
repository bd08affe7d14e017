/** The session entry for what only a call's events tell, and Pi's session file leaves out. */
import { type Static, Type } from "typebox";
import { NO_MATCHES } from "../output/search.ts";
import { clip } from "../text/line.ts";
import { type Subject, subjectOf } from "../tools/explain.ts";
import type { Outcome } from "../tools/tool.ts";

export const RECORD_ENTRY = "tool-explain-call";

const NestedOutcome = Type.Union([
	Type.Object({ kind: Type.Literal("ok") }),
	Type.Object({ kind: Type.Literal("no-matches") }),
	Type.Object({ kind: Type.Literal("hidden-error"), line: Type.String() }),
	Type.Object({ kind: Type.Literal("failed"), line: Type.String(), exit: Type.Optional(Type.Number()) }),
]);
type NestedOutcome = Static<typeof NestedOutcome>;

/** What became of a nested call, when that is more than plain success. */
const Finding = Type.Object({ id: Type.String(), subject: Type.String(), outcome: NestedOutcome });
export type Finding = Static<typeof Finding>;

export const CallRecord = Type.Object({
	toolCallId: Type.String(),
	blocked: Type.Boolean(),
	nestedDangers: Type.Array(Type.String()),
	findings: Type.Array(Finding),
});
export type CallRecord = Static<typeof CallRecord>;

const SUBJECT_LENGTH = 60;
const LINE_LENGTH = 300;

export function isWorthSaving({ blocked, nestedDangers, findings }: CallRecord): boolean {
	return blocked || nestedDangers.length > 0 || findings.length > 0;
}

export function findingOf(id: string, call: Subject, outcome: Outcome): Finding | undefined {
	const nested = nestedOutcome(outcome);
	return nested.kind === "ok" ? undefined : { id, subject: subjectOf(call, SUBJECT_LENGTH), outcome: nested };
}

/** A script sees any exit code but 0 as an error, so only a search that found nothing is excused. */
function nestedOutcome({ verdict, facts, errorLine, exitCode }: Outcome): NestedOutcome {
	const line = clip(errorLine ?? facts.join(", "), LINE_LENGTH);
	switch (verdict) {
		case "ok":
			return { kind: "ok" };
		case "answer":
			if (!exitCode) return { kind: "ok" };
			return facts.some((fact) => fact.startsWith(NO_MATCHES))
				? { kind: "no-matches" }
				: { kind: "failed", line, exit: exitCode };
		case "hidden-failure":
			return { kind: "hidden-error", line };
		case "blocked":
			return { kind: "failed", line: line ? `Blocked: ${line}` : "Blocked" };
		case "failed":
			return { kind: "failed", line, exit: exitCode };
	}
}
