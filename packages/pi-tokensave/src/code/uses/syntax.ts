// Reads the few shapes that most languages share: `a.b`, argument lists, and the names in a written type.

import { wordSet } from "../../languages.ts";
import type { SourceFile } from "./source-file.ts";

export interface Range {
	start: number;
	end: number;
}

/** How far an expression, a type or a list of type arguments is followed. */
const REACH = 400;
const OPENERS = new Set(["(", "[", "{"]);
const CLOSERS = new Set([")", "]", "}"]);
const TYPE_ARGUMENTS = /(?:::)?<(?:[^<>();&|]|<(?:[^<>();]|<[^<>();]*>)*>| [&|] ){0,200}>/y;
const CLOSURE_PARAMETERS = /(?:[\s&]|mut\b|async\b|move\b)*\|[^|]{0,400}\|/y;

/** Where the receiver ends, if the name that starts here is a member: `a.name`, `a?.name`, `a->name` or `A::name`. */
export function receiverEnd(file: SourceFile, start: number): number | undefined {
	const { code } = file;
	// PHP writes a static field as `A::$name`.
	const spaced = code.endsWith("::$", start) ? start - 1 : file.endBefore(start);
	// Java puts type arguments between the dot and the name.
	const end = code[spaced - 1] === ">" ? (startOfTypeArguments(file, spaced) ?? spaced) : spaced;
	const mark = code.slice(Math.max(end - 2, 0), end);
	// With a space after it, an arrow starts a lambda's body or a return type.
	if (mark === "::" || (mark === "->" && end === start)) return end - 2;
	if (file.language.joinsWithDot) return mark === "->" ? end - 2 : undefined;
	if (!mark.endsWith(".") || mark === ".." || code.slice(end - 8, end) === "import .") return undefined;
	return mark === "&." ? end - 2 : end - 1;
}

/** The start of the `<…>` that ends here. */
export function startOfTypeArguments(file: SourceFile, end: number): number | undefined {
	let depth = 0;
	for (let at = end - 1; at >= Math.max(end - REACH, 0); at--) {
		const character = file.code[at];
		if (character === ";" || character === "(" || character === ")" || character === "=" || character === "-") break;
		depth += Number(character === ">") - Number(character === "<");
		if (depth === 0) return at < end - 1 ? at : undefined;
	}
	return undefined;
}

export function afterTypeArguments(file: SourceFile, offset: number): number {
	return offset + (file.matchAt(TYPE_ARGUMENTS, offset)?.[0].length ?? 0);
}

