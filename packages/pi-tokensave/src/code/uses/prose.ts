// Finds the comments and strings that name a definition in a way that a tool or the program depends on.

import { posix } from "node:path";
import { isCallable, isType } from "../definition.ts";
import type { Span } from "../source.ts";
import { parameterTypes } from "./parameters.ts";
import { definitionsOf, type Meaning, meaningOf, type Resolver } from "./resolver.ts";
import type { SourceFile } from "./source-file.ts";
import type { Range } from "./syntax.ts";
import type { Target, Verdict } from "./target.ts";

/** Code that takes a member's name as a string. */
const BY_NAME =
	/attr\b|\bpatch\b|spy|stub|mock|method\w*\(|\bsend\b|\bPick\b|\bOmit\b|[\w)\]>]\[["']|(?:\[|array\()(?:\$\w+|\w+::class), ?["']$/i;
/** What comes before the path in a link of Javadoc, JSDoc, rustdoc, Go, C# or Sphinx. */
const LINK_OPENING = /(?:@link\w*[\s*]+|@see\s+|\[`?|cref="|:(?:meth|func|class|attr):`[~.]*)$/;
/** `Union[Job, str]` or `Job | None`. */
const COMPOUND_TYPE = /^(?=.*[[|])(?:[\w.[\]]|, | \| )+$/;
/** How much text on either side of a name is read. */
const REACH = 200;
const MAX_COMMENT = 20_000;
const TEMPLATES = new Set([".vue", ".svelte", ".astro"]);

/** Whether a comment or string is run: a Rust or Python example, or an attribute in a Vue or Svelte template. */
export function isRunAsCode(file: SourceFile, name: Range, span: Span): boolean {
	const before = file.text.slice(Math.max(file.startOf(file.lineAt(name.start)), name.start - REACH), name.start);
	if (file.language.docTests === "prompts") return /^\s*(?:>>>|\.\.\.) /.test(before);
	if (span.kind === "string") return TEMPLATES.has(posix.extname(file.path)) && file.text.endsWith('="', span.start);
	if (file.language.docTests !== "fences" || !/^\s*\/\/[/!](?!.*\/\/)/.test(before)) return false;
	const comment = file.text.slice(Math.max(file.endBefore(name.start), name.start - MAX_COMMENT), name.start);
	return comment.split("```").length % 2 === 0;
}

/** Whether a string may stand for the target, as in `getattr(job, "run")` or `"app.jobs.run"`. */
export function isNamedByString(target: Target, file: SourceFile, name: Range, string: Range): boolean {
	const before = file.text.slice(Math.max(string.start, name.start - REACH), name.start);
	const after = file.text.slice(name.end, Math.min(string.end, name.end + REACH));
	// Kotlin's `$name`, PHP's `$job->name`, Rust's `{name}` and JSX's `"{name()}"` are code.
	if (/\$(?:\w+->)?$/.test(before) || (/\{[\w.]*$/.test(before) && /^[}:(.]/.test(after))) return true;
	if (file.language.hasQuotedTypes && target.mayBeOuter && COMPOUND_TYPE.test(`${before}_${after}`)) return true;
	const isPath = /^[\w.:#@\\]*$/.test(before) && /^(?:[.[(][\w.[\]()]*)?$/.test(after);
	if (!isPath) return false;
	if (target.isDistinctive || target.family.some(isType)) return true;
	const qualifier = before.split(/\W+/).at(-2);
	if (qualifier) return target.isInside(qualifier);
	const bracket = file.bracketAround(name.start) ?? 0;
	const isExported = file.code.slice(Math.max(bracket - 20, 0), bracket).includes("__all__");
	const around = file.text.slice(Math.max(string.start - 60, file.startOf(file.lineAt(name.start))), string.start);
	return isExported || BY_NAME.test(around);
}

/** The verdict on a link in documentation, which a compiler or a documentation build checks. Undefined for other prose. */
export function ruleOnLink(target: Target, resolver: Resolver, file: SourceFile, name: Range): Verdict | undefined {
	const before = file.text.slice(Math.max(name.start - REACH, 0), name.start);
	const after = file.text.slice(name.end, name.end + REACH);
	const path = before.slice(before.search(/[^\w$.:#][\w$.:#]*$/) + 1).replace(/^(?::\w+)?:/, "");
	const opening = LINK_OPENING.exec(before.slice(0, before.length - path.length))?.[0];
	const isUnclosed = opening?.startsWith("[") && !/^(?:\(\)|!)?`?\](?![([])/.test(after);
	// Javadoc's `Type#name` can start a line, away from its `@link`.
	const isJavadoc = path.endsWith("#") && file.language.hasJavadoc;
	if ((opening === undefined && !isJavadoc) || isUnclosed) return undefined;

	const word = file.text.slice(name.start, name.end);
	const qualifiers = path.split(/[.:#]+/).filter(Boolean);
	// A package's name is passed over.
	const [first, ...rest] = [
		...qualifiers.slice(
			Math.max(
				qualifiers.findIndex((one) => /^[A-Z]/.test(one)),
				0,
			),
		),
		word,
	];
	const meaning =
		rest.length > 0
			? rest.reduce((outer, member) => resolver.memberOf(outer, member), resolver.lookUp(file, name.start, first ?? ""))
			: unqualified(resolver, file, name.start, word);
	if (!meaning) return target.isInside(qualifiers.at(-1) ?? "") ? "possible" : undefined;
	const written = /^\(([^()]*)\)/.exec(after)?.[1]?.replaceAll("*", "");
	const types = written?.split(",").flatMap((one) => /^\s*(?:\w+\.)*(\w+(?:\[\]|\.\.\.)?)/.exec(one)?.[1] ?? []);
	const overloads = definitionsOf(meaning);
	const exact = overloads.filter((one) => isCallable(one) && `${parameterTypes(one)}` === `${types}`);
	const verdict = target.among(exact.length > 0 ? exact : overloads);
	return verdict === "namesake" ? undefined : verdict;
}

/** A comment sees the members of the type below it and of the type around it. */
function unqualified(resolver: Resolver, file: SourceFile, offset: number, word: string): Meaning {
	const next = file.lineAt(file.startAfter(offset));
	const documented = file.definitions.filter((one) => isType(one) && one.firstLine <= next && next <= one.line);
	return (
		resolver.memberOf(meaningOf(documented), word) ??
		resolver.lookUp(file, offset, word, "call") ??
		resolver.memberOf(resolver.selfAt(file, offset), word)
	);
}
