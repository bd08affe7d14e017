// Finds the definitions that must be renamed together: overrides, what they override, prototypes and their bodies.

import { posix } from "node:path";
import { forEachInSlices } from "../../files/slices.ts";
import { type Definition, isCallable, isType } from "../definition.ts";
import { ownParameters, parameterTypes } from "./parameters.ts";
import { definitionsOf, meaningOf, type Resolver } from "./resolver.ts";
import { remembered, styleOf } from "./sources.ts";
import { isMember, type Relatives } from "./target.ts";
import { anonymousParent } from "./type-headers.ts";

const TYPE_PARAMETER = /^(?:[A-Z]\d?|T[A-Z]\w+)$/;

export async function findRelatives(
	resolver: Resolver,
	targets: Definition[],
	namesakes: Definition[],
	signal: AbortSignal,
): Promise<Relatives> {
	const kinship = new Kinship(resolver);
	await forEachInSlices(namesakes, signal, (one) => kinship.add(one));
	const family = new Set(targets);
	const rest = new Set(namesakes.filter((one) => !family.has(one)));
	await forEachInSlices(family, signal, (member) => {
		for (const other of rest) {
			if (!kinship.areRelated(member, other)) continue;
			family.add(other);
			rest.delete(other);
		}
	});

	const members = [...family].filter(isMember);
	const hasContract = members.some((one) => kinship.isContract(one));
	const mayStandIn = (one: Definition): boolean => {
		// Nothing says whose method an object literal's is, or one of Kotlin's `object : Listener { … }`.
		if (!kinship.holderOf(one)) return isMember(one) || /\boverride\b/.test(one.signature);
		return (
			resolver.sources.fileOf(one).language.hasStructuralTypes === true && (hasContract || kinship.isContract(one))
		);
	};
	return { family, lookalikes: new Set(members.length > 0 ? [...rest].filter(mayStandIn) : []) };
}

class Kinship {
	readonly #resolver: Resolver;
	/** The namesakes in each type. */
	readonly #overloads = new Map<Definition | undefined, Definition[]>();
	readonly #typesOf = remembered((one: Definition) => parameterTypes(one), []);

	constructor(resolver: Resolver) {
		this.#resolver = resolver;
	}

