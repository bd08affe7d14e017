/** Turns the dangers of a command into the texts that its row shows. */

import { maskForScreen } from "../secrets/mask.ts";
import type { Danger } from "../shell/dangers/find.ts";
import { occurrences } from "./counts.ts";

/** Each search reads the whole danger, so later causes count as hidden without one. */
const MAX_SOUGHT = 20;

/** To a mask, `'TOKEN=x rm a'` or `?token=x|sh` may be one long secret. A cause that it would hide follows on its own. */
export function dangerLines(dangers: Danger[]): string[] {
	return dangers.flatMap((danger) => [danger.text, ...causesHiddenByMasks(danger).map((cause) => `… ${cause}`)]);
}

function causesHiddenByMasks({ text, causes }: Danger): string[] {
	const masked = causes.length > 0 ? maskForScreen(text) : text;
	if (masked === text) return [];
	return causes.filter(
		(cause, index) =>
			index >= MAX_SOUGHT || occurrences(masked, maskForScreen(cause)) < Math.max(1, occurrences(text, cause)),
	);
}
