import { type DefinitionKind, languageOf } from "../languages.ts";

export interface Definition {
	name: string;
	kind: DefinitionKind;
	file: string;
	/** The line that has the name. Lines count from 1. */
	line: number;
	/** Before `line` if there are decorators, or a return type on a line of its own. */
	firstLine: number;
	endLine: number;
	/** Everything before the body, on one line, without comments. */
	signature: string;
	/** The definitions around it, outermost first, and then the receiver or class that it names itself. */
	owners: string[];
	/** A function without a body: a prototype, an overload's signature or an abstract method. */
	isPrototype: boolean;
	/** Inside a function. */
	isLocal: boolean;
	/** Set for a field that is declared as a parameter, with the column of its name. */
	parameter?: { column: number };
}

const TYPES = new Set<DefinitionKind>(["class", "struct", "interface", "enum", "type"]);
const CALLABLES = new Set<DefinitionKind>(["function", "method", "constructor", "macro"]);
const OTHER_KIND_NAMES = new Map<string, DefinitionKind>([
	["trait", "interface"],
	["protocol", "interface"],
	["namespace", "module"],
	["type_alias", "type"],
	["const", "variable"],
	["constant", "variable"],
	["static", "variable"],
	["var", "variable"],
	["property", "field"],
	["enum_variant", "field"],
]);

export function isType({ kind }: { kind: DefinitionKind }): boolean {
	return TYPES.has(kind);
}

export function isCallable({ kind }: { kind: DefinitionKind }): boolean {
	return CALLABLES.has(kind);
}

export function isValue({ kind }: { kind: DefinitionKind }): boolean {
	return kind === "field" || kind === "variable";
}

/** A component of a Java record is also a method without parameters. */
export function hasAccessor({ parameter, file }: Definition): boolean {
	return parameter !== undefined && languageOf(file)?.namesMethodsOnlyToCall === true;
}

/** Whether the functions directly inside it are methods. */
export function hasMembers({ kind }: { kind: DefinitionKind }): boolean {
	return TYPES.has(kind) || kind === "impl";
}

/** `Queue.push`, or the bare name of a definition with no owner. */
export function qualifiedName({ name, owners }: Definition): string {
	return [...owners.slice(-1), name].join(".");
}

/** Whether two paths of owners agree, where `using namespace` may have let one leave out its start. */
export function mayShareOwners({ owners: a }: Definition, { owners: b }: Definition): boolean {
	const length = Math.min(a.length, b.length);
	return `${a.slice(-length)}` === `${b.slice(-length)}`;
}

/** The path that a file shares with its stubs or its header, as `a.py` does with `a.pyi` and `a.js` with `a.d.ts`. */
export function withoutExtension({ file }: Definition): string {
	return file.replace(/(?:\.d)?\.\w+$/, "");
}

/** A key for the line that something is on. */
export function placeOf({ file, line }: { file: string; line: number }): string {
	return `${file}:${line}`;
}

export function byPlace(a: { file: string; line: number }, b: { file: string; line: number }): number {
	if (a.file === b.file) return a.line - b.line;
	return a.file < b.file ? -1 : 1;
}

export function contains(outer: Definition, inner: Definition): boolean {
	return outer.file === inner.file && outer.line < inner.line && inner.endLine <= outer.endLine;
}

/** A file is asked about once for each line that holds a name. */
const enclosingByLine = new WeakMap<Definition[], Definition[]>();

/** The innermost of one file's definitions, in order of line, around `line`. Locals and parameters do not count. */
export function enclosingDefinition(definitions: Definition[], line: number): Definition | undefined {
	let byLine = enclosingByLine.get(definitions);
	if (!byLine) {
		byLine = [];
		for (const one of definitions) {
			if (one.parameter || (one.isLocal && isValue(one))) continue;
			for (let at = one.firstLine; at <= one.endLine; at++) byLine[at] = one;
		}
		enclosingByLine.set(definitions, byLine);
	}
	return byLine[line];
}

/** Languages disagree on what a method or a class is called, so the everyday words match their whole family. */
export function isOfKind(definition: Definition, wanted: string): boolean {
	const word = wanted.trim().toLowerCase();
	if (word === "function" || word === "method") return isCallable(definition);
	if (word === "class" || word === "type") return isType(definition);
	const kind = OTHER_KIND_NAMES.get(word) ?? word;
	return kind === "variable" ? isValue(definition) : definition.kind === kind;
}
