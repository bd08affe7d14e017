// Finds the definitions that must be renamed together: overrides, what they override, prototypes and their bodies.

import { posix } from "node:path";
import { forEachInSlices } from "../../files/slices.ts";
import { isTestFile, type Language } from "../../languages.ts";
import {
	type Definition,
	hasAccessor,
	isCallable,
	isType,
	isValue,
	mayShareOwners,
	withoutExtension,
} from "../definition.ts";
import { saysOverride } from "./implicit.ts";
import { goParameterTypes, goResultCount, parameterTypes } from "./parameters.ts";
import { definitionsOf, meaningOf, type Resolver, UNRESOLVED } from "./resolver.ts";
import { remembered, styleOf } from "./sources.ts";
import { isDistinctive } from "./standard-names.ts";
import type { Range } from "./syntax.ts";
import { isMember, type Relatives } from "./target.ts";
import { anonymousParent } from "./type-headers.ts";

const TYPE_PARAMETER = /^(?:[A-Z]\d?|T[A-Z]\w+)$/;
/** The keyword, or a macro that stands for it. */
const VIRTUAL = /(?:\b|_)(?:virtual|override|final)\b/i;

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
	const lookalikes = new Set<Definition>();
	await forEachInSlices(rest, signal, (other) => {
		if (members.some((member) => kinship.mayBeRelated(member, other))) lookalikes.add(other);
	});
	return { family, lookalikes };
}

class Kinship {
	readonly #resolver: Resolver;
	readonly #typesWithSeveralParents: Definition[];
	/** The namesakes in each type. */
	readonly #overloads = new Map<Definition | undefined, Definition[]>();
	readonly #typesOf = remembered((one: Definition) => parameterTypes(one), []);

	constructor(resolver: Resolver) {
		this.#resolver = resolver;
		const definitions = resolver.sources.opened().flatMap((file) => file.definitions);
		this.#typesWithSeveralParents = definitions.filter((one) => isType(one) && one.signature.includes(","));
	}

