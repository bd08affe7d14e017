/**
 * Finds the plain words of commands and lines of settings that could be passwords. No list could say where a password may
 * stand, so this lists the places where a word is harmless, and every other word goes.
 */
import { basename, extname } from "node:path";
import { getLanguageFromPath } from "@earendil-works/pi-coding-agent";
import { CHECKS } from "../shell/checks.ts";
import { DATABASE_CLIENTS } from "../shell/dangers/programs.ts";
import { isInterpreter, runsInlineCode } from "../shell/inline-code.ts";
import { ECHOES, type Invocation, setOf } from "../shell/patterns.ts";
import { JOINS_ARGUMENTS } from "../shell/scripts.ts";
import { outputFile } from "../shell/steps.ts";
import { type Chain, type Command, commandsIn, parseShell, type ShellNode } from "../shell/syntax.ts";
import { PRINTERS } from "../shell/utilities.ts";
import { REMOTE_RUNNERS } from "../shell/wrappers.ts";
import { isPasswordName } from "./names.ts";
import { findPlainWords } from "./plain-words.ts";
import { matching, QUOTED } from "./rule.ts";
import { type Span, textsAt } from "./span.ts";

/**
 * What a bare word is: an operand in `shell`, a value in `settings`, and an identifier or English in `code`. A line of
 * `data` is all values, with no name or program to open it.
 */
export type Format = "shell" | "settings" | "data" | "code";

