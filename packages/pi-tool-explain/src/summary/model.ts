import type { Api, Model } from "@earendil-works/pi-ai";

export type ChatModel = Model<Api>;

export type Choice =
	| { kind: "model"; model: ChatModel; why: string }
	/** Worth a warning: the user asked for something that cannot be had. */
	| { kind: "unavailable"; why: string }
	| { kind: "none"; why: string };

/** Tiers that share data or answer late, routers, and models made for something other than text. */
const UNSUITABLE =
	/(?<![a-z])(free|contributor|trains|exp|batch|flex|spot|routers?|auto|audio|voice|tts|realtime|live|omni|image|ocr|search|research|robotics|moderation)(?![a-z])|voxtral|whisper|phonellm|transcri|embed|rerank|guard/i;

/** Vendors by the names of their models, for providers whose ids do not say. */
const VENDORS: [vendor: string, family: RegExp][] = [
	["anthropic", /^claude/],
	["openai", /^(gpt|o\d|chat|codex)/],
	["google", /^(gemini|gemma|deep-research)/],
	["mistral", /^[a-z]{1,6}tral/],
	["moonshot", /^(kimi|k\d)/],
	["zai", /^(zai-)?glm/],
	["deepseek", /^deepseek/],
	["qwen", /^qw(en|q)/],
	["xai", /^grok/],
	["meta", /^(llama|muse)/],
	["minimax", /^minimax/],
];

/** The model that writes summaries, and the reason in words for the user. */
export function chooseModel(named: string | undefined, session: ChatModel | undefined, available: ChatModel[]): Choice {
	if (named !== undefined) {
		const model = available.find((candidate) => nameOf(candidate) === named);
		if (model) return { kind: "model", model, why: "named in the settings" };
		return { kind: "unavailable", why: `${named}, named in the settings, is unknown to Pi or has no credentials` };
	}
	if (!session) return { kind: "none", why: "the session has no model, and the settings name none" };
	if (session.provider === "github-copilot") {
		return { kind: "none", why: "GitHub Copilot bills by request; set toolExplain.model to use it anyway" };
	}
	if (price(session) <= 0) return { kind: "model", model: session, why: "the session's own model, which has no price" };

	const siblings = available.filter(({ provider }) => provider === session.provider);
	const resells = siblings.some((model) => knownVendor(model) !== undefined);
	// Among equal prices, the session's model is known to work, and the shortest id is no dated snapshot or alias.
	const cheapest = siblings
		.toSorted((a, b) => a.id.length - b.id.length)
		.filter((model) => lineage(model, resells) === lineage(session, resells) && isSuitable(model))
		.reduce((best, model) => (price(model) < price(best) ? model : best), session);
	return { kind: "model", model: cheapest, why: "the cheapest text model of this session's provider and vendor" };
}

export function nameOf({ provider, id }: ChatModel): string {
	return `${provider}/${id}`;
}

/** A request reads about ten tokens for each one that it writes. */
function price({ cost }: ChatModel): number {
	return cost.input * 10 + cost.output;
}

function isSuitable(model: ChatModel): boolean {
	return price(model) > 0 && model.api !== "pi-virtual" && !UNSUITABLE.test(`${model.id} ${model.name}`);
}

/**
 * Models of one lineage come from one vendor on the same terms. Bedrock's region prefix and a confidential or
 * healthcare tier say where data may go, so they are part of it.
 */
function lineage(model: ChatModel, resells: boolean): string {
	const id = bareId(model);
	const namespace = id.includes("/") ? id.slice(0, id.lastIndexOf("/")) : /^([a-z-]+\.)+/.exec(id)?.[0];
	const vendor = namespace ?? knownVendor(model) ?? (resells ? /^[a-z]*/.exec(id)?.[0] : "");
	return `${vendor} ${/(:tee|-healthcare)$/.exec(id)?.[0] ?? ""}`;
}

function knownVendor(model: ChatModel): string | undefined {
	const id = bareId(model);
	return VENDORS.find(([, family]) => family.test(id))?.[0];
}

/** Without OpenRouter's alias mark and Fireworks' account path, neither of which names a vendor. */
function bareId({ id }: ChatModel): string {
	return id.toLowerCase().replace(/^~|^accounts\/[^/]+\/[^/]+\//, "");
}
