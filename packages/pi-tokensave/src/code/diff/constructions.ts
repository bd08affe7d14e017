// Many lines that name a class without calling it only use it as a type, and a change to its constructor leaves them be.

import { type Language, languageOf } from "../../languages.ts";
import { offsetsOf } from "../uses/source-file.ts";
import type { Use } from "../uses.ts";

/** `new Job;`, `Job::new`, `Job job = new(1)` and Swift's `.init(1)`. */
const CREATION = /\b(?:new|init)\b/;
const TEST_OR_HEADER =
	/(?:\b(?:class|extends|implements|instanceof|as|is) |\b(?:isinstance|issubclass)\(.*|\) ?(?::|->) ?)$/;
/** `job: Job` is an object's key and value unless more says that it is an annotation. */
const ANNOTATION = { before: /\w\??: $/, after: /^(?:[;)<[]| [=|])/ };
/** What stands before the type in `job: Job`, `jobs: list[Job]` and `-> "Job"`. With a comma after it, it may be a value. */
const PYTHON_ANNOTATION = /(?:^\s*[\w.]+: |\w: (?=[\w.]+\[)|\) ?-> ?)(?:[\w.]+\[[\w., []*)?["']?$/;
const PARAMETER_LIST = /\b(?:def|function) \w*\([^{]*$/;
const CALL = /^(?:<.*>|\[.*\])? ?\(/;
const REACH = 200;

/** Whether a line with a class's name may run its constructor. */
export function mayConstruct(use: Use): boolean {
	const { text, word } = use;
	return offsetsOf(word, text).some((at) => CALL.test(text.slice(at + word.length))) || mayConstructWithoutCall(use);
}

/** Whether a line that has no call of a class may still make an instance, or pass the class to something that does. */
export function mayConstructWithoutCall({ file, text, word }: Use): boolean {
	const language = languageOf(file);
	if (!language || CREATION.test(text)) return true;
	return offsetsOf(word, text).some(
		(at) => !isOnlyAType(language, text.slice(Math.max(at - REACH, 0), at), text.slice(at + word.length)),
	);
}

function isOnlyAType(language: Language, before: string, after: string): boolean {
	// In C++, declaring a variable runs its constructor.
	if (language.hasPreprocessor) return /^(?: ?[*&]|::)/.test(after);
	if (language.declares === "Type name" || after.startsWith(".") || TEST_OR_HEADER.test(before)) return true;
	if (language.hasQuotedTypes && PYTHON_ANNOTATION.test(before) && !/^,\s*$/.test(after)) return true;
	const isAnnotation = ANNOTATION.before.test(before) && (ANNOTATION.after.test(after) || PARAMETER_LIST.test(before));
	return language.hasStructuralTypes === true && isAnnotation;
}
