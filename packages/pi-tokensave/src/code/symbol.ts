// Gathers all that tokensave_symbol shows of a name or a line.

import type { CodeIndex } from "../freshness/code-index.ts";
import { languageOf } from "../languages.ts";
import { contains, type Definition, enclosingDefinition, isCallable, isValue } from "./definition.ts";
import { lookUp, type Named, type Scope, scopesWith, standing } from "./definitions.ts";
import { definitionsIn } from "./definitions-in-file.ts";
import { type Comment, documents, findComments } from "./documentation.ts";
import { describeMissing, type Missing } from "./missing.ts";
import { parametersOf, parseName } from "./names.ts";
import { type Callees, findCallees, findSubtypes, outsideMethods, type Relative } from "./relatives.ts";
import { findUses, type Uses } from "./uses.ts";

/** A whole file. */
interface FileText {
	source: string[];
	comments: Comment[];
}

/** A definition with its file's text. */
export interface Body extends FileText {
	definition: Definition;
	/** The definitions inside it. */
	members: Definition[];
}

export interface FoundSymbol {
	name: string;
	/** The definition, or its overloads, or a few namesakes. */
	bodies: Body[];
	/** Where those are declared without a body. */
	prototypes: Definition[];
	/** Other definitions of the name, which are less likely to be meant. */
	others: Definition[];
	callees: Callees;
	subtypes: Relative[];
	/** A type's methods that its text does not include. */
	methods: Relative[];
	/** Undefined if they were not wanted. */
	uses: Uses | undefined;
}

/** The links that take a search of their own. */
interface Wanted {
	callees: boolean;
	/** Whether to find the uses of the name, given its likeliest definition. */
	uses(best: Definition): boolean;
}

/** A name with too many definitions to show them all. */
interface CommonName {
	name: string;
	definitions: Definition[];
}

export type SymbolReport = FoundSymbol | CommonName | Missing;

/** Lines of a file that were asked for by number. */
export interface Excerpt extends FileText {
	file: string;
	line: number;
	/** Set if a range was asked for. */
	endLine: number | undefined;
	enclosing: Body | undefined;
}

const MAX_NAMESAKES = 4;
const MAX_IMPLEMENTATIONS = 3;

/** Looks for one name under each of several paths. It is missing only if none of them has it. */
export async function inspectInEach(
	index: CodeIndex,
	name: string,
	scopes: Scope[],
	wanted: Wanted,
): Promise<SymbolReport[]> {
	const likely = await scopesWith(index, name, scopes);
	const tried = likely.length > 0 ? likely : scopes.slice(0, 1);
	const reports = await Promise.all(tried.map((scope) => inspectSymbol(index, { name, scope }, wanted)));
	const found = reports.filter((report) => "bodies" in report || "definitions" in report);
	return found.length > 0 ? found : reports.slice(0, 1);
}

