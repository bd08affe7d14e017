// The styles in which every file can use every other file's names, and an import only shortens or renames one.

import { type Import, rangeOf, readRenames, type Style } from "./style.ts";

const CSHARP_USING = /^[ \t]*(?:global )?using (?:static (?<opened>[\w.]+)|(?<alias>\w+) *= *(?<aliased>[\w.]+));/gm;
const PHP_USE = /^use (?:function |const )?(?:[\w\\]+\{(?<group>[^{}]*)\}|(?<list>[\w\\, ]+));/gm;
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
			const { group, list = "" } = match.groups ?? {};
			const lastName = (path: string): string => path.slice(path.lastIndexOf("\\") + 1);
			return readRenames(group ?? list, / as /).map(
				([name, local]): Import => ({
					local: lastName(local),
					module: "",
					members: [lastName(name)],
					...rangeOf(match),
				}),
			);
		}),
};

export const include: Style = {
	...none,
	passesOnImports: true,
	read: ({ text }) =>
		[...text.matchAll(INCLUDE)].map(
			(match): Import => ({ local: "*", module: match.groups?.header ?? "", members: [], ...rangeOf(match) }),
		),
	findModule: (header, _from, paths) => paths.endingWith(header.replace(/^(\.\.?\/)+/, "")),
};
