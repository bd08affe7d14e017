/** Finds the plain words that commands and lines of settings hand to a program that may take a password. */
import { basename, extname } from "node:path";
import { CHECKS } from "../shell/checks.ts";
import { DATABASE_CLIENTS } from "../shell/dangers/programs.ts";
import { isInterpreter } from "../shell/inline-code.ts";
import { ECHOES, type Invocation, setOf } from "../shell/patterns.ts";
import { type Command, commandsIn, parseShell, type ShellNode } from "../shell/syntax.ts";
import { isPasswordName } from "./names.ts";
import { findPlainWords } from "./plain-words.ts";
import { matching, QUOTED } from "./rule.ts";
import { type Span, textsAt } from "./span.ts";

/** What a bare word is: an operand in `shell`, a value in `settings`, and an identifier or English in `code`. */
export type Format = "shell" | "settings" | "code";

const SHELL_EXTENSIONS = setOf(".sh .bash .zsh .bats");
const SETTINGS_EXTENSIONS = setOf(
	".conf .cfg .cnf .config .ini .properties .toml .yml .yaml .acl .csv .tsv .txt .list .dat .service .dockerfile",
	".mk .ps1 .bat .cmd .exp .robot",
);
/** Their words are names and scripts. The few passwords that they take have rules of their own. */
const TAKES_NO_PASSWORD = setOf(
	"cd pushd ls tree cat head tail wc sort uniq cut tr diff cmp stat du file find fd sed awk tee",
	"cp mv rm ln mkdir rmdir touch chmod chown tar which type command man ps pgrep pkill kill lsof unset source",
	"echo printf git gh npm npx pnpm yarn bun pip pip3 uv poetry gem bundle make just mise apt apt-get apk brew dnf",
	"docker podman docker-compose kubectl helm systemctl journalctl rustup conda nvm pacman alembic ffmpeg trap",
	// Keywords, since a script in any language may have no extension.
	"import from include class def return const let var function",
);
/** They run a project's script by its bare name, except for the subcommands below, whose operands name packages or tests. */
const RUNS_BY_NAME = setOf("just mise npx pnpm yarn bun");
const OWN_SUBCOMMANDS = setOf("add install i remove rm update up upgrade why info view list use workspace test");
const GIT_SEARCH_FLAGS = setOf("-S -G --grep");
/** The word after one of these names a subcommand, which says more than any other word of what the command does. */
const HAS_SUBCOMMANDS = setOf(
	"aws az gcloud heroku fly vercel netlify wrangler supabase firebase pulumi vagrant openssl redis-cli",
	"artisan manage.py django-admin flask celery rails rake prisma composer",
);
/** It opens with a capital, or has an article in it. */
const PROSE = /^[A-Z][a-z]* [a-z]|^[a-z ]+ the [a-z ]+$/;
/** What stands before a command or a value: `RUN`, `- run:`, `command =`, a prompt, or the `@` of a Makefile. */
const LINE_OPENING = /^\s*(?:[-$] |@)?(?:[A-Z]{3,12} |[\w.-]{1,80}(?:: | ?= ?))?/;
/** A program, then a flag or a pipe; or a script that is run by its path. */
const LOOKS_LIKE_COMMAND = /^(?:\$ )?(?:\.\/\S+ |[a-z][\w.-]*(?: [\w./:@-]+){0,8} (?:--?[A-Za-z]|\| ))/;

const strings = matching(String.raw`${QUOTED}|\x60[^\x60\n]*\x60`);
const assignedValues = matching(String.raw`\w=(?<secret>\([^)]*|\S+)`);

export function formatOf(path: string): Format {
	const extension = extname(path).toLowerCase();
	if (SHELL_EXTENSIONS.has(extension)) return "shell";
	if (basename(path) === "CMakeLists.txt") return "code";
	const isSettings = extension === "" || SETTINGS_EXTENSIONS.has(extension) || basename(path).startsWith("Dockerfile");
	return isSettings ? "settings" : "code";
}

/** The parser gives no positions, so such a word is found wherever it stands in the text. */
export function findPlainOperands(text: string, format: Format): Span[] {
	const values = valuesIn(text, format, 0).join("\n");
	const words = new Set(textsAt(values, findPlainWords(values)));
	return words.size > 0 ? findPlainWords(text).filter(({ start, end }) => words.has(text.slice(start, end))) : [];
}

/** `depth` counts the texts that enclose this one. The parser reads nothing that is nested too deeply. */
function valuesIn(text: string, format: Format, depth: number): string[] {
	const inCommand = (command: string): string[] => valuesInNode(parseShell(command, depth).tree, depth + 1, false);
	if (format === "shell") return inCommand(text);
	const lines = text.split("\n").map((line) => line.trim());
	const quoted = textsAt(text, strings(text)).map((string) => string.slice(1, -1));
	const commands =
		format === "code"
			? [...lines, ...quoted].filter((part) => LOOKS_LIKE_COMMAND.test(part))
			: lines.map((line) => line.replace(LINE_OPENING, "")).filter((line) => !PROSE.test(line));
	return commands.filter((command) => findPlainWords(command).length > 0).flatMap(inCommand);
}

