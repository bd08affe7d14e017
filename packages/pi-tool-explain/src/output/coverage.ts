/** Works out how much of what the programs printed reached the result, past `head`, `tail`, `grep` and Pi's own limit. */
import { hasFlag, setOf } from "../shell/patterns.ts";
import type { Stage, Step } from "../shell/steps.ts";

export interface Coverage {
	/** Whether lines may be missing from the start or the end. */
	isCut: boolean;
	/** Whether the last lines are there, and none between them was dropped. */
	showsEnd: boolean;
	/** Whether the command runs a script in each package of a workspace, and each prints a total of its own. */
	spansPackages: boolean;
	/** Whether every line that holds this text is there. For the empty text, whether every line is. */
	keeps(text: string): boolean;
}

export const GREPS = setOf("grep egrep fgrep rg");
const KEEPS_ALL = setOf("cat tee sort nl less more");
const WORKSPACE_RUNNERS = setOf("turbo nx lerna");
const WORKSPACE_FLAGS = setOf("-r --recursive -ws --workspaces");
const PACKAGE_MANAGERS = setOf("npm pnpm yarn");
const DEFAULT_LINES = 10;

/** `pipelines` holds the filters that each program's output went through, and `lineCount` is of the whole result. */
export function coverageOf(steps: Step[], pipelines: Stage[][], lineCount: number, truncated: boolean): Coverage {
	const cuts = pipelines.flatMap((filters) => cutsIn(filters, lineCount));
	const sieves = pipelines.flat().filter(isSieve);
	const isCut = truncated || cuts.length > 0;
	return {
		isCut,
		showsEnd: sieves.length === 0 && cuts.every(({ program }) => program === "tail"),
		spansPackages: steps.some(runsInEachPackage),
		keeps: (text) => !isCut && sieves.every((stage) => selects(stage, text)),
	};
}

/** A limit cut nothing if fewer lines came out than it allows, unless a later filter dropped some. */
export function cutsIn(filters: Stage[], lineCount: number): Stage[] {
	const lastSieve = filters.findLastIndex(isSieve);
	return filters.filter((stage, index) => isLimit(stage) && (index < lastSieve || lineCount >= allowedLines(stage)));
}

export function isLimit({ program }: Stage): boolean {
	return program === "head" || program === "tail";
}

/** A filter that may drop or change lines anywhere in the output. */
function isSieve(stage: Stage): boolean {
	return !isLimit(stage) && !KEEPS_ALL.has(stage.program);
}

/** Zero where it counts bytes, or counts from the other end. */
function allowedLines({ args }: Stage): number {
	const flags = args.filter((arg) => /^[-+\d]/.test(arg)).join(" ");
	if (flags === "") return DEFAULT_LINES;
	return Number(/^(?:-|-n ?|--lines[= ])(\d+)$/.exec(flags)?.[1] ?? 0);
}

/** Whether a grep has an alternative that is a plain part of the text. Its pattern is never run. */
function selects(stage: Stage, text: string): boolean {
	if (!GREPS.has(stage.program) || hasFlag(stage, "-v", "-c", "-o", "-m", "-q", "-w", "-x", "-l")) return false;
	const fold = (words: string): string => (hasFlag(stage, "-i") ? words.toLowerCase() : words);
	const alternatives = stage.operands.flatMap((pattern) => fold(pattern).split(/\\?[|()]/));
	const plain = alternatives.map((alternative) => alternative.replace(/^\^/, "")).filter((part) => part.length > 1);
	const hasGroupInside = stage.operands.some((pattern) => /[^^\\]\\?\(|\)./.test(pattern));
	return !hasGroupInside && plain.some((part) => fold(text).includes(part));
}

function runsInEachPackage({ program, args }: Step): boolean {
	return (
		WORKSPACE_RUNNERS.has(program) || (PACKAGE_MANAGERS.has(program) && args.some((arg) => WORKSPACE_FLAGS.has(arg)))
	);
}
