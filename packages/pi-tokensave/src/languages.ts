// All that the code knows about each language. A language without a row still gets TokenSave's symbols and text matches.

import { posix } from "node:path";

export type DefinitionKind =
	| "function"
	| "method"
	| "constructor"
	| "macro"
	| "class"
	| "struct"
	| "interface"
	| "enum"
	| "type"
	| "module"
	| "impl"
	| "field"
	| "variable"
	| "section";

/** A kind of string or block comment. `open` must have no capturing group. */
export interface Delimiters {
	open: RegExp;
	/** The closing text, or how to make it from the opening text. */
	close: string | ((opening: string) => RegExp | string);
	/** A backslash escapes nothing. */
	isRaw?: boolean;
	isMultiline?: boolean;
	/** What starts code inside the string. It ends with a bracket, and the code runs to the matching one. */
	interpolation?: string;
}

export interface DefinitionPattern {
	kind: DefinitionKind;
	/**
	 * Tried on a trimmed line without comments or the text of strings. It captures `name`, and may capture `owner` and
	 * `more`, which is the rest of a list of names. An `owner` may be a path with `::`. `\w` matches the letters of every
	 * script.
	 */
	pattern: RegExp;
	/**
	 * Where a match counts, if not everywhere. "type" is directly inside a type, and "outer" is there or directly inside
	 * a file or module. "type or body" also takes a function elsewhere if it has a body in braces.
	 */
	where?: "type" | "outer" | "type or body" | "constructor";
}

/** How a name that ends in `ending` is used without it. The patterns see the line on either side of the rest. */
export interface ShortForm {
	ending: string;
	before: RegExp;
	after: RegExp;
}

export type ImportStyle = "ecmascript" | "python" | "rust" | "go" | "java" | "csharp" | "php" | "include" | "none";

export interface Language {
	name: string;
	/** Languages of one family can use each other's definitions. */
	family: string;
	extensions: string[];
	lineComment: RegExp;
	blockComments: Delimiters[];
	/** Where two start at the same place, the earlier one wins. */
	strings: Delimiters[];
	/** Character and regular expression literals, matched whole. It must have no capturing group. */
	otherLiteral?: RegExp;
	blocks: "braces" | "indentation";
	/** A line that belongs to the definition above it, although it is indented no further. */
	continuation?: RegExp;
	/** Ends a block that no bracket holds. */
	blockEnd?: RegExp;
	/** A line whose indentation says nothing about what it belongs to. */
	label?: RegExp;
	/** A decorator, annotation or attribute, which belongs to the definition after it. */
	annotation?: RegExp;
	/** What ends a definition's header, outside brackets. It must have no capturing group. */
	headerEnd: RegExp;
	/** A line of modifiers or a return type, which belongs to the definition after it. */
	leadingLine?: RegExp;
	/** Opens a block that only groups definitions. Each line in it is read as if it began with the captured `prefix`. */
	group?: RegExp;
	/** Captures a `name` from the first and last lines of a definition, joined by a line break. */
	nameAfterBody?: RegExp;
	/** Whether `#if` can give a block two openings. */
	hasPreprocessor?: boolean;
	/** The first that matches wins. */
	definitions: DefinitionPattern[];
	/** Words that start a statement which only looks like a definition. */
	statementWords: Set<string>;
	/** Whether a method or field may be named with one of those words. */
	keywordsNameMembers?: boolean;
	/** Where a function that is declared without a body can have it. */
	prototypes?: "anywhere" | "above the body";
	/** The names of a constructor. */
	constructors: string[];
	/** Whether a constructor has the name of its class. */
	namesConstructorAfterClass?: boolean;
	/** How a method names its own object or class. */
	selfWords: string[];
	/** The names of test files, wherever they are. */
	testFile?: RegExp;
	/** A test that is a call with a `title`, not a named function. */
	testCase?: RegExp;
	/** Where a declaration has its type, if not as in `name: Type`. */
	declares?: "Type name" | "name Type";
	/** Whether a call with the wrong number of arguments is refused, and all of them stand in its brackets. */
	hasCheckedCalls?: boolean;
	/** Whether a closure's parameters stand between bars at the start of an argument, as in `fold(0, |a, b| a + b)`. */
	hasClosureBars?: boolean;
	/** Whether a closure can follow a call, with or without its brackets, as in `items.forEach { … }`. */
	hasTrailingClosures?: boolean;
	/** Whether a bare name in such a closure can be a member of another object, as in `cart.apply { clear() }`. */
	hasReceiverClosures?: boolean;
	/** Whether a type may be written as a string, as in `-> "Job"`. */
	hasQuotedTypes?: boolean;
	/** Whether `=>` stands in a match or a map, and so starts no function. */
	hasMatchArrows?: boolean;
	/** Whether a type can stand for an interface that it does not name. */
	hasStructuralTypes?: boolean;
	/** Marks that can end a name, and make it another one. */
	nameEndings?: string;
	/** Whether one class can be written in several parts. */
	hasOpenTypes?: boolean;
	/** Whether classes are Ruby's: a module has methods that a class can take in, and any class can be opened again. */
	hasMixins?: boolean;
	/** Whether the files of a folder are one scope, so that a method can be in another file than its type. */
	hasFolderScope?: boolean;
	/** Whether a type implements each interface whose methods it has, and inherits by naming a type in its body. */
	hasImplicitInterfaces?: boolean;
	/** Whether `{ name }` and `{ name: value }` make members, methods among them. */
	hasObjectLiterals?: boolean;
	/** Whether `Type { name }` sets or takes the field `name`. */
	hasShorthandFields?: boolean;
	/** Whether `new Type { Name = value }` sets that type's member. */
	hasObjectInitializers?: boolean;
	/** Parameters that are fields too. `list` ends with their bracket, and `lead` is tried on what stands before a name. */
	fieldParameters?: { list: RegExp; lead: RegExp };
	/**
	 * How a call can name an argument. Swift's `labels` and Ruby's `keywords` are written as `name:` too, but the
	 * definition says which arguments must have one.
	 */
	argumentNames?: "name =" | "name:" | "labels" | "keywords";
	/** Whether a member is public unless it says otherwise. */
	isPublicByDefault?: boolean;
	/** Whether a dot joins strings, so that an arrow always reaches a member and a dot never does. */
	joinsWithDot?: boolean;
	/** Whether `Type::name` refers to a method, and is no path through modules. */
	hasMethodReferences?: boolean;
	/** Whether a method is named only to call it, or in such a reference. */
	namesMethodsOnlyToCall?: boolean;
	/** Whether a call never means a field of that name, and a member without a call never means a method. */
	keepsMethodsApart?: boolean;
	/** Whether a member hides its ancestors' of that name, and overrides only one that is `virtual`. */
	hidesInherited?: boolean;
	/** Whether a generic type never passes its argument's members through, as a smart pointer does. */
	hasOpaqueGenerics?: boolean;
	/** Whether a block of methods names its trait before its type. */
	namesTraitFirst?: boolean;
	/** Whether an object is made by calling `new` on its class. */
	hasNewMethod?: boolean;
	/** Where the `name` of `name: value` is an expression, and no field or parameter. */
	keysAreExpressions?: "always" | "in maps";
	/** How documentation marks an example that is run. */
	docTests?: "prompts" | "fences";
	/** Whether `Type#name` in a comment is a link. */
	hasJavadoc?: boolean;
	/** Those of the extensions whose functions have no overloads. */
	withoutOverloads?: string[];
	shortForm?: ShortForm;
	/** A mark that people write with a field's name, and that is no part of it. */
	fieldMark?: RegExp;
	/** The names of what the language calls by itself, such as operators. */
	implicitNames?: RegExp;
	/** The signatures of methods that a standard library calls on any type that has them. */
	standardMethods?: RegExp[];
	/** Captures the `word` by which a class's code calls its own constructor. */
	constructsSelf?: RegExp;
	/** Captures the `word` by which a constructor calls its parent's, if that is not `super(` or `base(`. */
	constructsParent?: RegExp;
	/** In the signature of a static method that is called on its first argument. */
	extensionMethod?: RegExp;
	imports: ImportStyle;
}

