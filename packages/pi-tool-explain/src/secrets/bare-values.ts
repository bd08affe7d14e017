/** Judges a value that has no quotes. It may be a number, code, prose or a secret, and in doubt it is a secret. */
import { isPasswordName, isSecretName, isSmallNumber } from "./names.ts";
import { type Audience, isPlaceholder } from "./rule.ts";

export interface Assignment {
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

const KEYWORDS = new Set("true false null nil none undefined yes no on off".split(" "));
const TYPES = new Set("string str int number bool boolean bytes any unknown object dict list usize u32 u64".split(" "));
const OPENS_EXPRESSION = new Set("await new not typeof yield lambda function async match if".split(" "));
const COMMON_OBJECTS = new Set("self this process os env config settings options args req request var".split(" "));
const COMPARISONS = new Set([" == ", " === ", " != ", " !== "]);
/** A command substitution, a block, an object, brackets, a variable of PHP, or a string with a prefix. */
const OPENS_WITH_SYNTAX = /^(?:\$\(|[({]\s*(?:$|["')}])|\([\w.]+,? |\$\w+(?:->|;)|\{ |[rbfu]{1,2}["'])/;
const DECLARATION = /\b(?:const|let|var|val|final|private|public|readonly) (?:\w+ )?$|\b(?:self|this)\.$/;
const CALL_OR_INDEX = /^[&*!$]?[A-Za-z_][\w.:?>!-]*(?:\((?:.*\)|\s*$)|\[.*\]|<.*>)/;
const VARIABLE = /^[&*!]?[A-Za-z_]\w*(?:(?:\??\.|::|->)[A-Za-z_]\w*)*$/;

/** A count, a switch, or the name of a shell variable. */
export function isHarmless({ name, operator, line }: Assignment): boolean {
	const [word, after] = splitFirstWord(line);
	if (!isSmallNumber(name, word) && !KEYWORDS.has(word.toLowerCase())) return isPlaceholder(line);
	return !isPasswordName(name) || endsOperand(after) || (operator === "=" && /^(?:\s|[,;]\w+=)/.test(after));
}

export function isExpression(assignment: Assignment): boolean {
	const { name, operator, line } = assignment;
	const [word, after] = splitFirstWord(line);
	if (OPENS_WITH_SYNTAX.test(line)) return true;
	if (/^\{[A-Za-z_.]+\}/.test(line)) return !isPasswordName(name);
	if (OPENS_EXPRESSION.has(word)) return /^ [^(.:]*[(.:]/.test(after);
	// With no spaces around it, = belongs to a shell or a URL, unless it names an argument of a call.
	if (operator === "=" && !/^(?:$|[,)])/.test(after) && !/^[\w.]+[([]["']/.test(word)) return false;
	if (CALL_OR_INDEX.test(line)) return operator.includes(" =") || !/^\w+[([]\d/.test(line);
	return VARIABLE.test(word) && isVariable(assignment, word, after);
}

function splitFirstWord(line: string): [word: string, after: string] {
	const end = line.search(/[\s,;)}\]]|:$|$/);
	return [line.slice(0, end), line.slice(end)];
}

function endsOperand(after: string): boolean {
	return /^(?:\s*$|\s*[,;)}\]](?![^\s,;)}\]"])|\s+(?:#|[-+*/|=?&<>{]+(?: |$)))/.test(after);
}

/** `word` is a name such as `other` or `a.b`, which could as well be a password in a settings file. */
function isVariable({ name, operator, before }: Assignment, word: string, after: string): boolean {
	const [first = "", ...fields] = word.split(/\W+/).filter(Boolean);
	if (/\d$/.test(word)) return false;
	if (operator !== "=" && (DECLARATION.test(before) || COMPARISONS.has(operator))) return true;
	if (/^ (?:[-+*/|]|\|\||\?\?|&&) \S/.test(after) && operator !== "=") return true;
	if (operator.includes(":") && TYPES.has(word.toLowerCase()) && endsOperand(after)) return true;
	if (fields.length > 0 && (COMMON_OBJECTS.has(first) || isSecretName(fields.join(".")))) return true;

	const isListed = /^[,;)]/.test(after);
	if (isPasswordName(name)) return fields.length > 0 ? isListed || word.length < 8 : isListed && word === name;
	if (operator === "=") return after.startsWith(")") || (fields.length > 0 && (isListed || word.length < 8));
	if (fields.length > 0 || after === ";") return true;
	return word.toLowerCase() === name.toLowerCase() || (name === "key" && operator === " = ");
}

/** Messages are full of `auth: fix the login`, `invalid token: it has expired` and `src/auth: No such file`. */
export function isSentence({ name, operator, before, line }: Assignment, audience: Audience): boolean {
	if (operator.trimStart() !== ": ") return false;
	const mayHoldWords = isPasswordName(name) || /authorization/i.test(name);
	if (audience === "request") return !mayHoldWords && before.trim() !== "" && /^[A-Za-z]+ [a-z]+ [a-z]+\b/.test(line);
	if (/[/\\]$|::$|\b(?:missing|unknown|duplicate) $/.test(before) || name.startsWith("test")) return true;
	const isSetting = /["']$/.test(before)
		? mayHoldWords
		: /^[\s<>-]*$/.test(before) && !/(?:Error|Exception)$/.test(name);
	return !isSetting && /^[A-Za-z]+[,:]? \S/.test(line);
}
