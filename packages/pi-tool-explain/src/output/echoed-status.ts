/** Reads a status that the command printed itself, as in `pytest; echo "exit $?"` or `make || echo FAILED`. */
import { ECHOES } from "../shell/patterns.ts";
import type { Step } from "../shell/steps.ts";

export interface EchoedStatus {
	/** The step whose status it is. */
	step: Step;
	status: number;
	line: string;
	/** False for `$?` after a pipe, which is the status of the last filter. */
	isOfFirstStage: boolean;
}

const STATUS = /\$\?|\$\{\?\}|\$\{PIPESTATUS\[0\]\}|\$PIPESTATUS\b/;
const SAYS_FAILURE = /\bfail(?:ed|ure|s)?\b/i;
/** Only the last few are read, since each is looked for in the whole output. */
const MAX_ECHOES = 20;

export function echoedStatuses(steps: Step[], text: string): EchoedStatus[] {
	const echoes = [...steps.entries()].filter(([, { program, toFile }]) => ECHOES.has(program) && toFile === undefined);
	return echoes.slice(-MAX_ECHOES).flatMap(([index, echo]) => {
		// In `a && echo ok || echo failed`, the last echo speaks of `a`.
		const previous = steps[index - 1];
		const step = previous && ECHOES.has(previous.program) && echo.join === "||" ? steps[index - 2] : previous;
		const found = step && statusEchoedBy(echo, text, index === steps.length - 1);
		if (!found) return [];
		const isOfFirstStage = step.filters.length === 0 || echo.args.some((arg) => arg.includes("PIPESTATUS"));
		return [{ step, ...found, isOfFirstStage }];
	});
}

function statusEchoedBy(echo: Step, text: string, isLast: boolean): { status: number; line: string } | undefined {
	const template = templateOf(echo);
	const [before = "", after, ...more] = template.split(STATUS);
	if (after === undefined) {
		const wasPrinted = echo.join === "||" && SAYS_FAILURE.test(template) && `\n${text}`.includes(`\n${template}\n`);
		return wasPrinted ? { status: 1, line: template } : undefined;
	}
	// A bare number could be anyone's, unless nothing can follow it.
	const isBare = before + after === "";
	if (more.length > 0 || (isBare && !isLast)) return undefined;
	const lines = text.trimEnd().split("\n");
	const statusIn = (line: string): string =>
		line.startsWith(before) && line.endsWith(after) ? line.slice(before.length, line.length - after.length) : "";
	const printed = lines.slice(isBare ? -1 : 0).filter((line) => /^\d{1,3}$/.test(statusIn(line)));
	// Two echoes with the same words cannot be told apart.
	const [line, ...others] = printed;
	return line === undefined || others.length > 0 ? undefined : { status: Number(statusIn(line)), line };
}

/** The line that an echo prints, with its variables as they were typed. */
function templateOf({ program, args }: Step): string {
	const [format = "", value = ""] = args;
	const words =
		program === "printf" ? format.replace(/%[ds]/, () => value) : args.filter((arg) => arg !== "-e").join(" ");
	return words.replaceAll("\\n", "").trim();
}
