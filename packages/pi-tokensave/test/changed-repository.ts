import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { listProject } from "../src/files/project-files.ts";
import * as impactTool from "../src/tools/impact.ts";
import { scratchProject } from "./scratch-project.ts";

export type Files = Record<string, string>;
/** A file's new text, a replacement in it, or null to delete it. */
export type Edits = Record<string, string | [string, string] | null>;

/** A repository that TokenSave has no symbols or edges for, as just after its files were edited. */
export function repository(files: Files, { commit = true } = {}) {
	const project = scratchProject(files);
	const { root, env, git, write } = project;
	git("init", "-q");
	git("add", "-A");
	if (commit) git("commit", "-qm", "First");
	const nothing = async () => [];
	const index = async (at = root, isSyncing = false) => ({
		root: at,
		signal: new AbortController().signal,
		files: await listProject(at, undefined, env),
		symbolsNamed: nothing,
		symbolsIn: async () => new Map(),
		graph: isSyncing ? undefined : { dependents: nothing, affectedTests: nothing },
	});
	return {
		...project,
		edit(edits: Edits) {
			for (const [path, edit] of Object.entries(edits)) {
				if (edit === null) rmSync(join(root, path));
				else if (typeof edit === "string") write({ [path]: edit });
				else {
					expect(files[path]).toContain(edit[0]);
					write({ [path]: files[path].replaceAll(...edit) });
				}
			}
		},
		index,
		ask: async (params = {}, { at = root, isSyncing = false } = {}) =>
			impactTool.prepare(params, { root: at, cwd: at })(await index(at, isSyncing)),
	};
}

export async function review(files: Files, edits: Edits) {
	const project = repository(files);
	project.edit(edits);
	return project.ask();
}

/** The places that an answer says were left behind. */
export function leftBehind(answer: string) {
	const places: string[] = [];
	let file = "";
	for (const line of answer.split(/^\S+ \S+ was edited\./m)[0].split("\n")) {
		if (/^\S+\.\w+$/.test(line)) file = line;
		else if (/^ ?\d+ /.test(line)) places.push(`${file}:${Number.parseInt(line, 10)}`);
	}
	return places;
}

export const CLEAN = /^Found no use of a removed name and no caller of an old signature\. Types were not checked.*\n/;
