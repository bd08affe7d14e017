/** Who would receive a request to a model. A summary may go only to the party that wrote the call. */
import { BlockList, isIP } from "node:net";
import type { Api, Model } from "@earendil-works/pi-ai";

export type ChatModel = Model<Api>;

interface Family {
	name: string;
	/** Matches the start of a model's name. The first family that matches counts. */
	pattern: RegExp;
	/** Its weights are not published, so only its maker and the maker's partners serve it. */
	isClosed?: true;
}

const FAMILIES: Family[] = [
	{ name: "Claude", pattern: /^claude/, isClosed: true },
	{ name: "gpt-oss", pattern: /^gpt-oss/ },
	{ name: "GPT", pattern: /^(gpt|o\d|chat|codex)/, isClosed: true },
	{ name: "Gemini", pattern: /^(gemini|deep-research)/, isClosed: true },
	{ name: "Gemma", pattern: /^gemma/ },
	{ name: "Grok", pattern: /^grok/, isClosed: true },
	{ name: "Mistral", pattern: /^[a-z]{1,6}tral/ },
	{ name: "Kimi", pattern: /^(kimi|k\d)/ },
	{ name: "GLM", pattern: /^(zai-)?glm/ },
	{ name: "DeepSeek", pattern: /^deepseek/ },
	{ name: "Qwen", pattern: /^qw(en|q)/ },
	{ name: "Llama", pattern: /^llama/ },
	{ name: "Muse", pattern: /^muse/ },
	{ name: "MiniMax", pattern: /^minimax/ },
];

/** These pass each request on to some other host, which for open weights may differ from model to model. */
const RESELLERS = new Set([
	"cloudflare-ai-gateway",
	"huggingface",
	"opencode",
	"opencode-go",
	"openrouter",
	"radius",
	"vercel-ai-gateway",
]);

/** Loopback, private and link-local addresses, and the shared range that Tailscale uses. */
const PRIVATE_IPV4 = {
	"0.0.0.0": 8,
	"10.0.0.0": 8,
	"100.64.0.0": 10,
	"127.0.0.0": 8,
	"169.254.0.0": 16,
	"172.16.0.0": 12,
	"192.168.0.0": 16,
};
const PRIVATE_IPV6 = { "::": 127, "fc00::": 7, "fe80::": 10 };
const PRIVATE_DOMAINS = [".localhost", ".local", ".localdomain", ".lan", ".home", ".internal", ".home.arpa", ".ts.net"];

/** Those of a provider's models that reach the same party as `session`, on the same terms. */
export function modelsOfSameParty(session: ChatModel, ofProvider: ChatModel[]): ChatModel[] {
	if (RESELLERS.has(session.provider) && !familyOf(session)?.isClosed) return [];
	const hostsOthers = ofProvider.some((model) => familyOf(model) !== undefined);
	const party = partyOf(session, hostsOthers);
	return ofProvider.filter((model) => partyOf(model, hostsOthers) === party);
}

/** Judged by the address as it is written. No name is looked up. */
export function isOnPrivateNetwork(model: ChatModel): boolean {
	const host = hostOf(model).replace(/^\[|[\].]$/g, "");
	if (!isIP(host)) return /^[\w-]+$/.test(host) || PRIVATE_DOMAINS.some((domain) => host.endsWith(domain));
	const ranges = new BlockList();
	for (const [address, bits] of Object.entries(PRIVATE_IPV4)) ranges.addSubnet(address, bits, "ipv4");
	for (const [address, bits] of Object.entries(PRIVATE_IPV6)) ranges.addSubnet(address, bits, "ipv6");
	return ranges.check(host, isIP(host) === 4 ? "ipv4" : "ipv6");
}

/** A model's id without its vendor or region, in lower case: `eu.anthropic.claude-x` and `a/Claude-X` give `claude-x`. */
export function shortName(model: ChatModel): string {
	return splitId(model).name;
}

/** Bedrock's region prefix, and a confidential or healthcare tier, say where data may go. */
function partyOf(model: ChatModel, hostsOthers: boolean): string {
	const { namespace, name } = splitId(model);
	const firstWord = hostsOthers && namespace === "" ? /^[a-z]*/.exec(name)?.[0] : "";
	const tier = /(:tee|-healthcare)$/.exec(name)?.[0];
	return JSON.stringify([hostOf(model), namespace, familyOf(model)?.name ?? firstWord, tier]);
}

function familyOf(model: ChatModel): Family | undefined {
	const name = shortName(model);
	return FAMILIES.find(({ pattern }) => pattern.test(name));
}

function splitId({ id }: ChatModel): { namespace: string; name: string } {
	// Neither OpenRouter's mark for an alias nor Fireworks' account path names a vendor.
	const bare = id.toLowerCase().replace(/^~|^accounts\/[^/]+\/[^/]+\//, "");
	const namespace = /^.*\/|^(?:[a-z-]+\.)+/.exec(bare)?.[0] ?? "";
	return { namespace, name: bare.slice(namespace.length) };
}

function hostOf({ baseUrl }: ChatModel): string {
	return URL.parse(baseUrl)?.hostname ?? "";
}
