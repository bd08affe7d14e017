/** Secrets that give themselves away, wherever they stand. */
import { findRandom } from "./random.ts";
import { matching, type SecretRule } from "./rule.ts";
import type { Span } from "./span.ts";

const r = String.raw;
/** A token starts a word, or follows an escape such as \n or %20. */
const START = r`(?:(?<![A-Za-z\d])|(?<=\\[nrt]|%[\dA-F]{2}))`;

/** Pieces of code that look random, and are too long to turn up in a secret by chance. */
const IDIOMS = [
	// Regular expressions
	/\[\^?(?:a-z|A-Z|0-9)+.?\]|\[\[:[a-z]+:\]\]|\[\^.\][*+]|\\[sSwd][*+]|\(\.[*+]\??\)|\(\?:/g,
	// Dates
	/%Y-?%m-?%d|%H:?%M/g,
	// Colours
	/#[\da-f]{6}(?=["';,\s]|$)/gi,
	// Escapes
	/\\(?:x1b|033|u001b)\\?\[[\d;]{0,30}m?|(?:\\[nrt]){2,}/g,
];

function prefixed(prefixes: string, body: string): SecretRule["find"] {
	return matching(`${START}(?:${prefixes.replaceAll(".", "\\.").replaceAll(" ", "|")})${body}`);
}

export const SHAPE_RULES: SecretRule[] = [
	{
		name: "a JSON web token",
		example: "«eyJexampleonly.e30.c2ln»",
		find: prefixed("eyJ", r`[\w-]{8,}(?:\.[\w-]*){0,4}`),
	},
	{
		name: "a key that names its environment or vendor",
		example: "«sk_test_example0»",
		find: prefixed("sk rk pk", r`[-_](?:live|test|ant|proj|or)[-_][\w-]{8,}`),
	},
	{
		name: "a token with a well-known prefix",
		example: "«ghp_exampleonly»",
		find: prefixed(
			"sk- ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- glrt- gldt- xox[a-z]- xapp- whsec_ pypi- GOCSPX- dckr_pat_",
			r`[\w-]{10,}`,
		),
	},
	{
		name: "a long token whose prefix could also start a name",
		example: "«gsk_exampleonlyexampleonly»",
		find: prefixed(
			"npm_ hf_ gsk_ xai- pplx- r8_ dop_v1_ shpat_ shpss_ shpca_ lin_api_ ntn_ sbp_ nvapi- tvly-",
			r`[A-Za-z\d]{20,}`,
		),
	},
	{
		name: "an AWS or age key",
		example: "«AGE-SECRET-KEY-EXAMPLEONLYEXAMPLE»",
		find: prefixed("AKIA ASIA AGE-SECRET-KEY-", r`[A-Z\d]{16,}`),
	},
	{
		name: "a Google, SendGrid or Vault token",
		example: "«SG.example-only.example-only»",
		find: prefixed("AIza ya29. SG. hvs. hvb.", r`[\w.-]{20,}`),
	},
	{
		name: "a long hexadecimal key that is not a commit hash or a digest",
		example: "«0123456789abcdef0123456789abcdef»",
		find: matching(r`${START}(?![a-f\d]{40}\b)(?=[a-f\d]{32})(?<!sha256:|commit |\bgit [^\n]{0,80})[a-f\d]+`),
	},
	{ name: "a long key in base64", example: "«q8Zr/T2vLx0Kp+Wn4Yb7Hc1Md9Gf3Js6Ae5UiRo»", find: findLongKeys },
];

/** On screen, these would hide commit hashes, temporary directories and the names of bundled files. */
export const REQUEST_ONLY_RULES: SecretRule[] = [
	{
		name: "random letters of one case, and digits",
		example: 'connect(host, "«k3xq9vz7w2mfp8»")',
		find: (text) => findRandom(text, { runs: /[a-z\d]+|[A-Z\d]+/g, size: 36, threshold: 11 }),
	},
	{
		name: "random letters of both cases, and digits",
		example: "| staging | «Xk9mQ2vLp7RtWz» |",
		find: (text) => findRandom(text, { runs: /[A-Za-z\d]+/g, size: 62, threshold: 11 }),
	},
	{
		name: "random lower case, digits and the symbols of a password generator",
		example: "unlock «w7#kq2!zr9$xv4»",
		find: (text) => findRandom(text, { runs: /[a-z\d!@#$%^&*_+=?-]+/g, size: 48, threshold: 16 }),
	},
	{
		name: "random characters of any kind",
		example: "unlock «J7{q;Z]2v~R(9k»",
		find: (text) => findRandom(withoutIdioms(text), { runs: /[!-~]+/g, size: 94, threshold: 12 }),
	},
	{
		name: "hexadecimal digits",
		example: "unlock «4be0643f1d98»",
		find: matching(r`${START}(?=\d{0,40}[a-f])(?=[a-f]{0,40}\d)[a-f\d]{10,}(?![a-z])`, "i"),
	},
	{
		name: "a UUID, which some services use as a key",
		example: "unlock «3f2504e0-4f89-41d3-9a0c-0305e82c3301»",
		find: matching(r`[a-f\d]{8}(?:-[a-f\d]{4}){3}-[a-f\d]{12}`, "i"),
	},
	{
		name: "padded base64",
		example: "db: «aHVudGVyMg==»",
		find: matching(
			r`(?<![\w+/])(?:[A-Za-z\d+/]{4}){2,100}(?:[A-Za-z\d+/]{2}==|(?<=\d\w{0,40})[A-Za-z\d+/]{3}=)(?=["',]?(?:[\r\n]|$))`,
		),
	},
	{
		name: "a word dressed up as a password",
		example: 'connect(host, "«Summer2024!»")',
		find: matching(
			r`(?<=^|[\s"'=:])(?=[A-Z])(?=[A-Za-z!@#$%&*]{0,30}\d)(?=\w{0,30}[!@#$%&*])[A-Za-z\d!@#$%&*]{8,30}(?=$|[\s"'])`,
		),
	},
];

function withoutIdioms(text: string): string {
	return IDIOMS.reduce((rest, idiom) => rest.replace(idiom, ({ length }) => " ".repeat(length)), text);
}

/** A path with a random part has few capitals, and a key in base64 has many. */
function findLongKeys(text: string): Span[] {
	if (countIn(text, /[A-Z]/g) < 4) return [];
	return findRandom(text, { runs: /(?<![\w+/-])[\w+/-]{32,}={0,2}/g, size: 64, threshold: 40 }).filter(
		({ start, end }) => {
			const key = text.slice(start, end);
			return key.length >= 24 && Math.min(countIn(key, /[A-Z]/g), countIn(key, /[a-z]/g)) > 0.15 * key.length;
		},
	);
}

function countIn(text: string, characters: RegExp): number {
	return text.match(characters)?.length ?? 0;
}