const SHELL_EXTENSIONS = setOf(".sh .bash .zsh .ksh .fish .bats");
const SETTINGS_EXTENSIONS = setOf(
	".conf .cfg .cnf .config .ini .properties .toml .yml .yaml .acl .service .dockerfile .mk .ps1 .bat .cmd .exp .robot",
);
/** Code and prose for which Pi has no highlighting. */
const OTHER_CODE_EXTENSIONS = setOf(
	".mts .cts .vue .svelte .astro .pyi .pyx .ipynb .kts .sbt .pl .pm .m .mm .hh .cu .zig .jl .fs .sol .prisma .bzl",
	".rake .gemspec .vb .elm .cljs .ino .hxx .gql .glsl .psm1 .csproj .xaml",
	".erb .haml .ejs .hbs .pug .twig .liquid .j2 .jinja .cshtml .razor",
	".jsonc .json5 .svg .mod .patch .diff .mdx .mdc .rst .adoc .tex",
);
/** Despite their extensions, the words of these files name targets, packages and paths. */
const FILES_OF_NAMES = /^CMakeLists\.txt$|(?:requirements|constraints).*\.(?:txt|in)$|^\.\w+ignore$/;
/** Their words are names and scripts. The few passwords that they take have rules of their own. */
const TAKES_NO_PASSWORD = setOf(
	"cd pushd ls tree cat head tail wc sort uniq cut tr diff cmp stat du file find fd sed awk tee",
	"cp mv rm ln mkdir rmdir touch chmod chown tar which type command man ps pgrep pkill kill lsof unset source",
	"git gh npm npx pnpm yarn bun pip pip3 uv poetry gem bundle make just mise apt apt-get apk brew dnf",
	"docker podman docker-compose kubectl helm systemctl journalctl rustup conda nvm pacman alembic ffmpeg trap",
	// Keywords, since a script in any language may have no extension.
	"import from include class def return const let var function",
);
/** They run a project's script by its bare name, except for the subcommands below, whose operands name packages or tests. */
const RUNS_BY_NAME = setOf("just mise npx pnpm yarn bun");
const OWN_SUBCOMMANDS = setOf("add install i remove rm update up upgrade why info view list use workspace test");
/** Their `run` takes no name of a script, so all that follows goes to the project's program. */
const RUNS_OWN_PROGRAM = setOf("cargo dotnet");
/** The word after one of these names a subcommand, which says more than any other word of what the command does. */
const HAS_SUBCOMMANDS = setOf(
	"aws az gcloud heroku fly vercel netlify wrangler supabase firebase pulumi vagrant openssl redis-cli",
	"artisan manage.py django-admin flask celery rails rake prisma composer",
);
/** It is a comment, opens with a capital, or has an article in it. */
const PROSE = /^#|^[A-Z][a-z]* [a-z]|^[a-z ]+ the [a-z ]+$/;
/** What stands before a command or a value: `RUN`, `- run:`, `command =`, a prompt, or the `@` of a Makefile. */
const LINE_OPENING = /^\s*(?:[-$] |@)?(?:[A-Z]{3,12} |[\w.-]{1,80}(?:: | ?= ?))?/;
/** A lone word that nothing indents, a lone item of a list, or a list in brackets. */
const UNNAMED_SETTING = /^(?:[ \t]*- +)?\S+(?<!:)(?=[ \t]*$| #)|(?<=[-:=] ?)\[[^\]]*/gm;
/** A program, then a flag or a pipe; or a script that is run by its path. */
const LOOKS_LIKE_COMMAND = /^(?:\$ )?(?:\.\/\S+ |[a-z][\w.-]*(?: [\w./:@-]+){0,8} (?:--?[A-Za-z]|\| ))/;
/** In an argument: a value after `NAME=`, and a substitution, whose commands are judged on their own. */
const VALUES = /^\S*=.*|=(?:"[^"]*|'[^']*|\S*)|(?:[$<]\(|`).*/gs;
/** A loop's variable, or a key in JSON. A key whose value is a string could be one half of a login. */
const KEY_OR_LOOP_VARIABLE = /(?<=[{,] ?\\?")\w+(?=\\?": *[-\w[{$])|(?<=\bfor )\w+(?= in )/g;
/** A lone word that opens a program's input may be the answer to its prompt. */
const OPENING_WORD = /^[^\s(;]+\r?\n/;
/** A command's own code is often how a value gets set. So a word that it assigns is in doubt, as is any string of a query. */
const ASSIGNED_WORD = /(?<=[=:] ?)(["'`])[^\s"'`]*\1/g;
const STRING = new RegExp(QUOTED, "g");

const strings = matching(String.raw`${QUOTED}|\x60[^\x60\n]*\x60`);

export function formatOf(path: string): Format {
	const extension = extname(path).toLowerCase();
	if (SHELL_EXTENSIONS.has(extension)) return "shell";
	if (FILES_OF_NAMES.test(basename(path))) return "code";
	const isSettings = extension === "" || SETTINGS_EXTENSIONS.has(extension) || basename(path).startsWith("Dockerfile");
	if (isSettings) return "settings";
	// In a file of an unknown kind, any word may be a value.
	return getLanguageFromPath(path) || OTHER_CODE_EXTENSIONS.has(extension) ? "code" : "data";
}

/** The parser gives no positions, so a word that must go from one place goes from every place. */
export function findPlainOperands(text: string, format: Format): Span[] {
	const words = new Set(doubtfulWords(text, format, 0));
	return words.size > 0 ? findPlainWords(text).filter(({ start, end }) => words.has(text.slice(start, end))) : [];
}

/** `depth` counts the texts that enclose this one. The parser reads nothing that is nested too deeply. */
function doubtfulWords(text: string, format: Format, depth: number): string[] {
	const inCommands = commandsOf(text, format).flatMap((source) => {
		const command = source.replace(KEY_OR_LOOP_VARIABLE, "_");
		const words = plainWords(command);
		return words.length === 0 ? [] : without(words, harmlessWords(parseShell(command, depth).tree, depth + 1));
	});
	return inCommands.concat(linesOfValues(text, format).flatMap(plainWords));
}

/** The lines in which even the first word is a value. */
function linesOfValues(text: string, format: Format): string[] {
	if (format === "settings") return text.match(UNNAMED_SETTING) ?? [];
	const lines = format === "data" ? text.split("\n").map((line) => line.trim()) : [];
	// Two words may be a name and its password, even if they open with a capital.
	return lines.filter((line) => line.split(" ", 3).length < 3 || !PROSE.test(line));
}

function commandsOf(text: string, format: Format): string[] {
	if (format === "shell") return [text];
	const lines = text.split("\n").map((line) => line.trim());
	if (format === "settings") {
		const values = lines.map((line) => line.replace(LINE_OPENING, "")).filter((line) => !PROSE.test(line));
		// A semicolon may part two commands or the fields of a row, so such a line is read both ways.
		return [...new Set(values.flatMap((line) => [line, line.replace(/;(?=\w)/g, ",")]))];
	}
	const quoted = textsAt(text, strings(text)).map((string) => string.slice(1, -1));
	return [...lines, ...quoted].filter((part) => LOOKS_LIKE_COMMAND.test(part));
}

function harmlessWords(tree: Chain, depth: number): string[] {
	const commands = commandsIn(tree);
	const fed = new Set(fedCommands(tree));
	const files = new Map(filesWritten(tree));
	const isAllKnown = commands.every((command) =>
		command.invocations.every((each) => {
			// A wrapper leaves its input to the command that it runs.
			const getsInput = fed.has(command) && each === command.invocations.at(-1);
			return readsCode(each) || (getsInput ? readsNoPassword(each) : takesNoPassword(each));
		}),
	);
	return commands.flatMap((command) => {
		const readings = [
			namesIn(command).flatMap(plainWords),
			...command.scripts.map((script) => harmlessWords(script, depth)),
			textsIn(command, files.get(command), isAllKnown).flatMap(([text, format]) =>
				without(plainWords(text), doubtfulWords(text, format, depth)),
			),
		];
		// A word that two readings share may be one word, which must not excuse a second somewhere else.
		return union(readings);
	});
}

/** The commands that another may hand its output: through a pipe, a file or a substitution. */
function fedCommands(node: ShellNode): Command[] {
	const readsFile = "redirects" in node && node.redirects?.some(({ kind }) => kind === "read" || kind === "text");
	if (readsFile || (node.kind === "command" && node.parts.length > 0)) return commandsIn(node);
	return node.parts.flatMap((part, index) =>
		node.kind === "pipe" && index > 0 ? commandsIn(part) : fedCommands(part),
	);
}

/** The file in which each command's output ends up, as in `cat <<EOF | tee FILE`. */
function filesWritten(node: ShellNode, later?: string): [Command, string | undefined][] {
	if (node.kind === "command")
		return [[node, fileOf(node) ?? later], ...node.parts.flatMap((part) => filesWritten(part))];
	const last = node.kind === "pipe" ? node.parts.at(-1) : undefined;
	const own = last?.kind === "command" ? fileOf(last) : outputFile("redirects" in node ? node.redirects : []);
	return node.parts.flatMap((part) => filesWritten(part, own ?? later));
}

function fileOf({ invocations, redirects }: Command): string | undefined {
	const main = invocations.at(-1);
	return main?.program === "tee" ? main.operands[0] : outputFile(redirects);
}

/** The programs of a command, their subcommands, and the arguments of those that take no password. */
function namesIn({ invocations, scripts }: Command): string[] {
	// What follows `ssh HOST` is read as a script, in which it may be several commands.
	const scriptStart = invocations.findIndex(({ program }) => JOINS_ARGUMENTS.has(program)) + 1;
	return invocations.slice(0, scriptStart || undefined).flatMap((invocation, index) => {
		const { program, args } = invocation;
		const [wrapper, wrapped] = [invocations[index - 1], invocations[index + 1]];
		const isKnown = takesNoPassword(invocation);
		const mayBeArgument = wrapper && mayNameProgram(wrapper);
		if (mayBeArgument && !isKnown && !HAS_SUBCOMMANDS.has(program) && !isInterpreter(program)) return [];
		const own = args.slice(0, wrapped && -wrapped.args.length - 1);
		const names = own.slice(0, isKnown ? ownLength(invocation) : subcommandLength(invocation));
		const unjudged = names.filter((name) => scripts.length === 0 || !name.includes(" "));
		// A row of data (`ann,hunter`) and a quoted script (`ssh box 'unlock hunter'`) read as the name of a program.
		return [program.replace(/[\s,:|].*/s, ""), ...unjudged.map((name) => name.replace(VALUES, "="))];
	});
}

/** A variable or a container's image may stand for a program, and then what follows is that program's argument. */
function mayNameProgram({ program, operands }: Invocation): boolean {
	return program.startsWith("$") || (REMOTE_RUNNERS.has(program) && operands.includes("run"));
}

/** How many arguments stand before those that are handed on: to a search, or to a script as in `npm run NAME`. */
function ownLength({ program, args, operands }: Invocation): number {
	const [first = "", second = ""] = operands;
	const upTo = (...words: string[]): number => args.findIndex((arg) => words.includes(arg)) + 1 || args.length;
	if (program === "git") return upTo("grep", "-S", "-G", "--grep");
	if (first === "run") return RUNS_OWN_PROGRAM.has(program) ? upTo(first) : upTo("--", second);
	return RUNS_BY_NAME.has(program) && !OWN_SUBCOMMANDS.has(first) ? upTo(first) : upTo("--");
}

/** How many arguments name the subcommand: one in `aws route53`, and two in `php artisan tinker`. */
function subcommandLength({ program, args }: Invocation): number {
	const isScript = (isInterpreter(program) || program === "php") && HAS_SUBCOMMANDS.has(basename(args[0] ?? ""));
	if (!isScript && !HAS_SUBCOMMANDS.has(program)) return 0;
	const length = isScript ? 2 : 1;
	return args.slice(0, length).every((arg) => /^\w[\w.:/-]*$/.test(arg)) ? length : 0;
}

/** The code that a command runs and the text that it writes to a file. They are judged as a file of that format would be. */
function textsIn(
	{ invocations, input, redirects }: Command,
	file: string | undefined,
	isAllKnown: boolean,
): [text: string, format: Format][] {
	const main = invocations.at(-1);
	if (!main) return [];
	const { program, args, operands } = main;
	// A lone word is neither code nor a line of a file.
	const as = (format: Format, texts: string[]): [string, Format][] =>
		texts.filter((text) => text.trim().includes(" ")).map((text) => [text, format]);
	// An argument of two words may be a name and its password, and jq's `--arg NAME VALUE` is data.
	const code = args.filter((arg, index) => arg.split(" ", 3).length > 2 && args[index - 2] !== "--arg");
	const asCode = (texts: string[]): [string, Format][] =>
		as("code", texts).map(([text, format]) => [
			text.replace(isInterpreter(program) ? ASSIGNED_WORD : STRING, '""'),
			format,
		]);
	if (readsCode(main)) return asCode([...code, ...input.map((text) => text.replace(OPENING_WORD, ""))]);
	if (runsInlineCode(main)) return asCode(code);
	if (ECHOES.has(program)) return file && outputFile(redirects) ? as(formatOf(file), [operands.join(" ")]) : [];
	// What a filter prints may reach any other program of the command.
	const mayBePassedOn = PRINTERS.matches(main) && !outputFile(redirects) && !isAllKnown;
	return readsNoPassword(main) && !mayBePassedOn ? as(file ? formatOf(file) : "code", input) : [];
}

/** Whether its input is code. An interpreter that has a script already leaves the input to that script. */
function readsCode({ program, args, operands: [script] }: Invocation): boolean {
	if (isInterpreter(program)) return script === undefined || args.slice(0, args.indexOf(script)).includes("-");
	return DATABASE_CLIENTS.has(program) || program === "jq";
}

/** A runner or a build tool leaves its input to the project's code, which may ask for anything, even in a test. */
function readsNoPassword(invocation: Invocation): boolean {
	const { program, args, operands } = invocation;
	if (!takesNoPassword(invocation) || operands[0] === "run" || program === "make" || RUNS_BY_NAME.has(program))
		return false;
	// A compiler or a linter reads its source from the input if it is told to.
	return !CHECKS.programs.includes(program) || args.some((arg) => arg === "-" || arg.startsWith("--stdin"));
}

function takesNoPassword({ program, operands: [subcommand = ""] }: Invocation): boolean {
	if (isPasswordName(subcommand) || subcommand === "config") return false;
	return TAKES_NO_PASSWORD.has(program) || (CHECKS.programs.includes(program) && !isInterpreter(program));
}

function plainWords(text: string): string[] {
	return textsAt(text, findPlainWords(text));
}

/** Each of `others` takes away one of the words. */
function without(words: string[], others: string[]): string[] {
	const unused = Map.groupBy(others, (word) => word);
	return words.filter((word) => !unused.get(word)?.pop());
}

/** Each word, as often as the list that has it most. */
function union(lists: string[][]): string[] {
	const most = new Map<string, string[]>();
	for (const [word, uses] of lists.flatMap((list) => [...Map.groupBy(list, (word) => word)])) {
		if (uses.length > (most.get(word)?.length ?? 0)) most.set(word, uses);
	}
	return [...most.values()].flat();
}
