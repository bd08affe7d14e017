import { expect, test } from "vitest";
import { viewOf } from "../../src/row/view.ts";

const UPDATED = "Updated 2 paths from the index";

test.each([
	["git checkout examples/basic", "Switched to branch 'examples/basic'", []],
	["git checkout fix/chart.js", "Switched to a new branch 'fix/chart.js'", []],
	["git checkout docs", "Already on 'docs'", []],
	["git checkout v2.beta", "Note: switching to 'v2.beta'.", []],
	["git checkout a.py", "error: pathspec 'a.py' did not match any file(s) known to git", []],
	["git checkout docs && rm a", "Switched to branch 'docs'", ["rm a"]],
	["git checkout docs && git checkout a.py", `Switched to branch 'docs'\n${UPDATED}`, ["git checkout a.py"]],
	["git checkout main 2>/dev/null; git checkout a.py", UPDATED, ["git checkout a.py"]],
	["git checkout -f docs", "Switched to branch 'docs'", ["git checkout -f docs"]],
	["git checkout docs/api", UPDATED, ["git checkout docs/api"]],
	["git checkout shop", UPDATED, ["git checkout shop"]],
	["git checkout shop", "Updated 0 paths from the index", []],
	["git checkout src", "", ["git checkout src"]],
])("%j that prints %j warns of %j", (command, text, dangers) => {
	const progress = { phase: "finished", result: { content: [{ type: "text", text }], isError: false }, durationMs: 5 };
	const call = { id: "a", toolName: "bash", args: { command }, place: { cwd: "/project", home: "/home" }, progress };
	expect(viewOf(call, undefined).dangers).toEqual(dangers);
});
