import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SettingsManager } from "@earendil-works/pi-coding-agent";
import { expect, onTestFinished, test } from "vitest";
import { describeSelection } from "../src/selection.ts";
import { loadSettings } from "../src/settings.ts";

const SAMPLE = readFileSync(join(import.meta.dirname, "fixtures/tool-explain.json"), "utf8");

const NEVER = { toolExplain: { summarize: "never" } };

/** Pi's own code merges the user's settings and the project's. Each is an object, or the text of the file. */
function load(user: object | string, file?: string, project?: object | string, projectCopy?: object) {
	const dir = mkdtempSync(join(tmpdir(), "tool-explain-"));
	onTestFinished(() => rmSync(dir, { recursive: true }));
	mkdirSync(join(dir, ".pi"));
	for (const [path, content] of Object.entries({
		"settings.json": user,
		"tool-explain.json": file,
		".pi/settings.json": project,
		".pi/tool-explain.json": projectCopy,
	})) {
		if (content !== undefined)
			writeFileSync(join(dir, path), typeof content === "string" ? content : JSON.stringify(content));
	}
	return loadSettings({ ...SettingsManager.create(dir, dir).getSettings() }, dir, dir);
}

test("with no settings, every tool is explained", () => {
	expect(load({})).toEqual({
		selection: { mode: "all", excluded: [] },
		summarize: "auto",
		model: undefined,
		recap: true,
		warnings: [],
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
	[{ toolExplain: { tools: "bash" } }, undefined, '"toolExplain.tools" must be "all" or a list in square brackets'],
	[{ toolExplain: { summarize: "off" } }, undefined, '"toolExplain.summarize" must be "auto" or "always" or "never"'],
	[{ toolExplain: { summarise: "never" } }, undefined, '"toolExplain" has an unknown key, "summarise"'],
	[{ toolExplain: { model: "" } }, undefined, '"toolExplain.model" must be a string that is not empty'],
	[{ toolExplain: false }, undefined, '"toolExplain" must be an object in curly braces'],
	[{ codemodeExplain: { model: 1 } }, undefined, '"codemodeExplain.model" must be a string in double quotes'],
	[{}, '{"excludeTools": [1]}', 'tool-explain.json: "excludeTools.0" must be a string in double quotes'],
	[{}, '{"tools": ', "tool-explain.json: "],
])("%j with the saved file %j turns explanations off", (piSettings, file, cause) => {
	expect(load(piSettings, file)).toMatchObject({
		selection: { mode: "selected", tools: [] },
		summarize: "never",
		problem: expect.stringContaining(cause),
	});
});

test("the saved file takes every key, and overrides Pi's settings", () => {
	const file = readFileSync(join(import.meta.dirname, "fixtures/tool-explain-all-keys.json"), "utf8");
	expect(load({ toolExplain: { summarize: "auto", model: "a/b", recap: true } }, file)).toEqual({
		selection: { mode: "all", excluded: ["read"] },
		summarize: "always",
		model: "ollama/qwen3",
		recap: false,
		warnings: [],
	});
});

test.each<[object | string, string?, (object | string)?, string?]>([
	[
		NEVER,
		undefined,
		{ toolExplain: { summarize: "always" } },
		'This project sets "summarize" to "always", but your own setting, "never", is used',
	],
	[{}, '{"summarize": "never"}', { toolExplain: { summarize: "auto" } }, 'your own setting, "never", is used'],
	[NEVER, '{"summarize": "always"}'],
	[{}, '{"summarize": "always"}', NEVER],
	[{}, '\ufeff{\r\n"summarize": "never"\r\n}'],
	[`\ufeff${JSON.stringify(NEVER)}\r\n`],
	['{"theme": "dark",}', undefined, undefined, "No summaries are requested until you fix this"],
	[{}, undefined, '{"theme": "dark",}', join(".pi", "settings.json")],
	[{ summarize: "never" }, undefined, undefined, `"summarize" in Pi's settings.json is taken to mean`],
	[{ summarize: "never" }, undefined, { summarize: "never", toolExplain: { summarize: "always" } }, '"summarize" in'],
	[{}, undefined, { summarize: "Never" }, '"summarize" in'],
	[{ "pi-tool-explain": { summarize: "never" } }, undefined, undefined, '"pi-tool-explain.summarize" in'],
	[{ "@stagefright5/pi-tool-explain": NEVER.toolExplain }, undefined, undefined, 'belong inside "toolExplain"'],
	[{ "tool-explain": NEVER.toolExplain }, undefined, undefined, '"tool-explain.summarize" in'],
	[{ "toolExplain.summarize": "never" }, undefined, undefined, '"toolExplain.summarize" in'],
	[{ extensions: NEVER }, undefined, undefined, '"extensions.toolExplain.summarize" in'],
	[{ codemodeExplain: NEVER.toolExplain }, undefined, undefined, '"codemodeExplain.summarize" in'],
	[
		{ packages: [{ source: "npm:@stagefright5/pi-tool-explain@0.1.0", summarize: "never" }] },
		undefined,
		undefined,
		'"packages.summarize" in',
	],
	[{}, JSON.stringify(NEVER), undefined, "belong at the top level"],
	[{}, '{"summarise": "never"}', undefined, '"summarise" in'],
])(
	"nothing is sent, and rows stay, with the user's %j, the saved file %j and the project's %j",
	(user, file, project, warning) => {
		expect(load(user, file, project)).toMatchObject({
			selection: { mode: "all" },
			summarize: "never",
			warnings: warning ? [expect.stringContaining(warning)] : [],
		});
	},
);

test.each([
	[{ toolExplain: { model: "a/b" } }, undefined, "a/b", 1],
	[{ codemodeExplain: { model: "a/b" } }, undefined, "a/b", 1],
	[{}, '{"model": "a/b"}', "a/b", 1],
	[{}, undefined, "c/d", 0],
])("a project names the model only if %j and the saved file %j do not", (user, file, model, warnings) => {
	const settings = load(user, file, { toolExplain: { model: "c/d" } });
	expect([settings.model, settings.warnings.length]).toEqual([model, warnings]);
});

test("a misplaced key that is no never is named, and other programs' keys are let be", () => {
	const others = { model: "x", compactor: { summarize: "never" }, packages: ["npm:pi-tool-explain"] };
	expect(load({ ...others, excludeTools: ["read"] }, '{"later": 1}')).toMatchObject({
		summarize: "auto",
		warnings: [`"excludeTools" in Pi's settings.json is ignored. This extension's keys belong inside "toolExplain".`],
	});
});

test("a project cannot hide a mistake in the user's own setting", () => {
	const settings = load({ toolExplain: { summarize: "Never" } }, undefined, { toolExplain: { summarize: "auto" } });
	expect(settings).toMatchObject({ summarize: "never", problem: expect.stringContaining("toolExplain.summarize") });
});

test.each([NEVER, NEVER.toolExplain])("%j in a project's own tool-explain.json is obeyed and named", (projectCopy) => {
	expect(load({}, undefined, undefined, projectCopy)).toMatchObject({
		summarize: "never",
		warnings: [expect.stringContaining("in this project's tool-explain.json is taken to mean")],
	});
});
