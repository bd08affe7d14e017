import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readActivity, readStamp, writeStamp } from "../src/client/index-state.ts";
import { findRoot } from "../src/client/project.ts";

const DB = ".tokensave/tokensave.db";
const STAMP = ".tokensave/pi-tokensave.stamp";
const LOCK = ".tokensave/sync.lock";

function tree(files: Record<string, string>) {
	const root = mkdtempSync(join(tmpdir(), "pi-tokensave-"));
	onTestFinished(() => rmSync(root, { recursive: true }));
	for (const [file, content] of Object.entries(files)) {
		mkdirSync(dirname(join(root, file)), { recursive: true });
		writeFileSync(join(root, file), content);
	}
	return root;
}

test.each([
	["here", [`a/b/${DB}`], "a/b"],
	["the nearest above", [DB, `a/${DB}`], "a"],
	["the top of the work tree", [`a/${DB}`, "a/.git/HEAD"], "a"],
	["none past the work tree", [DB, "a/.git/HEAD"], undefined],
	["none past a linked work tree", [DB, "a/.git"], undefined],
	["none where the directory has no database", [".git/HEAD", ".tokensave/global.db"], undefined],
])("the root is %s", (_, files, expected) => {
	const top = tree(Object.fromEntries(files.map((file) => [file, ""])));
	expect(findRoot(join(top, "a/b"))).toBe(expected && join(top, expected));
});

describe("the index is", () => {
	const gone = String(spawnSync(process.execPath, ["--version"]).pid);

	test.each([
		["idle", {}],
		["syncing", { [LOCK]: String(process.pid), ".tokensave/dirty": "" }],
		["syncing", { [LOCK]: `${process.pid}\r\n` }],
		["interrupted", { ".tokensave/dirty": "" }],
		["interrupted", { [LOCK]: gone }],
	])("%s with %j", (kind, files) => {
		expect(readActivity(tree(files)).kind).toBe(kind);
	});

	test("interrupted when a lock has long been empty", () => {
		const root = tree({ [LOCK]: "" });
		utimesSync(join(root, LOCK), 1, 1);
		expect(readActivity(root).kind).toBe("interrupted");
	});
});

describe("the stamp", () => {
	const sample = readFileSync(join(import.meta.dirname, "fixtures/pi-tokensave.stamp"), "utf8");
	const [, index, state] = sample.trim().split(" ");

	test("of the stored sample opens", () => {
		expect(readStamp(tree({ [STAMP]: sample }))).toEqual({ at: 1798871337000, index, tree: state });
	});

	test("counts as missing wherever it is cut", () => {
		const root = tree({ [STAMP]: "" });
		for (let length = 0; length < sample.length; length++) {
			writeFileSync(join(root, STAMP), sample.slice(0, length));
			expect(readStamp(root)).toBeUndefined();
		}
	});

	test("replaces a link rather than writing through it", () => {
		const root = tree({ [DB]: "", "notes.txt": "mine" });
		symlinkSync(join(root, "notes.txt"), join(root, STAMP));
		writeStamp(root, { at: 5, index, tree: undefined });
		expect(readStamp(root)).toEqual({ at: 5, index, tree: undefined });
		expect(readFileSync(join(root, "notes.txt"), "utf8")).toBe("mine");
	});
});
