import { posix, win32 } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { indexedPath, showPath } from "../src/paths.ts";
import { selectTools } from "../src/tools/selection.ts";

const UNIX = { root: "/p", cwd: "/p/src" };
const WINDOWS = { root: "C:\\My Code\\p", cwd: "C:\\My Code\\p\\src" };

test.each([
	["a.ts", "src/a.ts"],
	["@types/a.ts", "src/@types/a.ts"],
	["./deep/", "src/deep"],
	["..", ""],
	["/p/-x y.ts", "-x y.ts"],
	["../..dots", "..dots"],
	["../../p2/a.ts", undefined],
])("%j is indexed as %j", (given, expected) => {
	expect(indexedPath(UNIX, given, posix)).toBe(expected);
});

test.each([
	["deep\\a.ts", "src/deep/a.ts"],
	["deep/a.ts", "src/deep/a.ts"],
	["c:\\my code\\p\\lib\\a.ts", "lib/a.ts"],
	["C:/My Code/p/lib/a.ts", "lib/a.ts"],
	["D:\\My Code\\p\\a.ts", undefined],
	["\\\\server\\share\\a.ts", undefined],
])("on Windows, %j is indexed as %j", (given, expected) => {
	expect(indexedPath(WINDOWS, given, win32)).toBe(expected);
});

test.each([
	["src/deep/a.ts", "deep/a.ts"],
	["lib/a.ts", "../lib/a.ts"],
	["src/~/a.ts", "./~/a.ts"],
	["src/@types/a.ts", "./@types/a.ts"],
])("%j is shown as %j on either system", (file, expected) => {
	expect([showPath(UNIX, file, posix), showPath(WINDOWS, file, win32)]).toEqual([expected, expected]);
});

test("a path that is shown names the same file when it is given back", async () => {
	const files = fc.array(fc.constantFrom("src", "~", "@a", "-b", "c d", "é", "..e"), { minLength: 1 });
	await fc.assert(
		fc.property(files, fc.boolean(), (segments, windows) => {
			const [place, paths] = windows ? [WINDOWS, win32] : [UNIX, posix];
			expect(indexedPath(place, showPath(place, segments.join("/"), paths), paths)).toBe(segments.join("/"));
		}),
		{ seed: 1 },
	);
});

test.each([
	["all come on with an index", [], true, [], ["a", "b"]],
	["all go off without one", ["a", "b"], false, [], []],
	["one that the user removed stays off", [], true, ["-a"], ["b"]],
	["the last choice wins", ["a"], true, ["-a", "+a"], ["a", "b"]],
	["one that the user named stays on", ["a", "b"], false, ["+a"], ["a"]],
	["one switched off in a resumed session stays off", ["a"], true, [], ["a"]],
])("of the tools, %s", (_, active, available, chosen, expected) => {
	expect(selectTools({ active: ["read", ...active], ours: ["a", "b"], available, chosen })).toEqual([
		"read",
		...expected,
	]);
});
