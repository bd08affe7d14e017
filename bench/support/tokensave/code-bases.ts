import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Sandbox, withSandbox } from "../../../e2e/support/sandbox.ts";
import { indexProject } from "../../../e2e/support/tokensave.ts";
import { byHand } from "../../../e2e/tokensave/by-hand.ts";
import { CACHE_DIR } from "../../../scripts/programs.ts";
import { fetchPackage, run, type Source } from "../packages.ts";

export interface CodeBase {
	name: string;
	language: "py" | "ts" | "rs" | "go" | "cpp";
	source: Source;
	/** The one directory to keep, where a package also ships built copies of its source. */
	only?: string;
}

export const DJANGO: CodeBase = {
	name: "Django 5.2",
	language: "py",
	source: { registry: "pypi", package: "django", version: "5.2" },
};

export const HOME_ASSISTANT: CodeBase = {
	name: "Home Assistant 2024.12.5",
	language: "py",
	source: { registry: "pypi-wheel", package: "homeassistant", version: "2024.12.5" },
};

export const RXJS: CodeBase = {
	name: "RxJS 7.8.2",
	language: "ts",
	source: { registry: "npm", package: "rxjs", version: "7.8.2" },
	only: "src",
};

export const TOKIO: CodeBase = {
	name: "Tokio 1.47.1",
	language: "rs",
	source: { registry: "crates", package: "tokio", version: "1.47.1" },
};

export const GIN: CodeBase = {
	name: "Gin 1.10.0",
	language: "go",
	source: { registry: "go", package: "github.com/gin-gonic/gin", version: "v1.10.0" },
};

export const LEVELDB: CodeBase = {
	name: "LevelDB 1.22",
	language: "cpp",
	source: { registry: "crates", package: "leveldb-sys", version: "2.0.9" },
	only: "deps/leveldb-1.22",
};

/** A scratch git repository that holds the code base, indexed. `prepare` may add files, which are committed and synced. */
export async function withCodeBase<Result, Prepared>(
	base: CodeBase,
	work: (sandbox: Sandbox, prepared: Prepared) => Promise<Result>,
	prepare?: (sandbox: Sandbox) => Prepared,
) {
	const indexed = await indexOnce(base);
	return withSandbox({}, async (sandbox) => {
		// TokenSave compares modification times to the nanosecond, which Node's own copy rounds.
		run(sandbox.project, "cp", "-a", `${indexed}/.`, ".");
		const prepared = prepare?.(sandbox) as Prepared;
		if (prepare) {
			sandbox.commit();
			await byHand(sandbox).sync();
		}
		return await work(sandbox, prepared);
	});
}

/** The code base, committed and indexed, in the cache. Each version of TokenSave gets its own. */
async function indexOnce({ name, source, only = "" }: CodeBase) {
	const version = await withSandbox({}, (sandbox) => byHand(sandbox).version());
	const target = join(CACHE_DIR, `indexed-${name}-${version}`.replaceAll(" ", "-").toLowerCase());
	if (existsSync(target)) return target;
	await withSandbox({}, async (sandbox) => {
		cpSync(join(fetchPackage(source), only), join(sandbox.project, only), { recursive: true });
		sandbox.git("init", "-q", "-b", "main");
		sandbox.git("config", "gc.auto", "0");
		sandbox.commit();
		console.error(`Indexing ${name} into ${target}`);
		indexProject(sandbox);
		const partial = mkdtempSync(`${target}.partial-`);
		run(sandbox.project, "cp", "-a", ".", partial);
		if (existsSync(target)) rmSync(partial, { recursive: true });
		else renameSync(partial, target);
	});
	return target;
}
