import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { RULES } from "../src/rules/block.ts";
import { applyRules } from "../src/rules/file.ts";

let dir: string;
let path: string;
const read = (file = path) => fs.readFileSync(file, "utf8");

beforeEach(() => {
	dir = fs.mkdtempSync(join(tmpdir(), "rules-"));
	path = join(dir, "AGENTS.md");
	return () => fs.rmSync(dir, { recursive: true });
});

test("install then remove gives back a file's bytes and mode, through a link or not", async () => {
	const prose = fc.string({ unit: fc.constantFrom("a", " ", "é", "日", "\uFEFF", "\n", "\r\n") });
	const bytes = fc.oneof(
		prose.map((text) => Buffer.from(text)),
		prose.map((text) => Buffer.from(text.replaceAll(/[日\uFEFF]/g, "ß"), "latin1")),
	);
	await fc.assert(
		fc.asyncProperty(bytes, fc.constantFrom(0o600, 0o644, 0o664, 0o755), fc.boolean(), async (original, mode, link) => {
			const target = link ? join(dir, "dotfiles.md") : path;
			fs.rmSync(path, { force: true });
			fs.writeFileSync(target, original);
			fs.chmodSync(target, mode);
			if (link) fs.symlinkSync(target, path);

			expect((await applyRules(path, true)).kind).toBe("add");
			expect(read(target)).toContain(RULES);
			expect((await applyRules(path, false)).kind).toBe("remove");
			expect(fs.readFileSync(target)).toEqual(original);
			expect(fs.statSync(target).mode & 0o777).toBe(mode);
			expect(fs.lstatSync(path).isSymbolicLink()).toBe(link);
		}),
		{ seed: 8, numRuns: 100 },
	);
});

test("a file that was created for the block goes with it", async () => {
	await applyRules(path, true);
	expect(fs.readdirSync(dir)).toEqual(["AGENTS.md"]);
	await applyRules(path, false);
	expect(fs.readdirSync(dir)).toEqual([]);
});

test("a link stays even when its target held only the block", async () => {
	await applyRules(path, true);
	fs.renameSync(path, join(dir, "dotfiles.md"));
	fs.symlinkSync("dotfiles.md", path);
	await applyRules(path, false);
	expect([fs.readlinkSync(path), read()]).toEqual(["dotfiles.md", ""]);
});

test("the stored sample opens, and an outdated block is refreshed once", async () => {
	fs.copyFileSync(join(import.meta.dirname, "fixtures/agents-with-block.md"), path);
	fs.writeFileSync(path, read().replace("search as usual", "do otherwise"));
	expect((await applyRules(path, true)).kind).toBe("refresh");
	const { ino } = fs.statSync(path);
	expect((await applyRules(path, true)).kind).toBe("nothing");
	expect(fs.statSync(path).ino).toBe(ino);
	await applyRules(path, false);
	expect(read()).toBe("# My rules\n\nAnswer briefly.\n");
});

test.each([
	["UTF-16", Buffer.from("\uFEFF# Mine\n", "utf16le"), "fault", "is UTF-16", () => {}],
	["big-endian UTF-16", Buffer.from("\uFEFF日本", "utf16le").swap16(), "fault", "is UTF-16", () => {}],
	["UTF-16 with no mark", Buffer.from("# Mine\n", "utf16le"), "fault", "is UTF-16", () => {}],
	["a lone marker", Buffer.from("<!-- pi-tokensave:start -->\nMine\n"), "fault", "but no <!--", () => {}],
	["a read-only file", Buffer.from("Mine\n"), "skip", "is read-only", () => fs.chmodSync(path, 0o444)],
	["a hard link", Buffer.from("Mine\n"), "skip", "hard links", () => fs.linkSync(path, join(dir, "other.md"))],
])("%s is left alone, with the reason", async (_name, bytes, kind, reason, prepare) => {
	fs.writeFileSync(path, bytes);
	prepare();
	expect(await applyRules(path, true)).toEqual({ kind, reason: expect.stringContaining(reason) });
	expect(fs.readFileSync(path)).toEqual(bytes);
});

test("a link to nothing, and a directory, are left alone", async () => {
	fs.symlinkSync("unmounted/AGENTS.md", path);
	expect(await applyRules(path, true)).toMatchObject({ kind: "skip", reason: expect.stringContaining("is a link") });
	expect(fs.readlinkSync(path)).toBe("unmounted/AGENTS.md");
	fs.rmSync(path);
	fs.mkdirSync(path);
	expect(await applyRules(path, true)).toMatchObject({ kind: "fault", reason: expect.stringContaining("EISDIR") });
});

test.each(["CLAUDE.md", "CLAUDE.MD"])("AGENTS.md is not created beside %s", async (name) => {
	fs.writeFileSync(join(dir, name), "Mine\n");
	expect(await applyRules(path, true)).toMatchObject({ kind: "skip", reason: expect.stringContaining("CLAUDE.") });
	expect(fs.readdirSync(dir)).toEqual([name]);
});

test("an AGENTS.md that holds only the block gives way to a later CLAUDE.md, but the user's own does not", async () => {
	await applyRules(path, true);
	fs.writeFileSync(join(dir, "CLAUDE.md"), "Mine\n");
	expect(await applyRules(path, true)).toMatchObject({
		kind: "withdraw",
		reason: expect.stringContaining("CLAUDE.md"),
	});
	expect(fs.readdirSync(dir)).toEqual(["CLAUDE.md"]);

	fs.writeFileSync(path, "");
	expect((await applyRules(path, true)).kind).toBe("add");
	expect((await applyRules(path, true)).kind).toBe("nothing");
});
