// The styles in which every file can use every other file's names, and an import only shortens or renames one.

import { type Import, rangeOf, readRenames, type Style } from "./style.ts";

const CSHARP_USING = /^[ \t]*(?:global )?using (?:static (?<opened>[\w.]+)|(?<alias>\w+) *= *(?<aliased>[\w.]+));/gm;
const PHP_USE = /^use (?:function |const )?(?:(?<prefix>[\w\\]+)\{(?<group>[^{}]*)\}|(?<list>[\w\\, ]+));/gm;
const PHP_NAMESPACE = /^(?:<\?php.{0,40} )?namespace ([\w\\]+)/m;
const INCLUDE = /^[ \t]*# *include *["<](?<header>[^">\n]+)/gm;

export const none: Style = {
	read: () => [],
	findModule: () => undefined,
	neighbours: () => "all",
	hasClassScope: true,
};

export const csharp: Style = {
	...none,
	read: ({ code }) =>
		[...code.matchAll(CSHARP_USING)].map((match): Import => {
			const { opened, alias = "*", aliased = "" } = match.groups ?? {};
			return { local: alias, module: "", members: (opened ?? aliased).split(".").slice(-1), ...rangeOf(match) };
		}),
};

export const php: Style = {
	...none,
	hasClassScope: false,
	read: ({ code }) =>
		[...code.matchAll(PHP_USE)].flatMap((match) => {
			const { prefix = "", group, list = "" } = match.groups ?? {};
			return readRenames(group ?? list, / as /).map(
				([name, local]): Import => ({
					local: lastName(local),
					module: prefix + name,
					members: [lastName(name)],
					...rangeOf(match),
				}),
			);
		}),
	/** A class is as a rule in a file of its own name, and a function in its namespace's folder. */
	findModule(module, _from, paths) {
		const namespace = module.split("\\").filter(Boolean).slice(0, -1).join("\\");
		const isInNamespace = (path: string): boolean =>
			path.endsWith(".php") && (PHP_NAMESPACE.exec(paths.textOf(path))?.[1] ?? "") === namespace;
		const own = paths.namedAfter(lastName(module)).filter(isInNamespace);
		const files = own.length > 0 ? own : paths.inDirectoriesEndingWith(lastName(namespace)).filter(isInNamespace);
		return files.length > 0 ? files : undefined;
	},
};

function lastName(path: string): string {
	return path.slice(path.lastIndexOf("\\") + 1);
}

export const include: Style = {
	...none,
	passesOnImports: true,
	read: ({ text }) =>
		[...text.matchAll(INCLUDE)].map(
			(match): Import => ({ local: "*", module: match.groups?.header ?? "", members: [], ...rangeOf(match) }),
		),
	findModule: (header, _from, paths) => paths.endingWith(header.replace(/^(\.\.?\/)+/, "")),
};
