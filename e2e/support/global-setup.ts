import { delimiter, dirname } from "node:path";
import { provide } from "../../scripts/programs.ts";

// Test workers inherit this environment.
export default function setup() {
	const tokensave = provide("tokensave");
	if (tokensave) process.env.TOKENSAVE_BIN = tokensave;
	const searchers = [provide("rg"), provide("fd")].filter((path) => path !== undefined);
	process.env.PATH = [process.env.PATH, ...searchers.map((path) => dirname(path))].join(delimiter);
	if (searchers.length === 2) process.env.HAS_SEARCHERS = "1";
}
