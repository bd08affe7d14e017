// Compares a call's arguments with a definition's parameters.

import { afterBrackets } from "../blocks.ts";
import type { Definition } from "../definition.ts";
import { isReceiver, parameterListStart, parametersOf, splitList } from "../names.ts";
import type { SourceFile } from "./source-file.ts";
import { itemsIn, openingAfter, type Range } from "./syntax.ts";

/** The arguments of the name that ends here, if it is called. */
export function argumentsAt(file: SourceFile, end: number): Range[] | undefined {
	const opening = openingAfter(file, end);
	return opening === undefined ? undefined : itemsIn(file, opening);
}

/** Whether an argument was cut at a comma among its type arguments, as `Map::<&str, u8>::new()` is. */
export function isCutShort(file: SourceFile, { start, end }: Range): boolean {
	const code = file.code.slice(start, end);
	return (code.match(/(?<!<)<(?![-<= ])/g)?.length ?? 0) > (code.match(/(?<![-=])>/g)?.length ?? 0);
}

/** Without the receiver, and without C's `void`. */
function ownParameters(definition: Definition): string[] {
	return parametersOf(definition).filter((one, at) => !(at === 0 && isReceiver(one)) && !/^(?:void|[*/])$/.test(one));
}

export function acceptsCount(definition: Definition, count: number | undefined): boolean {
	if (count === undefined) return true;
	const parameters = ownParameters(definition);
	const isRest = (one: string): boolean => /\.\.\.|^(?:\*|params |vararg )/.test(one);
	const required = parameters.filter((one) => !isRest(one) && !/=(?!>)|\?:/.test(one));
	return required.length <= count && (count <= parameters.length || parameters.some(isRest));
}

/** Each parameter's type without packages, type arguments and modifiers, in a language that writes it first. */
export function parameterTypes(definition: Definition): string[] {
	return ownParameters(definition).map((parameter) => {
		const [declaration = ""] = parameter
			.replace(/<.*>|@\w+|\b(?:final|const|struct|enum)\b|\w+(?:\.|::)(?=\w)/g, "")
			.split("=");
		const words = declaration.match(/\w+|\[\]|\.\.\./g) ?? [];
		const isNamedFirst = declaration.includes(":");
		return (isNamedFirst ? words.slice(1) : words.slice(0, Math.max(words.length - 1, 1))).join("");
	});
}

/** The same for Go, where `a, b int` gives both the type, and an interface may leave all names out. */
export function goParameterTypes(definition: Definition): string[] {
	const parameters = parametersOf(definition).map((one) =>
		one.replace(/\w+\.(?=\w)/g, "").replace("interface{}", "any"),
	);
	if (!parameters.some((one) => /^(?!chan\b)\w+ /.test(one))) return parameters;
	const types = parameters.map((one) => one.slice(one.indexOf(" ") + 1 || one.length));
	return types.map((_, at) => types.slice(at).find(Boolean) ?? "");
}

export function goResultCount(definition: Definition): number {
	const { signature } = definition;
	const results = signature.slice(afterBrackets(signature, parameterListStart(definition))).trim();
	return results.startsWith("(") ? splitList(results.slice(1, -1), ",").length : Number(results !== "");
}
