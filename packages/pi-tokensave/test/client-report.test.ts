import { posix, win32 } from "node:path";
import { describe, expect, test } from "vitest";
import { binaryCandidates } from "../src/client/binary.ts";
import { parseAnswer } from "../src/client/queries.ts";
import { readFailure, readProgress, readReport } from "../src/client/report.ts";

const DONE = "\x1b[?25h\r\x1b[2K\x1b[32m✔\x1b[0m";

describe("a sync's report", () => {
	test.each(["\n", "\r\n"])("gives the counts and the files touched, with %j line ends", (end) => {
		const lines = [
			`${DONE} sync done — 1 added, 1 modified, 1 removed in 9ms`,
			"  + a b.ts",
			"  ~ é.py",
			"  - c.rs",
			"",
		];
		expect(readReport(lines.join(end))).toEqual({
			counts: { kind: "incremental", added: 1, modified: 1, removed: 1 },
			touched: ["a b.ts", "é.py", "c.rs"],
		});
	});

	test("gives the size of the graph after a full pass", () => {
		expect(readReport(`${DONE} indexing done — 3 files, 20 nodes, 7 edges in 5ms\n`).counts).toEqual({
			kind: "full",
			files: 3,
			nodes: 20,
			edges: 7,
		});
	});

	test("is refused when it never says that it finished", () => {
		expect(() => readReport("scanning files")).toThrow("unknown shape");
	});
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
	["signature", '[{"name":"a"}]'],
	["callers", "null"],
	["context", "{}"],
] as const)("%s does not take %j for an answer", (tool, stdout) => {
	expect(() => parseAnswer(tool, stdout)).toThrow("unknown shape");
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
