// Decides, for one place where a name stands, whether it means the target.

import { type Definition, hasAccessor, isCallable, isType, isValue } from "../definition.ts";
import type { Import } from "../imports/style.ts";
import type { Span } from "../source.ts";
import { visibleAt } from "./declarations.ts";
import { Expressions } from "./expressions.ts";
import { servesAParent } from "./implicit.ts";
import { byCount, byType, typesAccepting } from "./overloads.ts";
import { acceptsCount, argumentsAt, isCutShort } from "./parameters.ts";
import { isNamedByString, isRunAsCode, ruleOnLink } from "./prose.ts";
import { definitionsOf, type Meaning, type Resolver, UNRESOLVED } from "./resolver.ts";
import { isInReceiverClosure } from "./scopes.ts";
import { offsetsOf, type SourceFile } from "./source-file.ts";
import { styleOf } from "./sources.ts";
import { STANDARD_TYPES } from "./standard-names.ts";
import { type Range, receiverEnd } from "./syntax.ts";
import { isMember, STRONGEST_FIRST, type Target, type Verdict } from "./target.ts";

export interface Ruling {
	verdict: Verdict;
	role?: "definition" | "import" | "link";
	/** Whether it is a member of something from outside the project. */
	isExternal?: boolean;
	/** Whether it is a definition that overrides or implements another. */
	isOverride?: boolean;
}

