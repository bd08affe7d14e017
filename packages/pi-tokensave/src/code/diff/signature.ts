// Says whether a use that suited a function's old header suits its new one. Only the number, names and order of its
// arguments can show that it does not. Whether another type, result or modifier will do is for a compiler to say.

import { languageOf, wordSet } from "../../languages.ts";
import { afterBrackets } from "../blocks.ts";
import type { Definition } from "../definition.ts";
import { splitList } from "../names.ts";
import type { SourceFile } from "../uses/source-file.ts";
import { type Header, headerOf, type Parameter, withoutSpace } from "./header.ts";

export const [FITS, MAY_BREAK] = [0, 1];
const BREAKS = 2;

/** For each argument, the name that it is given by, if any. */
type Labels = (string | undefined)[];

/** What a use shows of its arguments, and how it may give more. */
export interface Arguments {
	labels: Labels;
	more: ("by position" | "by name")[];
	/** Whether the call is a whole statement. */
	dropsResult?: boolean;
}

export const UNKNOWN_ARGUMENTS: Arguments = { labels: [], more: ["by position", "by name"] };

/** All that the fit of a use depends on. */
interface Usage {
	/** A function that is named and not called is a `value`. A `shape` relies on the whole list of parameters. */
	kind: "call" | "override" | "value" | "shape";
	given: Arguments;
	/** Whether it is in the function's own class or, if it has none, its own file. */
	isInside: boolean;
}

/** A function at one version of its file. */
export interface Version extends Header {
	definition: Definition;
	/** The code above the line with its name: decorators, attributes or a template's parameters. */
	above: string;
	/** The words and marks of its body. */
	body: string[];
}

const ANY_TYPE = wordSet("any unknown mixed");
/** Results that a caller may ignore, unlike a promise or an error. */
const PLAIN_RESULTS = new Set(["", ...wordSet("void bool boolean int long number string String")]);
/** Files in which a parameter's type or default does not limit what a call may give. */
const WITHOUT_TYPE_CHECKS = /\.(?:py|[cm]?jsx?)$/;
const UNION = /^(Union|Optional)\[(.*)\]$/;
/** How many words and marks on either side of a name show how it is used. */
const CONTEXT = 2;

/** Each overload is compared with all the others. */
const headerKeys = new WeakMap<Definition, string>();

export function haveSameSignature(a: Definition, b: Definition): boolean {
	if (a.signature === b.signature) return true;
	const [first, second] = [a, b].map((one) => {
		if (!headerKeys.has(one)) headerKeys.set(one, JSON.stringify(headerOf(one)) ?? "");
		return headerKeys.get(one);
	});
	return !first || !second || first === second;
}

export function versionOf(definition: Definition, file: SourceFile | undefined): Version[] {
	if (!file) return [];
	const { firstLine, line, endLine } = definition;
	const around = file.scopesAt(file.startOf(line)).filter((scope) => scope.line < line);
	const header = headerOf(definition, around.toReversed());
	if (!header) return [];
	const code = file.code.slice(file.startOf(line), file.startOf(endLine + 1));
	// The body starts after the parameters, and after Python's result.
	const start = afterBrackets(code, Math.max(code.indexOf("(", code.indexOf(definition.name)), 0));
	const body = code.slice(start).replace(/^ ?->[^:]*|,(?=\s*[)\]}])/g, "");
	const above = withoutSpace(file.code.slice(file.startOf(firstLine), file.startOf(line)));
	return [{ ...header, definition, above, body: body.match(/[\p{L}\p{N}_$]+|\S/gu) ?? [] }];
}

export function accepts(version: Version, { labels, more }: Arguments): boolean {
	return bind(version, labels, more.length > 0) !== undefined;
}

/** Gives a use's worst fit among the `olds` that it may have meant, each with the one of `nexts` that suits it best. */
export function fitsBetween(olds: Version[], nexts: Version[]): (usage: Usage) => number {
	const known = new Map<string, number>();
	const work = (usage: Usage): number => {
		const meant = olds.filter((old) => accepts(old, usage.given));
		const bestFit = (old: Version): number => Math.min(BREAKS, ...nexts.map((next) => fitOfUsage(old, next, usage)));
		return Math.max(FITS, ...(meant.length > 0 ? meant : olds).map(bestFit));
	};
	return (usage) => {
		const key = JSON.stringify(usage);
		const fit = known.get(key) ?? work(usage);
		known.set(key, fit);
		return fit;
	};
}

