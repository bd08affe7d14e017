/** Flattens a command into its pipelines, and says of each where its output and its exit status go. */
import { isCheck } from "./checks.ts";
import { hasFlag, type Invocation, setOf } from "./patterns.ts";
import { type Chain, type Command, commandsIn, type Join, type Redirect, type ShellNode } from "./syntax.ts";

/** The program that does the work of one stage of a pipeline. Its arguments keep expansions such as `$?` as typed. */
export interface Stage extends Invocation {
	/** The programs that it runs under, outermost first, such as `timeout` and `npx`. */
	wrappers: string[];
	/** Whether it may run many times: in a loop, or under `xargs` or `find -exec`. */
	repeated: boolean;
	/** The text of its here-documents and here-strings. */
	input: string[];
	/** Each `NAME=value` in front of it or among its words, as after `env`, `export` or `make`. */
	assignments: string[];
}

/** A pipeline, named after its first stage. Those in groups, loops, `bash -c` and substitutions count too. */
export interface Step extends Stage {
	/** The stages that its output passes through. A loop, a group or the rest of a very long pipe has an empty program. */
	filters: Stage[];
	/** Whether its first stage can fail while the whole command exits with 0. */
	hidden: boolean;
	/** The operator before it. A newline counts as `;`, and so does the start. */
	join: Join;
	/** Where its output goes, if that is a file or `/dev/null`. */
	toFile?: string;
	/** Whether it is negated with `!`, or is the condition of an `if` or a `while`. */
	tested: boolean;
	/** Whether its errors may never show: they go to a file, or it is in the background, a branch or a substitution. */
	unheard: boolean;
	/** Whether it is in a substitution whose output only another program reads, as in `cat $(…)`. */
	captured: boolean;
	shell: Shell;
}

/** One shell process. A `cd` in it has no effect on its parent. */
export interface Shell {
	parent?: Shell;
	pipefail: boolean;
	errexit: boolean;
}

/** What a step takes from the nodes around it. */
type Context = Omit<Step, keyof Invocation | "input" | "assignments">;

/** Every step of a group has the filters of the whole group, so that more would take quadratic time to read. */
const MAX_FILTERS = 12;
const REPEATERS = setOf("xargs parallel find fd watch");
/** The output of a substitution may reach the screen when it is printed, or assigned with no program. */
const KEEPS_SUBSTITUTIONS = new Set(["", "echo", "printf"]);
const COMPOUND_STAGE: Stage = {
	program: "",
	args: [],
	operands: [],
	wrappers: [],
	repeated: false,
	input: [],
	assignments: [],
};

export function stepsOf(tree: Chain): Step[] {
	return stepsIn(tree, {
		filters: [],
		wrappers: [],
		hidden: false,
		join: ";",
		tested: false,
		repeated: false,
		unheard: false,
		captured: false,
		shell: optionsSetIn(tree),
	});
}

/** Homebrew installs timeout as gtimeout. */
export function hasTimeLimit({ wrappers }: Stage): boolean {
	return wrappers.includes("timeout") || wrappers.includes("gtimeout");
}

export function stagesOf(step: Step): Stage[] {
	return [step, ...step.filters];
}

/** A captured check does not count, since the result cannot tell how it went. */
export function runsCheck(step: Step): boolean {
	return !step.captured && stagesOf(step).some(isCheck);
}

function stepsIn(node: ShellNode, context: Context): Step[] {
	switch (node.kind) {
		case "command":
			return stepsOfCommand(node, context);
		case "pipe":
			return stepsOfPipe(node.parts, context);
		case "chain": {
			const firstAffectingStatus = firstPartAffectingStatus(node, context.shell);
			return node.parts.flatMap((part, index) => {
				const join = index === 0 ? context.join : (node.joins[index] ?? ";");
				return stepsIn(part, { ...context, join, hidden: context.hidden || index < firstAffectingStatus });
			});
		}
		case "group": {
			const toFile = outputFile(node.redirects) ?? context.toFile;
			const unheard = context.unheard || divertsErrors(node.redirects);
			const shell = node.isSubshell ? childOf(context.shell) : context.shell;
			return [
				...substitutedSteps(node.parts.slice(1), context, true),
				...node.parts.slice(0, 1).flatMap((body) => stepsIn(body, { ...context, toFile, unheard, shell })),
			];
		}
		default: {
			const tested = context.tested || node.kind === "test";
			const repeated = context.repeated || node.kind === "loop";
			const unheard = context.unheard || node.kind === "other";
			return node.parts.flatMap((part) => stepsIn(part, { ...context, hidden: true, tested, repeated, unheard }));
		}
	}
}

