import { posix } from "node:path";
import type { View } from "../client/freshness.ts";
import type { TextMatch } from "../client/git.ts";
import { isTestFile } from "../languages.ts";
import { findMentions, isImport, wholeWords } from "./mentions.ts";
import { isType } from "./names.ts";

export interface Dependents {
	/** Files that the graph links to the given ones. */
	linked: string[];
	/** Lines in other files that only the text search found. */
	texts: TextMatch[];
	uncheckedLines: number;
	uncheckedNames: number;
}

const MAX_NAMES = 40;
/** Files that are imported by the name of their directory. */
const PACKAGE_FILE = /(^|\/)(index|__init__|mod)\.\w+$|\.go$/;

/** The graph knows no instantiations and no imports of a deleted file, so modules and their names are sought as text. */
export async function findDependents(view: View, files: string[]): Promise<Dependents> {
	const linked = new Set<string>();
	const [types, functions] = [new Set<string>(), new Set<string>()];
	for (const file of files) {
		const [{ dependents }, { symbols }] = await Promise.all([
			view.query("file_dependents", { file }),
			view.query("entities", { file }),
		]);
		for (const dependent of dependents) if (!files.includes(dependent)) linked.add(dependent);
		for (const { name, kind, visibility } of isTestFile(file) ? [] : symbols) {
			if (isType(kind)) types.add(name);
			else if (kind.endsWith("function") && visibility !== "private") functions.add(name);
		}
	}
	const names = [...new Set([...types, ...functions])];
	const modules = [...new Set(files.map(moduleName))];
	const { matches, unchecked } = await findMentions(view, [...modules, ...names.slice(0, MAX_NAMES)]);
	const [type, call, module] = [wholeWords([...types]), wholeWords([...functions], "\\("), wholeWords(modules)];
	const isUse = (match: TextMatch): boolean =>
		type.test(match.text) || call.test(match.text) || (importsSomething(match) && module.test(match.text));
	return {
		linked: [...linked],
		texts: matches.filter((match) => !linked.has(match.file) && !files.includes(match.file) && isUse(match)),
		uncheckedLines: unchecked,
		uncheckedNames: Math.max(0, names.length - MAX_NAMES),
	};
}

export function moduleName(file: string): string {
	const { dir, name } = posix.parse(file);
	return (PACKAGE_FILE.test(file) && posix.basename(dir)) || name;
}

/** Inside Go's `import (…)`, a line is just a quoted path. */
function importsSomething({ file, text }: TextMatch): boolean {
	return isImport(text) || (file.endsWith(".go") && /^(\w+ )?".*"$/.test(text));
}
