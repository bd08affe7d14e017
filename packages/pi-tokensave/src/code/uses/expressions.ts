// Follows an expression backwards from a name, to learn whose member the name is.

import { type Definition, hasAccessor, isCallable, isType, isValue } from "../definition.ts";
import { type Declared, readDeclared } from "./declarations.ts";
import { acceptsCount, argumentsAt } from "./parameters.ts";
import { CONTAINER, definitionsOf, EXTERNAL, type Meaning, meaningOf, type Resolver } from "./resolver.ts";
import type { SourceFile } from "./source-file.ts";
import { STANDARD_TYPES } from "./standard-names.ts";
import {
	NOT_TYPES,
	openingAfter,
	type Range,
	readType,
	receiverEnd,
	startOfTypeArguments,
	typeBefore,
} from "./syntax.ts";

/** An expression's type or module, and where the expression starts. */
interface Value {
	type: Meaning;
	start: number;
}

/** Calling one of these gives an object with the members of what it names. */
const SELF_MAKERS = new Set(["super", "cls", "Self", "static"]);
const TAG_WORDS = new Set(["struct", "union", "enum"]);
const PARENT_WORDS = new Set(["super", "base", "parent"]);
/** Words and marks before an expression that leave its members as they are. */
const TRANSPARENT_PREFIX = /^(?:[\s&*]|new\b|await\b|mut\b|try\b)*$/;
const QUOTED_TYPE = /^["'](?:Optional\[)?(?<path>[\w.]+)(?:\]| \| None)?["']/;
/** What stands before the bracket in `jobs?.[0]`, `jobs![0]` and `jobs?[0]`. */
const INDEXED_OPTIONAL = /[\w$)\]](?:\?\.?|!!?)$/;
/** How many calls, fields and variables are followed for one name. */
const MAX_STEPS = 60;

export class Expressions {
	readonly #resolver: Resolver;
	#stepsLeft = 0;

	constructor(resolver: Resolver) {
		this.#resolver = resolver;
	}

	/** What the name at this place stands for. */
	meaningAt(file: SourceFile, name: Range): Meaning {
		this.#stepsLeft = MAX_STEPS;
		return this.#name(file, name).type;
	}

	/** The type of an expression, or the module that it names. */
	typeAt(file: SourceFile, expression: Range): Meaning {
		this.#stepsLeft = MAX_STEPS;
		return this.#whole(file, expression);
	}

	#name(file: SourceFile, name: Range): Value {
		const word = file.code.slice(name.start, name.end);
		const end = receiverEnd(file, name.start);
		const isCall = openingAfter(file, name.end) !== undefined;
		if (end === undefined && file.code[name.start - 1] === "\\" && file.language.imports === "php")
			return this.#inNamespace(file, name);
		if (end === undefined) {
			const isPath = file.code.startsWith("::", name.end) && !file.language.hasMethodReferences;
			// In C#, a member often has the name of its type, which it does not hide.
			const type = standsAsType(file, name) ? this.#resolver.lookUp(file, name.start, word, "type") : undefined;
			const found = isPath
				? this.#resolver.lookUpType(file, name.start, word)
				: (type ?? this.#resolver.lookUp(file, name.start, word, isCall ? "call" : undefined));
			return {
				type: found ?? (STANDARD_TYPES.has(word) || word === "Object" ? EXTERNAL : undefined),
				start: name.start,
			};
		}
		const receiver = this.#endingAt(file, end);
		const member = this.#resolver.memberOf(receiver.type, word);
		// Java lets a field and a method share a name.
		const { keepsMethodsApart } = file.language;
		const namesMethod = isCall || (file.code[end] === ":" && !keepsMethodsApart);
		const fitting = definitionsOf(member).filter((one) => hasAccessor(one) || isValue(one) !== namesMethod);
		const otherwise = keepsMethodsApart && member?.kind === "definitions" ? undefined : member;
		return { type: meaningOf(fitting) ?? otherwise, start: receiver.start };
	}

