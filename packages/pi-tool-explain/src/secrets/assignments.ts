/** Finds the value that a secret's name is given, in a shell, a settings file or code. */
import { type Assignment, isExpression, isHarmless, isSentence } from "./bare-values.ts";
import { isSmallNumber, SECRET_NAME } from "./names.ts";
import { type Audience, allMatches, isPlaceholder, matching, QUOTED, SHELL_WORD, shifted } from "./rule.ts";
import type { Span } from "./span.ts";

const r = String.raw;
/** After a backslash, the value starts on the next line. */
const CONTINUATION = r`(?:\\\r?\n[ \t]{0,80})?`;
const NAME_AND_OPERATOR = new RegExp(
	r`(?<name>${SECRET_NAME})(?<closing>\\?["']\]?|\]|\*\*)?(?<operator>[ \t]{0,40}(?:(?:[:?+]|\|\||\?\?)=|=>|[=!]==?|=|:(?!:))[ \t]{0,40})${CONTINUATION}`,
	"gi",
);
/** How much of a line is read to judge its value. */
const MAX_JUDGED = 300;

const firstShellWord = matching(`^${SHELL_WORD}`);
const firstString = matching(r`^(?:"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|\x60[^\x60]*\x60?|\\"[^"\n]*"?|${QUOTED})`);
/** The line, and the next one for as long as a line ends in an operator or an open bracket, or is a string in one. */
const STATEMENT = /^(?:[^\n]{0,300}(?:[({+[]|\|\||\?\?)\r?\n(?:[ \t]*["'][^\n]*\n(?=[ \t]*["']))*){0,5}[^\n]*/;
/** As in `apiKey: env.KEY, model: "small"`, where the string is another field's. */
const FIELD_BEFORE_ANOTHER = /^[\w.]+(?=, ?["']?\w+["']? ?[:=])/;
const LITERALS = new RegExp(r`${QUOTED}|\x60[^\x60\n]*\x60?`, "g");

export function findAssignedSecrets(text: string, audience: Audience): Span[] {
	const spans: Span[] = [];
	for (const match of allMatches(text, NAME_AND_OPERATOR)) {
		// Skipping the names inside a value that is masked already keeps the work linear.
		if (match.index < (spans.at(-1)?.end ?? 0)) continue;
		const { name = "", closing, operator = "" } = match.groups ?? {};
		const lead = text.slice(Math.max(0, match.index - 80), match.index).replace(/^.*\n/s, "");
		const before = lead.replace(/[\w-]*$/, "");
		const start = match.index + match[0].length;
		const rest = text.slice(start);
		const line = rest.slice(0, MAX_JUDGED).replace(/[\r\n].*/s, "");
		const assignment = { name: lead.slice(before.length) + name, operator, before, rest, line };
		const found =
			closing || !/["']$/.test(before) ? valueAfterName(assignment, audience) : valueInQuotedWord(assignment, audience);
		spans.push(...shifted(found, start));
	}
	return spans;
}

/** The name and the value fill one string: `"Authorization: Bearer x"`, `'TOKEN=x'`. */
function valueInQuotedWord(assignment: Assignment, audience: Audience): Span[] {
	const { name, before, rest } = assignment;
	const value = rest.slice(0, rest.search(before.endsWith("'") ? /['\n]|$/ : /["\n]|$/));
	const saysNothing = isPlaceholder(value.replace(/^(?:Bearer|token) /, "")) || isSmallNumber(name, value);
	const end = value.length + 1;
	const joined = /^ ?\+ ?["']/.test(rest.slice(end, end + 4)) ? shifted(literalsIn(rest.slice(end)), end) : [];
	return saysNothing || isSentence(assignment, audience) ? joined : [{ start: 0, end: value.length }, ...joined];
}

function valueAfterName(assignment: Assignment, audience: Audience): Span[] {
	const { operator, rest, line } = assignment;
	if (line === "") return /^\s{1,80}["'`]/.test(rest) ? stringOnNextLine(rest) : [];
	if (/^(?:["'`]|\\")/.test(line)) {
		const isShellWord = operator === "=" && !/^(?:"""|'''|`|\\|"[^"]*"[,)]|'[^']*'[,)])/.test(line);
		return isShellWord ? firstShellWord(rest) : [...firstString(rest), ...joinedStrings(line)];
	}
	if (line.startsWith("[")) return listItems(assignment);
	if (isHarmless(assignment)) return [];
	if (isExpression(assignment)) return literalsIn(rest);
	if (isSentence(assignment, audience)) return [];
	if (operator === "=") return firstShellWord(rest);
	return [{ start: 0, end: rest.search(/[\r\n]|$/) }];
}

function stringOnNextLine(rest: string): Span[] {
	const start = rest.search(/\S/);
	return shifted(firstString(rest.slice(start)), start);
}

/** The other strings of `"a" + "b"`, `"a" if c else "b"` and `user, password = "a", "b"`. */
function joinedStrings(line: string): Span[] {
	return /^(?:"[^"]*"|'[^']*') ?(?:[+.]|\|\||or |if |, ?(?:"[^"]*"|'[^']*')$)/.test(line) ? literalsIn(line) : [];
}

function listItems({ operator, rest }: Assignment): Span[] {
	const end = rest.search(/\]|$/);
	const isCode = end === 1 || (operator === " = " && /^[^"'[]*$/.test(rest.slice(1, end)));
	return isCode ? literalsIn(rest) : [{ start: 0, end: end + 1 }];
}

/** In an expression, only a string can be a secret. One that names a variable or a field to read is not. */
function literalsIn(rest: string): Span[] {
	const start = rest.slice(0, 10 * MAX_JUDGED);
	const [statement = ""] = FIELD_BEFORE_ANOTHER.exec(start) ?? STATEMENT.exec(start) ?? [];
	return [...statement.matchAll(LITERALS)].flatMap(({ 0: literal, index }) => {
		const isLookup = /(?:\w\[|(?:get|env|var)\w{0,20}\()$/i.test(statement.slice(Math.max(0, index - 30), index));
		const isName = isLookup && /^.[A-Za-z_.-]+.$/.test(literal);
		return isName || isPlaceholder(literal) ? [] : [{ start: index, end: index + literal.length }];
	});
}