async function inspectSymbol(index: CodeIndex, asked: Named, wanted: Wanted): Promise<SymbolReport> {
	const { name } = asked;
	const lookup = await lookUp(index, asked);
	const [best] = lookup.matches;
	if (!best) return describeMissing(index, asked, lookup);

	const equals = lookup.matches.filter((match) => standing(match) === standing(best));
	const { chosen, prototypes } = pairPrototypes(equals, lookup.namesakes);
	const owners = new Set(chosen.map(({ file, owners }) => `${file} ${owners.at(-1)}`));
	if (owners.size > MAX_NAMESAKES) return { name, definitions: lookup.matches };

	const inFiles = await definitionsIn(index, [...new Set([...chosen, ...prototypes].map(({ file }) => file))]);
	const siblingsOf = ({ file }: Definition): Definition[] => inFiles.get(file) ?? [];
	const [first = best] = chosen;
	// In C++ the class that others extend is around the prototype, and the body is elsewhere.
	const declared = owners.size > 1 ? [] : chosen.map((one) => prototypes.find((other) => isBodyOf(one, other)) ?? one);
	const [callees, subtypes, uses] = await Promise.all([
		wanted.callees && chosen.length === 1
			? findCallees(index, first, siblingsOf(first))
			: { callees: [], isWhole: true },
		Promise.all(declared.map((one) => findSubtypes(index, one, siblingsOf(one), lookup))).then((lists) => lists.flat()),
		wanted.uses(best)
			? findUses(index, { name: best.name, definitions: [...chosen, ...prototypes], mentions: lookup.mentions })
			: undefined,
	]);

	// An abstract method has nothing to read, so a few implementations are shown with it.
	const overrides = lookup.namesakes.filter((one) => subtypes.some((subtype) => isAt(one, subtype)));
	const implementations = pairPrototypes(overrides, lookup.namesakes).chosen;
	const showsThem = chosen.every(({ isPrototype }) => isPrototype) && implementations.length <= MAX_IMPLEMENTATIONS;
	const shown = showsThem ? [...chosen, ...implementations] : chosen;
	const listed = new Set([...shown, ...prototypes, ...overrides]);
	const files = new Set(shown.map(({ file }) => file));
	const texts = new Map([...files].map((file) => [file, readText(index, file, inFiles.get(file) ?? [])]));
	const isOwnConstructor = (one: Definition): boolean => one.kind === "constructor" && one.owners.at(-1) === first.name;
	return {
		name,
		bodies: shown.map((one) => readBody(one, texts.get(one.file) as FileText, siblingsOf(one))),
		prototypes,
		others: lookup.matches.filter((one) => !listed.has(one) && !isOwnConstructor(one)),
		callees,
		subtypes: showsThem ? [] : subtypes,
		methods: chosen.length === 1 ? outsideMethods(first, siblingsOf(first)) : [],
		uses,
	};
}

/** `changing` are names that are about to be changed. Their documentation may have to change too, so it is not folded. */
export async function inspectLines(
	index: CodeIndex,
	file: string,
	{ line, endLine }: { line: number; endLine?: number },
	changing: string[],
): Promise<Excerpt> {
	const definitions = (await definitionsIn(index, [file])).get(file) ?? [];
	// A field is too little to understand a line by, so its class is given.
	const candidates = definitions.filter((one) => !isValue(one) || one.endLine > one.line);
	const enclosing = enclosingDefinition(candidates, line);
	const text = readText(index, file, definitions);
	const names = changing.map((name) => parseName(name).leaf);
	const subjects = definitions.filter(({ name }) => names.includes(name));
	const comments = text.comments.filter((comment) => !subjects.some((one) => documents(comment, one)));
	return { ...text, comments, file, line, endLine, enclosing: enclosing && readBody(enclosing, text, definitions) };
}

/** A prototype and its body are one definition, wherever the body is. One without a body stands for itself. */
function pairPrototypes(
	matches: Definition[],
	namesakes: Definition[],
): { chosen: Definition[]; prototypes: Definition[] } {
	const bodies = namesakes.filter((one) => isCallable(one) && !one.isPrototype);
	const chosen = new Set<Definition>();
	const prototypes: Definition[] = [];
	for (const match of matches) {
		const candidates = match.isPrototype ? bodies.filter((body) => isBodyOf(body, match)) : [];
		const body = candidates.find((one) => matches.includes(one)) ?? candidates[0];
		if (body) prototypes.push(match);
		if (!body || !matches.includes(body)) chosen.add(body ?? match);
	}
	return { chosen: [...chosen], prototypes };
}

function isAt({ file, firstLine }: Definition, place: Relative): boolean {
	return file === place.file && firstLine === place.line;
}

function isBodyOf(body: Definition, prototype: Definition): boolean {
	if (body.owners.at(-1) !== prototype.owners.at(-1)) return false;
	switch (languageOf(prototype.file)?.prototypes) {
		case "anywhere":
			return (
				languageOf(body.file) === languageOf(prototype.file) &&
				parametersOf(body).length === parametersOf(prototype).length
			);
		case "above the body":
			return body.file === prototype.file && body.line > prototype.line;
		default:
			return false;
	}
}

function readText({ files }: CodeIndex, file: string, definitions: Definition[]): FileText {
	const source = files.lines(file) ?? [];
	return { source, comments: findComments(file, source, definitions) };
}

function readBody(definition: Definition, text: FileText, siblings: Definition[]): Body {
	return { ...text, definition, members: siblings.filter((one) => contains(definition, one)) };
}
