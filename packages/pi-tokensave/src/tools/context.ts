import { formatContext } from "../answers/context.ts";
import { findContext } from "../code/context.ts";
import type { Reader } from "../freshness/code-index.ts";
import type { Place } from "../paths.ts";
import { readPlace } from "./input.ts";
import { scopeOf } from "./places.ts";
import { outOfReach, readQuestionText } from "./question.ts";

interface Input {
	task: string;
	path?: string;
}

export function prepare({ task, path: given }: Input, place: Place): Reader<string> {
	const text = readQuestionText("task", task);
	const target = readPlace(place, "path", given);
	return async (index) => {
		const { path } = scopeOf(index, place, target);
		return outOfReach(index, path, false) ?? formatContext(await findContext(index, text, path), place);
	};
}
