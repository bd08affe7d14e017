/** Puts a failed assertion, which runners spread over many lines, on one. */
import { wordedLines } from "./lines.ts";
import { upTo } from "./reader.ts";

/** A stack frame, or a line of quoted source. */
const END_OF_MESSAGE = /^[ \t]*(?:at \S|❯ \S|# \.?\/|note: run with|(?:> +)?\d+ ?\|)/m;
/** Opening lines that say only how two values were compared. */
const SAYS_NO_VALUES =
	/^(?:[eE]rror: )?expect\(|^assertion `left \S+ right` failed$|Expected values to be|^Failed asserting that two |^Assert\.\w+\(\) Failure/;
const LABELLED_VALUE = /^(?:Expected|Received|Actual|expected|got|left|right)[a-z ]{0,20}: +\S/;
const DIFF_LINE = /^[-+](?![-+]* ?(?:expected|received|actual)\b)/i;

/** `details` starts with the assertion's message. */
export function assertionIn(details: string): string | undefined {
	const lines = wordedLines(upTo(END_OF_MESSAGE, details));
	const [first, ...rest] = lines;
	if (first === undefined) return undefined;
	if (!SAYS_NO_VALUES.test(first) && !LABELLED_VALUE.test(first)) {
		return first.endsWith(":") ? lines.slice(0, 2).join(" ") : first;
	}
	const values = lines.filter((line) => LABELLED_VALUE.test(line)).slice(0, 2);
	if (values.length === 2) return values.join(", ");
	// Node's opening words would push its values off the row.
	if (rest[0]?.includes(" !== ")) return rest[0];
	const changes = rest.filter((line) => DIFF_LINE.test(line)).slice(0, 2);
	return [first.replace(/ \/\/ .*/, ""), ...changes].join(" ");
}
