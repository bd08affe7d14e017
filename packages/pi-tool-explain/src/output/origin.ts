/** Says where a command's output can have come from: programs that ran, or text that was only printed. */
import { isCheck } from "../shell/checks.ts";
import { runsInlineCode } from "../shell/inline-code.ts";
import { hasFlag, patterns, SHELLS, setOf } from "../shell/patterns.ts";
import { type Stage, type Step, stagesOf } from "../shell/steps.ts";
import { LOG_PRINTERS, PRINTERS, runsProgram } from "../shell/utilities.ts";

export interface Origin {
	/** The steps that run a program whose output may report on its own success. */
	running: Step[];
	/** Whether some step prints a log or the like, whose words may be about any other run. */
	printsLog: boolean;
	/** Whether only code in the command itself runs, as with `python -c`. It is no runner, and often prints files. */
	isInline: boolean;
	/** Whether a program may have failed although the command exits with 0. */
	canHideFailure: boolean;
	/** Whether it runs a shell script, which goes on after a failure unless it is told not to. */
	runsScript: boolean;
	/** Whether a run of tests may be only one of several things that the command does. */
	runsSeveral: boolean;
	/** Whether the same check may run twice. */
	mayRepeat: boolean;
	/** For each program's output, the filters that it went through. */
	pipelines: Stage[][];
}

const TAKES_PATTERN = setOf("sed awk jq yq grep egrep fgrep zgrep rg ag ack tr");
/** Steps are compared in pairs. Of more than this many, some are taken to repeat. */
const MAX_COMPARED = 20;
/** A path that may hold another run's output. The value of a variable is unknown, so it may too. */
const LOG_PATH = /\blogs?\b|\.(?:txt|out|output|err|md|snap|jsonl|tap)$|^\/(?:private\/)?(?:tmp|var)\/[^.]*$|\$/;
const NAMED_LOG = /\b(?:logs?|out|output|err)\b|^\/(?:private\/)?(?:tmp|var)\//;
/** Inline code is an operand too, and its `console.log` or `Math.log(x)` names no file. */
const LOG_FILE = /(?<!\bconsole)\.log\b(?!\()/;
const NUMBERED_SEARCHES = patterns(["grep|egrep|fgrep|rg -n|--line-number"]);

export function originOf(steps: Step[]): Origin {
	const running = steps.filter((step) => stagesOf(step).some(runsProgram));
	const written = new Set(running.flatMap(filesWrittenBy));
	const readsBack = (step: Step): boolean => !running.includes(step) && step.args.some((arg) => written.has(arg));
	// As in `out=$(make); echo "$out" | tail`.
	const echoesVariable = ({ program, args }: Step): boolean =>
		program === "echo" && args.some((arg) => arg.includes("$"));
	const runsScript = running.some(({ program }) => SHELLS.has(program) || program.endsWith(".sh"));
	return {
		running,
		printsLog: steps.some((step) => step.toFile === undefined && !readsBack(step) && stagesOf(step).some(printsLog)),
		isInline: running.length > 0 && running.every((step) => stagesOf(step).filter(runsProgram).every(runsInlineCode)),
		canHideFailure: runsScript || running.some(({ hidden }) => hidden),
		runsScript,
		runsSeveral: runsScript || running.length > 1,
		mayRepeat: running.some(({ repeated }) => repeated) || hasOverlap(running),
		pipelines: [
			...[...running, ...steps.filter(echoesVariable)].map(({ filters }) => filters),
			...steps.filter(readsBack).map(stagesOf),
		],
	};
}

function printsLog(stage: Stage): boolean {
	const { program, operands } = stage;
	if (LOG_PRINTERS.matches(stage)) return true;
	// An inline script or an unknown tool that is given a log probably prints it.
	if (runsProgram(stage)) return !isCheck(stage) && program !== "git" && operands.some((word) => LOG_FILE.test(word));
	if (!PRINTERS.matches(stage) || program === "tee" || (program === "sed" && hasFlag(stage, "-i"))) return false;
	if (program === "git") return operands[0] === "show" && operands.some((word) => word.includes(":"));
	// A line that starts with its number seldom passes for a runner's own, so only a file named as a log counts.
	const logPath = NUMBERED_SEARCHES.matches(stage) ? NAMED_LOG : LOG_PATH;
	// Under xargs, the files are not named. The first operand of a program that takes a pattern is no file.
	return (
		stage.wrappers.includes("xargs") ||
		operands.slice(TAKES_PATTERN.has(program) ? 1 : 0).some((word) => logPath.test(word))
	);
}

function filesWrittenBy({ toFile, filters }: Step): string[] {
	const copies = filters.flatMap(({ program, operands }) => (program === "tee" ? operands : []));
	return toFile === undefined ? copies : [toFile, ...copies];
}

/** `pytest tests/a.py` is part of `pytest`, while `npm run lint` is no part of `npm run test`. */
function hasOverlap(running: Step[]): boolean {
	const checks = running.filter(({ program }) => program !== "git").slice(0, MAX_COMPARED);
	const isWithin = (part: Step, whole: Step): boolean =>
		part !== whole &&
		part.program === whole.program &&
		whole.operands
			// Go's `./...` is `.` with all that is under it, and a pattern may cover whatever starts as it does.
			.map((operand) => operand.replace(/\/\.{3}$|\.?\*.*/, ""))
			.every((operand) => part.operands.some((narrower) => narrower.startsWith(operand)));
	return running.length > MAX_COMPARED || checks.some((part) => checks.some((whole) => isWithin(part, whole)));
}
