// How likely a kind of file is to be what a question wants, whatever its words.

import { posix } from "node:path";
import { isTestFile, languageOf, wordSet } from "../../languages.ts";

const PRIORITY = { wanted: 1, example: 0.5, other: 0.4, copy: 0.25 };
const EXAMPLE_FOLDERS = wordSet("example examples sample samples demo demos bench benches benchmark benchmarks");
/** Bundles and other people's code. `build` and `out` are not here, since they often hold real source. */
const COPY_FOLDERS = wordSet("dist vendor vendored _vendor third_party");
const PROSE_AND_SETTINGS = wordSet("md mdx markdown rst txt adoc html css json yaml yml toml xml ini cfg");
const PROSE_FOLDERS = wordSet("doc docs man");
/** The folders that a TypeScript compiler reads from and writes to. */
const COMPILER_FOLDERS = wordSet("src lib build out esm cjs");
const COMPILED = /\.(?:d\.[cm]?ts|[cm]?js)$/;
const TYPESCRIPT = /(?<!\.d)\.[cm]?tsx?$/;

/** Gives the priority of each of `files`, from 0 to 1. */
export function createPriorities(files: string[], wantsTests: boolean): (file: string) => number {
	const modules = new Set(files.filter((file) => TYPESCRIPT.test(file)).map((file) => moduleOf(file, TYPESCRIPT)));

	return (file) => {
		const folders = file.split("/").slice(0, -1);
		const isCompiled = COMPILED.test(file) && modules.has(moduleOf(file, COMPILED));
		if (isCompiled || folders.some((folder) => COPY_FOLDERS.has(folder))) return PRIORITY.copy;
		if (!isCode(file, folders) || isTestFile(file) !== wantsTests) return PRIORITY.other;
		// Below `src`, `com/example/demo` is only the name of a package.
		const outerFolders = folders.includes("src") ? folders.slice(0, folders.indexOf("src")) : folders;
		const isExample = outerFolders.some((folder) => EXAMPLE_FOLDERS.has(folder));
		return isExample || /\.d\.[cm]?ts$/.test(file) ? PRIORITY.example : PRIORITY.wanted;
	};
}

/** A language without a row is known only by what it is not. */
function isCode(file: string, folders: string[]): boolean {
	if (languageOf(file)) return true;
	const extension = posix.extname(file).slice(1);
	return extension !== "" && !PROSE_AND_SETTINGS.has(extension) && !folders.some((folder) => PROSE_FOLDERS.has(folder));
}

/** The same for `src/cart.ts` and `lib/cart.js`. */
function moduleOf(file: string, ending: RegExp): string {
	const segments = file.replace(ending, "").split("/");
	return segments.filter((segment) => !COMPILER_FOLDERS.has(segment)).join("/");
}
