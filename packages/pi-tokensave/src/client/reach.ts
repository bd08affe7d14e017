import { type Dirent, readdirSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { attempt, readText } from "./files.ts";
import { INDEX_DIRECTORY, indexPath } from "./project.ts";

/** What a project's settings let TokenSave index. */
export interface Reach {
	/** Their text. While it holds, so does the rest. */
	settings: string;
	/** Files that git ignores, or that lie outside the project. */
	beyondGit: boolean;
	/** The entries of a directory that may bear on the index. Undefined if it cannot be read. */
	entries(directory: string): Dirent[] | undefined;
}

/** The files of ignore rules that TokenSave obeys. Git knows only the first. */
export const RULE_FILES = [".gitignore", ".ignore"];
/** Text, translations, logs and media. They are often half of a project, and a log changes all the time. */
const NOT_SOURCE = "txt rst po pot mo log csv png jpg jpeg gif svg webp ico woff woff2 ttf pdf".split(" ");
/** The hidden files that TokenSave reads unasked. */
const READ_THOUGH_HIDDEN = [...RULE_FILES, ".terraform.lock.hcl"];

export function readReach(root: string): Reach {
	const settings = ["config.json", "project.json"].map((name) => readText(indexPath(root, name))).join();
	const goesByContent = /"enabled":\s*true/.test(settings);
	const extensions = goesByContent ? [] : NOT_SOURCE.filter((extension) => !settings.includes(`${extension}"`));
	const admitsHidden = /"include":\s*\[\s*"/.test(settings);
	const excluded = /"exclude":\s*\[[^\]]*/.exec(settings)?.[0] ?? "";

	function isSkipped(entry: Dirent): boolean {
		const { name, parentPath } = entry;
		if (name === ".git" || name === INDEX_DIRECTORY) return true;
		if (name.startsWith(".") && !admitsHidden) return !READ_THOUGH_HIDDEN.includes(name);
		if (entry.isFile()) return extensions.includes(extname(name).slice(1));
		const fromRoot = join(parentPath, name).slice(root.length + 1);
		return [`**/${name}`, fromRoot.replaceAll(sep, "/")].some((glob) => excluded.includes(`"${glob}/**"`));
	}

	return {
		settings,
		beyondGit: /"git_ignore":\s*false|"force_include":\s*\[\s*"|"entries":\s*\[\s*\{/.test(settings),
		entries: (directory) =>
			attempt(() => readdirSync(directory, { withFileTypes: true }))?.filter((entry) => !isSkipped(entry)),
	};
}
