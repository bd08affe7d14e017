import { posix, win32 } from "node:path";
import { expect, test } from "vitest";
import { resolveWritten } from "../src/guard/scope.ts";

test.each([
	["src/web", "C:\\work\\src\\web"],
	["src\\web", "C:\\work\\src\\web"],
	["D:\\other", "D:\\other"],
	["D:/other", "D:\\other"],
	["/d/other/src", "d:\\other\\src"],
	["/d", "d:\\"],
	["~/project", "C:\\Users\\me\\project"],
])("on Windows, %s is %s", (written, expected) => {
	expect(resolveWritten(written, "C:\\work", win32, "C:\\Users\\me")).toBe(expected);
});

test.each([
	["/d/other", "/d/other"],
	["~", "/home/me"],
	["~you/src", "/work/~you/src"],
	["../src/", "/src"],
])("elsewhere, %s is %s", (written, expected) => {
	expect(resolveWritten(written, "/work", posix, "/home/me")).toBe(expected);
});
