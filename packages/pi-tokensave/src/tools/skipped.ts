import type { View } from "../client/freshness.ts";
import type { TextMatch } from "../client/git.ts";
import { clip, listLines } from "./format.ts";
import type { Named } from "./input.ts";
import { findMentions, lineKey, wholeWords } from "./mentions.ts";
import { type Definition, splitName } from "./names.ts";
import { isUnder, type Place } from "./paths.ts";
import { byFile } from "./uses.ts";

export type Skipped = TextMatch & { declares: "definition" | "variable" };

const MAX_SHOWN = 5;
const MAX_LINE = 300;
const DEFINITION = /\b(def|class|function|fn|func|struct|enum|trait|interface|type|namespace)[ *]+$/;
const VARIABLE = /\b(let|const|var|static) (mut )?$/;
/** What may follow a declared name. It tells `type check = …` from the words "type check fails". */
const DECLARED = /^ *($|[(<{[:=;]|(extends|implements|struct|interface|func)\b)/;
const METHOD = {
	before: /^((async|static|get|set|public|private|protected) )*[*#]?$/,
	after: /^\((?!.*\bfunction\b).*\)(: [^=]+)? \{$/,
};

/** Lines that seem to declare a name where the index has nothing: nested, conditional, in a macro or a skipped file. */
export async function findSkipped(
	view: View,
	{ name, scope }: Named,
	indexed: Definition[],
): Promise<{ skipped: Skipped[]; mentions: TextMatch[]; unchecked: number }> {
	const { leaf } = splitName(name);
	const { matches, unchecked } = await findMentions(view, [leaf]);
	const known = new Set(indexed.map(({ file, start }) => lineKey({ file, line: start })));
	const mentions = matches.filter((match) => !known.has(lineKey(match)));
	const word = wholeWords([leaf]);
	const skipped = mentions
		.flatMap((match) => {
			const declares = isUnder(match.file, scope.path) ? declaration(match.text, word) : undefined;
			return declares ? [{ ...match, declares }] : [];
		})
		.sort((a, b) => a.declares.localeCompare(b.declares) || byFile(a.file, b.file));
	return { skipped, mentions, unchecked };
}

export function listSkipped(place: Place, skipped: Skipped[]): string[] {
	const lines = listLines(place, skipped.slice(0, MAX_SHOWN), ({ line, text }) => `${line} ${clip(text, 100)}`);
	return [`Text that looks like a definition (${skipped.length}):`, ...lines];
}

/** What a trimmed line declares the word to be, if anything. */
export function declaration(text: string, word: RegExp): Skipped["declares"] | undefined {
	const match = text.length > MAX_LINE || text.startsWith("//") ? null : word.exec(text);
	if (!match) return undefined;
	const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
	if (!DECLARED.test(after)) return undefined;
	if (DEFINITION.test(before) || (METHOD.before.test(before) && METHOD.after.test(after))) return "definition";
	return VARIABLE.test(before) ? "variable" : undefined;
}
