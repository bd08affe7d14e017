// The index that the tools are given, against real TokenSave. The tools also read the text, which would hide a stale index.
import {
	chmodSync,
	cpSync,
	existsSync,
	mkdirSync,
	readdirSync,
	readFileSync,
	renameSync,
	rmSync,
	utimesSync,
	writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createClient } from "../../packages/pi-tokensave/src/freshness/client.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { indexProject, NO_TOKENSAVE } from "../support/tokensave.ts";
import { byHand } from "./by-hand.ts";
import { createProbe } from "./probe.ts";
import { wellsProject } from "./wells.ts";
import { wrapBinary } from "./wrapped-binary.ts";

const define = (name: string) => `def ${name}():\n    pass\n`;
const indexFile = (sandbox: Sandbox, name = "") => join(sandbox.project, ".tokensave", name);
const placeOf = ({ file, line, endLine }) => `${file}:${line}-${endLine}`;

function open(sandbox: Sandbox) {
	const binary = wrapBinary(sandbox);
	const client = createClient(sandbox.env);
	const read = (reader) => client.read(sandbox.project, reader);
	return {
		binary,
		client,
		read,
		parses: () => binary.commands().filter((command) => command.startsWith("init")).length,
		find: (name: string) => read(async (index) => (await index.symbolsNamed(name)).map(placeOf)),
		namesIn: (file: string) => read(async (index) => (await index.symbolsIn([file])).get(file).map(({ name }) => name)),
		/** Gives the syncs that ran. */
		async catchUp() {
			const before = binary.commands().length;
			await client.catchUp(sandbox.project, new AbortController().signal);
			// A sync that is asked for waits its turn, so the one in the background has then ended.
			await client.sync(sandbox.project);
			const syncs = binary
				.commands()
				.slice(before)
				.filter((command) => command.startsWith("sync"));
			return syncs.slice(0, -1).map((command) => (command.endsWith("--force") ? "full" : "incremental"));
		},
	};
}

function withoutSqlite() {
	const real = process.getBuiltinModule;
	const spy = vi
		.spyOn(process, "getBuiltinModule")
		.mockImplementation((id) => (id.endsWith("sqlite") ? undefined : real(id)));
	onTestFinished(() => spy.mockRestore());
}

/** Gives the branch `topic` a copy of the database, and checks it out. */
function useBranchIndex(sandbox: Sandbox) {
	const meta = JSON.parse(readFileSync(indexFile(sandbox, "branch-meta.json"), "utf8"));
	meta.branches.topic = { ...meta.branches.main, db_file: "branches/topic.db" };
	cpSync(indexFile(sandbox, "tokensave.db"), indexFile(sandbox, "branches/topic.db"));
	sandbox.write(indexFile(sandbox, "branch-meta.json"), meta);
	sandbox.git("checkout", "-q", "-b", "topic");
}

function alterDatabase(sandbox: Sandbox, sql: string) {
	using database = new DatabaseSync(indexFile(sandbox, "tokensave.db"));
	database.exec(sql);
}

