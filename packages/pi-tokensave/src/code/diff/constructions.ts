// Many lines that name a class without calling it only use it as a type, and a change to its constructor leaves them be.

import { type Language, languageOf } from "../../languages.ts";
import { byPlace } from "../definition.ts";
import { offsetsOf } from "../uses/source-file.ts";
import type { Use } from "../uses.ts";
import type { Certainty } from "./earlier.ts";

/** `new Job;`, `Job::new`, `Job job = new(1)` and Swift's `.init(1)`. */
const CREATION = /\b(?:new|init)\b/;
const TEST_OR_HEADER =
	/(?:\b(?:class|extends|implements|instanceof|as|is) |\b(?:isinstance|issubclass)\(.*|\) ?(?::|->) ?)$/;
/** `job: Job` is an object's key and value unless more says that it is an annotation. */
const ANNOTATION = { before: /\w\??: $/, after: /^(?:[;)<[]| [=|])/ };
/** `Map<string, Job>`, but not JSX's `<Job>`. */
const TYPE_ARGUMENT = { before: /\w<(?:[\w.]+, )*$/, after: /^[>,]/ };
/** What stands before the type in `job: Optional[Job]`, `-> list[Job]` and `-> "Job"`. */
const PYTHON_ANNOTATION = /(?:\w: (?:Optional|Union)\[[\w., ]*|\) ?-> ?[\w., []*)["']?$/;
const PARAMETER_LIST = /\b(?:def|function) \w*\([^{]*$/;
const CALL = /^(?:<.*>|\[.*\])? ?\(/;
/** `Job::class` and `Job.class`, from which a container can make an instance. */
const CLASS_VALUE = /^(?:::|\.)class\b/;
const REACH = 200;

/** Of a class's uses, those that call it are certain to run its constructor, and some of the others may. */
export function constructionsAmong({ certain, possible }: Record<Certainty, Use[]>): Record<Certainty, Use[]> {
	const isFollowedBy = (pattern: RegExp, { text, word }: Use): boolean =>
		offsetsOf(word, text).some((at) => pattern.test(text.slice(at + word.length)));
	const { calls = [], others = [] } = Object.groupBy(certain, (use) => (isFollowedBy(CALL, use) ? "calls" : "others"));
	const mayConstruct = (use: Use): boolean =>
		isFollowedBy(CALL, use) || isFollowedBy(CLASS_VALUE, use) || mayConstructWithoutCall(use);
	return { certain: calls, possible: [...others, ...possible].filter(mayConstruct).sort(byPlace) };
}

/** Whether a line that has no call of a class may still make an instance, or pass the class to something that does. */
export function mayConstructWithoutCall({ file, text, word }: Use): boolean {
	const language = languageOf(file);
	if (!language || (!language.hasStructuralTypes && CREATION.test(text))) return true;
	return offsetsOf(word, text).some(
		(at) => !isOnlyAType(language, text.slice(Math.max(at - REACH, 0), at), text.slice(at + word.length)),
	);
}

function isOnlyAType(language: Language, before: string, after: string): boolean {
	// In C++, declaring a variable runs its constructor.
	if (language.prototypes === "anywhere") return /^(?: ?[*&]|::)/.test(after);
	if (language.declares === "Type name" || after.startsWith(".") || TEST_OR_HEADER.test(before)) return true;
	if (language.hasTrailingClosures) return !before.endsWith("::") && !after.startsWith(" {");
	if (language.hasQuotedTypes && PYTHON_ANNOTATION.test(before)) return true;
	const isAnnotation = ANNOTATION.before.test(before) && (ANNOTATION.after.test(after) || PARAMETER_LIST.test(before));
	const isTypeArgument = TYPE_ARGUMENT.before.test(before) && TYPE_ARGUMENT.after.test(after);
	return language.hasStructuralTypes === true && (isAnnotation || isTypeArgument);
}
