// Narrows overloads down by a call's arguments. Where the arguments fit none, as in the middle of a change, all stay.

import { type Definition, isType, isValue } from "../definition.ts";
import type { Expressions } from "./expressions.ts";
import { acceptsCount, parameterTypes } from "./parameters.ts";
import { definitionsOf, type Resolver } from "./resolver.ts";
import type { SourceFile } from "./source-file.ts";
import type { Range } from "./syntax.ts";

const LITERAL_TYPES: [RegExp, string[]][] = [
	[/^"[^.?]*$/, ["String", "string", "CharSequence", "Object", "object"]],
	[/^'[^']*'$/, ["char", "Character", "int", "Object", "object"]],
	[/^(?:true|false)$/, ["boolean", "Boolean", "bool", "Object", "object"]],
];

export function byCount(overloads: Definition[], given: Range[]): Definition[] {
	const fitting = overloads.filter((one) => !isValue(one) && acceptsCount(one, given.length));
	return fitting.length > 0 ? fitting : overloads;
}

/** `accepted` has, for each argument whose type is known, the names of the types that it can be given for. */
export function byType(overloads: Definition[], accepted: (string[] | undefined)[]): Definition[] {
	const fitting = (isFit: (type: string, names: string[]) => boolean): Definition[] =>
		overloads.filter((one) => parameterTypes(one).every((type, at) => !accepted[at] || isFit(type, accepted[at])));
	const exact = fitting((type, [own]) => type === own);
	// A type parameter or a rest parameter accepts types of any name.
	const loose = fitting((type, names) => names.includes(type) || /^[A-Z]$|\.\.\.$/.test(type));
	return [exact, loose].find((some) => some.length > 0) ?? overloads;
}

/** The names of the parameter types that an argument can be given for, with its own first. */
export function typesAccepting(
	resolver: Resolver,
	expressions: Expressions,
	file: SourceFile,
	argument: Range,
): string[] | undefined {
	const code = file.code.slice(argument.start, argument.end);
	const literal = LITERAL_TYPES.find(([pattern]) => pattern.test(code));
	if (literal) return literal[1];
	const type = definitionsOf(expressions.typeAt(file, argument)).find(isType);
	if (type) return [type, ...resolver.ancestorsOf(type)].map(({ name }) => name).concat("Object", "object");
	const meaning = /^\w+$/.test(code) ? expressions.meaningAt(file, argument) : undefined;
	const start = meaning?.kind === "variable" ? meaning.variable.typeStart : undefined;
	const written = start === undefined ? undefined : file.matchAt(/\w+(?:\[\]|\.\.\.)?/y, start)?.[0];
	return written ? [written] : undefined;
}