describe.skipIf(NO_TOKENSAVE)("symbols are right", () => {
	test.each([
		["in git", true, true],
		["outside git", false, true],
		["without SQLite", true, false],
	])("after every kind of change %s, also while another process syncs", async (_, git, hasSqlite) => {
		const sandbox = await wellsProject({ git });
		const probe = createProbe(sandbox.project, "probe", "ts", 3);
		if (git) sandbox.commit();
		const { sync } = byHand(sandbox);
		const { find, binary } = open(sandbox);
		if (!hasSqlite) withoutSqlite();
		for (let round = 0; round < 12; round++) {
			probe.change(git);
			const racing = round % 3 === 0 && sync();
			expect(await find("probe")).toEqual([probe.truth().location]);
			await racing;
		}
		expect(binary.syncs(), "only those that raced").toBe(4);
	});

	test.each<[string, (sandbox: Sandbox) => void]>([
		["as a rule", () => {}],
		["on a branch with its own index", useBranchIndex],
		["without SQLite", withoutSqlite],
	])("after an edit that kept a file's size and time, %s", async (_, arrange) => {
		const sandbox = await testSandbox();
		const writeAsOld = (text: string) => utimesSync(sandbox.write("same.py", text), 1e9, 1e9);
		writeAsOld(define("aaa") + define("bbb"));
		sandbox.commit();
		indexProject(sandbox);
		arrange(sandbox);
		const { sync } = byHand(sandbox);
		const { find } = open(sandbox);
		writeAsOld(define("bbb") + define("ccc"));
		await sync();
		expect(await Promise.all(["aaa", "bbb", "ccc"].map(find))).toEqual([[], ["same.py:1-2"], ["same.py:3-4"]]);
	});

	test("after two folders of old files with the same sizes and times swap names", async () => {
		const sandbox = await testSandbox();
		for (const name of ["aaa", "bbb"]) utimesSync(sandbox.write(`${name}/a.py`, define(name)), 1e9, 1e9);
		indexProject(sandbox);
		alterDatabase(sandbox, "UPDATE files SET indexed_at = indexed_at + 60");
		for (const [from, to] of [
			["aaa", "x"],
			["bbb", "aaa"],
			["x", "bbb"],
		])
			renameSync(join(sandbox.project, from), join(sandbox.project, to));
		expect(await open(sandbox).namesIn("aaa/a.py")).toEqual(["bbb"]);
	});

	test("after another process synced an edit that was then undone", async () => {
		const sandbox = await wellsProject();
		sandbox.write("app/views.py", define("other"));
		await byHand(sandbox).sync();
		sandbox.git("checkout", "app/views.py");
		const { find } = open(sandbox);
		expect([await find("create_well"), await find("other")]).toEqual([["app/views.py:3-5"], []]);
	});

	test("when a file is edited while the answer is being made", async () => {
		const sandbox = await wellsProject();
		const edited = `\n\n\n${define("create_well")}`;
		const line = await open(sandbox).read(async (index) => {
			const [{ file, line }] = await index.symbolsNamed("create_well");
			if (line === 3) sandbox.write(file, edited);
			return index.files.lines(file)[line - 1];
		});
		expect(line).toBe("def create_well():");
	});

	test("for source in folders that TokenSave leaves out, but not for vendored, hidden or ignored files", async () => {
		const folders = ["bin", "src/adapter/out", "vendor", ".secret", "ignored", "unsearched"];
		const files = Object.fromEntries(folders.map((folder) => [`${folder}/a.py`, define("apart")]));
		const sandbox = await wellsProject({ files: { ...files, ".gitignore": "ignored\n", ".rgignore": "unsearched\n" } });
		const { find, namesIn, catchUp, binary } = open(sandbox);
		binary.before("init", `find "$3" -name a.py >> '${sandbox.dir}/copied'`);
		expect(await find("apart")).toEqual(["bin/a.py:1-2", "src/adapter/out/a.py:1-2"]);
		expect(await Promise.all(folders.slice(2).map((folder) => namesIn(`${folder}/a.py`)))).toEqual([[], [], [], []]);
		expect(readFileSync(join(sandbox.dir, "copied"), "utf8").trim().split("\n")).toHaveLength(2);
		expect(await catchUp()).toEqual([]);
	});

	test("and the same from the main index, the side index and TokenSave's own tools", async () => {
		const sandbox = await wellsProject();
		const files = ["app/models.py", "core/pump.rs", "my src/größe.ts"];
		// Without SQLite, only files that are clearly older than the last sync are trusted.
		alterDatabase(sandbox, "UPDATE metadata SET value = value + 60 WHERE key IN ('last_sync_at', 'last_full_sync_at')");
		const { read, parses, client } = open(sandbox);
		const all = () => read(async (index) => [...(await index.symbolsIn(files)).values()].flat());
		const fromMain = await all();
		expect(fromMain).toContainEqual(
			expect.objectContaining({ name: "check_depth", line: 9, endLine: 13, signature: "def check_depth( …" }),
		);
		for (const file of files) sandbox.write(file, `${readFileSync(join(sandbox.project, file))} `);
		expect([await all(), parses()]).toEqual([fromMain, 1]);
		await client.sync(sandbox.project);
		alterDatabase(sandbox, "UPDATE metadata SET value = value + 60 WHERE key IN ('last_sync_at', 'last_full_sync_at')");
		withoutSqlite();
		expect([(await all()).map(placeOf), parses()]).toEqual([fromMain.map(placeOf), 1]);
		expect(await client.inspect(sandbox.project)).toMatchObject({ access: "commands", behind: 0 });
	});

	test("from a database whose tables a newer TokenSave has changed", async () => {
		const sandbox = await wellsProject();
		alterDatabase(sandbox, "UPDATE nodes SET start_line = start_line + 1 WHERE kind = 'file'");
		const { find, client } = open(sandbox);
		expect(await find("create_well")).toEqual(["app/views.py:3-5"]);
		expect(await client.inspect(sandbox.project)).toMatchObject({ access: "commands" });
	});

	test("in the middle of a rebuild, which only a quick read refuses", async () => {
		const sandbox = await wellsProject();
		const { find, client, binary } = open(sandbox);
		const indexes = "kind name qualified_name file_path file_path_start_line lower_name parent_id".split(" ");
		alterDatabase(sandbox, `${indexes.map((name) => `DROP INDEX idx_nodes_${name};`).join("")} DELETE FROM nodes`);
		sandbox.write(indexFile(sandbox, "sync.lock"), `${process.pid}`);
		expect(await find("create_well")).toEqual(["app/views.py:3-5"]);
		await expect(client.readIfQuick(sandbox.project, async () => {})).rejects.toMatchObject({ kind: "busy" });
		expect(binary.commands()).toEqual(["--version", "init --no-git-hook"]);
	});

	test("in a keyword search, which has the new names and not the old", async () => {
		const sandbox = await wellsProject();
		sandbox.write("app/views.py", define("destroy_well"));
		const names = await open(sandbox).read(async (index) =>
			(await index.searchSymbols("well", 50)).map(({ name }) => name),
		);
		expect(names).toEqual(expect.arrayContaining(["destroy_well", "Well"]));
		expect(names).not.toContain("create_well");
	});
});

