// Says whether a change to a definition's header concerns its callers.

import { languageOf, wordSet } from "../../languages.ts";
import { afterBrackets } from "../blocks.ts";
import { type Definition, isCallable, isType } from "../definition.ts";
import { parameterListStart, parametersOf, splitList } from "../names.ts";
import { offsetsOf } from "../uses/source-file.ts";

/** A header without its name and its white space. */
interface Header {
	/** Modifiers, and in some languages the type of the result. */
	lead: string[];
	parameters: string[];
	result: string;
}

/** Words before a name that say nothing about how it is called. */
const NEUTRAL_WORDS = wordSet("function const let var override final inline synchronized virtual open");
/** Words that only let more code call it. */
const OPENING_WORDS = new Set(["export", "pub", "public"]);
const CLOSING_WORDS = new Set(["private", "protected", "internal"]);
const OPTIONAL = /=(?!>)|\?:|\.\.\.|^\*/;
const TYPED_PARAMETER = /^(\w+\??):([^=]+)(=.*)?$/;
const UNION = /^(?:\w+\.)?(Union|Optional)\[(.*)\]$/;

export function haveSameSignature(a: Definition, b: Definition): boolean {
	const [first, second] = [headerOf(a), headerOf(b)];
	return !first || !second || JSON.stringify(first) === JSON.stringify(second);
}

export function haveSameParameters(a: Definition, b: Definition): boolean {
	return `${headerOf(a)?.parameters}` === `${headerOf(b)?.parameters}`;
}

/** Whether every call that suited `before` suits `after`, as when a parameter is added with a default. */
export function suitsOldCalls(before: Definition, after: Definition): boolean {
	const [old, next] = [headerOf(before), headerOf(after)];
	if (!old || !next) return true;
	const isAsReachable =
		old.lead.every((word) => next.lead.includes(word) || CLOSING_WORDS.has(word)) &&
		next.lead.every((word) => old.lead.includes(word) || OPENING_WORDS.has(word));
	// Writing down a type that was left to be inferred changes no call.
	const mayGainType = languageOf(after.file)?.hasStructuralTypes === true;
	const isKept = (parameter: string, at: number): boolean => {
		const now = next.parameters[at] ?? "";
		const untyped = mayGainType && !parameter.includes(":") ? now.replace(/:[^=]*/, "") : now;
		if (mayGainType && onlyWidensType(parameter, now)) return true;
		return [now, untyped].some((form) => form === parameter || form.startsWith(`${parameter}=`));
	};
	return (
		isAsReachable &&
		(old.result === next.result || (mayGainType && old.result === "")) &&
		old.parameters.every(isKept) &&
		next.parameters.slice(old.parameters.length).every((parameter) => OPTIONAL.test(parameter))
	);
}

/** `path:str` to `path:str|Path` or `path:Optional[str]`. Parameters are written without white space. */
function onlyWidensType(before: string, after: string): boolean {
	const [, name, type = "", value = ""] = TYPED_PARAMETER.exec(before) ?? [];
	const [, nextName, nextType = "", nextValue = ""] = TYPED_PARAMETER.exec(after) ?? [];
	if (name === undefined || name !== nextName || (value !== "" && value !== nextValue)) return false;
	const wider = choicesOf(nextType);
	return choicesOf(type).every((choice) => wider.includes(choice));
}

function choicesOf(type: string): string[] {
	const [, kind, choices = type] = UNION.exec(type) ?? [];
	return [...splitList(choices, ",|"), ...(kind === "Optional" ? ["None"] : [])];
}

/** Undefined for what takes no arguments: a value, or a type whose header is not also its constructor. */
function headerOf(definition: Definition): Header | undefined {
	const { name, signature, file } = definition;
	const offsets = offsetsOf(name, signature);
	const nameStart = offsets.find((offset) => signature[offset + name.length] === "(") ?? offsets[0] ?? 0;
	const opening = parameterListStart(definition);
	const isConstructor = isType(definition) && /^[^:]*\(/.test(signature) && languageOf(file)?.blocks === "braces";
	if (!isCallable(definition) && !isConstructor) return undefined;
	// A Go receiver's name, like a body that is one expression, is the function's own business.
	const lead = signature.slice(0, nameStart).replace(/^func \(\w+ /, "func (");
	const [result = ""] = opening < 0 ? [] : signature.slice(afterBrackets(signature, opening)).split(/ =>? | =>?$/, 1);
	const isAsync = /\basync\b/.test(signature.slice(nameStart, Math.max(opening, 0)));
	return {
		lead: [...(lead.match(/[\p{L}\p{N}_]+|[^\s\w]/gu) ?? []), ...(isAsync ? ["async"] : [])].filter(
			(word) => !NEUTRAL_WORDS.has(word),
		),
		parameters: parametersOf(definition).map(withoutSpace),
		result: isConstructor ? "" : withoutSpace(result),
	};
}

/** A formatter may also add a comma before a closing bracket, or change the quotes. */
export function withoutSpace(code: string): string {
	return code
		.replace(/\s+/g, "")
		.replace(/,(?=[)\]}])/g, "")
		.replaceAll("'", '"');
}
