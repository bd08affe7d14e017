import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { listProject } from "../src/files/project-files.ts";

/** A directory of files with a HOME of its own, removed when the test ends. */
export function scratchProject(files: Record<string, string | Buffer> = {}) {
	const base = realpathSync(mkdtempSync(join(tmpdir(), "project-")));
	onTestFinished(() => rmSync(base, { recursive: true, force: true }));
	const root = join(base, "project");
	const env = { PATH: process.env.PATH, HOME: join(base, "home"), GIT_CONFIG_NOSYSTEM: "1" };
	const write = (more: typeof files) => {
		for (const [path, content] of Object.entries(more)) {
			mkdirSync(dirname(join(root, path)), { recursive: true });
			writeFileSync(join(root, path), content);
		}
	};
	mkdirSync(root);
	write(files);
	return {
		root,
		env,
		write,
		git: (...args: string[]) =>
			execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
				cwd: root,
				env,
				stdio: "pipe",
			}),
		list: (signal?: AbortSignal) => listProject(root, signal, env),
	};
}

/** The part of an index that stands for a TokenSave with no symbols, so that every answer comes from the files' text. */
export const NO_SYMBOLS = {
	symbolsNamed: async () => [],
	searchSymbols: async () => [],
	symbolsIn: async () => new Map(),
};
