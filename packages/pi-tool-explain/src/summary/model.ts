/** Chooses the model that writes summaries. */
import { type ChatModel, isOnPrivateNetwork, modelsOfSameParty, shortName } from "./party.ts";

export type Choice =
	/** In the order to try them. Each but the last gives way to the next if the account may not use it. */
	| { kind: "models"; models: ChatModel[]; why: string }
	/** `level` is set where the user would otherwise wonder why no summary comes. */
	| { kind: "none"; why: string; level?: "info" | "warning" };

export interface Situation {
	/** The `model` setting. */
	named: string | undefined;
	/** Whether `summarize` is "always". */
	always: boolean;
	session: ChatModel | undefined;
	/** The models that Pi has credentials for. */
	available: ChatModel[];
	catalog: ChatModel[];
}

const CHEAPER_MODELS_TO_TRY = 2;

/** Words in the names of tiers that share data or answer late, of routers, and of models that are not made for text. */
const UNSUITABLE_WORDS = new Set([
	...["free", "contributor", "trains", "exp", "batch", "flex", "spot", "router", "routers", "auto"],
	...[
		"audio",
		"voice",
		"tts",
		"realtime",
		"live",
		"omni",
		"image",
		"ocr",
		"search",
		"research",
		"robotics",
		"moderation",
	],
]);
const UNSUITABLE_WORD_PARTS = ["voxtral", "whisper", "phonellm", "transcri", "embed", "rerank", "guard"];

export function chooseModel({ named, always, session, available, catalog }: Situation): Choice {
	if (named !== undefined) {
		const model = available.find((candidate) => nameOf(candidate) === named);
		if (model) return { kind: "models", models: [model], why: "named in the settings" };
		return {
			kind: "none",
			why: `${named}, named in the settings, is unknown to Pi or has no credentials`,
			level: "warning",
		};
	}
	if (!session) return { kind: "none", why: "the session has no model, and the settings name none" };
	if (session.provider === "github-copilot") {
		return { kind: "none", why: "some GitHub Copilot plans bill by request; set toolExplain.model to use it anyway" };
	}
	const ofProvider = available.filter(({ provider }) => provider === session.provider);
	if (price(session) > 0)
		return cheapest(
			session,
			ofProvider,
			price,
			"the cheapest text model from the same provider and vendor as the session's",
		);
	if (isOnPrivateNetwork(session)) return onLocalServer(session, always);
	if (ofProvider.some((model) => price(model) > 0)) {
		return { kind: "models", models: [session], why: "the session's own model, for which Pi lists no price" };
	}
	const why = "this subscription's cheapest text model, judged by prices at other providers";
	return cheapest(session, ofProvider, usualPriceIn(catalog), why);
}

export function nameOf({ provider, id }: ChatModel): string {
	return `${provider}/${id}`;
}

function onLocalServer(session: ChatModel, always: boolean): Choice {
	if (always) return { kind: "models", models: [session], why: "the model that the local server has loaded" };
	const why =
		"on a local server, a summary can push the conversation out of the cache and slow every turn; " +
		`to get summaries anyway, set toolExplain.model to ${JSON.stringify(nameOf(session))} or another model`;
	return { kind: "none", why, level: "info" };
}

/** `priceOf` gives 0 for an unknown price. The session's own model comes last, since it is known to work. */
function cheapest(
	session: ChatModel,
	ofProvider: ChatModel[],
	priceOf: (model: ChatModel) => number,
	why: string,
): Choice {
	const limit = priceOf(session) || Number.POSITIVE_INFINITY;
	const cheaper = modelsOfSameParty(session, ofProvider)
		.filter((model) => priceOf(model) > 0 && priceOf(model) < limit && isSuitable(model))
		// Among equal prices, the shortest id is no dated snapshot or alias.
		.toSorted((a, b) => priceOf(a) - priceOf(b) || a.id.length - b.id.length);
	if (cheaper.length === 0) {
		return {
			kind: "models",
			models: [session],
			why: "the session's own model, since no cheaper one is known from the same vendor and host",
		};
	}
	return { kind: "models", models: [...cheaper.slice(0, CHEAPER_MODELS_TO_TRY), session], why };
}

/** A request reads about ten tokens for each one that it writes. */
function price({ cost }: ChatModel): number {
	return cost.input * 10 + cost.output;
}

/** Gives a model's median price among the providers that charge for it. */
function usualPriceIn(catalog: ChatModel[]): (model: ChatModel) => number {
	const offers = Map.groupBy(
		catalog.filter((model) => price(model) > 0),
		shortName,
	);
	return (model) => {
		const prices = (offers.get(shortName(model)) ?? []).map(price).sort((a, b) => a - b);
		return prices[Math.floor(prices.length / 2)] ?? 0;
	};
}

function isSuitable({ api, id, name }: ChatModel): boolean {
	const words = `${id} ${name}`.toLowerCase().split(/[^a-z]+/);
	const isUnsuitable = (word: string): boolean =>
		UNSUITABLE_WORDS.has(word) || UNSUITABLE_WORD_PARTS.some((part) => word.includes(part));
	return api !== "pi-virtual" && !words.some(isUnsuitable);
}
