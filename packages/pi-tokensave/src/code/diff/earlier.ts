// Pairs the lines that hold a name now with those that held it at the last commit.

import { byPlace, placeOf } from "../definition.ts";
import type { Use, Uses } from "../uses.ts";
import { withoutSpace } from "./signature.ts";
import type { OldLines } from "./versions.ts";

export type Certainty = "certain" | "possible";

export interface JudgedLine {
	use: Use;
	/** Undefined for a namesake. */
	certainty: Certainty | undefined;
}

export interface TracedLine extends JudgedLine {
	/** What it was at the last commit. */
	was: Certainty | undefined;
	/** Whether the change wrote it in this file. */
	isNew: boolean;
}

/** The lines of code in `current`, by place. */
export function traceLines(oldLines: OldLines, earlier: Uses, current: Uses): TracedLine[] {
	const [before, now] = [judgedLines(earlier), judgedLines(current)];
	const pairBy = (keyOf: (use: Use) => string): ((line: JudgedLine) => JudgedLine | undefined) => {
		const keyOfLine = ({ use }: JudgedLine): string => (oldLines.has(use.file) ? keyOf(use) : placeOf(use));
		const [olds, news] = [Map.groupBy(before, keyOfLine), Map.groupBy(now, keyOfLine)];
		return (line) => {
			const [old = [], alike = []] = [olds.get(keyOfLine(line)), news.get(keyOfLine(line))];
			// Lines that read the same are paired in order. If some came or went, the surest stands for all.
			if (old.length === alike.length) return old[alike.indexOf(line)];
			return old.find(({ certainty }) => certainty === "certain") ?? old.find(({ certainty }) => certainty) ?? old[0];
		};
	};
	// In a changed file, a line is known by its text.
	const inDefinition = pairBy(({ file, within, text }) => `${file}\0${within}\0${withoutSpace(text)}`);
	const inFile = pairBy(({ file, text }) => `${file}\0${withoutSpace(text)}`);
	const inMovedDefinition = pairBy(({ file, within, text }) => `${within ?? file}\0${withoutSpace(text)}`);
	return now.map((line) => {
		const stayed = inDefinition(line) ?? inFile(line);
		const was = (stayed ?? inMovedDefinition(line))?.certainty;
		return { ...line, was, isNew: !stayed && oldLines.has(line.use.file) };
	});
}

function judgedLines({ certain, possible, namesakes }: Uses): JudgedLine[] {
	const judged = (uses: Use[], certainty?: Certainty): JudgedLine[] => uses.map((use) => ({ use, certainty }));
	return [...judged(certain, "certain"), ...judged(possible, "possible"), ...judged(namesakes)].sort((a, b) =>
		byPlace(a.use, b.use),
	);
}