/** A set from lines of words that are separated by single spaces. */
export function wordSet(...lines: string[]): Set<string> {
	return new Set(lines.flatMap((line) => line.split(" ")));
}

const SLASHES = /\/\//;
const SLASH_STAR: Delimiters = { open: /\/\*/, close: "*/", isRaw: true, isMultiline: true };
const DOUBLE: Delimiters = { open: /"/, close: '"' };
const SINGLE: Delimiters = { open: /'/, close: "'" };
const TRIPLE: Delimiters = { open: /"""/, close: '"""', isMultiline: true };
const CHARACTER = /'(?:[^'\\\n]{1,2}|\\.[^'\n]{0,8})'/;
/** A slash starts a regular expression only where a value is expected. */
const SLASHED_REGEX =
	/\/(?<=(?:[(,=:[!&|?{;~]|=>|\breturn|\bwhen|^)[ \t]{0,40}\/)(?![*/>])(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,500}\//;
const BRACE_OR_SEMICOLON = /[{;]/;
const ONLY_A_TYPE = /^\w[\w:<>,.?*&[\] ]*(?<![:,])$/;
const AT_ANNOTATION = /^@(?!interface\b)[\w.:]+/;
const TEST_SUFFIX = /\w(Tests?|IT)\.\w+$/;
const heredocEnd = (opening: string): RegExp => new RegExp(`\\n[ \\t]*${/\w+/.exec(opening)}\\b`);

/** `Type name(`, as in Java and C#. A constructor has no type. */
const TYPED_FUNCTIONS: DefinitionPattern[] = [
	{
		kind: "function",
		pattern:
			/^(?:(?:[\w<(][\w.<>[\]?,&@ ]*|[\w ]*\([\w<>?,[\] ]+\)[>?]*)(?<![,&]) )?(?:\w+\.)?(?<name>[\w$]+) ?(?:<[\w, ]+>)?\(/,
		where: "type or body",
	},
	{
		kind: "field",
		pattern: /^\w[\w.<>[\]?,@* ]*(?<!,) (?<name>[\w$]+)(?<more>(?:, [\w$]+)*)(?:\[\])* *[=;{]/,
		where: "type",
	},
];
/** Every parameter of a record is a field. The lead is a type that does not follow a method's name and bracket. */
const RECORD_COMPONENTS = {
	list: /\brecord (?:class |struct )?[^\s(<]+(?:<[^(]{1,200}>)?\s*\(/,
	lead: /^(?![\w<>[\], .?]*\()[^\s*/]/,
};
const C_STATEMENTS = "if else for while do switch case return goto sizeof new delete throw try catch";

const LANGUAGES: Language[] = [
	{
		name: "TypeScript and JavaScript",
		family: "javascript",
		extensions: ["ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs", "vue", "svelte", "astro"],
		// The text of JSX and of templates has addresses and apostrophes, which start no comment and no string.
		lineComment: /\/\/(?<!\bhttps?:\/\/)/,
		blockComments: [SLASH_STAR],
		strings: [
			DOUBLE,
			{ ...SINGLE, open: /'(?:(?<![\w}]')|(?<=\b(?:return|case|from|import|typeof|in)'))/ },
			{ open: /`/, close: "`", isMultiline: true, interpolation: "${" },
		],
		otherLiteral: SLASHED_REGEX,
		blocks: "braces",
		// A brace where a type is expected starts an object type, not the body.
		headerEnd: /;|\{(?<![:|&<,?]\s{0,40}\{| (?:extends|is) \{)/,
		continuation: /^[{>]/,
		annotation: AT_ANNOTATION,
		definitions: [
			{ kind: "function", pattern: /^(?:(?:export|default|declare|async|return) )*function\b[ *]*(?<name>[\w$]+)/ },
			{ kind: "class", pattern: /^(?:(?:export|default|declare|abstract) )*class (?!extends )(?<name>[\w$]+)/ },
			{ kind: "interface", pattern: /^(?:(?:export|default|declare) )*interface (?<name>[\w$]+)/ },
			{ kind: "enum", pattern: /^(?:(?:export|declare|const) )*enum (?<name>[\w$]+)/ },
			{ kind: "type", pattern: /^(?:(?:export|declare) )*type (?<name>[\w$]+) *[<=]/ },
			{ kind: "module", pattern: /^(?:(?:export|declare) )*(?:namespace|module) (?<name>[\w$.]+) *\{/ },
			{ kind: "function", pattern: /^module\.exports = (?:async )?function\b[ *]*(?<name>[\w$]+)/ },
			{
				kind: "class",
				pattern: /^(?:module\.exports|(?:export )?(?:const|let|var) \w+) = class (?!extends )(?<name>[\w$]+)/,
			},
			{
				// `const run = () =>`, `res.send = function` and `Queue.prototype.push = function`
				kind: "function",
				pattern:
					/^(?:(?:export )?(?:const|let|var) |(?:(?:module\.)?exports|this|(?<owner>[\w$]+)(?:\.[\w$]+)*)\.)(?!exports\b)(?<name>[\w$]+)(?::[^=]+)? *= *(?:[\w$.]+ = )*(?:async )?(?:function\b|[\w$]+ =>|(?:<.*>)?\((?:.*\)(?::.*)? =>|\{?$))/,
			},
			{
				// A function as the value of a property or a field
				kind: "method",
				pattern:
					/^(?:(?:public|private|protected|static|readonly|override) )*(?<name>#?[\w$]+)(?:: *(?:async )?function\b|: (?:async )?\([^()]*\)(?::[^=]+)? => \{$)/,
			},
			{
				kind: "method",
				pattern:
					/^(?:(?:public|private|protected|static|readonly|override) )*(?<name>#?[\w$]+) = (?:async )?(?:function\b|\(.*\)(?::.*)? =>)/,
				where: "type",
			},
			{
				kind: "variable",
				pattern: /^(?:(?:export|declare) )*(?:const|let|var) (?<name>[\w$]+)\b(?! *= *require\()/,
				where: "outer",
			},
			{
				kind: "variable",
				pattern: /^(?:module\.)?exports\.(?<name>[\w$]+) = (?!require\(|void 0|[\w$]+;?$)/,
				where: "outer",
			},
			{
				kind: "method",
				pattern:
					/^(?:(?:public|private|protected|static|abstract|override|async|get|set) )*\*? ?(?<name>#?[\w$]+)\??(?:(?:<.*>)? ?\(|<$)/,
				where: "type or body",
			},
			{
				kind: "field",
				pattern:
					/^(?:(?:public|private|protected|static|abstract|override|readonly|declare) )*(?<name>#?[\w$]+)[?!]? *(?:[:=;,]|$)/,
				where: "type",
			},
			{ kind: "field", pattern: /^this\.(?<name>[\w$]+) = /, where: "constructor" },
		],
		statementWords: wordSet("if for while switch catch with function super await return"),
		keywordsNameMembers: true,
		prototypes: "above the body",
		constructors: ["constructor"],
		selfWords: ["this", "super"],
		testFile: /[._-](tests?|spec)\.\w+$/,
		testCase: /^(?:describe|it|test|suite)(?:\.\w+)?\((?<title>(["'`]).{1,200}?\2)/,
		hasStructuralTypes: true,
		hasObjectLiterals: true,
		fieldParameters: { list: /\bconstructor ?\(/, lead: /\b(?:public|private|protected|readonly|override)$/ },
		constructsSelf: /\bnew (?<word>this)(?:\.constructor)?\(/dg,
		isPublicByDefault: true,
		imports: "ecmascript",
	},
	{
		name: "Python",
		family: "python",
		extensions: ["py", "pyi", "pyx"],
		lineComment: /#/,
		blockComments: [],
		strings: [
			{
				open: /\b(?:[fF][rR]?|[rR][fF])(?:"""|''')/,
				close: (opening) => opening.slice(-3),
				isMultiline: true,
				interpolation: "{",
			},
			{ open: /\b(?:[fF][rR]?|[rR][fF])["']/, close: (opening) => opening.slice(-1), interpolation: "{" },
			TRIPLE,
			{ open: /'''/, close: "'''", isMultiline: true },
			DOUBLE,
			SINGLE,
		],
		blocks: "indentation",
		headerEnd: /:(?<=(?:[)\]]|^class \w+|->[^:]{1,200}):)|\n/,
		annotation: AT_ANNOTATION,
		definitions: [
			{ kind: "function", pattern: /^(?:async )?def (?<name>\w+)/ },
			{ kind: "class", pattern: /^class (?<name>\w+)/ },
			{ kind: "type", pattern: /^type (?<name>\w+)(?:\[.*\])? =/ },
			{ kind: "variable", pattern: /^(?<name>\w+)(?: *=(?!=)|: *\S)/, where: "outer" },
			{ kind: "field", pattern: /^self\.(?<name>\w+)(?<more>(?:, self\.\w+)*)(?::[^=]+)? = /, where: "constructor" },
		],
		statementWords: wordSet("else try except finally lambda"),
		constructors: ["__init__", "__new__"],
		selfWords: ["self", "cls", "super"],
		testFile: /^(test_.*|.*_tests?|tests|conftest)\.py$/,
		hasStructuralTypes: true,
		keysAreExpressions: "always",
		argumentNames: "name =",
		hasQuotedTypes: true,
		docTests: "prompts",
		implicitNames: /^__(?!init__|new__)\w+__$/,
		constructsSelf: /(?<![\w.])(?<word>cls)\(/dg,
		imports: "python",
	},
	{
		name: "Rust",
		family: "rust",
		extensions: ["rs"],
		lineComment: SLASHES,
		blockComments: [SLASH_STAR],
		strings: [
			{ open: /\b[bc]?r#*"/, close: (opening) => `"${opening.replace(/[^#]/g, "")}`, isRaw: true, isMultiline: true },
			{ ...DOUBLE, isMultiline: true },
		],
		otherLiteral: CHARACTER,
		blocks: "braces",
		headerEnd: BRACE_OR_SEMICOLON,
		continuation: /^([{>]|where\b)/,
		annotation: /^#(?=\[)/,
		definitions: [
			{
				kind: "function",
				pattern: /^(?:pub(?:\(.*?\))? )?(?:(?:default|const|async|unsafe|extern|" *") )*fn (?:r#)?(?<name>\w+)/,
			},
			{ kind: "struct", pattern: /^(?:pub(?:\(.*?\))? )?(?:struct|union) (?<name>\w+)/ },
			{ kind: "enum", pattern: /^(?:pub(?:\(.*?\))? )?enum (?<name>\w+)/ },
			{ kind: "interface", pattern: /^(?:pub(?:\(.*?\))? )?(?:unsafe )?trait (?<name>\w+)/ },
			{ kind: "type", pattern: /^(?:pub(?:\(.*?\))? )?type (?<name>\w+)/ },
			{ kind: "module", pattern: /^(?:pub(?:\(.*?\))? )?mod (?<name>\w+) *\{/ },
			{ kind: "macro", pattern: /^macro_rules! *(?<name>\w+)/ },
			{ kind: "impl", pattern: /^(?:unsafe )?impl\b.* for (?:&(?:'\w+ )?(?:mut )?|dyn )?(?:\w+::)*(?<name>\w+)/ },
			{
				kind: "impl",
				pattern: /^(?:unsafe )?impl(?:<.*?>)? (?:dyn )?(?:\w+::)*(?<name>\w+)(?:<.*>)? *(?:\{|where\b|$)/,
			},
			{ kind: "variable", pattern: /^(?:pub(?:\(.*?\))? )?(?:const|static) (?:mut |ref )?(?<name>\w+):/ },
			{ kind: "field", pattern: /^(?:pub(?:\(.*?\))? )?(?<name>\w+)(?::(?!:)|[,(]| [{=]|$)/, where: "type" },
		],
		statementWords: wordSet("where"),
		constructors: [],
		selfWords: ["self", "Self"],
		testFile: /^tests?\.rs$|_tests?\.rs$/,
		hasMatchArrows: true,
		hasCheckedCalls: true,
		hasClosureBars: true,
		namesTraitFirst: true,
		hasShorthandFields: true,
		docTests: "fences",
		imports: "rust",
	},
	{
		name: "Go",
		family: "go",
		extensions: ["go"],
		lineComment: SLASHES,
		blockComments: [SLASH_STAR],
		strings: [DOUBLE, { open: /`/, close: "`", isRaw: true, isMultiline: true }],
		otherLiteral: CHARACTER,
		blocks: "braces",
		headerEnd: /\{(?<!(?:interface|struct)\{)/,
		group: /^(?<prefix>(?:const|var|type) )\($/,
		definitions: [
			{ kind: "method", pattern: /^func \((?:\w+ )?\*?(?<owner>\w+)(?:\[.*?\])?\) (?<name>\w+)[([]/ },
			{ kind: "function", pattern: /^func (?<name>\w+)/ },
			{ kind: "struct", pattern: /^type (?<name>\w+)(?:\[.*\])? struct\b/ },
			{ kind: "interface", pattern: /^type (?<name>\w+)(?:\[.*\])? interface\b/ },
			{ kind: "type", pattern: /^type (?<name>\w+)/ },
			{ kind: "variable", pattern: /^(?:var|const) (?<name>\w+)(?<more>(?:, \w+)*)/, where: "outer" },
			{ kind: "method", pattern: /^(?<name>\w+)\(/, where: "type" },
			{ kind: "field", pattern: /^(?<name>\w+)(?<more>(?:, \w+)*) +[^ `]/, where: "type" },
		],
		statementWords: wordSet("func"),
		constructors: [],
		selfWords: [],
		testFile: /_test\.go$/,
		declares: "name Type",
		hasCheckedCalls: true,
		hasFolderScope: true,
		hasImplicitInterfaces: true,
		standardMethods: [
			/\) (?:String\(\) string|Error\(\) string|Close\(\) error|Unwrap\(\) )/,
			/\) (?:(?:Read|Write)(?:At)?\(\w* ?\[\]byte|(?:ReadFrom|WriteTo)\(\w* ?io\.|Seek\(\w* ?int64)/,
			/\) (?:Less|Swap)\(\w+, \w+ int\)/,
			/\) (?:ServeHTTP|RoundTrip|(?:Marshal|Unmarshal)(?:JSON|Text|Binary))\(/,
		],
		keysAreExpressions: "in maps",
		imports: "go",
	},
	{
		name: "Java",
		family: "jvm",
		extensions: ["java"],
		lineComment: SLASHES,
		blockComments: [SLASH_STAR],
		strings: [TRIPLE, DOUBLE],
		otherLiteral: CHARACTER,
		blocks: "braces",
		headerEnd: BRACE_OR_SEMICOLON,
		continuation: /^\{/,
		annotation: AT_ANNOTATION,
		leadingLine: ONLY_A_TYPE,
		definitions: [
			{ kind: "class", pattern: /^(?:[a-z-]+ )*(?:class|record) (?<name>[\w$]+)/ },
			{ kind: "interface", pattern: /^(?:[a-z-]+ )*@?interface (?<name>[\w$]+)/ },
			{ kind: "enum", pattern: /^(?:[a-z]+ )*enum (?<name>[\w$]+)/ },
			...TYPED_FUNCTIONS,
			{ kind: "field", pattern: /^(?<name>\w+) *(?:[,;{]|$)/, where: "type" },
		],
		statementWords: wordSet(
			"if else for while do switch case return new throw try catch synchronized super this assert",
		),
		constructors: [],
		namesConstructorAfterClass: true,
		selfWords: ["this", "super"],
		testFile: TEST_SUFFIX,
		declares: "Type name",
		hasCheckedCalls: true,
		hasMethodReferences: true,
		namesMethodsOnlyToCall: true,
		fieldParameters: RECORD_COMPONENTS,
		constructsSelf: /\b(?<word>this)\(/dg,
		hasOpaqueGenerics: true,
		hasJavadoc: true,
		imports: "java",
	},
	{
		name: "Kotlin",
		family: "jvm",
		extensions: ["kt", "kts"],
		lineComment: SLASHES,
		blockComments: [SLASH_STAR],
		strings: [
			{ ...TRIPLE, isRaw: true, interpolation: "${" },
			{ ...DOUBLE, interpolation: "${" },
		],
		otherLiteral: CHARACTER,
		blocks: "braces",
		headerEnd: BRACE_OR_SEMICOLON,
		continuation: /^\{/,
		annotation: AT_ANNOTATION,
		group: /^(?:[a-z]+ )*companion object\b.*\{$/,
		definitions: [
			{ kind: "interface", pattern: /^(?:[a-z]+ )*interface (?<name>\w+)/ },
			{ kind: "enum", pattern: /^(?:[a-z]+ )*enum class (?<name>\w+)/ },
			{ kind: "class", pattern: /^(?:[a-z]+ )*(?:class|(?<!companion )object) (?<name>\w+)/ },
			{
				kind: "function",
				pattern: /^(?:[a-z]+ )*fun (?:<.*?> )?(?:(?<owner>\w+)(?:<.*?>)?\??\.)*(?<name>\w+|`.+`) ?\(/,
			},
			{ kind: "function", pattern: /^(?:[a-z]+ )*(?<name>constructor) ?\(/, where: "type" },
			{ kind: "type", pattern: /^(?:[a-z]+ )*typealias (?<name>\w+)/ },
			{
				kind: "variable",
				pattern: /^(?:[a-z]+ )*va[lr] (?:<.*?> )?(?:(?<owner>\w+)(?:<.*?>)?\??\.)*(?<name>\w+)/,
				where: "outer",
			},
			{ kind: "field", pattern: /^(?<name>[A-Z]\w*) *(?:[,;({]|$)/, where: "type" },
		],
		statementWords: wordSet("return"),
		constructors: ["constructor"],
		selfWords: ["this", "super"],
		testFile: TEST_SUFFIX,
		fieldParameters: { list: /(?:\bclass [^\s(<]+(?:<[^(]{1,200}>)?|\bconstructor)\s*\(/, lead: /\bva[lr]$/ },
		argumentNames: "name =",
		hasTrailingClosures: true,
		hasReceiverClosures: true,
		isPublicByDefault: true,
		hasMethodReferences: true,
		hasOpaqueGenerics: true,
		hasJavadoc: true,
		imports: "java",
	},
	{
		name: "C#",
		family: "dotnet",
		extensions: ["cs"],
		lineComment: SLASHES,
		blockComments: [SLASH_STAR],
		strings: [
			{ ...TRIPLE, isRaw: true },
			{ open: /\$@"|@\$"/, close: '"', isRaw: true, isMultiline: true, interpolation: "{" },
			{ open: /@"/, close: () => /(?<!")(?:"")*"(?!")/, isRaw: true, isMultiline: true },
			{ open: /\$"(?!"")/, close: '"', interpolation: "{" },
			DOUBLE,
		],
		otherLiteral: CHARACTER,
		blocks: "braces",
		headerEnd: BRACE_OR_SEMICOLON,
		continuation: /^(\{|where\b)/,
		annotation: /^(?=\[)/,
		hasPreprocessor: true,
		definitions: [
			{ kind: "struct", pattern: /^(?:[a-z]+ )*struct (?<name>\w+)/ },
			{ kind: "class", pattern: /^(?:[a-z]+ )*(?:class|record) (?<name>\w+)/ },
			{ kind: "interface", pattern: /^(?:[a-z]+ )*interface (?<name>\w+)/ },
			{ kind: "enum", pattern: /^(?:[a-z]+ )*enum (?<name>\w+)/ },
			{ kind: "type", pattern: /^(?:[a-z]+ )*delegate [^(]* (?<name>\w+)(?:<.*>)?\(/ },
			{ kind: "module", pattern: /^namespace (?<name>[\w.]+) *(?:\{|$)/ },
			...TYPED_FUNCTIONS,
			{ kind: "field", pattern: /^(?:\w[\w.<>[\]?, ]* )?(?<name>\w+) *(?:[,=]|$)/, where: "type" },
		],
		statementWords: wordSet(`${C_STATEMENTS} foreach using lock fixed await yield base this where var`),
		constructors: [],
		namesConstructorAfterClass: true,
		selfWords: ["this", "base"],
		testFile: TEST_SUFFIX,
		declares: "Type name",
		hasCheckedCalls: true,
		hasOpenTypes: true,
		shortForm: { ending: "Attribute", before: /\[(?:[^\]]*[,:.])? *$/, after: /^ *[(\],<]/ },
		implicitNames: /^this$/,
		constructsSelf: /\b(?<word>this) ?\(/dg,
		hasObjectInitializers: true,
		fieldParameters: RECORD_COMPONENTS,
		extensionMethod: /\(this /,
		argumentNames: "name:",
		imports: "csharp",
	},
	{
		name: "C and C++",
		family: "c",
		extensions: ["c", "h", "cc", "cpp", "cxx", "hh", "hpp", "hxx", "inl", "ipp", "tcc", "tpp", "txx", "cu", "cuh"],
		lineComment: SLASHES,
		blockComments: [SLASH_STAR],
		strings: [
			{ open: /\bR"\w{0,16}\(/, close: (opening) => `)${opening.slice(2, -1)}"`, isRaw: true, isMultiline: true },
			DOUBLE,
		],
		otherLiteral: CHARACTER,
		blocks: "braces",
		headerEnd: BRACE_OR_SEMICOLON,
		continuation: /^[{:]/,
		annotation: /^template ?<(?:[^<>]|<[^<>]*>)*>/,
		leadingLine: ONLY_A_TYPE,
		group: /^(?:extern " *"|namespace) *\{$/,
		nameAfterBody: /^typedef .*\n.*\} *\*?(?<name>\w+)[^{}]*;$/,
		hasPreprocessor: true,
		definitions: [
			{ kind: "macro", pattern: /^# *define +(?<name>\w+)/ },
			{ kind: "module", pattern: /^(?:inline )?namespace (?<name>[\w:]+) *(?:\{|$)/ },
			{ kind: "enum", pattern: /^(?:typedef )?enum (?:class |struct )?(?<name>\w+) *(?:[:{]|$)/ },
			{
				kind: "class",
				pattern:
					/^class (?:[A-Z_]+(?:\(.*?\))? )*(?:(?<owner>\w+(?:::\w+)*)::)?(?!final\b)(?<name>\w+)(?:<.*>)?(?: final)? *(?:\{|:(?!:)|$)/,
			},
			{
				kind: "struct",
				pattern:
					/^(?:typedef )?(?:struct|union) (?:[A-Z_]+(?:\(.*?\))? )*(?:(?<owner>\w+(?:::\w+)*)::)?(?!final\b)(?<name>\w+)(?:<.*>)?(?: final)? *(?:\{|:(?!:)|$)/,
			},
			{ kind: "struct", pattern: /^typedef (?:struct|union)(?<name>) *(?:\{|$)/ },
			{ kind: "enum", pattern: /^typedef enum(?<name>) *(?:\{|$)/ },
			{ kind: "type", pattern: /^using (?<name>\w+) =/ },
			{ kind: "type", pattern: /^typedef [^(]*\(\w* ?\* ?(?<name>\w+)\)/ },
			{ kind: "type", pattern: /^typedef [^(]*\b(?<name>\w+)(?:\[\w*\])?;/ },
			// A field with a macro after its name: `int count GUARDED_BY(lock);`
			{ kind: "field", pattern: /^\w[\w:<>,*& ]*[ *&](?<name>[a-z]\w*) [A-Z]+_[A-Z_]+\(\w*\);/, where: "type" },
			// A field whose type a macro writes: `TAILQ_ENTRY(node) next;`
			{ kind: "field", pattern: /^[A-Z_]+\([^()]*\)\s+\**(?<name>[a-z_]\w*);/, where: "type" },
			// The body of such a test is inside its fixture.
			{ kind: "function", pattern: /^(?<name>(?:TYPED_)?TEST_[FP])\((?<owner>\w+),/, where: "outer" },
			// A pointer to a function: `int (*open)(struct device *device);`
			{ kind: "variable", pattern: /^\w[\w:<>,*& ]*\((?:\w+ )?\* ?(?:const )?(?<name>\w+)\) ?\(/, where: "outer" },
			{ kind: "function", pattern: /^\w[\w* ]*[ *]\((?<name>\w+)\) ?\(/, where: "outer" },
			{
				// What stands before the name is a return type, which a macro may wrap: `API(int) run(`.
				kind: "function",
				pattern:
					/^(?:[A-Z_a-z]+\([\w *]+\) (?=\w+\())?(?:\w[\w:<>,*&[\] ]*?[ *&])??(?:(?<owner>\w+(?:(?:<[\w, ]*>)?::\w+)*)(?:<[\w, ]*>)?::)?(?<name>operator ?(?:\(\)|[^\w (]+)|~?\w+) ?\((?!\*)/,
				where: "outer",
			},
			{
				kind: "variable",
				pattern: /^\w[\w:<>,*& ]*?[ *&](?<name>\w+)(?<more>(?:, \**\w+)*)(?:\[[^\]]*\])* *(?:[=;{]|: *\d)/,
				where: "outer",
			},
			{ kind: "field", pattern: /^(?<name>\w+) *(?:,|= )/, where: "type" },
		],
		statementWords: wordSet(`${C_STATEMENTS} using friend class namespace typedef static_assert`),
		prototypes: "anywhere",
		constructors: [],
		namesConstructorAfterClass: true,
		selfWords: ["this"],
		testFile: /^test_|[_-](unit)?tests?\.\w+$/,
		declares: "Type name",
		hasCheckedCalls: true,
		withoutOverloads: ["c"],
		hidesInherited: true,
		implicitNames: /^(?:operator\b|~)/,
		imports: "include",
	},
	{
		name: "Ruby",
		family: "ruby",
		extensions: ["rb", "rake", "gemspec", "ru"],
		// `#{` starts code in many kinds of literal, such as `%W[…]`, which need no entry of their own.
		lineComment: /#(?!\{)/,
		blockComments: [{ open: /^=begin\b/, close: "\n=end", isRaw: true, isMultiline: true }],
		strings: [
			{ open: /<<(?:[~-]['"]?[A-Za-z_]|['"]?[A-Z]).*/, close: heredocEnd, isMultiline: true, interpolation: "#{" },
			{ ...DOUBLE, interpolation: "#{" },
			SINGLE,
		],
		otherLiteral: SLASHED_REGEX,
		blocks: "indentation",
		headerEnd: /[;\n]/,
		continuation: /^(end|rescue|ensure|else)\b/,
		label: /^(private|protected|public)$|^<</,
		blockEnd: /\bend$/,
		definitions: [
			{ kind: "function", pattern: /^(?:\w+ )?def (?:self\.|(?<owner>[A-Z]\w*)\.)?(?<name>\w+[?!=]?|[^\w\s(]+)/ },
			{ kind: "class", pattern: /^class (?:::)?(?:(?<owner>\w+)::)*(?<name>\w+)/ },
			{ kind: "module", pattern: /^module (?:::)?(?:(?<owner>\w+)::)*(?<name>\w+)/ },
			{
				kind: "function",
				pattern: /^(?:alias|alias_method|define_method|scope)[ (]:?(?<name>\w+[?!]?)/,
				where: "outer",
			},
			{ kind: "field", pattern: /^attr_(?:reader|writer|accessor)[ (]:(?<name>\w+)(?<more>(?:, *:\w+)*)/ },
			{ kind: "class", pattern: /^(?<name>[A-Z]\w*) = (?:Struct\.new|Class\.new|Data\.define)\b.* do$/ },
			{ kind: "variable", pattern: /^(?<name>[A-Z]\w*) *= /, where: "outer" },
		],
		statementWords: new Set(),
		constructors: ["initialize"],
		selfWords: ["self"],
		testFile: /^(test|spec)_|_(test|spec)\.rb$/,
		testCase: /^(?:RSpec\.)?(?:describe|context|it|test) (?<title>.{1,200}) do$/,
		nameEndings: "?!",
		hasOpenTypes: true,
		hasMixins: true,
		hasNewMethod: true,
		argumentNames: "keywords",
		shortForm: { ending: "=", before: /\.$/, after: /^ *(?:[-+*/]|\|\||&&)?=(?![=~>])/ },
		fieldMark: /^@|=$/,
		implicitNames: /^\W+$/,
		constructsSelf: /(?:\bself(?:\.class)?\.|(?<![\w.:@]))(?<word>new)\b(?![?!:]| =)/dg,
		constructsParent: /\b(?<word>super)\b/dg,
		imports: "none",
	},
	{
		name: "PHP",
		family: "php",
		extensions: ["php"],
		lineComment: /\/\/|#(?!\[)/,
		blockComments: [SLASH_STAR],
		strings: [
			{ open: /<<<['"]?\w+.*/, close: heredocEnd, isRaw: true, isMultiline: true },
			{ ...DOUBLE, isMultiline: true, interpolation: "{$" },
			{ ...SINGLE, isMultiline: true },
		],
		blocks: "braces",
		headerEnd: BRACE_OR_SEMICOLON,
		continuation: /^\{/,
		annotation: /^#(?=\[)/,
		definitions: [
			{ kind: "function", pattern: /^(?:[a-z]+ )*function &?(?<name>\w+)/ },
			{ kind: "class", pattern: /^(?:(?:abstract|final|readonly) )*(?:class|trait) (?<name>\w+)/ },
			{ kind: "interface", pattern: /^interface (?<name>\w+)/ },
			{ kind: "enum", pattern: /^enum (?<name>\w+)/ },
			{ kind: "variable", pattern: /^(?:[a-z]+ )*(?:const|case) (?:\w+ )?(?<name>\w+) *[=;]/, where: "outer" },
			{ kind: "field", pattern: /^(?:[\w?|\\]+ )+\$(?<name>\w+)/, where: "type" },
		],
		statementWords: wordSet("use"),
		constructors: ["__construct"],
		selfWords: ["this", "self", "static", "parent"],
		testFile: TEST_SUFFIX,
		declares: "Type name",
		hasCheckedCalls: true,
		hasMatchArrows: true,
		joinsWithDot: true,
		keepsMethodsApart: true,
		fieldParameters: { list: /\b__construct ?\(/, lead: /\b(?:public|private|protected|readonly)\b[^$]*$/ },
		fieldMark: /^\$/,
		implicitNames: /^__(?!construct$)/,
		constructsSelf: /\bnew (?<word>self|static)\b/dg,
		argumentNames: "name:",
		isPublicByDefault: true,
		imports: "php",
	},
	{
		name: "Swift",
		family: "swift",
		extensions: ["swift"],
		lineComment: SLASHES,
		blockComments: [SLASH_STAR],
		strings: [
			{ ...TRIPLE, interpolation: "\\(" },
			{ ...DOUBLE, interpolation: "\\(" },
		],
		blocks: "braces",
		headerEnd: BRACE_OR_SEMICOLON,
		continuation: /^\{/,
		annotation: AT_ANNOTATION,
		definitions: [
			{ kind: "function", pattern: /^(?:[a-z]+ )*func (?<name>\w+)/ },
			{ kind: "function", pattern: /^(?:[a-z]+ )*(?<name>init)[?(<]/ },
			{ kind: "variable", pattern: /^(?:[a-z()]+ )*(?:let|var) (?<name>\w+)/, where: "outer" },
			{ kind: "class", pattern: /^(?:[a-z]+ )*(?:class|actor) (?<name>\w+)/ },
			{ kind: "struct", pattern: /^(?:[a-z]+ )*struct (?<name>\w+)/ },
			{ kind: "enum", pattern: /^(?:[a-z]+ )*enum (?<name>\w+)/ },
			{ kind: "interface", pattern: /^(?:[a-z]+ )*protocol (?<name>\w+)/ },
			{ kind: "impl", pattern: /^(?:[a-z]+ )*extension (?:(?<owner>\w+)\.)*(?<name>\w+)/ },
			{ kind: "type", pattern: /^(?:[a-z]+ )*(?:typealias|associatedtype) (?<name>\w+)/ },
			{ kind: "field", pattern: /^(?:indirect )?case `?(?<name>\w+)`?(?<more>.*)/, where: "type" },
		],
		statementWords: wordSet("if guard import"),
		constructors: ["init"],
		selfWords: ["self", "Self", "super"],
		testFile: TEST_SUFFIX,
		hasOpenTypes: true,
		argumentNames: "labels",
		hasTrailingClosures: true,
		imports: "none",
	},
];

/** A rough reader for languages without a row. It only finds definitions, in a file where TokenSave found none. */
const ANY_OTHER: Language = {
	name: "Any other language",
	family: "other",
	extensions: "lua sh bash zsh scala dart ex exs zig pl pm jl groovy gradle nim cr ps1".split(" "),
	lineComment: /(?:#|\/\/|--)(?<!\S(?:#|\/\/|--))(?=[ !]|$)/,
	blockComments: [],
	strings: [DOUBLE, SINGLE],
	blocks: "indentation",
	headerEnd: /[{;\n]/,
	continuation: /^(end\b|\{)/,
	blockEnd: /\bend$|\}$/,
	definitions: [
		{
			kind: "function",
			pattern: /^(?:[a-z]+ )*(?:function|func|fn|defp?|sub|proc) (?:(?<owner>\w+)[.:])*(?<name>[\w-]+)/,
		},
		{ kind: "function", pattern: /^(?<name>[\w-]+) ?\(\) ?\{/ },
		{ kind: "class", pattern: /^(?:[a-z]+ )*(?:class|object|trait|struct) (?<name>\w+)/ },
	],
	statementWords: new Set(),
	constructors: [],
	selfWords: [],
	imports: "none",
};

const TEST_DIRECTORIES = wordSet("test tests spec specs __tests__ __mocks__ e2e testdata");
/** As .NET, Swift and Symfony name them: `Shop.UnitTests`, `ShopTests`, `Tests`. */
const TEST_PROJECT = /Tests$|\.Test$/;
/** For a language without a row. */
const TEST_FILE = /^test_|^tests\.|[._-](tests?|spec)\.\w+$|\wTests?\.\w+$/;

/** Programming languages that have no row. */
const OTHER_CODE_EXTENSIONS = wordSet(
	"dart lua scala zig ex exs erl hs ml fs clj groovy jl m mm nix pl pm r sh bash ps1 vb",
);

export function familyOf(file: string): string {
	return languageOf(file)?.family ?? posix.extname(file);
}

export function isCodeFile(file: string): boolean {
	return languageOf(file) !== undefined || OTHER_CODE_EXTENSIONS.has(posix.extname(file).slice(1).toLowerCase());
}

export function languageOf(file: string): Language | undefined {
	const extension = posix.extname(file).slice(1).toLowerCase();
	return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}

/** The languages in which `name` can be used without its ending. */
export function languagesShortening(name: string): Language[] {
	return LANGUAGES.filter(({ shortForm }) => shortForm && name.endsWith(shortForm.ending) && /^\w/.test(name));
}

/** The rough reader, for source in a language that has no row. */
export function roughLanguageOf(file: string): Language | undefined {
	return ANY_OTHER.extensions.includes(posix.extname(file).slice(1)) ? ANY_OTHER : undefined;
}

/** `file` is relative to the project, with forward slashes. */
export function isTestFile(file: string): boolean {
	const directories = file.split("/");
	const name = directories.pop() ?? "";
	return (
		directories.some((one) => TEST_DIRECTORIES.has(one) || TEST_PROJECT.test(one)) ||
		(languageOf(name)?.testFile ?? TEST_FILE).test(name)
	);
}