/** The bracket that opens the arguments or parameters of the name that ends here. */
export function openingAfter(file: SourceFile, end: number): number | undefined {
	const offset = afterTypeArguments(file, end);
	const gap = file.matchAt(/(?:\?\.|[?!]| )?\(/y, offset)?.[0];
	return gap === undefined ? undefined : offset + gap.length - 1;
}

/** The items between a bracket and its partner. Undefined if it has none. */
export function itemsIn(file: SourceFile, opening: number): Range[] | undefined {
	const closing = file.partnerOf(opening);
	if (closing === undefined) return undefined;
	const items: Range[] = [];
	let start = opening + 1;
	for (let at = start; at <= closing; at++) {
		const character = file.code[at] ?? "";
		const bars = at === start && file.language.hasClosureBars ? file.matchAt(CLOSURE_PARAMETERS, at) : null;
		if (bars && at + bars[0].length < closing) at += bars[0].length - 1;
		else if (OPENERS.has(character)) at = file.partnerOf(at) ?? at;
		else if (character === "<") at = Math.max(at, Math.min(afterTypeArguments(file, at), closing) - 1);
		else if (character === "," || at === closing) {
			if (file.startAfter(start) < at) items.push({ start: file.startAfter(start), end: file.endBefore(at) });
			start = at + 1;
		}
	}
	return items;
}

/** The end of the expression that starts here. */
export function expressionEnd(file: SourceFile, start: number): number {
	const { code } = file;
	let at = start;
	for (let steps = 0; at < code.length && steps < REACH; at++, steps++) {
		const character = code[at] ?? "";
		if (OPENERS.has(character)) at = file.partnerOf(at) ?? at;
		else if (character === "<") at = Math.max(at, afterTypeArguments(file, at) - 1);
		else if (character === ";" || character === "," || CLOSERS.has(character)) break;
		else if (character === "\n" && !continuesAfter(file, at)) break;
	}
	return file.endBefore(at);
}

function continuesAfter(file: SourceFile, lineEnd: number): boolean {
	const [last = "", next = ""] = [file.code[file.endBefore(lineEnd) - 1], file.code[file.startAfter(lineEnd)]];
	return ".=|&+".includes(last) || ".?:|&".includes(next);
}

/** Words and marks before a type that do not change whose members it has. */
const TYPE_PREFIX =
	/(?:[\s*&?^]|'\w+|@\w+|(?:const|final|mut|dyn|impl|readonly|struct|class|typename|inout|some|volatile)\s)*/y;
const TYPE_PATH = /(?:\\?[\w$]+(?:\.|::|\\))*(?<name>[\w$]+)/y;
/** Generic types that pass their argument's members through. */
const WRAPPERS = wordSet(
	"Optional Final ClassVar Type type Readonly Partial Box Rc Arc Pin unique_ptr shared_ptr Promise Task",
);

/** The name that says whose members a written type has: `Job` in `&mut jobs::Job<T>`. A union has none. */
export function readType(file: SourceFile, start: number): Range | "array" | undefined {
	const from = start + (file.matchAt(TYPE_PREFIX, start)?.[0].length ?? 0);
	if (file.code[from] === "[") return "array";
	// Where the type stands before the name, only the last choice of a union is read.
	if (file.language.declares === "Type name" && file.code[file.endBefore(start) - 1] === "|") return undefined;
	const path = file.matchAt(TYPE_PATH, from);
	const name = path?.groups?.name;
	if (!path || !name) return undefined;
	const end = from + path[0].length;
	const opening = file.code[end];
	// Java's `Optional<T>` has members of its own, unlike Python's `Optional[T]`.
	const isWrapper = WRAPPERS.has(name) && (opening === "[" || (opening === "<" && !file.language.hasOpaqueGenerics));
	if (isWrapper) return readType(file, end + 1);
	const rest = afterTypeArguments(file, end);
	if (file.matchAt(/\[\]|\.\.\./y, rest)) return "array";
	const isUnion = file.matchAt(
		/(?:\s*\|\s*(?:null|undefined|None)\b)*(?:\s*\| *(?!null|undefined|None)\w| & \w)/y,
		rest,
	);
	return isUnion ? undefined : { start: end - name.length, end };
}

/** The start of a type that is written before the name that starts here, as in `final List<Job> jobs`. */
export function typeBefore(file: SourceFile, start: number): number | undefined {
	const gap = /(?:\[\]|\.\.\.|\?|\*+|&&?)? +(?:\*+|&&?)?$/.exec(file.code.slice(Math.max(start - 30, 0), start))?.[0];
	// With spaces on both sides, `*` and `&&` are operators.
	if (gap === undefined || (/^[?*&]/.test(gap) && file.code[start - gap.length - 1] === " ")) return undefined;
	const afterType = start - gap.length;
	const end = file.code[afterType - 1] === ">" ? startOfTypeArguments(file, afterType) : afterType;
	const path =
		end === undefined ? null : /(?:[\w$]+(?:\.|::))*[\w$]+$/.exec(file.code.slice(Math.max(end - 80, 0), end));
	return path && end !== undefined && !NOT_TYPES.has(path[0]) ? end - path[0].length : undefined;
}

/** Words that can stand directly before a name without being its type. */
export const NOT_TYPES = wordSet(
	"return new else case throw yield await in is as of not and or if elif while until unless when with switch match do then",
	"instanceof typeof sizeof delete assert goto using import extends implements throws out ref echo print clone",
	"final static public private protected abstract const readonly virtual override inline",
	"co_return co_await define ifdef ifndef class struct enum interface namespace function fun operator try",
);
