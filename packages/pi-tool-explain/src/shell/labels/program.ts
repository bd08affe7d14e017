/** Describes one program and its arguments, however it was started. */
import { relativePath } from "../../paths.ts";
import { isPython } from "../patterns.ts";
import { describeFind } from "./find.ts";
import { describeByRules, type Rule } from "./rules.ts";
import { CONTAINERS } from "./tables/containers.ts";
import { FILES, FILTERS } from "./tables/files.ts";
import { GIT } from "./tables/git.ts";
import { PACKAGED_TOOLS, TOOLCHAINS } from "./tables/toolchains.ts";
import type { Context, Phrase } from "./template.ts";

export const COMMANDS: Rule[] = [...FILES, ...GIT, ...TOOLCHAINS, ...PACKAGED_TOOLS, ...CONTAINERS];

/** Ways to start a program that a project installed. Where one begins with another, the longer comes first. */
const PACKAGE_RUNNERS = [
	"npx -y, npx --yes, npx --no-install, npx, bunx, uvx",
	"npm exec, pnpm exec, yarn exec, bundle exec, pnpm, yarn",
	"uv run, poetry run, pipenv run, pdm run",
].flatMap((line) => line.split(", "));
/** Programs that run a command without changing what it does. */
const NEUTRAL_WRAPPERS = ["mise exec --", "mise x --", "nice"];
const DIRECTORY_FLAGS = new Set(["git -C", "make -C", "go -C", "pnpm -C", "npm --prefix", "pnpm --dir", "yarn --cwd"]);
const PROJECT_BIN = /^(\.\/)?(node_modules\/\.bin|\.?venv\/bin|vendor\/bin)\//;

export function describeProgram([first = "", ...args]: string[], context: Context): Phrase | undefined {
	if (first === "find") return describeFind(args, context);
	const words = standardWords(programName(first, context), args);
	return describeByRules(COMMANDS, words, context) ?? describePackagedTool(words, context);
}

export function describeFilter(words: string[], context: Context): Phrase | undefined {
	return describeByRules(FILTERS, words, context);
}

export function withoutNeutralWrapper(words: string[]): string[] {
	if (words[0] === "timeout" && /^\d+[smh]?$/.test(words[1] ?? "")) return withoutNeutralWrapper(words.slice(2));
	return afterPrefix(words, NEUTRAL_WRAPPERS) ?? words;
}

/** For `git -C api status`, the directory `api` and the words `git status`. */
export function directoryGivenTo([program = "", flag, directory, ...args]: string[]):
	| { directory: string; words: string[] }
	| undefined {
	return directory && DIRECTORY_FLAGS.has(`${program} ${flag}`) ? { directory, words: [program, ...args] } : undefined;
}

/** A program in the project's own environment goes by its bare name. Any other path names a script. */
function programName(word: string, { place }: Context): string {
	const path = relativePath(word, place);
	return PROJECT_BIN.test(path) ? path.replace(PROJECT_BIN, "") : word;
}

function standardWords(program: string, args: string[]): string[] {
	if (program === "docker-compose") return ["docker", "compose", ...args];
	// `cargo +nightly` only picks the toolchain.
	return [program, ...(program === "cargo" && args[0]?.startsWith("+") ? args.slice(1) : args)];
}

function describePackagedTool(words: string[], context: Context): Phrase | undefined {
	const started = afterPrefix(words, PACKAGE_RUNNERS) ?? words;
	const tool = isPython(started[0] ?? "") && started[1] === "-m" ? started.slice(2) : started;
	return tool === words ? undefined : describeByRules(PACKAGED_TOOLS, tool, context);
}

function afterPrefix(words: string[], prefixes: string[]): string[] | undefined {
	const matching = prefixes.filter((prefix) => prefix.startsWith(words[0] ?? "")).map((prefix) => prefix.split(" "));
	const prefix = matching.find((expected) => expected.every((word, index) => word === words[index]));
	return prefix && words.slice(prefix.length);
}
