/** Makes room on a line by dropping the leading folders of paths. A file's own name always stays. */
import { columnsOf } from "./layout.ts";

/** A quoted text, which stays whole, or a word with at least two slashes. One slash may be a branch or a fraction. */
const QUOTE_OR_PATH = /"[^"]*"|(?<![^\s(])(?:[^\s/"':(*]*\/){2,}[^\s/]*/g;

/** The path with the fewest folders dropped that fits in `columns`, or with all of them dropped. */
export function shortenPath(path: string, columns: number): string {
	let shortest = path;
	for (const separator of path.matchAll(/[/\\](?=[^/\\])/g)) {
		if (columnsOf(shortest) <= columns) break;
		if (separator.index > 1) shortest = `…${path.slice(separator.index)}`;
	}
	return shortest;
}

/** Shortens the paths in a text, from the left, until it fits in `columns` or none is left to shorten. */
export function shortenPathsIn(text: string, columns: number): string {
	let excess = columnsOf(text) - columns;
	if (excess <= 0) return text;
	return text.replace(QUOTE_OR_PATH, (word) => {
		if (excess <= 0 || word.startsWith('"')) return word;
		const short = shortenPath(word, columnsOf(word) - excess);
		excess -= columnsOf(word) - columnsOf(short);
		return short;
	});
}
