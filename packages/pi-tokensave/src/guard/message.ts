import { type Place, showPath } from "../paths.ts";
import { answer, listDefinitions } from "../tools/format.ts";
import { listUses } from "../tools/uses.ts";
import type { Lookup } from "./lookup.ts";

/** What the model gets in place of its search. */
export function blockMessage(place: Place, { best, shown, total, uses, unchecked }: Lookup, followUp: string): string {
	const call = JSON.stringify({ name: best.name, path: showPath(place, best.file) });
	const of = shown.some(({ name }) => name !== best.name) ? ` of ${best.name}` : "";
	return answer(
		`TokenSave answered this search for ${best.name} instead.`,
		listDefinitions(place, shown),
		total > shown.length ? "… and more definitions." : [],
		listUses(place, { uses, unchecked }, uses, 700, `Uses${of}`),
		`For more, call ${followUp} ${call}. The same search will now be allowed.`,
	);
}