/** What stands before an object initializer. It captures the type, if that is written. */
const CREATION = /(?:=|\bwith|\bnew(?: (?:\w+\.)*(\w+))?(?:<[^;{}()]*>)? ?(?:\([^;{}]*\))?)\s*$/;
/** In the declaration of a field that can be called. */
const HOLDS_FUNCTION = /\(\w* ?\*|\b(?:func|function|delegate|Action)\b|(?:Func|Handler|Callback)\b/;
const ASSIGNMENT = /\s*=(?![=>])/y;

export class Judge {
	readonly #target: Target;
	readonly #resolver: Resolver;
	readonly #expressions: Expressions;

	constructor(target: Target, resolver: Resolver) {
		this.#target = target;
		this.#resolver = resolver;
		this.#expressions = new Expressions(resolver);
	}

	rule(file: SourceFile, name: Range): Ruling {
		const word = file.text.slice(name.start, name.end);
		const imports = this.#resolver.sources.importsAt(file, name.start);
		const span = file.spanAt(name.start);
		if (span) return imports.length > 0 ? { verdict: "mention" } : this.#inProse(file, name, span);

		const defined = file.definedAt(name.start).filter((one) => one.name === word && !namesItsType(one));
		if (defined.length > 0) {
			const isOverride = defined.some((one) => servesAParent(file, one));
			return { verdict: this.#target.among(defined), role: "definition", isOverride };
		}
		if (this.#isPromotedVariable(file, name)) return { verdict: "certain" };
		if (isPartOfLongerName(file, name)) return { verdict: "namesake" };
		if (imports.length > 0) return { verdict: this.#inImport(file, word, imports), role: "import" };
		// Ruby's `:name` is a string of sorts, which is often a method's name.
		if (file.language.nameEndings && /[^:]:$/.test(file.code.slice(name.start - 2, name.start)))
			return { verdict: "possible" };
		if (this.#isKey(file, name)) return { verdict: this.#ofKey(file) };
		if (this.#isShorthandField(file, name)) return { verdict: "possible" };
		const inInitializer = this.#inInitializer(file, name);
		if (inInitializer) return { verdict: inInitializer };

		const meaning = this.#expressions.meaningAt(file, name);
		const receiver = receiverEnd(file, name.start);
		if (meaning?.kind === "external")
			return receiver === undefined ? { verdict: "namesake" } : this.#ofExternalMember(file, name);
		if (this.#mayBeEnumCase(file, name, meaning)) return { verdict: "possible" };
		if (meaning && meaning !== UNRESOLVED) return { verdict: this.#ofKnown(meaning, file, name) };
		if (this.#cannotBeMethod(file, name)) return { verdict: "namesake" };
		if (receiver !== undefined) return { verdict: this.#ofUnknownMember(file, name, receiver) };
		return { verdict: this.#ofUnknownBareName(file, name, meaning === UNRESOLVED) };
	}

	/** Whether an import, followed as far as `depth`, stands for the target. */
	ruleOnImport(file: SourceFile, one: Import, depth?: number): Verdict {
		const meaning = this.#resolver.imported(file, one, depth);
		if (meaning === undefined || meaning === UNRESOLVED)
			return this.#target.mayBeOuter || styleOf(file).hasClassScope ? this.#target.unproven : this.#target.unlikely;
		const value = meaning.kind === "module" ? this.#resolver.memberOf(meaning, "default") : meaning;
		// Importing a name imports all of its overloads.
		return definitionsOf(value).some((found) => this.#target.includes(found)) ? "certain" : "namesake";
	}

	#inProse(file: SourceFile, name: Range, span: Span): Ruling {
		const target = this.#target;
		// A Python docstring is a string with three quotes.
		const isDocumentation = span.kind === "comment" || file.text.endsWith('"""', span.start);
		const link = isDocumentation ? ruleOnLink(target, this.#resolver, file, name) : undefined;
		if (link) return { verdict: link, role: "link" };
		const isCode =
			isRunAsCode(file, name, span) || (span.kind === "string" && isNamedByString(target, file, name, span));
		return { verdict: isCode ? "possible" : "mention" };
	}

	#inImport(file: SourceFile, word: string, imports: Import[]): Verdict {
		const verdicts = imports.flatMap((one) => {
			const depth = one.members.lastIndexOf(word) + 1;
			if (depth > 0) return this.ruleOnImport(file, one, depth);
			return one.local === word ? this.ruleOnImport(file, one) : [];
		});
		return STRONGEST_FIRST.find((one) => verdicts.includes(one)) ?? "namesake";
	}

	#ofKnown(meaning: NonNullable<Meaning>, file: SourceFile, name: Range): Verdict {
		const target = this.#target;
		if (meaning.kind === "variable") {
			if (meaning.variable.isDestructured) return target.ofUnknownObject;
			// `{ name }` makes a member out of a variable.
			const isShorthand = file.language.hasObjectLiterals && isItemInBraces(file, name, /\s*[,}]/y);
			return isShorthand && target.mayBeMember ? "possible" : "namesake";
		}
		// Calling what `require` gave calls the module's own value.
		const isModuleValue = meaning.kind === "module" && file.code[name.end] !== ".";
		const found = definitionsOf(isModuleValue ? this.#resolver.memberOf(meaning, "default") : meaning);
		const given = argumentsAt(file, name.end);
		const all = this.#extensionsInstead(found, file, name, given) ?? found;
		if (target.among(all) === "namesake" && this.#mayStillBeMeant(all, file, name)) return "possible";
		// In Kotlin, a function has no members, so this is a parameter of the class.
		if (file.language.hasReceiverClosures && file.code[name.end] === "." && all.every(isCallable)) return "namesake";
		if (target.among(all) !== "possible" || !given || !styleOf(file).hasClassScope) return target.among(all);
		const counted = byCount(all, given);
		if (target.among(counted) !== "possible" || !file.language.declares) return target.among(counted);
		const accepted = given.map((argument) => typesAccepting(this.#resolver, this.#expressions, file, argument));
		return target.among(byType(counted, accepted));
	}

	/** C# calls an extension method if none of the type's own members takes the arguments. */
	#extensionsInstead(
		members: Definition[],
		file: SourceFile,
		name: Range,
		given: Range[] | undefined,
	): Definition[] | undefined {
		const { extensionMethod } = file.language;
		if (!extensionMethod || !given || receiverEnd(file, name.start) === undefined) return undefined;
		const isExtension = ({ signature }: Definition): boolean => extensionMethod.test(signature);
		const takesCall = (one: Definition): boolean =>
			isCallable(one) ? isExtension(one) || acceptsCount(one, given.length) : HOLDS_FUNCTION.test(one.signature);
		if (members.some(takesCall)) return undefined;
		const { family, rivals } = this.#target;
		const fitting = [...family, ...rivals].filter((one) => isExtension(one) && acceptsCount(one, given.length));
		return fitting.length > 0 ? fitting : undefined;
	}

	/** Whether a name that scopes lead to `others` can mean the target after all. */
	#mayStillBeMeant(others: Definition[], file: SourceFile, name: Range): boolean {
		const { family } = this.#target;
		if (family.length === 0 || receiverEnd(file, name.start) !== undefined) return false;
		const isCalled = file.matchAt(/[(<]| \{/y, name.end) !== null;
		const hasShape = family.some((one) => isMember(one) && (isCalled || !isCallable(one)));
		if (hasShape && isInReceiverClosure(file, name.start)) return true;
		// With C#'s `Level Level { get; }`, `Level.High` is a member of the type.
		const isNamedAfterType = (one: Definition): boolean =>
			isValue(one) && offsetsOf(one.name, one.signature).length > 1;
		return file.code[name.end] === "." && family.some(isType) && others.some(isNamedAfterType);
	}

	/** Java's `case Single:` names a constant of the enum that is switched on, even where something else is called that. */
	#mayBeEnumCase(file: SourceFile, name: Range, meaning: Meaning): boolean {
		const found = definitionsOf(meaning);
		if (found.length === 0 || this.#target.among(found) !== "namesake" || !file.matchAt(/ ?(?::|->|,)/y, name.end))
			return false;
		const isLabel = /\bcase (?:\w+, )*$/.test(file.code.slice(Math.max(name.start - 200, 0), name.start));
		return isLabel && this.#target.family.some((one) => this.#resolver.ownerOf(one)?.kind === "enum");
	}

	/** In Java, a method is named only to call it, or after `::`. */
	#cannotBeMethod(file: SourceFile, name: Range): boolean {
		if (!file.language.namesMethodsOnlyToCall) return false;
		const isMethod = this.#target.family.length > 0 && this.#target.family.every(isCallable);
		// An annotation sets its methods as `@Retry(times = 3)`.
		const isCalled =
			argumentsAt(file, name.end) !== undefined ||
			this.#target.family.some(({ isPrototype }) => isPrototype && file.matchAt(/ ?=/y, name.end));
		return isMethod && !isCalled && !file.code.endsWith("::", name.start);
	}

	#ofExternalMember(file: SourceFile, name: Range): Ruling {
		const target = this.#target;
		// An extension method, or a trait's, can be called on a library's type.
		const extendsOthers = target.family.some((one) => {
			const owner = this.#resolver.ownerOf(one);
			return (
				(isMember(one) && one.owners.length > 0 && (!owner || owner.kind === "impl")) ||
				(file.language.hasMixins && STANDARD_TYPES.has(owner?.name ?? "")) ||
				file.language.extensionMethod?.test(one.signature)
			);
		});
		const count = argumentsAt(file, name.end)?.length;
		if (extendsOthers)
			return { verdict: target.family.some((one) => acceptsCount(one, count)) ? target.unproven : "possible" };
		// Where nothing checks types, a library's object can be a proxy for one of ours.
		const mayBeProxy = target.mayBeMember && target.isDistinctive && !file.language.declares;
		return { verdict: mayBeProxy ? "possible" : "namesake", isExternal: true };
	}

	#ofUnknownMember(file: SourceFile, name: Range, receiverEnd: number): Verdict {
		const target = this.#target;
		const isPath = file.code.startsWith("::", receiverEnd);
		const receiver = file.wordBefore(file.endBefore(receiverEnd));
		if (!target.mayBeMember) {
			// Only a module or a namespace has a function as a member.
			const isImported = this.#resolver.lookUp(file, name.start, receiver) === UNRESOLVED;
			const isNamespaced = this.#resolver.sources.neighboursOf(file) === "all" && target.family.some(hasOwner);
			if (isPath || isImported || target.isInside(receiver)) return target.unproven;
			if (isNamespaced) return "possible";
			return file.language.hasStructuralTypes ? target.ofUnknownObject : target.unlikely;
		}

		// Any class has a constructor, and a call of one names its class or comes from a subclass.
		if (target.family.length > 0 && target.family.every(({ kind }) => kind === "constructor")) return "namesake";

		// Where a compiler checks calls, one that fits a namesake and not the target is the namesake's.
		const given = argumentsAt(file, name.end);
		const isChecked = file.language.hasCheckedCalls === true && !isPath && !given?.some((one) => isCutShort(file, one));
		const fits = (one: Definition): boolean => {
			if (hasAccessor(one)) return !given?.length;
			if (one.kind === "field") return given === undefined || !isChecked || HOLDS_FUNCTION.test(one.signature);
			if (given) return acceptsCount(one, given.length);
			// A plain object often keeps a method's arguments under its name, as in `{ updateMany: { filter } }`.
			const mayBeData = file.language.hasObjectLiterals && isCallable(one) && !this.#expressions.isGetter(one);
			return !isChecked && !mayBeData;
		};
		const rivals = target.rivals.filter((one) => isMember(one) && (!isChecked || fits(one)));
		if (target.family.some(fits)) {
			const isLikely = rivals.length === 0 && target.isDistinctive && !this.#isUnknownClass(file, name, receiver);
			return isLikely ? "likely" : "possible";
		}
		const isAnothers = isChecked && given !== undefined && rivals.length > 0 && target.family.length > 0;
		return isAnothers ? "namesake" : "possible";
	}

	/** A Java class that was not found is probably a library's, as one from `import java.awt.*` is. */
	#isUnknownClass(file: SourceFile, { start }: Range, word: string): boolean {
		const isClassName = file.language.namesMethodsOnlyToCall === true && /^[A-Z][a-z]/.test(word);
		return isClassName && !this.#resolver.lookUp(file, start, word);
	}

	#ofUnknownBareName(file: SourceFile, name: Range, isImported: boolean): Verdict {
		const target = this.#target;
		const isGlobal = this.#resolver.sources.neighboursOf(file) === "all";
		if (target.mayBeOuter) return isImported || isGlobal ? target.unproven : "possible";
		// A parent that was not found may have the member.
		if (styleOf(file).hasClassScope) return isGlobal && argumentsAt(file, name.end) ? target.unproven : "possible";
		// It may be a method of an object literal or of an unnamed interface.
		return isItemInBraces(file, name, /\s*[(<?:,}]/y) ? "possible" : target.unlikely;
	}

	/** `{ name: value }`, or a named argument. */
	#isKey(file: SourceFile, name: Range): boolean {
		const bracket = file.bracketAround(name.start);
		if (bracket === undefined || !"{(,;".includes(file.code[file.endBefore(name.start) - 1] ?? "-")) return false;
		const variables = this.#resolver.sources.variables(file, file.code.slice(name.start, name.end));
		if (visibleAt(variables, name.start)?.offset === name.start) return false;
		const { keysAreExpressions, argumentNames } = file.language;
		if (argumentNames === "name =" && file.code[bracket] === "(" && file.matchAt(/ ?=(?!=)/y, name.end)) return true;
		// Ruby's `name:` without a value stands for `name: name`.
		if (keysAreExpressions === "always" || (argumentNames === "keywords" && file.matchAt(/:\s*[,)}]/y, name.end)))
			return false;
		if (keysAreExpressions === "in maps" && this.#target.mayBeOuter && this.#target.mayBeValue) return false;
		return file.matchAt(/\??:(?![:=])/y, name.end) !== null;
	}

	/** The verdict on `Name` in `new Type { Name = value }`, where the class around it says nothing. */
	#inInitializer(file: SourceFile, name: Range): Verdict | undefined {
		if (!file.language.hasObjectInitializers || !file.matchAt(ASSIGNMENT, name.end)) return undefined;
		const brace = file.bracketAround(name.start) ?? 0;
		// An attribute's properties are set among its arguments, as in `[Route(Name = "home")]`.
		if (file.code[brace] === "(" && file.code[file.bracketAround(brace) ?? -1] === "[")
			return this.#target.ofUnknownObject;
		if (!isItemInBraces(file, name, ASSIGNMENT)) return undefined;
		const creation = CREATION.exec(file.code.slice(Math.max(brace - 200, 0), brace));
		if (!creation) return undefined;
		const type = creation[1] ? this.#resolver.lookUpType(file, brace, creation[1]) : undefined;
		const members = definitionsOf(this.#resolver.memberOf(type, file.code.slice(name.start, name.end)));
		return members.length > 0 ? this.#target.among(members) : this.#target.ofUnknownObject;
	}

	/** PHP's `$name`, inside the constructor whose parameter of that name is the target. */
	#isPromotedVariable(file: SourceFile, { start }: Range): boolean {
		if (file.code[start - 1] !== "$" || !file.language.fieldMark) return false;
		const [scope] = file.scopesAt(start);
		return this.#target.family.some((one) => one.parameter && scope && file.parentOf(one) === scope);
	}

	#isShorthandField(file: SourceFile, name: Range): boolean {
		if (!file.language.hasShorthandFields || !this.#target.mayBeMember || !this.#target.mayBeValue) return false;
		const type = file.wordBefore(file.endBefore(file.bracketAround(name.start) ?? 0));
		return /^[A-Z]/.test(type) && isItemInBraces(file, name, /\s*[,}]/y);
	}

	#ofKey(file: SourceFile): Verdict {
		const mayBeSet = this.#target.mayBeValue || file.language.hasObjectLiterals;
		return mayBeSet ? this.#target.ofUnknownObject : this.#target.unlikely;
	}
}

/** A Java constructor and a Rust `impl` block are uses of their type's name. */
export function namesItsType({ kind, name, owners }: Definition): boolean {
	return kind === "impl" || (kind === "constructor" && name === owners.at(-1));
}

function isItemInBraces(file: SourceFile, name: Range, follower: RegExp): boolean {
	const startsItem = "{,;}".includes(file.code[file.endBefore(name.start) - 1] ?? "-");
	return (
		startsItem && file.code[file.bracketAround(name.start) ?? -1] === "{" && file.matchAt(follower, name.end) !== null
	);
}

function hasOwner({ owners }: Definition): boolean {
	return owners.length > 0;
}

/** A whole-word search also finds `name$`, `this.#name`, PHP's `$name` and Ruby's `name?`. */
function isPartOfLongerName({ code, language }: SourceFile, { start, end }: Range): boolean {
	const next = code[end] ?? "-";
	if (next === "$" || (language.nameEndings?.includes(next) && code[end + 1] !== "=")) return true;
	if (code.endsWith(".#", start)) return true;
	// `self::$name` is a field, and Rust's `$name` is a macro's parameter.
	return code[start - 1] === "$" && !code.endsWith("::$", start);
}
