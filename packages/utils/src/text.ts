/** Colours and cursor moves, strings such as links and titles, character sets, and one-letter orders such as a reset. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Escape sequences are made of them.
const ESCAPES = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b(?:[\]P^_][^\x07\x1b]*(?:\x07|\x1b\\)|[#()][0-~]|[78=>A-Mc])/g;

/** Control characters other than tab and newline, and the invisible marks that split or reorder text in a terminal. */
const CONTROLS = /[^\P{Cc}\t\n]|[\u200b\u200e\u200f\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text that a terminal only prints. What was inside an escape sequence stays visible. */
export function withoutControls(text: string): string {
	return text.replace(CONTROLS, "").toWellFormed();
}

/**
 * Text with its escape sequences removed whole, in linear time. Node's `stripVTControlCharacters` takes seconds on a
 * line of unfinished links, and Pi's function is undocumented.
 */
export function withoutEscapes(text: string): string {
	return text.replace(ESCAPES, "");
}

/** Text as one plain line, with its escape sequences removed whole. */
export function oneLine(text: string): string {
	return withoutControls(withoutEscapes(text))
		.replace(/[\t\n]/g, " ")
		.trim();
}

/** `1 file`, `2 files`. */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
	return `${amount} ${amount === 1 ? singular : plural}`;
}

/** What follows a list that shows only the first `most` of `items`. It is empty if they all fit. */
export function andMore(items: unknown[], most: number): string {
	return items.length > most ? ` and ${items.length - most} more` : "";
}