	/** PHP's `\Shop\Cart`, which no import of another `Cart` changes. */
	#inNamespace(file: SourceFile, { start, end }: Range): Value {
		const path = /[\w\\]*$/.exec(file.code.slice(Math.max(start - 200, 0), start))?.[0] ?? "";
		const word = file.code.slice(start, end);
		const found = this.#resolver.memberOf(this.#resolver.moduleNamed(file, path + word, start), word);
		const isImported = this.#resolver.sources.importsNamed(file, word).length > 0;
		const type = found ?? (isImported ? undefined : this.#resolver.lookUp(file, start, word));
		return { type, start: start - path.length };
	}

	#endingAt(file: SourceFile, offset: number): Value {
		let end = file.endBefore(offset);
		while (file.code[end - 1] === "?" || file.code[end - 1] === "!") end--;
		if (file.code[end - 1] === ">") end = startOfTypeArguments(file, end) ?? end;
		const last = file.code[end - 1] ?? "";
		const word = file.wordBefore(end);
		const start = end - word.length;
		if (this.#stepsLeft-- <= 0) return { type: undefined, start };
		if ("\"'`".includes(last)) return { type: EXTERNAL, start: file.code.lastIndexOf(last, end - 2) };
		if (word === "") return this.#bracketed(file, end - 1);

		const outer = receiverEnd(file, start);
		const self = word.replace(/^\$/, "");
		if (outer === undefined && file.language.selfWords.includes(self))
			return { type: this.#self(file, start, self), start };
		// Java's `Queue.this`, Ruby's `Queue.new` and JavaScript's `Queue.prototype` all have a Queue's members.
		if (outer !== undefined && isSameType(file, word)) return this.#endingAt(file, outer);
		const named = this.#name(file, { start, end });
		if (!named.type) return named;
		// Where nothing checks types, a library's object can have one of ours as an attribute, as in `request.user`.
		if (named.type.kind === "external" && outer !== undefined && file.code[outer] === "." && !file.language.declares)
			return { ...named, type: undefined };
		return { ...named, type: this.#typeOfNamed(named.type) };
	}

	#self(file: SourceFile, offset: number, word: string): Meaning {
		const self = this.#resolver.selfAt(file, offset);
		if (!PARENT_WORDS.has(word)) return self;
		const parents = definitionsOf(self).flatMap(this.#resolver.parentsOf);
		return meaningOf(parents.flatMap(definitionsOf)) ?? (parents[0]?.kind === "external" ? CONTAINER : undefined);
	}

	/** A call, a cast, a literal or an expression in brackets. */
	#bracketed(file: SourceFile, closing: number): Value {
		const opening = file.partnerOf(closing);
		if (opening === undefined || opening > closing) return { type: undefined, start: closing };
		const bracket = file.code[opening];
		// Some styles of C# and C write `cells [0]` and `Find (id)`.
		const followsWord = file.language.declares === "Type name" && file.wordBefore(file.endBefore(opening)) !== "";
		const spaced = bracket === "{" || followsWord ? file.endBefore(opening) : opening;
		const generic = file.code[spaced - 1] === ">" ? startOfTypeArguments(file, spaced) : undefined;
		const end = generic === undefined ? spaced : generic - (file.code.endsWith("::", generic) ? 2 : 0);
		const written = file.wordBefore(end);
		const name = { start: end - written.length, end };
		const isKeyword = NOT_TYPES.has(written) && receiverEnd(file, name.start) === undefined;
		const word = isKeyword && written !== "import" ? "" : written;
		const followsValue = word !== "" || ")]".includes(file.code[end - 1] ?? "-");

		if (bracket === "[") {
			const isIndex = followsValue || INDEXED_OPTIONAL.test(file.code.slice(Math.max(opening - 3, 0), opening));
			return { type: isIndex ? undefined : CONTAINER, start: opening };
		}
		// Go's `value.(*Job)`
		if (bracket === "(" && file.code[opening - 1] === ".")
			return { type: this.#written(file, opening + 1), start: this.#endingAt(file, opening - 1).start };
		if (bracket === "(" && isAllocator(file, name))
			return { type: this.#written(file, opening + 1), start: name.start };
		if (word === "") {
			const isGroup = bracket === "(" && !followsValue;
			return { type: isGroup ? this.#whole(file, { start: opening + 1, end: closing }) : undefined, start: opening };
		}
		if (SELF_MAKERS.has(word) || isSameType(file, word)) return this.#endingAt(file, end);
		const isImport = word === "require" || word === "import";
		const module = isImport ? /^\(["'](.*)["']$/.exec(file.text.slice(opening, closing))?.[1] : undefined;
		if (module) return { type: this.#resolver.moduleNamed(file, module, opening), start: name.start };
		return this.#call(file, name, bracket === "{");
	}

	#call(file: SourceFile, name: Range, isLiteral: boolean): Value {
		const callee = this.#name(file, name);
		const given = argumentsAt(file, name.end);
		const isConstructed = isLiteral || file.wordBefore(file.endBefore(callee.start)) === "new";
		if (callee.type?.kind === "definitions" && isConstructed) return callee;
		if (callee.type?.kind !== "external") return { ...callee, type: this.#result(callee.type, given?.length) };
		const isPlain = callee.type === EXTERNAL && file.language.declares !== undefined && file.code[name.end] !== "<";
		if (isConstructed) return { ...callee, type: isPlain ? EXTERNAL : CONTAINER };
		// A library's function can give back what it was given.
		const isGivenOurs = given?.some((argument) => !/^[\d"']/.test(file.code[argument.start] ?? "")) ?? true;
		return { ...callee, type: isPlain && !isGivenOurs ? EXTERNAL : undefined };
	}

	/** The type of exactly this stretch of code. */
	#whole(file: SourceFile, { start, end }: Range): Meaning {
		const head = file.code.slice(start, Math.min(end, start + 200));
		const cast = file.language.declares === "Type name" && /^\s*\([\w.<>?, *]+\) ?[\w$(]/.test(head);
		if (cast) return this.#written(file, file.startAfter(start) + 1);
		const asserted = /\sas\s+(?=[\w.]+(?:<[^()]*>)?$)/.exec(file.code.slice(Math.max(end - 100, start), end));
		if (asserted) return this.#written(file, Math.max(end - 100, start) + asserted.index + asserted[0].length);
		const value = this.#endingAt(file, end);
		return value.start - start < 20 && TRANSPARENT_PREFIX.test(file.code.slice(start, value.start))
			? value.type
			: undefined;
	}

	#written(file: SourceFile, start: number): Meaning {
		if (file.language.hasQuotedTypes && `"'`.includes(file.code[start] ?? "-")) return this.#quoted(file, start);
		const name = readType(file, start);
		if (name === "array") return CONTAINER;
		// Python imports its `Self` from a library.
		if (name && file.code.slice(name.start, name.end) === "Self") return this.#resolver.selfAt(file, start);
		const type = name && this.#resolver.typeAtPath(file, name);
		if (!name || type?.kind !== "external") return type;
		const word = file.code.slice(name.start, name.end);
		if (!"<[".includes(file.code[name.end] ?? "-")) return word === "Any" ? undefined : type;
		// A library's generic type can pass its argument's members through, as `Ref<Job>` or `Mock[Job]` may.
		return STANDARD_TYPES.has(word) || file.language.hasOpaqueGenerics ? CONTAINER : undefined;
	}

	/** Only a plain or optional type is read from a string, and only if it is the project's own. */
	#quoted(file: SourceFile, start: number): Meaning {
		const path = QUOTED_TYPE.exec(file.text.slice(start, start + 200))?.groups?.path;
		if (!path) return undefined;
		const [first = "", ...members] = path.split(".");
		const outermost = this.#resolver.lookUpType(file, start, first);
		const type = members.reduce((outer, member) => this.#resolver.memberOf(outer, member), outermost);
		return type?.kind === "definitions" ? type : undefined;
	}

	#declared(file: SourceFile, { typeStart, value }: Declared): Meaning {
		if (typeStart !== undefined) return this.#written(file, typeStart);
		return value && this.#whole(file, value);
	}

	#typeOfNamed(meaning: NonNullable<Meaning>): Meaning {
		if (meaning.kind === "variable") return this.#declared(meaning.file, meaning.variable);
		const getter = definitionsOf(meaning).find((one) => this.isGetter(one));
		if (getter) return this.#returnType(getter);
		const values = definitionsOf(meaning).filter(isValue);
		if (values.length === 0) return meaning;
		const declarations = values.map((value) => {
			const file = this.#resolver.sources.fileOf(value);
			const offset = file.nameOffset(value);
			const start = file.code[offset - 1] === "$" ? offset - 1 : offset;
			return {
				file,
				owner: this.#resolver.ownerOf(value),
				...readDeclared(file, { start, end: offset + value.name.length }),
			};
		});
		// Of several assignments with no type, any may be the one that ran.
		const [only, ...others] = declarations;
		const declared =
			declarations.find(({ typeStart }) => typeStart !== undefined) ?? (others.length === 0 ? only : undefined);
		// An enum's constant has its enum's methods.
		if (declared?.owner?.kind === "enum" && declared.typeStart === undefined) return meaningOf([declared.owner]);
		// A variable can have members of its own, as after `res.send = function`.
		return (
			(declared && this.#declared(declared.file, declared)) ??
			meaningOf(values.filter(({ kind }) => kind === "variable"))
		);
	}

	isGetter(definition: Definition): boolean {
		const file = this.#resolver.sources.fileOf(definition);
		const lead = file.code.slice(file.startOf(definition.firstLine), file.nameOffset(definition));
		return isCallable(definition) && /\bget $|@\w*property\b/.test(lead);
	}

	/** The type of what calling something gives. */
	#result(callee: Meaning, count: number | undefined): Meaning {
		const types = definitionsOf(callee).filter(isType);
		if (types.length > 0) return meaningOf(types);
		if (callee && !count && definitionsOf(callee).some(hasAccessor)) return this.#typeOfNamed(callee);
		const all = definitionsOf(callee).filter(isCallable);
		const fitting = all.filter((one) => acceptsCount(one, count));
		const [first, ...others] = (fitting.length > 0 ? fitting : all).map((one) => this.#returnType(one));
		// Overloads must agree, but an override may narrow its parent's result.
		const [type] = definitionsOf(first);
		const agrees = (other: Meaning): boolean =>
			other === first ||
			(type !== undefined &&
				definitionsOf(other).some((one) => one === type || this.#resolver.ancestorsOf(type).has(one)));
		return others.every(agrees) ? first : undefined;
	}

	#returnType(definition: Definition): Meaning {
		const file = this.#resolver.sources.fileOf(definition);
		const name = file.nameOffset(definition);
		const { declares } = file.language;
		const opening = file.code.indexOf("(", name);
		const closing = file.lineAt(opening) === definition.line ? file.partnerOf(opening) : undefined;
		if (closing === undefined) return undefined;
		const arrow = file.matchAt(declares === "name Type" ? / \(?(?:\w+ (?=[\w*[]))?/y : /\s*(?::|->) */y, closing + 1);
		if (arrow) return this.#written(file, closing + 1 + arrow[0].length);
		const qualifier = /(?:\w+::)*$/.exec(file.code.slice(Math.max(name - 80, 0), name))?.[0] ?? "";
		const start = declares === "Type name" ? typeBefore(file, name - qualifier.length) : undefined;
		return start === undefined ? undefined : this.#written(file, start);
	}
}

/** Whether `struct` or the like comes before it, or a declared name follows in a language that writes the type first. */
function standsAsType(file: SourceFile, { start, end }: Range): boolean {
	if (TAG_WORDS.has(file.wordBefore(file.endBefore(start)))) return true;
	const next = file.language.declares === "Type name" && file.matchAt(/[?[\]>]* (\w+)(?:[,;()]| [={])/y, end)?.[1];
	return typeof next === "string" && !NOT_TYPES.has(next);
}

/** Go's `make(Jobs)` and `new(Job)`. */
function isAllocator(file: SourceFile, { start, end }: Range): boolean {
	const isBuiltIn = file.language.declares === "name Type" && receiverEnd(file, start) === undefined;
	return isBuiltIn && ["make", "new"].includes(file.code.slice(start, end));
}

function isSameType({ language }: SourceFile, word: string): boolean {
	return word === "this" || word === "prototype" || (word === "new" && language.hasNewMethod === true);
}
