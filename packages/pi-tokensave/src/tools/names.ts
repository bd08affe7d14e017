import { isTestFile } from "../languages.ts";

export interface Definition {
	id: string;
	name: string;
	kind: string;
	file: string;
	start: number;
	/** Unknown for some definitions of a very common name. */
	end: number | undefined;
	signature: string;
	/** The classes, impl blocks and modules around it, outermost first. */
	owners: string[];
}

/** How much a node counts as the definition of its name. Lower is better. */
export const RANK = { major: 0, minor: 1, impl: 2, prose: 3, reference: 4 } as const;

const REFERENCES = /^(use|include|export|decorator|annotation_usage|generic_param|struct_tag)$/;
const MINOR = /^(field|const|static|val|var|enum_variant|constructor|module|namespace|\w*property|\w*package)$/;
const TYPES = /class|interface|^(struct|trait|enum|record|mixin|union|\w*object)$/;
const CALLABLES = /function|method|^(constructor|procedure)$/;

export function rankOf({ kind, file }: { kind: string; file: string }): number {
	if (REFERENCES.test(kind)) return RANK.reference;
	if (kind === "file" || kind === "doc" || /\.(mdx?|markdown|toml|ya?ml|json)$/i.test(file)) return RANK.prose;
	if (kind === "impl") return RANK.impl;
	return MINOR.test(kind) ? RANK.minor : RANK.major;
}

export function isCode(node: { kind: string; file: string }): boolean {
	return rankOf(node) <= RANK.minor;
}

export function isType(kind: string): boolean {
	return TYPES.test(kind);
}

/** Code before impl blocks and headings, and the product before its tests. Ties go by place, so answers are stable. */
export function byRelevance(a: Definition, b: Definition): number {
	const weight = (definition: Definition): number => {
		const isPart = definition.kind === "field" || definition.kind === "enum_variant";
		return rankOf(definition) + (isPart || !isCode(definition) || isTestFile(definition.file) ? 2 : 0);
	};
	return weight(a) - weight(b) || a.file.localeCompare(b.file, "en") || a.start - b.start;
}

/** Languages disagree on what a method or a class is called, so the everyday words match their whole family. */
export function matchesKind(kind: string, wanted: string): boolean {
	const word = wanted.trim().toLowerCase();
	if (word === "function" || word === "method") return CALLABLES.test(kind);
	return (
		((word === "class" || word === "type") && isType(kind)) ||
		kind.endsWith(word) ||
		(kind.startsWith(word) && !CALLABLES.test(kind))
	);
}

/** Splits `Class.method`, `module::name`, `Class#method` and Go's `(*Type).method`. Drops `()` and type arguments. */
export function splitName(name: string): { leaf: string; qualifiers: string[] } {
	const parts = name
		.replace(/^\(\*?(\w+)\)(?=\.)/, "$1")
		.replace(/\(\)$|(?<=\w)<\w.*>/g, "")
		.split(/::|[./]|(?<=\w)#/);
	const leaf = parts.pop() || name;
	return { leaf, qualifiers: parts.filter((part) => !/^(|crate|self|super|this|prototype)$/.test(part)) };
}

/** The definitions for which each qualifier names something around them, or a part of their file's path. */
export function qualifiedBy(definitions: Definition[], qualifiers: string[]): Definition[] {
	const last = qualifiers.at(-1);
	if (last === undefined) return definitions;
	const matches = definitions.filter(({ owners, file }) => {
		const known = [...owners, ...file.split(/[./]/)];
		return qualifiers.every((qualifier) => known.includes(qualifier));
	});
	// `Queue.push` means the class's own, though Queue.ts has other classes, and `queue.push` means the module's own.
	const isTypeName = /^_*\p{Lu}/u.test(last);
	const direct = matches.filter((one) => isCode(one) && one.owners.at(-1) === (isTypeName ? last : undefined));
	return direct.some((one) => isTypeName || rankOf(one) === RANK.major) ? direct : matches;
}

/** TokenSave writes `file::file::Class::name`, and keeps a Go method's receiver only in its signature. */
export function readOwners(qualifiedName: string, file: string, signature: string): string[] {
	const receiver = /^func \((?:\w+ )?\*?(\w+)/.exec(signature)?.[1];
	if (receiver) return [receiver];
	const segments = qualifiedName.replace(/<.*>/s, "").split("::").slice(0, -1);
	return segments.filter((segment) => segment !== file);
}

/** A definition's header on one line. TokenSave keeps only its first line, which may end before any parameter. */
export function joinSignature(lines: string[]): string {
	const closing = lines.findIndex((line) => /^\s*\)|\)\s*[:{]$/.test(line));
	const header = lines.slice(0, closing < 0 ? 1 : closing + 1).map((line) => line.trim());
	return header
		.join(" ")
		.replace("( ", "(")
		.replace(/,? \)/, ")")
		.replace(/ ?[:{]$/, "");
}

export function looseKey(name: string): string {
	return name.toLowerCase().replace(/[_-]/g, "");
}

/** From 0 to 1: the share of letter pairs that two names have in common. */
export function similarity(a: string, b: string): number {
	const pairs = (name: string): Set<string> => {
		const key = ` ${looseKey(name)} `;
		return new Set(Array.from({ length: key.length - 1 }, (_, at) => key.slice(at, at + 2)));
	};
	const [first, second] = [pairs(a), pairs(b)];
	return (2 * [...first].filter((pair) => second.has(pair)).length) / (first.size + second.size);
}

/** Search terms for a name that may be misspelt or run together: its own words, and each way it may start or end. */
export function nearTerms(name: string): string {
	const key = looseKey(name);
	const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, " ").split(/[\s_-]+/);
	const ends = [3, 4, 5, 6, 7, 8, 9].flatMap((length) => [key.slice(0, length), key.slice(-length)]);
	// A slip in a short name may leave no three letters as they were.
	const start = key.length < 6 ? [key.slice(0, 2)] : [];
	return [...new Set([key, ...words, ...ends, ...start].map((term) => term.toLowerCase()))].join(" ");
}
