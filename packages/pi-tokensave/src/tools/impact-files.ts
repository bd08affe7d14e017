import { existsSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import type { View } from "../client/freshness.ts";
import type { TextMatch } from "../client/git.ts";
import { answer, count, section } from "./format.ts";
import { NO_TESTS } from "./impact-symbol.ts";
import { badInput } from "./input.ts";
import { findMentions, isImport, wholeWords } from "./mentions.ts";
import { isType } from "./names.ts";
import { indexedPath, isTestFile, type Place, showPath } from "./paths.ts";
import { byFile, uncheckedNote } from "./uses.ts";

const MAX_FILES = 40;
const MAX_TYPES = 40;
/** Files that are imported by the name of their directory. */
const PACKAGE_FILE = /(^|\/)(index|__init__|mod)\.\w+$|\.go$/;

export async function describeChangesImpact(view: View, place: Place): Promise<string> {
	const changed = await view.changedFiles();
	if (!changed) throw badInput("Git cannot list uncommitted changes here. Give a name or a file.");
	const files = changed.flatMap((path) => indexedPath(place, path) ?? []).sort(byFile);
	if (files.length === 0) return "No uncommitted changes. Give a name or a file.";
	const taken = files.slice(0, MAX_FILES);
	return answer(
		section(
			place,
			`Changed (${files.length})`,
			taken.map((file) => ({ file })),
			() => "",
			1500,
		),
		files.length > MAX_FILES ? `Only the first ${MAX_FILES} were followed. Ask for the others by file.` : [],
		await dependents(view, place, taken),
	);
}

export async function describeFileImpact(view: View, place: Place, file: string): Promise<string> {
	const path = join(place.root, file);
	const shown = showPath(place, file);
	if (!existsSync(path) && !(await view.changedFiles())?.includes(path))
		throw badInput(`${shown} does not exist. Give a path from the current directory.`);
	if (existsSync(path) && statSync(path).isDirectory()) throw badInput(`${shown} is a directory. Give one file.`);
	return answer(await dependents(view, place, [file]));
}

/** The graph knows neither imports of a deleted file nor instantiations, so both are looked for as text. */
async function dependents(view: View, place: Place, files: string[]): Promise<string[]> {
	const linked = new Set<string>();
	const types = new Set<string>();
	for (const file of files) {
		const [graph, { symbols }] = await Promise.all([
			view.query("file_dependents", { file }),
			view.query("entities", { file }),
		]);
		for (const dependent of graph.dependents) linked.add(dependent);
		for (const { name, kind } of symbols) if (isType(kind) && !isTestFile(file)) types.add(name);
	}
	const checked = [...types].slice(0, MAX_TYPES);
	const modules = [...new Set(files.map(moduleName))];
	const [mentions, { affected_tests }] = await Promise.all([
		findMentions(view, [...modules, ...checked]),
		view.query("affected", { files, depth: 2 }),
	]);
	const [module, type] = [wholeWords(modules), wholeWords(checked)];
	const isUse = ({ file, text }: TextMatch): boolean =>
		(checked.length > 0 && type.test(text)) ||
		((isImport(text) || (file.endsWith(".go") && /^(\w+ )?".*"$/.test(text))) && module.test(text));
	const texts = mentions.matches.filter(
		(match) => !linked.has(match.file) && !files.includes(match.file) && isUse(match),
	);
	const known = [...linked].filter((file) => !files.includes(file));
	const direct = known
		.filter((file) => !isTestFile(file))
		.sort(byFile)
		.map((file) => ({ file }));
	const textOnly = texts.filter(({ file }) => !isTestFile(file));
	// The closest tests come first, since a long list is cut.
	const closest = [...files, ...known, ...texts.map(({ file }) => file)].filter(isTestFile);
	const tests = [...new Set([...closest, ...affected_tests])].filter((file) => existsSync(join(place.root, file)));
	return [
		...(direct.length + textOnly.length === 0
			? ["No dependent outside tests found in the graph or by whole-word search."]
			: []),
		...section(place, `Dependents (${direct.length})`, direct, () => "", 2000),
		...section(
			place,
			`Text matches (${textOnly.length})`,
			textOnly,
			(group) => group.map(({ line }) => line).join(", "),
			1600,
		),
		...uncheckedNote(mentions.unchecked),
		...(types.size > MAX_TYPES
			? [`${count(types.size - MAX_TYPES, "more type")} went unchecked as text. Ask by name.`]
			: []),
		...(tests.length > 0
			? section(
					place,
					`Tests (${tests.length})`,
					tests.map((file) => ({ file })),
					() => "",
					2000,
				)
			: [NO_TESTS]),
	];
}

function moduleName(file: string): string {
	const { dir, name } = posix.parse(file);
	return (PACKAGE_FILE.test(file) && posix.basename(dir)) || name;
}
