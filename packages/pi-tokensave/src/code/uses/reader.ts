// Rules on each place where a name stands in the target's own language, and follows the name through renaming imports.

import type { TextMatch } from "../../files/project-files.ts";
import { forEachInSlices } from "../../files/slices.ts";
import type { CodeIndex, IndexedSymbol } from "../../freshness/code-index.ts";
import { languageOf } from "../../languages.ts";
import { type Definition, enclosingDefinition, isType, placeOf, qualifiedName } from "../definition.ts";
import { moduleWords } from "../imports/module-words.ts";
import type { Import } from "../imports/style.ts";
import { findRelatives } from "./family.ts";
import { Judge, namesItsType, type Ruling } from "./judge.ts";
import { definitionsOf, Resolver } from "./resolver.ts";
import { offsetsOf, type SourceFile } from "./source-file.ts";
import { Sources } from "./sources.ts";
import { itemsIn, openingAfter } from "./syntax.ts";
import { Target } from "./target.ts";

export interface RuledLine extends TextMatch, Ruling {
	/** The name on the line, which after a renaming import is not the one asked for. */
	word: string;
	isAlias?: boolean;
	/** Where the word stands in the file, if the file was parsed. */
	offset?: number;
	/** The definition around the line. */
	within?: string;
	/** The lines below, where a call's arguments or a definition's parameters go on there. */
	continuation?: { lines: string[]; isWhole: boolean };
}

const CALL_OF_SUPER = /\b(?<word>super|base)\((?!\)\.|\w+, self)/dg;
/** The most lines that are kept below the first line of a call, and below that of its last argument. */
const MAX_CONTINUATION = 10;
const MAX_LAST_ARGUMENT = 2;
const MAY_CONSTRUCT = new Set(["new", "class", "call", "apply", "bind"]);

export class UseReader {
	readonly #index: CodeIndex;
	readonly #sources: Sources;
	readonly #resolver: Resolver;

	/** `symbols` are TokenSave's for the name that is asked about. */
	constructor(index: CodeIndex, symbols: IndexedSymbol[]) {
		this.#index = index;
		this.#sources = new Sources(index.files, symbols);
		this.#resolver = new Resolver(this.#sources);
	}

