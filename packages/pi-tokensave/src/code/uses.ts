// Finds every line that a rename or a change of signature must look at. Each line that holds the name ends up in one list.

import { posix } from "node:path";
import type { TextMatch, TextMatches } from "../files/project-files.ts";
import { forEachInSlices } from "../files/slices.ts";
import type { CodeIndex } from "../freshness/code-index.ts";
import { isTestFile, languageOf } from "../languages.ts";
import { type Definition, enclosingDefinition } from "./definition.ts";
import { stemOf } from "./imports/style.ts";
import { Judge, type Ruling } from "./uses/judge.ts";
import { Resolver } from "./uses/resolver.ts";
import { offsetsOf, type SourceFile } from "./uses/source-file.ts";
import { Sources } from "./uses/sources.ts";
import { isDistinctive } from "./uses/standard-names.ts";

export interface Use extends TextMatch {
	/** A definition is one of those asked about, an override or a prototype. A link is in documentation. */
	role?: "definition" | "import" | "link";
	/** The definition around the line. */
	within?: string;
	/** The name on the line, which after a renaming import is not the one asked for. */
	word: string;
}

/** Each list is in order of file and line, with the product before its tests. */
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
}

export interface UsesQuery {
	/** The bare name. */
	name: string;
	/** What it should mean. With none, as for a name that was removed, every line that may mean anything is possible. */
	definitions: Definition[];
	/** A whole-word search for the name in the files whose language has a row, if the caller has made one. */
	mentions?: TextMatches;
}

type RuledUse = Use & Ruling;

const STRONGEST_FIRST: Ruling["verdict"][] = ["certain", "likely", "possible", "namesake", "mention"];
const PROSE_EXTENSIONS = new Set(["", ".md", ".mdx", ".markdown", ".rst", ".txt", ".adoc", ".rdoc"]);
/** How many times in a row a name is followed through a renaming import or export. */
const MAX_RENAMES = 4;

export async function findUses(index: CodeIndex, { name, definitions, mentions }: UsesQuery): Promise<Uses> {
	const word = definitions.some(({ kind }) => kind === "macro") ? name.replace(/!$/, "") : name;
	const inCode = mentions ?? (await search(index, [word], (file) => languageOf(file) !== undefined));
	const elsewhere = await search(index, [word], (file) => languageOf(file) === undefined);
	const families = new Set(definitions.map(({ file }) => familyOf(file)));
	const isOurLanguage = (file: string): boolean => families.size === 0 || families.has(familyOf(file));

	const reader = new UseReader(index);
	const ours = inCode.matches.filter(({ file }) => isOurLanguage(file));
	const ruled = await reader.read(word, definitions, ours);
	for (const match of [...inCode.matches.filter(({ file }) => !isOurLanguage(file)), ...elsewhere.matches])
		ruled.push({ ...match, word, verdict: ruleOnForeign(match, word, families) });

	const lines = strongestOfEachLine(ruled, definitions[0]?.file);
	// If a library has a member of this name too, a call on an unknown receiver could be that one.
	const likely = ruled.some(({ isExternal }) => isExternal) ? "possible" : "certain";
	const having = (wanted: Ruling["verdict"]): Use[] =>
		lines.filter(({ verdict }) => (verdict === "likely" ? likely : verdict) === wanted);
	return {
		certain: having("certain"),
		possible: having("possible"),
		namesakes: having("namesake"),
		mentions: having("mention"),
		hidden: [...inCode.hidden, ...elsewhere.hidden],
		unlisted: inCode.unlisted + elsewhere.unlisted,
		skipped: [...inCode.skipped, ...elsewhere.skipped],
	};
}

class UseReader {
	readonly #index: CodeIndex;
	readonly #sources: Sources;
	readonly #resolver: Resolver;

	constructor(index: CodeIndex) {
		this.#index = index;
		this.#sources = new Sources(index.files);
		this.#resolver = new Resolver(this.#sources);
	}

