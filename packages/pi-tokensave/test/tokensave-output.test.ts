import { posix, win32 } from "node:path";
import { expect, test } from "vitest";
import { binaryCandidates } from "../src/tokensave/binary.ts";
import { readHierarchy } from "../src/tokensave/graph.ts";
import { parseAnswer } from "../src/tokensave/queries.ts";
import { readCounts, readFailure, readProgress } from "../src/tokensave/report.ts";

const DONE = "\x1b[?25h\r\x1b[2K\x1b[32m✔\x1b[0m";

test.each([
	[`${DONE} sync done — 1 added, 2 modified, 3 removed in 9ms\n`, { added: 1, modified: 2, removed: 3 }],
	["sync done: 10 added, 0 modified, 0 removed\r\n", { added: 10, modified: 0, removed: 0 }],
	["All set.", undefined],
])("the counts in %j are %j", (stderr, counts) => {
	expect(readCounts(stderr)).toEqual(counts);
});

test("a hierarchy leaves out a type in a changed file and all below it, and lists a diamond once", () => {
	const tree = [
		"Base (class) -- base.py:1-2",
		"|- extends Edited (class) -- edited.py:1-2",
		"  |- extends Orphan (class) -- a.py:1-2",
		"|- extends Kept (class) -- a b.py:3-9",
		"  |- extends Leaf (class) -- c.py:1-2",
		"|- extends Leaf (class) -- c.py:1-2",
	];
	expect(readHierarchy(tree.join("\n"), (file) => file !== "edited.py")).toEqual([
		{ name: "Kept", kind: "class", file: "a b.py", line: 3, endLine: 9 },
		{ name: "Leaf", kind: "class", file: "c.py", line: 1, endLine: 2 },
	]);
});

test.each([
	["\r\x1b[2K⠋ [1/9] indexing a.ts\r\x1b[2K⠇ [2/9] indexing b.ts", "[2/9] indexing b.ts"],
	["\r\x1b[2K⠋ indexing \x1b]0;title\x07a\x07.ts", "indexing a .ts"],
	["\r\x1b[2K⠋ …/260] indexing a.ts", "indexing a.ts"],
	["\x1b[?25l", undefined],
	["Initialized TokenSave at /x\n", undefined],
])("progress in %j is %j", (chunk, expected) => {
	expect(readProgress(chunk)).toBe(expected);
});

test.each([
	["Error: another sync is already in progress (PID 4)", 1, null, "busy", "another process"],
	["Error: SQLite failure: `file is not a database`", 1, null, "corrupt", "/tokensave-init"],
	["Error: database disk image is malformed", 1, null, "corrupt", "/tokensave-init"],
	["\x1b[31merror:\x1b[0m no TokenSave index found at '/x'.", 1, null, "no-index", "not initialized"],
	["noise\n\x1b[31mError: disk full.\x1b[0m\nmore", 1, null, "failed", "TokenSave failed: disk full. "],
	["", 3, null, "failed", "exit code 3"],
	["", null, "SIGKILL", "killed", "SIGKILL"],
])("stderr %j with exit %j and signal %j is the fault %s", (stderr, code, signal, kind, words) => {
	expect(readFailure(stderr, code, signal)).toMatchObject({ kind, message: expect.stringContaining(words) });
});

test.each([
	["status", ""],
	["status", '{"file_count":"3"}'],
	["search", '[{"name":"a"}]'],
	["callers", "null"],
	["type_hierarchy", "{}"],
] as const)("%s does not take %j for an answer", (tool, stdout) => {
	expect(() => parseAnswer(tool, stdout, "8.1.0")).toThrow(/8\.1\.0 .* expected format.* 7\.16\.0/);
});

test.each([
	[{ PATH: "/a:.::bin:/b c" }, posix, ["/a/tokensave", "/b c/tokensave"]],
	[{ PATH: "/a", TOKENSAVE_BIN: "/opt/ts" }, posix, ["/opt/ts"]],
	[{ PATH: "/a", TOKENSAVE_BIN: "ts-next" }, posix, ["/a/ts-next"]],
	[{ PATH: "/a", TOKENSAVE_BIN: "" }, posix, ["/a/tokensave"]],
	[{}, posix, []],
	[{ PATH: "C:\\Program Files\\x;.;D:\\y" }, win32, ["C:\\Program Files\\x\\tokensave.exe", "D:\\y\\tokensave.exe"]],
	[{ TOKENSAVE_BIN: "C:/tools/tokensave" }, win32, ["C:\\tools\\tokensave.exe"]],
])("the binary for %j is sought in the right places", (env, paths, expected) => {
	expect(binaryCandidates(env, paths)).toEqual(expected);
});
