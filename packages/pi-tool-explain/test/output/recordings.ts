import { readFileSync } from "node:fs";
import { readShellResult } from "../../src/output/report.ts";
import { parseShellText } from "../../src/pi/shell-text.ts";
import { analyseCommand } from "../../src/shell/analyse.ts";

/** The fields are explained in the README beside the recordings. */
export interface Recording {
	id: number;
	command: string;
	text: string;
	isError: boolean;
	fails: boolean;
	facts: string[];
	cause?: string[];
}

export function recordings(name: string): Recording[] {
	const file = new URL(`../fixtures/shell-results/${name}.jsonl`, import.meta.url);
	return readFileSync(file, "utf8")
		.trimEnd()
		.split("\n")
		.map((line) => JSON.parse(line));
}

export function reportOn({ command, text, isError }: Pick<Recording, "command" | "text" | "isError">) {
	const analysis = analyseCommand(command, { cwd: "/home/user/shop", home: "/home/user" });
	return readShellResult({ ...parseShellText(text, isError), command: analysis });
}

/** The report on a command that printed `output` and exited with `exitCode`. */
export function reportOf(command: string, output: string, exitCode = 0) {
	const status = exitCode === 0 ? "" : `\n\nCommand exited with code ${exitCode}`;
	return reportOn({ command, text: (output || "(no output)") + status, isError: exitCode !== 0 });
}

/** How the report on a recording compares with its labels. */
export function score(recording: Recording) {
	const { verdict, facts, errorLine } = reportOn(recording);
	const shown = facts.flatMap((fact) => fact.split(", "));
	return {
		errorLine,
		raisesAlarm: verdict === "failed" || verdict === "hidden-failure",
		hasUsefulLine: recording.cause?.every((part) => errorLine?.includes(part)) ?? false,
		wrongFacts: shown.filter((fact) => !recording.facts.includes(fact)),
		omittedFacts: recording.facts.filter((fact) => !shown.includes(fact)),
	};
}
