import { existsSync } from "node:fs";
import { join } from "node:path";
import { stat } from "../client/files.ts";
import type { View } from "../client/freshness.ts";
import { count } from "../count.ts";
import { isTestFile } from "../languages.ts";
import { indexedPath, type Place, showPath } from "../paths.ts";
import { findDependents } from "./dependents.ts";
import { answer, fileSection, lineNumbers, section } from "./format.ts";
import { badInput } from "./input.ts";
import { byFile, uncheckedNote } from "./uses.ts";

const NO_TESTS = "No affected test found.";
const MAX_FILES = 40;

export async function describeChangesImpact(view: View, place: Place): Promise<string> {
	const changed = await view.changedFiles();
	if (!changed) throw badInput("Git cannot list uncommitted changes here. Give a name or a file.");
	const paths = changed.flatMap((path) => indexedPath(place, path) ?? []).sort(byFile);
	if (paths.length === 0) return "No uncommitted changes. Give a name or a file.";
	const files = paths.filter((path) => !stat(join(place.root, path))?.isDirectory());
	return answer(
		fileSection(place, `Changed (${paths.length})`, paths, 1500),
		files.length < paths.length ? "A directory that changed as a whole was not followed. Ask by file." : [],
		files.length > MAX_FILES ? `Only the first ${MAX_FILES} were followed. Ask for the others by file.` : [],
		files.length > 0 ? await describeDependents(view, place, files.slice(0, MAX_FILES)) : [],
	);
}

export async function describeFileImpact(view: View, place: Place, file: string): Promise<string> {
	const path = join(place.root, file);
	const shown = showPath(place, file);
	if (!existsSync(path) && !(await view.changedFiles())?.includes(path))
		throw badInput(`${shown} does not exist. Give a path from the current directory.`);
	if (stat(path)?.isDirectory()) throw badInput(`${shown} is a directory. Give one file.`);
	return answer(await describeDependents(view, place, [file]));
}

async function describeDependents(view: View, place: Place, files: string[]): Promise<string[]> {
	const [{ linked, texts, uncheckedLines, uncheckedNames }, { affected_tests }] = await Promise.all([
		findDependents(view, files),
		view.query("affected", { files, depth: 2 }),
	]);
	const direct = linked.filter((file) => !isTestFile(file)).sort(byFile);
	const textOnly = texts.filter(({ file }) => !isTestFile(file));
	// A long list is cut, so the closest tests come first.
	const closest = [...files, ...linked, ...texts.map(({ file }) => file)].filter(isTestFile);
	const tests = [...new Set([...closest, ...affected_tests])].filter((file) => existsSync(join(place.root, file)));
	return [
		direct.length + textOnly.length === 0
			? "No dependent outside tests found in the graph or by whole-word search."
			: [],
		fileSection(place, `Dependents (${direct.length})`, direct, 2000),
		section(place, `Text matches (${textOnly.length})`, textOnly, lineNumbers, 1600),
		uncheckedNote(uncheckedLines),
		uncheckedNames > 0 ? `${count(uncheckedNames, "more name")} went unchecked as text. Ask by name.` : [],
		tests.length > 0 ? fileSection(place, `Tests (${tests.length})`, tests, 2000) : NO_TESTS,
	].flat();
}
