// Tells the comments and docs that a rename should look at from those that only use the same English word.

import { posix } from "node:path";
import type { Use, Uses } from "../uses.ts";
import { offsetsOf } from "./source-file.ts";
import { isDistinctive } from "./standard-names.ts";

/** `job.run`, `Job#run`, `Job::run`, `$job->run`, or the start of quoted code. */
const CODE_BEFORE = /(?:[\w)]\.|\w#|::|->|`[~.]?|@code )$/;
const CODE_AFTER = /^[(`]/;
/** What a past release called something stays as it was written. */
const HISTORY = /^(?:change|history|news|release)/i;
/** How many lines above a definition its own comment may start. */
const COMMENT_REACH = 30;

/** Whether a mention writes the name as code, or starts the comment on its definition, as is the custom in Go. */
export function mayMeanTheCode({ file, line, text, word }: Use, { certain }: Uses): boolean {
	if (HISTORY.test(posix.basename(file))) return false;
	const offsets = offsetsOf(word, text);
	const isCode = (at: number): boolean =>
		CODE_BEFORE.test(text.slice(0, at)) || CODE_AFTER.test(text.slice(at + word.length));
	if (isDistinctive(word) || offsets.some(isCode)) return true;
	const isJustBelow = (use: Use): boolean =>
		use.role === "definition" && use.file === file && line < use.line && use.line <= line + COMMENT_REACH;
	return text.slice(0, offsets[0]).trim() === "//" && certain.some(isJustBelow);
}
