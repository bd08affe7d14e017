import { looseKey } from "../code/names.ts";
import { escapeRegExp } from "../escape.ts";
import { isNotSource } from "./filters.ts";

/** With `loose`, the name stands for every spelling of it that differs only in case, `_` and `-`. */
export interface SymbolName {
	name: string;
	loose: boolean;
}

export interface SoughtName extends SymbolName {
	/** With no keyword before the name and no call after it, nothing in the pattern says that it is code. */
	bare: boolean;
	/** Matches every line, or every file's name, that the search would. Where programs differ, it matches more. */
	matcher: RegExp;
}

const MODIFIERS = String.raw`export|default|declare|abstract|async|unsafe|const|pub|pub\(\w+\)|public|private|protected|static|final`;
const KEYWORDS = "class|def|function|fn|func|fun|struct|enum|trait|interface|impl|const|type|new";
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]{2,127}`;

/** Read after `plainText`: `export class Name`, `def name(`, `.name(` or just `Name`. */
const SPELLING = new RegExp(
	String.raw`^(?:(?:(?:${MODIFIERS}) )*(?<keyword>${KEYWORDS}) |\.(?=.*\())?(?<name>${NAME})(?<call>\(\)?| ?[:<{=] ?| struct| interface| extends| )?$`,
	"u",
);
const FILE_GLOB = new RegExp(String.raw`^(?:\*\*/)?\*?(?<name>${NAME})\*(?<extension>\.[^*]+)?$`, "u");

/** People look for these as words in comments, messages and file names, whether or not a symbol has the same name. */
const EVERYDAY_WORDS = new Set(
	`todo fixme xxx hack note bug deprecated error errors warn warning debug info fatal panic fail failed exception
	password secret token key license copyright version name test tests spec mock settings setup env index
	main util utils helper helpers readme lock cache tmp temp backup http https url port host import export`.split(/\s+/),
);

/** The one symbol that a grep pattern looks for, or undefined when it could match anything else. */
export function symbolInPattern(
	pattern: string,
	{ literal, ignoreCase, wholeWord }: { literal: boolean; ignoreCase: boolean; wholeWord: boolean },
): SoughtName | undefined {
	const text = literal ? pattern : plainText(pattern);
	const { keyword, name, call } = SPELLING.exec(text)?.groups ?? {};
	// `set-cookie` is text, and cannot match `set_cookie`.
	if (!name || name.includes("-")) return undefined;
	// `timeout:` and `timeout =` are how settings and assignments are found.
	if (call && !keyword && !call.startsWith("(")) return undefined;
	// "type error" and "new version" are English.
	const isCode = call?.startsWith("(") || (keyword && keyword !== "type" && keyword !== "new");
	// `Config` is a class, where `config` and `CONFIG` could be anything.
	const isTypeName = !ignoreCase && /^(?!(?:Error|Warning|Exception|Copyright)$)\p{Lu}\p{Ll}/u.test(name);
	if (!isCode && !isTypeName && isEveryday(name)) return undefined;

	const startsWord =
		(wholeWord && text.startsWith(name)) || ["\\b", "\\<"].some((mark) => pattern.includes(mark + name));
	const endsWord = (wholeWord && !call) || ["\\b", "\\>"].some((mark) => pattern.includes(name + mark));
	const before = text.slice(0, text.length - name.length - (call?.length ?? 0));
	const source = [
		/^\^\p{L}/u.test(pattern) ? "^" : "",
		before === "." && !literal && !pattern.includes("\\.") ? "." : withAnySpace(before),
		startsWord ? "(?<!\\w)" : "",
		name,
		endsWord ? "(?!\\w)" : "",
		// To some programs, two parentheses are an empty group.
		call === "()" && !literal ? "" : withAnySpace(call ?? ""),
	];
	return { name, loose: ignoreCase, bare: !isCode, matcher: new RegExp(source.join(""), ignoreCase ? "iu" : "u") };
}

/** Lets any white space, or none, stand for a space and before a bracket or an equals sign. */
function withAnySpace(text: string): string {
	return escapeRegExp(text).replace(/ ?(\\[({]|=)| /g, "\\s*$1");
}

/** `*name*` guesses at where a symbol lives. A whole file name, such as `name.py`, asks for that file. */
export function symbolInFileGlob(glob: string): (SoughtName & { globs: string[] }) | undefined {
	const { name, extension } = FILE_GLOB.exec(glob)?.groups ?? {};
	if (!name || isEveryday(name) || /^[_-]|[_-]$/.test(name)) return undefined;
	const matcher = new RegExp(/^(?:\*\*\/)?\*[^*]/.test(glob) ? name : `^${name}`, "iu");
	return { name, loose: true, bare: true, matcher, globs: extension ? [`*${extension}`] : [] };
}

export function standsFor({ name, loose }: SymbolName, spelling: string): boolean {
	return loose ? looseKey(name) === looseKey(spelling) : name === spelling;
}

export function wordsIn(text: string): string[] {
	return text.match(/[\p{L}\p{N}_-]+/gu) ?? [];
}

/** Drops the regular-expression syntax that only marks where words begin and end. */
function plainText(pattern: string): string {
	return pattern
		.replace(/^\^(?:\\s\*| \*)?/, "")
		.replaceAll(/\\[b<>]/g, "")
		.replaceAll(/\\s\*(?=\\?[({=])/g, "")
		.replaceAll(/\\s(?:\\?\+)?| \\?\+/g, " ")
		.replaceAll(/\\([().{])/g, "$1");
}

function isEveryday(name: string): boolean {
	return EVERYDAY_WORDS.has(name.toLowerCase()) || isNotSource(name);
}