	async read(name: string, asked: Definition[], matches: TextMatch[]): Promise<RuledUse[]> {
		const files = await this.#open(matches);
		const namesakes = files.flatMap((file) => file.named(name));
		const targets = namesakes.filter((one) => asked.some(({ file, line }) => one.file === file && one.line === line));
		const judge = new Judge(this.#resolver, name, targets, namesakes);
		const uses = await this.#rule(judge, name, files);
		uses.push(...(await this.#underOtherNames(judge, name, uses)));

		// A constructor is called by the name of its class.
		const classes = targets.flatMap((one) => (one.kind === "constructor" ? (this.#resolver.ownerOf(one) ?? []) : []));
		for (const [className, same] of Map.groupBy(classes, (one) => one.name)) {
			if (className === name) continue;
			const found = await this.read(className, same, await this.#search([className], same[0]?.file ?? ""));
			uses.push(...found.filter(({ role, verdict }) => !role && verdict !== "namesake" && verdict !== "mention"));
		}
		return uses;
	}

	/** The uses of the names that imports and exports give to the definitions. */
	async #underOtherNames(judge: Judge, name: string, direct: RuledUse[]): Promise<RuledUse[]> {
		const found: RuledUse[] = [];
		const searched = new Set([name]);
		let latest = direct;
		for (let round = 0; round < MAX_RENAMES && latest.length > 0; round++) {
			const next: RuledUse[] = [];
			for (const file of await this.#open(latest.filter(({ role }) => role === "import" || role === "definition"))) {
				const words = new Set(latest.filter((use) => use.file === file.path).map(({ word }) => word));
				for (const one of this.#sources.importsOf(file)) {
					const isRenamed = words.has(one.members.at(-1) ?? "") && !words.has(one.local) && one.local !== "*";
					if (!isRenamed || judge.ruleOnImport(file, one) === "namesake") continue;
					if (one.local === "default") next.push(...(await this.#importersOfDefault(judge, name, file)));
					else if (!one.isPassedOn) next.push(...(await this.#ruleOnAlias(judge, one.local, [file], file)));
					else if (!searched.has(one.local)) {
						searched.add(one.local);
						const holders = await this.#open(await this.#search([one.local], file.path));
						next.push(...(await this.#ruleOnAlias(judge, one.local, holders, file)));
					} else if (one.local !== name) next.push(...(await this.#ruleOnAlias(judge, one.local, [file], file)));
				}
			}
			found.push(...next);
			latest = next;
		}
		return found;
	}

	/** Each file gives a module's own value whatever name it likes, but must spell the module's. */
	async #importersOfDefault(judge: Judge, name: string, module: SourceFile): Promise<RuledUse[]> {
		const stem = stemOf(module.path);
		const words =
			stem === "index"
				? [stem, posix.basename(posix.dirname(module.path)), '".."', "'..'", '"../"', "'../'", '"."', "'.'"]
				: [stem];
		const uses: RuledUse[] = [];
		for (const file of await this.#open(await this.#search(words, module.path))) {
			for (const one of this.#sources.importsOf(file)) {
				const isDefault = one.module !== "" && (one.members[0] ?? "default") === "default";
				if (!isDefault || one.local === name || one.local === "*" || judge.ruleOnImport(file, one) !== "certain")
					continue;
				const line = file.lineAt(one.start);
				const text = file.lines[line - 1] ?? "";
				uses.push({ file: file.path, line, text, word: "default", role: "import", verdict: "certain" });
				if (one.local !== "default") uses.push(...(await this.#ruleOnAlias(judge, one.local, [file], file)));
			}
		}
		return uses;
	}

	/** Another name counts only where it is known to be the alias. */
	async #ruleOnAlias(judge: Judge, alias: string, files: SourceFile[], origin: SourceFile): Promise<RuledUse[]> {
		const uses = await this.#rule(judge, alias, files);
		const mayBeAlias = ({ verdict, file }: RuledUse): boolean =>
			file === origin.path && (verdict === "likely" || verdict === "possible");
		return uses.filter((use) => use.verdict === "certain" || mayBeAlias(use));
	}

	async #rule(judge: Judge, word: string, files: SourceFile[]): Promise<RuledUse[]> {
		const places = files.flatMap((file) => offsetsOf(word, file.text).map((start) => ({ file, start })));
		const uses: RuledUse[] = [];
		await forEachInSlices(places, this.#index.signal, ({ file, start }) => {
			const ruling = judge.rule(file, { start, end: start + word.length });
			const line = file.lineAt(start);
			const around = enclosingDefinition(file.definitions, line);
			const within =
				ruling.role === "definition"
					? file
							.named(word)
							.find((one) => one.line === line)
							?.owners.at(-1)
					: around?.line === line
						? around.owners.at(-1)
						: around?.name;
			uses.push({ file: file.path, line, text: file.lines[line - 1] ?? "", word, within, ...ruling });
		});
		return uses;
	}

	async #open(matches: { file: string }[]): Promise<SourceFile[]> {
		const files: SourceFile[] = [];
		await forEachInSlices(new Set(matches.map(({ file }) => file)), this.#index.signal, (path) => {
			const file = this.#sources.openSearched(path);
			if (file) files.push(file);
		});
		return files;
	}

	async #search(words: string[], like: string): Promise<TextMatch[]> {
		return (await search(this.#index, words, (file) => familyOf(file) === familyOf(like))).matches;
	}
}

function search(index: CodeIndex, words: string[], include: (file: string) => boolean): Promise<TextMatches> {
	return index.files.findText({ words, wholeWord: true, include });
}

function familyOf(file: string): string {
	return languageOf(file)?.family ?? posix.extname(file);
}

/** A line in a language that cannot be read, or in another one, which may reach ours by a template or a binding. */
function ruleOnForeign({ file }: TextMatch, word: string, families: Set<string>): Ruling["verdict"] {
	if (PROSE_EXTENSIONS.has(posix.extname(file))) return "mention";
	return families.size === 0 || families.has(familyOf(file)) || isDistinctive(word) ? "possible" : "namesake";
}

function strongestOfEachLine(uses: RuledUse[], home: string | undefined): RuledUse[] {
	const strength = ({ verdict, role }: RuledUse): number =>
		2 * STRONGEST_FIRST.indexOf(verdict) + Number(role === "link");
	const files = [...Map.groupBy(uses, ({ file }) => file)].map(([file, inFile]) => ({
		order: `${Number(file !== home)}${Number(isTestFile(file))}${file}`,
		uses: inFile.sort((a, b) => a.line - b.line || strength(a) - strength(b)),
	}));
	return files
		.sort((a, b) => (a.order < b.order ? -1 : 1))
		.flatMap(({ uses }) => uses.filter(({ line }, at) => line !== uses[at - 1]?.line));
}