	/** `matches` are the lines that hold `name`. A line that holds it twice is ruled on twice. */
	async read(name: string, asked: Definition[], matches: TextMatch[]): Promise<RuledLine[]> {
		const files = await this.#open(matches);
		const places = new Set(asked.map(placeOf));
		const named = files.flatMap((file) => file.named(name));
		const found = named.filter((one) => places.has(placeOf(one)));
		const targets = found.flatMap((one) => (namesItsType(one) ? (this.#resolver.ownerOf(one) ?? []) : one));
		const namesakes = named.filter((one) => !namesItsType(one));
		const relatives = await findRelatives(this.#resolver, targets, namesakes, this.#index.signal);
		const judge = new Judge(new Target(name, relatives, namesakes), this.#resolver);
		const lines = await this.#rule(judge, name, files);
		const renamed = await this.#underOtherNames(judge, name, lines);
		return [...lines, ...renamed, ...(await this.#constructions(found.filter(({ kind }) => kind === "constructor")))];
	}

	/** A constructor is called by the name of its class, of a subclass that has none, or as `super(…)`. */
	async #constructions(constructors: Definition[]): Promise<RuledLine[]> {
		const classes = new Set(constructors.flatMap((one) => this.#resolver.ownerOf(one) ?? []));
		const lines: RuledLine[][] = [];
		for (const type of classes) {
			const home = this.#sources.fileOf(type);
			const matches = await this.#search([type.name], home);
			const uses = await this.read(type.name, [type], matches);
			lines.push(uses.filter((line) => !line.role && mayBeUse(line) && !this.#namesAMember(line)));
			lines.push(callsIn(home, type, home.language.constructsSelf));
			for (const file of await this.#open(matches)) {
				const isChild = (one: Definition): boolean =>
					one.kind === "class" && this.#resolver.parentsOf(one).flatMap(definitionsOf).includes(type);
				for (const child of file.definitions.filter(isChild)) {
					const own = file.definitions.filter((one) => one.kind === "constructor" && file.parentOf(one) === child);
					if (own.length === 0) classes.add(child);
					lines.push(own.flatMap((one) => callsIn(file, one, file.language.constructsParent ?? CALL_OF_SUPER)));
				}
			}
		}
		return lines.flat();
	}

	/** Whether a class's name only leads to one of its members, as in `Queue.LIMIT`. */
	#namesAMember({ file: path, offset, word }: RuledLine): boolean {
		const file = this.#sources.open(path);
		const member = file?.matchAt(/(?:\.|::)\$?(\w+)/y, (offset ?? 0) + word.length)?.[1];
		return member !== undefined && !MAY_CONSTRUCT.has(member) && !file?.language.constructors.includes(member);
	}

	/** The uses of the names that imports and exports give to the target. */
	async #underOtherNames(judge: Judge, name: string, direct: RuledLine[]): Promise<RuledLine[]> {
		const lines = direct.filter(mayBeUse);
		const directCount = lines.length;
		const followed = new Set<Import>();
		const searched = new Set([name]);
		// The loop also visits the lines that it adds.
		for (const { file: path, word, role, offset } of lines) {
			const file = role === "import" || role === "definition" ? this.#sources.open(path) : undefined;
			for (const one of file && offset !== undefined ? this.#sources.importsAt(file, offset) : []) {
				if (!file || !renames(one, word) || followed.has(one) || searched.has(one.local)) continue;
				followed.add(one);
				const isSearched = one.isPassedOn && one.local !== "default";
				if (isSearched) searched.add(one.local);
				const holders = isSearched ? await this.#open(await this.#search([one.local], file)) : [file];
				const found =
					one.local === "default"
						? await this.#importsOfDefault(judge, file)
						: await this.#rule(judge, one.local, holders);
				// In another file, the alias counts only where it is known to be this one.
				for (const use of found) if (use.verdict === "certain" || (use.file === path && mayBeUse(use))) lines.push(use);
			}
		}
		return lines.slice(directCount).map((line) => ({ ...line, isAlias: true }));
	}

	/** Each file gives a module's own value whatever name it likes, but must spell the module's. */
	async #importsOfDefault(judge: Judge, module: SourceFile): Promise<RuledLine[]> {
		const words = moduleWords(module.path, this.#sources.paths);
		const lines: RuledLine[] = [];
		await forEachInSlices(await this.#open(await this.#search(words, module)), this.#index.signal, (file) => {
			for (const one of this.#sources.importsOf(file)) {
				if (one.module === "" || importedName(one) !== "default" || one.local === "*") continue;
				const verdict = judge.ruleOnImport(file, one);
				if (verdict === "certain") lines.push(lineOf(file, one.start, "default", { role: "import", verdict }));
			}
		});
		return lines;
	}

	async #rule(judge: Judge, word: string, files: SourceFile[]): Promise<RuledLine[]> {
		const places = files.flatMap((file) => offsetsOf(word, file.text).map((start) => ({ file, start })));
		const lines: RuledLine[] = [];
		await forEachInSlices(places, this.#index.signal, ({ file, start }) => {
			lines.push(lineOf(file, start, word, judge.rule(file, { start, end: start + word.length })));
		});
		return lines;
	}

	async #open(matches: TextMatch[]): Promise<SourceFile[]> {
		const files: SourceFile[] = [];
		await forEachInSlices(new Set(matches.map(({ file }) => file)), this.#index.signal, (path) => {
			const file = this.#sources.openSearched(path);
			if (file) files.push(file);
		});
		return files;
	}

	async #search(words: string[], { language }: SourceFile): Promise<TextMatch[]> {
		const include = (path: string): boolean => languageOf(path)?.family === language.family;
		return (await this.#index.files.findText({ words, wholeWord: true, include })).matches;
	}
}

/** The matches of `call` in a definition, but not in a class inside it. */
function callsIn(file: SourceFile, definition: Definition, call: RegExp | undefined): RuledLine[] {
	const start = file.startOf(definition.line);
	const calls = call ? file.code.slice(start, file.startOf(definition.endLine + 1)).matchAll(call) : [];
	return [...calls].flatMap(({ indices, groups }) => {
		const offset = start + (indices?.groups?.word?.[0] ?? 0);
		const isOwn = file.scopesAt(offset).find((scope) => scope === definition || isType(scope)) === definition;
		return isOwn ? lineOf(file, offset, groups?.word ?? "", { verdict: "certain" }) : [];
	});
}

function mayBeUse({ verdict }: Ruling): boolean {
	return verdict !== "namesake" && verdict !== "mention";
}

function importedName({ members }: Import): string {
	return members.at(-1) ?? "default";
}

/** Whether an import takes `word` and gives it another name, or passes a module's own value on. */
function renames(one: Import, word: string): boolean {
	return importedName(one) === word && one.local !== "*" && (one.local !== word || word === "default");
}

function lineOf(file: SourceFile, offset: number, word: string, ruling: Ruling): RuledLine {
	const line = file.lineAt(offset);
	const around = enclosingDefinition(file.definitions, line);
	// A definition's first line has its name already.
	const defined = file.definedAt(offset).find(({ parameter }) => parameter) ?? (around?.line === line && around);
	const within = defined ? defined.owners.at(-1) : around && nameInFile(file, around, ruling);
	const continuation = mayBeUse(ruling) ? continuationOf(file, offset + word.length) : undefined;
	return { file: file.path, line, text: file.lines[line - 1] ?? "", offset, word, within, continuation, ...ruling };
}

/** A possible use is judged by where it stands, so a method gets its class if others in the file share its name. */
function nameInFile(file: SourceFile, around: Definition, { verdict }: Ruling): string {
	const isShared = verdict === "possible" && file.named(around.name).length > 1;
	return isShared ? qualifiedName(around) : around.name;
}

/** Enough to tell the arguments apart. A long last one, such as a callback, is given by its first line. */
function continuationOf(file: SourceFile, nameEnd: number): RuledLine["continuation"] {
	const opening = openingAfter(file, nameEnd);
	const last = opening === undefined ? undefined : itemsIn(file, opening)?.at(-1);
	if (opening === undefined || !last) return undefined;
	const [line, lastStart] = [file.lineAt(nameEnd), file.lineAt(last.start)];
	if (lastStart === line) return undefined;
	const closing = file.lineAt(file.partnerOf(opening) ?? last.end);
	const end = Math.min(closing - lastStart > MAX_LAST_ARGUMENT ? lastStart : closing, line + MAX_CONTINUATION);
	return { lines: file.lines.slice(line, end), isWhole: end === closing };
}
