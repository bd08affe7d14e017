// Takes each undocumented thing that the extension uses out of a real Pi. A feature may go, but Pi must live.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { bash, call } from "../support/model.ts";
import { EXPLAIN } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { KEYS, startTui } from "../support/tui.ts";
import { heldCommand } from "./rows-support.ts";

const PRELOAD = pathToFileURL(join(import.meta.dirname, "fixtures/changed-pi-preload.mjs"));
const withoutExport = (name: string) => ({ [`${name}:()=>${name},`]: "" });

const EDIT_ROW = "✓ edit tool completed: a.txt +1 −1";
const SCRIPT_ROW = /codemode tool failed: .* · 1 call: 1 ok.*\n +✗ Script error: Error: Gave up/;

const CHANGES = {
	captureRenderState: { replacements: { captureRenderState: "saveRenderState" } },
	"the top of the viewport": { replacements: { previousViewportTop: "firstVisibleLine" } },
	"the TUI's mode": {
		replacements: { 'extends TuiBase{mode="fullscreen"': 'extends TuiBase{mode="alternate"' },
		mode: "fullscreen",
	},
	"the immediate call of a widget's factory": {
		replacements: { "component=content(this.ui,theme);": "component=new Container;" },
	},
	stripTerminalSequences: { replacements: withoutExport("stripTerminalSequences") },
	"the export of the edit tool": {
		replacements: withoutExport("createEditToolDefinition"),
		shows: [/edit a\.txt\s+-1 one\s+\+1 uno/, SCRIPT_ROW],
	},
	"file links and partial JSON": {
		replacements: {
			...withoutExport("hyperlink"),
			...withoutExport("getCapabilities"),
			...withoutExport("parseStreamingJson"),
		},
	},
	"the details of edit and codemode": {
		replacements: { "details:editDiff": "details:void 0", "snapshot=()=>({calls:": "snapshot=()=>({steps:" },
		shows: [/edit tool completed: a\.txt( · Took .*)?\n/, /codemode tool failed: [^·]*(· Took .*)?\n +✗ Script error/],
	},
	"the wording of results": {
		replacements: {
			"No matches found": "Nothing matched",
			"Script error:": "It threw:",
			"Command exited with code": "Exit status",
		},
		shows: [/Search for "nope"( · Took .*)?\n/, /codemode tool failed: .*\n +✗ Script failed/, "✗ bash tool failed"],
	},
};

test.each(Object.entries(CHANGES))("without %s, Pi lives and every call is drawn", async (_name, change) => {
	const { replacements, shows, mode = "regular" } = { shows: [EDIT_ROW, SCRIPT_ROW, "no matches"], ...change };
	const sandbox = await testSandbox({
		settings: { toolExplain: { summarize: "never" }, defaultTools: ["+codemode", "+grep"] },
		files: { "a.txt": "one\n" },
	});
	const log = sandbox.write(join(sandbox.dir, "replaced.txt"), "");
	const env = {
		NODE_OPTIONS: `--import=${PRELOAD}`,
		CHANGED_PI: JSON.stringify({ replacements, log }),
		PI_HYPERLINKS: "1",
	};
	const tui = await startTui(sandbox, { extensions: [EXPLAIN], mode, rows: 90, env });
	const { command, release } = heldCommand(sandbox);
	const turn = tui.turn(
		bash(`${command}; exit 3`),
		call("edit", { path: "a.txt", edits: [{ oldText: "one", newText: "uno" }] }),
		call("grep", { pattern: "nope" }),
		call("codemode", { code: 'await tools.read({ path: "a.txt" });\nthrow new Error("Gave up");' }),
	);
	await tui.waitFor(/Elapsed [1-9]/);
	release();
	const screen = await turn;
	for (const row of shows) expect(screen).toMatch(row);
	expect(new Set(readFileSync(log, "utf8").trim().split("\n"))).toEqual(new Set(Object.keys(replacements)));

	tui.submit("/tool-explain");
	await tui.waitFor("Tool explanations");
	tui.press(KEYS.escape);
	await tui.waitFor((text) => !text.includes("Tool explanations"));
	expect(await tui.quit()).toBe(0);
});
