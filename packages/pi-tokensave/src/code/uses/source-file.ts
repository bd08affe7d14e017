// One file as text, as code without comments and strings, and as definitions. Places in it are offsets.

import { escapeRegExp } from "../../escape.ts";
import type { IndexedSymbol } from "../../freshness/code-index.ts";
import type { Language } from "../../languages.ts";
import { type Definition, isValue } from "../definition.ts";
import { readDefinitions } from "../definitions-in-file.ts";
import { countUpTo, lineStartsOf, type Span, scan } from "../source.ts";

const OPENING: Record<string, string> = { ")": "(", "]": "[", "}": "{" };
const MAX_NAME_COLUMN = 600;
const NAME_CHARACTER = /[\p{L}\p{N}_$]/u;

export class SourceFile {
	readonly path: string;
	readonly language: Language;
	readonly lines: string[];
	readonly text: string;
	readonly code: string;
	readonly definitions: Definition[];
	readonly #spans: Span[];
	readonly #lineStarts: number[];
	readonly #byLine: Map<number, Definition[]>;
	readonly #named: Map<string, Definition[]>;
	/** For each line, the innermost definition around it that is not a variable or field. */
	readonly #scopes: Definition[] = [];
	readonly #parents = new Map<Definition, Definition | undefined>();
	#brackets: { offsets: number[]; partners: Map<number, number>; openAfter: number[] } | undefined;

	/** `symbols` are those of TokenSave that the text alone might not show. */
	constructor(path: string, lines: string[], language: Language, symbols: IndexedSymbol[]) {
		this.path = path;
		this.language = language;
		this.lines = lines;
		({ text: this.text, spans: this.#spans, code: this.code } = scan(lines, language));
		this.definitions = readDefinitions(path, lines, symbols);
		this.#named = Map.groupBy(this.definitions, ({ name }) => name);
		this.#byLine = Map.groupBy(this.definitions, ({ line }) => line);
		this.#lineStarts = lineStartsOf(lines);
		for (const definition of this.definitions) {
			this.#parents.set(definition, this.#scopes[definition.line]);
			if (isValue(definition)) continue;
			for (let line = definition.line; line <= definition.endLine; line++) this.#scopes[line] = definition;
		}
	}

	lineAt(offset: number): number {
		return countUpTo(this.#lineStarts, offset, (start) => start);
	}

	startOf(line: number): number {
		return this.#lineStarts[line - 1] ?? this.text.length;
	}

	/** The comment or string at this place. */
	spanAt(offset: number): Span | undefined {
		const span = this.#spans[countUpTo(this.#spans, offset, ({ start }) => start) - 1];
		return span && offset < span.end ? span : undefined;
	}

	named(name: string): Definition[] {
		return this.#named.get(name) ?? [];
	}

	/** The definitions whose own name stands at this place. */
	definedAt(offset: number): Definition[] {
		return (this.#byLine.get(this.lineAt(offset)) ?? []).filter((one) => this.nameOffset(one) === offset);
	}

	/** The functions, types and modules around a place, innermost first. */
	scopesAt(offset: number): Definition[] {
		const scopes: Definition[] = [];
		for (let scope = this.#scopes[this.lineAt(offset)]; scope; scope = this.parentOf(scope)) scopes.push(scope);
		return scopes;
	}

	parentOf(definition: Definition): Definition | undefined {
		return this.#parents.get(definition);
	}

	/** Where a definition's own name stands. */
	nameOffset({ name, line, kind, parameter }: Definition): number {
		const start = this.startOf(line);
		if (parameter) return start + parameter.column;
		const offsets = offsetsOf(
			name,
			this.code.slice(start, Math.min(this.startOf(line + 1), start + MAX_NAME_COLUMN)),
		).map((column) => start + column);
		// In `func (r Reader) Reader()` and `Cache::Cache()`, the name is the one before the parameters.
		const isFunction = kind === "method" || kind === "constructor";
		const beforeParameters = offsets.find((offset) => isFunction && this.code[offset + name.length] === "(");
		// C# often names a property after its type, which stands first.
		const isAfterType = (offset: number): boolean =>
			kind === "field" && this.language.declares === "Type name" && this.matchAt(/\w+(?:;| [={]|\n)/y, offset) !== null;
		return beforeParameters ?? offsets.find(isAfterType) ?? offsets[0] ?? start;
	}

	/** The other half of the bracket at this place. */
	partnerOf(offset: number): number | undefined {
		return this.#readBrackets().partners.get(offset);
	}

	/** The innermost opening bracket before this place that is not closed before it. */
	bracketAround(offset: number): number | undefined {
		const { offsets, openAfter } = this.#readBrackets();
		const open = openAfter[countUpTo(offsets, offset - 1, (at) => at) - 1] ?? -1;
		return open < 0 ? undefined : open;
	}

	/** The end of the code before this place, without the space between. */
	endBefore(offset: number): number {
		let end = offset;
		while (end > 0 && (this.code[end - 1] ?? "") <= " ") end--;
		return end;
	}

	/** The start of the code at or after this place. */
	startAfter(offset: number): number {
		let start = offset;
		while (start < this.code.length && (this.code[start] ?? "") <= " ") start++;
		return start;
	}

	/** The name that ends exactly here, or "". */
	wordBefore(end: number): string {
		let start = end;
		while (NAME_CHARACTER.test(this.code[start - 1] ?? "")) start--;
		// JavaScript's `this.#name`
		return this.code.slice(this.code.endsWith(".#", start) ? start - 1 : start, end);
	}

	/** What a sticky pattern matches at this place. */
	matchAt(pattern: RegExp, offset: number): RegExpExecArray | null {
		pattern.lastIndex = offset;
		return pattern.exec(this.code);
	}

	#readBrackets(): { offsets: number[]; partners: Map<number, number>; openAfter: number[] } {
		if (this.#brackets) return this.#brackets;
		this.#brackets = { offsets: [], partners: new Map(), openAfter: [] };
		const { offsets, partners, openAfter } = this.#brackets;
		const open: number[] = [];
		for (const { 0: bracket, index } of this.code.matchAll(/[()[\]{}]/g)) {
			const last = open.at(-1) ?? -1;
			if (!OPENING[bracket]) open.push(index);
			else if (this.code[last] === OPENING[bracket]) partners.set(last, index).set(index, open.pop() ?? last);
			offsets.push(index);
			openAfter.push(open.at(-1) ?? -1);
		}
		return this.#brackets;
	}
}

/** Where `word` stands whole in `text`, by the rule of `rg -w`. */
export function offsetsOf(word: string, text: string): number[] {
	const isInWord = (character = ""): boolean => character !== "$" && NAME_CHARACTER.test(character);
	const found = word === "" ? [] : [...text.matchAll(new RegExp(escapeRegExp(word), "g"))];
	return found.map(({ index }) => index).filter((at) => !isInWord(text[at - 1]) && !isInWord(text[at + word.length]));
}
