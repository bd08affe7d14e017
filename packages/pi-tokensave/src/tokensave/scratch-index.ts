// Has TokenSave parse a few files in a project of their own, which takes a time that does not depend on the real one.
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Cli } from "./cli.ts";
import { openCommandStore } from "./command-store.ts";
import { openDatabaseStore } from "./database-store.ts";
import { TokenSaveError } from "./errors.ts";
import { DATABASE, INDEX_DIRECTORY, indexPath, statOf } from "./project.ts";
import { CONFIG_FILE, readConfig } from "./scope.ts";
import type { IndexedSymbol } from "./symbols.ts";

const PREFIX = "pi-side-";
/** The settings that TokenSave insists on, for a project that has no file of them. */
const REQUIRED_CONFIG = {
	version: 2,
	root_dir: "",
	max_file_size: 2 ** 20,
	extract_docstrings: true,
	track_call_sites: true,
	// Without a choice here, `init` first times the machine.
	cpu_usage: "low",
};
/** No answer takes this long, so an older directory was left by a Pi that was killed. */
const ABANDONED_MS = 10 * 60_000;

/** The symbols in `texts`, which maps paths to contents. The copies and their index are gone when it returns. */
export async function parseApart(
	cli: Cli,
	root: string,
	texts: Map<string, Uint8Array>,
	signal: AbortSignal,
): Promise<IndexedSymbol[]> {
	const directory = await mkdtemp(indexPath(root, PREFIX)).catch((error: Error) => {
		throw new TokenSaveError("failed", `changed files cannot be parsed (${error.message})`);
	});
	await removeAbandoned(root).catch(() => {});
	const project = join(directory, "project");
	try {
		// The project's own languages and aliases apply, but nothing is left out.
		const config = { ...REQUIRED_CONFIG, ...readConfig(root), exclude: [], git_ignore: false, auto_track: false };
		await writeInto(project, join(INDEX_DIRECTORY, CONFIG_FILE), JSON.stringify(config));
		// Without this rule, `init` adds one to the real repository.
		await writeInto(project, ".gitignore", `${INDEX_DIRECTORY}/\n`);
		for (const [path, text] of texts) await writeInto(project, path, text);
		// `init` records each project under HOME, and fails if git changes branch meanwhile.
		await cli.index(project, "init", { signal, env: { HOME: directory, GIT_DIR: join(directory, "none") } });
		if (![...texts.keys()].every((path) => existsSync(join(project, path))))
			throw new TokenSaveError("busy", "another program deleted temporary files in .tokensave");
		const store =
			openDatabaseStore(indexPath(project, DATABASE), signal) ?? (await openCommandStore(cli.queries(project, signal)));
		return await store.symbolsIn([...texts.keys()]).finally(store.close);
	} finally {
		await remove(directory);
	}
}

async function writeInto(project: string, path: string, content: string | Uint8Array): Promise<void> {
	const target = join(project, path);
	await mkdir(dirname(target), { recursive: true });
	await writeFile(target, content);
}

async function removeAbandoned(root: string): Promise<void> {
	for (const name of await readdir(indexPath(root))) {
		const path = indexPath(root, name);
		if (name.startsWith(PREFIX) && Date.now() - (statOf(path)?.mtimeMs ?? Date.now()) > ABANDONED_MS)
			await remove(path);
	}
}

/** What cannot be removed now is removed later, as abandoned. */
function remove(directory: string): Promise<void> {
	return rm(directory, { recursive: true, force: true }).catch(() => {});
}