function fitOfUsage(old: Version, next: Version, { kind, given, isInside }: Usage): number {
	if (kind === "override" && old.parameters.length !== next.parameters.length) {
		// Where types are matched by shape, an override with fewer parameters compiles.
		return languageOf(next.definition.file)?.hasStructuralTypes ? MAY_BREAK : BREAKS;
	}
	const fit = fitOfCall(old, next, given, isInside);
	if (kind === "call") return fit;
	// An override must take the new calls too, and a shape must not grow.
	const backwards = kind === "value" ? FITS : fitOfCall(next, old, given, kind !== "override");
	return fit === FITS && backwards === FITS ? FITS : MAY_BREAK;
}

function fitOfCall(old: Version, next: Version, given: Arguments, isInside: boolean): number {
	const calls = possibleCalls(old, accepts(old, given) ? given : UNKNOWN_ARGUMENTS);
	const fits = new Set(calls.map((labels) => fitOfArguments(old, next, labels)));
	const fit = fits.size === 1 ? Math.max(...fits) : MAY_BREAK;
	const keepsTheRest =
		(isInside || keepsAccess(old, next)) && keepsModifiers(old, next) && keepsResult(old, next, given);
	return Math.max(fit, keepsTheRest ? FITS : MAY_BREAK);
}

function keepsAccess({ access: was, definition }: Version, { access: now }: Version): boolean {
	const isWidened = was === "unstated" && now === "internal" && !languageOf(definition.file)?.isPublicByDefault;
	return was === now || was === "private" || now === "public" || isWidened;
}

function keepsModifiers(old: Version, next: Version): boolean {
	const { declares, family } = languageOf(next.definition.file) ?? {};
	// Java, C++ and PHP let an object call a static method.
	const mayTurnStatic = declares === "Type name" && family !== "dotnet";
	const keepsLead = old.lead === next.lead || (mayTurnStatic && old.lead === "" && next.lead === "static");
	return keepsLead && old.conditions === next.conditions && old.above === next.above;
}

function keepsResult(old: Version, next: Version, { dropsResult }: Arguments): boolean {
	if (old.result === next.result || (old.result === "" && isOnlyAnnotated(old, next))) return true;
	return dropsResult === true && PLAIN_RESULTS.has(old.result) && PLAIN_RESULTS.has(next.result);
}

/** Whether a type that is written down for the first time only describes the same code. */
function isOnlyAnnotated(old: Version, next: Version): boolean {
	const isSameBody = old.body.length === next.body.length && old.body.every((word, at) => word === next.body[at]);
	return isSameBody && WITHOUT_TYPE_CHECKS.test(next.definition.file);
}

/** The shortest and the longest call that the arguments may stand for, in each way that more can be given. */
function possibleCalls(old: Version, { labels, more }: Arguments): Labels[] {
	if (more.length === 0) return [labels];
	const bound = bind(old, labels, true) ?? [];
	const left = old.parameters.filter((one) => one.isRest || !bound.includes(one));
	return more
		.flatMap((way) => {
			const labelOf = ({ label, isPositional }: Parameter): string | undefined =>
				isPositional ? (way === "by name" ? label : undefined) : (label ?? "**");
			return [left.filter(isRequired), left].map((some) => [...labels, ...some.map(labelOf)]);
		})
		.filter((call) => bind(old, call));
}

function isRequired({ fallback, isRest }: Parameter): boolean {
	return fallback === undefined && !isRest;
}

/** The parameter that each argument goes to. Undefined if the call is wrong. */
function bind({ parameters, definition }: Version, labels: Labels, mayHaveMore = false): Parameter[] | undefined {
	const positional = parameters.filter(({ isPositional }) => isPositional);
	const otherNames = parameters.find(({ isRest, isPositional }) => isRest && !isPositional);
	const bound: Parameter[] = [];
	for (const label of labels) {
		const parameter = label
			? (parameters.find((one) => one.label === label) ?? otherNames)
			: positional.find((one) => one.isRest || !bound.includes(one));
		if (!parameter || (!parameter.isRest && bound.includes(parameter))) return undefined;
		bound.push(parameter);
	}
	const places = bound.map((one) => parameters.indexOf(one));
	const isInOrder = places.every((place, at) => place >= (places[at - 1] ?? 0));
	if (!isInOrder && languageOf(definition.file)?.argumentNames === "labels") return undefined;
	return mayHaveMore || parameters.every((one) => !isRequired(one) || bound.includes(one)) ? bound : undefined;
}

