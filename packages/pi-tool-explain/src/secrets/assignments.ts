/** Finds the value that a secret's name is given, in a shell, a settings file or code, and tells it from an expression. */
import { isPasswordName, isSecretName, isSmallNumber, SECRET_NAME } from "./names.ts";
import { type Audience, isPlaceholder, matching, QUOTED, SHELL_WORD, shifted } from "./rule.ts";
import type { Span } from "./span.ts";

interface Assignment {
	name: string;
	/** With the spaces around it. */
	operator: string;
	/** The end of what stands before the name on its line. */
	before: string;
	/** All the text from the value on. */
	rest: string;
	/** The value and what follows it on its line. */
	line: string;
}

const r = String.raw;
const NAME_AND_OPERATOR = new RegExp(
	r`(?<name>${SECRET_NAME})(?<closing>\\?["']\]?|\])?(?<operator>[ \t]{0,40}(?:[:?+]=|=>|[=!]==?|=|:(?!:))[ \t]{0,40})`,
	"gi",
);
/** How much of a line is read to judge its value. */
const MAX_JUDGED = 300;

const KEYWORDS = new Set("true false null nil none undefined yes no on off".split(" "));
const TYPES = new Set("string str int number bool boolean bytes any unknown object dict list usize u32 u64".split(" "));
const OPENS_EXPRESSION = new Set("await new not typeof yield lambda function async match if".split(" "));
const COMMON_OBJECTS = new Set("self this process os env config settings options args req request var".split(" "));
const CODE_OPERATORS = new Set([":=", "+=", "==", "===", "!=", "!=="]);
const DECLARATION = /\b(?:const|let|var|val|final|private|public|readonly) (?:\w+ )?$|\b(?:self|this)\.$/;
const CALL_OR_INDEX = /^[&*!$]?[A-Za-z_][\w.:?>!-]*(?:\((?:.*\)|\s*$)|\[.*\]|<.*>)/;
const VARIABLE = /^[&*!]?[A-Za-z_]\w*(?:(?:\??\.|::|->)[A-Za-z_]\w*)*$/;

