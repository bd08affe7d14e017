// Most lines that name a class without calling it only use it as a type, and a change to its constructor leaves them be.

import { offsetsOf } from "../uses/source-file.ts";
import type { Sources } from "../uses/sources.ts";
import type { Use } from "../uses.ts";

/** `Job::new`, `Job.new` and `Job job = new(1)`. */
const CREATION_AFTER = /^(?:(?:::|\.)new\b| \w+ = new ?\()/;
/** `Job job(1)`, `Job job;`, `Job{1}` and `make_unique<Job>(1)`. */
const CREATION_AFTER_IN_CPP = /^(?: \w+ ?[({;]| ?\{|> ?\()/;
/** The name stands in an annotation, a test of type, or the header of a class. */
const TYPE_BEFORE =
	/(?:(?:[\w)?]:|->|\b(?:class|extends|implements|instanceof|as|is))\s*|[<[|] ?|\b(?:isinstance|issubclass)\(.*|^\s*class .*)$/;
const REACH = 200;

/** Whether a line that has no call of a class may still make an instance, or pass the class to something that does. */
export function mayConstructWithoutCall(sources: Sources, { file, text, word }: Use): boolean {
	const language = sources.open(file)?.language;
	return offsetsOf(word, text).some((at) => {
		const [before, after] = [text.slice(Math.max(at - REACH, 0), at), text.slice(at + word.length)];
		if (CREATION_AFTER.test(after)) return true;
		if (language?.hasPreprocessor) return CREATION_AFTER_IN_CPP.test(after) && !/\b(?:class|struct) $/.test(before);
		return !language?.declares && !TYPE_BEFORE.test(before) && !after.startsWith(".");
	});
}
