import type { Chain, Command, ShellNode } from "../syntax.ts";
import { describeFind } from "./find.ts";
import { describeByRules, type Rule } from "./rules.ts";
import { CONTAINERS } from "./tables/containers.ts";
import { FILES, FILTERS } from "./tables/files.ts";
import { GIT } from "./tables/git.ts";
import { PACKAGED_TOOLS, TOOLCHAINS } from "./tables/toolchains.ts";
import { listOf, type Phrase, placeName, resolve } from "./template.ts";

export const COMMANDS: Rule[] = [...FILES, ...GIT, ...TOOLCHAINS, ...PACKAGED_TOOLS, ...CONTAINERS];

const MAX_COMMAND_LENGTH = 2000;

/** Variables that tune a program without changing which one runs or what it is asked to do. */
const HARMLESS_VARIABLE =
	/^(CI|DEBUG|TZ|LANG|LC_ALL|TERM|(NO|FORCE)_COLOR|(NODE|RAILS|MIX|APP)_ENV|RUST_(LOG|BACKTRACE)|RUST(DOC)?FLAGS|CARGO_(TERM_COLOR|TARGET_DIR|INCREMENTAL)|PYTHON(PATH|UNBUFFERED|DONTWRITEBYTECODE|WARNINGS)|DJANGO_SETTINGS_MODULE|CGO_ENABLED|GO(OS|ARCH|CACHE|WORK)|JAVA_HOME|DOCKER_BUILDKIT)$/;
/** Ways to start a program that a project installed. */
const RUNNER =
	/^(npx( -y| --yes| --no-install)?|bunx|(npm|pnpm|yarn|bundle) exec|pnpm|yarn|uvx|(uv|poetry|pipenv|pdm) run( python3? -m)?|python(3(\.\d+)?)? -m)$/;
const PROJECT_BIN = /^(\.\/)?(node_modules\/\.bin|\.?venv\/bin|vendor\/bin)\//;
const DIRECTORY_FLAG = /^((git|make|go|pnpm) -C|npm --prefix|pnpm --dir|yarn --cwd)$/;

/** A label for a shell command made only of well-known parts. One part of any other kind, and there is none. */
export function commandLabel(command: string, tree: Chain): string | undefined {
	if (command.length > MAX_COMMAND_LENGTH) return undefined;

	const phrases: string[] = [];
	let directory = ".";
	let announced = ".";
	for (const [index, part] of tree.parts.entries()) {
		const [words, ...filters] = stagesOf(part) ?? [];
		if (!words) return undefined;
		if (filters.length === 0 && isIncidental(words)) continue;
		// Whatever else follows `||` may never run.
		if (tree.joins[index] === "||") return undefined;
		if (words[0] === "cd") {
			if (words.length !== 2 || !words[1] || words[1].startsWith("-") || filters.length > 0) return undefined;
			directory = resolve(directory, words[1]);
			continue;
		}
		const step = describePipe(words, filters, directory);
		if (!step) return undefined;
		const isNews = !step.located && (step.directory !== "." || announced !== ".");
		const place = isNews && step.directory !== announced ? ` (in ${listOf([placeName(step.directory)])})` : "";
		if (isNews) announced = step.directory;
		phrases.push(step.text + place + step.filtering);
	}
	if (phrases.length === 0) return undefined;
	return phrases.map((text, index) => (index ? text.charAt(0).toLowerCase() + text.slice(1) : text)).join(", then ");
}

/** The words of each stage of a pipe, provided that the words are all there is to know. */
function stagesOf(node: ShellNode): string[][] | undefined {
	const stages = node.kind === "pipe" ? node.parts : [node];
	if (!stages.every(isPlain)) return undefined;
	return stages.map(({ words }) =>
		words[0] === "timeout" && /^\d+[smh]?$/.test(words[1] ?? "") ? words.slice(2) : words,
	);
}

function isPlain(node: ShellNode): node is Command {
	return (
		node.kind === "command" &&
		node.literal &&
		node.variables.every((name) => HARMLESS_VARIABLE.test(name)) &&
		node.redirects.every(({ kind }) => kind === "duplicate" || kind === "discard")
	);
}

/** Headings between outputs, `|| true`, and entering a Python environment. */
function isIncidental(words: string[]): boolean {
	return (
		/^(echo( |$)|(true|:)$|(source|\.) (\.\/)?\.?v?env\/bin\/activate$)/.test(words.join(" ")) &&
		!words[0]?.includes(" ")
	);
}

function describePipe(
	words: string[],
	filters: string[][],
	start: string,
): (Phrase & { directory: string; filtering: string }) | undefined {
	const [program = "", , target] = words;
	const movesItself = target !== undefined && DIRECTORY_FLAG.test(words.slice(0, 2).join(" "));
	const directory = movesItself ? resolve(start, target) : start;
	const phrase = describe(movesItself ? [program, ...words.slice(3)] : words, directory);
	const clauses = filters.map((filter) => describeByRules(FILTERS, filter, { directory: start }));
	if (!phrase || !clauses.every((clause) => clause !== undefined)) return undefined;
	// A clause in parentheses only trims or orders the output, which is not worth saying.
	const filtering = clauses.map(({ text }) => (text === "" ? "" : `, ${text}`)).join("");
	return { ...phrase, directory, filtering };
}

function describe([first = "", ...args]: string[], directory: string): Phrase | undefined {
	if (first === "find") return describeFind(args, directory);
	// `cargo +nightly` only picks the toolchain.
	if (first === "cargo" && args[0]?.startsWith("+")) args.shift();
	const words = [...(first === "docker-compose" ? ["docker", "compose"] : [first.replace(PROJECT_BIN, "")]), ...args];
	const direct = words[0] ? describeByRules(COMMANDS, words, { directory }) : undefined;
	if (direct) return direct;
	const length = [4, 2, 1].find((count) => RUNNER.test(words.slice(0, count).join(" ")));
	return length ? describeByRules(PACKAGED_TOOLS, words.slice(length), { directory }) : undefined;
}
