import { withoutEscapes } from "@stagefright5/pi-extension-utils/text";
import type { CodeIndex } from "../freshness/code-index.ts";
import { isUnder } from "../paths.ts";
import { checkLength } from "./input.ts";

/** Room for a long stack trace. */
const MAX_LENGTH = 20_000;

/** Keeps line breaks and indentation, which tell a trace's frames from its message. */
export function readQuestionText(parameter: string, given: string): string {
	checkLength(parameter, given, MAX_LENGTH);
	return withoutEscapes(given).toWellFormed();
}

/** The answer for a path that has nothing to search, where "No match" would mislead. */
export function outOfReach({ files }: CodeIndex, path: string, withHidden: boolean): string | undefined {
	if (path === "" || files.list.some((file) => isUnder(file.path, path) && (withHidden || !file.hidden)))
		return undefined;
	return "That path was not searched: it holds only hidden, ignored, linked, data, binary or huge files. Use grep there.";
}
