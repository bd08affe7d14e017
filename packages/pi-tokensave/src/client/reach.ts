import { readText } from "./files.ts";
import { indexPath } from "./project.ts";

/** What a project's settings let TokenSave index. */
export interface Reach {
	/** Files that git ignores, or that lie outside the project. */
	beyondGit: boolean;
	/** Extensions that it never indexes here. */
	skipped: string[];
}

/** Text, translations, logs and media. They are often half of a project, and a log changes all the time. */
const NOT_SOURCE = "txt rst po pot mo log csv png jpg jpeg gif svg webp ico woff woff2 ttf pdf".split(" ");

export function readReach(root: string): Reach {
	const settings = ["config.json", "project.json"].map((name) => readText(indexPath(root, name))).join();
	const goesByContent = /"enabled":\s*true/.test(settings);
	return {
		beyondGit: /"git_ignore":\s*false|"force_include":\s*\[\s*"|"entries":\s*\[\s*\{/.test(settings),
		skipped: goesByContent ? [] : NOT_SOURCE.filter((extension) => !settings.includes(`${extension}"`)),
	};
}
