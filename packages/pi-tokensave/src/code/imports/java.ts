// Java and Kotlin.

import { posix } from "node:path";
import { type Import, type Importer, type ModuleFiles, type Paths, rangeOf, type Style } from "./style.ts";

const IMPORT = /^import +(?:static +)?(?<path>[\w$.]+\*?)(?: +as +(?<alias>\w+))?/gm;
const STANDARD_PACKAGES = new Set(["java", "javax", "kotlin", "kotlinx", "android", "androidx"]);

export const java: Style = { read, findModule, neighbours, hasClassScope: true, hasQualifiedNames: true };

function read({ code }: Importer): Import[] {
	return [...code.matchAll(IMPORT)].map((match) => {
		const { path = "", alias } = match.groups ?? {};
		const names = path.split(".");
		// The package ends at the first class, or before the last name.
		const split = names.findIndex((name, at) => /^[A-Z$]/.test(name) || at === names.length - 1);
		const members = names.slice(split).filter((name) => name !== "*");
		return { local: alias ?? names.at(-1) ?? "", module: names.slice(0, split).join("."), members, ...rangeOf(match) };
	});
}

function findModule(module: string, _from: Importer, paths: Paths): ModuleFiles {
	const names = module.split(".");
	if (STANDARD_PACKAGES.has(names[0] ?? "")) return "external";
	const files = paths.inDirectoriesEndingWith(names.join("/"));
	// A Kotlin file need not lie in its package's folder, so a missing folder proves nothing.
	return files.length > 0 ? files : undefined;
}

/** A package can have a folder under `src/main` and another under `src/test`. */
function neighbours({ path, code }: Importer, paths: Paths): string[] {
	const folder = /^package +([\w.]+)/m.exec(code)?.[1]?.replaceAll(".", "/");
	return [...new Set([...paths.inDirectory(posix.dirname(path)), ...paths.inDirectoriesEndingWith(folder ?? "")])];
}
