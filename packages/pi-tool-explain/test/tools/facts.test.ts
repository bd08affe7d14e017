// Runs Pi's own tools, so that the facts are read from what they really return.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import {
	createEditTool,
	createFindTool,
	createGrepTool,
	createLsTool,
	createReadTool,
	createWriteTool,
} from "@earendil-works/pi-coding-agent";
import { afterAll, expect, test } from "vitest";
import { intentOf, outcomeOf } from "../../src/tools/explain.ts";

const cwd = mkdtempSync(join(tmpdir(), "facts-"));
const place = { cwd, home: "/home/me" };
afterAll(() => rmSync(cwd, { recursive: true }));
const files = {
	"src/a.ts": "total\nat 10:30: total\nsee b.ts:1: x\n",
	"src/day-1- notes.md": "total\r\n",
	"empty.txt": "",
	"long.txt": "line\n".repeat(2500),
	"ini.txt": "a=1\n\n[limits]",
	"edited.txt": "one\n-two\n",
};
for (const [path, text] of Object.entries(files)) {
	mkdirSync(dirname(join(cwd, path)), { recursive: true });
	writeFileSync(join(cwd, path), text);
}
mkdirSync(join(cwd, "none"));

// The pattern is the number of files to find, so that fd is not needed.
const glob = (pattern: string) => Array.from({ length: Number(pattern) }, (_, n) => join(cwd, `f${n}`));
const TOOLS = {
	read: createReadTool(cwd),
	grep: createGrepTool(cwd),
	find: createFindTool(cwd, { operations: { exists: () => true, glob } }),
	ls: createLsTool(cwd),
	edit: createEditTool(cwd),
	write: createWriteTool(cwd),
};
const run = async (name: string, args: object) =>
	outcomeOf(intentOf(name, args, place), { ...(await TOOLS[name].execute("id", args)), isError: false });

test.for([
	["read", { path: "src/a.ts" }, ["3 lines"]],
	["read", { path: "src/a.ts", offset: 2 }, ["2 lines"]],
	["read", { path: "src/a.ts", limit: 2 }, []],
	["read", { path: "src/a.ts", limit: 50 }, ["3 lines"]],
	["read", { path: "src/a.ts", offset: 4 }, ["0 lines"]],
	["read", { path: "empty.txt" }, ["empty"]],
	["read", { path: "ini.txt" }, ["3 lines"]],
	["read", { path: "long.txt" }, ["cut after 2000 lines"]],
	["grep", { pattern: "total", path: "src" }, ["3 matches in 2 files"]],
	["grep", { pattern: "total", path: "src/a.ts", context: 2 }, ["2 matches"]],
	["grep", { pattern: "see" }, ["1 match"]],
	["grep", { pattern: "line", limit: 5 }, ["5+ matches"]],
	["grep", { pattern: "nope" }, ["no matches"]],
	["find", { pattern: "0" }, ["no matches"]],
	["find", { pattern: "3" }, ["3 matches"]],
	["find", { pattern: "9", limit: 4 }, [expect.stringMatching(/^[49]\+ matches$/)]],
	["ls", { path: "src" }, ["2 entries"]],
	["ls", { path: "none" }, ["empty"]],
	["ls", { limit: 2 }, ["2+ entries"]],
])("%s %j says %j", async ([name, args, facts], { skip }) => {
	skip(name === "grep" && !process.env.HAS_SEARCHERS);
	expect((await run(name, args)).facts).toEqual(facts);
});

test("an edit gives the size of its diff, and a write its lines", async () => {
	const edits = [{ oldText: "-two", newText: "+deux\n+trois" }];
	expect((await run("edit", { path: "edited.txt", edits })).change).toEqual({ added: 2, removed: 1 });
	expect((await run("write", { path: "none/../new.txt", content: "a\nb" })).change).toEqual({ lines: 2 });
});

test.each([
	["grep", { pattern: "x" }, "a.ts\n  1: x\n  2: x", undefined],
	["grep", { pattern: "x", mode: "count" }, "a.ts:1: x", undefined],
	["find", { pattern: "x" }, "Nothing was found", undefined],
	["find", { pattern: "x" }, "a\nb", { cursor: 2 }],
	["ls", {}, "src:\na\n\ntest:\nb", undefined],
	["read", { path: "a" }, "a summary of the file", { mode: "outline" }],
])("a replaced %s tool with %j that returns %j gets no fact", (name, args, text, details) => {
	const result = { content: [{ type: "text", text }], details, isError: false };
	expect(outcomeOf(intentOf(name, args, place), result)).toEqual({ verdict: "ok", facts: [] });
});

const CARGO_END = "test a ... ok\n\ntest result: ok. 254 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out\n";
test.each([
	["cargo test 2>&1 | tail -3", CARGO_END, ["check passed"]],
	["tsc -p . | tail", "", ["check passed"]],
	["cargo test", CARGO_END, ["254 passed"]],
	["tsc -p .", "", []],
	["cargo test 2>&1 | head -1", "test a ... ok\n", []],
	["tsc | tail; ruff check . | tail", "All checks passed!\n", ["check passed"]],
	[
		"ruff check . | tail -1; mypy . | tail -1",
		"All checks passed!\nSuccess: no issues found in 3 source files",
		["check passed"],
	],
	["npm run lint | tail -1; cargo test 2>&1 | tail -3", `a.js: bad indent\n${CARGO_END}`, []],
	["ruff check .; pytest > out; echo done", "All checks passed!\ndone\n", []],
	["for p in a b; do cargo test -p $p 2>&1 | tail -3; done", `it\nwent\nwrong\n${CARGO_END}`, []],
	["cargo build 2>/dev/null | tail", "", []],
	["{ cargo build | tail; } 2>errors", "", []],
	["timeout 60 npm test 2>&1 | tail", "> a@1 test\n> vitest\n", []],
	["npm run build & sleep 2", "", []],
	["grep -q strict tsconfig.json && tsc | tail; echo", "", []],
])("a check whose exit status is hidden says that it passed, if its output proves it: %s", (command, text, facts) => {
	const result = { content: [{ type: "text", text }], isError: false };
	expect(outcomeOf(intentOf("bash", { command }, place), result).facts).toEqual(facts);
});
