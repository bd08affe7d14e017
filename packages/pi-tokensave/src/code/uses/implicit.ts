// Tells which definitions are called where the project does not write their name.

import { languageOf } from "../../languages.ts";
import type { Definition } from "../definition.ts";
import type { SourceFile } from "./source-file.ts";

/** Whether the language calls it by itself, as it does an operator. */
export function isCalledByLanguage(definition: Definition): boolean {
	return isConversion(definition) || languageOf(definition.file)?.implicitNames?.test(definition.name) === true;
}

/** Where `[]`, `this` or the `bool` of `operator bool` is written, it is hardly ever this definition. */
export function hasNoOwnName(definition: Definition): boolean {
	const { name } = definition;
	return isConversion(definition) || (isCalledByLanguage(definition) && (!/\w/.test(name) || name === "this"));
}

function isConversion({ name, signature }: Definition): boolean {
	return signature.includes(`operator ${name}(`);
}

/** Whether a member says that it overrides another, or is one of those that a standard interface asks for. */
export function servesAParent(file: SourceFile, member: Definition): boolean {
	if (file.language.standardMethods?.some((pattern) => pattern.test(member.signature))) return true;
	const block = file.parentOf(member);
	return saysOverride(file, member) || (block?.kind === "impl" && / for /.test(block.signature));
}

export function saysOverride(file: SourceFile, { firstLine, line, signature }: Definition): boolean {
	const above = file.code.slice(file.startOf(firstLine), file.startOf(line + 1));
	return /@[oO]verride\b|#\[\\?Override\]/.test(above) || /(?:^|[\w)] )override(?: [\w=(]|$)/.test(signature);
}
