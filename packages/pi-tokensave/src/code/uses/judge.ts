// Decides, for one place where a name stands, whether it means the definitions that were asked about.

import { type Definition, isCallable, isType, isValue } from "../definition.ts";
import { type Import, stemOf } from "../imports/style.ts";
import { Expressions } from "./expressions.ts";
import { findRelatives, type Relatives } from "./family.ts";
import { acceptsCount, argumentsAt, parameterTypes } from "./parameters.ts";
import { definitionsOf, EXTERNAL, type Meaning, meaningOf, type Resolver, UNRESOLVED } from "./resolver.ts";
import type { SourceFile } from "./source-file.ts";
import { styleOf } from "./sources.ts";
import { isDistinctive } from "./standard-names.ts";
import { type Range, receiverEnd } from "./syntax.ts";

export interface Ruling {
	/** `likely` is a use that nothing proves, of a name that nothing else in the project has. */
	verdict: "certain" | "likely" | "possible" | "namesake" | "mention";
	role?: "definition" | "import" | "link";
	/** Whether it is a member of something from outside the project. */
	isExternal?: boolean;
}

/** Calls that take a member's name as a string. */
const BY_NAME = /attr\b|\bpatch\b|spy|stub|mock|method|\bsend\b|\bPick\b|\bOmit\b|[\w)\]]\[["']/i;
/** The text before a name that a documentation tool turns into a link, and the type that qualifies the name. */
const LINK = /(?:@link\w*\s+|@see\s+|\[`?|cref="|:(?:meth|func|class|attr):`[~.]*)(?:[\w$.:]*?([\w$]+)?(#|\.|::))?$/;
const LITERAL_TYPES: [RegExp, string[]][] = [
	[/^"/, ["String", "string", "CharSequence", "Object", "object"]],
	[/^'/, ["char", "Character", "int", "Object", "object"]],
	[/^(?:true|false)$/, ["boolean", "Boolean", "bool", "Object", "object"]],
];

export class Judge {
	readonly #resolver: Resolver;
	readonly #expressions: Expressions;
	readonly #name: string;
	readonly #relatives: Relatives;
	readonly #family: Definition[];
	/** The other definitions of the name. */
	readonly #rivals: Definition[];
	readonly #hasMember: boolean;
	readonly #hasOuter: boolean;

	constructor(resolver: Resolver, name: string, targets: Definition[], namesakes: Definition[]) {
		this.#resolver = resolver;
		this.#expressions = new Expressions(resolver);
		this.#name = name;
		this.#relatives = findRelatives(resolver, targets, namesakes);
		this.#family = [...this.#relatives.family];
		this.#rivals = namesakes.filter((one) => !this.#relatives.family.has(one));
		// Of a name that has no definition left, nothing is known.
		this.#hasMember = targets.length === 0 || this.#family.some(isMember);
		this.#hasOuter = targets.length === 0 || this.#family.some((one) => !isMember(one));
	}

	rule(file: SourceFile, name: Range): Ruling {
		const word = file.text.slice(name.start, name.end);
		const span = file.spanAt(name.start);
		const imports = this.#resolver.importsAt(file, name.start);
		if (span) {
			const isProse = span.kind === "comment" || file.text.slice(span.start, span.end).includes("\n");
			const link = isProse ? this.#inComment(file, name) : undefined;
			const isCode = span.kind === "string" && imports.length === 0 && this.#isNamedByString(file, name, span);
			return link ?? { verdict: isCode ? "possible" : "mention" };
		}

		const defined = file.named(word).filter((one) => file.nameOffset(one) === name.start);
		if (defined.length > 0) return { verdict: this.#among(defined), role: "definition" };
		const ending = file.code[name.end] ?? "-";
		const isOtherName =
			ending === "$" || (file.language.nameEndings?.includes(ending) && file.code[name.end + 1] !== "=");
		const isVariable = file.code[name.start - 1] === "$" && !file.code.endsWith("::$", name.start);
		if (isOtherName || (isVariable && file.language.imports !== "rust")) return { verdict: "namesake" };
		if (imports.length > 0) return this.#inImport(file, word, imports, name.start);
		if (this.#isKey(file, name)) return { verdict: this.#keyVerdict(file) };

		const meaning = this.#expressions.meaningAt(file, name);
		const isMemberAccess = receiverEnd(file, name.start) !== undefined;
		if (meaning === EXTERNAL) return { verdict: "namesake", isExternal: isMemberAccess };
		const verdict = this.#verdictOn(this.#throughDefault(meaning, file, name), file, name);
		return { verdict: verdict ?? (isMemberAccess ? this.#unknownMember(file, name) : this.#unknownBare(file, name)) };
	}

	/** Whether an import stands for the family. */
	ruleOnImport(file: SourceFile, one: Import, depth?: number): Ruling["verdict"] {
		const meaning = this.#resolver.imported(file, one, depth);
		const value = meaning?.kind === "module" ? this.#resolver.memberOf(meaning, "default") : meaning;
		if (definitionsOf(value).length > 0) {
			// Importing a name imports all of its overloads.
			return definitionsOf(value).some((found) => this.#relatives.family.has(found)) ? "certain" : "namesake";
		}
		if (meaning !== undefined && meaning !== UNRESOLVED) return "namesake";
		return this.#hasOuter || styleOf(file).hasClassScope ? this.#unproven() : "namesake";
	}

	#inImport(file: SourceFile, word: string, imports: Import[], offset: number): Ruling {
		const verdicts = imports.flatMap((one) => {
			const depth = one.members.lastIndexOf(word) + 1;
			return depth > 0 || one.local === word ? this.ruleOnImport(file, one, depth || undefined) : [];
		});
		const verdict = (["certain", "likely", "possible"] as const).find((one) => verdicts.includes(one)) ?? "namesake";
		// The keys and values of `module.exports = { … }` are all on the statement, but only some are this name.
		return { verdict, role: offset >= 0 ? "import" : undefined };
	}

	/** Calling what `require` gave calls the module's own value. */
	#throughDefault(meaning: Meaning, file: SourceFile, name: Range): Meaning {
		if (meaning?.kind !== "module" || file.code[name.end] === ".") return meaning;
		return this.#resolver.memberOf(meaning, "default") ?? meaning;
	}

	#verdictOn(meaning: Meaning, file: SourceFile, name: Range): Ruling["verdict"] | undefined {
		if (meaning === undefined || meaning === UNRESOLVED) return undefined;
		if (meaning.kind === "variable") return meaning.variable.isDestructured ? this.#ofUnknownObject() : "namesake";
		const all = definitionsOf(meaning);
		if (all.length === 0) return "namesake";
		const verdict = this.#among(all);
		return verdict === "possible" ? this.#among(this.#fitting(all, file, argumentsAt(file, name.end))) : verdict;
	}

	#among(definitions: Definition[]): "certain" | "possible" | "namesake" {
		const { family, lookalikes } = this.#relatives;
		if (definitions.every((one) => family.has(one))) return "certain";
		return definitions.some((one) => family.has(one) || lookalikes.has(one)) ? "possible" : "namesake";
	}

	/** The overloads that the arguments fit, or all if they fit none. */
	#fitting(overloads: Definition[], file: SourceFile, given: Range[] | undefined): Definition[] {
		if (!given || !file.language.declares) return overloads;
		const byCount = overloads.filter((one) => !isValue(one) && acceptsCount(one, given.length));
		if (byCount.length === 0) return overloads;
		if (this.#among(byCount) !== "possible" || file.language.declares !== "Type name") return byCount;
		const accepted = given.map((argument) => this.#typesAccepting(file, argument));
		const byType = byCount.filter((one) =>
			parameterTypes(one).every((type, at) => accepted[at]?.includes(type) ?? true),
		);
		// A type parameter or a conversion may accept what no name does, so only a plain match counts.
		const exact = byType.filter((one) => parameterTypes(one).every((type, at) => (accepted[at]?.[0] ?? type) === type));
		return [exact, byType, byCount].find((some) => some.length > 0) ?? byCount;
	}

	/** The names of the parameter types that an argument can be given for, its own first. */
	#typesAccepting(file: SourceFile, argument: Range): string[] | undefined {
		const code = file.code.slice(argument.start, argument.end);
		const literal = LITERAL_TYPES.find(([pattern]) => pattern.test(code) && !/[.?]/.test(code));
		if (literal) return literal[1];
		const [type] = definitionsOf(this.#expressions.typeAt(file, argument)).filter(isType);
		if (type) return [type.name, ...[...this.#resolver.ancestorsOf(type)].map(({ name }) => name), "Object"];
		const meaning = /^\w+$/.test(code) ? this.#expressions.meaningAt(file, argument) : undefined;
		const start = meaning?.kind === "variable" ? meaning.variable.typeStart : undefined;
		const written = start === undefined ? undefined : file.matchAt(/\w+(?:\[\])?/y, start)?.[0];
		return written ? [written] : undefined;
	}

	#unknownMember(file: SourceFile, name: Range): Ruling["verdict"] {
		const receiver = file.wordBefore(file.endBefore(receiverEnd(file, name.start) ?? 0));
		if (!this.#hasMember) {
			// Only a module or a namespace has a function as a member.
			const isModuleName = this.#family.some((one) => stemOf(one.file) === receiver || one.owners.includes(receiver));
			const isPath = file.code.endsWith("::", name.start);
			const isImported = this.#resolver.lookUp(file, name.start, receiver) === UNRESOLVED;
			return isModuleName || isPath || isImported ? this.#unproven() : this.#ofUnknownObject();
		}
		const given = argumentsAt(file, name.end);
		const candidates = [...this.#family, ...this.#rivals].filter(isMember);
		const fitting = this.#fitting(candidates, file, given);
		if (this.#family.length === 0) return "possible";
		if (this.#among(fitting) === "namesake") return "namesake";
		const isReference = file.code.endsWith("::", name.start);
		const fits = given
			? this.#family.some((one) => acceptsCount(one, given.length))
			: isReference || !file.language.declares || this.#family.some(isValue);
		return fits && this.#among(fitting) === "certain" && isDistinctive(this.#name) ? "likely" : "possible";
	}

	#unknownBare(file: SourceFile, name: Range): Ruling["verdict"] {
		const isCall = argumentsAt(file, name.end) !== undefined;
		// A parent that could not be found may have the member.
		if (!this.#hasOuter && styleOf(file).hasClassScope) return isCall ? this.#unproven() : "possible";
		if (!this.#hasOuter) return isDistinctive(this.#name) || file.language.hasStructuralTypes ? "possible" : "namesake";
		const isImported = this.#resolver.lookUp(file, name.start, file.code.slice(name.start, name.end)) === UNRESOLVED;
		return isImported || this.#resolver.sources.neighboursOf(file) === "all" ? this.#unproven() : "possible";
	}

	/** A member of something that is not known: it could be ours if ours is a member, or the object is a module. */
	#ofUnknownObject(): Ruling["verdict"] {
		return this.#hasMember || (isDistinctive(this.#name) && !this.#rivals.some(isMember)) ? "possible" : "namesake";
	}

	#unproven(): Ruling["verdict"] {
		return this.#family.length > 0 && this.#rivals.length === 0 && isDistinctive(this.#name) ? "likely" : "possible";
	}

	/** `{ name: value }`, or a named argument. */
	#isKey(file: SourceFile, name: Range): boolean {
		const bracket = file.bracketAround(name.start);
		if (bracket === undefined || !"{(,".includes(file.code[file.endBefore(name.start) - 1] ?? "-")) return false;
		if (this.#resolver.sources.variables(file, this.#name).some(({ offset }) => offset === name.start)) return false;
		if (file.language.imports === "python") return file.code[bracket] === "(" && !!file.matchAt(/=(?!=)/y, name.end);
		// A key of a Go map can be a constant.
		return (
			!!file.matchAt(/\??:(?![:=])/y, name.end) &&
			!(file.language.imports === "go" && this.#family.some((one) => one.kind === "variable"))
		);
	}

	#keyVerdict(file: SourceFile): Ruling["verdict"] {
		const canBeMethod = file.language.imports === "ecmascript";
		return this.#family.some(isValue) || canBeMethod
			? this.#ofUnknownObject()
			: isDistinctive(this.#name)
				? "possible"
				: "namesake";
	}

	/** Whether a string may stand for the definition, as in `getattr(job, "run")` or `"app.jobs.run"`. */
	#isNamedByString(file: SourceFile, name: Range, string: Range): boolean {
		const [before, after] = [
			file.text.slice(Math.max(string.start, name.start - 200), name.start),
			file.text.slice(name.end, Math.min(string.end, name.end + 200)),
		];
		// Kotlin's and PHP's `$name`, Rust's `{name}` and PHP's `$job->name` are code.
		if (/(?:\$|\$\w+->)$/.test(before) || (before.endsWith("{") && /^[}:]/.test(after))) return true;
		if (!/^[\w.:#@\\]*$/.test(before) || !/^(?:[.[(][\w.[\]()]*)?$/.test(after)) return false;
		if (isDistinctive(this.#name) || this.#family.some(isType)) return true;
		const qualifier = /(\w+)\W+$/.exec(before)?.[1];
		if (qualifier) return this.#family.some((one) => stemOf(one.file) === qualifier || one.owners.includes(qualifier));
		const statement = file.lineAt(file.bracketAround(name.start) ?? name.start);
		return (
			/__all__/.test(file.lines[statement - 1] ?? "") || BY_NAME.test(file.lines[file.lineAt(name.start) - 1] ?? "")
		);
	}

	/** A link in documentation that leads to the family. A compiler or a documentation build checks those. */
	#inComment(file: SourceFile, name: Range): Ruling | undefined {
		const link = LINK.exec(file.text.slice(Math.max(name.start - 120, 0), name.start));
		if (!link || (link[0].startsWith("[") && !/^(?:\(\))?`?\]/.test(file.text.slice(name.end, name.end + 4))))
			return undefined;
		const [, qualifier] = link;
		// A comment above a type can link to its members.
		const place = file.startAfter(name.end);
		const word = file.text.slice(name.start, name.end);
		const documented = file.definitions.find(({ endLine, line }) => line >= file.lineAt(name.start) && endLine >= line);
		const own = documented && isType(documented) ? this.#resolver.memberOf(meaningOf([documented]), word) : undefined;
		const meaning = qualifier
			? this.#resolver.memberOf(this.#resolver.lookUpType(file, name.start, qualifier), word)
			: (own ??
				this.#resolver.lookUp(file, name.start, word, "call") ??
				this.#resolver.memberOf(this.#resolver.selfAt(file, place), word));
		const written = /^\(([^()]*)\)/.exec(file.text.slice(name.end, name.end + 200))?.[1];
		const types = written?.split(",").flatMap((one) => /(\w+(?:\[\]|\.\.\.)?)(?:\s+\w+)?\s*$/.exec(one)?.[1] ?? []);
		const all = definitionsOf(meaning);
		const chosen = all.filter((one) => isCallable(one) && `${parameterTypes(one)}` === `${types}`);
		const verdict = all.length > 0 ? this.#among(chosen.length > 0 ? chosen : all) : "namesake";
		return verdict === "namesake" ? undefined : { verdict, role: "link" };
	}
}

function isMember(definition: Definition): boolean {
	const { kind, owners, isLocal } = definition;
	return kind === "method" || kind === "field" || kind === "constructor" || (owners.length > 0 && !isLocal);
}
