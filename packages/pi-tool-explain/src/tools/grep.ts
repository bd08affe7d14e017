import { count } from "@stagefright5/pi-extension-utils/text";
import { listingOf } from "../pi/results.ts";
import { plainLine } from "../text/line.ts";
import { knownArguments } from "./arguments.ts";
import { succeeded } from "./counts.ts";
import { directoryName } from "./places.ts";
import type { Tool } from "./tool.ts";

const PARAMETERS = new Set(["pattern", "path", "glob", "ignoreCase", "literal", "context", "limit"]);
const PATTERN_LENGTH = 120;
/** A match is `FILE:LINE: TEXT`, and a line of context is `FILE-LINE- TEXT`. */
const MATCH = /:\d+: /;
const MATCH_OR_CONTEXT = /:\d+: |-\d+- /;

export const grep: Tool = {
	label({ args, place }) {
		const { pattern, path, glob } = knownArguments(args, PARAMETERS) ?? {};
		const directory = directoryName(path, place);
		if (typeof pattern !== "string" || directory === undefined) return undefined;
		const only = typeof glob === "string" ? ` (${plainLine(glob, PATTERN_LENGTH)})` : "";
		return `Search for "${plainLine(pattern, PATTERN_LENGTH)}"${directory && ` in ${directory}`}${only}`;
	},

	outcome({ args }, result) {
		const given = knownArguments(args, PARAMETERS);
		const listing = given && !result.isError ? listingOf(result) : undefined;
		if (!listing) return undefined;
		if (listing.lines.length === 0) return { verdict: "answer", facts: ["no matches"] };
		const files = matchedFiles(listing.lines, given?.context ? MATCH_OR_CONTEXT : MATCH);
		if (!files) return undefined;
		if (listing.isCut) return succeeded(`${files.length}+ matches`);
		const matches = count(files.length, "match", "matches");
		const distinct = new Set(files).size;
		return succeeded(distinct > 1 ? `${matches} in ${distinct} files` : matches);
	},
};

/** The file of each match. Undefined if some line is neither a match nor its context. */
function matchedFiles(lines: string[], position: RegExp): string[] | undefined {
	const files: string[] = [];
	for (const line of lines) {
		const found = position.exec(line);
		if (!found) return undefined;
		if (found[0].startsWith(":")) files.push(line.slice(0, found.index));
	}
	return files.length > 0 ? files : undefined;
}
