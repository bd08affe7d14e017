// Which files TokenSave parses, going by their names and the project's settings.
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import ignore from "ignore";
import { indexPath, readText } from "./project.ts";
import type { Store } from "./store.ts";

/**
 * `main`: the project's index should hold the file's symbols. `side`: TokenSave takes the file's folder for build
 * output, but no ignore rule agrees, so it is probably source, as `src/adapter/out/` is.
 */
export type Home = "main" | "side";

export const CONFIG_FILE = "config.json";

/** Those of a full build of TokenSave 7.16, for when the index does not tell. */
const PARSED_EXTENSIONS = [
	"as astro axaml bas bash bat bi bm c canvas cbl cc cjs clj cljc cljs cmd cob comp cpp cpy cs css cts cu cuh cxx dart",
	"Dockerfile dockerfile dpk dpr erb erl ex exs f f03 f08 f18 f90 f95 for frag fs fsi fst fsti fsx fx gd gdshader",
	"gdshaderinc geom glsl go gw h hh hlsl hpp hrl hs htm html hxx inc inl ipp java jl js jsx kt kts lean lhs lpr lua m",
	"markdown mcfunction md metal mjs ml mli mm mts nix pas php pl pm pp proto ps1 psm1 py qb qnt R r rake rb rs sc scala",
	"sh slim sql sv svelte svh swift tcc tesc tese tf tfvars toml ts tsx v vb vert vh vhd vhdl wgsl xaml zig",
].join(" ");
/** TokenSave records these and counts them as files, but finds no symbols in them. */
const RECORDED_EXTENSIONS = new Set(["feature", "json", "yaml", "yml", "graphql", "bnd", "bndrun"]);

/** Together, TokenSave's default `exclude` setting, less the hidden folders. */
const BUILD_FOLDERS = ["**/target/**", "**/build/**", "**/out/**", "bin/**"];
const FOREIGN_CODE = ["**/node_modules/**", "**/vendor/**", "**/*.min.*", "**/site-packages/**", "**/venv/**"];

export function readConfig(root: string): Record<string, unknown> {
	return { ...attempt(() => JSON.parse(readText(indexPath(root, CONFIG_FILE)) ?? "")) };
}

/**
 * Gives the test of where a file's symbols belong, which is undefined for a file that has none or is excluded. The
 * files in the index add the extensions that the project's aliases stand for.
 */
export function readScope(
	root: string,
	store: Pick<Store, "files" | "extensions">,
): (path: string) => Home | undefined {
	const extensions = new Set(store.extensions ?? PARSED_EXTENSIONS.split(" "));
	for (const path of store.files.keys()) extensions.add(extensionOf(path));
	const homeByFolder = readExclusions(root);
	return (path) => (extensions.has(extensionOf(path)) ? homeByFolder(path) : undefined);
}

/** How many of these files a first index would count. */
export function countIndexable(root: string, paths: string[]): number {
	const extensions = new Set([...PARSED_EXTENSIONS.split(" "), ...RECORDED_EXTENSIONS]);
	const homeByFolder = readExclusions(root);
	return paths.filter((path) => extensions.has(extensionOf(path)) && homeByFolder(path) === "main").length;
}

function readExclusions(root: string): (path: string) => Home | undefined {
	const { exclude } = readConfig(root);
	const globs = Array.isArray(exclude) ? exclude.map(String) : [...BUILD_FOLDERS, ...FOREIGN_CODE];
	const matcher = (patterns: string[]) => ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
	const build = matcher(globs.filter((glob) => BUILD_FOLDERS.includes(glob)));
	const unwanted = matcher(globs.filter((glob) => !BUILD_FOLDERS.includes(glob)));
	return (path) => {
		if (unwanted.ignores(path)) return undefined;
		return build.ignores(path) ? "side" : "main";
	};
}

/** A name with no dot, such as `Dockerfile`, is its own extension. */
function extensionOf(path: string): string {
	return path.slice(Math.max(path.lastIndexOf("."), path.lastIndexOf("/")) + 1);
}
