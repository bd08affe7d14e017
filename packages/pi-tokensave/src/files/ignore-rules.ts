/** Decides what is ignored as ripgrep does, without needing ripgrep or git. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import ignore, { type Ignore } from "ignore";
import { findWorkTree } from "../tokensave/project.ts";

/** In order of precedence. Among files of one kind, the deepest comes first. */
const KINDS = [".rgignore", ".ignore", ".gitignore", "repository", "user"] as const;
/** The entries of a directory that bear on its rules. */
export const RULE_ENTRIES: ReadonlySet<string> = new Set([".rgignore", ".ignore", ".gitignore", ".git"]);
const GIT_KINDS = new Set<Kind>([".gitignore", "repository"]);

type Kind = (typeof KINDS)[number];

export interface RuleText {
	kind: Kind;
	text: string;
}

interface RuleFile {
	kind: Kind;
	text: string;
	patterns: Ignore;
	/** The path from the directory that the patterns speak of to the current one: empty, or ending in a slash. */
	prefix: string;
}

/** The rules that hold in one directory, in order of precedence. */
export type Rules = readonly RuleFile[];

/** The rules that reach `root` from the directories above it and from the user's git configuration. */
export function rulesAbove(root: string, env: NodeJS.ProcessEnv): Rules {
	const inherited = (directory: string): Rules => {
		const parent = dirname(directory);
		if (parent === directory) return [];
		return rulesInside(withRulesOf(parent, inherited(parent)), basename(directory));
	};
	// Outside git, a `.gitignore` far above, as in a home directory, says nothing about this project.
	const isInGit = findWorkTree(root) !== undefined;
	const above = inherited(root).filter(({ kind }) => isInGit || !GIT_KINDS.has(kind));
	return withRules(above, [{ kind: "user", text: readText(userExcludesPath(env)) }]);
}

/** Reads a directory's own rules, given those of the `RULE_ENTRIES` that it has. */
export function readRuleTexts(directory: string, entries: string[]): RuleText[] {
	return entries.map((name) =>
		name === ".git"
			? { kind: "repository", text: readText(repositoryExcludesPath(directory)) }
			: { kind: name as Kind, text: readText(join(directory, name)) },
	);
}

/** Adds a directory's own rules. In a nested repository, git's rules start anew. */
export function withRules(rules: Rules, own: RuleText[]): Rules {
	const isRepository = own.some(({ kind }) => kind === "repository");
	const inherited = isRepository ? rules.filter(({ kind }) => !GIT_KINDS.has(kind)) : rules;
	const added = own
		.filter(({ text }) => /^[^#\r\n]/m.test(text))
		.map(({ kind, text }) => ({ kind, text, patterns: newPatterns().add(text), prefix: "" }));
	return [...added, ...inherited].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

/** The same rules, as seen from the subdirectory `name`. */
export function rulesInside(rules: Rules, name: string): Rules {
	return rules.map((file) => {
		const prefix = `${file.prefix}${name}/`;
		if (!file.patterns.test(prefix).ignored) return { ...file, prefix };
		// A stronger file let this directory in, so this file must not ignore all that it holds.
		const exception = `!/${prefix.replace(/[\\*?[\]]/g, "\\$&")}`;
		return { ...file, prefix, patterns: newPatterns().add(file.patterns).add(exception) };
	});
}

/** What the strongest rule says of an entry, whose name ends in a slash if it is a directory. */
export function verdictOn(rules: Rules, name: string): "ignored" | "included" | undefined {
	for (const { patterns, prefix } of rules) {
		const { ignored, unignored } = patterns.test(prefix + name);
		if (ignored) return "ignored";
		if (unignored) return "included";
	}
	return undefined;
}

/** Whether ripgrep would pass over a file at `path`, which need not exist. */
export function isHiddenOrIgnored(root: string, path: string, env: NodeJS.ProcessEnv): boolean {
	const names = path.split("/");
	let [directory, rules] = [root, rulesAbove(root, env)];
	for (const [depth, name] of names.entries()) {
		rules = withRulesOf(directory, rules);
		const verdict = verdictOn(rules, depth < names.length - 1 ? `${name}/` : name);
		if (verdict === "ignored" || (name.startsWith(".") && verdict !== "included")) return true;
		[directory, rules] = [join(directory, name), rulesInside(rules, name)];
	}
	return false;
}

function withRulesOf(directory: string, inherited: Rules): Rules {
	const entries = [...RULE_ENTRIES].filter((name) => existsSync(join(directory, name)));
	return withRules(inherited, readRuleTexts(directory, entries));
}

/** For the work tree that holds `directory`. In a submodule or a linked work tree, `.git` is a file that names it. */
export function findGitDirectory(directory: string): string | undefined {
	const workTree = findWorkTree(directory);
	if (workTree === undefined) return undefined;
	return resolve(workTree, readText(join(workTree, ".git")).replace("gitdir:", "").trim() || ".git");
}

function newPatterns(): Ignore {
	return ignore({ ignorecase: false, allowRelativePaths: true });
}

function repositoryExcludesPath(workTree: string): string {
	const gitDirectory = findGitDirectory(workTree) ?? workTree;
	return resolve(gitDirectory, readText(join(gitDirectory, "commondir")).trim(), "info/exclude");
}

function userExcludesPath(env: NodeJS.ProcessEnv): string {
	const home = env.HOME || homedir();
	const configuration = join(env.XDG_CONFIG_HOME || join(home, ".config"), "git");
	const settings = `${readText(join(home, ".gitconfig"))}\n${readText(join(configuration, "config"))}`;
	const given = /^[ \t]*excludesfile[ \t]*=(.+)/im.exec(settings)?.[1]?.replaceAll('"', "").trim();
	return given ? given.replace(/^~/, () => home) : join(configuration, "ignore");
}

/** Empty for anything but a readable file. Reading a named pipe would never end. */
function readText(path: string): string {
	return attempt(() => (statSync(path).isFile() ? new TextDecoder().decode(readFileSync(path)) : "")) ?? "";
}
