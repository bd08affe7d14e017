import { expect, test } from "vitest";
import { intentOf } from "../../src/tools/explain.ts";

const localLabel = (toolName, args) => intentOf(toolName, args, { cwd: "/project", home: "/home" }).label;

test.each([
	["read", { path: "a.ts" }, "Read a.ts"],
	["read", { path: "a.ts", offset: 10, limit: 5 }, "Read lines 10–14 of a.ts"],
	["read", { path: "a.ts", offset: 10, limit: null }, "Read from line 10 of a.ts"],
	["read", { path: "a.ts", offset: "10" }, "Read part of a.ts"],
	["ls", {}, "List the current directory"],
	["grep", { pattern: "x", path: "src", glob: "*.go" }, 'Search for "x" in src (*.go)'],
	["find", { pattern: "*.py" }, 'Find "*.py"'],
	["grep", { pattern: "x", replace: "y" }, undefined],
	["bash", { command: "ls", host: "prod" }, undefined],
	["read", {}, undefined],
	["read", { path: 3 }, undefined],
	["read", null, undefined],
	["edit", { path: "a.ts" }, undefined],
	["constructor", {}, undefined],
])("%s %j", (toolName, args, label) => expect(localLabel(toolName, args)).toBe(label));

test("a label is masked, plain and short", () => {
	expect(localLabel("grep", { pattern: `ghp_${"a1".repeat(18)}`, path: "x" })).toBe('Search for "[masked]" in x');
	expect(localLabel("read", { path: "a\x1b[2J\nb" })).toMatch(/^\P{Cc}+$/u);
	const huge = "a/b ".repeat(2_500_000);
	expect(localLabel("grep", { pattern: huge, path: huge, glob: huge })?.length ?? 0).toBeLessThanOrEqual(200);
});
