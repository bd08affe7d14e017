/** Asks git what has changed since the last commit, and what the changed files held then. */
import { execFile } from "node:child_process";
import { join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { findWorkTree, INDEX_DIRECTORY, isWorkTree } from "../tokensave/project.ts";

export interface FileChange {
	/** Relative to the project. A file that was moved is two changes. */
	path: string;
	/** A `repository` is an inner one whose files could not be compared. */
	status: "added" | "modified" | "deleted" | "repository";
	/** Where git keeps the committed text. */
	blob?: Blob;
}

interface Blob {
	repository: string;
	id: string;
}

/** One side of a change, as git's modes and ids give it. */
interface Entry {
	path: string;
	mode: string;
	id: string;
	isGone: boolean;
}

/** Its message is the cause, in git's own words where it gave any. */
export class GitError extends Error {}

const TIMEOUT_MS = 10_000;
const STATUS = "status --porcelain=v2 --branch --no-renames --ignore-submodules=none -z -uall".split(" ");
const [ABSENT, LINK, SUBMODULE] = ["000000", "120000", "160000"];

/** Staged, unstaged and untracked changes, in inner repositories too. Before the first commit, what is staged stands for it. */
export async function listChanges(root: string, signal: AbortSignal): Promise<FileChange[]> {
	const top = findWorkTree(root);
	if (top === undefined) throw new GitError("this project is not in a git repository");

	async function changesIn(repository: string, directory: string, committed: Entry[] = []): Promise<FileChange[]> {
		const status = await git(directory, [...STATUS, "--", ".", `:(exclude)${INDEX_DIRECTORY}`], signal);
		const entries = Map.groupBy([...committed, ...readStatus(status.toString())], ({ path }) => path);
		const changes: FileChange[][] = [];
		for (const [name, records] of entries) {
			const { mode, id } = records[0] as Entry;
			const isGone = records.at(-1)?.isGone === true;
			const absolute = join(repository, name);
			const path = relative(root, absolute).replaceAll(sep, "/");
			if ((mode === SUBMODULE || name.endsWith("/")) && !isGone) changes.push(await inInner(absolute, path, mode, id));
			else if (mode === ABSENT) changes.push(isGone ? [] : [{ path, status: "added" }]);
			else {
				const blob = mode === LINK || mode === SUBMODULE ? undefined : { repository, id };
				changes.push([{ path, status: isGone ? "deleted" : "modified", blob }]);
			}
		}
		return changes.flat();
	}

	/** A submodule is compared with the commit that the outer repository recorded, which it may not have fetched. */
	async function inInner(repository: string, path: string, mode: string, commit: string): Promise<FileChange[]> {
		const unknown: FileChange[] = [{ path, status: "repository" }];
		if (!isWorkTree(repository)) return unknown;
		try {
			const moved =
				mode === SUBMODULE ? await git(repository, ["diff-tree", "-r", "-z", commit, "HEAD", "--"], signal) : "";
			const changes = await changesIn(repository, repository, readTreeDifference(moved.toString()));
			return changes.length > 0 ? changes : unknown;
		} catch (error) {
			if (error instanceof GitError) return unknown;
			throw error;
		}
	}

	return (await changesIn(top, root)).sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The committed bytes of each change that has them, by path. */
export async function readCommitted(changes: FileChange[], signal: AbortSignal): Promise<Map<string, Buffer>> {
	const blobs = changes.flatMap(({ path, blob }) => (blob ? { path, ...blob } : []));
	const contents = new Map<string, Buffer>();
	for (const [repository, wanted] of Map.groupBy(blobs, (blob) => blob.repository)) {
		const output = await git(repository, ["cat-file", "--batch"], signal, wanted.map(({ id }) => `${id}\n`).join(""));
		let at = 0;
		for (const { path } of wanted) {
			const start = output.indexOf("\n", at) + 1;
			const [, type, size] = output.toString("utf8", at, start).split(" ");
			at = type === "blob" ? start + Number(size) + 1 : start;
			if (type === "blob") contents.set(path, output.subarray(start, at - 1));
		}
	}
	return contents;
}

function readStatus(output: string): Entry[] {
	const records = output.split("\0");
	const hasCommit = !records.includes("# branch.oid (initial)");
	return records.flatMap((record): Entry[] => {
		const fields = record.split(" ");
		const entry = (mode: number, id: number, workTreeMode: number, path: number): Entry => ({
			path: fields.slice(path).join(" "),
			mode: fields[mode] ?? ABSENT,
			id: fields[id] ?? "",
			isGone: fields[workTreeMode] === ABSENT,
		});
		switch (fields[0]) {
			case "1":
				return [hasCommit ? entry(3, 6, 5, 8) : entry(4, 7, 5, 8)];
			// Of a conflict's three sides, the second is the last commit's.
			case "u":
				return [entry(4, 8, 6, 10)];
			case "?":
				return [{ path: record.slice("? ".length), mode: ABSENT, id: "", isGone: false }];
			default:
				return [];
		}
	});
}

function readTreeDifference(output: string): Entry[] {
	return [...output.matchAll(/:(\d+) (\d+) (\w+) \w+ \w\0([^\0]+)\0/g)].map(
		([, mode = "", newMode, id = "", path = ""]) => ({ path, mode, id, isGone: newMode === ABSENT }),
	);
}

async function git(cwd: string, args: string[], signal: AbortSignal, input = ""): Promise<Buffer> {
	const running = promisify(execFile)("git", ["--no-optional-locks", "-c", "status.relativePaths=false", ...args], {
		cwd,
		// A partial clone would otherwise fetch what it lacks.
		env: { ...process.env, GIT_NO_LAZY_FETCH: "1" },
		signal,
		encoding: "buffer",
		timeout: TIMEOUT_MS,
		maxBuffer: 2 ** 27,
		windowsHide: true,
	});
	// A git that fails stops reading, and an error event with no listener would end Pi.
	running.child.stdin?.on("error", () => {}).end(input);
	const { stdout } = await running.catch((error) => {
		signal.throwIfAborted();
		if (error.code === "ENOENT") throw new GitError("git is not installed");
		if (error.killed) throw new GitError(`git did not answer within ${TIMEOUT_MS / 1000} s`);
		throw new GitError(String(error.stderr ?? "").split("\n", 1)[0] || error.message);
	});
	return stdout;
}
