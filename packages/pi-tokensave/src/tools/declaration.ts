export type Declares = "definition" | "variable";

const MAX_LINE = 300;
const DEFINITION = /\b(def|class|function|fn|func|struct|enum|trait|interface|type|namespace|macro_rules!)[ *]+$/;
const VARIABLE = /\b(let|const|var|static) (mut )?$/;
/** Python declares by assigning. A keyword argument has no spaces around its `=`. */
const ASSIGNMENT = { before: /^(self\.)?$/, after: /^(: [^=]+)? = / };
/** What may follow a declared name. It tells `type check = …` from the words "type check fails". */
const DECLARED = /^ *($|[(<{[:=;]|(extends|implements|struct|interface|func)\b)/;
const METHOD = {
	before: /^((async|static|get|set|public|private|protected) )*[*#]?$/,
	after: /^\((?!.*\bfunction\b).*\)(: [^=]+)? \{$/,
};

/** What a trimmed line declares the word to be, if anything. */
export function declaration(text: string, word: RegExp): Declares | undefined {
	const match = text.length > MAX_LINE || text.startsWith("//") ? null : word.exec(text);
	if (!match) return undefined;
	const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
	if (!DECLARED.test(after)) return undefined;
	if (DEFINITION.test(before) || (METHOD.before.test(before) && METHOD.after.test(after))) return "definition";
	return VARIABLE.test(before) || (ASSIGNMENT.before.test(before) && ASSIGNMENT.after.test(after))
		? "variable"
		: undefined;
}