function fitOfArguments(old: Version, next: Version, labels: Labels): number {
	const [before = [], after] = [bind(old, labels), bind(next, labels)];
	if (!after) return BREAKS;
	return Math.max(FITS, ...before.map((was, at) => fitOfParameter(old, next, was, after[at] as Parameter)));
}

/** An argument that went to `was` now goes to `now`. */
function fitOfParameter(old: Version, next: Version, was: Parameter, now: Parameter): number {
	if (was.isRest && !was.isPositional && !now.isRest) return FITS;
	const isMoved = (one: Parameter, other: Version): boolean =>
		/[^_]/.test(one.name) && other.parameters.some(({ name }) => name === one.name);
	const isRenamed = was.name !== now.name;
	if (was.isRest !== now.isRest) return MAY_BREAK;
	if (isRenamed && (isMoved(was, next) || isMoved(now, old))) return BREAKS;
	if (!keepsType(old, next, was, now)) return MAY_BREAK;
	if (!isRenamed) return FITS;
	// A type says all that a caller must know about a parameter that is taken apart.
	const isOnlyRenamed = /[{[(]/.test(was.name + now.name) ? was.type !== "" : isUsedAlike(old, next, was, now);
	return isOnlyRenamed ? FITS : MAY_BREAK;
}

function keepsType(old: Version, next: Version, was: Parameter, now: Parameter): boolean {
	if (was.type === now.type || (ANY_TYPE.has(now.type) && !now.isRest)) return true;
	if (was.type === "") return isOnlyAnnotated(old, next);
	return now.type === "" ? WITHOUT_TYPE_CHECKS.test(next.definition.file) : holds(now.type, was.type);
}

/** Whether every value of `narrow` is one of `wide`, as far as their text shows. */
function holds(wide: string, narrow: string): boolean {
	const choices = choicesOf(wide);
	const isHeld = (choice: string): boolean => {
		// C does not turn `char**` or `char*&` into one that starts with `const`.
		const forms = /\*[*&]/.test(choice) ? [choice] : [choice, `const${choice}`, `readonly${choice}`];
		return choices.some((one) => forms.includes(one) || onlyAddsOptions(one, choice));
	};
	return choicesOf(narrow).every(isHeld);
}

/** `{a:A}` to `{a:A;b?:B}`. */
function onlyAddsOptions(wide: string, narrow: string): boolean {
	const membersOf = (type: string): string[] => splitList(/^\{(.*)\}$/.exec(type)?.[1] ?? "", ",;");
	const [now, was] = [membersOf(wide), membersOf(narrow)];
	const isOldOrOptional = (member: string): boolean => was.includes(member) || /^\w+\?:/.test(member);
	return was.length > 0 && was.every((member) => now.includes(member)) && now.every(isOldOrOptional);
}

function choicesOf(written: string): string[] {
	const type = written
		.replace(/\b(?:typing|t|collections\.abc)\.(?=[A-Z])/g, "")
		.replace(/\b(?:List|Dict|Set|FrozenSet|Tuple|Type)(?=\[)/g, (name) => name.toLowerCase());
	const [, kind, inner = type] = UNION.exec(type) ?? [];
	// The choices of a function's result are not those of the function.
	if (/^\(.*\)[-=]>/.test(type)) return [type];
	const choices = splitList(inner, kind ? ",|" : "|").map((choice) => choice.replace(/^\?|\?$/, ""));
	return [...choices, ...(kind === "Optional" ? ["None"] : []), ...(/^\?|\?$/.test(type) ? ["null"] : [])];
}

/**
 * A new name can come with a new meaning, as `user` to `userId` does, or hide a swap.
 * It is only a name if the body does with it what it did with the old one.
 */
function isUsedAlike(old: Version, next: Version, was: Parameter, now: Parameter): boolean {
	const places = new Map([old, next].flatMap(({ parameters }) => parameters.map(({ name }, at) => [name, `#${at}`])));
	const usesIn = ({ body }: Version, { name }: Parameter): string[] => {
		// `{ job }` becomes `{ job: task }`.
		const words = body
			.map((word) => places.get(word) ?? word)
			.join(" ")
			.replace(/(#\d+) : \1\b/g, "$1")
			.split(" ");
		return words.flatMap((word, at) =>
			word === places.get(name) ? words.slice(Math.max(at - CONTEXT, 0), at + CONTEXT + 1).join(" ") : [],
		);
	};
	const [before, after] = [usesIn(old, was), new Set(usesIn(next, now))];
	if (before.length === 0) return after.size === 0 || /^\$?(?:_|$)/.test(was.name);
	return after.size === 0 || before.every((use) => after.has(use));
}
