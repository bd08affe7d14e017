import {
	lstatSync,
	mkdirSync,
	mkdtempSync,
	readdirSync,
	readFileSync,
	rmSync,
	statSync,
	symlinkSync,
	writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Type } from "typebox";
import { beforeEach, expect, test } from "vitest";
import { readSettings, updateSettings } from "../src/settings.ts";

const Schema = Type.Object({
	mode: Type.Optional(Type.Enum(["enforce", "prefer"])),
	tools: Type.Optional(Type.Union([Type.Literal("all"), Type.Array(Type.String())])),
	minutes: Type.Optional(Type.Number({ minimum: 1 })),
});
const read = () => readSettings(path, Schema);
const prefer = () => updateSettings(path, Schema, () => ({ mode: "prefer" }));
let dir = "";
let path = "";

beforeEach(() => {
	dir = mkdtempSync(join(tmpdir(), "settings-"));
	path = join(dir, "ours.json");
	return () => rmSync(dir, { recursive: true });
});

test.each([undefined, "", " \r\n", "\ufeff"])("%j counts as missing", (content) => {
	if (content !== undefined) writeFileSync(path, content);
	expect(read()).toEqual({ status: "missing" });
});

test.each(['{"mode":"prefer"}', '\ufeff{\r\n\t"mode": "prefer"\r\n}\r\n'])("%j is valid", (content) => {
	writeFileSync(path, content);
	expect(read()).toEqual({ status: "valid", value: { mode: "prefer" } });
});

test.each([
	['{"mode": "strict"}', '"mode" must be "enforce" or "prefer"'],
	['{"tools": "bash"}', '"tools" must be "all" or a list in square brackets'],
	['{"tools": ["bash", 7]}', '"tools.1" must be a string in double quotes'],
	['{"minutes": 0, "tools": 1}', '"tools" must be "all" or a list in square brackets'],
	['{"minutes": 0}', '"minutes" must be >= 1'],
	["[]", "the top level must be an object in curly braces"],
	['{\n"mode": "prefer",\n}', "line 3 column 1"],
	['{"mode": prefer}', "Unexpected token 'p'"],
	['{\r\n "mode": “prefer”\r\n}', "Unexpected token '“'"],
	["// Mine\n{}", "Unexpected token '/'"],
	['{\n"mode":\n', "Unexpected end of JSON input"],
	['{"Mode": "prefer"}', '"Mode" must be spelled "mode"'],
	[Buffer.from('\ufeff{"mode":"prefer"}', "utf16le"), "utf-8"],
])("%j is invalid, and a write leaves it alone", async (content, cause) => {
	writeFileSync(path, content);
	expect(read()).toEqual({ status: "invalid", message: expect.stringContaining(cause) });
	await expect(prefer()).rejects.toThrow(`${path}: `);
	expect(readFileSync(path)).toEqual(Buffer.from(content));
});

test("a directory in the file's place is invalid", () => {
	mkdirSync(path);
	expect(read()).toEqual({ status: "invalid", message: expect.stringContaining("EISDIR") });
});

test("a write keeps unknown keys, is owner-only and leaves nothing else behind", async () => {
	writeFileSync(path, '{"mode": "enforce", "later": {"a": [1]}}', { mode: 0o644 });
	await prefer();
	expect(JSON.parse(readFileSync(path, "utf8"))).toEqual({ mode: "prefer", later: { a: [1] } });
	expect(statSync(path).mode & 0o777).toBe(0o600);
	expect(readdirSync(dir)).toEqual(["ours.json"]);
});

test("writes that overlap each see the one before", async () => {
	const add = (name) => updateSettings(path, Schema, ({ tools = [] }) => ({ tools: [...tools, name] }));
	await Promise.all(["a", "b", "c"].map(add));
	expect(read().value.tools.toSorted()).toEqual(["a", "b", "c"]);
});

test("a write creates the agent directory", async () => {
	path = join(dir, "new/agent/ours.json");
	await prefer();
	expect(read()).toEqual({ status: "valid", value: { mode: "prefer" } });
});

test.each([true, false])("a write goes through a symlink whose target exists: %s", async (exists) => {
	const target = join(dir, "dotfiles.json");
	if (exists) writeFileSync(target, "{}");
	symlinkSync(target, path);
	await prefer();
	expect(lstatSync(path).isSymbolicLink()).toBe(true);
	expect(JSON.parse(readFileSync(target, "utf8"))).toEqual({ mode: "prefer" });
});
