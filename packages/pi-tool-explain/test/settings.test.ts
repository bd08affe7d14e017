import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeSelection } from "../src/selection.ts";
import { loadSettings } from "../src/settings.ts";

const SAMPLE = readFileSync(join(import.meta.dirname, "fixtures/tool-explain.json"), "utf8");

function load(piSettings: object, file?: string) {
	const dir = mkdtempSync(join(tmpdir(), "tool-explain-"));
	onTestFinished(() => rmSync(dir, { recursive: true }));
	vi.stubEnv("PI_CODING_AGENT_DIR", dir);
	if (file !== undefined) writeFileSync(join(dir, "tool-explain.json"), file);
	return loadSettings(piSettings);
}

test("with no settings, every tool is explained", () => {
	expect(load({})).toEqual({
		selection: { mode: "all", excluded: [] },
		summarize: "auto",
		model: undefined,
		recap: true,
	});
});

test("either file turns the recap off", () => {
	expect(load({ toolExplain: { recap: false } }).recap).toBe(false);
	expect(load({}, '{"recap": false}').recap).toBe(false);
});

test.each([
	[{ excludeTools: ["read"] }, undefined, "All tools except read"],
	[{ tools: ["bash", "read"], excludeTools: ["read"] }, undefined, "Only bash"],
	[{ tools: [] }, undefined, "No tools: explanations are off"],
	[{ tools: ["bash"] }, SAMPLE, "All tools except read, job_status"],
	[{ excludeTools: ["bash"] }, '{"tools": ["bash"]}', "Only bash"],
	[{ tools: ["bash", "edit"] }, '{"excludeTools": ["edit"]}', "Only bash"],
	[{ tools: ["bash"] }, "", "Only bash"],
	[{}, '\ufeff{\r\n"tools": ["edit"]\r\n}\r\n', "Only edit"],
])("toolExplain %j with the saved file %j", (toolExplain, file, description) => {
	expect(describeSelection(load({ toolExplain }, file).selection)).toBe(description);
});

test.each([
	[{ toolExplain: { model: "a/b" }, codemodeExplain: { model: "c/d" } }, "a/b"],
	[{ toolExplain: { model: "a/b" }, codemodeExplain: 7 }, "a/b"],
	[{ toolExplain: {}, codemodeExplain: { model: "c/d", other: true } }, "c/d"],
])("the model of %j, which the saved file leaves alone", (piSettings, model) => {
	expect(load(piSettings, SAMPLE).model).toBe(model);
});

test.each([
	[{ toolExplain: { tools: "bash" } }, undefined, '"toolExplain.tools" must be "all" or of type array'],
	[{ toolExplain: { summarize: "off" } }, undefined, '"toolExplain.summarize" must be "auto" or "always" or "never"'],
	[{ toolExplain: { summarise: "never" } }, undefined, '"toolExplain" has no key "summarise"'],
	[{ toolExplain: false }, undefined, '"toolExplain" must be of type object'],
	[{ codemodeExplain: { model: 1 } }, undefined, '"codemodeExplain.model" must be of type string'],
	[{}, '{"excludeTools": [1]}', 'tool-explain.json: "excludeTools.0" must be of type string'],
	[{}, '{"tools": ', "tool-explain.json: "],
])("%j with the saved file %j turns explanations off", (piSettings, file, cause) => {
	expect(load(piSettings, file)).toMatchObject({
		selection: { mode: "selected", tools: [] },
		summarize: "never",
		problem: expect.stringContaining(cause),
	});
});
