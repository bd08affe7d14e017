export { tokens } from "../../e2e/support/request-tokens.ts";

/** One line of the benchmark table. */
export interface Row {
	measure: string;
	/** What the baseline is. A figure that was typed in, not run, says "cited". */
	beside: string;
	baseline?: number;
	ours: number;
	unit: string;
	/** None where a figure is only reported. */
	target?: Target;
}

type Target = { ratioAtMost: number } | { atMost: number } | { atLeast: number };

/**
 * The default export of each file in bench/, beside a `question` that heads its table. `session` is a Pi session file,
 * to be read and never executed. `labels` is a file of search questions, if the user gave one.
 */
export type Benchmark = (input: { session: string; labels?: string }) => Promise<Row[]>;

export function median(values: number[]): number {
	if (values.length === 0) throw new Error("Nothing was measured");
	const sorted = values.toSorted((a, b) => a - b);
	return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function mean(values: number[]): number {
	return values.reduce((sum, value) => sum + value) / values.length;
}

export function percent<Item>(items: Item[], counts: (item: Item) => unknown): number {
	return (100 * items.filter(counts).length) / items.length;
}

/** Runs each contender once a round, starting with a different one each time, and gives each one's results. */
export async function interleave<Name extends string, Result>(
	rounds: number,
	contenders: Record<Name, (round: number) => Result | Promise<Result>>,
) {
	const names = Object.keys(contenders) as Name[];
	const results = Object.fromEntries(names.map((name) => [name, [] as Result[]])) as Record<Name, Result[]>;
	for (let round = 0; round < rounds; round++) {
		for (let turn = 0; turn < names.length; turn++) {
			const name = names[(round + turn) % names.length];
			results[name].push(await contenders[name](round));
		}
	}
	return results;
}

/** How many milliseconds `work` takes. */
export async function time(work: () => unknown): Promise<number> {
	const start = performance.now();
	await work();
	return performance.now() - start;
}
