import { posix } from "node:path";
import { type Import, type Importer, type ModuleFiles, type Paths, rangeOf, readRenames, type Style } from "./style.ts";

const IMPORT = /(?:\bfrom +(?<module>[\w.]+) +)?\bimport\b *(?:\((?<wrapped>[^()]*)\)|(?<list>(?:\\\n|[^\n;])*))/g;

export const python: Style = {
	read,
	findModule,
	findSubmodule: (parent, name, paths) =>
		parent.endsWith("__init__.py")
			? spellings(posix.join(posix.dirname(parent), name)).find((path) => paths.has(path))
			: undefined,
};

function read({ code }: Importer): Import[] {
	return [...code.matchAll(IMPORT)].flatMap((match) => {
		const { module, wrapped, list = "" } = match.groups ?? {};
		return readRenames(wrapped ?? list.replaceAll("\\", ""), / as /).map(([name, local]): Import => {
			if (module) return { local, module, members: name === "*" ? [] : [name], isPassedOn: true, ...rangeOf(match) };
			// `import a.b` binds `a`, and `import a.b as c` binds `b`.
			const bound = local === name ? (name.split(".")[0] ?? name) : undefined;
			return { local: bound ?? local, module: bound ?? name, members: [], ...rangeOf(match) };
		});
	});
}

function findModule(module: string, from: Importer, paths: Paths): ModuleFiles {
	const dots = module.search(/[^.]|$/);
	const relative = module.slice(dots).replaceAll(".", "/");
	if (dots > 0) {
		const base = posix.join(from.path, "../".repeat(dots), relative);
		const found = spellings(base).find((path) => paths.has(path));
		return found ? [found] : undefined;
	}
	// `import json` does not mean `app/serializers/json.py`: a path starts outside any package.
	const found = spellings(relative).flatMap((suffix) =>
		paths.endingWith(suffix).filter((path) => !paths.has(`${path.slice(0, -suffix.length)}__init__.py`)),
	);
	if (found.length > 0) return found;
	// The project's own root can be a package, and a folder can be one without an `__init__.py`.
	const mayBeOurs =
		paths.has("__init__.py") ||
		paths.inDirectoriesEndingWith(relative).length > 0 ||
		paths.endingWith(`${relative}.py`).length > 0;
	return mayBeOurs ? undefined : "external";
}

function spellings(base: string): string[] {
	return [`${base}.py`, posix.join(base, "__init__.py"), `${base}.pyi`];
}
