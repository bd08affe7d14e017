import { posix } from "node:path";
import { isCodeFile, isTestFile, languageOf } from "../../languages.ts";
import { byPlace, placeOf } from "../definition.ts";
import type { Use, Uses } from "../uses.ts";
import type { Certainty, JudgedLine } from "./earlier.ts";

/** The lines that a change should have touched and did not. */
export interface LeftBehind extends Record<Certainty, Use[]> {
	/** Matches in files whose text must not be shown. */
	hidden: Uses["hidden"];
	/** Whether the name is so common that some lines with it were not read. */
	isPartial: boolean;
	/** Whether the language or a library also calls it. */
	isImplicit: boolean;
	/** Where the definitions that go with this one were: its overrides, what it overrides, its prototypes. */
	relatives: string[];
}

/** `home` is the changed definition's file. `current` and `earlier` are its uses now and at the last commit. */
export function leftBehind(lines: JudgedLine[], home: string, current: Uses, earlier?: Uses): LeftBehind {
	const usesThatAre = (wanted: Certainty): Use[] =>
		lines.flatMap(({ use, certainty }) => (certainty === wanted ? use : []));
	return {
		certain: usesThatAre("certain"),
		possible: likeliestFirst(usesThatAre("possible"), home),
		hidden: current.hidden.filter(({ file }) => isCodeFile(file)),
		isPartial: current.unlisted > 0,
		isImplicit: current.isImplicit,
		relatives: (earlier?.certain ?? []).filter(({ role }) => role === "definition").map(placeOf),
	};
}

/** Code before the examples in comments, the product before its tests, and near the definition before far from it. */
function likeliestFirst(uses: Use[], home: string): Use[] {
	const doubt = ({ file, text }: Use): number => {
		const comment = languageOf(file)?.lineComment;
		const isExample = comment === undefined || text.trim().search(comment) === 0;
		return 4 * Number(isExample) + 2 * Number(isTestFile(file)) + Number(!file.startsWith(posix.dirname(home)));
	};
	return uses.toSorted((a, b) => doubt(a) - doubt(b) || byPlace(a, b));
}
