import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";

interface Recipe {
	crate: string;
	version: string;
	/** File names to look for on PATH. */
	names: [string, ...string[]];
	features: string[];
	takes: string;
	/** A flag that Pi passes, and that a copy which is too old rejects. */
	needsFlag?: string;
}

const RECIPES = {
	tokensave: {
		crate: "tokensave",
		version: "7.16.0",
		names: ["tokensave"],
		// The default set adds thirty languages that nothing here indexes, some with very large grammars.
		features: ["medium", "lang-markdown", "lang-toml", "lang-html", "lang-css"],
		takes: "about five minutes on two cores",
	},
	rg: { crate: "ripgrep", version: "14.1.1", names: ["rg"], features: [], takes: "about a minute" },
	fd: {
		crate: "fd-find",
		version: "10.3.0",
		names: ["fd", "fdfind"],
		features: [],
		takes: "about a minute",
		needsFlag: "--no-require-git",
	},
} satisfies Record<string, Recipe>;

export const CACHE_DIR: string = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "pi-extensions");

/**
 * The path of a real program for the tests, the demo and the benchmarks: the user's own, else a copy that cargo builds
 * once into the cache. With neither, it says what to install and gives undefined, or throws under CI.
 */
export function provide(program: keyof typeof RECIPES): string | undefined {
	const recipe: Recipe = RECIPES[program];
	const root = join(CACHE_DIR, `${recipe.crate}-${recipe.version}`);
	const cached = join(root, "bin", executable(recipe.names[0]));
	if (program === "tokensave" && process.env.TOKENSAVE_BIN) return resolve(process.env.TOKENSAVE_BIN);
	const own = onPath(recipe.names);
	if (own && isRecentEnough(own, recipe)) return own;
	if (existsSync(cached)) return cached;
	if (onPath(["cargo"])) {
		build(recipe, root);
		return cached;
	}
	const cause = own ? `${own} is too old, and cargo is not on PATH.` : `Neither ${program} nor cargo is on PATH.`;
	const advice = `${cause} Install ${recipe.crate} ${recipe.version}, or Rust from https://rustup.rs so that it can be built.`;
	if (process.env.CI === "true") throw new Error(advice);
	console.error(`${advice} The parts that need it are skipped.`);
	return undefined;
}

function isRecentEnough(path: string, { needsFlag }: Recipe): boolean {
	return needsFlag === undefined || spawnSync(path, [needsFlag, "--version"]).status === 0;
}

function build({ crate, version, features, takes }: Recipe, root: string): void {
	console.error(`Building ${crate} ${version} into ${root}. This happens once and takes ${takes}.`);
	const selection = ["--no-default-features", "--features", features.join(",")];
	const { status } = spawnSync(
		"cargo",
		["install", crate, "--version", version, "--locked", "--root", root, ...selection],
		{
			stdio: ["ignore", process.stderr, process.stderr],
			env: {
				...process.env,
				CARGO_PROFILE_RELEASE_LTO: "off",
				CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "16",
				CARGO_PROFILE_RELEASE_OPT_LEVEL: "1",
				CARGO_PROFILE_RELEASE_DEBUG: "false",
			},
		},
	);
	if (status !== 0) throw new Error(`cargo could not build ${crate} ${version}. Its output is above.`);
}

function onPath(names: string[]): string | undefined {
	const directories = (process.env.PATH ?? "").split(delimiter);
	return directories.flatMap((directory) => names.map((name) => resolve(directory, executable(name)))).find(existsSync);
}

function executable(name: string): string {
	return process.platform === "win32" ? `${name}.exe` : name;
}
