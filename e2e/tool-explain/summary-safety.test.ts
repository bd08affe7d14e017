import { join } from "node:path";
import { expect, test } from "vitest";
import { SILENT_PLACES, TELLING_PLACES } from "../../packages/pi-tool-explain/test/secrets/places.ts";
import { ALPHABETS, isLeaked, seededRandom } from "../../packages/pi-tool-explain/test/secrets/random-secrets.ts";
import { label, textOf } from "../support/model.ts";
import { EXPLAIN, type Sandbox } from "../support/sandbox.ts";
import { testSandbox } from "../support/test-sandbox.ts";
import { startTui } from "../support/tui.ts";
import { addProvider, customData, run, showStatus } from "./summary-support.ts";

const extensions = [EXPLAIN];
const flat = (screen: string) => screen.replace(/\s+/g, " ");
const modelsAsked = (sandbox: Sandbox) => sandbox.model.summaryRequests.map(({ model }) => model);

/** Real Pi on the model `flagship` of a provider at the scripted server. A price of 0 makes that a local server. */
async function startWithPrices(prices: Record<string, number>, toolExplain = {}) {
	const sandbox = await testSandbox({ settings: { toolExplain } });
	const models = Object.entries(prices).map(([id, input]) => ({
		id,
		cost: { input, output: 0, cacheRead: 0, cacheWrite: 0 },
	}));
	addProvider(sandbox, "acme", { baseUrl: sandbox.model.url, api: "openai-completions", apiKey: "none", models });
	return { sandbox, tui: await startTui(sandbox, { extensions, args: ["--model", "acme/flagship"], rows: 60 }) };
}

function refuse(sandbox: Sandbox, statuses: Record<string, number>) {
	sandbox.model.summarize = ({ model }) =>
		statuses[model]
			? { refusal: { status: statuses[model], body: { error: { message: "Not for this key.", type: "refusal" } } } }
			: label(`Written by ${model}`);
}

test.each([
	[{ nano: 404 }, ["nano", "mini", "mini"], "acme/mini, since this account cannot use acme/nano."],
	[
		{ nano: 404, mini: 403 },
		["nano", "mini", "flagship", "flagship"],
		"acme/flagship, since this account cannot use acme/nano or acme/mini.",
	],
])("after the refusals %j, the model that works is kept and named once", async (statuses, asked, notice) => {
	const { sandbox, tui } = await startWithPrices({ nano: 1, mini: 2, medium: 3, flagship: 9 });
	refuse(sandbox, statuses);
	await tui.turn(run(1));
	await tui.waitFor(`Written by ${asked.at(-1)}`);
	await tui.turn(run(2));
	const screen = flat(await tui.waitFor(/Written by[\s\S]*Written by/));
	expect(modelsAsked(sandbox)).toEqual(asked);
	expect(screen.split(`Summaries come from ${notice}`)).toHaveLength(2);
	expect(screen).not.toContain("Warning: tool-explain");
	expect(await showStatus(tui, "0 failures")).toContain(`Model: acme/${asked.at(-1)} (this account cannot use`);
});

test.each([
	["a named model", { model: "acme/nano" }, 404, "the provider does not offer this model to the account"],
	["a rate limit", {}, 429, "the account has reached a rate limit or quota"],
])("%s leads to a plain warning and to no other model", async (_case, toolExplain, status, meaning) => {
	const { sandbox, tui } = await startWithPrices({ nano: 1, mini: 2, flagship: 9 }, toolExplain);
	refuse(sandbox, { nano: status });
	await tui.turn(run(1));
	const screen = flat(await tui.waitFor("No summary"));
	expect(screen).toContain(`No summary from acme/nano: ${meaning} (HTTP ${status}: Not for this key).`);
	expect(modelsAsked(sandbox)).toEqual(["nano"]);
});

test("a local server gets no request until the user asks, and the user is told how", async () => {
	const { sandbox, tui } = await startWithPrices({ nano: 0, flagship: 0 });
	await tui.turn(run(1));
	const screen = flat(await tui.turn(run(2)));
	expect(screen.split('set toolExplain.model to "acme/flagship"')).toHaveLength(2);
	await showStatus(tui, "0 requests");
	expect(modelsAsked(sandbox)).toEqual([]);

	sandbox.write(join(sandbox.agentDir, "tool-explain.json"), { summarize: "always" });
	tui.submit("/reload");
	await tui.waitFor("Reloaded");
	await tui.turn(run(3));
	await expect.poll(() => modelsAsked(sandbox)).toEqual(["flagship"]);
});

test.each([
	[
		"a project's always",
		'"toolExplain": {"summarize": "never"}',
		'but your own setting, "never", is used',
		'the settings say "never"',
	],
	[
		"a trailing comma",
		'"toolExplain": {"summarize": "never"},',
		"No summaries are requested until you fix this",
		"a settings file is invalid",
	],
	["the wrong place", '"pi-tool-explain": {"summarize": "never"}', "so nothing is sent", 'the settings say "never"'],
])("never holds in spite of %s, and the user is told", async (_case, userSettings, warning, reason) => {
	const sandbox = await testSandbox();
	sandbox.write(".pi/settings.json", { toolExplain: { summarize: "always" } });
	sandbox.write(join(sandbox.agentDir, "settings.json"), `{"quietStartup": true, ${userSettings}}`);
	const tui = await startTui(sandbox, { extensions, args: ["--model", "scripted/main", "--approve"] });
	const screen = flat(await tui.turn(run(1)));
	expect(screen).toContain(warning);
	expect(screen).toContain("bash tool completed");
	const status = await showStatus(tui, "0 requests");
	expect(status).toContain("Summarize: never");
	expect(status).toContain(`Model: none (${reason})`);
	expect(modelsAsked(sandbox)).toEqual([]);
});

test("no secret reaches the wire, however it is written and whichever tool carries it", async () => {
	const sandbox = await testSandbox({ settings: { toolExplain: { summarize: "always" } } });
	// This Pi has no tools, so none of the calls runs.
	const tui = await startTui(sandbox, { extensions, args: ["--no-tools"] });
	const random = seededRandom(3);
	const secrets: string[] = [];
	const calls = [...TELLING_PLACES, ...SILENT_PLACES].map((place, at) => {
		secrets.push(random.text(ALPHABETS["mixed case and digits"], 14));
		const text = place.replace("§", secrets[at]);
		return random.pick([
			{ name: "bash", args: { command: text, timeout: at + 1 } },
			{ name: "write", args: { path: "notes", content: text } },
			{ name: "edit", args: { path: "notes", edits: [{ oldText: "before", newText: text }] } },
			{ name: "mcp__browser__type", args: { text } },
		]);
	});
	await tui.turn({ calls });
	await expect.poll(() => customData(sandbox, "tool-explain").length, { timeout: 60_000 }).toBe(calls.length);
	const wire = sandbox.model.summaryRequests.map(({ messages }) => textOf(messages[1])).join("\n");
	expect(secrets.filter((secret) => isLeaked(secret, wire))).toEqual([]);
	expect(wire).toContain("./deploy.sh prod [masked] --force");
});
