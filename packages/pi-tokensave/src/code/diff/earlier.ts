// Pairs the lines that hold a name now with those that held it at the last commit.

import { byPlace, placeOf } from "../definition.ts";
import type { Use, Uses } from "../uses.ts";
import { withoutSpace } from "./header.ts";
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
	const pairBy = (keyOf: (use: Use) => string): Map<JudgedLine, JudgedLine | undefined> => {
		const keyOfLine = ({ use }: JudgedLine): string => (oldLines.has(use.file) ? keyOf(use) : placeOf(use));
		const olds = Map.groupBy(before, keyOfLine);
		const pairs = new Map<JudgedLine, JudgedLine | undefined>();
		for (const [key, alike] of Map.groupBy(now, keyOfLine)) {
			const old = olds.get(key) ?? [];
			// Lines that read the same are paired in order. If some came or went, the surest stands for all.
			const surest =
				old.find(({ certainty }) => certainty === "certain") ?? old.find(({ certainty }) => certainty) ?? old[0];
			for (const [at, line] of alike.entries()) pairs.set(line, old.length === alike.length ? old[at] : surest);
		}
		return pairs;
	};
	// In a changed file, a line is known by its text.
	const inDefinition = pairBy(({ file, within, text }) => `${file}\0${within}\0${withoutSpace(text)}`);
	const inFile = pairBy(({ file, text }) => `${file}\0${withoutSpace(text)}`);
	const inMovedDefinition = pairBy(({ file, within, text }) => `${within ?? file}\0${withoutSpace(text)}`);
	return now.map((line) => {
		const stayed = inDefinition.get(line) ?? inFile.get(line);
		const was = (stayed ?? inMovedDefinition.get(line))?.certainty;
		return { ...line, was, isNew: !stayed && oldLines.has(line.use.file) };
	});
}

function judgedLines({ certain, possible, namesakes }: Uses): JudgedLine[] {
	const judged = (uses: Use[], certainty?: Certainty): JudgedLine[] => uses.map((use) => ({ use, certainty }));
	return [...judged(certain, "certain"), ...judged(possible, "possible"), ...judged(namesakes)].sort((a, b) =>
		byPlace(a.use, b.use),
	);
}