test.skipIf(NO_TOKENSAVE)(
	"damage that only some questions meet is reported from then on, until a rebuild",
	async () => {
		const sandbox = await wellsProject();
		const { client, read, binary, find } = open(sandbox);
		binary.before("tool", '[ "$2" = search ] && echo "Error: database disk image is malformed" >&2 && exit 1');
		await expect(read((index) => index.searchSymbols("well", 5))).rejects.toMatchObject({ kind: "corrupt" });
		await expect(client.inspect(sandbox.project)).rejects.toMatchObject({ kind: "corrupt" });
		await client.rebuild(sandbox.project, [indexFile(sandbox, "tokensave.db")]);
		expect(await client.inspect(sandbox.project)).toMatchObject({ behind: 0, size: { files: 7 } });
		expect(await find("create_well")).toEqual(["app/views.py:3-5"]);
	},
);

describe.skipIf(NO_TOKENSAVE)("the graph", () => {
	const CALLS = {
		"lib.py": `${define("helper")}def target():\n    helper()\n`,
		"one.py": "from lib import target\ndef one():\n    target()\n",
		"two.py": "from lib import target\ndef two():\n    target()\n",
	};
	async function edges({ graph, symbolsNamed }) {
		const [target] = await symbolsNamed("target");
		const [callers, callees] = [await graph?.callers(target), await graph?.callees(target)];
		return graph && [callers.map(({ caller }) => caller).sort(), callees.map(({ name }) => name), graph.isUpToDate];
	}

	test("says nothing of a file that has changed or gone, and nothing at all during a sync", async () => {
		const sandbox = await wellsProject({ files: CALLS });
		const { read, catchUp } = open(sandbox);
		expect(await read(edges)).toEqual([["one", "two"], ["helper"], true]);
		rmSync(join(sandbox.project, "two.py"));
		expect(await read(edges)).toEqual([["one"], ["helper"], false]);
		sandbox.write("lib.py", `\n\n${CALLS["lib.py"]}`);
		expect(await read(edges)).toEqual([["one"], [], false]);
		expect(await catchUp()).toEqual(["incremental"]);
		expect(await read(edges)).toEqual([["one"], ["helper"], true]);
		sandbox.write(indexFile(sandbox, "sync.lock"), `${process.pid}`);
		expect(await read(edges)).toBeUndefined();
	});

	test("is not used for an answer that a sync began under", async () => {
		const sandbox = await wellsProject({ files: CALLS });
		const { read, binary } = open(sandbox);
		binary.before("tool", `echo ${process.pid} > .tokensave/sync.lock`);
		expect(await read(edges)).toBeUndefined();
	});

	test("is that of the branch's own index", async () => {
		const sandbox = await wellsProject({ files: CALLS });
		useBranchIndex(sandbox);
		sandbox.write("one.py", define("one"));
		const { read, catchUp } = open(sandbox);
		await catchUp();
		expect(await read(edges)).toEqual([["two"], ["helper"], true]);
		sandbox.git("checkout", "-q", "main");
		expect(await read(edges)).toEqual([["two"], ["helper"], false]);
	});
});

