import { count } from "@stagefright5/pi-extension-utils/text";
import { resultText, withoutNotice } from "../pi/results.ts";
import { field, knownArguments, pathArgument } from "./arguments.ts";
import { lineCount, succeeded } from "./counts.ts";
import type { Tool } from "./tool.ts";

const PARAMETERS = new Set(["path", "offset", "limit"]);
/** Pi reads no more than this, so a longer result holds something besides the file. */
const MOST_LINES = 2000;
const SKILL_FILE = "SKILL.md";

export const read: Tool = {
	path: pathArgument,

	label({ args, file }) {
		const given = knownArguments(args, PARAMETERS);
		if (!given || !file || file.shown === ".") return undefined;
		const range = lineRange(given.offset, given.limit);
		const [folder, name] = file.absolute?.split(/[/\\]/).slice(-2) ?? [];
		const isSkill = name === SKILL_FILE && folder && file.shown.includes(folder);
		return isSkill ? `Read ${range}the ${folder} skill` : `Read ${range}${file.shown}`;
	},

	outcome({ args }, result) {
		const given = knownArguments(args, PARAMETERS);
		if (!given || result.isError) return undefined;
		if (result.content.some((block) => block.type === "image")) return succeeded("image");
		const text = resultText(result);
		if (text.startsWith("Read image file ")) return undefined;
		if (result.details !== undefined) {
			const shown = field(field(result.details, "truncation"), "outputLines");
			return isCount(shown) ? succeeded(`cut after ${count(shown, "line")}`) : undefined;
		}
		const lines = lineCount(given.limit === undefined ? text : withoutNotice(text));
		if (lines > MOST_LINES) return undefined;
		if (given.limit === undefined) return succeeded(lines === 0 && !given.offset ? "empty" : count(lines, "line"));
		// The label already gives the range, unless the file ends within it. An empty last line is not counted.
		return isCount(given.limit) && lines < given.limit - 1 ? succeeded(count(lines, "line")) : undefined;
	},
};

function lineRange(offset: unknown, limit: unknown): string {
	if (offset === undefined && limit === undefined) return "";
	const first = offset ?? 1;
	if (!isCount(first)) return "part of ";
	if (limit === undefined) return first === 1 ? "" : `from line ${first} of `;
	if (!isCount(limit)) return "part of ";
	return limit === 1 ? `line ${first} of ` : `lines ${first}–${first + limit - 1} of `;
}

function isCount(value: unknown): value is number {
	return typeof value === "number" && Number.isSafeInteger(value) && value > 0;
}
