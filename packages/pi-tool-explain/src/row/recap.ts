/** Sums up a run that changed files, from its calls alone. The result is saved as a session entry. */
import { type Static, Type } from "typebox";
import { checkName, isCheck as isCheckProgram } from "../shell/checks.ts";
import { isScratch } from "../shell/directories.ts";
import { type Purpose, purposeOf } from "../shell/kind.ts";
import { type Checked, type Failure, WorkingTree } from "../shell/working-tree.ts";
import { toolNamed } from "../tools/explain.ts";
import type { Outcome } from "../tools/tool.ts";
import { type Call, intent, outcome } from "./call.ts";
import type { Slot } from "./store.ts";

export const RECAP_ENTRY = "tool-explain-recap";

export const Recap = Type.Object({
	/** The calls that the model made. A script counts once. */
	calls: Type.Number(),
	/** Files that were only edited, and the sum of those edits' diffs when every one is known. */
	edited: Type.Array(Type.String()),
	diff: Type.Optional(Type.Object({ added: Type.Number(), removed: Type.Number() })),
	/** Files that were written whole. A write does not tell what it replaced, so these have no diff. */
	written: Type.Array(Type.String()),
	/** Whether a command ran that is known to change files. Which ones it changed is not known. */
	hasEditingCommand: Type.Boolean(),
	/** Whether another check since the last change failed, and was not run again. */
	hasEarlierFailure: Type.Boolean(),
	/** Whether the last check may have run on a stashed tree, another checkout or another copy. It then has no result. */
	isCheckElsewhere: Type.Optional(Type.Boolean()),
	/** Whether something that may change files ran after the last check, or beside it. */
	mayHaveChangedSince: Type.Optional(Type.Boolean()),
	/** The last check, if it came after the last change. `passed` is absent when its output does not tell. */
	check: Type.Optional(Type.Object({ passed: Type.Optional(Type.Boolean()), facts: Type.Array(Type.String()) })),
});
export type Recap = Static<typeof Recap>;

interface FileChanges {
	shown: string;
	isWritten: boolean;
	diffs: Recap["diff"][];
}

/** `slots` are in the order in which the calls started. Undefined when nothing shows that a file changed. */
export function recapOf(slots: readonly Slot[]): Recap | undefined {
	const ran = slots.filter(didRun);
	const changes = ran.filter((slot) => changesItsFile(slot) || isEditingCommand(slot));
	if (changes.length === 0) return undefined;
	const files = changesByFile(changes.filter(changesItsFile));
	const edited = files.filter((file) => !file.isWritten);
	const last = checksAfter(changes, ran).at(-1);
	// A check that rewrites files, such as `eslint --fix`, does not mend what another check found.
	const mayMend = changes.filter(({ call }) => !purpose(call)?.editsOnlyInChecks);
	const checked = whereChecked(ran);
	const result = last && resultFor(last, checked.get(last));
	return {
		calls: slots.filter((slot) => !slot.top).length,
		edited: edited.map((file) => file.shown),
		diff: total(edited.flatMap((file) => file.diffs)),
		written: files.filter((file) => file.isWritten).map((file) => file.shown),
		hasEditingCommand: changes.some(isEditingCommand),
		hasEarlierFailure: hasEarlierFailure(
			checksAfter(mayMend, ran).filter((slot) => checked.get(slot) === "here"),
			last,
		),
		isCheckElsewhere: last && checked.get(last) === "elsewhere",
		mayHaveChangedSince: last && ran.some((slot) => mayChangeFilesAfter(last, slot)),
		check: last && { passed: result?.passed, facts: [...(result?.facts ?? [])] },
	};
}

function didRun({ call: { progress } }: Slot): boolean {
	// Pi times every call that it executes.
	return progress.phase !== "finished" || progress.durationMs !== undefined;
}

function changesItsFile({ call }: Slot): boolean {
	if (toolNamed(call.toolName).newLines === undefined || outcome(call)?.verdict !== "ok") return false;
	const { file } = intent(call);
	return file !== undefined && !isScratch(file.absolute ?? file.shown, call.place);
}

function purpose(call: Call): Purpose | undefined {
	const { command } = intent(call);
	return command && purposeOf(command, call.place);
}

