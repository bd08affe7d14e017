import { getBuiltinModels, getBuiltinProviders } from "@earendil-works/pi-ai/providers/all";
import { describe, expect, test } from "vitest";
import { type ChatModel, chooseModel, nameOf } from "../../src/summary/model.ts";

const catalog: ChatModel[] = getBuiltinProviders().flatMap((provider) => getBuiltinModels(provider));
const price = ({ cost }: ChatModel) => cost.input * 10 + cost.output;

function find(name: string) {
	const model = catalog.find((candidate) => nameOf(candidate) === name);
	if (!model) throw new Error(`${name} is not in Pi's catalog`);
	return model;
}

function chosenFor(session: ChatModel, available = catalog) {
	const choice = chooseModel(undefined, session, available);
	if (choice.kind !== "model") throw new Error(choice.why);
	return choice.model;
}

test.each([
	["anthropic", "claude-opus-5", "claude-haiku-5-5"],
	["openai", "gpt-5.5", "gpt-6-luna"],
	["openai", "gpt-6.1-sol-healthcare", "gpt-6-luna-healthcare"],
	["openai-codex", "gpt-6-sol", "gpt-6-luna"],
	["google", "gemini-4-argon", "gemini-2.5-flash-lite"],
	["mistral", "mistral-large-latest", "ministral-3b-2512"],
	["kimi-coding", "k3", "kimi-for-coding"],
	["azure", "deepseek-v4-pro", "deepseek-v4-pro"],
	["openrouter", "anthropic/claude-sonnet-5", "anthropic/claude-haiku-5.5"],
	["openrouter", "z-ai/glm-5.3:free", "z-ai/glm-5.3:free"],
	["openrouter", "google/gemma-4-31b-it:tee", "google/gemma-4-26b-a4b-it:tee"],
	["openrouter", "openrouter/auto", "openrouter/auto"],
	["vercel-ai-gateway", "anthropic/claude-sonnet-5", "anthropic/claude-haiku-5.5"],
	["opencode", "claude-sonnet-5", "claude-haiku-5-5"],
	["opencode-go", "hy4", "hy4-flash"],
	["amazon-bedrock", "eu.anthropic.claude-sonnet-5", "eu.anthropic.claude-haiku-5-5"],
	["amazon-bedrock", "mistral.ministral-3-8b-instruct", "mistral.ministral-3-3b-instruct"],
	["fireworks", "accounts/fireworks/models/glm-5p3", "accounts/fireworks/models/glm-5p3-flash"],
	["groq", "qwen/qwen3.8-27b", "qwen/qwen3.8-27b"],
	["nvidia", "moonshotai/kimi-k3.1-pro", "moonshotai/kimi-k3.1-pro"],
])("on %s, %s leads to %s", (provider, session, chosen) => {
	expect(chosenFor(find(`${provider}/${session}`)).id).toBe(chosen);
});

describe("every model of Pi's catalog", () => {
	const providers = [...new Set(catalog.map(({ provider }) => provider))].filter((name) => name !== "github-copilot");
	const BRANDS = [
		/claude/,
		/gpt|^o\d|chat-latest|openai/,
		/gem[im]|google|deep-research/,
		/deepseek/,
		/qw[eq]/,
		/glm/,
		/grok/,
		/minimax/,
	];

	test.each(providers)("%s", (provider) => {
		for (const session of catalog.filter((model) => model.provider === provider)) {
			const chosen = chosenFor(session);
			if (chosen === session) continue;
			const pair = `${session.id} led to ${chosen.id}`;
			expect(chosen.provider, pair).toBe(provider);
			expect(price(chosen), pair).toBeGreaterThan(0);
			expect(price(chosen), pair).toBeLessThan(price(session));
			expect(chosen.id, pair).not.toMatch(/free|contributor|batch|router|auto|audio|voxtral|voice|image|embed|guard/i);
			for (const brand of BRANDS.filter((name) => name.test(chosen.id.toLowerCase()))) {
				expect(session.id.toLowerCase(), pair).toMatch(brand);
			}
		}
	});

	test("github-copilot sends nothing unless a model is named", () => {
		const models = catalog.filter(({ provider }) => provider === "github-copilot");
		expect(new Set(models.map((session) => chooseModel(undefined, session, catalog).kind))).toEqual(new Set(["none"]));
		expect(chooseModel(nameOf(models[0]), models[1], catalog)).toMatchObject({ model: models[0] });
	});
});

test("a named model wins, and has no substitute", () => {
	const session = find("anthropic/claude-opus-5");
	const name = "openrouter/anthropic/claude-sonnet-5";
	expect(chooseModel(name, session, catalog)).toMatchObject({ model: find(name) });
	expect(chooseModel(name, undefined, catalog)).toMatchObject({ model: find(name) });
	expect(chooseModel(name, session, [session])).toMatchObject({
		kind: "unavailable",
		why: expect.stringContaining(name),
	});
});

test("only available models are chosen", () => {
	const available = ["anthropic/claude-opus-5", "anthropic/claude-haiku-4-5", "openai/gpt-6-luna"].map(find);
	expect(chosenFor(available[0], available)).toBe(available[1]);
});

test("a local server keeps to the model that is loaded", () => {
	const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
	const local = ["qwen3:0.6b", "qwen3:32b"].map((id) => ({ ...catalog[0], provider: "ollama", id, name: id, cost }));
	expect(chosenFor(local[1], local)).toBe(local[1]);
});

test("with no model at all, there is nothing to warn about", () => {
	expect(chooseModel(undefined, undefined, catalog).kind).toBe("none");
});
