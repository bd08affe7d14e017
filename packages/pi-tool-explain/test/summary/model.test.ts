import { getBuiltinModels, getBuiltinProviders } from "@earendil-works/pi-ai/providers/all";
import { describe, expect, test } from "vitest";
import { chooseModel, nameOf, type Situation } from "../../src/summary/model.ts";
import type { ChatModel } from "../../src/summary/party.ts";

const catalog: ChatModel[] = getBuiltinProviders().flatMap((provider) => getBuiltinModels(provider));
const price = ({ cost }: ChatModel) => cost.input * 10 + cost.output;

function find(name: string) {
	const model = catalog.find((candidate) => nameOf(candidate) === name);
	if (!model) throw new Error(`${name} is not in Pi's catalog`);
	return model;
}

const FREE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

function choose(session: ChatModel | undefined, situation: Partial<Situation> = {}) {
	return chooseModel({ named: undefined, always: false, session, available: catalog, catalog, ...situation });
}

function chosenFor(session: ChatModel, available = catalog) {
	const choice = choose(session, { available });
	if (choice.kind !== "models") throw new Error(choice.why);
	return choice.models[0];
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
	["openrouter", "google/gemma-4-31b-it:tee", "google/gemma-4-31b-it:tee"],
	["openrouter", "openrouter/auto", "openrouter/auto"],
	["vercel-ai-gateway", "anthropic/claude-sonnet-5", "anthropic/claude-haiku-5.5"],
	["opencode", "claude-sonnet-5", "claude-haiku-5-5"],
	["opencode-go", "hy4", "hy4"],
	["openrouter", "google/gemini-4-argon", "google/gemini-2.5-flash-lite"],
	["vercel-ai-gateway", "openai/gpt-oss-120b", "openai/gpt-oss-120b"],
	["groq", "openai/gpt-oss-120b", "openai/gpt-oss-20b"],
	["google-ai-ultra", "gemini-4-carbon", "gemini-3.5-flash-lite"],
	["qwen-token-plan", "qwen4-max", "qwen3.8-flash"],
	["xiaomi-token-plan-ams", "mimo-v2.6-pro", "mimo-v2.6-flash"],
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
		/gpt-oss/,
		/gemma/,
		/gemini|deep-research/,
		/llama/,
		/gpt|^o\d|chat-latest|openai/,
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
			expect(price(chosen) > 0, pair).toBe(price(session) > 0);
			if (price(session) > 0) expect(price(chosen), pair).toBeLessThan(price(session));
			expect(chosen.id, pair).not.toMatch(/free|contributor|batch|router|auto|audio|voxtral|voice|image|embed|guard/i);
			for (const brand of BRANDS.filter((name) => name.test(chosen.id.toLowerCase()))) {
				expect(session.id.toLowerCase(), pair).toMatch(brand);
			}
		}
	});

	test("github-copilot sends nothing unless a model is named", () => {
		const models = catalog.filter(({ provider }) => provider === "github-copilot");
		expect(new Set(models.map((session) => choose(session).kind))).toEqual(new Set(["none"]));
		expect(choose(models[1], { named: nameOf(models[0]) })).toMatchObject({ models: [models[0]] });
	});
});

test("a named model wins, and has no substitute", () => {
	const session = find("anthropic/claude-opus-5");
	const name = "openrouter/anthropic/claude-sonnet-5";
	expect(choose(session, { named: name })).toMatchObject({ models: [find(name)] });
	expect(choose(undefined, { named: name })).toMatchObject({ models: [find(name)] });
	expect(choose(session, { named: name, available: [session] })).toMatchObject({
		kind: "none",
		level: "warning",
		why: expect.stringContaining(name),
	});
});

test("only available models are chosen", () => {
	const available = ["anthropic/claude-opus-5", "anthropic/claude-haiku-4-5", "openai/gpt-6-luna"].map(find);
	expect(chosenFor(available[0], available)).toBe(available[1]);
});

test("two cheaper models are tried, and then the session's own", () => {
	expect(choose(find("google/gemini-4-argon"))).toMatchObject({
		models: [{ id: "gemini-2.5-flash-lite" }, { id: "gemini-3.1-flash-lite" }, { id: "gemini-4-argon" }],
	});
});

test("a gateway of the user's own keeps to the family and the host", () => {
	const model = (id: string, input: number, baseUrl = "https://gateway.invalid") => ({
		...catalog[0],
		provider: "own",
		id,
		name: id,
		baseUrl,
		cost: { ...FREE, input },
	});
	const available = [
		model("gpt-9", 9),
		model("gpt-oss-20b", 1),
		model("gpt-9-nano", 2, "https://other.invalid"),
		model("gpt-9-mini", 3),
	];
	expect(chosenFor(available[0], available).id).toBe("gpt-9-mini");
});

describe("a server with no prices", () => {
	const modelsAt = (host: string, cost = FREE) =>
		["qwen3:0.6b", "qwen3:32b"].map((id) => ({
			...catalog[0],
			provider: "own",
			id,
			name: id,
			cost,
			baseUrl: `http://${host}:8080/v1`,
		}));

	test.each([
		...["localhost", "127.0.0.1", "127.1", "0.0.0.0", "10.1.2.3", "172.31.0.9", "192.168.1.5", "100.100.1.1"],
		...["[::1]", "[fd12::1]", "[::ffff:10.0.0.1]", "gpu-box", "Studio.local", "host.docker.internal", "box.a.ts.net"],
	])("at %s gets requests only when the user asks", (host) => {
		const available = modelsAt(host);
		const session = available[1];
		expect(choose(session, { available })).toMatchObject({
			kind: "none",
			why: expect.stringContaining('toolExplain.model to "own/qwen3:32b"'),
		});
		expect(choose(session, { available, always: true })).toMatchObject({ models: [session] });
		expect(choose(session, { available, named: "own/qwen3:0.6b" })).toMatchObject({ models: [available[0]] });
	});

	test.each(["172.32.0.1", "203.0.113.9", "[2001:db8::1]", "localhost.example.com"])("at %s is not local", (host) => {
		const available = modelsAt(host);
		expect(chosenFor(available[1], available)).toBe(available[1]);
	});

	test("is not the same as a local proxy for a paid one", () => {
		const available = modelsAt("localhost", { ...FREE, input: 1 });
		expect(chosenFor(available[1], available)).toBe(available[1]);
	});
});

test("with no model at all, there is nothing to warn about", () => {
	expect(choose(undefined)).toEqual({ kind: "none", why: expect.any(String) });
});