	add(namesake: Definition): void {
		const holder = this.holderOf(namesake);
		if (holder) this.#resolver.ancestorsOf(holder);
		if (!this.#overloads.get(holder)?.push(namesake)) this.#overloads.set(holder, [namesake]);
	}

	/** The type or block whose parents say what a member overrides. */
	readonly holderOf = remembered((member: Definition): Definition | undefined => {
		const file = this.#resolver.sources.fileOf(member);
		const anonymous = isCallable(member) ? anonymousParent(file, member) : undefined;
		if (anonymous) return definitionsOf(this.#resolver.typeAtPath(file, anonymous)).find(isType);
		const parent = file.parentOf(member);
		return parent?.kind === "impl" ? parent : this.#resolver.ownerOf(member);
	}, undefined);

	/** Whether a member belongs to an interface, which a type may fit without naming it. */
	isContract(member: Definition): boolean {
		const holder = this.holderOf(member);
		return holder?.kind === "interface" || holder?.kind === "type" || /\bProtocol\b/.test(holder?.signature ?? "");
	}

	areRelated(a: Definition, b: Definition): boolean {
		const [first, second] = [this.holderOf(a), this.holderOf(b)];
		const { language } = this.#resolver.sources.fileOf(a);
		if (language.declares && isCallable(a) !== isCallable(b)) return false;
		if (!first || !second) return !first && !second && this.#shareScope(a, b) && this.#isSameOverload(a, b);
		if (this.#resolver.isSameType(first, second)) return this.#isSameOverload(a, b);
		if (a.kind === "constructor") return false;
		if (language.imports === "go") return this.#implements(a, first, second) || this.#implements(b, second, first);
		if (this.#resolver.ancestorsOf(first).has(second)) return this.#overrides(a, b);
		return this.#resolver.ancestorsOf(second).has(first) && this.#overrides(b, a);
	}

	#hasOverloads(one: Definition): boolean {
		const file = this.#resolver.sources.fileOf(one);
		const isC = one.file.endsWith(".c");
		return isCallable(one) && styleOf(file).hasClassScope === true && file.language.blocks === "braces" && !isC;
	}

	#haveSameTypes(a: Definition, b: Definition): boolean {
		return `${this.#typesOf(a)}` === `${this.#typesOf(b)}`;
	}

	/** Whether `one` has its exact counterpart beside `other`. */
	#hasTwinBeside(one: Definition, other: Definition): boolean {
		const rivals = this.#overloads.get(this.holderOf(other)) ?? [];
		return rivals.some((rival) => rival !== one && this.#haveSameTypes(one, rival));
	}

	#isSameOverload(a: Definition, b: Definition): boolean {
		if (!this.#hasOverloads(a) || !this.#hasOverloads(b) || this.#haveSameTypes(a, b)) return true;
		// A prototype and its body can spell a type differently, or be in the middle of a change.
		const isCpp = this.#resolver.sources.fileOf(a).language.imports === "include";
		return isCpp && a.isPrototype !== b.isPrototype && !this.#hasTwinBeside(a, b) && !this.#hasTwinBeside(b, a);
	}

	#overrides(child: Definition, parent: Definition): boolean {
		if (!this.#hasOverloads(child)) return true;
		if ([child, parent].some(({ signature }) => /^(?:\w+ )?(?:private|static) /.test(signature))) return false;
		if (this.#haveSameTypes(child, parent)) return true;
		if (this.#hasTwinBeside(child, parent) || this.#hasTwinBeside(parent, child)) return false;
		// A type argument, or a signature in the middle of a change, makes an override's parameters differ.
		const { lines } = this.#resolver.sources.fileOf(child);
		const saysSo = lines.slice(child.firstLine - 1, child.line).some((line) => /\boverride\b/i.test(line));
		const isAlone = (one: Definition): boolean => this.#overloads.get(this.holderOf(one))?.length === 1;
		if (saysSo && isAlone(parent) && isAlone(child)) return true;
		if (!saysSo && !isAlone(child)) return false;
		const [own, inherited] = [this.#typesOf(child), this.#typesOf(parent)];
		return (
			own.length === inherited.length &&
			inherited.every(
				(type, at) => type === own[at] || (TYPE_PARAMETER.test(type) && (saysSo || /^[A-Z]/.test(own[at] ?? ""))),
			)
		);
	}

	/** For two definitions outside any type. */
	#shareScope(a: Definition, b: Definition): boolean {
		if (a.isLocal || b.isLocal || `${a.owners}` !== `${b.owners}`) return false;
		if (a.owners.length === 0 && (isMember(a) || isMember(b))) return false;
		if (a.file === b.file) return true;
		const { imports } = this.#resolver.sources.fileOf(a).language;
		// Go has one definition for each platform, C a prototype in a header, and Python and TypeScript a file of stubs.
		if (imports === "go") return posix.dirname(a.file) === posix.dirname(b.file);
		if (imports === "include") return !a.signature.startsWith("static ") && !b.signature.startsWith("static ");
		const withoutExtension = ({ file }: Definition): string => file.replace(/(?:\.d)?\.\w+$/, "");
		return withoutExtension(a) === withoutExtension(b);
	}

	/** A Go method also serves an interface through each type that embeds its own. */
	#implements(method: Definition, type: Definition, wanted: Definition): boolean {
		if (wanted.kind !== "interface") return false;
		const promotes = (one: Definition): boolean =>
			definitionsOf(this.#resolver.memberOf(meaningOf([one]), method.name)).includes(method);
		return [type, ...this.#embeddersOf(type).filter(promotes)].some((one) => this.#satisfies(one, wanted));
	}

	/** Those in the type's own package, and in the files that are open. */
	readonly #embeddersOf = remembered((type: Definition): Definition[] => {
		const { sources } = this.#resolver;
		sources.openHolding(sources.paths.inDirectory(posix.dirname(type.file)), type.name, "go");
		const structs = sources.opened().flatMap(({ definitions }) => definitions.filter(({ kind }) => kind === "struct"));
		return structs.filter((one) => this.#resolver.ancestorsOf(one).has(type));
	}, []);

	/** Whether a Go type has every method of an interface, by name and number of parameters. */
	#satisfies(type: Definition, wanted: Definition): boolean {
		return [wanted, ...this.#resolver.ancestorsOf(wanted)].every((part) => {
			const file = this.#resolver.sources.fileOf(part);
			const methods = file.definitions.filter((one) => file.parentOf(one) === part && isCallable(one));
			return methods.every((method) => {
				const found = definitionsOf(this.#resolver.memberOf(meaningOf([type]), method.name));
				return found.some((one) => ownParameters(one).length === ownParameters(method).length);
			});
		});
	}
}
