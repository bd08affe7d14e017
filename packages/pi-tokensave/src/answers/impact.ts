// The answer of tokensave_impact for one or more names.

import { andMore } from "@stagefright5/pi-extension-utils/text";
import { qualifiedName, withoutExtension } from "../code/definition.ts";
import type { Impact } from "../code/impact.ts";
import type { Missing } from "../code/missing.ts";
import { type Place, showPath } from "../paths.ts";
import { budgetFor, fit, type Part } from "./budget.ts";
import { missingParts } from "./definitions.ts";
import { NOT_SEARCHED } from "./literal.ts";
import { type ImpactCall, type ListRoom, usesParts } from "./uses.ts";

const MAX_TESTS = 4;
const NO_TESTS_YET = "Affected tests are left out while the index syncs.";

/** `file` and `offset` are the call's own. */
export function formatImpacts(place: Place, impacts: (Impact | Missing)[], file?: string, offset = 0): string {
	const budget = budgetFor(impacts.length);
	const room = { share: budget / impacts.length, isAlone: impacts.length === 1 };
	return fit(saidOnce(impacts.flatMap((impact) => impactParts(place, impact, { file, offset }, room))), budget);
}

export function impactParts(
	place: Place,
	impact: Impact | Missing,
	{ file, offset = 0 }: Omit<ImpactCall, "name">,
	room: ListRoom,
): Part[] {
	if (!("uses" in impact)) return missingParts(place, impact);
	const call = { name: impact.asked.name, file: impact.needsFile ? file : undefined, offset };
	const list = usesParts(place, impact.uses, call, room);
	return offset > 0 ? list : [whichDefinitions(impact), ...list, affectedTests(place, impact)];
}

/** What holds for every list is said after the last. Other lines stay, though they may read the same. */
export function saidOnce(parts: Part[]): Part[] {
	const isGeneral = (part: Part): boolean =>
		part === NO_TESTS_YET || (typeof part === "string" && part.startsWith(NOT_SEARCHED));
	return parts.filter((part, at) => !isGeneral(part) || parts.lastIndexOf(part) === at);
}

function whichDefinitions({ asked, definitions }: Impact): string {
	if (definitions.length === 0) return `No definition of ${asked.name} found.`;
	const distinct = new Set(
		definitions.filter((one) => !one.isPrototype).map((one) => `${withoutExtension(one)} ${qualifiedName(one)}`),
	);
	if (distinct.size < 2) return "";
	return `Several definitions of ${asked.name} are covered. To pick one, give Class.name, or its file and line.`;
}

function affectedTests(place: Place, { asked, tests }: Impact): string {
	if (!tests) return NO_TESTS_YET;
	const { files, isWhole } = tests;
	if (files.length === 0) return "";
	const shown = files.slice(0, MAX_TESTS).map((file) => showPath(place, file));
	const more = andMore(files, MAX_TESTS);
	const gap = isWhole ? "" : " (not counting files edited since the last sync)";
	return `Tests of the files that use ${asked.name}: ${shown.join(", ")}${more}${gap}`;
}
