/** ripgrep's type names for programming languages, with the file extensions that each stands for. */
const LANGUAGES: Record<string, string[]> = {
	c: ["c", "h"],
	cpp: ["cpp", "cc", "cxx", "hpp", "hh", "h"],
	cs: ["cs"],
	csharp: ["cs"],
	dart: ["dart"],
	go: ["go"],
	java: ["java"],
	js: ["js", "jsx", "mjs", "cjs"],
	kotlin: ["kt"],
	lua: ["lua"],
	php: ["php"],
	py: ["py"],
	python: ["py"],
	ruby: ["rb"],
	rust: ["rs"],
	scala: ["scala"],
	swift: ["swift"],
	ts: ["ts", "tsx", "mts", "cts"],
	typescript: ["ts", "tsx", "mts", "cts"],
	zig: ["zig"],
};
const CODE_EXTENSIONS = new Set(Object.values(LANGUAGES).flat());

const NOT_SOURCE =
	/^(?:\..+|node_modules|vendor|third_party|site-packages|venv|__pycache__|dist|build|out|target|coverage|logs?|docs?|conf|configs?|configuration|migrations?|migrate|alembic|gen|_*generated_*)$/i;
const TESTS = /^_*(?:test|spec)s?_*(?:\.\w+)?$/i;

/** Whether a directory's name says that it holds logs, configuration, documents, or code that nobody here writes. */
export function isNotSource(directoryName: string): boolean {
	return NOT_SOURCE.test(directoryName);
}

export function globOfType(type: string): string {
	return `*.{${Object.hasOwn(LANGUAGES, type) ? LANGUAGES[type] : ""}}`;
}

/**
 * The extensions that a search's globs keep it to, or none when it reads every file. Undefined when they aim it at
 * anything but source code at large. A glob that starts with `!` excludes.
 */
export function codeExtensions(globs: string[]): string[] | undefined {
	const excluded = globs.filter((glob) => glob.startsWith("!"));
	const extensions = globs
		.filter((glob) => !excluded.includes(glob))
		.flatMap((glob) => /^(?:\*\*\/)?\*\.\{?([\w,]+)\}?$/.exec(glob)?.[1]?.split(",") ?? [""]);
	const isCode = extensions.every((extension) => CODE_EXTENSIONS.has(extension));
	return isCode && excluded.every(dropsOnlyNoise) ? extensions : undefined;
}

/** `!node_modules` and `!tests` tidy a search; `!*.py` or `!src` turns it to something else. */
function dropsOnlyNoise(glob: string): boolean {
	const names = glob.split(/[!{},/]/).filter((name) => !/^[.*]*$/.test(name));
	const isNoise = (word: string): boolean => isNotSource(word) || TESTS.test(word);
	return names.every((name) => isNoise(name.replaceAll("*", "")) && !CODE_EXTENSIONS.has(name.replace("*.", "")));
}
