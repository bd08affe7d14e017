// Finds every line that a rename or a change of signature must look at. Each line that holds the name ends up in one list.

import { posix } from "node:path";
import type { TextMatch, TextMatches } from "../files/project-files.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { familyOf, isTestFile, languageOf, languagesShortening, type ShortForm } from "../languages.ts";
import { type Definition, enclosingDefinition } from "./definition.ts";
import { definitionsIn } from "./definitions-in-file.ts";
import { hasNoOwnName, isCalledByLanguage } from "./uses/implicit.ts";
import { type RuledLine, UseReader } from "./uses/reader.ts";
import { offsetsOf } from "./uses/source-file.ts";
import { isDistinctive } from "./uses/standard-names.ts";
import { STRONGEST_FIRST, type Verdict } from "./uses/target.ts";

/** A `definition` is one of those asked about, an override or a prototype. A `link` is in documentation. */
export type Use = Omit<RuledLine, "verdict" | "isExternal" | "isOverride" | "offset">;

/** Each list has a file's lines together and in order: the definition's file first, and the product before its tests. */
export interface Uses {
	certain: Use[];
	possible: Use[];
	/** Lines where the name means something else. */
	namesakes: Use[];
	/** Lines of comments, documentation and other prose. */
	mentions: Use[];
	/** Matches in files whose text must not be shown. */
	hidden: TextMatches["hidden"];
	/** Matching lines past the search's limit, which were not looked at. */
	unlisted: number;
	skipped: TextMatches["skipped"];
	/** Whether it is also called where the project does not write its name: by the language, or by a library. */
	isImplicit: boolean;
}

export interface UsesQuery {
	/** The bare name. */
	name: string;
	/** What it should mean. With none, as for a name that was removed, each line that is no namesake's is possible. */
	definitions: Definition[];
	/** A whole-word search for the name in the files whose language has a row, if the caller has made one. */
	mentions?: TextMatches;
}

const PROSE_EXTENSIONS = new Set([".md", ".mdx", ".markdown", ".rst", ".txt", ".adoc", ".rdoc"]);

export async function findUses(index: CodeIndex, { name, definitions, mentions }: UsesQuery): Promise<Uses> {
	const search = (include: (file: string) => boolean): Promise<TextMatches> =>
		index.files.findText({ words: [name], wholeWord: true, include });
	const inCode = mentions ?? (await search((file) => languageOf(file) !== undefined));
	const elsewhere = await search((file) => languageOf(file) === undefined);
	const families = new Set(definitions.map(({ file }) => familyOf(file)));
	const isOurLanguage = ({ file }: TextMatch): boolean => families.size === 0 || families.has(familyOf(file));
	const unreadable = [...inCode.matches.filter((match) => !isOurLanguage(match)), ...elsewhere.matches];

	const reader = new UseReader(index, await index.symbolsNamed(name));
	const isNoName = definitions.some(hasNoOwnName);
	const ruled = [
		...(await reader.read(name, definitions, inCode.matches.filter(isOurLanguage))),
		...(await ruleByNameAlone(index, name, definitions, unreadable)),
		...(await findShortForms(index, name)).filter(isOurLanguage),
	].filter(({ role }) => !isNoName || role === "definition");
	// If a library has a member of this name too, a call on an unknown receiver could be that one.
	const likely = ruled.some(({ isExternal }) => isExternal) ? "possible" : "certain";
	const lines = Object.groupBy(strongestOfEachLine(ruled, definitions[0]?.file), ({ verdict }) =>
		verdict === "likely" ? likely : verdict,
	);
	return {
		certain: lines.certain ?? [],
		possible: await nearestFirst(index, lines.possible ?? [], lines.certain ?? []),
		namesakes: lines.namesake ?? [],
		mentions: lines.mention ?? [],
		hidden: [...inCode.hidden, ...elsewhere.hidden],
		unlisted: inCode.unlisted + elsewhere.unlisted,
		skipped: [...inCode.skipped, ...elsewhere.skipped],
		isImplicit: definitions.some(isCalledByLanguage) || overridesALibrary(lines.certain ?? []),
	};
}

/** If every type that has the member only overrides it, then what they override is outside the project. */
function overridesALibrary(certain: RuledLine[]): boolean {
	const definitions = certain.filter(({ role }) => role === "definition");
	const byOwner = [...Map.groupBy(definitions, ({ within }) => within).values()];
	return byOwner.length > 0 && byOwner.every((own) => own.some(({ isOverride }) => isOverride));
}