const firstShellWord = matching(`^${SHELL_WORD}`);
const firstString = matching(r`^(?:"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|\x60[^\x60]*\x60?|\\"[^"\n]*"?|${QUOTED})`);
/** The line, and the next one for as long as a line ends in an operator or an open bracket, or is a string in one. */
const STATEMENT = /^(?:[^\n]{0,300}(?:[(+[]|\|\||\?\?)\r?\n(?:[ \t]*["'][^\n]*\n(?=[ \t]*["']))*){0,5}[^\n]*/;
const LITERALS = new RegExp(r`${QUOTED}|\x60[^\x60\n]*\x60?`, "g");

export function findAssignedSecrets(text: string, audience: Audience): Span[] {
	const spans: Span[] = [];
	for (const match of text.matchAll(NAME_AND_OPERATOR)) {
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
	const isHarmless = isPlaceholder(value.replace(/^(?:Bearer|token) /, "")) || isSmallNumber(name, value);
	const end = value.length + 1;
	const joined = /^ ?\+ ?["']/.test(rest.slice(end, end + 4)) ? shifted(literalsIn(rest.slice(end)), end) : [];
	return isHarmless || isSentence(assignment, audience) ? joined : [{ start: 0, end: value.length }, ...joined];
}

function valueAfterName(assignment: Assignment, audience: Audience): Span[] {
	const { operator, rest, line } = assignment;
	if (line === "") return /^\s{1,80}["'`]/.test(rest) ? stringOnNextLine(rest) : [];
	if (/^(?:["'`]|\\")/.test(line)) {
		const isShellWord = operator === "=" && !/^(?:"""|'''|`|\\|"[^"]*"[,)]|'[^']*'[,)])/.test(line);
		return isShellWord ? firstShellWord(rest) : [...firstString(rest), ...joinedStrings(line)];
	}
	if (line.startsWith("[")) return listItems(rest);
	if (isExpression(assignment)) return literalsIn(rest);
	if (isSentence(assignment, audience)) return [];
	if (operator === "=") return firstShellWord(rest);
	return [{ start: 0, end: rest.search(/[\r\n]|$/) }];
}

function stringOnNextLine(rest: string): Span[] {
	const start = rest.search(/\S/);
	return shifted(firstString(rest.slice(start)), start);
}

function joinedStrings(line: string): Span[] {
	return /^(?:"[^"]*"|'[^']*') ?(?:[+.]|\|\||or |if )/.test(line) ? literalsIn(line) : [];
}

function listItems(rest: string): Span[] {
	const end = rest.search(/\]|$/);
	return end > 1 ? [{ start: 0, end: end + 1 }] : [];
}

/** In an expression, only a string can be a secret. One that names a variable or a field to read is not. */
function literalsIn(rest: string): Span[] {
	const [statement = ""] = STATEMENT.exec(rest.slice(0, 10 * MAX_JUDGED)) ?? [];
	return [...statement.matchAll(LITERALS)].flatMap(({ 0: literal, index }) => {
		const isLookup = /(?:\w\[|(?:get|env|var)\w{0,20}\()$/i.test(statement.slice(Math.max(0, index - 30), index));
		const isName = isLookup && /^.[A-Za-z_.-]+.$/.test(literal);
		return isName || isPlaceholder(literal) ? [] : [{ start: index, end: index + literal.length }];
	});
}

/** A value without quotes is code or a secret, and in doubt it is a secret. */
function isExpression(assignment: Assignment): boolean {
	const { name, operator, line } = assignment;
	const [word = ""] = line.split(/[\s,;)}\]]/, 1);
	const after = line.slice(word.length);
	if (isSmallNumber(name, word) || KEYWORDS.has(word.toLowerCase())) return operator === "=" || endsOperand(after);
	if (/^(?:\$\(|[({]\s*(?:$|["')}])|\(\w+, |\{ |[rbfu]{1,2}["'])/.test(line) || isPlaceholder(line)) return true;
	if (/^\{[A-Za-z_.]+\}/.test(line)) return !isPasswordName(name);
	if (OPENS_EXPRESSION.has(word)) return /^ [^(.:]*[(.:]/.test(after);
	// With no spaces around it, = belongs to a shell or a URL, unless it names an argument of a call.
	if (operator === "=" && !/^(?:$|[,)])/.test(after) && !/^[\w.]+[([]["']/.test(word)) return false;
	if (CALL_OR_INDEX.test(line)) return operator.includes(" =") || !/^\w+[([]\d/.test(line);
	return VARIABLE.test(word) && isVariable(assignment, word, after);
}

function endsOperand(after: string): boolean {
	return /^(?:$|[,;)}\]](?![^\s,;)}\]])| (?:#|[-+*/|=?&<>]+ ))/.test(after);
}

/** `word` is a name such as `other` or `a.b`, which could as well be a password in a settings file. */
function isVariable({ name, operator, before }: Assignment, word: string, after: string): boolean {
	const [first = "", ...fields] = word.split(/\W+/).filter(Boolean);
	if (/\d$/.test(word)) return false;
	const isDeclared = DECLARATION.test(before) || CODE_OPERATORS.has(operator.trim());
	if (operator !== "=" && (isDeclared || /^(?:;| [-+*/|?&]+ \S)/.test(after))) return true;
	if (operator.includes(":") && TYPES.has(word.toLowerCase()) && endsOperand(after)) return true;
	if (fields.length > 0 && (COMMON_OBJECTS.has(first) || isSecretName(fields.join(".")))) return true;

	const isListed = /^[,)]/.test(after);
	if (isPasswordName(name)) return fields.length > 0 ? isListed || word.length < 8 : isListed && word === name;
	if (operator === "=") return after.startsWith(")") || (fields.length > 0 && (isListed || word.length < 8));
	return fields.length > 0 || word.toLowerCase() === name.toLowerCase() || (name === "key" && operator === " = ");
}

/** Messages are full of `auth: fix the login`, `invalid token: it has expired` and `src/auth: No such file`. */
function isSentence({ name, operator, before, line }: Assignment, audience: Audience): boolean {
	if (operator.trimStart() !== ": ") return false;
	const mayHoldWords = isPasswordName(name) || /authorization/i.test(name);
	if (audience === "request") return !mayHoldWords && /^[A-Za-z]+ [a-z]+ [a-z]+\b/.test(line);
	if (/[/\\]$|::$|\b(?:missing|unknown|duplicate) $/.test(before) || name.startsWith("test")) return true;
	return /^[A-Za-z]+[,:]? \S/.test(line) && !(mayHoldWords && /^[\s<>-]*$|["']$/.test(before));
}
