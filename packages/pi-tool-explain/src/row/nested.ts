/** The calls that a script made, as its row lists them. */
import type { Place } from "../paths.ts";
import { hasCutArguments, listedArguments, type ScriptCall } from "../pi/script-calls.ts";
import { intentOf, outcomeOf, toolNamed } from "../tools/explain.ts";
import { type Finding, findingOf } from "./records.ts";

export interface NestedCall extends Omit<Finding, "id"> {
	toolName: string;
	status: "ok" | "failed" | "running" | "cancelled";
}

/** `findings` were made from whole arguments and results, so they beat what codemode lists. */
export function nestedCalls(listed: ScriptCall[], findings: readonly Finding[], place: Place): NestedCall[] {
	const byId = new Map(findings.map((finding) => [finding.id, finding]));
	return listed.map((call) => {
		const finding = byId.get(call.id) ?? (call.status === "error" ? listedFailure(call, place) : undefined);
		const { subject = "", outcome = { kind: "ok" } as const } = finding ?? {};
		const ended = outcome.kind === "failed" ? "failed" : "ok";
		return { toolName: call.name, subject, outcome, status: call.status === "error" ? ended : call.status };
	});
}

/** For a script that ran without this extension, the dangers that codemode's own list still shows. */
export function listedDangers(listed: ScriptCall[], place: Place): string[] {
	return listed
		.filter((call) => toolNamed(call.name).dangers)
		.flatMap((call) => intentOf(call.name, listedArguments(call), place).dangers);
}

function listedFailure(listed: ScriptCall, place: Place): Finding | undefined {
	const intent = intentOf(listed.name, listedArguments(listed), place);
	// The rest of a cut command may be what failed, so its start explains nothing.
	const call = hasCutArguments(listed) ? { ...intent, command: undefined } : intent;
	return findingOf(
		listed.id,
		call,
		outcomeOf(call, { content: [{ type: "text", text: listed.error }], isError: true }),
	);
}
