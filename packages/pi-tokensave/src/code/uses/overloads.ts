// Narrows overloads down by a call's arguments. Where the arguments fit none, as in the middle of a change, all stay.

import { type Definition, isType, isValue } from "../definition.ts";
import type { Expressions } from "./expressions.ts";
import { acceptsCount, parameterTypes } from "./parameters.ts";
import { definitionsOf, type Resolver } from "./resolver.ts";
import type { SourceFile } from "./source-file.ts";
import type { Range } from "./syntax.ts";

/** A type parameter, or the root of all types. */
const ANY_TYPE = /^(?:[A-Z]|[oO]bject)(?:\[\])?$/;
const LITERAL_TYPES: [RegExp, string[]][] = [
	[/^"[^.?]*$/, ["String", "string", "CharSequence"]],
	[/^'[^']*'$/, ["char", "Character", "int"]],
	[/^(?:true|false)$/, ["boolean", "Boolean", "bool"]],
];

export function byCount(overloads: Definition[], given: Range[]): Definition[] {
	const fitting = overloads.filter((one) => !isValue(one) && acceptsCount(one, given.length));
	return fitting.length > 0 ? fitting : overloads;
}

/** `accepted` has, for each argument whose type is known, the names of the types that it can be given for. */
export function byType(overloads: Definition[], accepted: (string[] | undefined)[]): Definition[] {
	if (overloads.some(({ signature }) => /\.\.\.|\bparams /.test(signature))) return overloads;
	const fitting = (isFit: (type: string, names: string[]) => boolean): Definition[] =>
		overloads.filter((one) => parameterTypes(one).every((type, at) => !accepted[at] || isFit(type, accepted[at])));
	const exact = fitting((type, [own]) => type === own);
	if (exact.length > 0) return exact;
	const inherited = fitting((type, names) => names.includes(type));
	const acceptsAnything = overloads.some((one) => parameterTypes(one).some((type) => ANY_TYPE.test(type)));
	return inherited.length > 0 && !acceptsAnything ? inherited : overloads;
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
	if (type) return [type, ...resolver.ancestorsOf(type)].map(({ name }) => name);
	const meaning = /^\w+$/.test(code) ? expressions.meaningAt(file, argument) : undefined;
	const start = meaning?.kind === "variable" ? meaning.variable.typeStart : undefined;
	const written = start === undefined ? undefined : file.matchAt(/\w+(?:\[\]|\.\.\.)?/y, start)?.[0];
	return written && !ANY_TYPE.test(written) ? [written] : undefined;
}
