/** Labels a shell command that is made only of well-known parts. One part of any other kind, and there is no label. */
import { posix } from "node:path";
import { expandHome, type Place, relativePath } from "../../paths.ts";
import { MAX_LABEL_LENGTH } from "../../text/line.ts";
import { ECHOES, setOf } from "../patterns.ts";
import type { Chain, Command, ShellNode } from "../syntax.ts";
import { describeFilter, describeProgram, directoryGivenTo, withoutNeutralWrapper } from "./program.ts";
import { type Context, listOf, type Phrase, placeName, resolve } from "./template.ts";

/** One stage of a pipe, where its words and redirections are all there is to know. */
interface PlainStage {
	words: string[];
	input: string | undefined;
	output: { path: string; appends: boolean } | undefined;
}

interface PipePhrase extends Phrase {
	directory: string;
	/** What the later stages do, which follows the name of the directory. */
	clauses: string[];
}

/** More would not fit in a label, and are not worth reading. */
const MAX_PARTS = 20;
const MAX_WORDS = 200;

/** Variables that tune a program without changing which one runs or what it is asked to do. */
const HARMLESS_VARIABLES = setOf(
	"CI DEBUG TZ LANG LC_ALL TERM NO_COLOR FORCE_COLOR NODE_ENV RAILS_ENV MIX_ENV APP_ENV JAVA_HOME DOCKER_BUILDKIT",
	"RUST_LOG RUST_BACKTRACE RUSTFLAGS RUSTDOCFLAGS CARGO_TERM_COLOR CARGO_TARGET_DIR CARGO_INCREMENTAL",
	"PYTHONPATH PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE PYTHONWARNINGS DJANGO_SETTINGS_MODULE",
	"CGO_ENABLED GOOS GOARCH GOCACHE GOWORK",
);
const SHELL_OPTIONS = setOf("-e -u -x -o -eu -eo -euo -eux -euxo pipefail");
const ACTIVATE_SCRIPT = /^(\.\/)?\.?v?env\/bin\/activate$/;
/** These print a file's lines one for one, so that a later stage may as well have read the file. */
const WHOLE_FILE_READERS = new Set(["cat", "cat -n", "nl", "nl -ba"]);
const PARTIAL_READERS = setOf("sed head tail");
/** "Show a, then show b" loses nothing as "Show a, then b". */
const VERBS_SAID_ONCE = setOf("Show Read Run List Delete");

export function commandLabel({ parts, joins }: Chain, place: Place): string | undefined {
	if (parts.length > MAX_PARTS) return undefined;
	const phrases: string[] = [];
	let directory = ".";
	let namedDirectory = ".";
	for (const [index, part] of parts.entries()) {
		const [first, ...filters] = plainStagesOf(part) ?? [];
		if (!first) return undefined;
		const isBare = filters.length === 0 && !first.output;
		if (isBare && isIncidental(first.words)) continue;
		// Whatever else follows `||` may never run.
		if (joins[index] === "||") return undefined;
		if (first.words[0] === "cd") {
			const [, target, ...rest] = first.words;
			if (!isBare || !target || target.startsWith("-") || rest.length > 0) return undefined;
			directory = enter(target, { directory, place });
			continue;
		}
		const phrase = describePipe(first, filters, { directory, place });
		if (!phrase) return undefined;
		const hasMoved = !phrase.namesPlace && phrase.directory !== namedDirectory;
		if (hasMoved) namedDirectory = phrase.directory;
		const where = hasMoved ? ` (in ${listOf([placeName(namedDirectory)])})` : "";
		phrases.push([phrase.text + where, ...phrase.clauses].join(", "));
	}
	const label = inSequence(phrases);
	return label !== "" && label.length <= MAX_LABEL_LENGTH ? label : undefined;
}

function plainStagesOf(node: ShellNode): PlainStage[] | undefined {
	const stages = (node.kind === "pipe" ? node.parts : [node]).map((stage) =>
		stage.kind === "command" ? toPlainStage(stage) : undefined,
	);
	return stages.every((stage) => stage !== undefined) ? stages : undefined;
}

