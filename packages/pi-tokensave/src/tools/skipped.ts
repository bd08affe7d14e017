import type { View } from "../client/freshness.ts";
import type { TextMatch } from "../client/git.ts";
import { isUnder } from "../files/project-files.ts";
import { isTestFile } from "../languages.ts";
import type { Place } from "../paths.ts";
import { type Declares, declaration } from "./declaration.ts";
import { clip, listLines } from "./format.ts";
import type { Named } from "./input.ts";
import { findMentions, lineKey, wholeWords } from "./mentions.ts";
import { type Definition, splitName } from "./names.ts";
import { byFile } from "./uses.ts";

export type Skipped = TextMatch & { declares: Declares };

const MAX_SHOWN = 5;

/** Lines that seem to declare a name where the index has nothing: nested, conditional, in a macro or a skipped file. */
export async function findSkipped(
	view: View,
	{ name, scope }: Named,
	indexed: Definition[],
): Promise<{ skipped: Skipped[]; mentions: TextMatch[]; unchecked: number }> {
	// A Rust macro is called with a `!` and declared without.
	const leaf = splitName(name).leaf.replace(/(?<=\w)!$/, "");
	const { matches, unchecked } = await findMentions(view, [leaf]);
	const known = new Set(indexed.map(({ file, start }) => lineKey({ file, line: start })));
	const mentions = matches.filter((match) => !known.has(lineKey(match)));
	const word = wholeWords([leaf]);
	const skipped = mentions
		.flatMap((match) => {
			const declares = isUnder(match.file, scope.path) ? declaration(match.text, word) : undefined;
			return declares ? [{ ...match, declares }] : [];
		})
		.sort(
			(a, b) =>
				a.declares.localeCompare(b.declares) || Number(isPublic(b)) - Number(isPublic(a)) || byFile(a.file, b.file),
		);
	return { skipped, mentions, unchecked };
}

export function listSkipped(place: Place, skipped: Skipped[]): string[] {
	const lines = listLines(place, skipped.slice(0, MAX_SHOWN), ({ line, text }) => `${line} ${clip(text, 100)}`);
	return [`Text that looks like a definition (${skipped.length}):`, ...lines];
}

/** Whether a line of Rust declares something that users of the crate can name. */
export function isPublic({ file, text }: { file: string; text: string }): boolean {
	return text.startsWith("pub ") && !isTestFile(file);
}
