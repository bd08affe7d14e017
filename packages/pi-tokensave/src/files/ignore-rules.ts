/** Decides what is ignored as ripgrep does, without needing ripgrep or git. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import ignore, { type Ignore } from "ignore";

/** In order of precedence. Among files of one kind, the deepest comes first. */
const KINDS = [".rgignore", ".ignore", ".gitignore", "repository", "user"] as const;
const FILE_NAMES = KINDS.slice(0, 3);
const GIT_KINDS = new Set<Kind>([".gitignore", "repository"]);

type Kind = (typeof KINDS)[number];

interface RuleFile {
	kind: Kind;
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
		const rules = withOwnRules(inherited(parent), parent, (name) => existsSync(join(parent, name)));
		return rulesInside(rules, relative(parent, directory).replaceAll(sep, "/"));
	};
	const isInGit = (directory: string): boolean =>
		existsSync(join(directory, ".git")) || (dirname(directory) !== directory && isInGit(dirname(directory)));
	// Outside git, a `.gitignore` far above, as in a home directory, says nothing about this project.
	const above = inherited(root).filter(({ kind }) => !GIT_KINDS.has(kind) || isInGit(root));
	return [...above, ...readRules("user", userExcludesPath(env))];
}

/** Adds a directory's own ignore files. In a nested repository, git's rules start anew. */
export function withOwnRules(rules: Rules, directory: string, has: (name: string) => boolean): Rules {
	const own = FILE_NAMES.filter(has).flatMap((name) => readRules(name, join(directory, name)));
	const isRepository = has(".git");
	if (own.length === 0 && !isRepository) return rules;
	if (isRepository) own.push(...readRules("repository", repositoryExcludesPath(directory)));
	const inherited = isRepository ? rules.filter(({ kind }) => !GIT_KINDS.has(kind)) : rules;
	return [...own, ...inherited].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

/** The same rules, as seen from the subdirectory `name`. */
export function rulesInside(rules: Rules, name: string): Rules {
	return rules.map(({ kind, patterns, prefix }) => {
		const inside = `${prefix}${name}/`;
		if (!patterns.ignores(inside)) return { kind, patterns, prefix: inside };
		// A stronger file let this directory in, so this file must not ignore all that it holds.
		const exception = `!/${inside.replace(/[\\*?[\]]/g, "\\$&")}`;
		return { kind, patterns: newPatterns().add(patterns).add(exception), prefix: inside };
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

function newPatterns(): Ignore {
	return ignore({ ignorecase: false, allowRelativePaths: true });
}

function readRules(kind: Kind, path: string): RuleFile[] {
	const text = readText(path);
	return text === "" ? [] : [{ kind, patterns: newPatterns().add(text), prefix: "" }];
}

/** In a submodule or a linked work tree, `.git` is a file that names the real directory. */
function repositoryExcludesPath(workTree: string): string {
	const pointer = readText(join(workTree, ".git")).replace("gitdir:", "").trim();
	const gitDirectory = resolve(workTree, pointer || ".git");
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
