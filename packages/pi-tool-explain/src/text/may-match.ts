/**
 * Rules out a pattern by the plain text in it: `/^(\d+) (?:passed|failed)/` needs " passed" or " failed" in some form.
 * V8 compiles a pattern when it first runs, and keeps 5 to 50 KB of code for it. Of our hundreds of patterns for output
 * and secrets, a session needs only a few.
 */

/** A text must meet all the needs of one alternative. */
type Alternatives = Need[][];
/** A string that the text must hold, or the alternatives of a group. */
type Need = string | Alternatives;

/** An escape, a class, the opening of a group, a quantifier, a plain word, or any other character. */
const TOKEN =
	/\\(?:x\w{2}|u\w{4}|c\w|k<\w+>|\d+|.)|\[(?:\\.|[^\\\]])*\]|\((?:\?(?:<\w+>|<?[=!]|[\w-]*:))?|(?:[?*+]|\{\d+,?\d*\})\??|\w+(?![?*+{])|./gs;
const PLAIN = /^(?:\w+|[^\\^$.|?*+()[{]|\\\W)$/;
const REQUIRED_GROUP = /^\((?:\?(?::|<\w+>|<?=))?$/;
const QUANTIFIER = /^(?:[?*+]|\{\d)/;
const MAY_BE_ABSENT = /^(?:[?*]|\{0)/;

const known = new Map<string, Alternatives>();

/** False only if the pattern cannot match the text. */
export function mayMatch(pattern: RegExp, text: string): boolean {
	const { source, ignoreCase, unicode, unicodeSets } = pattern;
	if (unicode || unicodeSets) return true;
	let alternatives = known.get(source);
	if (!alternatives) {
		alternatives = readAlternatives((source.match(TOKEN) ?? []).reverse());
		known.set(source, alternatives);
	}
	return ignoreCase ? holdsOne(alternatives, text.toUpperCase(), true) : holdsOne(alternatives, text, false);
}

function holdsOne(alternatives: Alternatives, text: string, isUpperCase: boolean): boolean {
	return alternatives.some((needs) =>
		needs.every((need) =>
			typeof need === "string"
				? text.includes(isUpperCase ? need.toUpperCase() : need)
				: holdsOne(need, text, isUpperCase),
		),
	);
}

/** Reads to the end of a group or of the pattern. The next token is the last of `tokens`. */
function readAlternatives(tokens: string[]): Alternatives {
	const alternatives: Alternatives = [];
	let needs: Need[] = [];
	let run = "";
	for (;;) {
		const token = tokens.pop() ?? ")";
		const group = token.startsWith("(") ? readAlternatives(tokens) : undefined;
		const quantifier = token !== ")" && QUANTIFIER.test(tokens.at(-1) ?? "") ? tokens.pop() : undefined;
		const isRequired = !MAY_BE_ABSENT.test(quantifier ?? "");
		const isPlain = isRequired && PLAIN.test(token);
		if (isPlain) run += token.startsWith("\\") ? token.slice(1) : token;
		if (isPlain && !quantifier) continue;

		if (run) needs.push(run);
		run = "";
		if (group && isRequired && REQUIRED_GROUP.test(token)) needs.push(group);
		if (token === "|" || token === ")") {
			alternatives.push(needs);
			needs = [];
		}
		if (token === ")") return alternatives;
	}
}
