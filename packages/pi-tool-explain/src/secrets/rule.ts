import { mayMatch } from "../text/may-match.ts";
import type { Span } from "./span.ts";

/** Who will read the text. The user's own screen may show what a request to a model must not hold. */
export type Audience = "screen" | "request";

export interface SecretRule {
	name: string;
	/** Text in which this rule alone finds what stands between « and ». */
	example: string;
	/** Takes time in proportion to the text: in a pattern, each repeat has a small bound or cannot fail once begun. */
	find(text: string, audience: Audience): Span[];
}

/** Pieces of patterns. A string that is not closed runs to the end of its line, since the text may have been cut. */
export const QUOTED = String.raw`(?:"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\n]*'?)`;
export const SHELL_WORD = String.raw`(?:${QUOTED}|\\.|[^\s"'\\;&|]+|[;&|](?=[^\s&|]))+`;

/** Finds the pattern's group named `secret`, or else its whole match. The pattern is compiled only when it may match. */
export function matching(source: string, flags = ""): (text: string) => Span[] {
	let pattern: RegExp | undefined;
	return (text) => {
		pattern ??= new RegExp(source, `dg${flags}`);
		if (!mayMatch(pattern, text)) return [];
		return allMatches(text, pattern)
			.map(secretOf)
			.filter(({ start, end }) => !isPlaceholder(text.slice(start, end)));
	};
}

function secretOf(match: RegExpExecArray): Span {
	const [start, end] = match.indices?.groups?.secret ?? [match.index, match.index + match[0].length];
	return { start, end };
}

/** For a global pattern that never matches the empty string. `matchAll` would copy it for each of thousands of rows. */
export function allMatches(text: string, pattern: RegExp): RegExpExecArray[] {
	const matches: RegExpExecArray[] = [];
	for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
	return matches;
}

/** Runs `find` on each part of the text that `findParts` gives. */
export function inside(findParts: (text: string) => Span[], find: (text: string) => Span[]): (text: string) => Span[] {
	return (text) => findParts(text).flatMap(({ start, end }) => shifted(find(text.slice(start, end)), start));
}

export function shifted(spans: Span[], by: number): Span[] {
	return spans.map(({ start, end }) => ({ start: start + by, end: end + by }));
}

/** An empty string, or the name of what holds the value: `$TOKEN`, `"${token}"`, `${{ secrets.TOKEN }}`. */
export function isPlaceholder(value: string): boolean {
	return /^["'`]?(?:\$[A-Z][A-Z_]*|\$\{[\w.]+\}|\$?\{\{ ?[\w.]+ ?\}\})?["'`]?[,;]?$/.test(value);
}
