// Finds the definitions that must be renamed together: overrides, what they override, prototypes and their bodies.

import { type Definition, isCallable, isType } from "../definition.ts";
import { ownParameters, parameterTypes } from "./parameters.ts";
import { definitionsOf, type Resolver } from "./resolver.ts";
import { remembered, styleOf } from "./sources.ts";
import { anonymousParent } from "./type-headers.ts";

export interface Relatives {
	family: Set<Definition>;
	/** Namesakes that could stand in for one of the family, because a type only has to have the right members. */
	lookalikes: Set<Definition>;
}

export function findRelatives(resolver: Resolver, targets: Definition[], namesakes: Definition[]): Relatives {
	const { sources } = resolver;

	/** The type or block whose parents say what a member overrides. */
	const holderOf = remembered((member: Definition): Definition | undefined => {
		const file = sources.fileOf(member);
		const anonymous = isCallable(member) ? anonymousParent(file, member) : undefined;
		if (anonymous) return definitionsOf(resolver.typeAtPath(file, anonymous)).find(isType);
		const parent = file.parentOf(member);
		return parent?.kind === "impl" ? parent : resolver.ownerOf(member);
	}, undefined);
	const byHolder = Map.groupBy(namesakes, holderOf);

	function areRelated(a: Definition, b: Definition): boolean {
		const [first, second] = [holderOf(a), holderOf(b)];
		const file = sources.fileOf(a);
		const hasOverloads = styleOf(file).hasClassScope && file.language.blocks === "braces";
		if (!first || !second) return !first && !second && isSameOuter(a, b) && (!hasOverloads || haveSameTypes(a, b));
		if (hasOverloads && isCallable(a) !== isCallable(b)) return false;
		if (resolver.isSameType(first, second)) return !hasOverloads || haveSameTypes(a, b);
		if (a.kind === "constructor") return false;
		if (file.language.imports === "go") return satisfies(first, second) || satisfies(second, first);
		if (!resolver.ancestorsOf(first).has(second) && !resolver.ancestorsOf(second).has(first)) return false;
		return !hasOverloads || haveSameTypes(a, b) || overridesLoosely(a, b);
	}

	/** A type argument, or a signature in the middle of a change, makes an override's parameters differ. */
	function overridesLoosely(a: Definition, b: Definition): boolean {
		const hasTwin = (one: Definition, other: Definition): boolean =>
			(byHolder.get(holderOf(other)) ?? []).some((rival) => haveSameTypes(one, rival));
		if (hasTwin(a, b) || hasTwin(b, a)) return false;
		const child = resolver.ancestorsOf(holderOf(a) as Definition).has(holderOf(b) as Definition) ? a : b;
		const parent = child === a ? b : a;
		const header = sources
			.fileOf(child)
			.lines.slice(child.firstLine - 1, child.line)
			.join(" ");
		const isAlone = (one: Definition): boolean => byHolder.get(holderOf(one))?.length === 1;
		if (/\boverride\b/i.test(header) && isAlone(parent) && isAlone(child)) return true;
		const [own, inherited] = [parameterTypes(child), parameterTypes(parent)];
		return (
			own.length === inherited.length &&
			inherited.every((type, at) => type === own[at] || /^(?:[A-Z]|T[A-Z]\w+)$/.test(type))
		);
	}

	function isSameOuter(a: Definition, b: Definition): boolean {
		if (a.isLocal || b.isLocal || `${a.owners}` !== `${b.owners}` || a.kind === "method") return false;
		const { imports } = sources.fileOf(a).language;
		if (a.file === b.file) return true;
		// Go has one definition for each platform, and C a prototype in a header.
		if (imports === "go") return directoryOf(a) === directoryOf(b);
		const isShared = ({ signature }: Definition): boolean => !signature.startsWith("static ");
		return imports === "include" && isShared(a) && isShared(b);
	}

	/** Whether a Go type has every method of an interface, by name and number of parameters. */
	function satisfies(type: Definition, wanted: Definition): boolean {
		if (wanted.kind !== "interface") return false;
		return [wanted, ...resolver.ancestorsOf(wanted)].every((part) => {
			const file = sources.fileOf(part);
			const methods = file.definitions.filter((one) => file.parentOf(one) === part && isCallable(one));
			return methods.every((method) => {
				const found = definitionsOf(resolver.memberOf({ kind: "definitions", definitions: [type] }, method.name));
				return found.some((one) => ownParameters(one).length === ownParameters(method).length);
			});
		});
	}

	const family = new Set(targets);
	const rest = new Set(namesakes.filter((one) => !family.has(one)));
	for (const member of family) {
		for (const other of rest) {
			if (!areRelated(member, other)) continue;
			family.add(other);
			rest.delete(other);
		}
	}

	const isContract = (member: Definition): boolean => {
		const holder = holderOf(member);
		return holder?.kind === "interface" || holder?.kind === "type" || /\bProtocol\b/.test(holder?.signature ?? "");
	};
	const members = [...family].filter((one) => one.kind === "method" || one.kind === "field");
	const isStructural = members.some((one) => sources.fileOf(one).language.hasStructuralTypes);
	const hasContract = members.some(isContract);
	const lookalikes = [...rest].filter((one) => {
		const isMember =
			one.kind === "method" || one.kind === "field" || (one.isLocal && one.signature.includes("override"));
		if (members.length === 0 || !isMember) return false;
		// Nothing says whose method an object literal's is.
		return holderOf(one) === undefined || (isStructural && (hasContract || isContract(one)));
	});
	return { family, lookalikes: new Set(lookalikes) };
}

function haveSameTypes(a: Definition, b: Definition): boolean {
	// C has no overloads, and a prototype may leave its parameters' names out.
	if (a.file.endsWith(".c") || b.file.endsWith(".c") || !isCallable(a) || !isCallable(b)) return true;
	return `${parameterTypes(a)}` === `${parameterTypes(b)}`;
}

function directoryOf({ file }: Definition): string {
	return file.slice(0, file.lastIndexOf("/") + 1);
}
