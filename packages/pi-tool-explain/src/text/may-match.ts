/**
 * Rules out a pattern by the plain text in it: `/^\d+ (?:passed|failed)/` needs "passed" or "failed". V8 compiles a
 * pattern when it first runs, and keeps up to 50 KB of code for it. Of our hundreds of patterns for output and secrets,
 * a session needs only a few.
 */

/** Strings, of which a text that matches holds at least one. */
type Signs = string[];

/** An escape, a class, the opening of a group, a quantifier, some plain text, or any other character. */
const TOKEN =
	/\\(?:x\w{2}|u\w{4}|c\w|k<\w+>|\d+|.)|\[(?:\\.|[^\\\]])*\]|\((?:\?(?:<\w+>|<?[=!]|[\w-]*:))?|(?:[?*+]|\{\d+,?\d*\})\??|[\w :-]+(?![?*+{])|./gs;
const PLAIN = /^(?:[^\\^$.|?*+()[{]+|\\\W)$/;
const REQUIRED_GROUP = /^\((?:\?(?::|<\w+>|<?=))?$/;
const QUANTIFIER = /^(?:[?*+]|\{\d)/;
const MAY_BE_ABSENT = /^(?:[?*]|\{0)/;

const knownSigns = new Map<string, Signs>();

/** False only if the pattern cannot match the text. */
export function mayMatch({ source, ignoreCase, unicode, unicodeSets }: RegExp, text: string): boolean {
	if (unicode || unicodeSets) return true;
	const signs = signsOf(source);
	if (!ignoreCase) return signs.some((sign) => text.includes(sign));
	const upperCase = text.toUpperCase();
	return signs.some((sign) => upperCase.includes(sign.toUpperCase()));
}

function signsOf(source: string): Signs {
	let signs = knownSigns.get(source);
	if (!signs) {
		signs = readSigns((source.match(TOKEN) ?? []).reverse());
		knownSigns.set(source, signs);
	}
	return signs;
}

/** Reads to the end of a group or of the pattern, and keeps each alternative's longest signs. `tokens` is reversed. */
function readSigns(tokens: string[]): Signs {
	let signs: Signs = [];
	let best = [""];
	let run = "";
	for (;;) {
		const token = tokens.pop() ?? ")";
		const group = token.startsWith("(") ? readSigns(tokens) : undefined;
		const quantifier = token !== ")" && QUANTIFIER.test(tokens.at(-1) ?? "") ? tokens.pop() : undefined;
		const isRequired = !quantifier || !MAY_BE_ABSENT.test(quantifier);
		const isPlain = isRequired && PLAIN.test(token);
		if (isPlain) run += token.startsWith("\\") ? token.slice(1) : token;
		if (isPlain && !quantifier) continue;

		if (run) best = longer(best, [run]);
		run = "";
		if (group && isRequired && REQUIRED_GROUP.test(token)) best = longer(best, group);
		if (token === "|" || token === ")") {
			signs = signs.concat(best);
			best = [""];
		}
		if (token === ")") return signs;
	}
}

function longer(first: Signs, second: Signs): Signs {
	const shortest = (signs: Signs): number => Math.min(...signs.map(({ length }) => length));
	return shortest(second) > shortest(first) ? second : first;
}