function isEditingCommand({ call }: Slot): boolean {
	return purpose(call)?.editsFiles ?? false;
}

/** A command that edits files after its check has the kind `change`, and its check is out of date. */
function isCheck({ call }: Slot): boolean {
	const kind = purpose(call)?.kind;
	return kind === "check" || (kind !== "change" && outcome(call)?.check !== undefined);
}

function changesByFile(slots: Slot[]): FileChanges[] {
	const files = new Map<string, FileChanges>();
	for (const { call } of slots) {
		const { shown = "", absolute = shown } = intent(call).file ?? {};
		const file = files.get(absolute) ?? { shown, isWritten: false, diffs: [] };
		files.set(absolute, file);
		const change = outcome(call)?.change;
		if (change && "lines" in change) file.isWritten = true;
		else file.diffs.push(change);
	}
	return [...files.values()];
}

function total(diffs: Recap["diff"][]): Recap["diff"] {
	const sum = { added: 0, removed: 0 };
	for (const diff of diffs) {
		if (!diff) return undefined;
		sum.added += diff.added;
		sum.removed += diff.removed;
	}
	return diffs.length > 0 ? sum : undefined;
}

/** Calls in one reply run side by side, so a check counts only if it both started and ended after every change. */
function checksAfter(changes: Slot[], ran: Slot[]): Slot[] {
	const changesEnded = changes.reduce((latest, change) => Math.max(latest, endedAs(change)), 0);
	const lastChange = changes.at(-1);
	return ran
		.slice(lastChange && ran.indexOf(lastChange))
		.filter((slot) => endedAs(slot) >= changesEnded && isCheck(slot));
}

function mayChangeFilesAfter(check: Slot, slot: Slot): boolean {
	const known = purpose(slot.call);
	if (slot === check) return known?.lastChange === "after the checks";
	if (endedAs(slot) <= (check.startedAfter ?? 0)) return false;
	if (known) return known.lastChange !== undefined;
	// The tools with a label only read. The changes of the others are counted already, as are a script's own calls.
	const { label, newLines, scriptCalls } = toolNamed(slot.call.toolName);
	return !(label ?? newLines ?? scriptCalls);
}

function endedAs(slot: Slot): number {
	return slot.endedAs ?? Number.POSITIVE_INFINITY;
}

/** Output that mixes checks of two versions tells of the changes only if all passed, and its counts are of both. */
function resultFor({ call }: Slot, checked: Checked | undefined): Outcome["check"] {
	const check = outcome(call)?.check;
	if (checked === "elsewhere") return undefined;
	if (checked !== "both" && purpose(call)?.lastChange !== "between checks") return check;
	return check?.passed ? { passed: true, facts: [] } : undefined;
}

function whereChecked(ran: Slot[]): Map<Slot, Checked> {
	const tree = new WorkingTree();
	const checked = new Map<Slot, Checked>();
	for (const slot of ran) {
		const { call } = slot;
		const { file, command } = intent(call);
		if (file && changesItsFile(slot)) tree.fileEdited(file.absolute ?? call.place.cwd);
		checked.set(slot, command ? tree.commandRan(command, call.place, failureOf(call)) : "here");
	}
	return checked;
}

function failureOf(call: Call): Failure {
	const ended = outcome(call);
	if (ended?.verdict === "ok") return "none";
	return ended?.check?.passed === false ? "check" : "unknown";
}

/** A linter that passes says nothing of the tests that failed before it. */
function hasEarlierFailure(checks: Slot[], last: Slot | undefined): boolean {
	const latestRuns = new Map<string | undefined, Slot>();
	for (const slot of checks) {
		// After `jest -u`, whatever Jest found before is out of date.
		const rewritten = isEditingCommand(slot) ? checkNames(slot) : [];
		if (rewritten.length > 0) {
			for (const [key, earlier] of latestRuns) {
				if (checkNames(earlier).some((name) => rewritten.includes(name))) latestRuns.delete(key);
			}
		}
		latestRuns.set(intent(slot.call).label ?? intent(slot.call).source, slot);
	}
	return [...latestRuns.values()].some((slot) => slot !== last && outcome(slot.call)?.check?.passed === false);
}

function checkNames({ call }: Slot): string[] {
	return intent(call).command?.steps.filter(isCheckProgram).map(checkName) ?? [];
}
