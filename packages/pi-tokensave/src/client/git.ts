import { execFile } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { promisify } from "node:util";
import { attempt, fileState, readText } from "./files.ts";
import { findWorkTree, INDEX_DIRECTORY, indexPath } from "./project.ts";

export type Git = ReturnType<typeof createGit>;

export interface TextMatch {
	file: string;
	line: number;
	text: string;
}

const TIMEOUT_MS = 10_000;
const NOT_THE_INDEX = `:(exclude)${INDEX_DIRECTORY}`;
const STATUS = "status --porcelain=v2 --branch --no-ahead-behind --no-renames --ignore-submodules=none -z -uall";
const GREP = "grep --no-index --exclude-standard --no-recurse-submodules --no-color --no-column --no-full-name -nwIFz";
/** How many fields come before the path in each type of status record. */
const FIELDS_BEFORE_PATH: Record<string, number> = { "1": 8, u: 10, "?": 1 };

/** Each question gives undefined where git cannot answer it: no work tree, no git, or a git that fails. */
export function createGit(env: NodeJS.ProcessEnv) {
	async function run(cwd: string, args: string[], signal?: AbortSignal): Promise<string | undefined> {
		if (findWorkTree(cwd) === undefined) return undefined;
		const options = { cwd, env, signal, timeout: TIMEOUT_MS, maxBuffer: 2 ** 27, windowsHide: true };
		return promisify(execFile)("git", ["--no-optional-locks", "--no-pager", ...args], options).then(
			({ stdout }) => stdout,
			// git grep exits with 1 when nothing matches.
			(error) => (args[0] === "grep" && error.code === 1 ? "" : undefined),
		);
	}

	async function status(directory: string, signal?: AbortSignal): Promise<[string, string[]] | undefined> {
		const output = await run(directory, [...STATUS.split(" "), "--", ".", NOT_THE_INDEX], signal);
		if (output === undefined) return undefined;
		const top = findWorkTree(directory) ?? directory;
		const paths = output.split("\0").flatMap((record) => {
			const fields = FIELDS_BEFORE_PATH[record.charAt(0)];
			return fields ? [join(top, record.split(" ").slice(fields).join(" "))] : [];
		});
		return [output, paths];
	}

	/** Differs after any change to the files under `directory`, in submodules and nested repositories too. */
	async function treeState(directory: string, signal?: AbortSignal): Promise<string | undefined> {
		const [output, paths = []] = (await status(directory, signal)) ?? [];
		const states = await Promise.all(paths.map((path) => pathState(path, signal)));
		return output === undefined || states.includes(undefined) ? undefined : hash("sha1", output + states.join());
	}

	async function pathState(path: string, signal?: AbortSignal): Promise<string | undefined> {
		if (!attempt(() => statSync(path))?.isDirectory()) return fileState(path);
		// TokenSave follows a link to a directory, and git does not.
		if (attempt(() => lstatSync(path))?.isSymbolicLink()) return undefined;
		return existsSync(join(path, ".git")) ? treeState(path, signal) : "directory";
	}

	return {
		treeState,
		/** The absolute paths of uncommitted changes, deleted and untracked files included. */
		changedFiles: async (root: string, signal: AbortSignal): Promise<string[] | undefined> =>
			(await status(root, signal))?.[1],
		/** Whether every file that TokenSave may index is one whose changes `git status` reports. */
		async seesEverything(root: string): Promise<boolean> {
			const config = readText(indexPath(root, "config.json")) ?? "";
			if (/"git_ignore":\s*false|"force_include":\s*\[\s*"/.test(config)) return false;
			const tracked = await run(root, ["ls-files", "-z", "-v", "--stage", "--recurse-submodules"]);
			// With nothing tracked, the project may lie in a directory that the work tree around it ignores.
			if (!tracked) return false;
			const isHidden = (record: string): boolean => {
				if (record.startsWith("H 100")) return false;
				const path = join(root, record.slice(record.indexOf("\t") + 1));
				// A lower-case tag is assume-unchanged, and S is skip-worktree.
				return /^[a-zS]/.test(record) ? existsSync(path) : linksOut(root, path);
			};
			return !tracked.split("\0").some(isHidden);
		},
		/** Lines that hold one of `words` whole, in files that are not ignored and match none of the `skip` patterns. */
		async grep(root: string, words: string[], skip: string[], signal: AbortSignal): Promise<TextMatch[] | undefined> {
			const patterns = words.flatMap((word) => ["-e", word]);
			const pathspecs = [".", NOT_THE_INDEX, ...skip.map((pattern) => `:(exclude)${pattern}`)];
			const output = await run(root, [...GREP.split(" "), ...patterns, "--", ...pathspecs], signal);
			return output?.split("\n").flatMap((record) => {
				const [file = "", line, text] = record.split("\0");
				return text === undefined ? [] : [{ file, line: Number(line), text: text.trim() }];
			});
		},
	};
}

function linksOut(root: string, path: string): boolean {
	if (!attempt(() => lstatSync(path))?.isSymbolicLink()) return false;
	return attempt(() => realpathSync(path).startsWith(realpathSync(root) + sep)) === false;
}
