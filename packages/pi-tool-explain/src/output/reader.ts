/** What a reader of one program's output is, and the helpers that readers share. */
import { mayMatch } from "../text/may-match.ts";

export interface Counts {
	passed?: number;
	failed?: number;
	/** Tests and test files that could not run to an assertion. */
	broken?: number;
	/** For a runner that names the packages that passed, but not their tests. */
	packages?: number;
	errors?: number;
	warnings?: number;
}

/** What one line says about a run. */
export interface Statement extends Counts {
	/** Absent where the line is one test, one diagnostic or one count among several. */
	verdict?: "pass" | "fail";
	/**
	 * Set where a run prints many such lines and no total, so that their sum holds only if none was cut or filtered.
	 * It is the text that all those lines share, or empty if a filter could keep that text and still break them.
	 */
	oneOfMany?: string;
	/** Set where the failure of a test would be told on another line, which a filter may have dropped. */
	failsElsewhere?: boolean;
}

export interface FoundStatement extends Statement {
	line: string;
	/** The offset in the text just after it. */
	end: number;
}

/** Both functions take plain text whose lines are short and end in a line feed. Any program may have printed it. */
export interface Reader {
	statements(text: string): FoundStatement[];
	/** The place and cause of the first failure. It is not asked about a run that ended with a verdict of pass. */
	failure(text: string): string | undefined;
}

/** A failure's details are within this distance of its heading. */
const DETAILS_LENGTH = 4000;

/** Reads each match of a global pattern. */
export function statementsIn(
	text: string,
	pattern: RegExp,
	read: (match: RegExpExecArray) => Statement,
): FoundStatement[] {
	return everyMatch(pattern, text).map((match) => ({
		...read(match),
		line: match[0],
		end: match.index + match[0].length,
	}));
}

/** Counts with the verdict that follows from them. */
export function judged(counts: Counts): Statement {
	const { failed = 0, broken = 0, errors = 0 } = counts;
	return { ...counts, verdict: failed + broken + errors > 0 ? "fail" : "pass" };
}

/** The 2 of `2 failed`, or 0. The word may be longer, as `errors` is than `error`. */
export function numberBefore(word: string, line: string): number {
	const end = line.indexOf(` ${word}`);
	return end < 0 ? 0 : Number(/\d+$/.exec(line.slice(Math.max(0, end - 12), end))?.[0] ?? 0);
}

/** The 2 of `Failures: 2`, or 0. */
export function numberAfter(label: string, line: string): number {
	const start = line.indexOf(label);
	return start < 0 ? 0 : Number.parseInt(line.slice(start + label.length), 10) || 0;
}

export function textAfter({ input, index, 0: matched }: RegExpExecArray): string {
	return input.slice(index + matched.length, index + matched.length + DETAILS_LENGTH);
}

export function textBefore({ input, index }: RegExpExecArray): string {
	return input.slice(Math.max(0, index - DETAILS_LENGTH), index);
}

/** The text up to the first match of a pattern, or all of it. */
export function upTo(pattern: RegExp, text: string): string {
	const end = text.search(pattern);
	return end < 0 ? text : text.slice(0, end);
}

/** Every reader sees every output, so it looks with these, which do not compile a pattern that cannot match. */
export function firstMatch(pattern: RegExp, text: string): RegExpExecArray | null {
	return mayMatch(pattern, text) ? pattern.exec(text) : null;
}

export function everyMatch(pattern: RegExp, text: string): RegExpExecArray[] {
	return mayMatch(pattern, text) ? [...text.matchAll(pattern)] : [];
}

export function lastMatch(pattern: RegExp, text: string): RegExpExecArray | undefined {
	return everyMatch(pattern, text).at(-1);
}

/** A failing test's name with its cause, as far as each is known. */
export function failedTest(name: string | undefined, cause: string | undefined): string | undefined {
	if (name && cause) return `${name} - ${cause}`;
	return name ? `${name} failed` : cause;
}

/** A message after its place, as compilers write it. */
export function located(place: string | undefined, message: string): string {
	return place ? `${place}: ${message}` : message;
}