function stepsOfCommand(command: Command, context: Context): Step[] {
	const stage = stageOf(command);
	const toFile = outputFile(command.redirects) ?? context.toFile;
	const wrappers = [...context.wrappers, ...stage.wrappers];
	const repeated = context.repeated || stage.repeated;
	const unheard = context.unheard || divertsErrors(command.redirects);
	const substituted = substitutedSteps(command.parts, context, !KEEPS_SUBSTITUTIONS.has(stage.program));
	// With several wrappers, the last script is that of the innermost.
	const script = command.scripts.at(-1);
	if (script && script.parts.length > 0 && stage.program !== "trap") {
		const inner = { toFile, repeated, unheard, shell: { ...optionsSetIn(script, stage), parent: context.shell } };
		const outer = [...context.wrappers, ...command.invocations.map(({ program }) => program)];
		return [...substituted, ...stepsIn(script, { ...context, ...inner, wrappers: outer })];
	}
	// An assignment runs nothing, unless it holds a substitution.
	if (stage.program === "" && command.parts.length === 0 && toFile === undefined) return [];
	return [...substituted, { ...context, ...stage, wrappers, repeated, toFile, unheard }];
}

function substitutedSteps(parts: ShellNode[], context: Context, isCaptured: boolean): Step[] {
	const output = isCaptured ? { captured: true, filters: [], toFile: undefined } : {};
	return parts.flatMap((part) => stepsIn(part, { ...context, ...output, hidden: true, shell: childOf(context.shell) }));
}

function stepsOfPipe([first, ...later]: ShellNode[], context: Context): Step[] {
	if (!first) return [];
	const last = later.at(-1);
	const filters = [
		...later.map((part) => (part.kind === "command" ? stageOf(part) : COMPOUND_STAGE)),
		...context.filters,
	];
	const piped: Context = {
		...context,
		filters: filters.length > MAX_FILTERS ? [...filters.slice(0, MAX_FILTERS - 1), COMPOUND_STAGE] : filters,
		hidden: context.hidden || (last !== undefined && !context.shell.pipefail),
		toFile: (last?.kind === "command" ? outputFile(last.redirects) : undefined) ?? context.toFile,
	};
	const inFilters = later.flatMap((part) =>
		part.kind === "command" && part.scripts.length === 0
			? substitutedSteps(part.parts, context, true)
			: stepsIn(part, { ...context, hidden: true }),
	);
	return [...stepsIn(first, piped), ...inFilters];
}

function stageOf({ invocations, input, assignments, words }: Command): Stage {
	const main = invocations.at(-1);
	if (!main) return COMPOUND_STAGE;
	const wrappers = invocations.slice(0, -1).map(({ program }) => program);
	const repeated = wrappers.some((wrapper) => REPEATERS.has(wrapper));
	const given = words.filter((word) => /^[A-Z_]+=/.test(word));
	return { ...main, wrappers, input, repeated, assignments: [...assignments, ...given] };
}

export function outputFile(redirects: Redirect[] = []): string | undefined {
	return redirects.flatMap((redirect) => ("path" in redirect && redirect.isStdout ? [redirect.path] : [])).at(-1);
}

function divertsErrors(redirects: Redirect[] = []): boolean {
	return redirects.some((redirect) => "path" in redirect && !redirect.isStdout);
}

function childOf(parent: Shell): Shell {
	return { ...parent, parent };
}

/** `shell` is the program that was given the script, whose flags count as `set` does. */
function optionsSetIn(script: Chain, shell?: Invocation): Shell {
	const sets = commandsIn(script).flatMap(({ invocations }) => invocations.filter(({ program }) => program === "set"));
	const settings = shell ? [shell, ...sets] : sets;
	const turnsOn = (name: string): boolean =>
		settings.some(({ args }) => args.some((arg, index) => arg === name && args[index - 1]?.startsWith("-")));
	const isErrexitSet = turnsOn("errexit") || settings.some((setting) => hasFlag(setting, "-e"));
	return { pipefail: turnsOn("pipefail"), errexit: isErrexitSet && !sets.some(({ args }) => args.includes("+e")) };
}

/** The index from which a part's failure becomes the failure of the chain. */
function firstPartAffectingStatus({ joins, parts }: Chain, { errexit }: Shell): number {
	return joins.findLastIndex((join, index) => {
		const part = parts[index];
		if (part?.kind === "command" && failsOnPurpose(part.words)) return false;
		return join === "||" || (join === ";" && !errexit);
	});
}

function failsOnPurpose([program, status = "$?"]: string[]): boolean {
	return program === "false" || (program === "exit" && (status === "$?" || Number(status) > 0));
}
