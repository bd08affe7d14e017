import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { callKey } from "../../src/summary/key.ts";
import { readSaved } from "../../src/summary/ledger.ts";

test("saved summaries and totals open, under the keys that their calls still have", () => {
	const lines = readFileSync(new URL("../fixtures/summaries.jsonl", import.meta.url), "utf8")
		.trim()
		.split("\n");
	const { summaries, totals } = readSaved(lines.map((line) => JSON.parse(line)));
	expect([...summaries]).toEqual([
		[callKey("bash", { timeout: 60, command: "./deploy" }), "Deploy the site"],
		[callKey("edit", { path: "a.ts", edits: [{ oldText: "a", newText: "b" }] }), "Rename a to b"],
	]);
	expect(totals).toEqual({ local: 3, requests: 2, reuses: 1, failures: 0, tokens: 220, cost: 0.0003 });
});
