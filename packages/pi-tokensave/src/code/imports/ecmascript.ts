// ES modules and CommonJS.

import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { attempt } from "@stagefright5/pi-extension-utils/attempt";
import { type Import, type Importer, type ModuleFiles, type Paths, rangeOf, readRenames, type Style } from "./style.ts";

const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".d.ts", ".vue"];
const ES_MODULE =
	/\b(?<verb>import|export)\s(?<head>[\w$\s,*]{0,200}?)(?:\{(?<list>[^{}]*)\}\s*)?\bfrom\s*["'](?<module> *)["']/dg;
const REQUIRE =
	/(?:\b(?:const|let|var|import)\s+(?:(?<whole>[\w$]+)|\{(?<list>[^{}]*)\})|\bmodule\.(?<all>exports)|\bexports\.(?<passed>[\w$]+))\s*=\s*(?:require|await import)\(["'](?<module> *)["']\)(?:\.(?<member>[\w$]+))?(?![.(\w])/dg;
const OWN_EXPORTS = /(?:\bexport\s+(?:type\s+)?|\bmodule\.exports\s*=\s*)\{(?<list>[\w$\s,:]*)\}(?!\s*from\b)/g;
const OWN_VALUE =
	/(?:\bexport default|\bexport =|\bmodule\.exports =|\bexports\.(?<local>[\w$]+) =) (?<name>[\w$]+) *(?:;|$)/gm;
const DEFAULT_DEFINITION =
	/(?:\bexport default|\bmodule\.exports =) (?:async |abstract )?(?:function\b[ *]*|class )(?<name>[\w$]+)/g;
const RENAME = / as | ?: ?/;

export const ecmascript: Style = { read, findModule, keepsExportsApart: true };

function read({ text, code }: Importer): Import[] {
	const imports: Import[] = [];
	const moduleOf = (match: RegExpExecArray): string => text.slice(...(match.indices?.groups?.module ?? [0, 0]));
	const listed = (list = ""): [string, string][] => readRenames(list.replace(/\btype (?!as\b)/g, ""), RENAME);

	for (const match of code.matchAll(ES_MODULE)) {
		const { verb, head = "", list } = match.groups ?? {};
		const statement = { module: moduleOf(match), isPassedOn: verb === "export", ...rangeOf(match) };
		for (const [name, local] of listed(head))
			imports.push({ ...statement, local, members: name === "*" ? [] : ["default"] });
		for (const [name, local] of listed(list)) imports.push({ ...statement, local, members: [name] });
	}
	for (const match of code.matchAll(REQUIRE)) {
		const { whole, list, all, passed, member } = match.groups ?? {};
		const statement = { module: moduleOf(match), isPassedOn: Boolean(all ?? passed), ...rangeOf(match) };
		const members = member ? [member] : [];
		for (const local of all ? ["*", "default"] : [whole ?? passed])
			if (local) imports.push({ ...statement, local, members });
		for (const [name, local] of listed(list)) imports.push({ ...statement, local, members: [...members, name] });
	}

	const own = { module: "", isPassedOn: true };
	for (const match of code.matchAll(OWN_EXPORTS)) {
		for (const [first, second] of listed(match.groups?.list)) {
			// An object literal has the public name first, and `export { a as b }` has it second.
			const [name, local] = match[0].startsWith("module") ? [second, first] : [first, second];
			imports.push({ ...own, local, members: [name], ...rangeOf(match) });
		}
	}
	for (const match of code.matchAll(OWN_VALUE)) {
		const { local = "default", name = "" } = match.groups ?? {};
		imports.push({ ...own, local, members: [name], ...rangeOf(match) });
	}
	for (const match of code.matchAll(DEFAULT_DEFINITION))
		imports.push({ ...own, local: "default", members: [match.groups?.name ?? ""], ...rangeOf(match) });
	return imports;
}

function findModule(module: string, from: Importer, paths: Paths): ModuleFiles {
	if (isBuiltin(module)) return "external";
	if (module.startsWith(".")) {
		const found = spellings(posix.join(posix.dirname(from.path), module)).find((path) => paths.has(path));
		return found ? [found] : undefined;
	}

	const [, name = "", subpath = ""] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/.exec(module) ?? [];
	const manifests = paths.endingWith("package.json").map((path) => ({ path, ...readManifest(paths.textOf(path)) }));
	const workspace = manifests.find((manifest) => manifest.name === name);
	if (workspace) {
		const found = fileInPackage(workspace.path, subpath, paths);
		return found ? [found] : undefined;
	}
	if (manifests.some(({ dependencies }) => dependencies.includes(name))) return "external";
	// What is left is an alias such as `@/lib/queue`, or a path from the compiler's base directory.
	const found = spellings(module.replace(/^[@~#$]\/?/, "")).flatMap((suffix) => paths.endingWith(suffix));
	return found.length === 1 ? found : undefined;
}

/** The names of the project's packages that an import of the package alone opens at this file. */
export function packagesOpenedBy(file: string, paths: Paths): string[] {
	const manifests = paths.endingWith("package.json").filter((path) => fileInPackage(path, "", paths) === file);
	return manifests.map((path) => readManifest(paths.textOf(path)).name).filter((name) => typeof name === "string");
}

function fileInPackage(manifest: string, subpath: string, paths: Paths): string | undefined {
	const bases = ["src", "", "lib"].map((folder) => posix.join(posix.dirname(manifest), folder, subpath));
	return bases.flatMap(spellings).find((path) => paths.has(path));
}

function readManifest(text: string): { name: unknown; dependencies: string[] } {
	const { name, dependencies, devDependencies, peerDependencies } = attempt(() => JSON.parse(text)) ?? {};
	return { name, dependencies: Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies }) };
}

/** TypeScript imports `a.ts` as `a.js`, and a directory stands for its index. */
function spellings(path: string): string[] {
	const bases = [path.replace(/\.[cm]?jsx?$/, ""), posix.join(path, "index")];
	return [...new Set([path, ...bases.flatMap((base) => EXTENSIONS.map((extension) => base + extension))])];
}
