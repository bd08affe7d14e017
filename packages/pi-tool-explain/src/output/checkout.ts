/** `git checkout WORD` switches to a branch or discards changes to a path. The word is only a hint, and git says which. */
import type { CommandAnalysis } from "../shell/analyse.ts";
import type { Danger } from "../shell/dangers/find.ts";

const NOT_A_PATH = /^(?:Switched to (?:a new )?branch|Already on|Note: switching to|error: pathspec) '([^'\n]*)'/gm;
const UPDATED_PATHS = /^Updated [1-9]\d* paths? from /m;

/** The command's dangers, corrected by its output. */
export function dangersAfter({ dangers, checkouts }: CommandAnalysis, output: string): Danger[] {
	const notPaths = new Set([...output.matchAll(NOT_A_PATH)].map(([, name]) => name));
	const harmless = new Set(checkouts.filter(({ target }) => notPaths.has(target)).map(({ text }) => text));
	const kept = dangers.filter(({ text }) => !harmless.has(text));
	const unsure = checkouts.filter(({ text }) => !harmless.has(text));
	// Git does not name the paths, so they are put down to a checkout that gave no warning only if no other explains them.
	const isUnexplained = UPDATED_PATHS.test(output) && !kept.some(({ text }) => text.includes("checkout"));
	return isUnexplained ? [...kept, ...unsure.map(({ text }) => ({ text, causes: [] }))] : kept;
}
