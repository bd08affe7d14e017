/**
 * What Pi writes into tool results. None of this wording is documented. If it changes, an abort reads as an ordinary
 * error and a row loses a fact.
 */

export interface Result {
	content: readonly { type: string; text?: string }[];
	details?: unknown;
	isError: boolean;
}

const ABORTED =
	/^(?:(?:Operation|Command|Request was|This operation was) aborted\.?|Aborted after \d+ retry attempts?)$/;
const MALFORMED = /^(?:Validation failed for tool "|Tool call "[^"]*" was not executed)/;
const BLOCKED_WITHOUT_REASON = "Tool execution was blocked";
const EMPTY_LISTINGS = new Set(["No matches found", "No files found matching pattern", "(empty directory)"]);
/** The keys of `details` that say that a result was cut short. */
const LIMITS = new Set(["truncation", "matchLimitReached", "resultLimitReached", "entryLimitReached"]);
const LONG_LINES_CUT = "linesTruncated";
/** Pi's tools keep 50 KB, so a much longer listing comes from a tool that has replaced one of them. */
const MAX_LISTING_LENGTH = 100_000;

export function resultText({ content }: Pick<Result, "content">): string {
	return content.flatMap((block) => (block.type === "text" ? (block.text ?? []) : [])).join("\n");
}

export function saysAborted(text: string): boolean {
	return ABORTED.test(text);
}

/** Whether the error of a call that never ran is a refusal, rather than an abort or a call that Pi could not make. */
export function isRefusal(result: Result): boolean {
	const text = resultText(result);
	return !saysAborted(text) && !MALFORMED.test(text);
}

export function saysOnlyBlocked(text: string): boolean {
	return text === BLOCKED_WITHOUT_REASON;
}

/** What read, grep, find or ls returned, without the notice in square brackets that Pi may put after it. */
export function withoutNotice(text: string): string {
	const start = text.lastIndexOf("\n") + 1;
	const isNotice =
		text.startsWith("\n\n[", start - 2) && text.endsWith("]") && /limit|offset|truncated/.test(text.slice(start));
	return isNotice ? text.slice(0, start - 2) : text;
}

/** The lines that grep, find or ls listed. Undefined when the result does not look like one of Pi's own. */
export function listingOf(result: Result): { lines: string[]; isCut: boolean } | undefined {
	const text = resultText(result);
	if (EMPTY_LISTINGS.has(text)) return { lines: [], isCut: false };
	const keys = Object.keys(result.details ?? {});
	if (text.length > MAX_LISTING_LENGTH || !keys.every((key) => LIMITS.has(key) || key === LONG_LINES_CUT)) {
		return undefined;
	}
	const lines = (keys.length > 0 ? withoutNotice(text) : text).split("\n");
	if (lines.includes("")) return undefined;
	return { lines, isCut: keys.some((key) => LIMITS.has(key)) };
}
