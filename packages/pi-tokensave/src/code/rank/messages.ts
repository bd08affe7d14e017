// Tells whether a line of source could have printed the message in a question.

import { type Question, splitWords } from "./question.ts";

const QUOTED = /"[^"]*"|'[^']*'|`[^`]*`/g;
/** `%s`, `{name}`, `${name}`, `#{name}`, `$name`, and escapes such as `\n`. */
const PLACEHOLDER = /%(?:\(\w+\))?[-+#.\d]{0,9}[a-zA-Z]|\{[^{}]*\}|\$\w+|\\\w/g;
const MIN_WORDS = 3;
const MIN_WORDS_OF_ERROR = 2;
const MIN_RUN = 4;
const SURE_RUN = 7;
const MAX_LINE_LENGTH = 500;

/** How many of the question's words the line spells out, or 0 if too few to tell. */
export function spelledOut(line: string, { words, isError }: Question): number {
	const minWords = isError ? MIN_WORDS_OF_ERROR : MIN_WORDS;
	if (words.length < minWords || line.length > MAX_LINE_LENGTH) return 0;
	const fixedWords = (text: string): string[] => splitWords(text.replace(PLACEHOLDER, " "));
	// Either the question holds all the fixed words of the line's strings, or it quotes a part of a longer message.
	const template = fixedWords((line.match(QUOTED) ?? []).join(" "));
	if (template.length >= minWords && isInOrder(template, words) && longestRun(template, words) > 1)
		return template.length;
	const run = longestRun(fixedWords(line), words);
	// An ordinary question shares a few words with some docstring by chance, as in "of a config entry".
	const isSure = isError || run >= Math.min(SURE_RUN, 0.75 * words.length);
	return run >= MIN_RUN && isSure ? run : 0;
}

function isInOrder(part: string[], whole: string[]): boolean {
	let from = 0;
	return part.every((word) => {
		from = whole.indexOf(word, from) + 1;
		return from > 0;
	});
}

/** The most words in a row that both have. */
function longestRun(a: string[], b: string[]): number {
	let longest = 0;
	for (const [start, word] of a.entries()) {
		for (let at = b.indexOf(word); at >= 0; at = b.indexOf(word, at + 1)) {
			let length = 1;
			while (start + length < a.length && a[start + length] === b[at + length]) length++;
			longest = Math.max(longest, length);
		}
	}
	return longest;
}
