import { hash } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findChanges } from "../src/freshness/changes.ts";
import { createHasher, hashText } from "../src/freshness/hashes.ts";
import { createSideIndex } from "../src/freshness/side-index.ts";
import { emptyStore } from "../src/tokensave/store.ts";
import { scratchProject } from "./scratch-project.ts";

const signal = new AbortController().signal;
const sha = (text: string) => hash("sha256", text);
const record = (text: string | undefined, { untouched = false, sameTimes = false } = {}) => ({
	hash: text === undefined ? undefined : sha(text),
	looksUntouched: () => untouched,
	escapesSync: () => sameTimes,
});

async function compare(files: Record<string, string>, records: object, { isMidSync = false, syncStartMs = 0 } = {}) {
	const project = scratchProject(files);
	const store = { ...emptyStore("database"), files: new Map(Object.entries(records)), syncStartMs };
	const listing = await project.list();
	const found = await findChanges({
		root: project.root,
		files: listing,
		store,
		hashOf: createHasher(),
		isMidSync,
		signal,
	});
	return [
		found.unchanged.size > 0 && "unchanged",
		found.changed.length > 0 && "changed",
		found.leftOut.length > 0 && "left out",
		found.removed.length > 0 && "removed",
		found.needsFullSync && "full sync",
	].filter(Boolean);
}

test.each([
	["with its old times", { "a.py": "x" }, record("x", { untouched: true }), {}, ["unchanged"]],
	["that was only touched", { "a.py": "x" }, record("x"), {}, ["unchanged"]],
	["that was touched, during a sync", { "a.py": "x" }, record("x"), { isMidSync: true }, ["changed"]],
	["that was edited", { "a.py": "y" }, record("x"), {}, ["changed"]],
	["that was emptied", { "a.py": "" }, record("x"), {}, ["changed"]],
	[
		"edited under its old size and time",
		{ "a.py": "y" },
		record("x", { sameTimes: true }),
		{},
		["changed", "full sync"],
	],
	["in doubt, where the index gives no hash", { "a.py": "x" }, record(undefined), {}, ["changed"]],
	["that has gone", {}, record("x"), {}, ["removed"]],
	["that is now ignored", { "a.py": "y", ".ignore": "a.py" }, record("x"), {}, []],
	["that is new", { "a.py": "x" }, undefined, {}, ["changed"]],
	["that the last sync passed over", { "a.py": "x" }, undefined, { syncStartMs: Date.now() + 1e6 }, ["left out"]],
	["in a build folder", { "out/a.py": "x" }, undefined, {}, ["left out"]],
	["that is hidden", { ".a.py": "x" }, undefined, {}, []],
	["that is not source", { "a.txt": "x" }, undefined, {}, []],
])("a file %s", async (_, files, known, options, expected) => {
	expect(await compare(files, known ? { "a.py": known } : {}, options)).toEqual(expected);
});

test.each([
	[Buffer.from("größe\r\n"), "größe\r\n"],
	[Buffer.from("\uFEFFx"), "x"],
	[Buffer.from("gr\xf6\xdfe", "latin1"), "gr\uFFFD\uFFFDe"],
])("the bytes %j are hashed as %j", (bytes, text) => {
	expect(hashText(bytes)).toBe(sha(text));
});

test("a remembered hash is dropped when only the change time has moved", async () => {
	const project = scratchProject({ "a.py": "x" });
	const files = await project.list();
	const old = { ...files.list[0], ctimeMs: 1 };
	const hashOf = createHasher();
	await hashOf(files, [old]);
	project.write({ "a.py": "y" });
	expect((await hashOf(files, [old])).get("a.py")).toBe(sha("x"));
	expect((await hashOf(files, [{ ...old, ctimeMs: 2 }])).get("a.py")).toBe(sha("y"));
});

test("a hash is not remembered while a second write could leave no mark", async () => {
	const project = scratchProject({ "a.py": "x" });
	const files = await project.list();
	const recent = { ...files.list[0], ctimeMs: Date.now() + 60_000 };
	const hashOf = createHasher();
	await hashOf(files, [recent]);
	project.write({ "a.py": "y" });
	expect((await hashOf(files, [recent])).get("a.py")).toBe(sha("y"));
});

test("the side index parses a text once, follows edits, and goes on after a failure", async () => {
	const project = scratchProject({ "a.py": "one", "b.py": "two" });
	const batches: string[][] = [];
	const side = createSideIndex(async (texts) => {
		const symbols = [...texts].map(([file, text]) => ({ file, name: String(text) }));
		batches.push(symbols.map(({ name }) => name));
		if (symbols.some(({ name }) => name === "crash")) throw new Error("Crashed");
		return symbols;
	}, createHasher());
	async function names() {
		const files = await project.list();
		return (await side(files, [...files.list], signal)).map(({ name }) => name).join();
	}
	expect(await Promise.all([names(), names()])).toEqual(["one,two", "one,two"]);
	project.write({ "a.py": "crash" });
	await expect(names()).rejects.toThrow("Crashed");
	project.write({ "a.py": "three" });
	rmSync(join(project.root, "b.py"));
	expect(await names()).toBe("three");
	expect(batches).toEqual([["one", "two"], ["crash"], ["three"]]);
});
