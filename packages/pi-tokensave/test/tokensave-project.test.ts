import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readActivity } from "../src/tokensave/activity.ts";
import { findServedDatabase, listDatabases } from "../src/tokensave/branches.ts";
import { findRoot, findRootsBelow } from "../src/tokensave/project.ts";
import { countIndexable, readScope } from "../src/tokensave/scope.ts";

const DB = ".tokensave/tokensave.db";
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
	])("%s with %j", async (kind, files) => {
		expect((await readActivity(tree(files))).kind).toBe(kind);
	});

	test.each([
		["interrupted", "is empty", undefined],
		["interrupted", "names some other program", "editor"],
		["syncing", "names TokenSave", "/opt/bin/tokensave"],
	])("%s when an old lock %s", async (kind, _, argv0) => {
		const holder = argv0 ? spawn(process.execPath, ["-e", "setTimeout(() => {}, 60_000)"], { argv0 }) : undefined;
		onTestFinished(() => void holder?.kill());
		const root = tree({ [LOCK]: holder ? String(holder.pid) : "" });
		utimesSync(join(root, LOCK), 1, 1);
		expect((await readActivity(root)).kind).toBe(kind);
	});
});

test("the projects below a directory are found two levels down, outside hidden and installed ones", () => {
	const places = ["api", "apps/web", "api/inner", "a/b/c", ".trash/old", "node_modules/dep"];
	const top = tree(Object.fromEntries(places.map((place) => [`${place}/${DB}`, ""])));
	expect(findRootsBelow(top)).toEqual([join(top, "api"), join(top, "apps/web")]);
});

describe("the symbols of", () => {
	test.each([
		["src/a.py", "main"],
		["deploy/Dockerfile", "main"],
		["tools/bin/a.py", "main"],
		["lib/a.newlang", "main"],
		["bin/run.js", "side"],
		["src/adapter/out/Store.java", "side"],
		["vendor/build/a.go", undefined],
		["app.min.js", undefined],
		["db.sqlite3", undefined],
		["v1.py/notes", undefined],
	])("%s belong to %s by default", (path, home) => {
		expect(readScope(tree({}), { files: new Map([["old.newlang", {}]]) })(path)).toBe(home);
	});

	test.each([
		["legacy/a.py", undefined],
		["bin/run.js", "main"],
	])("%s belong to %s under the project's own exclusions", (path, home) => {
		const root = tree({ ".tokensave/config.json": '\uFEFF{"exclude": ["legacy/**"]}' });
		expect(readScope(root, { files: new Map() })(path)).toBe(home);
	});
});

test("a language that this build of TokenSave lacks has no symbols", () => {
	const homeOf = readScope(tree({}), { files: new Map(), extensions: ["py"] });
	expect([homeOf("a.py"), homeOf("a.lua")]).toEqual(["main", undefined]);
});

test("a first index counts source and the data files that TokenSave records", () => {
	expect(countIndexable(tree({}), ["a.py", "b.json", "c.txt", "build/d.py", "vendor/e.go"])).toBe(2);
});

describe("with a database for each branch", () => {
	const branches = { main: "tokensave.db", topic: "branches/topic.db", outside: "../../mine.db" };
	const meta = JSON.stringify({
		default_branch: "main",
		branches: Object.fromEntries(Object.entries(branches).map(([name, db_file]) => [name, { db_file }])),
	});

	test.each([
		[{ active_branch: "topic" }, "branches/topic.db"],
		[
			{ active_branch: "fix", branch_warning: "branch 'fix' is not tracked — serving from 'topic'. Run" },
			"branches/topic.db",
		],
		[{ branch_warning: "detached HEAD — using default branch index" }, "tokensave.db"],
	])("the status %j is served from %s", async (status, file) => {
		const root = tree({ ".tokensave/branch-meta.json": meta });
		expect(await findServedDatabase(root, async () => status)).toBe(join(root, ".tokensave", file));
	});

	test("a path that leaves the index is not taken for one", () => {
		const root = tree({ ".tokensave/branch-meta.json": meta });
		expect(listDatabases(root)).toEqual([join(root, DB), join(root, ".tokensave/branches/topic.db")]);
	});
});
