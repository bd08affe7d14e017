import { expect, test } from "vitest";
import { relativePath, shortenPaths } from "../src/paths.ts";

const PLACE = { cwd: "/home/ann/shop", home: "/home/ann" };

test.each([
	["/home/ann/shop/src/a.py", "src/a.py"],
	["/home/ann/shop", "."],
	["~/shop/a.py", "a.py"],
	["/home/ann/shop-old/a.py", "~/shop-old/a.py"],
	["/home/ann", "~"],
	["/home/anna/a.py", "/home/anna/a.py"],
	["/mnt/home/ann/shop/a.py", "/mnt/home/ann/shop/a.py"],
	["/home/ann/shop/-rf", "./-rf"],
	["/home/ann/shop/~", "./~"],
	["src/a.py", "src/a.py"],
])("%s is shown as %s", (path, shown) => {
	expect(relativePath(path, PLACE)).toBe(shown);
	expect(shortenPaths(`see "${path}" and ${path}`, PLACE)).toBe(`see "${shown}" and ${shown}`);
});

test.each([
	["/home/ann/shop/a.ts:3:1: error", "a.ts:3:1: error"],
	["at run (file:///home/ann/shop/a.js:3)", "at run (a.js:3)"],
	["--out=/home/ann/shop/dist", "--out=dist"],
	["rm -r /home/ann/shop/ a", "rm -r ./ a"],
	["box:/home/ann/shop/a", "box:/home/ann/shop/a"],
	["https://example.invalid/home/ann/shop/a", "https://example.invalid/home/ann/shop/a"],
])("%j is shown as %j", (text, shown) => expect(shortenPaths(text, PLACE)).toBe(shown));

test("the project may end in a slash, be the root, or be on Windows", () => {
	expect(relativePath("/srv/shop/a", { ...PLACE, cwd: "/srv/shop/" })).toBe("a");
	expect(shortenPaths("/etc/hosts", { cwd: "/", home: "/" })).toBe("/etc/hosts");
	expect(relativePath("C:\\shop\\src\\a", { cwd: "C:\\shop", home: "C:\\Users\\ann" })).toBe("src\\a");
});