	add(namesake: Definition): void {
		const holder = this.holderOf(namesake);
		if (holder) this.#resolver.ancestorsOf(holder);
		// A method of an anonymous class overrides its holder's, and is no overload beside them.
		if (this.#anonymousParentOf(namesake)) return;
		if (!this.#overloads.get(holder)?.push(namesake)) this.#overloads.set(holder, [namesake]);
	}

	/** The type or block whose parents say what a member overrides. */
	readonly holderOf = remembered((member: Definition): Definition | undefined => {
		const file = this.#resolver.sources.fileOf(member);
		const anonymous = this.#anonymousParentOf(member);
		if (anonymous) return definitionsOf(this.#resolver.typeAtPath(file, anonymous)).find(isType);
		const parent = file.parentOf(member);
		return parent?.kind === "impl" ? parent : this.#resolver.ownerOf(member);
	}, undefined);

	readonly #anonymousParentOf = remembered(
		(member: Definition): Range | undefined =>
			isCallable(member) ? anonymousParent(this.#resolver.sources.fileOf(member), member) : undefined,
		undefined,
	);

	/** Whether `other` could stand in for `member`, although nothing that is written says so. */
	mayBeRelated(member: Definition, other: Definition): boolean {
		const [ours, theirs] = [this.holderOf(member), this.holderOf(other)];
		// Nothing says whose method an object literal's is, or one of Kotlin's `object : Listener { … }`.
		if (!theirs) return isMember(other) || /\boverride\b/.test(other.signature);
		const { language } = this.#resolver.sources.fileOf(other);
		// In the middle of a change, a Go method has the name that an interface wants and not its parameters.
		if (language.hasImplicitInterfaces)
			return this.#implements(member, other, false) || this.#implements(other, member, false);
		if (language.hasStructuralTypes && (isContract(ours) || isContract(theirs))) return true;
		// In a class with several parents, the member of one can override or implement that of another.
		const isHeir = (type: Definition): boolean => ours !== undefined && this.#resolver.ancestorsOf(type).has(ours);
		if (ours !== theirs && !this.#hasOverloads(other) && this.#heirsOf(theirs).some(isHeir)) return true;
		// Without types, a test's fake needs no parent to stand in for the real thing.
		const mayBeFake = isTestFile(other.file) && !isTestFile(member.file) && isDistinctive(other.name);
		if (mayBeFake && language.blocks === "indentation" && isCallable(member) && isCallable(other)) return true;
		// A parent that was not found may be ours.
		const hasUnknownParent = this.#resolver.parentsOf(theirs).some((parent) => !parent || parent === UNRESOLVED);
		return (
			hasUnknownParent &&
			ours !== undefined &&
			theirs.signature.split(/\W+/).lastIndexOf(ours.name) > theirs.signature.split(/\W+/).indexOf(theirs.name)
		);
	}

	areRelated(a: Definition, b: Definition): boolean {
		const [first, second] = [this.holderOf(a), this.holderOf(b)];
		const { language } = this.#resolver.sources.fileOf(a);
		if (this.#resolver.isSameType(a, b) && [a, b].every((one) => isPartOfType(one, language))) return true;
		const isAccessor = (one: Definition): boolean =>
			hasAccessor(one) || (isCallable(one) && this.#typesOf(one).length === 0);
		// C++'s `Pool State::pool(1);` looks like a prototype, but no method can share a field's name there.
		const isOneName = language.hidesInherited && first !== undefined && first === second;
		const areOfOneKind = isCallable(a) === isCallable(b) || (isAccessor(a) && isAccessor(b));
		if (language.declares && !areOfOneKind && !isOneName) return false;
		if (!first || !second) return !first && !second && this.#shareScope(a, b) && this.#isSameOverload(a, b);
		if (this.#resolver.isSameType(first, second)) {
			// The fields of two variants of a Rust enum.
			if (isValue(a) && isValue(b) && a.owners.at(-1) !== b.owners.at(-1)) return false;
			const [child, parent] = this.#anonymousParentOf(a) ? [a, b] : [b, a];
			const isOverride = this.#anonymousParentOf(child) && !this.#anonymousParentOf(parent);
			return isOverride ? this.#overrides(child, parent) : this.#isSameOverload(a, b);
		}
		const isInStub = first.name === second.name && a.file !== b.file && withoutExtension(a) === withoutExtension(b);
		if (isInStub) return this.#isSameOverload(a, b);
		if (a.kind === "constructor") return false;
		if (language.hasImplicitInterfaces) return this.#implements(a, b, true) || this.#implements(b, a, true);
		if (this.#resolver.ancestorsOf(first).has(second)) return this.#overrides(a, b);
		return this.#resolver.ancestorsOf(second).has(first) && this.#overrides(b, a);
	}

	#hasOverloads(one: Definition): boolean {
		const file = this.#resolver.sources.fileOf(one);
		if (file.language.withoutOverloads?.includes(posix.extname(one.file).slice(1))) return false;
		return isCallable(one) && styleOf(file).hasClassScope === true && file.language.blocks === "braces";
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
		const hasHeaders = this.#resolver.sources.fileOf(a).language.prototypes === "anywhere";
		return hasHeaders && a.isPrototype !== b.isPrototype && !this.#hasTwinBeside(a, b) && !this.#hasTwinBeside(b, a);
	}

	#overrides(child: Definition, parent: Definition): boolean {
		if (isValue(parent) && parent.signature.startsWith("private ")) return false;
		const { hidesInherited, namesMethodsOnlyToCall } = this.#resolver.sources.fileOf(child).language;
		if (hidesInherited && !this.#isVirtual(parent) && !this.#isVirtual(child)) return false;
		// A Java field hides its ancestor's, as does a C# member that says `new`.
		if ((namesMethodsOnlyToCall && isValue(parent)) || /^(?:[a-z]+ )*new \w/.test(child.signature)) return false;
		if (!this.#hasOverloads(child)) return true;
		if ([child, parent].some(({ signature }) => /^(?:\w+ )?(?:private|static) /.test(signature))) return false;
		if (this.#haveSameTypes(child, parent)) return true;
		if (this.#hasTwinBeside(child, parent) || this.#hasTwinBeside(parent, child)) return false;
		// A type argument, or a signature in the middle of a change, makes an override's parameters differ.
		const saysSo = saysOverride(this.#resolver.sources.fileOf(child), child);
		const isAlone = (one: Definition): boolean => (this.#overloads.get(this.holderOf(one))?.length ?? 1) === 1;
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

	#isVirtual(member: Definition): boolean {
		const file = this.#resolver.sources.fileOf(member);
		const above = file.code.slice(file.startOf(member.firstLine), file.startOf(member.line));
		return isCallable(member) && VIRTUAL.test(above + member.signature);
	}

	/** For two definitions outside any type. */
	#shareScope(a: Definition, b: Definition): boolean {
		const { hasFolderScope, prototypes } = this.#resolver.sources.fileOf(a).language;
		const isBodyOfOther = prototypes === "anywhere" && a.isPrototype !== b.isPrototype;
		const isSamePlace = isBodyOfOther ? mayShareOwners(a, b) : `${a.owners}` === `${b.owners}`;
		if (a.isLocal || b.isLocal || !isSamePlace) return false;
		if (a.owners.length === 0 && (isMember(a) || isMember(b))) return false;
		if (a.file === b.file) return true;
		// Go has one definition for each platform, C a prototype in a header, and Python and TypeScript a file of stubs.
		if (hasFolderScope) return posix.dirname(a.file) === posix.dirname(b.file);
		if (prototypes === "anywhere") {
			const areConstants = [a, b].every((one) => isValue(one) && /^const(?:expr)? /.test(one.signature));
			return !areConstants && !a.signature.startsWith("static ") && !b.signature.startsWith("static ");
		}
		return withoutExtension(a) === withoutExtension(b);
	}

	/** Whether a Go method serves an interface's, through its own type or one that embeds it. */
	#implements(method: Definition, wanted: Definition, comparesTypes: boolean): boolean {
		const [type, contract] = [this.holderOf(method), this.holderOf(wanted)];
		if (!type || contract?.kind !== "interface") return false;
		const membersOf = (one: Definition, name: string): Definition[] =>
			definitionsOf(this.#resolver.memberOf(meaningOf([one]), name));
		const required = [contract, ...this.#resolver.ancestorsOf(contract)].flatMap((part) => {
			const file = this.#resolver.sources.fileOf(part);
			return file.definitions.filter((one) => file.parentOf(one) === part && isCallable(one));
		});
		const fits = (a: Definition, b: Definition): boolean =>
			!comparesTypes ||
			(`${goParameterTypes(a)}` === `${goParameterTypes(b)}` && goResultCount(a) === goResultCount(b));
		const satisfies = (one: Definition): boolean =>
			membersOf(one, method.name).includes(method) &&
			required.every((needed) => membersOf(one, needed.name).some((found) => fits(found, needed)));
		return satisfies(type) || this.#embeddersOf(type).some(satisfies);
	}

	/** The types of the open files that name this one as a parent, among others. */
	readonly #heirsOf = remembered((type: Definition): Definition[] => {
		const naming = this.#typesWithSeveralParents.filter(({ signature }) => signature.includes(type.name));
		return naming.filter((one) => this.#resolver.parentsOf(one).flatMap(definitionsOf).includes(type));
	}, []);

	/** Those in the type's own package, and in the files that are open. */
	readonly #embeddersOf = remembered((type: Definition): Definition[] => {
		const { sources } = this.#resolver;
		sources.openHolding(sources.paths.inDirectory(posix.dirname(type.file)), type.name, "go");
		const structs = sources.opened().flatMap(({ definitions }) => definitions.filter(({ kind }) => kind === "struct"));
		return structs.filter((one) => this.#resolver.ancestorsOf(one).has(type));
	}, []);
}

/** Ruby can open any class or module again, and C# one that is `partial`. */
function isPartOfType(one: Definition, { hasMixins }: Language): boolean {
	return hasMixins ? isType(one) || one.kind === "module" : isType(one) && /\bpartial /.test(one.signature);
}

/** An interface, which a type may fit without naming it. */
function isContract(type: Definition | undefined): boolean {
	return type?.kind === "interface" || type?.kind === "type" || /\bProtocol\b/.test(type?.signature ?? "");
}
