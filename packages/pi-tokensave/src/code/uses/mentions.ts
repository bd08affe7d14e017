// Tells the comments and docs that a rename should look at from those that only use the same English word.

import { posix } from "node:path";
import type { Use, Uses } from "../uses.ts";
import { offsetsOf } from "./source-file.ts";
import { isDistinctive } from "./standard-names.ts";

/** `job.run`, `Job#run`, `Job::run`, `$job->run`, or the start of quoted code. */
const CODE_BEFORE = /(?:[\w)]\.|\w#|::|->|`[~.]?|@code )$/;
const CODE_AFTER = new Set(["(", "`"]);
const OWNER = /(\w+)(?:[.#]|::)$/;
/** How much text before a name is read. */
const REACH = 80;
/** What a past release called something stays as it was written. */
const HISTORY = /^(?:change(?:s|log)|history|news|release[-_]?notes)(?:\.(?:md|rst|txt|adoc))?$/i;
/** How many lines above a definition its own comment may start. */
const COMMENT_LINES = 30;

/** Sorts the mentions into those that may mean the definition, and the rest. */
export function sortMentions({ certain, namesakes, mentions }: Uses): { likely: Use[]; unrelated: Use[] } {
	const definitions = certain.filter(({ role }) => role === "definition");
	const otherOwners = new Set(namesakes.flatMap(({ role, within }) => (role === "definition" && within) || []));
	for (const { within = "" } of definitions) otherOwners.delete(within);

	function isWrittenAsCode({ text, word }: Use): boolean {
		return offsetsOf(word, text).some((at) => {
			const before = text.slice(Math.max(at - REACH, 0), at);
			if (otherOwners.has(OWNER.exec(before)?.[1] ?? "")) return false;
			return isDistinctive(word) || CODE_BEFORE.test(before) || CODE_AFTER.has(text[at + word.length] ?? "");
		});
	}

	/** In Go, the comment on a definition starts with its name. */
	function startsOwnComment({ file, line, text, word }: Use): boolean {
		const isJustBelow = (one: Use): boolean => one.file === file && line < one.line && one.line <= line + COMMENT_LINES;
		return `${text.trim()} `.startsWith(`// ${word} `) && definitions.some(isJustBelow);
	}

	const { likely = [], unrelated = [] } = Object.groupBy(mentions, (use) =>
		!HISTORY.test(posix.basename(use.file)) && (isWrittenAsCode(use) || startsOwnComment(use)) ? "likely" : "unrelated",
	);
	return { likely, unrelated };
}