function toPlainStage({ literal, assignments, words, redirects, input }: Command): PlainStage | undefined {
	if (!literal || words.length > MAX_WORDS || !assignments.every(isHarmlessAssignment)) return undefined;
	let output: PlainStage["output"];
	for (const redirect of redirects) {
		if (redirect.kind === "read") return undefined;
		if (redirect.kind !== "overwrite" && redirect.kind !== "append") continue;
		if (output || !redirect.isStdout || redirect.path === "") return undefined;
		output = { path: redirect.path, appends: redirect.kind === "append" };
	}
	return { words: withoutNeutralWrapper(words), input: input.at(-1), output };
}

function isHarmlessAssignment(assignment: string): boolean {
	return HARMLESS_VARIABLES.has(assignment.split(/\+?=/, 1)[0] ?? "");
}

/** Headings between outputs, `|| true`, shell options, and entering a Python environment. */
function isIncidental([program = "", ...args]: string[]): boolean {
	if (program === "set") return args.length > 0 && args.every((arg) => SHELL_OPTIONS.has(arg));
	if (program === "export") return args.length > 0 && args.every(isHarmlessAssignment);
	if (program === "printf") return args[0] !== "-v";
	if (program === "source" || program === ".") return args.length === 1 && ACTIVATE_SCRIPT.test(args[0] ?? "");
	return program === "echo" || ((program === "true" || program === ":") && args.length === 0);
}

/** `cd` follows `..` by name, even out of a link. So the path can be tidied, which no other path can. */
function enter(target: string, context: Context): string {
	const { place } = context;
	const path = expandHome(resolve(target, context), place);
	const tidy = posix.normalize(path).replace(/(?<=.)\/$/, "");
	return relativePath(tidy, place);
}

function describePipe(first: PlainStage, filters: PlainStage[], context: Context): PipePhrase | undefined {
	const [second, ...later] = filters;
	const readsPart = second && asOneRead(first, second, context);
	const asRead = readsPart && describePipe(readsPart, later, context);
	if (asRead) return asRead;

	const written = filters.length === 0 && describeWrite(first, context);
	if (written) return { text: written, namesPlace: true, directory: context.directory, clauses: [] };

	const given = directoryGivenTo(first.words);
	const directory = given ? resolve(given.directory, context) : context.directory;
	const phrase = describeProgram(given?.words ?? first.words, { ...context, directory, input: first.input });
	const clauses = [
		savingClause(first, context),
		...filters.flatMap((filter) => [describeFilter(filter.words, context)?.text, savingClause(filter, context)]),
	];
	if (!phrase || !clauses.every((clause) => clause !== undefined)) return undefined;
	return { ...phrase, directory, clauses: clauses.filter(Boolean) };
}

/** `nl -ba FILE | sed -n 10,40p` reads what `sed -n 10,40p FILE` does. */
function asOneRead(first: PlainStage, second: PlainStage, context: Context): PlainStage | undefined {
	const file = first.words.at(-1) ?? "";
	const readsOneFile = WHOLE_FILE_READERS.has(first.words.slice(0, -1).join(" ")) && !/^-|[*?[{]/.test(file);
	const takesPart = PARTIAL_READERS.has(second.words[0] ?? "") && describeFilter(second.words, context) !== undefined;
	return readsOneFile && takesPart && !first.output ? { ...second, words: [...second.words, file] } : undefined;
}

/** `cat > FILE <<EOF` and `echo … > FILE`. */
function describeWrite(
	{ words: [program = "", ...args], input, output }: PlainStage,
	context: Context,
): string | undefined {
	const printsOwnText = ECHOES.has(program) || (program === "cat" && args.length === 0 && input !== undefined);
	if (!printsOwnText || !output) return undefined;
	return `${output.appends ? "Append to" : "Write"} ${listOf([resolve(output.path, context)])}`;
}

function savingClause({ output }: PlainStage, context: Context): string {
	return output ? `${output.appends ? "appending" : "saving"} to ${listOf([resolve(output.path, context)])}` : "";
}

function inSequence(phrases: string[]): string {
	const verbOf = (phrase = ""): string => phrase.split(" ", 1)[0] ?? "";
	const continued = phrases.map((phrase, index) => {
		if (index === 0) return phrase;
		const verb = verbOf(phrase);
		const isRepeated = VERBS_SAID_ONCE.has(verb) && verb === verbOf(phrases[index - 1]);
		return isRepeated ? phrase.slice(verb.length + 1) : phrase.charAt(0).toLowerCase() + phrase.slice(1);
	});
	return continued.join(", then ");
}
