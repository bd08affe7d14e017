import { setOf } from "./patterns.ts";

const USUAL_PATHS = setOf(
	"src lib app apps packages crates pkg cmd internal scripts test tests spec docs examples assets public vendor dist",
	"Makefile Dockerfile Gemfile Justfile justfile LICENSE README",
);
/** These also open the names of branches, as in `docs/typo`. */
const BRANCH_PREFIXES = setOf("docs test tests");

/**
 * Whether a word looks like a branch, a tag or a commit rather than a path. `git checkout` takes either, and only the
 * repository knows which it is.
 */
export function isRevision(word: string): boolean {
	const [first = "", ...rest] = word.split("/");
	// `v1.2.3` and `release/1.x` end in a version, not in an extension.
	const hasExtension = /\.(?!x$)[A-Za-z]\w*$/.test(word);
	const isPlain = /^\w[\w./@+#~^{}-]*$/.test(word) && rest.at(-1) !== "";
	const isBranchName = BRANCH_PREFIXES.has(first) && rest.length === 1;
	return isPlain && !hasExtension && (isBranchName || !USUAL_PATHS.has(first));
}
