/** Masks secrets, and too much rather than too little. Mask a text before cutting it: half a secret matches no rule. */
import { CONTEXT_RULES } from "./context-rules.ts";
import { type Format, findPlainOperands } from "./operands.ts";
import { PLAIN_WORD_RULES } from "./plain-words.ts";
import { PROGRAM_RULES } from "./program-rules.ts";
import type { Audience, SecretRule } from "./rule.ts";
import { REQUEST_ONLY_RULES, SHAPE_RULES } from "./shape-rules.ts";
import { mergeSpans, type Span } from "./span.ts";

export const MASK = "[masked]";

const SCREEN_RULES = [...CONTEXT_RULES, ...PROGRAM_RULES, ...SHAPE_RULES];
export const RULES: Record<Audience, SecretRule[]> = {
	screen: SCREEN_RULES,
	request: [...SCREEN_RULES, ...REQUEST_ONLY_RULES, ...PLAIN_WORD_RULES],
};

/** A session's rows name the same few files again and again, and a text has some fifty rules to pass. */
const knownClean = new Set<string>();
const KNOWN_CLEAN = { count: 256, length: 200 };

/** For rows and saved summaries. Paths, test names and commit hashes stay readable. */
export function maskForScreen(text: string): string {
	if (knownClean.has(text)) return text;
	const secrets = findSecrets(text, "screen");
	if (secrets.length === 0 && text.length <= KNOWN_CLEAN.length) {
		if (knownClean.size === KNOWN_CLEAN.count) knownClean.clear();
		knownClean.add(text);
	}
	return replaceSpans(text, secrets, () => MASK);
}

/** For what leaves the machine. It also masks whatever looks random, and plain words that could be passwords. */
export function maskForRequest(text: string, format: Format = "code"): string {
	return replaceSpans(text, findWithheld(text, format), () => MASK);
}

/** Like `maskForRequest`, but gives one masked line for each line of the text. */
export function maskLinesForRequest(text: string, format: Format): string[] {
	return replaceSpans(text, findWithheld(text, format), (secret) => secret.replace(/\S[^\n]*/g, MASK)).split("\n");
}

/** Every rule reads the original text, so that one rule's mask cannot hide from another what it looks for. */
export function findSecrets(text: string, audience: Audience): Span[] {
	return mergeSpans(RULES[audience].flatMap((rule) => rule.find(text, audience)));
}

function findWithheld(text: string, format: Format): Span[] {
	return mergeSpans([...findSecrets(text, "request"), ...findPlainOperands(text, format)]);
}

function replaceSpans(text: string, spans: Span[], replace: (secret: string) => string): string {
	let masked = "";
	let copied = 0;
	for (const { start, end } of spans) {
		masked += text.slice(copied, start) + replace(text.slice(start, end));
		copied = end;
	}
	return masked + text.slice(copied);
}
