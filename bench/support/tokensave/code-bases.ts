import { execFileSync } from "node:child_process";
import { cpSync, existsSync, globSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Sandbox, withSandbox } from "../../../e2e/support/sandbox.ts";
import { indexProject } from "../../../e2e/support/tokensave.ts";
import { CACHE_DIR } from "../../../scripts/programs.ts";

export interface CodeBase {
	name: string;
	language: "py" | "ts" | "rs" | "go";
	/** Downloads into an empty directory with the language's own package client, and gives the source's place. */
	fetch(directory: string): string;
}

export const DJANGO: CodeBase = {
	name: "Django 5.2",
	language: "py",
	fetch(directory) {
		run(directory, "python3", "-m", "pip", "download", "--no-deps", "--no-binary", "django", "django==5.2");
		run(directory, "tar", "--no-same-owner", "-xzf", globSync("*.tar.gz", { cwd: directory })[0]);
		return globSync(join(directory, "?jango-5.2"))[0];
	},
};

export const RXJS: CodeBase = {
	name: "RxJS 7.8.2",
	language: "ts",
	fetch(directory) {
		run(directory, "npm", "pack", "rxjs@7.8.2");
		run(directory, "tar", "--no-same-owner", "-xzf", "rxjs-7.8.2.tgz", "package/src");
		return join(directory, "package");
	},
};

export const TOKIO: CodeBase = {
	name: "Tokio 1.47.1",
	language: "rs",
	fetch(directory) {
		run(directory, "cargo", "init", "--name", "fetcher", "--vcs", "none");
		run(directory, "cargo", "add", "tokio@=1.47.1");
		run(directory, "cargo", "vendor");
		return join(directory, "vendor/tokio");
	},
};

export const GIN: CodeBase = {
	name: "Gin 1.10.0",
	language: "go",
	fetch: (directory) =>
		JSON.parse(run(directory, "go", "mod", "download", "-json", "github.com/gin-gonic/gin@v1.10.0")).Dir,
};

/** A scratch git repository that holds the code base, indexed. `prepare` may add files before the commit. */
export async function withCodeBase<Result, Prepared>(
	base: CodeBase,
	work: (sandbox: Sandbox, prepared: Prepared) => Promise<Result>,
	prepare?: (sandbox: Sandbox) => Prepared,
) {
	const source = cached(base.name.replace(" ", "-").toLowerCase(), base.fetch);
	return withSandbox({}, async (sandbox) => {
		cpSync(source, sandbox.project, { recursive: true });
		const prepared = prepare?.(sandbox) as Prepared;
		sandbox.git("init", "-q", "-b", "main");
		sandbox.git("config", "gc.auto", "0");
		sandbox.commit();
		indexProject(sandbox);
		return await work(sandbox, prepared);
	});
}

/** The `node_modules` of the peer and the parsers, which only the benchmarks need. */
export function benchModules() {
	const packages = ["@colbymchenry/codegraph@1.6.1", "typescript@5.9.3", "@ast-grep/cli@0.51.3"];
	const prefix = cached("codegraph-1.6.1-and-parsers", (directory) => {
		writeFileSync(join(directory, "package.json"), "{}");
		run(directory, "npm", "install", ...packages);
		return directory;
	});
	return join(prefix, "node_modules");
}

export function run(cwd: string, program: string, ...args: string[]) {
	return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 30 });
}

function cached(name: string, fetch: (directory: string) => string) {
	const target = join(CACHE_DIR, name);
	if (existsSync(target)) return target;
	console.error(`Fetching ${name} into ${target}`);
	const work = `${target}.partial`;
	rmSync(work, { recursive: true, force: true });
	mkdirSync(join(work, "download"), { recursive: true });
	cpSync(fetch(join(work, "download")), join(work, "copy"), { recursive: true, verbatimSymlinks: true });
	// Go's module cache is read-only, and a copy keeps that.
	run(work, "chmod", "-R", "u+w", "copy");
	renameSync(join(work, "copy"), target);
	rmSync(work, { recursive: true });
	return target;
}
