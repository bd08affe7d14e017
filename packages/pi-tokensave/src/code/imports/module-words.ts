import { posix } from "node:path";
import { languageOf } from "../../languages.ts";
import { packagesOpenedBy } from "./ecmascript.ts";
import { type Paths, stemOf } from "./style.ts";

/** Files that are imported by the name of their folder. */
const FOLDER_STEMS = new Set(["index", "__init__", "mod", "lib"]);
/** How a file in the same folder, or one below, can import such a file. */
const UNNAMED_MODULES = [".", "./", "..", "../", "../..", "../../"].flatMap((path) => [
	`"${path}"`,
	`'${path}'`,
	`from ${path} import`,
]);

export function moduleName(file: string): string {
	const isNamedByFolder = FOLDER_STEMS.has(stemOf(file)) && !languageOf(file)?.hasFolderScope;
	return isNamedByFolder ? posix.basename(posix.dirname(file)) : stemOf(file);
}

/** Words of which a file must hold one to import this one. */
export function moduleWords(file: string, paths: Paths): string[] {
	const [stem, folder] = [stemOf(file), posix.basename(posix.dirname(file))];
	if (languageOf(file)?.hasFolderScope) return [stem, folder];
	return FOLDER_STEMS.has(stem) ? [folder, stem, ...UNNAMED_MODULES, ...packagesOpenedBy(file, paths)] : [stem];
}
