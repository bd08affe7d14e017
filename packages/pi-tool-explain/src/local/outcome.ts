import { isCheck } from "../shell/checks.ts";
import { exitOneMeaning } from "../shell/exit-status.ts";
import { stepsOf } from "../shell/steps.ts";
import { parseShell } from "../shell/syntax.ts";

export function exitOneMeansNoMatches(command: string): boolean {
	const { tree, valid } = parseShell(command);
	return valid && exitOneMeaning(tree) === "no-matches";
}

export function hidesCheckStatus(command: string): boolean {
	return stepsOf(parseShell(command).tree).some((step) => step.hidden && isCheck(step));
}