describe.skipIf(NO_TOKENSAVE)("the side index", () => {
	test("parses only what is asked about, once, and leaves nothing behind", async () => {
		const sandbox = await wellsProject();
		writeFileSync(join(sandbox.project, ".git/info/exclude"), "");
		const abandoned = indexFile(sandbox, "pi-side-old");
		mkdirSync(abandoned);
		utimesSync(abandoned, 1, 1);
		const { find, parses } = open(sandbox);
		sandbox.write("late.py", define("late"));
		expect([await find("create_well"), parses()]).toEqual([["app/views.py:3-5"], 0]);
		expect(await Promise.all([find("late"), find("late")])).toEqual([["late.py:1-2"], ["late.py:1-2"]]);
		expect(parses()).toBe(1);
		expect(readdirSync(indexFile(sandbox)).filter((name) => name.startsWith("pi-side"))).toEqual([]);
		expect(readFileSync(join(sandbox.project, ".git/info/exclude"), "utf8")).toBe("");
		expect(readFileSync(join(sandbox.home, ".tokensave/global.db"), "latin1")).not.toContain("pi-side");
	});

	test("is not needed for a file with a byte order mark, CRLF or Latin-1, nor after a chmod", async () => {
		const sandbox = await testSandbox({ files: { "marked.py": `\ufeff${define("marked")}` } });
		sandbox.write("latin.py", Buffer.from("# größe\r\ndef marked():\r\n    pass\r\n", "latin1"));
		indexProject(sandbox);
		chmodSync(join(sandbox.project, "marked.py"), 0o755);
		const { find, parses } = open(sandbox);
		expect([await find("marked"), parses()]).toEqual([["latin.py:2-3", "marked.py:1-2"], 0]);
	});
});

describe.skipIf(NO_TOKENSAVE)("the main index catches up", () => {
	test("with source, in full after an edit that keeps size and time, and not with other files", async () => {
		const sandbox = await wellsProject({ files: { ".gitignore": "__pycache__\n" } });
		const { catchUp } = open(sandbox);
		const others = [
			"db.sqlite3",
			"data.json",
			"notes.txt",
			"app/__pycache__/a.py",
			".idea/a.py",
			"node_modules/a/a.js",
		];
		for (const file of others) sandbox.write(file, "changed");
		sandbox.commit();
		expect(await catchUp()).toEqual([]);
		utimesSync(sandbox.write("same.py", define("aaa")), 1e9, 1e9);
		expect(await catchUp()).toEqual(["incremental"]);
		utimesSync(sandbox.write("same.py", define("bbb")), 1e9, 1e9);
		expect(await catchUp()).toEqual(["full"]);
		expect(await catchUp()).toEqual([]);
	});

	test("with a folder that is moved in, and not with a file that the last sync passed over", async () => {
		const sandbox = await testSandbox({
			files: { "a.py": "", "odd/b.py": define("odd"), "../elsewhere/c.py": define("c") },
		});
		await sleep(1100);
		indexProject(sandbox);
		alterDatabase(
			sandbox,
			"DELETE FROM files WHERE path = 'odd/b.py'; UPDATE metadata SET value = 0 WHERE key LIKE '%duration%'",
		);
		const { client, find } = open(sandbox);
		expect([(await client.inspect(sandbox.project)).behind, await find("odd")]).toEqual([0, ["odd/b.py:1-2"]]);
		renameSync(join(sandbox.home, "elsewhere"), join(sandbox.project, "moved"));
		expect((await client.inspect(sandbox.project)).behind).toBe(1);
	});

	test("at low priority and without being waited for, once hundreds of files have changed", async () => {
		const sandbox = await wellsProject();
		const { find, binary, client } = open(sandbox);
		const [gate, niceness] = [join(sandbox.dir, "gate"), join(sandbox.dir, "niceness")];
		binary.before("sync", `until [ -e '${gate}' ] || [ ! -e .tokensave ]; do sleep 0.1; done; nice > '${niceness}'`);
		for (let at = 0; at < 250; at++) sandbox.write(`pulled/m${at}.py`, define(`pulled${at}`));
		expect(await find("pulled249")).toEqual(["pulled/m249.py:1-2"]);
		writeFileSync(gate, "");
		await expect.poll(() => existsSync(niceness) && readFileSync(niceness, "utf8")).toBe("19\n");
		await expect.poll(() => client.inspect(sandbox.project)).toMatchObject({ behind: 0, activity: { kind: "idle" } });
		expect(binary.syncs()).toBe(1);
	});
});

test.skipIf(NO_TOKENSAVE)("a file that is rewritten during every try is answered for as one version", async () => {
	const sandbox = await wellsProject();
	let tries = 0;
	const rewrite = () => sandbox.write("app/made.py", "\n".repeat(++tries) + define("made"));
	rewrite();
	const line = await open(sandbox).read(async (index) => {
		const [symbol] = await index.symbolsNamed("made");
		if (tries < 6) rewrite();
		return index.files.lines("app/made.py")[symbol.line - 1];
	});
	expect([line, tries]).toEqual(["def made():", 3]);
});
