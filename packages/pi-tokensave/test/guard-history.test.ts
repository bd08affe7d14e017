import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { wasBlocked, wasConsulted, wasNoticed } from "../src/guard/history.ts";

const called = (name: string, args: object) => ({
	type: "message",
	message: { role: "assistant", content: [{ type: "toolCall", name, arguments: args }] },
});

test.each([
	["tokensave_find_symbol", { name: "render" }, "render", true],
	["tokensave_symbol", { name: "WellModel.render" }, "render", true],
	["tokensave_symbol", { name: ["show", "render"] }, "render", true],
	["tokensave_symbol", { name: "show|render" }, "render", true],
	["tokensave_symbol", { path: "src/render.ts" }, "render", false],
	["tokensave_impact", { name: "WellModel" }, "well-model", true],
	["tokensave_context", { task: "Where does the pre-render step start?" }, "render", true],
	["mcp__tokensave__tokensave_context", { task: "pumps", keywords: ["flow", "render"] }, "render", true],
	["tokensave_find_symbol", { name: "re" }, "render", false],
	["tokensave_find_symbol", { name: "render" }, "renderAll", false],
	["tokensave_find_symbol", { name: "render_all" }, "render", false],
	["tokensave_search", { query: "pump", path: "src/render.ts" }, "render", false],
	["tokensave_status", {}, "render", false],
	["mcp__other__search", { query: "render" }, "render", false],
	["bash", { command: "echo tokensave_find_symbol render" }, "render", false],
])("%s %j, then a search for %s: %s", (tool, args, name, expected) => {
	expect(wasConsulted([called(tool, args)], name)).toBe(expected);
});

test("the stored sample opens, and a damaged entry counts for nothing", () => {
	const [block, notice] = readFileSync(new URL("fixtures/guard-entries.jsonl", import.meta.url), "utf8")
		.trim()
		.split("\n")
		.map((line) => JSON.parse(line));
	const blocked = (name: string, loose = false) => wasBlocked([block, notice], { name, loose });
	expect([blocked("WellModel"), blocked("well_model", true)]).toEqual([true, true]);
	expect([blocked("well_model"), blocked("render")]).toEqual([false, false]);
	expect([wasNoticed([block]), wasNoticed([notice])]).toEqual([false, true]);
	expect(wasBlocked([{ ...block, data: { action: "block" } }], { name: "WellModel", loose: true })).toBe(false);
});
