import { posix } from "node:path";
import { type Import, type Importer, type ModuleFiles, type Paths, rangeOf, type Style, stemOf } from "./style.ts";

const USE = /(?<visibility>\bpub(?:\([\w: ]+\))? )?\buse\s(?<tree>[\w\s:{},*$#]+);/g;
const STANDARD_CRATES = new Set(["std", "core", "alloc"]);
/** These files keep their submodules beside them. Any other keeps them in a folder of its own name. */
const FOLDER_OWNERS = ["mod.rs", "lib.rs", "main.rs"];

export const rust: Style = { read, findModule, findSubmodule, hasRelativePaths: true };

function read({ code }: Importer): Import[] {
	return [...code.matchAll(USE)].flatMap((match) => {
		const { visibility, tree = "" } = match.groups ?? {};
		return flatten(tree).map(({ path: [module = "", ...members], local }) => ({
			local,
			module,
			members,
			isPassedOn: visibility !== undefined,
			...rangeOf(match),
		}));
	});
}

/** Turns `a::{b, c::{self, d as e}}` into one path for each name. */
function flatten(tree: string): { path: string[]; local: string }[] {
	const found: { path: string[]; local: string }[] = [];
	const prefixes: string[][] = [];
	for (const [, item = "", mark] of `${tree},`.matchAll(/([^{},]*)([{},])/g)) {
		const [written = "", alias] = item.trim().split(/\sas\s/);
		const own = written.match(/\w+|\*/g) ?? [];
		const path = [...(prefixes.at(-1) ?? []), ...own].filter((name, at) => at === 0 || name !== "self");
		if (mark === "{") prefixes.push(path);
		else if (own.length > 0)
			found.push({ path: path.filter((name) => name !== "*"), local: alias?.trim() ?? path.at(-1) ?? "" });
		if (mark === "}") prefixes.pop();
	}
	return found;
}

/** `module` is the first name of a path. */
function findModule(module: string, from: Importer, paths: Paths): ModuleFiles {
	if (STANDARD_CRATES.has(module)) return "external";
	if (module === "self") return [from.path];
	if (module === "crate") return crateRoots(from.path, paths);
	if (module === "super") {
		// Inside `mod tests { … }` it means this file.
		const own = /\bmod \w+ *\{/.test(from.code) ? [from.path] : [];
		const parent = findSubmodule(from.path, "super", paths);
		return parent ? [...own, parent] : own;
	}
	const child = findSubmodule(from.path, module, paths);
	if (child) return [child];
	const manifests = paths.endingWith("Cargo.toml").map((path) => ({ path, text: paths.textOf(path) }));
	const ours = manifests.find(({ text }) => /^name *= *"(.*)"/m.exec(text)?.[1]?.replaceAll("-", "_") === module);
	return ours && [posix.join(posix.dirname(ours.path), "src/lib.rs")];
}

function findSubmodule(parent: string, name: string, paths: Paths): string | undefined {
	const directory = posix.dirname(parent);
	const folder = FOLDER_OWNERS.includes(posix.basename(parent)) ? directory : posix.join(directory, stemOf(parent));
	const base = posix.join(folder, name === "super" ? ".." : name);
	return [`${base}.rs`, ...FOLDER_OWNERS.map((file) => posix.join(base, file))].find((path) => paths.has(path));
}

function crateRoots(file: string, paths: Paths): string[] | undefined {
	const directory = posix.dirname(file);
	const roots = ["lib.rs", "main.rs"].map((name) => posix.join(directory, name)).filter((path) => paths.has(path));
	if (roots.length > 0) return roots;
	return directory === "." ? undefined : crateRoots(directory, paths);
}
