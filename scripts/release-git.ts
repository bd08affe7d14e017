import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { PACKAGES, pack } from "./pack.ts";

const USAGE = `Usage: pnpm release:git ${PACKAGES.join("|")} DIRECTORY

Builds the package, then commits and tags it in DIRECTORY, which must be new, empty or an earlier release. Nothing is pushed.`;

// Pi cannot install a subdirectory of a repository, so each package gets a repository of its own.
try {
	const [name = "", directory] = process.argv.slice(2);
	if (!PACKAGES.includes(name) || !directory) throw new Error(USAGE);
	release(name, resolve(process.env.INIT_CWD ?? "", directory));
} catch (error) {
	console.error((error as Error).message);
	process.exitCode = 1;
}

function release(name: string, target: string): void {
	const git = (...args: string[]): string =>
		execFileSync("git", args, { cwd: target, encoding: "utf8", stdio: "pipe" });
	const source = readManifest(join(import.meta.dirname, "../packages", name));
	const tag = `v${source?.version}`;
	mkdirSync(target, { recursive: true });
	if (readdirSync(target).length === 0) git("init", "--initial-branch=main");
	else if (!existsSync(join(target, ".git")) || readManifest(target)?.name !== source?.name) {
		throw new Error(`${target} is neither empty nor an earlier release of ${name}. Nothing was changed.`);
	}
	if (git("status", "--porcelain")) throw new Error(`${target} has uncommitted changes. Nothing was changed.`);
	if (git("tag", "--list", tag)) throw new Error(`${target} already has ${tag}. Raise the package's version first.`);

	const scratch = mkdtempSync(join(tmpdir(), "release-"));
	try {
		const tarball = pack(name, scratch);
		git("rm", "-r", "--quiet", "--ignore-unmatch", ".");
		execFileSync("tar", ["-xzf", tarball, "--strip-components=1"], { cwd: target });
	} finally {
		rmSync(scratch, { recursive: true });
	}
	// Forced, because a global ignore file often lists dist.
	git("add", "--force", "dist");
	git("add", "--all");
	git("commit", "--message", `Release ${name} ${tag}`);
	git("tag", tag);
	console.log(`Committed ${name} ${tag} in ${target}.`);
}

function readManifest(directory: string): { name: string; version: string } | undefined {
	const path = join(directory, "package.json");
	return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}
