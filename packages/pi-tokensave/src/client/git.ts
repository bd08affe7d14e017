import { execFile } from "node:child_process";
import { lstatSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { findWorkTree, INDEX_DIRECTORY, isWorkTree } from "./project.ts";

export type Git = ReturnType<typeof createGit>;

export interface TextMatch {
	file: string;
	line: number;
	text: string;
}

/** The two files of ignore rules that lie outside the work tree. */
export interface ExcludeFiles {
	repository: string;
	user: string;
}

const TIMEOUT_MS = 10_000;
const NOT_THE_INDEX = `:(exclude)${INDEX_DIRECTORY}`;
const STATUS = "status --porcelain --no-renames --ignore-submodules=none -z -uall";
/** With `-a`, as `-I` also skips source that `.gitattributes` marks `-diff`, which generated code often is. */
const GREP = "grep --no-index --exclude-standard --no-recurse-submodules --no-color --no-column --no-full-name -nwaFz";
/** A control character that text does not have. */
const BINARY = /[^\P{Cc}\s]/u;
/** The file, line and text of the rule that decides a path, and the path. */
const IGNORE_RECORD = /([^\0]*)\0\d*\0([^\0]*)\0([^\0]*)\0/g;
/** These exit with 1 when they find nothing. */
const SEARCHES = ["grep", "check-ignore", "config"];

/** Each question gives undefined where git cannot answer it: no work tree, no git, or a git that fails. */
export function createGit(env: NodeJS.ProcessEnv) {
	async function run(cwd: string, args: string[], signal?: AbortSignal, input = ""): Promise<string | undefined> {
		if (findWorkTree(cwd) === undefined) return undefined;
		const options = {
			cwd,
			env: { ...env, GIT_FLUSH: "0" },
			signal,
			timeout: TIMEOUT_MS,
			maxBuffer: 2 ** 27,
			windowsHide: true,
		};
		const running = promisify(execFile)("git", ["--no-optional-locks", "--no-pager", ...args], options);
		// A git that fails stops reading, and an error event with no listener would end Pi.
		running.child.stdin?.on("error", () => {}).end(input);
		return running.then(
			({ stdout }) => stdout,
			(error) => (error.code === 1 && args.some((arg) => SEARCHES.includes(arg)) ? "" : undefined),
		);
	}

	/**
	 * The absolute paths of uncommitted changes, deleted and untracked files included. An inner repository gives its own,
	 * or its directory if it has none, as when a submodule is at another commit.
	 */
	async function changedFiles(root: string, signal: AbortSignal): Promise<string[] | undefined> {
		const output = await run(root, [...STATUS.split(" "), "--", ".", NOT_THE_INDEX], signal);
		if (output === undefined) return undefined;
		const top = findWorkTree(root) ?? root;
		const changed: string[][] = [];
		for (const record of output.split("\0").filter(Boolean)) {
			const path = resolve(top, record.slice("XY ".length));
			const isInner = isWorkTree(path) && !lstatSync(path).isSymbolicLink();
			const inner = isInner ? await changedFiles(path, signal) : undefined;
			changed.push(inner?.length ? inner : [path]);
		}
		return changed.flat();
	}

	return {
		changedFiles,
		/** Those of the `paths` under `root` that a rule ignores, tracked or not, as TokenSave sees it. */
		async ignored(root: string, paths: string[], { user }: ExcludeFiles): Promise<Set<string> | undefined> {
			if (paths.length === 0) return new Set();
			// The `./` keeps a name such as `:x` from being read as a pathspec's magic.
			const input = paths.map((path) => `./${path.slice(root.length)}\0`).join("");
			const settings = ["-c", "core.ignoreCase=false", "-c", `core.excludesFile=${user}`];
			const output = await run(root, [...settings, "check-ignore", "--no-index", "--stdin", "-vz"], undefined, input);
			if (output === undefined) return undefined;
			const top = findWorkTree(root);
			const ignored = new Set<string>();
			for (const [, source = "", rule = "", name = ""] of output.matchAll(IGNORE_RECORD)) {
				const path = join(root, name);
				// A repository's own excludes stop at a repository inside it.
				const isSpared = source.endsWith("info/exclude") && findWorkTree(dirname(path)) !== top;
				if (!rule.startsWith("!") && !isSpared) ignored.add(path);
			}
			return ignored;
		},
		/** TokenSave takes the user's from the global configuration alone, and follows no `include` there. */
		async excludeFiles(root: string): Promise<ExcludeFiles | undefined> {
			const [own, users] = await Promise.all([
				run(root, ["rev-parse", "--git-path", "info/exclude"]),
				run(root, ["config", "--global", "--path", "core.excludesFile"]),
			]);
			if (own === undefined || users === undefined) return undefined;
			const byDefault = join(env.XDG_CONFIG_HOME || join(env.HOME || homedir(), ".config"), "git/ignore");
			return { repository: resolve(root, own.trimEnd()), user: resolve(root, users.trimEnd() || byDefault) };
		},
		/** The commit and the branch that are checked out. */
		head: (root: string): Promise<string | undefined> => run(root, ["rev-parse", "HEAD", "--abbrev-ref", "HEAD"]),
		/** Lines that hold one of `words` whole, in files that are not ignored and match none of the `skip` patterns. */
		async grep(root: string, words: string[], skip: string[], signal: AbortSignal): Promise<TextMatch[] | undefined> {
			const patterns = words.flatMap((word) => ["-e", word]);
			const pathspecs = [".", NOT_THE_INDEX, ...skip.map((pattern) => `:(exclude)${pattern}`)];
			const output = await run(root, [...GREP.split(" "), ...patterns, "--", ...pathspecs], signal);
			return output?.split("\n").flatMap((record) => {
				const [file = "", line, text, more] = record.split("\0", 4);
				return text === undefined || more !== undefined || BINARY.test(text)
					? []
					: [{ file, line: Number(line), text: text.trim() }];
			});
		},
	};
}
