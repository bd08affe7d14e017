// Works out what a name in code stands for, from scopes, imports and written types. Where text cannot tell, it says so.

import { posix } from "node:path";
import { type Definition, hasAccessor, hasMembers, isCallable, isType, isValue } from "../definition.ts";
import { type Import, stemOf } from "../imports/style.ts";
import { type Variable, visibleAt } from "./declarations.ts";
import type { SourceFile } from "./source-file.ts";
import { remembered, type Sources, styleOf } from "./sources.ts";
import { STANDARD_TYPES } from "./standard-names.ts";
import type { Range } from "./syntax.ts";
import { isMember } from "./target.ts";
import { writtenParents } from "./type-headers.ts";

/** Undefined means that the text does not tell. */
export type Meaning =
	| { kind: "definitions"; definitions: Definition[] }
	| { kind: "module"; files: string[] }
	| { kind: "variable"; file: SourceFile; variable: Variable }
	| { kind: "external" }
	| undefined;

/** Something from outside the project. In a language with written types, its methods give back nothing of ours. */
export const EXTERNAL: Meaning = { kind: "external" };
/** Something from outside the project that may hold values of ours, such as a list. */
export const CONTAINER: Meaning = { kind: "external" };
/** An imported name whose module was not found. It hides other meanings, and has no members that are known. */
export const UNRESOLVED: Meaning = { kind: "module", files: [] };

/** How many imports and parents deep one question is followed. */
const MAX_DEPTH = 60;

export function meaningOf(definitions: Definition[]): Meaning {
	return definitions.length > 0 ? { kind: "definitions", definitions } : undefined;
}

export function definitionsOf(meaning: Meaning): Definition[] {
	return meaning?.kind === "definitions" ? meaning.definitions : [];
}

export class Resolver {
	readonly sources: Sources;
	readonly #answers = new Map<string, Meaning>();
	#depth = 0;

	constructor(sources: Sources) {
		this.sources = sources;
	}

	/** What a bare name means at this place. */
	lookUp(file: SourceFile, offset: number, name: string, wanted?: "type" | "call"): Meaning {
		const { hasClassScope } = styleOf(file);
		const { hidesInherited, hasMixins } = file.language;
		// In Java, a variable called `size` does not hide the method `size()`.
		const seesVariables = wanted !== "type" && !(wanted === "call" && hasClassScope);
		const variable = seesVariables ? this.#variableAt(file, offset, name) : undefined;
		if (variable) return variable;

		const isWanted = (one: Definition): boolean =>
			wanted === "type"
				? isType(one) || one.kind === "module"
				: !(wanted === "call" && hasClassScope && !hidesInherited && isValue(one) && !hasAccessor(one));
		for (const [depth, scope] of file.scopesAt(offset).entries()) {
			const found = this.#inScope(scope, name, depth === 0).filter(
				(one) => isWanted(one) && one.kind !== "constructor",
			);
			if (found.length > 0) return meaningOf(found);
			// In Ruby, the classes around this one lend it their constants but not their methods.
			if (hasMixins && !/^[A-Z]/.test(name) && (isType(scope) || this.#isMixin(scope))) break;
		}
		return this.#inFile(file, name, offset, isWanted) ?? this.#inNeighbours(file, name, isWanted);
	}

	/** What `name` means after a receiver that means `receiver`. */
	memberOf(receiver: Meaning, name: string): Meaning {
		if (receiver?.kind === "external") return receiver;
		if (receiver?.kind === "module") return this.#inModule(receiver.files, name);
		const members = definitionsOf(receiver).map((one) => this.#memberOfType(one, name));
		if (members.length > 0 && members.every((member) => member?.kind === "external")) return members[0];
		return meaningOf([...new Set(members.flatMap(definitionsOf))]);
	}

	/** What an import stands for, following as many of its members as `depth` says. */
	imported(file: SourceFile, { module, members, start }: Import, depth = members.length): Meaning {
		const followed = members.slice(0, depth);
		const [first, ...rest] = followed;
		return this.#once(`${file.path} ${start} ${module} ${followed}`, () => {
			const isOwn = module === "" && first !== undefined;
			const origin = isOwn ? this.lookUp(file, start, first) : this.moduleNamed(file, module, start);
			return (isOwn ? rest : followed).reduce((outer, name) => this.memberOf(outer, name), origin);
		});
	}

