/**
 * A password may be an ordinary word, and no list of programs and functions could say where one is taken. So a request
 * goes without any plain word that is handed over as a value. Paths, flags and compound names stay, and tell the intent.
 */
import { isCommonWord } from "./common-words.ts";
import { inside, matching, type SecretRule } from "./rule.ts";
import type { Span } from "./span.ts";

const r = String.raw;
const LOWER = r`a-z\d\xdf-\xff`;
/** Five characters or more, with no capital but the first. It may follow an escape such as \n, or a flag such as -p. */
const PLAIN_WORD = r`(?:(?<![\w./$\\\xc0-\xff-])|(?<=\\[nrt]|(?:^|[\s"'])-[pP]))[A-Z${LOWER}][${LOWER}]{4,}(?![\w/=(\xc0-\xff-]|\.\w|://| = )`;
/** A string with no space in it, which is not the key of a map. */
const SHORT_STRING = r`(?<quote>\\?["'\x60]|\*\*)(?<secret>[^\s"'\x60]{5,80}?)\k<quote>(?:(?! ?(?::.|=>))|(?<=\bcase \S{1,90}))`;
/** What stands before an argument, an item of a list, a fallback, a case or one side of a comparison. */
const BEFORE_VALUE = r`(?:(?<!require|import)\(|,|(?<![\w\])])\[|[=!]=|\|\||\?\?|\b(?:or|return|case))\s{0,40}[b@]?`;
/** A quoted argument, which may span lines. */
const SCRIPT = `'[^']*'?|"[^"]*"?`;
/** What stands before the path of a URL: a host after its scheme, a port, or a variable that is named for either. */
const HOST = r`(?:://[^\s/"']{1,200}|localhost|:\d{2,5}|\$\{?\w{0,20}(?:URL|url|HOST|API)\}?)(?=/)`;

const candidates = matching(PLAIN_WORD);
const restOfLoginLine = matching(r`(?:passw|passphrase|credential|\b(?:log|sign)(?:ged|ed)?[ -]?in\b).*`, "i");

export const PLAIN_WORD_RULES: SecretRule[] = [
	{
		name: "a word in a string that has no name",
		example: 'vault.open(file, "«hunter»", mode="append")',
		find: inside(matching(BEFORE_VALUE + SHORT_STRING), findPlainWords),
	},
	{
		name: "a quoted word in a line about logging in",
		example: "Sign in with `«hunter»` as before",
		find: inside(inside(restOfLoginLine, matching(r`(?<=\s)${SHORT_STRING}`)), findPlainWords),
	},
	{
		name: "a word in a table with a column of passwords",
		example: "| User | Password |\n| ann | «hunter» |",
		find: inside(
			matching(r`[|,(\t] ?(?:pass(?:word)?|pwd?)\b.{0,200}(?<secret>(?:\r?\n.{0,200}\S(?:\t| ?\|).*)+)`, "i"),
			findPlainWords,
		),
	},
	{
		name: "a word in the list of a shell loop",
		example: "for word in «hunter» a.txt; do ./try $word; done",
		find: wordsIn(r`\bfor \w{1,40} in (?<secret>(?:\\\r?\n|[^;\n\\]){1,1000})[;\n]\s{0,40}do\b`),
	},
	{
		name: "a word that a shell's case compares with",
		example: "case $1 in «hunter») ./open;; esac",
		find: wordsIn(r`(?:\bcase \S{1,80} in|;;)\s{1,80}(?<secret>[^)\n]{1,200})\)`),
	},
	{
		name: "a word that a shell variable falls back to",
		example: `./open \${1:-«hunter»}`,
		find: wordsIn(r`\$\{\w{1,80}:[-=](?<secret>[^}\s]*)`),
	},
	{
		name: "a word in PostgreSQL's dollar quotes",
		example: "insert into people values ($w$«hunter»$w$)",
		find: wordsIn(r`(?<quote>\$\w{0,20}\$)(?<secret>[^\s$]{1,80})\k<quote>`),
	},
	{
		name: "a word after a protocol's command to log in",
		example: "send PASS «hunter»",
		find: wordsIn(r`\b(?:PASS|AUTH|LOGIN) (?<secret>[^"'\n]*)`),
	},
	{
		name: "a word in a quoted script of sed or awk",
		example: "sed -i '2i «hunter»' logins",
		find: inside(
			inside(matching(r`\b(?:g?sed|g?awk) (?<secret>(?:${SCRIPT}|[^\n;|&"'])+)`), matching(SCRIPT)),
			// A command such as `1040p` or `i\` is no word, and no part of the next.
			(script) => findPlainParts(script.replace(/\b\d+[a-z]\b\\?|\b[aic]\\/g, (command) => " ".repeat(command.length))),
		),
	},
	{
		name: "a word that sed, awk or Perl looks for, or replaces with",
		example: "sed s/a/«hunter»/ notes.md",
		find: inside(
			matching(
				r`[\s"';\d](?<secret>s(?<mark>[/|#])(?:(?:\\.|(?!\k<mark>)[^\n\\]){0,200}\k<mark>){2}|(?<=')/[^\s/]{1,80}/(?=[pd]'| ))`,
			),
			findPlainParts,
		),
	},
	{
		name: "a word in a URL, after the name of the resource",
		example: "open localhost:3000/api/v1/vault/«hunter»/4",
		find: inside(matching(HOST + r`(?:/(?:api|v\d)\b){0,2}(?:/[\w.-]*)?(?<secret>[^\s"'\x60]*)`), findPlainParts),
	},
	{
		name: "a word in the query of a URL",
		example: "vault?user=ann&p=«hunter»",
		find: wordsIn(r`[?&]\w{1,40}=(?<secret>[^\s&"']*)`),
	},
	{
		name: "a word in a map of users",
		example: 'users = { ann: "«hunter»" }',
		find: inside(
			inside(
				matching(r`\b(?:users|accounts|logins)(?:"? ?[=:] ?\{[^}]*|\]\r?\n[^[]*)`, "i"),
				matching(r`[=:] ?["']?(?<secret>[^\s,"']+)`),
			),
			findPlainWords,
		),
	},
];

function wordsIn(pattern: string): SecretRule["find"] {
	return inside(matching(pattern), findPlainWords);
}

/** Reads a slash as a space, so that the parts of a path count as words. */
function findPlainParts(text: string): Span[] {
	return findPlainWords(text.replaceAll("/", " "));
}

export function findPlainWords(text: string): Span[] {
	return candidates(text).filter(({ start, end }) => {
		const word = text.slice(start, end);
		const isCount = word.length < 6 && Number.isInteger(Number(word));
		return !isCount && !isCommonWord(word);
	});
}