/** The lines that use a name without its ending: `[Retry]` for C#'s `RetryAttribute`, `job.id = 1` for Ruby's `id=`. */
async function findShortForms(index: CodeIndex, name: string): Promise<RuledLine[]> {
	const lines: RuledLine[][] = [];
	for (const language of languagesShortening(name)) {
		const { ending, before, after } = language.shortForm as ShortForm;
		const word = name.slice(0, -ending.length);
		const include = (file: string): boolean => languageOf(file) === language;
		const { matches } = await index.files.findText({ words: [word], wholeWord: true, include });
		const uses = matches.filter(({ text }) =>
			offsetsOf(word, text).some((at) => before.test(text.slice(0, at)) && after.test(text.slice(at + word.length))),
		);
		const outlines = await definitionsIn(index, [...new Set(uses.map(({ file }) => file))]);
		const within = ({ file, line }: TextMatch): string | undefined =>
			enclosingDefinition(outlines.get(file) ?? [], line)?.name;
		lines.push(uses.map((use) => ({ ...use, word, within: within(use), verdict: "possible" })));
	}
	return lines.flat();
}

/** For a language without a row, and for other languages and settings, which may reach ours by a template or a binding. */
async function ruleByNameAlone(
	index: CodeIndex,
	word: string,
	definitions: Definition[],
	matches: TextMatch[],
): Promise<RuledLine[]> {
	const families = new Set(definitions.map(({ file }) => familyOf(file)));
	const ours = new Set(matches.map(({ file }) => file).filter((file) => families.has(familyOf(file))));
	const outlines = ours.size > 0 ? await definitionsIn(index, [...ours]) : new Map<string, Definition[]>();
	const verdictOn = ({ file, text }: TextMatch): Verdict => {
		const extension = posix.extname(file);
		// A file such as AUTHORS or CHANGES has no extension.
		if (PROSE_EXTENSIONS.has(extension) || /(^|\/)[A-Z]+$/.test(file)) return "mention";
		const isReachedByPath = definitions.some((one) => text.includes(`${posix.parse(one.file).name}:${word}`));
		// As in a template's `{{ field.contents }}`.
		const isMember =
			!languageOf(file) && offsetsOf(word, text).some((at) => /\w\.$/.test(text.slice(Math.max(at - 2, 0), at)));
		return ours.has(file) || isDistinctive(word) || isReachedByPath || isMember ? "possible" : "namesake";
	};
	return matches.map((match): RuledLine => {
		if (definitions.some(({ file, line }) => file === match.file && line === match.line))
			return { ...match, word, verdict: "certain", role: "definition" };
		const within = enclosingDefinition(outlines.get(match.file) ?? [], match.line)?.name;
		return { ...match, word, within, verdict: verdictOn(match) };
	});
}

/** A long list is cut, so files that have a certain use, or name a type that has the member, come first. */
async function nearestFirst(index: CodeIndex, possible: Use[], certain: Use[]): Promise<Use[]> {
	const files = new Set(possible.map(({ file }) => file));
	const near = new Set(certain.map(({ file }) => file));
	const words = [...new Set(certain.flatMap(({ role, within }) => (role === "definition" && within ? within : [])))];
	if (files.size > 1 && words.length > 0) {
		const include = (file: string): boolean => files.has(file) && !near.has(file);
		for (const { file } of (await index.files.findText({ words, include })).matches) near.add(file);
	}
	return possible.toSorted((a, b) => Number(near.has(b.file)) - Number(near.has(a.file)));
}

function strongestOfEachLine(lines: RuledLine[], home: string | undefined): RuledLine[] {
	const weakness = ({ verdict, role, isAlias }: RuledLine): number =>
		3 * STRONGEST_FIRST.indexOf(verdict) + Number(role === "link" || role === "import") + Number(isAlias === true);
	const files = [...Map.groupBy(lines, ({ file }) => file)].map(([file, inFile]) => ({
		order: `${Number(file !== home)}${Number(isTestFile(file))}${file}`,
		inFile: inFile.sort((a, b) => a.line - b.line || weakness(a) - weakness(b)),
	}));
	return files
		.sort((a, b) => (a.order < b.order ? -1 : 1))
		.flatMap(({ inFile }) => inFile.filter(({ line }, at) => line !== inFile[at - 1]?.line));
}
