import { parseStreamingJson } from "@earendil-works/pi-ai";
import { type Static, Type } from "typebox";
import { Check } from "typebox/value";
import { argumentLine } from "../text/line.ts";
import { type Call, dangersOf, type Result, subjectOf } from "./call.ts";
import { Outcome, outcomeOf } from "./failures.ts";

/** What became of a nested call, when that is more than plain success. */
export const Finding = Type.Object({ id: Type.String(), subject: Type.String(), outcome: Outcome });
export type Finding = Static<typeof Finding>;

export interface NestedCall extends Omit<Finding, "id"> {
	toolName: string;
	status: "ok" | "failed" | "running" | "cancelled";
}

/** Codemode's list of a script's calls. It cuts `args` at 200 characters and `error` at 500. */
const Listed = Type.Object({
	id: Type.String(),
	name: Type.String(),
	args: Type.String(),
	status: Type.Enum(["ok", "error", "running", "cancelled"]),
	error: Type.Optional(Type.String()),
});
type Listed = Static<typeof Listed>;
const Details = Type.Object({ calls: Type.Array(Listed) });

const SUBJECT_CHARS = 60;
const LINE_CHARS = 300;

export function findingOf(id: string, call: Call, result: Result, blocked: boolean): Finding | undefined {
	const outcome = outcomeOf(call, result, blocked);
	if (outcome.kind === "ok") return undefined;
	// Findings are saved, while Pi saves no nested call's output.
	const masked = "line" in outcome ? { ...outcome, line: argumentLine(outcome.line, LINE_CHARS) } : outcome;
	return { id, subject: subjectOf(call, SUBJECT_CHARS), outcome: masked };
}

/** A script's calls. `findings` were made from whole arguments and results, so they beat what codemode lists. */
export function nestedCalls(details: unknown, findings: readonly Finding[]): NestedCall[] {
	const byId = new Map(findings.map((finding) => [finding.id, finding]));
	return listedIn(details).map((listed) => {
		const finding = byId.get(listed.id) ?? (listed.status === "error" ? listedFailure(listed) : undefined);
		const { subject = "", outcome = { kind: "ok" } as const } = finding ?? {};
		const ended = outcome.kind === "failed" ? "failed" : "ok";
		return { toolName: listed.name, subject, outcome, status: listed.status === "error" ? ended : listed.status };
	});
}

/** For a script that ran without this extension, the dangers that codemode's own list still shows. */
export function listedDangers(details: unknown): string[] {
	return listedIn(details).flatMap((listed) => (listed.name === "bash" ? dangersOf(callOf(listed)) : []));
}

function listedIn(details: unknown): Listed[] {
	return details !== undefined && Check(Details, details) ? details.calls : [];
}

function listedFailure(listed: Listed): Finding | undefined {
	const result = { content: [{ type: "text", text: listed.error }], isError: true };
	const finding = findingOf(listed.id, callOf(listed), result, false);
	// The rest of a cut command may be what exited with 1.
	if (finding?.outcome.kind !== "no-matches" || !listed.args.endsWith("...")) return finding;
	return { ...finding, outcome: { kind: "failed", line: "No output", exit: 1 } };
}

function callOf({ name, args }: Listed): Call {
	return { toolName: name, args: parseStreamingJson(args) };
}
