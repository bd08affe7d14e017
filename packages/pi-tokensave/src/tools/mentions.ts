import { TokenSaveError } from "../client/errors.ts";
import type { View } from "../client/freshness.ts";
import type { TextMatch } from "../client/git.ts";
import type { Answer } from "../client/queries.ts";
import { CAPS } from "./definitions.ts";

export interface Mentions {
	matches: TextMatch[];
	/** Lines that hold a word as a substring but that TokenSave would not list, so they may or may not hold it whole. */
	unchecked: number;
}

/** Prose, translations, data and bundles: a word there is no use of a symbol. */
const NOT_CODE = ".md .rst .txt .po .pot .mo .csv .css .svg .lock .log .map .min.js".split(" ");
/** Lines that are only a comment. It depends on the language, as `//` and `*` also start a line of Python arithmetic. */
const COMMENTS = [
	{ files: /\.(py|rb|sh|ya?ml|toml)$/, start: /^#/ },
	{ files: /\.[cm]?[jt]sx?$/, start: /^(\/\/|\* |\/\*(?!.*\*\/.))/ },
	// Rust's `///` is left out: its examples are compiled as tests.
	{ files: /\.(rs|go|java|kt|swift|cs|c|h|cc|cpp|hpp)$/, start: /^\/\/ / },
];
const IMPORT = /^(import|from|(pub )?use|using|require|mod|#include)\b|^(export\b.*|\}) from ["']|\brequire\(["']/;

/**
 * Every line of code that holds one of `words` whole. Git does it where it can: it is faster than TokenSave's literal
 * search, has no cap, and reads files that the index skips.
 */
export async function findMentions(view: View, words: string[]): Promise<Mentions> {
	const skip = [...NOT_CODE.map((ending) => `*${ending}`), "node_modules", "*/node_modules/*"];
	const grepped = await view.grep(words, skip);
	const { matches, unchecked } = grepped ? { matches: grepped, unchecked: 0 } : await searchEach(view, words);
	const pattern = wholeWords(words);
	const mentions = matches.filter((match) => isCodeLine(match) && pattern.test(match.text));
	return { matches: [...new Map(mentions.map((match) => [lineKey(match), match])).values()], unchecked };
}

export async function searchLiteral(
	view: View,
	query: string,
	path: string,
): Promise<Extract<Answer<"search">, { total: number }>> {
	const args = { query, literal: true, format: "json", limit: CAPS.search, path_include: path ? [path] : [] };
	// With no time limit of its own, TokenSave's total is exact.
	const answer = await view.query("search", { ...args, timeout_ms: 0 });
	if (!("total" in answer)) throw new TokenSaveError("unknown-output", "search");
	return answer;
}

/** With no words, it matches nothing. */
export function wholeWords(words: string[], followedBy = ""): RegExp {
	const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
	return new RegExp(`(?<![\\p{L}\\p{N}_])(?:${escaped.join("|") || "(?!)"})(?![\\p{L}\\p{N}_])${followedBy}`, "u");
}

export function isCodeLine({ file, text }: { file: string; text: string }): boolean {
	const isProse =
		NOT_CODE.some((ending) => file.endsWith(ending)) || /(^|\/)(AUTHORS|CHANGE\w+|LICENSE|README)$/.test(file);
	return !isProse && !COMMENTS.some(({ files, start }) => files.test(file) && start.test(text));
}

export function isImport(text: string): boolean {
	return IMPORT.test(text);
}

export function lineKey({ file, line }: { file: string; line: number }): string {
	return `${file}:${line}`;
}

async function searchEach(view: View, words: string[]): Promise<Mentions> {
	const mentions: Mentions = { matches: [], unchecked: 0 };
	for (const word of words) {
		const { matches, total } = await searchLiteral(view, word, "");
		mentions.matches.push(...matches);
		mentions.unchecked += total - matches.length;
	}
	return mentions;
}
