import { posix } from "node:path";
import { type Import, type Importer, type ModuleFiles, type Paths, rangeOf, type Style } from "./style.ts";

const IMPORT = /^import *(?:\([^()]*\)|.*)/gm;
const PACKAGE = /^(?:import)?[ \t(]*(?<alias>[\w.]+)? ?"(?<module>[^"\n]+)"/gm;

export const go: Style = {
	read,
	findModule,
	neighbours: ({ path }, paths) => paths.inDirectory(posix.dirname(path)),
};

function read({ text, code }: Importer): Import[] {
	return [...code.matchAll(IMPORT)].flatMap((statement) => {
		const range = rangeOf(statement);
		return [...text.slice(range.start, range.end).matchAll(PACKAGE)].map(({ groups }) => {
			const { alias, module = "" } = groups ?? {};
			const name = posix.basename(module.replace(/[./]v\d+$/, "")).replace(/^go-/, "");
			return { local: alias === "." ? "*" : (alias ?? name), module, members: [], ...range };
		});
	});
}

function findModule(module: string, _from: Importer, paths: Paths): ModuleFiles {
	const manifests = paths.endingWith("go.mod");
	for (const manifest of manifests) {
		const name = /^module +"?([^\s"]+)/m.exec(paths.textOf(manifest))?.[1];
		if (!name || !`${module}/`.startsWith(`${name}/`)) continue;
		const files = paths.inDirectory(posix.join(posix.dirname(manifest), `.${module.slice(name.length)}`));
		if (files.length > 0) return files;
	}
	return manifests.length > 0 ? "external" : undefined;
}