	moduleNamed(file: SourceFile, module: string, offset: number): Meaning {
		const files = this.sources.moduleFiles(module, file);
		if (files === "external") return EXTERNAL;
		if (files) return { kind: "module", files };
		return styleOf(file).hasRelativePaths ? this.lookUp(file, offset, module, "type") : undefined;
	}

	/** The type that a definition is a member of. */
	readonly ownerOf = remembered((definition: Definition): Definition | undefined => {
		const file = this.sources.fileOf(definition);
		const parent = file.parentOf(definition);
		const owner = definition.owners.at(-1);
		if (parent && parent.name === owner && (isType(parent) || this.#isMixin(parent))) return parent;
		// A constant of a Java enum can have a body.
		if (parent?.kind === "enum") return parent;
		if (owner === undefined || !isMember(definition)) return undefined;
		const found = definitionsOf(this.lookUp(file, file.startOf(definition.line), owner, "type"));
		const type = closestTo(definition.owners, found.filter(isType));
		if (type || parent?.kind === "impl") return type ?? parent;
		// JavaScript can put methods on a function's prototype, or on any object.
		return file.named(owner).find((one) => this.#isOuter(one) && one.kind !== "module");
	}, undefined);

	/** What a type extends, implements, embeds or mixes in directly. */
	readonly parentsOf = remembered((type: Definition): Meaning[] => {
		const file = this.sources.fileOf(type);
		const blocks = [type, ...file.named(type.name).filter(({ kind }) => kind === "impl" && type.kind !== "impl")];
		return blocks
			.flatMap((block) => writtenParents(file, block))
			.map((path) => this.typeAtPath(file, path, file.startOf(file.parentOf(type)?.line ?? 0)));
	}, []);

	/** All of a type's ancestors in the project. */
	readonly ancestorsOf: (type: Definition) => Set<Definition> = remembered((type: Definition) => {
		const parents = this.parentsOf(type).flatMap(definitionsOf);
		return new Set([...parents, ...parents.flatMap((parent) => [...this.ancestorsOf(parent)])]);
	}, new Set());

	/** What a written type such as `jobs.Queue` means. `name` is its last part. */
	typeAtPath(file: SourceFile, name: Range, seenFrom = name.start): Meaning {
		const word = file.code.slice(name.start, name.end);
		const separator = [".", "::"].find((mark) => file.code.endsWith(mark, name.start)) ?? "";
		const qualifierEnd = name.start - separator.length;
		const qualifier = separator && file.wordBefore(qualifierEnd);
		if (!qualifier) return this.lookUpType(file, seenFrom, word);
		const outer = this.typeAtPath(file, { start: qualifierEnd - qualifier.length, end: qualifierEnd }, seenFrom);
		if (outer === undefined && styleOf(file).hasQualifiedNames) {
			const written = /[\w.]+$/.exec(file.code.slice(Math.max(qualifierEnd - 200, 0), qualifierEnd))?.[0] ?? "";
			return this.memberOf(this.moduleNamed(file, written, seenFrom), word);
		}
		// A namespace is not a file or a type, so the name is looked for among all.
		const isGlobal = outer === undefined && this.sources.neighboursOf(file) === "all";
		return isGlobal ? this.lookUpType(file, seenFrom, word) : this.memberOf(outer, word);
	}

	lookUpType(file: SourceFile, offset: number, name: string): Meaning {
		if (file.language.selfWords.includes(name)) return this.selfAt(file, offset);
		const found = this.lookUp(file, offset, name, "type");
		if (found) return found;
		if (STANDARD_TYPES.has(name) || name === "std") return EXTERNAL;
		// Rust's `std::fs` and `crate::jobs` need no import.
		return styleOf(file).hasRelativePaths && this.sources.moduleFiles(name, file)
			? this.moduleNamed(file, name, offset)
			: undefined;
	}

	/** The type that `this` has at this place. */
	selfAt(file: SourceFile, offset: number): Meaning {
		for (const scope of file.scopesAt(offset)) {
			if (isType(scope) || this.#isMixin(scope)) return meaningOf([scope]);
			const owner = this.ownerOf(scope);
			if (owner) return meaningOf([owner]);
			// A method of an object literal or an anonymous class has a `this` of its own.
			if (scope.kind === "method" || (isCallable(scope) && styleOf(file).hasClassScope)) return undefined;
		}
		return undefined;
	}

	/** Whether two definitions are one type. C#, Ruby and Swift let a class be written in several parts. */
	isSameType(a: Definition | undefined, b: Definition): boolean {
		if (!a || a === b) return a === b;
		const { hasOpenTypes = false } = this.sources.fileOf(a).language;
		return hasOpenTypes && a.name === b.name && `${a.owners}` === `${b.owners}`;
	}

	#variableAt(file: SourceFile, offset: number, name: string): Meaning {
		const variable = visibleAt(this.sources.variables(file, name), offset);
		if (!variable || this.sources.importsAt(file, variable.offset).some(({ local }) => local === name))
			return undefined;
		return meaningOf(file.definedAt(variable.offset)) ?? { kind: "variable", file, variable };
	}

	/** The definitions that code inside a function, type or module can name without a qualifier. */
	#inScope(scope: Definition, name: string, isInnermost: boolean): Definition[] {
		const file = this.sources.fileOf(scope);
		const { hasClassScope } = styleOf(file);
		if (hasMembers(scope)) {
			// In Python, the statements of a class's body see its other names, and its methods do not.
			const isInBody = isInnermost && file.language.blocks === "indentation";
			return hasClassScope || isInBody ? definitionsOf(this.#memberOfType(scope, name)) : [];
		}
		const nested = file.named(name).filter((one) => file.parentOf(one) === scope && !isValue(one) && !isMember(one));
		// `Cache::Lookup` is inside its class, wherever it is written.
		const owner = hasClassScope && isMember(scope) && !this.#isNested(scope) ? this.ownerOf(scope) : undefined;
		return owner ? [...nested, ...definitionsOf(this.#memberOfType(owner, name))] : nested;
	}

	/** A name that the file defines or imports. Without an offset, it is seen from another file. */
	#inFile(file: SourceFile, name: string, offset: number | undefined, isWanted: (one: Definition) => boolean): Meaning {
		const importsNamed = (local: string): Import[] =>
			this.sources
				.importsNamed(file, local)
				.filter((one) => !styleOf(file).keepsExportsApart || Boolean(one.isPassedOn) === (offset === undefined));
		const named = importsNamed(name);
		// A function can import a name for itself, so the nearest import above counts.
		const nearest = named.findLast(({ start }) => start <= (offset ?? 0)) ?? named[0];
		// From another file, the first may be in an inner module that only passes on a later one, as a Rust prelude does.
		const tried = offset === undefined || !nearest ? named : [nearest];
		const origin = tried.map((one) => this.imported(file, one)).find(Boolean);
		// Namespaces are not told apart where all names are global.
		const isFlat = this.sources.neighboursOf(file) === "all";
		const own = file
			.named(name)
			.filter((one) => this.#isOuter(one) && isWanted(one) && (isFlat || !file.parentOf(one)));
		if (own.length > 0) return meaningOf([...new Set([...own, ...definitionsOf(origin)])]);
		if (nearest) return origin ?? UNRESOLVED;

		const included = new Set<Definition>();
		for (const wildcard of importsNamed("*")) {
			const found = this.memberOf(this.imported(file, wildcard), name);
			if (!found || found.kind === "external" || !definitionsOf(found).every(isWanted)) continue;
			if (!styleOf(file).passesOnImports) return found;
			// Two headers can each have the name, in namespaces of their own.
			for (const one of definitionsOf(found)) included.add(one);
		}
		return meaningOf([...included]);
	}

	#inModule(paths: string[], name: string): Meaning {
		return this.#once(`${paths[0]} ${paths.length} ${name}`, () => {
			const first = paths.map((path) => this.sources.open(path)).find(Boolean);
			if (!first) return undefined;
			const style = styleOf(first);
			if (style.neighbours && !style.passesOnImports) return this.#definedIn(paths, name, first);
			for (const file of paths.flatMap((path) => this.sources.open(path) ?? [])) {
				const submodule = style.findSubmodule?.(file.path, name, this.sources.paths);
				const found = this.#inFile(file, name, undefined, () => true);
				if (found && found !== UNRESOLVED) return found;
				if (submodule) return { kind: "module", files: [submodule] };
			}
			return undefined;
		});
	}

	#inNeighbours(file: SourceFile, name: string, isWanted: (one: Definition) => boolean): Meaning {
		const neighbours = this.sources.neighboursOf(file);
		if (neighbours !== "all") return meaningOf(definitionsOf(this.#definedIn(neighbours, name, file)).filter(isWanted));
		const { family } = file.language;
		const namedAfter = this.sources.openHolding(this.sources.paths.namedAfter(name), name, family);
		const found = new Set([
			...this.sources.searchedNamed(name, family),
			...namedAfter.flatMap((one) => one.named(name)),
		]);
		return meaningOf([...found].filter((one) => this.#isOuter(one) && isWanted(one) && !isPrivateToFile(one)));
	}

	/** The outermost definitions of a name in the files of one package. */
	#definedIn(paths: string[], name: string, like: SourceFile): Meaning {
		const definedIn = (some: string[]): Definition[] =>
			this.sources
				.openHolding(some, name, like.language.family)
				.flatMap((file) => file.named(name).filter((one) => this.#isOuter(one)));
		const inOwnFile = definedIn(paths.filter((path) => stemOf(path) === name)).filter(isType);
		return meaningOf(inOwnFile.length > 0 ? inOwnFile : definedIn(paths));
	}

	/** A type's own members of this name, or else its nearest ancestors'. Overloads add up over all ancestors. */
	#memberOfType(type: Definition, name: string): Meaning {
		if (!hasMembers(type) && type.kind !== "module" && !isCallable(type) && !isValue(type)) return undefined;
		return this.#once(`${type.file}:${type.line} ${type.name}.${name}`, () => {
			const file = this.sources.fileOf(type);
			const { family, hasFolderScope, hasImplicitInterfaces } = file.language;
			const beside = hasFolderScope
				? this.sources.openHolding(this.sources.paths.inDirectory(posix.dirname(file.path)), name, family)
				: [];
			const candidates = [file, ...beside].flatMap((one) => one.named(name));
			const own = [...new Set([...candidates, ...this.sources.searchedNamed(name, family)])].filter(
				(one) =>
					one.owners.at(-1) === type.name &&
					(type.kind === "module" || file.parentOf(one) === type || this.isSameType(this.ownerOf(one), type)),
			);
			// C++ adds them up only after `using Base::name;`.
			const isHidden = file.language.hidesInherited && !file.code.includes(`::${name};`);
			if (own.length > 0 && (isHidden || !(styleOf(file).hasClassScope && file.language.declares)))
				return meaningOf(own);
			// A type that a Go struct embeds is also a field of that name.
			const embedded = hasImplicitInterfaces && type.kind === "struct" ? this.parentsOf(type) : [];
			const field = embedded.find((parent) => definitionsOf(parent).some((one) => one.name === name));
			if (field) return field;
			const inherited =
				isType(type) || type.kind === "module" ? this.parentsOf(type).map((parent) => this.memberOf(parent, name)) : [];
			// A field hides the fields of its ancestors.
			const unhidden = inherited.flatMap(definitionsOf).filter((one) => !(isValue(one) && own.some(isValue)));
			const found = meaningOf([...new Set([...own, ...unhidden])]);
			// Where a compiler checks members, one that the project's types lack comes from a library's.
			const isInherited = file.language.declares && inherited.some((one) => one?.kind === "external");
			return found ?? (isInherited ? (hasImplicitInterfaces ? EXTERNAL : CONTAINER) : undefined);
		});
	}

	/** Not a member of a type, nor local to a function. */
	#isOuter(definition: Definition): boolean {
		return !definition.isLocal && definition.kind !== "impl" && !isMember(definition) && !this.#isNested(definition);
	}

	#isNested(definition: Definition): boolean {
		const parent = this.sources.fileOf(definition).parentOf(definition);
		return parent !== undefined && (hasMembers(parent) || (this.#isMixin(parent) && isCallable(definition)));
	}

	/** A Ruby module has methods, where another language's is only a namespace. */
	#isMixin(definition: Definition): boolean {
		return definition.kind === "module" && this.sources.fileOf(definition).language.hasMixins === true;
	}

	/** Answers each question once. A cycle of imports or parents ends at the question that it started from. */
	#once(question: string, answer: () => Meaning): Meaning {
		if (!this.#answers.has(question) && this.#depth < MAX_DEPTH) {
			this.#answers.set(question, undefined);
			this.#depth++;
			this.#answers.set(question, answer());
			this.#depth--;
		}
		return this.#answers.get(question);
	}
}

/** Of several types with one name, the one that a path such as `Audio::File` fits best. */
function closestTo(path: string[], types: Definition[]): Definition | undefined {
	const shared = ({ owners }: Definition): number => owners.filter((owner) => path.slice(0, -1).includes(owner)).length;
	return types.toSorted((a, b) => shared(b) - shared(a) || a.owners.length - b.owners.length)[0];
}

function isPrivateToFile({ signature, file }: Definition): boolean {
	return signature.startsWith("static ") && !/\.h\w*$/.test(file);
}
