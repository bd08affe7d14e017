/** Draws a recap on one line. It names fewer files before it would wrap. */
import type { Theme } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { andMore, count, oneLine } from "@stagefright5/pi-extension-utils/text";
import { Memo } from "../memo.ts";
import { changeText } from "./header.ts";
import { columnsOf, flow, padded } from "./layout.ts";
import type { Recap } from "./recap.ts";

const MOST_NAMES = 6;
const STATES_A_FAILURE = /\b(?:fail|error|no tests)/i;

/** Pi makes a new component when the theme changes or the entry is expanded. */
export function recapComponent(recap: Recap, expanded: boolean, theme: Theme, padding: number): Component {
	const lines = new Memo<string[]>();
	const draw = (width: number): string[] => padded(width, padding, (room) => recapLines(recap, expanded, theme, room));
	return { render: (width) => lines.get([width], () => attempt(() => draw(width)) ?? []), invalidate() {} };
}

function recapLines(recap: Recap, expanded: boolean, theme: Theme, width: number): string[] {
	if (expanded)
		return flow(
			[],
			partsOf(recap, theme, (paths) => paths.join(", ")),
			width,
		);
	const all = [...recap.edited, ...recap.written];
	const names = shortNames(all);
	const naming = (shown: Recap, most: number): string[] => partsOf(shown, theme, (paths) => listOf(paths, names, most));
	const inOneList = recap.written.length === 0 ? recap : { ...recap, edited: all, written: [], diff: undefined };
	for (const shown of [recap, inOneList]) {
		for (let most = MOST_NAMES; most > 0; most--) {
			const line = naming(shown, most).join(" ");
			if (columnsOf(line) <= width) return [line];
		}
	}
	return flow([], naming(inOneList, 0), width);
}

function partsOf(recap: Recap, theme: Theme, list: (paths: string[]) => string): string[] {
	const { calls, edited, diff, written, hasEditingCommand, hasEarlierFailure, mayHaveChangedSince, check } = recap;
	const muted = (text: string): string => theme.fg("muted", text);
	const files = (verb: string, paths: string[]): string => muted(`${verb} `) + theme.fg("text", oneLine(list(paths)));
	const changes: string[] = [];
	if (edited.length > 0) changes.push(files("changed", edited) + changeText(diff, theme));
	if (written.length > 0) changes.push(files("wrote", written));
	if (hasEditingCommand) {
		const named = changes.pop();
		changes.push(named ? named + muted(", maybe other files") : muted("a command may have changed files"));
	}
	const earlier = hasEarlierFailure && check?.passed !== false ? [theme.fg("error", "an earlier check failed")] : [];
	const doubt =
		mayHaveChangedSince && check?.passed !== undefined ? [theme.fg("warning", "files may have changed since")] : [];
	return [
		muted(count(calls, "call")),
		...[...changes, ...earlier, checkText(recap, theme), ...doubt].map((part) => muted("· ") + part),
	];
}

function checkText({ check, isCheckElsewhere }: Recap, theme: Theme): string {
	if (!check) return theme.fg("warning", "not checked since the last edit");
	if (isCheckElsewhere) return theme.fg("warning", "the last check may not cover these changes");
	if (check.passed === undefined) return theme.fg("warning", "the last check has no clear result");
	const facts = oneLine(check.facts.join(", "));
	if (check.passed) return theme.fg("success", facts.includes("passed") ? facts : withFacts("check passed", facts));
	return theme.fg("error", STATES_A_FAILURE.test(facts) ? facts : withFacts("check failed", facts));
}

function withFacts(verdict: string, facts: string): string {
	return facts ? `${verdict} (${facts})` : verdict;
}

/** Each file's own name, or its whole path where two files share a name. */
function shortNames(paths: string[]): Map<string, string> {
	const byName = Map.groupBy(paths, (path) => path.split(/[/\\]/).at(-1) ?? path);
	return new Map([...byName].flatMap(([name, same]) => same.map((path) => [path, same.length > 1 ? path : name])));
}

function listOf(paths: string[], names: Map<string, string>, most: number): string {
	if (most === 0) return count(paths.length, "file");
	const named = paths.slice(0, most).map((path) => names.get(path));
	return named.join(", ") + andMore(paths, most);
}
