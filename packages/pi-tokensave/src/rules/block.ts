const START = "<!-- pi-tokensave:start -->";
const END = "<!-- pi-tokensave:end -->";

/** One line of ASCII, so that it reads the same in any 8-bit encoding and with any line endings. */
export const RULES =
	"If you have tokensave_* tools, use them for code before you grep, find or read. Before you read a large file " +
	"whole, ask for its outline. Make one tokensave_symbol call per reply, with all the source, text and uses you " +
	"need. Its source is exact and current: edit from it without reading it again. A list of uses accounts for " +
	"every line that grep would find, so run no grep beside it. For logs, configuration and docs, search as usual.";

type Damaged = { kind: "damaged"; reason: string };
type Block = { kind: "absent" } | { kind: "present"; from: number; to: number; current: boolean } | Damaged;

/** A file's text after a change; undefined stands for no file. */
export type Spliced = { kind: "text"; text: string | undefined } | Damaged;

export function findBlock(text: string): Block {
	const starts = markerOffsets(text, START);
	const ends = markerOffsets(text, END);
	const [from] = starts;
	const [end] = ends;
	if (starts.length > 1) return damaged(`has ${START} ${starts.length} times`);
	if (ends.length > 1) return damaged(`has ${END} ${ends.length} times`);
	if (from === undefined) return end === undefined ? { kind: "absent" } : damaged(`has ${END} but no ${START}`);
	if (end === undefined) return damaged(`has ${START} but no ${END}`);
	if (end < from) return damaged(`has ${END} before ${START}`);
	return {
		kind: "present",
		from,
		to: end + END.length,
		current: text.slice(from + START.length, end).trim() === RULES,
	};
}

/**
 * Adds the block as the last lines, or refreshes it in place. A file that had no final line break gets none, which is
 * how `withoutBlock` knows what to take back, and tells a file that was empty from one that was not there.
 */
export function withBlock(text: string | undefined): Spliced {
	const eol = text?.match(/\r\n|\n|\r/)?.[0] ?? "\n";
	const lines = [START, RULES, END].join(eol);
	if (text === undefined) return { kind: "text", text: lines + eol };
	const block = findBlock(text);
	switch (block.kind) {
		case "damaged":
			return block;
		case "absent":
			return { kind: "text", text: /[\r\n]$/.test(text) ? text + lines + eol : text + eol + lines };
		case "present":
			return { kind: "text", text: block.current ? text : text.slice(0, block.from) + lines + text.slice(block.to) };
	}
}

/** The inverse of `withBlock`. */
export function withoutBlock(text: string | undefined): Spliced {
	if (text === undefined) return { kind: "text", text };
	const block = findBlock(text);
	if (block.kind !== "present") return block.kind === "absent" ? { kind: "text", text } : block;
	const before = text.slice(0, block.from);
	const after = text.slice(block.to);
	const rest = after ? before + after.replace(/^(?:\r\n|\n|\r)/, "") : before.replace(/(?:\r\n|\n|\r)$/, "");
	return { kind: "text", text: before || rest ? rest : undefined };
}

/** For text on its way to the model, where even a damaged block must not repeat the rules. */
export function withoutRules(text: string): string | undefined {
	const spliced = withoutBlock(text);
	if (spliced.kind === "text") return spliced.text;
	return [START, RULES, END].reduce((rest, line) => rest.replaceAll(line, ""), text);
}

/** A marker counts only at the start of a line, past any byte-order mark: in a sentence it is the user's own text. */
function markerOffsets(text: string, marker: string): number[] {
	const atLineStart = new RegExp(`^(?:\xEF\xBB\xBF)?[ \\t]*${marker}`, "gm");
	return Array.from(text.matchAll(atLineStart), (match) => match.index + match[0].length - marker.length);
}

function damaged(reason: string): Damaged {
	return { kind: "damaged", reason };
}
