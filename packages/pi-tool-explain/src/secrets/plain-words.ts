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
const SHORT_STRING = r`(?<quote>\\?["'\x60]|\*\*)(?<secret>[^\s"'\x60]{5,80}?)\k<quote>(?! ?(?::.|=>))`;
/** What stands before an argument, an item of a list, a fallback or one side of a comparison. */
const BEFORE_VALUE = r`(?:(?<!require|import)\(|,|(?<![\w\])])\[|[=!]=|\|\||\?\?|\b(?:or|return))\s{0,40}[b@]?`;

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

export function findPlainWords(text: string): Span[] {
	return candidates(text).filter(({ start, end }) => {
		const word = text.slice(start, end);
		const isCount = word.length < 6 && Number.isInteger(Number(word));
		return !isCount && !isCommonWord(word);
	});
}