/** `isFed` says whether the node's output goes to a program that may read a password. */
function valuesInNode(node: ShellNode, depth: number, isFed: boolean): string[] {
	const lastReader = node.kind === "pipe" ? node.parts.findLastIndex(mayReadPassword) : -1;
	const inParts = node.parts.flatMap((part, index) => {
		// A substitution feeds its command. One with a here-document is a message, as for `git commit -m`.
		const feeds =
			node.kind === "command" ? commandsIn(part).every(({ input }) => input.length === 0) : index < lastReader;
		return valuesInNode(part, depth, isFed || feeds);
	});
	if (node.kind !== "command") return inParts;
	const inScripts = node.scripts.flatMap((script) => valuesInNode(script, depth, isFed));
	return [
		...inParts,
		...inScripts,
		...textsAt(node.text, assignedValues(node.text)),
		...valuesInArguments(node, depth),
		...valuesInText(node, depth, isFed),
	];
}

function valuesInArguments({ invocations, redirects }: Command, depth: number): string[] {
	const targets = redirects.flatMap((redirect) => ("path" in redirect ? [redirect.path] : []));
	return invocations.flatMap((invocation, index) => {
		const { program, args } = invocation;
		const wrapped = invocations[index + 1];
		const own = args.slice(subcommandLength(invocation), wrapped && -wrapped.args.length - 1);
		// A row of data, such as `ann,hunter`, reads as the name of a program, and `>hunter` as a redirection.
		const fields = program.split(/[,:|]/).slice(1);
		const handedOn = wrapped ? [] : passedOn(invocation);
		const values = takesNoPassword(invocation) ? handedOn : [...fields, ...own, ...targets];
		// Text with more than one space is a sentence or code.
		return values.flatMap((value) => (value.split(" ", 3).length < 3 ? value : valuesIn(value, "code", depth)));
	});
}

/** The arguments that such a program only hands on: to a search, or to a script as in `npm run NAME` and `just NAME`. */
function passedOn({ program, args, operands }: Invocation): string[] {
	const [first = ""] = operands;
	if (program === "git")
		return first === "grep" ? operands.slice(1) : args.filter((_, at) => GIT_SEARCH_FLAGS.has(args[at - 1] ?? ""));
	if (first === "run") return operands.slice(args.includes("--") ? 1 : 2);
	return RUNS_BY_NAME.has(program) && !OWN_SUBCOMMANDS.has(first) ? operands.slice(1) : [];
}

/** How many arguments name the subcommand: one in `aws route53`, and two in `php artisan tinker`. */
function subcommandLength({ program, args }: Invocation): number {
	const isScript = (isInterpreter(program) || program === "php") && HAS_SUBCOMMANDS.has(basename(args[0] ?? ""));
	if (!isScript && !HAS_SUBCOMMANDS.has(program)) return 0;
	const length = isScript ? 2 : 1;
	return args.slice(0, length).every((arg) => /^\w[\w.:/-]*$/.test(arg)) ? length : 0;
}

/** What a command prints from its arguments, or is given in a here-document. */
function valuesInText(command: Command, depth: number, isFed: boolean): string[] {
	const { invocations, input, redirects, scripts } = command;
	const { program = "", operands = [] } = invocations.at(-1) ?? {};
	if (scripts.length > 0) return [];
	const texts = ECHOES.has(program) ? [operands.join(" ")] : input;
	const written = redirects.flatMap((to) => (to.kind === "overwrite" || to.kind === "append" ? [to.path] : []));
	if (isFed || (input.length > 0 && mayReadPassword(command))) return texts;
	const file = program === "tee" ? operands[0] : written[0];
	const format = file === undefined ? "code" : formatOf(file);
	return texts.flatMap((text) =>
		format === "settings" && !text.trim().includes(" ") ? text : valuesIn(text, format, depth),
	);
}

/** An interpreter or a database reads code, whose bare words are names. */
function mayReadPassword(node: ShellNode): boolean {
	return commandsIn(node).some(({ invocations }) => {
		const main = invocations.at(-1);
		if (!main || DATABASE_CLIENTS.has(main.program)) return false;
		if (isInterpreter(main.program)) return main.operands.length > 0 && !main.args.includes("-");
		return !takesNoPassword(main);
	});
}

function takesNoPassword({ program, operands: [subcommand = ""] }: Invocation): boolean {
	if (isPasswordName(subcommand)) return false;
	return TAKES_NO_PASSWORD.has(program) || (CHECKS.programs.includes(program) && !isInterpreter(program));
}
