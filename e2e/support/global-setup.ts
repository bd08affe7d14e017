import { delimiter, dirname } from "node:path";
import { CACHE_DIR, provide } from "../../scripts/programs.ts";

// Test workers inherit this environment.
export default function setup() {
	const tokensave = provide("tokensave");
	if (tokensave) process.env.TOKENSAVE_BIN = tokensave;
	const searchers = [provide("rg"), provide("fd")].filter((path) => path !== undefined);
	// A built copy comes first, since the one on PATH may be too old.
	const built = searchers.filter((path) => path.startsWith(CACHE_DIR)).map((path) => dirname(path));
	process.env.PATH = [...built, process.env.PATH].join(delimiter);
	if (searchers.length === 2) process.env.HAS_SEARCHERS = "1";
}
